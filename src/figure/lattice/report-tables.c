#include "figure/lattice/report-tables.h"

#include "figure/lattice/builders.h"
#include "study/results.h"

/* A mode is listed from this share of the mass or of the strain energy. */
#define LISTED_SHARE 0.005
#define LISTED_MEMBERS 8
#define LISTED_POINTS 12 /* of a spectrum table, evenly through it */

#define ROW(pages, ...) sw_pages_row(pages, (const char *const[]){__VA_ARGS__})

static void begin_values(SwPages *pages, const char *heading)
{
    const SwPageColumn columns[] = {
        {heading, 9, FALSE}, {NULL, 2, FALSE}, {NULL, 8, TRUE}, {NULL, 2, FALSE}};
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
}

static void add_value(SwPages *pages, const char *label, const char *symbol, double value,
                      const char *unit)
{
    ROW(pages, label, symbol, sw_number(value, 4).text, unit);
}

static void add_heading_row(SwPages *pages, const char *text)
{
    g_autofree char *heading = g_markup_printf_escaped("<b>%s</b>", text);
    ROW(pages, heading, NULL, NULL, NULL);
}

static void add_count(SwPages *pages, const char *label, int count)
{
    ROW(pages, label, NULL, sw_number_fixed(count, 0).text, NULL);
}

static SwNumber signed_kilo(double value)
{
    const SwNumber number = sw_number_fixed(value / KILO, 1);
    SwNumber with_sign = {{0}};
    g_snprintf(with_sign.text, sizeof with_sign.text, "%s%s", value >= 50 ? "+" : "", number.text);
    return with_sign;
}

static char *result_cell(SwResultPlace place, const SwLatticeStudy *study)
{
    const double value = sw_result_shown(place, study);
    if (!isfinite(value))
        return g_strdup(isinf(value) ? "∞" : "");
    const SwNumber number = sw_number_fixed(value, place.result->decimals);
    return sw_result_is_unsafe(place, study) ? g_strdup_printf("<b>⚠ %s</b>", number.text)
                                             : g_strdup(number.text);
}

static char *result_heading(const SwResult *result)
{
    return sw_label_with_unit(_(result->label), result->unit);
}

static void add_cells(SwPages *pages, GPtrArray *cells)
{
    sw_pages_row(pages, (const char *const *)cells->pdata);
    g_ptr_array_set_size(cells, 0);
}

void sw_report_summary(SwPages *pages, const SwLatticeStudy *study)
{
    const SwLatticeChecks *checks = study->checks;
    SwPageColumn columns[1 + SW_MAX_LEVELS] = {{.heading = "", .share = 2}};
    for (int i = 0; i < checks->level_count; i++)
        columns[1 + i] = (SwPageColumn){
            .heading = checks->levels[i].earthquake.name, .share = 1, .numeric = TRUE};
    sw_pages_table(pages, columns, 1 + checks->level_count);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int row = 0; row < sw_check_results.count; row++) {
        g_ptr_array_add(cells, result_heading(&sw_check_results.results[row]));
        for (int i = 0; i < checks->level_count; i++)
            g_ptr_array_add(cells, result_cell(sw_result_at(&sw_check_results, row, i), study));
        add_cells(pages, cells);
    }
}

static void add_parameter(SwPages *pages, const SwParameter *parameter,
                          const SwLatticeDesign *design)
{
    const double value = sw_parameter_get(parameter, design);
    const gboolean scaled = parameter->display_scale > 0;
    const SwNumber number = sw_number_short(value * (scaled ? parameter->display_scale : 1), 9);
    const gboolean automatic = sw_parameter_is_automatic(parameter, value);
    const char *text = parameter->kind == SW_PARAMETER_CHOICE
                           ? _(parameter->choices[(int)value].label)
                       : automatic ? _("automatic")
                                   : number.text;
    const char *unit = scaled ? parameter->display_unit : parameter->unit;
    ROW(pages, _(parameter->label), parameter->symbol, text, automatic ? NULL : unit);
}

static void add_name(SwPages *pages, const char *label, const char *text)
{
    g_autofree char *name = g_markup_escape_text(text != NULL ? text : "", -1);
    ROW(pages, label, NULL, name, NULL);
}

static void add_spectrum_table(SwPages *pages, const SwSeries *table)
{
    g_autofree char *heading = g_markup_printf_escaped("<b>%s</b>", _("Spectrum table"));
    add_name(pages, heading, table->name);
    add_count(pages, _("Points"), table->count);
    const int listed = MIN(table->count, LISTED_POINTS);
    for (int i = 0; i < listed; i++) {
        const int point = (int)((gint64)i * (table->count - 1) / MAX(listed - 1, 1));
        g_autofree char *period =
            g_strdup_printf("<i>T</i> = %s s", sw_number_short(table->seconds[point], 4).text);
        add_value(pages, period, "<i>S</i><sub>A</sub>", table->acceleration[point], "m/s²");
    }
}

void sw_report_inputs(SwPages *pages, const SwLatticeDesign *design)
{
    begin_values(pages, NULL);
    const char *group = "";
    for (int i = 0; i < sw_lattice_parameters.count; i++) {
        const SwParameter *parameter = &sw_lattice_parameters.items[i];
        if (!sw_parameter_applies(parameter, design))
            continue;
        if (!g_str_equal(parameter->group, group)) {
            group = parameter->group;
            add_heading_row(pages, _(group));
        }
        add_parameter(pages, parameter, design);
        if (parameter->offset == offsetof(SwLatticeDesign, form) &&
            design->form == SW_FORM_IMPORTED)
            add_name(pages, _("Model"), design->imported->name);
    }
    if (design->record != NULL)
        add_name(pages, _("Record"), design->record->name);
    if (design->excitation.spectrum.code == SW_SPECTRUM_TABLE)
        add_spectrum_table(pages, design->excitation.spectrum.table);
}

void sw_report_derived_values(SwPages *pages, const SwLatticeStudy *study)
{
    const SwResultSet *const sets[] = {&sw_shape_results, &sw_steel_results, &sw_stability_results};
    begin_values(pages, NULL);
    for (gsize s = 0; s < G_N_ELEMENTS(sets); s++) {
        if (sets[s] == &sw_stability_results)
            add_heading_row(pages, _("Factors on the dead load"));
        for (int i = 0; i < sets[s]->count; i++) {
            const SwResult *result = &sets[s]->results[i];
            g_autofree char *cell = result_cell(sw_result_at(sets[s], i, 0), study);
            if (*cell != '\0')
                ROW(pages, _(result->label), result->symbol, cell, result->unit);
        }
    }
}

static SwNumber known(double value, int digits)
{
    return value > 0 ? sw_number(value, digits) : (SwNumber){"–"};
}

void sw_report_groups(SwPages *pages, const SwStructure *structure)
{
    const SwFrame *frame = structure->frame;
    const SwPageColumn columns[] = {
        {_("Group"), 4, FALSE},
        {_("Members"), 2.4, TRUE},
        {_("Tube (mm)"), 3.6, TRUE},
        {"<i>A</i> (cm²)", 2.4, TRUE},
        {"<i>I</i><sub>y</sub> (cm⁴)", 2.8, TRUE},
        {"<i>I</i><sub>z</sub> (cm⁴)", 2.8, TRUE},
        {"<i>σ</i><sub>y</sub> (MPa)", 2.6, TRUE},
        {_("Mass (t)"), 2.4, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    g_autofree int *counts = g_new0(int, frame->section_count);
    g_autofree double *masses = g_new0(double, frame->section_count);
    for (int m = 0; m < frame->member_count; m++) {
        counts[frame->members[m].section]++;
        masses[frame->members[m].section] += sw_structure_member_mass(structure, m);
    }
    for (int g = 0; g < frame->section_count; g++) {
        const SwGroup *group = &structure->groups[g];
        const SwSection *section = &frame->sections[g];
        g_autofree char *name = g_markup_escape_text(group->name, -1);
        g_autofree char *tube =
            g_strdup_printf("%s × %s", sw_number_fixed(KILO * group->outer_diameter, 1).text,
                            sw_number_fixed(KILO * group->thickness, 2).text);
        if (counts[g] > 0)
            ROW(pages, name, sw_number_fixed(counts[g], 0).text, group->thickness > 0 ? tube : "–",
                known(1e4 * section->area, 4).text, known(1e8 * section->inertia_y, 4).text,
                known(1e8 * section->inertia_z, 4).text, known(1e-6 * group->yield_stress, 3).text,
                known(masses[g] / KILO, 3).text);
    }
}

/* After the leading columns, one for each result that is no detail. */
static void begin_results(SwPages *pages, const SwPageColumn *leading, int count,
                          const SwResultSet *const *sets)
{
    SwPageColumn columns[SW_PAGE_MAX_COLUMNS];
    memcpy(columns, leading, sizeof *leading * count);
    for (; *sets != NULL; sets++) {
        for (int i = 0; i < (*sets)->count; i++) {
            if ((*sets)->results[i].detail)
                continue;
            g_assert(count < SW_PAGE_MAX_COLUMNS);
            g_autofree char *heading = result_heading(&(*sets)->results[i]);
            columns[count++] =
                (SwPageColumn){.heading = g_intern_string(heading), .share = 3, .numeric = TRUE};
        }
    }
    sw_pages_table(pages, columns, count);
}

static void add_results(GPtrArray *cells, const SwResultSet *const *sets,
                        const SwLatticeStudy *study, int item)
{
    for (; *sets != NULL; sets++)
        for (int i = 0; i < (*sets)->count; i++)
            if (!(*sets)->results[i].detail)
                g_ptr_array_add(cells, result_cell(sw_result_at(*sets, i, item), study));
}

void sw_report_cases(SwPages *pages, const SwLatticeStudy *study)
{
    const SwResultSet *const sets[] = {&sw_case_results, NULL};
    begin_results(pages, &(SwPageColumn){.heading = _("Load case"), .share = 5}, 1, sets);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < study->case_count; i++) {
        g_ptr_array_add(cells, g_markup_escape_text(study->cases[i].load->name, -1));
        add_results(cells, sets, study, i);
        add_cells(pages, cells);
    }
}

static SwNumber percent(double share)
{
    return sw_number_fixed(100 * share, 1);
}

void sw_report_modes(SwPages *pages, const SwLatticeAnalysis *analysis)
{
    const SwResponse *response = analysis->response;
    const SwPageColumn columns[] = {
        {_("Mode"), 2, FALSE},
        {_("Period (s)"), 3, TRUE},
        {_("<i>S</i><sub>A</sub> (m/s²)"), 3, TRUE},
        {_("Effective mass (%)"), 3, TRUE},
        {_("Mass up to here (%)"), 3, TRUE},
        {_("Strain energy (%)"), 3, TRUE},
        {_("Bending energy (%)"), 3, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    double mass = 0;
    for (int mode = 0; mode < response->modes->exact_count; mode++) {
        const SwModalPeak *peak = &response->peaks[mode];
        const char *letter = sw_dominant_letter(analysis, mode);
        mass += peak->mass_ratio;
        if (mode > 0 && letter == NULL && fmax(peak->mass_ratio, peak->energy_ratio) < LISTED_SHARE)
            continue;
        g_autofree char *name =
            g_strdup_printf("%d  <b>%s</b>", mode + 1, letter != NULL ? letter : "");
        ROW(pages, name, sw_number_fixed(peak->period, 4).text,
            sw_number_fixed(peak->acceleration, 3).text, percent(peak->mass_ratio).text,
            percent(mass).text, percent(peak->energy_ratio).text,
            percent(sw_response_bending_energy_ratio(response, mode)).text);
    }
}

static const SwResultSet *const load_sets[] = {&sw_peak_results, &sw_ratio_results, NULL};

static void add_peaks(SwPages *pages, const char *name, const SwLatticeStudy *study, int item,
                      SwAxis axis)
{
    if (!sw_peak_results.has(study, item))
        return;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(cells, g_strdup(name));
    g_ptr_array_add(cells, g_strdup(sw_axis_name(axis)));
    add_results(cells, load_sets, study, item);
    add_cells(pages, cells);
}

void sw_report_loads(SwPages *pages, const SwLatticeStudy *study)
{
    const SwPageColumn leading[] = {{_("Method"), 5, FALSE}, {_("Along"), 2, FALSE}};
    begin_results(pages, leading, G_N_ELEMENTS(leading), load_sets);
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        add_peaks(pages, _("Design peaks"), study, sw_peaks_along(SW_PEAKS_DESIGN, axis), axis);
        add_peaks(pages, _("Envelope load"), study, sw_peaks_along(SW_PEAKS_ENVELOPE, axis), axis);
    }
    const SwAxis own = study->analysis->response->direction;
    const gboolean recorded = study->analysis->model->design.record != NULL;
    add_peaks(pages, recorded ? _("Time history") : _("Artificial motion"), study, SW_PEAKS_HISTORY,
              own);
    add_peaks(pages, _("CQC, as in the paper"), study, SW_PEAKS_CQC, own);
    add_peaks(pages, _("Two-mode load"), study, SW_PEAKS_TWO_MODE, own);
}

static void add_range(SwPages *pages, const char *name, SwVec3 lowest, SwVec3 highest)
{
    ROW(pages, name, signed_kilo(lowest.x).text, signed_kilo(highest.x).text,
        signed_kilo(lowest.y).text, signed_kilo(highest.y).text, signed_kilo(lowest.z).text,
        signed_kilo(highest.z).text);
}

void sw_report_reactions(SwPages *pages, const SwStructure *structure, const SwExtremes *level)
{
    const SwPageColumn columns[] = {
        {"", 2, FALSE},        {_("X min"), 1, TRUE}, {_("X max"), 1, TRUE}, {_("Y min"), 1, TRUE},
        {_("Y max"), 1, TRUE}, {_("Z min"), 1, TRUE}, {_("Z max"), 1, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    add_range(pages, _("Any one support"), level->supports.any.lowest.linear,
              level->supports.any.highest.linear);
    for (int edge = 0; edge <= structure->edge_count; edge++) {
        const SwReaction *total = &level->supports.totals[edge];
        add_range(pages, _(sw_structure_name_edge(structure, edge).label), total->lowest.linear,
                  total->highest.linear);
    }
}

/* The most used member below a utilisation, or -1. Its mirror images are passed over. */
static int worst_below(const SwFrame *frame, const SwExtremes *level, double ceiling)
{
    int worst = -1;
    double most = 0;
    for (int i = 0; i < frame->member_count; i++) {
        const double utilisation = level->members[i].utilisation;
        if (utilisation < ceiling * (1 - 1e-7) && utilisation > most * (1 + 1e-7)) {
            worst = i;
            most = utilisation;
        }
    }
    return worst;
}

void sw_report_worst_members(SwPages *pages, const SwFrame *frame, const SwExtremes *level)
{
    const SwPageColumn columns[] = {
        {_("Member"), 2, FALSE},
        {_("Middle at X, Y (m)"), 3, TRUE},
        {_("Compression (kN)"), 3.2, TRUE},
        {_("Tension (kN)"), 2.4, TRUE},
        {_("Moment (kN·m)"), 2.4, TRUE},
        {_("Stress ratio"), 2.2, TRUE},
        {_("Buckling ratio"), 2.4, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    int member = level->utilisation > 0 ? level->worst_member : -1;
    for (int row = 0; row < LISTED_MEMBERS && member >= 0; row++) {
        const SwMemberCheck *check = &level->members[member];
        const int *node = frame->members[member].node;
        const SwVec3 sum =
            sw_vec3_add(frame->nodes[node[0]].position, frame->nodes[node[1]].position);
        g_autofree char *middle = g_strdup_printf("%s, %s", sw_number_fixed(sum.x / 2, 2).text,
                                                  sw_number_fixed(sum.y / 2, 2).text);
        ROW(pages, sw_number_fixed(member + 1, 0).text, middle,
            sw_number_fixed(check->compression / KILO, 1).text,
            sw_number_fixed(check->tension / KILO, 1).text,
            sw_number_fixed(check->moment / KILO, 2).text, sw_number_fixed(check->stress, 3).text,
            sw_number_fixed(check->buckling, 3).text);
        member = worst_below(frame, level, check->utilisation);
    }
}
