#include "figure/lattice/report-tables.h"

#include "figure/lattice/builders.h"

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

static void add_count(SwPages *pages, const char *label, int count)
{
    ROW(pages, label, NULL, sw_number_fixed(count, 0).text, NULL);
}

void sw_report_summary(SwPages *pages, const SwLatticeStudy *study)
{
    const SwResponse *response = study->analysis->response;
    const SwDominantMode *dominant = study->analysis->dominant;
    begin_values(pages, NULL);
    add_value(pages, _("Period of mode A"), "<i>T</i><sub>A</sub>", dominant[SW_MODE_A].peak.period,
              "s");
    add_value(pages, _("Period of mode B"), "<i>T</i><sub>B</sub>", dominant[SW_MODE_B].peak.period,
              "s");
    add_value(pages, _("Base shear by CQC"), "<i>Q</i>",
              response->cqc->base_force.at[response->direction] / KILO, "kN");
    add_value(pages, _("Largest moment by CQC"), "<i>M</i>",
              sw_frame_state_max_moment(response->cqc) / KILO, "kN·m");
    add_value(pages, _("Largest axial force by CQC"), "<i>N</i>",
              sw_frame_state_max_axial(response->cqc) / KILO, "kN");
    for (int i = 0; i < study->checks->level_count; i++) {
        const SwCheckLevel *level = &study->checks->levels[i];
        g_autofree char *label = g_markup_printf_escaped(_("Largest utilisation: %s"), level->name);
        ROW(pages, label, NULL,
            sw_number_fixed(level->members[level->worst_member].utilisation, 2).text,
            level->failed_count > 0 ? _("<b>above 1</b>") : NULL);
        g_autofree char *buckling =
            g_markup_printf_escaped(_("Overall buckling factor: %s"), level->name);
        ROW(pages, buckling, NULL, sw_number_fixed(level->buckling_factor, 2).text,
            level->buckling_factor < 1 ? _("<b>below 1</b>") : NULL);
    }
}

static void add_parameter(SwPages *pages, const SwParameter *parameter,
                          const SwLatticeDesign *design)
{
    const double value = sw_parameter_get(parameter, design);
    const gboolean scaled = parameter->display_scale > 0;
    const SwNumber number = sw_number_short(value * (scaled ? parameter->display_scale : 1), 9);
    const gboolean automatic = parameter->automatic && value == 0;
    const char *text = parameter->kind == SW_PARAMETER_CHOICE
                           ? _(parameter->choices[(int)value].label)
                       : automatic ? _("automatic")
                                   : number.text;
    const char *unit = scaled ? parameter->display_unit : parameter->unit;
    ROW(pages, _(parameter->label), parameter->symbol, text, automatic ? NULL : unit);
}

static void add_series_name(SwPages *pages, const char *label, const SwSeries *series)
{
    g_autofree char *name = g_markup_escape_text(series->name, -1);
    ROW(pages, label, NULL, name, NULL);
}

static void add_spectrum_table(SwPages *pages, const SwSeries *table)
{
    g_autofree char *heading = g_markup_printf_escaped("<b>%s</b>", _("Spectrum table"));
    add_series_name(pages, heading, table);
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
            g_autofree char *heading = g_markup_printf_escaped("<b>%s</b>", _(group));
            ROW(pages, heading, NULL, NULL, NULL);
        }
        add_parameter(pages, parameter, design);
    }
    if (design->record != NULL)
        add_series_name(pages, _("Record"), design->record);
    if (design->excitation.spectrum.code == SW_SPECTRUM_TABLE)
        add_spectrum_table(pages, design->excitation.spectrum.table);
}

void sw_report_derived_values(SwPages *pages, const SwLatticeModel *model)
{
    const SwFrame *frame = model->frame;
    begin_values(pages, NULL);
    add_value(pages, _("Length"), "<i>L</i><sub>X</sub>", model->geometry.length, "m");
    add_value(pages, _("Rise"), NULL, model->geometry.rise, "m");
    add_value(pages, _("Radius"), "<i>R</i>", model->geometry.radius, "m");
    add_value(pages, _("Member length"), "<i>l</i><sub>0</sub>", model->geometry.panel_length, "m");
    add_count(pages, _("Nodes"), frame->node_count);
    add_count(pages, _("Members"), frame->member_count);
    add_value(pages, _("Outer diameter"), "<i>D</i><sub>o</sub>",
              KILO * (model->diameter + model->thickness), "mm");
    add_value(pages, _("Wall"), "<i>t</i>", KILO * model->thickness, "mm");
    add_value(pages, _("Area of the section"), "<i>A</i>", 1e4 * frame->sections[0].area, "cm²");
    add_value(pages, _("Second moment of area"), "<i>I</i>", 1e8 * frame->sections[0].inertia,
              "cm⁴");
    add_value(pages, _("Steel mass"), NULL, model->steel_mass / KILO, "t");
    add_value(pages, _("Mass of the dead load"), NULL, sw_frame_total_mass(frame) / KILO, "t");
    add_value(pages, _("Linear buckling factor on the dead load"), "<i>λ</i><sub>lin</sub>",
              model->buckling_factor, NULL);
    add_value(pages, _("Knockdown for imperfection"), "<i>α</i><sub>0</sub>", model->knockdown,
              NULL);
    add_value(pages, _("Ultimate factor on the dead load"), "<i>λ</i><sub>u</sub>",
              model->ultimate_factor, NULL);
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

static void add_load(SwPages *pages, const char *name, const SwStaticLoad *load, SwAxis direction)
{
    ROW(pages, name, sw_number(load->peaks->base_force.at[direction] / KILO, 4).text,
        sw_number(load->max_moment / KILO, 4).text,
        sw_number(sw_frame_state_max_axial(load->peaks) / KILO, 4).text,
        sw_number_fixed(load->pattern_count, 0).text, sw_number_fixed(load->min_ratio, 2).text,
        sw_number_fixed(load->max_ratio, 2).text);
}

void sw_report_loads(SwPages *pages, const SwLatticeStudy *study)
{
    const SwResponse *response = study->analysis->response;
    const SwHistory *history = study->history;
    const SwPageColumn columns[] = {
        {_("Method"), 4, FALSE},
        {_("Base shear (kN)"), 3, TRUE},
        {_("Largest moment (kN·m)"), 4, TRUE},
        {_("Largest axial force (kN)"), 3.5, TRUE},
        {_("Patterns"), 2.5, TRUE},
        {_("Lowest ratio to CQC"), 3, TRUE},
        {_("Highest ratio to CQC"), 3, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    ROW(pages, _("CQC"),
        sw_number(response->cqc->base_force.at[response->direction] / KILO, 4).text,
        sw_number(sw_frame_state_max_moment(response->cqc) / KILO, 4).text,
        sw_number(sw_frame_state_max_axial(response->cqc) / KILO, 4).text, NULL, NULL, NULL);
    add_load(pages, _("Envelope load"), study->envelope, response->direction);
    add_load(pages, _("Two-mode load"), study->analysis->two_mode, response->direction);
    ROW(pages,
        study->analysis->model->design.record != NULL ? _("Time history") : _("Artificial motion"),
        sw_number(history->base_shear.peak / KILO, 4).text,
        sw_number(history->moment.peak / KILO, 4).text,
        sw_number(history->max_axial / KILO, 4).text, NULL, NULL, NULL);
}

void sw_report_levels(SwPages *pages, const SwLatticeChecks *checks)
{
    const SwPageColumn columns[] = {
        {_("Level"), 3.5, FALSE},          {_("Largest utilisation"), 3, TRUE},
        {_("Members above 1"), 3, TRUE},   {_("Overall buckling factor"), 3, TRUE},
        {_("Deflection (mm)"), 3, TRUE},   {_("Reaction X (kN)"), 2.6, TRUE},
        {_("Reaction Y (kN)"), 2.6, TRUE}, {_("Reaction Z (kN)"), 2.6, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    for (int i = 0; i < checks->level_count; i++) {
        const SwCheckLevel *level = &checks->levels[i];
        g_autofree char *name = g_markup_escape_text(level->name, -1);
        ROW(pages, name, sw_number_fixed(level->members[level->worst_member].utilisation, 2).text,
            sw_number_fixed(level->failed_count, 0).text,
            sw_number_fixed(level->buckling_factor, 2).text,
            sw_number_fixed(KILO * level->deflection, 1).text,
            sw_number_fixed(level->max_reaction.x / KILO, 1).text,
            sw_number_fixed(level->max_reaction.y / KILO, 1).text,
            sw_number_fixed(level->max_reaction.z / KILO, 1).text);
    }
}

/* The most used member below a utilisation, or -1. Its mirror images are passed over. */
static int worst_below(const SwFrame *frame, const SwCheckLevel *level, double ceiling)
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

void sw_report_worst_members(SwPages *pages, const SwFrame *frame, const SwCheckLevel *level)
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
    int member = level->worst_member;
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
