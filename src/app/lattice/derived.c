#include "app/lattice/derived.h"

#include "app/lattice/result-facts.h"
#include "study/results.h"

#include <glib/gi18n-lib.h>

static const SwResultFact usual[] = {
    {.path = "length_m"},        {.path = "diameter_m"},
    {.path = "rise_m"},          {.path = "thickness_m"},
    {.path = "aspect_ratio"},    {.path = "wall_ratio"},
    {.path = "steel_mass_kg"},   {.path = "total_mass_kg"},
    {.path = "buckling_factor"}, {.path = "reduced_buckling_factor"},
};

/* On columns or bearings, the storey takes the place of the paper's ratios and its tube. */
static const SwResultFact with_storey[G_N_ELEMENTS(usual)] = {
    {.path = "length_m"},          {.path = "rise_m"},
    {.path = "steel_mass_kg"},     {.path = "total_mass_kg"},
    {.path = "buckling_factor"},   {.path = "reduced_buckling_factor"},
    {.path = "storey.period_s"},   {.path = "storey.period_ratio"},
    {.path = "storey.mass_ratio"}, {.path = "storey.amplification"},
};

/* In the place of a result that this roof does not have. */
static const SwResultFact spares[] = {
    {.path = "nodes"}, {.path = "members"}, {.path = "span_m"}, {.path = "longest_member_m"}};

static void show_facts(SwFacts *facts, const SwLatticeSubject *subject)
{
    const SwResultFact *wanted =
        subject->study != NULL && subject->study->storey != NULL ? with_storey : usual;
    SwResultFact list[G_N_ELEMENTS(usual)];
    for (gsize i = 0, spare = 0; i < G_N_ELEMENTS(list); i++) {
        const gboolean lacking =
            subject->study != NULL && spare < G_N_ELEMENTS(spares) &&
            isnan(sw_result_get(sw_result_find(wanted[i].path), subject->study));
        list[i] = lacking ? spares[spare++] : wanted[i];
    }
    sw_result_facts_show(facts, list, G_N_ELEMENTS(list), subject);
}

static const SwParameter *named(const char *name)
{
    return sw_parameters_find(&sw_lattice_parameters, name);
}

static void show_chosen(SwValues *values, const SwLatticeModel *model)
{
    const SwBuilding building = sw_building_resolve(&model->design.building);
    const struct {
        const char *parameter;
        double value;
    } chosen[] = {{"tube_diameter", model->diameter + model->thickness},
                  {"tube_thickness", model->thickness},
                  {"rise", model->geometry.rise},
                  {"length", model->geometry.length},
                  {"sectors", model->geometry.sectors},
                  {"column_width", building.column_width},
                  {"column_wall", building.column_wall},
                  {"eaves_beam", building.beam_size},
                  {"snow_weight", sw_lattice_design_snow_weight(&model->design)}};
    for (guint i = 0; i < G_N_ELEMENTS(chosen); i++)
        sw_values_set_chosen(values, named(chosen[i].parameter), chosen[i].value);
}

/* Where the rules give two coefficients, the slider shows the stronger and a note names both. */
static void show_wind(SwValues *values, const SwWindShape *wind)
{
    static const char *const zones[SW_WIND_ZONES] = {"wind_windward", "wind_middle",
                                                     "wind_leeward"};
    for (int zone = 0; zone < SW_WIND_ZONES; zone++) {
        const double first = wind->outside[0][zone];
        const double second = wind->outside[1][zone];
        g_autofree char *note =
            g_strdup_printf(_("Both %+.2f and %+.2f are checked"), first, second);
        sw_values_set_chosen(values, named(zones[zone]),
                             fabs(first) >= fabs(second) ? first : second);
        sw_values_set_note(values, named(zones[zone]), first != second ? note : NULL);
    }
}

static void show_notes(SwValues *values, const SwLatticeDesign *design)
{
    sw_values_set_note(
        values, named("rules"),
        design->checking.rules == SW_RULES_AUTOMATIC ? sw_lattice_checks_name_rules(design) : NULL);
    const SwSteelWeight weight =
        sw_lattice_design_adds_steel(design) ? SW_STEEL_WEIGHT_ADDED : SW_STEEL_WEIGHT_INCLUDED;
    sw_values_set_note(values, named("steel_weight"),
                       design->steel_weight == SW_STEEL_WEIGHT_AUTOMATIC
                           ? _(named("steel_weight")->choices[weight].label)
                           : NULL);
    g_autofree char *snow =
        g_strdup_printf(_("%.2f kN/m² on the ground"), 1e-3 * sw_lattice_design_snow(design));
    sw_values_set_note(values, named("snow_depth"), design->weather.snow_depth > 0 ? snow : NULL);
}

void sw_derived_show(SwWorkspace *workspace, const SwLatticeSubject *subject)
{
    SwSidebar *sidebar = sw_workspace_get_sidebar(workspace);
    show_facts(sw_sidebar_get_facts(sidebar), subject);
    if (subject->study == NULL)
        return;

    const SwLatticeModel *model = subject->study->analysis->model;
    SwValues *values = sw_editor_get_values(sw_workspace_get_editor(workspace), SW_DESIGN_LATTICE);
    sw_sidebar_set_warnings(sidebar, subject->study->warnings);
    show_chosen(values, model);
    show_notes(values, &model->design);
    if (model->design.weather.wind > 0)
        show_wind(values, &model->wind);
}
