/* The design, what follows from it with no earthquake, its steel and its load cases. */
#include "figure/report/sections.h"

#include "structure/catalogue.h"
#include "study/schedule.h"

#define LISTED_POINTS 12 /* of a spectrum table, evenly through it */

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

static void add_parameter(SwPages *pages, const SwParameter *parameter,
                          const SwLatticeDesign *design, const SwLatticeDesign *resolved)
{
    const double value = sw_parameter_get(parameter, resolved);
    const gboolean scaled = parameter->display_scale > 0;
    const SwNumber number = sw_number_short(value * (scaled ? parameter->display_scale : 1),
                                            value == sw_parameter_get(parameter, design) ? 9 : 4);
    const gboolean automatic = sw_parameter_is_automatic(parameter, value);
    const char *text = parameter->kind == SW_PARAMETER_CHOICE
                           ? _(parameter->choices[(int)value].label)
                       : automatic ? _("automatic")
                                   : number.text;
    const char *unit = scaled ? parameter->display_unit : parameter->unit;
    g_autofree char *label = !automatic && value != sw_parameter_get(parameter, design)
                                 ? g_strdup_printf(_("%s (automatic)"), _(parameter->label))
                                 : g_strdup(_(parameter->label));
    ROW(pages, label, parameter->symbol, text, automatic ? NULL : unit);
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

static void write_inputs_table(SwPages *pages, const SwLatticeDesign *design)
{
    begin_values(pages, NULL);
    SwLatticeDesign resolved = *design;
    resolved.building = sw_building_resolve(&design->building);
    resolved.checking.rules = sw_lattice_design_rules(design);
    resolved.weather.snow_weight = sw_lattice_design_snow_weight(design);
    const char *group = "";
    for (int i = 0; i < sw_lattice_parameters.count; i++) {
        const SwParameter *parameter = &sw_lattice_parameters.items[i];
        if (!sw_parameter_applies(parameter, design))
            continue;
        if (!g_str_equal(parameter->group, group)) {
            group = parameter->group;
            add_heading_row(pages, _(group));
        }
        add_parameter(pages, parameter, design, &resolved);
        if (parameter->offset == offsetof(SwLatticeDesign, form) &&
            design->form == SW_FORM_IMPORTED)
            add_name(pages, _("Model"), design->imported->name);
    }
    if (design->record != NULL)
        add_name(pages, _("Record"), design->record->name);
    if (design->excitation.spectrum.code == SW_SPECTRUM_TABLE)
        add_spectrum_table(pages, design->excitation.spectrum.table);
}

static void write_derived_values_table(SwPages *pages, const SwLatticeStudy *study)
{
    const SwResultSet *const sets[] = {&sw_shape_results, &sw_steel_results, &sw_stability_results,
                                       &sw_storey_results};
    begin_values(pages, NULL);
    for (gsize s = 0; s < G_N_ELEMENTS(sets); s++) {
        if (sets[s] == &sw_stability_results)
            add_heading_row(pages, _("Factors on the dead load"));
        if (sets[s] == &sw_storey_results && study->storey != NULL) {
            g_autofree char *heading = g_strdup_printf(_("Columns and bearings, along %s"),
                                                       sw_axis_name(study->storey->direction));
            add_heading_row(pages, heading);
        }
        for (int i = 0; i < sets[s]->count; i++) {
            const SwResult *result = &sets[s]->results[i];
            g_autofree char *cell = sw_report_cell(sw_result_at(sets[s], i, 0), study);
            if (*cell != '\0')
                ROW(pages, _(result->label), result->symbol, cell, result->unit);
        }
    }
}

static SwNumber known(double value, int digits)
{
    return value > 0 ? sw_number(value, digits) : (SwNumber){"–"};
}

static void write_sections(SwPages *pages, const SwLatticeModel *model, const SwSchedule *schedule)
{
    const SwStructure *structure = model->structure;
    const SwPageColumn columns[] = {
        {_("Group"), 4, FALSE},
        {"<i>A</i> (cm²)", 2.4, TRUE},
        {"<i>I</i><sub>y</sub> (cm⁴)", 2.8, TRUE},
        {"<i>I</i><sub>z</sub> (cm⁴)", 2.8, TRUE},
        {"<i>E</i> (GPa)", 2.4, TRUE},
        {"<i>σ</i><sub>y</sub> (MPa)", 2.6, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    for (int g = 0; g < schedule->group_count; g++) {
        const SwGroup *group = &structure->groups[g];
        const SwSection *section = &structure->frame->sections[g];
        const double bends = group->role != SW_ROLE_WALL;
        g_autofree char *name =
            g_markup_escape_text(sw_group_label(&model->design, structure, g), -1);
        if (schedule->rows[g].count > 0)
            ROW(pages, name, known(1e4 * section->area, 4).text,
                known(1e8 * bends * section->inertia_y, 4).text,
                known(1e8 * bends * section->inertia_z, 4).text,
                known(1e-9 * section->young_modulus, 3).text,
                known(1e-6 * group->yield_stress, 3).text);
    }
}

static char *describe_section(const SwGroup *group)
{
    if (group->thickness > 0)
        return g_strdup_printf("%s × %s", sw_number_fixed(KILO * group->outer_diameter, 1).text,
                               sw_number_short(KILO * group->thickness, 3).text);
    if (group->role == SW_ROLE_CONCRETE)
        return g_strdup(_("concrete"));
    return g_strdup(group->role == SW_ROLE_WALL ? _("equivalent struts") : "–");
}

static gboolean has_all_tubes(const SwCatalogue *catalogue, const SwStructure *structure)
{
    int tubes = 0;
    int found = 0;
    for (int g = 0; g < structure->frame->section_count; g++) {
        const SwTube tube = sw_group_tube(&structure->groups[g]);
        tubes += tube.thickness > 0;
        for (int t = 0; t < sw_catalogue_count(catalogue); t++)
            found += fabs(sw_catalogue_tube(catalogue, t).diameter - tube.diameter) < 1e-9 &&
                     fabs(sw_catalogue_tube(catalogue, t).thickness - tube.thickness) < 1e-9;
    }
    return tubes > 0 && found == tubes;
}

static void name_standard(SwPages *pages, const SwStructure *structure)
{
    for (SwStandard standard = 0; standard < SW_STANDARD_COUNT; standard++) {
        g_autoptr(SwCatalogue) catalogue = sw_catalogue_new_standard(standard);
        g_autofree char *text = g_strdup_printf(
            _("All tubes are sizes of %s. Their grade must have the yield stress below."),
            catalogue->title);
        if (has_all_tubes(catalogue, structure))
            sw_report_text(pages, text);
    }
}

static void write_schedule(SwPages *pages, const SwLatticeModel *model)
{
    const SwStructure *structure = model->structure;
    const SwPageColumn columns[] = {
        {_("Group"), 4, FALSE},        {_("Tube (mm)"), 4, TRUE},    {_("Members"), 2.4, TRUE},
        {_("Longest (m)"), 2.8, TRUE}, {_("Length (m)"), 2.6, TRUE}, {_("Mass (t)"), 2.4, TRUE},
        {_("kg/m² of plan"), 3, TRUE},
    };
    g_autoptr(SwSchedule) schedule = sw_schedule_new(structure);
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    for (int g = 0; g < schedule->group_count; g++) {
        const SwScheduleRow *row = &schedule->rows[g];
        g_autofree char *name =
            g_markup_escape_text(sw_group_label(&model->design, structure, g), -1);
        g_autofree char *section = describe_section(&structure->groups[g]);
        if (row->count > 0)
            ROW(pages, name, section, sw_number_fixed(row->count, 0).text,
                sw_number_fixed(row->longest, 2).text, sw_number_fixed(row->length, 1).text,
                known(row->mass / KILO, 3).text, known(row->mass / schedule->plan_area, 3).text);
    }
    g_autofree char *total = g_markup_printf_escaped("<b>%s</b>", _("All tubes"));
    ROW(pages, total, NULL, NULL, NULL, NULL, known(schedule->tube_mass / KILO, 3).text,
        known(schedule->tube_mass / schedule->plan_area, 3).text);
    sw_pages_paragraph(pages, _("Lengths are between nodes, and joints are not weighed."));
    name_standard(pages, structure);
    write_sections(pages, model, schedule);
}

static void write_case_totals(SwPages *pages, const SwLatticeStudy *study)
{
    const SwPageColumn columns[] = {{_("Load case"), 3.6, FALSE},
                                    {_("Load"), 10, FALSE},
                                    {_("X (kN)"), 1.8, TRUE},
                                    {_("Y (kN)"), 1.8, TRUE},
                                    {_("Z (kN)"), 2, TRUE}};
    g_autofree char *dead = sw_lattice_design_describe_load(&study->analysis->model->design);
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    for (const SwCaseResult *result = study->cases; result < study->cases + study->case_count;
         result++) {
        const char *note = result->load->kind == SW_LOAD_DEAD ? dead : result->load->note;
        g_autofree char *name = g_markup_escape_text(result->load->name, -1);
        g_autofree char *text =
            g_markup_escape_text(note != NULL ? note : _("the model’s own"), -1);
        const SwVec3 total = sw_vec3_scale(result->state->base_force, -1);
        ROW(pages, name, text, sw_report_kilo(total.x).text, sw_report_kilo(total.y).text,
            sw_report_kilo(total.z).text);
    }
}

static void write_cases_table(SwPages *pages, const SwLatticeStudy *study)
{
    const SwResultSet *const sets[] = {&sw_case_results, NULL};
    sw_report_begin_results(pages, &(SwPageColumn){.heading = _("Load case"), .share = 5}, 1, sets);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < study->case_count; i++) {
        g_ptr_array_add(cells, g_markup_escape_text(study->cases[i].load->name, -1));
        sw_report_add_results(cells, sets, study, i);
        sw_report_row(pages, cells);
    }
}

/* The snow and the wind that move the roof most. */
static void draw_cases(SwPages *pages, SwLatticeStudy *study)
{
    for (SwLoadKind kind = SW_LOAD_SNOW; kind <= SW_LOAD_WIND; kind++) {
        SwLatticeSubject subject = {.study = study};
        double most = 0;
        for (int c = 0; c < study->case_count; c++) {
            const double moved = sw_frame_state_max_displacement(study->cases[c].state);
            if (study->cases[c].load->kind == kind && moved > (1 + 1e-6) * most) {
                most = moved;
                subject.load_case = c;
            }
        }
        if (most > 0)
            sw_report_figure(pages, &subject, SW_LATTICE_FIGURE_LOAD_CASE, 2.3);
    }
}

void sw_report_write_inputs(SwPages *pages, SwLatticeStudy *study)
{
    sw_pages_heading(pages, _("Inputs"));
    write_inputs_table(pages, &study->analysis->model->design);
    sw_pages_heading(pages, _("Derived values"));
    write_derived_values_table(pages, study);
    sw_pages_reserve(pages, 0.25);
    sw_pages_heading(pages, _("Schedule of members"));
    write_schedule(pages, study->analysis->model);
    sw_pages_reserve(pages, 0.25);
    sw_pages_heading(pages, _("Load cases"));
    sw_pages_paragraph(pages, _("Each load case with no factor, and its total."));
    if (study->analysis->model->design.building.column_height > 0)
        sw_pages_paragraph(
            pages, _("Columns and walls add their weight to the dead load, and walls take wind."));
    write_case_totals(pages, study);
    write_cases_table(pages, study);
    draw_cases(pages, study);
}
