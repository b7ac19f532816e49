#include "cli/lattice/sweep-rows.h"

#include "base/error.h"
#include "cli/lattice/design-options.h"
#include "io/csv.h"
#include "study/results.h"

#include <glib/gi18n.h>

#define LABEL_COLUMNS "id,name,label,case,note,notes,comment"

typedef struct {
    int column;
    const SwParameter *parameter; /* NULL: a label, copied as it is */
    double factor;                /* from the column's unit to the parameter's */
} Input;

struct SwSweepLayout {
    const SwLatticeDesign *base;
    SwStudyParts parts;
    GArray *inputs;
    GArray *results; /* of SwResultPlace */
    GString *header;
};

/* The columns of results, in order. */
static const struct {
    const char *name;
    const char *path; /* of its result */
    SwStudyParts parts;
} columns_of_results[] = {
    {"diameter_m", "diameter_m", SW_STUDY_ANALYSIS},
    {"thickness_m", "thickness_m", SW_STUDY_ANALYSIS},
    {"steel_mass_kg", "steel_mass_kg", SW_STUDY_ANALYSIS},
    {"buckling_factor", "buckling_factor", SW_STUDY_ANALYSIS},
    {"period_a_s", "mode_a.period_s", SW_STUDY_ANALYSIS},
    {"period_b_s", "mode_b.period_s", SW_STUDY_ANALYSIS},
    {"energy_ratio_a", "mode_a.energy_ratio", SW_STUDY_ANALYSIS},
    {"energy_ratio_b", "mode_b.energy_ratio", SW_STUDY_ANALYSIS},
    {"cqc_base_shear_N", "cqc.base_shear_N", SW_STUDY_ANALYSIS},
    {"cqc_max_moment_Nm", "cqc.max_moment_Nm", SW_STUDY_ANALYSIS},
    {"cqc_max_axial_N", "cqc.max_axial_N", SW_STUDY_ANALYSIS},
    {"two_mode_max_moment_Nm", "two_mode.max_moment_Nm", SW_STUDY_ANALYSIS},
    {"two_mode_min_ratio", "two_mode.min_ratio", SW_STUDY_ANALYSIS},
    {"two_mode_max_ratio", "two_mode.max_ratio", SW_STUDY_ANALYSIS},
    {"design_base_shear_N", "design_peaks.base_shear_N", SW_STUDY_ANALYSIS},
    {"design_max_moment_Nm", "design_peaks.max_moment_Nm", SW_STUDY_ANALYSIS},
    {"design_max_axial_N", "design_peaks.max_axial_N", SW_STUDY_ANALYSIS},
    {"envelope_patterns", "envelope.patterns", SW_STUDY_ENVELOPE},
    {"envelope_min_ratio", "envelope.min_ratio", SW_STUDY_ENVELOPE},
    {"envelope_max_ratio", "envelope.max_ratio", SW_STUDY_ENVELOPE},
    {"envelope_minor_min_ratio", "envelope.minor_min_ratio", SW_STUDY_ENVELOPE},
    {"envelope_overshoot", "envelope.overshoot", SW_STUDY_ENVELOPE},
    {"max_utilisation", "checks.levels.own.max_utilisation", SW_STUDY_CHECKS},
    {"elastic_buckling_factor", "checks.levels.own.elastic_buckling_factor", SW_STUDY_CHECKS},
    {"deflection_m", "checks.levels.own.deflection_m", SW_STUDY_CHECKS},
    {"safety_limit_max_utilisation", "checks.levels.1.max_utilisation", SW_STUDY_CHECKS},
    {"safety_limit_elastic_buckling_factor", "checks.levels.1.elastic_buckling_factor",
     SW_STUDY_CHECKS},
    {"safety_limit_deflection_m", "checks.levels.1.deflection_m", SW_STUDY_CHECKS},
    {"passes", "checks.passes", SW_STUDY_CHECKS},
    {"uplift_N", "checks.all.uplift_N", SW_STUDY_CHECKS},
    {"overall_max_utilisation", "checks.max_utilisation", SW_STUDY_CHECKS},
};

static gboolean is_among(const char *const *names, const char *name)
{
    while (*names != NULL && g_ascii_strcasecmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

/* So that a table of results can be swept again. */
static gboolean is_result(const char *name)
{
    for (gsize r = 0; r < G_N_ELEMENTS(columns_of_results); r++)
        if (g_ascii_strcasecmp(columns_of_results[r].name, name) == 0)
            return TRUE;
    return is_among((const char *const[]){"warnings", "error", NULL}, name);
}

/* A ratio that the window shows in % may be given so. */
static gboolean find_factor(Input *input, const char *heading, GError **error)
{
    const SwParameter *parameter = input->parameter;
    if (!sw_heading_get_factor(heading, parameter->unit, &input->factor, error))
        return FALSE;
    return parameter->unit != NULL || input->factor == 1 ||
           g_strcmp0(parameter->display_unit, "%") == 0 ||
           sw_fail(error, SW_ERROR_FORMAT, _("The column “%s” should have no unit"), heading);
}

static gboolean add_input(SwSweepLayout *layout, const SwColumns *columns, int column,
                          const char *const *labels, GError **error)
{
    const char *name = columns->names[column];
    g_autofree char *bare = sw_heading_dup_name(name);
    if (is_result(name) || is_result(bare))
        return TRUE;
    Input input = {.column = column,
                   .parameter = sw_parameters_find(&sw_lattice_parameters, name),
                   .factor = 1};
    /* A data frame's index has no name. */
    const gboolean is_label = is_among(labels, name) || is_among(labels, bare) ||
                              (column == 0 && !sw_columns_is_named(columns, column));
    if (input.parameter == NULL && !is_among(labels, name)) {
        input.parameter = sw_parameters_find(&sw_lattice_parameters, bare);
        if (input.parameter != NULL && !find_factor(&input, name, error))
            return FALSE;
    }
    if (input.parameter == NULL && !is_label)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("Column %d, “%s”, is no design parameter. Name it as an option is named "
                         "(span, half_angle, nx, ny, slenderness, safety_factor, …), or have it "
                         "copied to the results with --keep"),
                       column + 1, name);
    for (guint i = 0; i < layout->inputs->len && input.parameter != NULL; i++)
        if (g_array_index(layout->inputs, Input, i).parameter == input.parameter)
            return sw_fail(error, SW_ERROR_FORMAT, _("Two columns give %s"), input.parameter->name);
    g_array_append_val(layout->inputs, input);
    sw_csv_text(layout->header, input.parameter != NULL ? input.parameter->name : name);
    return TRUE;
}

SwSweepLayout *sw_sweep_layout_new(const SwColumns *columns, const SwLatticeDesign *base,
                                   SwStudyParts parts, const char *kept, GError **error)
{
    if (!columns->has_header) {
        sw_fail(error, SW_ERROR_FORMAT, _("The table has no header to name its columns"));
        return NULL;
    }
    g_autoptr(SwSweepLayout) layout = g_new(SwSweepLayout, 1);
    *layout = (SwSweepLayout){.base = base,
                              .parts = parts,
                              .inputs = g_array_new(FALSE, FALSE, sizeof(Input)),
                              .results = g_array_new(FALSE, FALSE, sizeof(SwResultPlace)),
                              .header = g_string_new(NULL)};
    g_autofree char *list = g_strjoin(",", LABEL_COLUMNS, kept, NULL);
    g_auto(GStrv) labels = g_strsplit(list, ",", -1);
    for (int c = 0; c < columns->count; c++)
        if (!add_input(layout, columns, c, (const char *const *)labels, error))
            return NULL;
    for (gsize r = 0; r < G_N_ELEMENTS(columns_of_results); r++) {
        if ((columns_of_results[r].parts & ~parts) != 0)
            continue;
        const SwResultPlace place = sw_result_find(columns_of_results[r].path);
        g_assert(place.result != NULL);
        g_array_append_val(layout->results, place);
        sw_csv_text(layout->header, columns_of_results[r].name);
    }
    sw_csv_text(layout->header, "warnings");
    sw_csv_text(layout->header, "error");
    sw_csv_end_row(layout->header);
    return g_steal_pointer(&layout);
}

void sw_sweep_layout_free(SwSweepLayout *layout)
{
    g_array_unref(layout->inputs);
    g_array_unref(layout->results);
    g_string_free(layout->header, TRUE);
    g_free(layout);
}

const GString *sw_sweep_layout_get_header(const SwSweepLayout *layout)
{
    return layout->header;
}

char *sw_sweep_layout_describe_units(const SwSweepLayout *layout)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < layout->inputs->len; i++) {
        const Input *input = &g_array_index(layout->inputs, Input, i);
        if (input->factor != 1)
            g_string_append_printf(text, "%d*%a ", input->column, input->factor);
    }
    return g_string_free(text, FALSE);
}

/* NAN for an empty cell, which leaves the base design's value. */
static gboolean read_value(const Input *input, const SwTableReader *reader, double *value,
                           GError **error)
{
    g_autofree char *cell = sw_table_reader_dup_normalised(reader, input->column, error);
    double number = 0;
    if (input->factor != 1 && sw_table_reader_get_number(reader, input->column, &number, NULL)) {
        /* Without the noise of the product, so that 24000 mm is just 24 m. */
        cell = g_realloc(cell, G_ASCII_DTOSTR_BUF_SIZE);
        g_ascii_formatd(cell, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", number * input->factor);
    }
    SwLatticeDesign scratch = {0};
    if (cell == NULL ||
        (*cell != '\0' && !sw_parameter_parse(input->parameter, &scratch, cell, error)))
        return FALSE;
    *value = *cell != '\0' ? sw_parameter_get(input->parameter, &scratch) : NAN;
    return TRUE;
}

static gboolean is_stated(const double *values, const char *name)
{
    return !isnan(
        values[sw_parameters_find(&sw_lattice_parameters, name) - sw_lattice_parameters.items]);
}

/* In the parameters' own order, so that the order of the columns cannot change what they imply. */
static void state_values(SwSweepRow *row, const double *values)
{
    for (int i = 0; i < sw_lattice_parameters.count; i++)
        if (!isnan(values[i]))
            sw_parameter_state(&sw_lattice_parameters.items[i], &row->design, values[i]);
    if (row->error == NULL && is_stated(values, "dead_load") && is_stated(values, "finishes") &&
        !is_stated(values, "steel_weight"))
        sw_lattice_refuse_two_loads(&row->error);
}

/* A value that was neither stated nor used stays empty if, swept again, it would imply others. */
static void write_value(SwSweepRow *row, const SwParameter *parameter, gboolean stated)
{
    const double value = sw_parameter_get(parameter, &row->design);
    if (!stated && parameter->implies != NULL && !sw_parameter_applies(parameter, &row->design))
        sw_csv_text(row->text, NULL);
    else if (parameter->kind == SW_PARAMETER_CHOICE)
        sw_csv_text(row->text, parameter->choices[(int)value].name);
    else
        sw_csv_number(row->text, value);
}

typedef gboolean IsForeign(const SwParameter *parameter, const SwLatticeDesign *design);

/* A row that names its spectrum or its form, in the column `chooser`, may also carry the values of
 * others. */
static const SwParameter *find_foreign_cell(const SwSweepRow *row, const SwSweepLayout *layout,
                                            const SwTableReader *reader, const char *chooser,
                                            IsForeign *is_foreign)
{
    const SwParameter *foreign = NULL;
    for (guint i = 0; i < layout->inputs->len; i++) {
        const Input *input = &g_array_index(layout->inputs, Input, i);
        if (input->parameter == NULL || *sw_table_reader_get_text(reader, input->column) == '\0')
            continue;
        if (g_str_equal(input->parameter->name, chooser))
            return NULL;
        if (is_foreign(input->parameter, &row->design))
            foreign = input->parameter;
    }
    return foreign;
}

static void check_cells_apply(SwSweepRow *row, const SwSweepLayout *layout,
                              const SwTableReader *reader)
{
    const SwParameter *of_spectrum =
        find_foreign_cell(row, layout, reader, "spectrum", sw_is_of_another_spectrum);
    const SwParameter *of_form =
        find_foreign_cell(row, layout, reader, "form", sw_is_of_another_form);
    if (of_spectrum != NULL)
        sw_fail(&row->error, SW_ERROR_INPUT,
                _("%s belongs to another spectrum than the one in use: name that one in a column "
                  "“spectrum”"),
                of_spectrum->name);
    else if (of_form != NULL)
        sw_fail(&row->error, SW_ERROR_INPUT,
                _("%s belongs to another form of roof than the one in use"), of_form->name);
}

void sw_sweep_row_read(SwSweepRow *row, const SwSweepLayout *layout, const SwTableReader *reader)
{
    *row = (SwSweepRow){.design = *layout->base, .text = g_string_new(NULL)};
    sw_table_reader_check_row(reader, &row->error);
    g_autofree double *values = g_new0(double, sw_lattice_parameters.count); /* per parameter */
    for (int i = 0; i < sw_lattice_parameters.count; i++)
        values[i] = NAN;
    g_autofree gboolean *read = g_new0(gboolean, layout->inputs->len + 1);
    for (guint i = 0; i < layout->inputs->len; i++) {
        const Input *input = &g_array_index(layout->inputs, Input, i);
        read[i] = input->parameter != NULL &&
                  read_value(input, reader, &values[input->parameter - sw_lattice_parameters.items],
                             row->error == NULL ? &row->error : NULL);
    }
    state_values(row, values);
    for (guint i = 0; i < layout->inputs->len; i++) {
        const Input *input = &g_array_index(layout->inputs, Input, i);
        const char *cell = sw_table_reader_get_text(reader, input->column);
        if (read[i])
            write_value(row, input->parameter, *cell != '\0');
        else
            sw_csv_text(row->text, cell);
    }
    if (row->error == NULL)
        check_cells_apply(row, layout, reader);
}

void sw_sweep_row_solve(SwSweepRow *row, const SwSweepLayout *layout)
{
    const SwStudyRequest request = {
        .design = &row->design, .parts = layout->parts, .settles = TRUE, .threads = 1};
    g_autoptr(SwLatticeStudy) study =
        row->error == NULL ? sw_lattice_study_new(&request, NULL, &row->error) : NULL;
    for (guint r = 0; r < layout->results->len; r++)
        sw_csv_number(row->text,
                      sw_result_get(g_array_index(layout->results, SwResultPlace, r), study));
    g_autoptr(GString) warnings = g_string_new(NULL);
    for (guint i = 0; study != NULL && i < study->warnings->len; i++)
        g_string_append_printf(warnings, "%s%s", i > 0 ? " " : "",
                               (const char *)study->warnings->pdata[i]);
    sw_csv_text(row->text, warnings->str);
    sw_csv_text(row->text, row->error != NULL ? row->error->message : NULL);
    sw_csv_end_row(row->text);
}

void sw_sweep_row_clear(SwSweepRow *row)
{
    g_string_free(row->text, TRUE);
    g_clear_error(&row->error);
}
