#include <shellwave/table.h>

#include "io/table-layout.h"
#include "io/table-rows.h"
#include "io/text.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>

enum {
    START_SIZE = 1 << 18, /* bytes from which the layout is judged */
};

struct SwTableReader {
    SwTableLayout layout;
    SwRows *rows;
    SwColumns columns;
    const SwRow *row;
    gboolean row_waits; /* the first row of a table with no header has been read already */
};

static char *fold(const char *name)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(name, -1));
    return g_utf8_casefold(valid, -1);
}

int sw_columns_find(const SwColumns *columns, const char *name, GError **error)
{
    /* An exact match comes first, for tables that tell "D" from "d". */
    for (int i = 0; i < columns->count; i++)
        if (g_str_equal(name, columns->names[i]))
            return i;
    g_autofree char *wanted = fold(name);
    for (int i = 0; i < columns->count; i++) {
        g_autofree char *folded = fold(columns->names[i]);
        if (g_str_equal(wanted, folded))
            return i;
    }
    g_autofree char *shown = sw_text_excerpt(name);
    g_autofree char *names = g_strjoinv(", ", columns->names);
    if (columns->has_header)
        sw_fail(error, SW_ERROR_INPUT, _("There is no column “%s”. The columns are: %s"), shown,
                names);
    else
        sw_fail(error, SW_ERROR_INPUT,
                _("There is no column “%s”: the table has no header with a name for each column"),
                shown);
    return -1;
}

/* The whole lines at the start of the stream, which stay in it. A byte-order mark is dropped. */
static GBytes *peek_start(GBufferedInputStream *stream, GError **error)
{
    gssize added = 0;
    do
        added = g_buffered_input_stream_fill(stream, -1, NULL, error);
    while (added > 0 && g_buffered_input_stream_get_available(stream) < START_SIZE);
    if (added < 0)
        return NULL;

    gsize size = 0;
    const char *text = g_buffered_input_stream_peek_buffer(stream, &size);
    if (size == START_SIZE)
        while (size > 0 && text[size - 1] != '\n' && text[size - 1] != '\r')
            size--;
    const gsize skipped = sw_byte_order_mark_size(text, size);
    GBytes *start = g_bytes_new(text + skipped, size - skipped);
    g_input_stream_skip(G_INPUT_STREAM(stream), skipped, NULL, NULL);
    return start;
}

static gboolean name_columns(SwTableReader *reader, GError **error)
{
    const SwRow *row = reader->row;
    if (row->width > SW_TABLE_MAX_COLUMNS)
        return sw_fail(error, SW_ERROR_LIMIT, _("Line %d: there are more than %d columns"),
                       row->line, SW_TABLE_MAX_COLUMNS);
    SwColumns *columns = &reader->columns;
    *columns = (SwColumns){row->width, g_new0(char *, row->width + 1), reader->layout.has_header};
    for (int i = 0; i < row->width; i++) {
        const char *cell = columns->has_header ? row->cells->pdata[i] : "";
        if (g_strv_contains((const char *const *)columns->names, cell)) {
            g_autofree char *shown = sw_text_excerpt(cell);
            return sw_fail(error, SW_ERROR_FORMAT, _("Line %d: two columns are called “%s”"),
                           row->line, shown);
        }
        columns->names[i] = cell[0] != '\0' ? g_strdup(cell) : g_strdup_printf("column %d", i + 1);
    }
    return TRUE;
}

static SwTableReader *reader_new(GInputStream *source, GError **error)
{
    g_autoptr(GInputStream) stream = g_buffered_input_stream_new_sized(source, START_SIZE);
    g_autoptr(GBytes) start = peek_start(G_BUFFERED_INPUT_STREAM(stream), error);
    if (start == NULL)
        return NULL;
    g_autoptr(SwTableReader) reader = g_new0(SwTableReader, 1);
    reader->layout = sw_table_layout(start);
    reader->rows = sw_rows_new(stream, reader->layout.separator);

    GError *failure = NULL;
    do
        reader->row = sw_rows_next(reader->rows, &failure);
    while (reader->row != NULL && reader->row->line < reader->layout.first_line);
    if (reader->row == NULL) {
        if (failure == NULL)
            sw_fail(&failure, SW_ERROR_FORMAT, _("The file is empty"));
        g_propagate_error(error, failure);
        return NULL;
    }
    reader->row_waits = !reader->layout.has_header;
    return name_columns(reader, error) ? g_steal_pointer(&reader) : NULL;
}

SwTableReader *sw_table_reader_open(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    return stream != NULL ? reader_new(G_INPUT_STREAM(stream), error) : NULL;
}

SwTableReader *sw_table_reader_new(GBytes *bytes, GError **error)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    return reader_new(stream, error);
}

void sw_table_reader_free(SwTableReader *reader)
{
    if (reader == NULL)
        return;
    sw_rows_free(reader->rows);
    g_strfreev(reader->columns.names);
    g_free(reader);
}

const SwColumns *sw_table_reader_get_columns(const SwTableReader *reader)
{
    return &reader->columns;
}

gboolean sw_table_reader_next(SwTableReader *reader, GError **error)
{
    if (!reader->row_waits)
        reader->row = sw_rows_next(reader->rows, error);
    reader->row_waits = FALSE;
    return reader->row != NULL;
}

int sw_table_reader_get_line(const SwTableReader *reader)
{
    return reader->row->line;
}

gboolean sw_table_reader_check_row(const SwTableReader *reader, GError **error)
{
    if (reader->row->width <= reader->columns.count)
        return TRUE;
    return sw_fail(error, SW_ERROR_FORMAT,
                   _("Line %d: the row has %d cells, but the table has only %d columns"),
                   reader->row->line, reader->row->width, reader->columns.count);
}

const char *sw_table_reader_get_text(const SwTableReader *reader, int column)
{
    return column < reader->row->width ? reader->row->cells->pdata[column] : "";
}

static gboolean is_ambiguous(const SwTableReader *reader, SwTextNumber number)
{
    return number.is_number && number.could_group &&
           !(number.mark == '.' ? reader->layout.point_is_decimal
                                : reader->layout.comma_is_decimal);
}

static gboolean refuse_cell(const SwTableReader *reader, int column, GError **error)
{
    if (error == NULL)
        return FALSE;
    const char *text = sw_table_reader_get_text(reader, column);
    g_autofree char *shown = sw_text_excerpt(text);
    if (text[0] == '\0')
        sw_fail(error, SW_ERROR_FORMAT, _("the cell is empty"));
    else if (sw_text_number(text).is_number)
        sw_fail(error, SW_ERROR_FORMAT,
                _("“%s” could be a decimal or have a thousands separator. Write it without the "
                  "separator, or with a fourth decimal"),
                shown);
    else
        sw_fail(error, SW_ERROR_FORMAT, _("“%s” is not a plain number, such as -1234.5"), shown);

    g_autofree char *name = sw_text_excerpt(reader->columns.names[column]);
    if (reader->columns.has_header)
        g_prefix_error(error, _("Line %d, column “%s”: "), reader->row->line, name);
    else
        g_prefix_error(error, _("Line %d, column %d: "), reader->row->line, column + 1);
    return FALSE;
}

gboolean sw_table_reader_get_number(const SwTableReader *reader, int column, double *value,
                                    GError **error)
{
    const SwTextNumber number = sw_text_number(sw_table_reader_get_text(reader, column));
    if (!number.is_number || is_ambiguous(reader, number))
        return refuse_cell(reader, column, error);
    *value = number.value;
    return TRUE;
}

char *sw_table_reader_dup_normalised(const SwTableReader *reader, int column, GError **error)
{
    const char *text = sw_table_reader_get_text(reader, column);
    const SwTextNumber number = sw_text_number(text);
    if (is_ambiguous(reader, number)) {
        refuse_cell(reader, column, error);
        return NULL;
    }
    GString *plain = g_string_new(text);
    if (number.is_number) {
        g_string_replace(plain, ",", ".", 1);
        g_string_replace(plain, SW_MINUS_SIGN, "-", 1);
    }
    return g_string_free(plain, FALSE);
}
