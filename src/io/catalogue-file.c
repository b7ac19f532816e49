#include "io/catalogue-file.h"

#include "base/error.h"
#include "form/design.h"
#include "io/table.h"
#include "io/text.h"
#include "io/unit.h"

#include <glib/gi18n-lib.h>

/* A thinnest wall between these two numbers could be in centimetres or inches. */
#define MOST_WALL_IN_METRES 0.02
#define LEAST_WALL_IN_MILLIMETRES 1.6

/* Of a heading with no unit, spaces or punctuation. A symbol may stand before or after a word. */
#define DIAMETER_SYMBOL "(?:o?d|d[oea]|[øφϕ⌀]d?)"
#define DIAMETER_WORD "(?:(?:outer|outside|external|ext)?dia(?:m|meter)?|外径|直径)"
#define WALL_SYMBOL "(?:w?t|thk)"
#define WALL_WORD "(?:wall|(?:wall)?thick(?:ness)?|厚さ|厚み|厚|肉厚|板厚|管厚)"
#define HEADING(word, symbol) "^(?:tube|pipe)?(?:" symbol "|" symbol "?" word symbol "?)$"

static const char diameter_heading[] = HEADING(DIAMETER_WORD, DIAMETER_SYMBOL);
static const char wall_heading[] = HEADING(WALL_WORD, WALL_SYMBOL);
static const char name_heading[] = "^(?:(?:tube|pipe|section)?name|designation|section|profile|"
                                   "名称|名前|呼び名?|記号|品名)$";

typedef struct {
    int diameter;
    int wall;
    int name; /* or −1 */
} Layout;

typedef struct {
    SwTube tube; /* in the table's units */
    char *name;
    int line;
} Row;

static void clear_row(gpointer data)
{
    g_free(((Row *)data)->name);
}

/* A unit may stand both in the heading and in a row of units. */
static char *dup_name(const char *heading)
{
    g_autofree char *name = sw_heading_dup_name(heading);
    g_auto(SwHeading) outer = sw_heading_parse(heading);
    g_auto(SwHeading) inner = sw_heading_parse(name);
    const gboolean is_repeated =
        inner.measure.factor > 0 && inner.measure.factor == outer.measure.factor;
    return is_repeated ? sw_heading_dup_name(name) : g_steal_pointer(&name);
}

static gboolean is_headed(const char *heading, const char *pattern)
{
    g_autofree char *name = dup_name(heading);
    g_autofree char *plain = sw_text_normalise(name);
    g_auto(GStrv) words = g_strsplit_set(plain, " \t\n_-.,()[]", -1);
    g_autofree char *joined = g_strjoinv("", words);
    return sw_text_matches(joined, pattern);
}

/* The first from a column on, or −1. */
static int find_column(const SwColumns *columns, const char *pattern, int from)
{
    for (int i = from; i < columns->count; i++)
        if (is_headed(columns->names[i], pattern))
            return i;
    return -1;
}

static gboolean find_layout(const SwColumns *columns, Layout *layout, GError **error)
{
    *layout = (Layout){.diameter = find_column(columns, diameter_heading, 0),
                       .wall = find_column(columns, wall_heading, 0),
                       .name = find_column(columns, name_heading, 0)};
    g_autofree char *list = sw_columns_list(columns);
    if (layout->diameter < 0 || layout->wall < 0)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("A catalogue needs columns headed like “diameter (mm)” and “wall (mm)”. "
                         "The columns are: %s"),
                       list);
    if (find_column(columns, diameter_heading, layout->diameter + 1) >= 0)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("Several columns could be the outer diameter. The columns are: %s"), list);
    if (find_column(columns, wall_heading, layout->wall + 1) >= 0)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("Several columns could be the wall. The columns are: %s"), list);
    return TRUE;
}

static gboolean read_rows(SwTableReader *reader, const Layout *layout, GArray *rows, GError **error)
{
    g_autoptr(GError) unreadable = NULL;
    while (sw_table_reader_next(reader, &unreadable)) {
        if (rows->len == SW_CATALOGUE_MAX_ROWS)
            return sw_fail(error, SW_ERROR_LIMIT, _("A catalogue holds at most %d tubes"),
                           SW_CATALOGUE_MAX_ROWS);
        Row row = {.line = sw_table_reader_get_line(reader)};
        if (!sw_table_reader_check_row(reader, error) ||
            !sw_table_reader_get_number(reader, layout->diameter, &row.tube.diameter, error) ||
            !sw_table_reader_get_number(reader, layout->wall, &row.tube.thickness, error))
            return FALSE;
        const char *name = layout->name >= 0 ? sw_table_reader_get_text(reader, layout->name) : "";
        row.name = *name != '\0' ? g_strdup(name) : NULL;
        g_array_append_val(rows, row);
    }
    if (unreadable != NULL) {
        g_propagate_error(error, g_steal_pointer(&unreadable));
        return FALSE;
    }
    return rows->len > 0 || sw_fail(error, SW_ERROR_FORMAT, _("The catalogue lists no tubes"));
}

/* In m; 0 if the heading states none. */
static gboolean find_stated_unit(const char *heading, double *unit, GError **error)
{
    g_auto(SwHeading) parts = sw_heading_parse(heading);
    *unit = 0;
    const gboolean is_symbol =
        parts.measure.quantity != SW_QUANTITY_LENGTH &&
        sw_text_matches(parts.unit, "^(?:|" DIAMETER_SYMBOL "|" WALL_SYMBOL ")$");
    return is_symbol || sw_heading_get_factor(heading, "m", unit, error);
}

/* The one unit in which the walls are those of tubes, or 0. */
static double find_evident_unit(const GArray *rows)
{
    double thinnest = INFINITY;
    for (guint i = 0; i < rows->len; i++)
        if (g_array_index(rows, Row, i).tube.thickness > 0)
            thinnest = fmin(thinnest, g_array_index(rows, Row, i).tube.thickness);
    if (thinnest < MOST_WALL_IN_METRES)
        return 1;
    return thinnest > LEAST_WALL_IN_MILLIMETRES ? 1e-3 : 0;
}

static gboolean find_units(const SwColumns *columns, const Layout *layout, const GArray *rows,
                           SwTube *units, GError **error)
{
    if (!find_stated_unit(columns->names[layout->diameter], &units->diameter, error) ||
        !find_stated_unit(columns->names[layout->wall], &units->thickness, error))
        return FALSE;
    if (units->diameter > 0 && units->thickness > 0)
        return TRUE;
    const double stated = units->diameter + units->thickness;
    const double evident = find_evident_unit(rows);
    if (evident == 0 || (stated > 0 && stated != evident)) {
        g_autofree char *heading =
            sw_text_excerpt(columns->names[units->diameter == 0 ? layout->diameter : layout->wall]);
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("The column “%s” states no unit, and its numbers would fit several. Add "
                         "(mm), (cm), (m) or (in) to its heading"),
                       heading);
    }
    *units = (SwTube){.diameter = evident, .thickness = evident};
    return TRUE;
}

/* Whether a design can take it. */
static gboolean check_tube(SwTube tube, GError **error)
{
    if (tube.diameter <= 0 || tube.thickness <= 0)
        return sw_fail(error, SW_ERROR_INPUT, _("A tube’s diameter and wall must be above 0"));
    SwLatticeDesign design = {0};
    return sw_lattice_design_set_tube(&design, "", tube.diameter, tube.thickness, error);
}

static SwCatalogue *read_catalogue(SwTableReader *reader, const char *title, GError **error)
{
    const SwColumns *columns = sw_table_reader_get_columns(reader);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    Layout layout;
    SwTube units;
    if (!find_layout(columns, &layout, error) || !read_rows(reader, &layout, rows, error) ||
        !find_units(columns, &layout, rows, &units, error))
        return NULL;
    g_autoptr(SwCatalogue) catalogue = sw_catalogue_new(title);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        const SwTube tube = {.diameter = row->tube.diameter * units.diameter,
                             .thickness = row->tube.thickness * units.thickness};
        if (!check_tube(tube, error)) {
            g_prefix_error(error, _("Line %d: "), row->line);
            return NULL;
        }
        sw_catalogue_add(catalogue, tube, row->name);
    }
    return g_steal_pointer(&catalogue);
}

SwCatalogue *sw_catalogue_read(const char *path, const char *encoding, GError **error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(SwTableReader) reader = sw_table_reader_open(path, encoding, error);
    SwCatalogue *catalogue = reader != NULL ? read_catalogue(reader, name, error) : NULL;
    if (catalogue == NULL)
        g_prefix_error(error, "%s: ", name);
    return catalogue;
}

SwCatalogue *sw_catalogue_parse(GBytes *bytes, GError **error)
{
    g_autoptr(SwTableReader) reader = sw_table_reader_new(bytes, NULL, error);
    return reader != NULL ? read_catalogue(reader, "", error) : NULL;
}
