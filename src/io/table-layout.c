#include "io/table-layout.h"

#include "io/table-rows.h"
#include "io/text.h"

enum {
    SURVEYED_ROWS = 1000
};

typedef struct {
    int line;
    int cells; /* empty ones too */
    int width; /* without the empty ones at the end */
    int numbers;
    int texts;
} RowSummary;

/* The first rows as one separator splits them. */
typedef struct {
    char separator;
    int count;
    RowSummary rows[SURVEYED_ROWS];
    int numbers;
    int split_rows;
    int texts;
    gboolean has_decimal_point;
    gboolean has_decimal_comma;
} Survey;

static void survey_row(Survey *survey, const SwRow *row)
{
    RowSummary summary = {.line = row->line, .cells = (int)row->cells->len, .width = row->width};
    gboolean point = FALSE;
    gboolean comma = FALSE;
    for (int i = 0; i < row->width; i++) {
        const char *cell = row->cells->pdata[i];
        const SwTextNumber number = sw_text_number(cell);
        summary.numbers += number.is_number;
        summary.texts += !number.is_number && cell[0] != '\0';
        point |= number.is_number && !number.could_group && number.mark == '.';
        comma |= number.is_number && !number.could_group && number.mark == ',';
    }
    survey->rows[survey->count++] = summary;
    survey->texts += summary.texts;
    /* Spaces also stand inside text, so only rows of numbers speak for them. */
    if (survey->separator == ' ' && summary.texts > 0)
        return;
    survey->numbers += summary.numbers;
    survey->split_rows += summary.cells > 1;
    survey->has_decimal_point |= point;
    survey->has_decimal_comma |= comma;
}

static Survey *survey_new(GBytes *start, char separator)
{
    Survey *survey = g_new0(Survey, 1);
    survey->separator = separator;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(start);
    g_autoptr(SwRows) rows = sw_rows_new(stream, separator);
    const SwRow *row = NULL;
    while (survey->count < SURVEYED_ROWS && (row = sw_rows_next(rows, NULL)) != NULL)
        survey_row(survey, row);
    return survey;
}

static gboolean reads_better(const Survey *a, const Survey *b)
{
    if (a->numbers != b->numbers)
        return a->numbers > b->numbers;
    if (a->split_rows != b->split_rows)
        return a->split_rows > b->split_rows;
    return a->texts < b->texts;
}

/* The row of text above the first plain row of data that fits the data's width best, or -1. */
static int find_header(const Survey *survey, int first_data)
{
    const RowSummary *rows = survey->rows;
    const gboolean has_data = first_data < survey->count;
    int width = has_data ? 0 : G_MAXINT / 2;
    for (int i = first_data; i < survey->count; i++)
        width = MAX(width, rows[i].cells);

    int header = -1;
    int best_fit = 0;
    gboolean gap = FALSE; /* an empty row since the best so far, as below a title */
    for (int i = 0; i < first_data; i++) {
        gap |= i > 0 && rows[i].line > rows[i - 1].line + 1;
        const int fit = rows[i].texts > width ? 2 * width - 1 : 2 * rows[i].texts;
        if (rows[i].numbers == 0 && (fit > best_fit || (fit == best_fit && gap && has_data))) {
            header = i;
            best_fit = fit;
            gap = FALSE;
        }
    }
    if (header < 0 || !has_data)
        return header;
    const RowSummary *data = &rows[first_data];
    const gboolean is_title = survey->separator == ' ' ? rows[header].cells != data->cells
                                                       : rows[header].width == 1 && data->width > 1;
    return is_title ? -1 : header;
}

static void find_start(const Survey *survey, SwTableLayout *layout)
{
    const RowSummary *rows = survey->rows;
    int first = 0;
    while (first < survey->count && rows[first].numbers <= rows[first].texts)
        first++;
    const int header = find_header(survey, first);
    layout->has_header = header >= 0;
    if (header >= 0) {
        first = header;
    } else if (first == survey->count) {
        first = 0;
    } else {
        /* A damaged first row is data to be refused, not a title to be passed over. */
        while (first > 0 && rows[first - 1].numbers > 0 &&
               rows[first - 1].cells == rows[first].cells)
            first--;
    }
    layout->first_line = rows[first].line;
}

SwTableLayout sw_table_layout(GBytes *start)
{
    g_autofree Survey *best = survey_new(start, '\t');
    for (const char *separator = ";, "; *separator != '\0'; separator++) {
        g_autofree Survey *survey = survey_new(start, *separator);
        if (reads_better(survey, best)) {
            g_free(best);
            best = g_steal_pointer(&survey);
        }
    }
    SwTableLayout layout = {
        .separator = best->separator,
        .point_is_decimal =
            !best->has_decimal_comma && (best->has_decimal_point || best->separator != ';'),
        .comma_is_decimal = best->has_decimal_comma && !best->has_decimal_point,
    };
    find_start(best, &layout);
    return layout;
}
