#include "form/design.h"

#include "base/error.h"
#include "form/formula.h"
#include "structure/equal.h"

#include <glib/gi18n-lib.h>

/* Japan's areas of heavy snow are those with 1 m or more, which weighs at least this. */
#define HEAVY_SNOW_DEPTH 1.0 /* m */
#define SNOW_WEIGHT 2000.0   /* N/m³ */
#define HEAVY_SNOW_WEIGHT 3000.0

void sw_lattice_design_init(SwLatticeDesign *design)
{
    *design = (SwLatticeDesign){0};
    sw_parameters_reset(&sw_lattice_parameters, design);
}

void sw_lattice_design_init_copy(SwLatticeDesign *design, const SwLatticeDesign *source)
{
    *design = *source;
    sw_series_ref(design->excitation.spectrum.table);
    sw_series_ref(design->record);
    sw_structure_ref(design->imported);
}

void sw_lattice_design_clear(SwLatticeDesign *design)
{
    g_clear_pointer(&design->excitation.spectrum.table, sw_series_unref);
    g_clear_pointer(&design->record, sw_series_unref);
    g_clear_pointer(&design->imported, sw_structure_unref);
}

static gboolean tubes_equal(const SwLatticeDesign *a, const SwLatticeDesign *b)
{
    for (const SwGroupTube *tube = a->group_tubes; tube < a->group_tubes + a->group_tube_count;
         tube++) {
        const SwGroupTube *other = sw_lattice_design_find_tube(b, tube->group);
        if (other == NULL || other->diameter != tube->diameter ||
            other->thickness != tube->thickness)
            return FALSE;
    }
    return a->group_tube_count == b->group_tube_count;
}

static gboolean combinations_equal(const SwChecking *a, const SwChecking *b)
{
    for (int i = 0; i < MIN(a->combination_count, b->combination_count); i++)
        if (!g_str_equal(a->combinations[i], b->combinations[i]))
            return FALSE;
    return a->combination_count == b->combination_count;
}

gboolean sw_lattice_design_equal(const SwLatticeDesign *a, const SwLatticeDesign *b)
{
    return sw_structure_equal(a->imported, b->imported) && tubes_equal(a, b) &&
           combinations_equal(&a->checking, &b->checking) &&
           sw_parameters_equal(&sw_lattice_parameters, a, b) &&
           sw_series_equal(a->excitation.spectrum.table, b->excitation.spectrum.table) &&
           sw_series_equal(a->record, b->record);
}

static gboolean can_move(const SwFrame *frame, SwAxis axis)
{
    for (int n = 0; n < frame->node_count; n++)
        if (!sw_node_is_held(&frame->nodes[n], (int)axis))
            return TRUE;
    return FALSE;
}

void sw_lattice_design_import(SwLatticeDesign *design, SwStructure *model)
{
    g_autoptr(SwStructure) before = design->imported;
    design->imported = sw_structure_ref(model);
    design->form = SW_FORM_IMPORTED;
    design->group_tube_count = 0;
    design->joint_fixity = 1;
    design->building.supports = SW_SUPPORTS_PINS;
    design->building.ties = SW_TIES_NONE;
    design->building.column_height = 0;
    design->weather.snow = design->weather.snow_depth = design->weather.wind = 0;
    const SwParameter *finishes = sw_parameters_find(&sw_lattice_parameters, "finishes");
    const gboolean bare = sw_structure_is_sized(model) || model->faces->len == 0;
    sw_parameter_state(finishes, design, bare ? 0 : finishes->initial);
    /* A plane model is held out of its plane. */
    for (int turns = 0; turns < 3 && !can_move(model->frame, design->excitation.direction); turns++)
        design->excitation.direction = (design->excitation.direction + 2) % 3;
}

const SwGroupTube *sw_lattice_design_find_tube(const SwLatticeDesign *design, const char *group)
{
    for (int i = 0; i < design->group_tube_count; i++)
        if (g_strcmp0(design->group_tubes[i].group, group) == 0)
            return &design->group_tubes[i];
    return NULL;
}

static gboolean check_tube(double diameter, double thickness, GError **error)
{
    if (!sw_parameter_check(sw_parameters_find(&sw_lattice_parameters, "tube_diameter"), diameter,
                            error) ||
        !sw_parameter_check(sw_parameters_find(&sw_lattice_parameters, "tube_thickness"), thickness,
                            error))
        return FALSE;
    if (thickness > 0 && 2 * thickness < diameter)
        return TRUE;
    return sw_fail(error, SW_ERROR_INPUT,
                   _("No tube of %.1f mm outer diameter has a wall of %.1f mm"), 1e3 * diameter,
                   1e3 * thickness);
}

gboolean sw_lattice_design_set_tube(SwLatticeDesign *design, const char *group, double diameter,
                                    double thickness, GError **error)
{
    const SwGroupTube *found = sw_lattice_design_find_tube(design, group);
    const int index = found != NULL ? (int)(found - design->group_tubes) : design->group_tube_count;
    if (diameter == 0) {
        if (found != NULL)
            design->group_tubes[index] = design->group_tubes[--design->group_tube_count];
        return TRUE;
    }
    if (!check_tube(diameter, thickness, error))
        return FALSE;
    if (index == SW_MAX_GROUP_TUBES)
        return sw_fail(error, SW_ERROR_LIMIT,
                       _("At most %d groups can be given tubes of their own"), SW_MAX_GROUP_TUBES);
    design->group_tubes[index] = (SwGroupTube){
        .group = g_intern_string(group), .diameter = diameter, .thickness = thickness};
    design->group_tube_count += found == NULL;
    return TRUE;
}

gboolean sw_lattice_design_add_combination(SwLatticeDesign *design, const char *formula,
                                           GError **error)
{
    SwChecking *checking = &design->checking;
    SwFormula parsed;
    if (!sw_formula_parse(&parsed, formula, error))
        return FALSE;
    g_autofree char *text = sw_formula_format(&parsed);
    for (int i = 0; i < checking->combination_count; i++)
        if (g_str_equal(checking->combinations[i], text))
            return TRUE;
    if (checking->combination_count == SW_MAX_OWN_COMBINATIONS)
        return sw_fail(error, SW_ERROR_LIMIT,
                       _("A design holds at most %d combinations of its own"),
                       SW_MAX_OWN_COMBINATIONS);
    checking->combinations[checking->combination_count++] = g_intern_string(text);
    return TRUE;
}

void sw_lattice_design_remove_combination(SwLatticeDesign *design, int index)
{
    SwChecking *checking = &design->checking;
    checking->combination_count--;
    for (int i = index; i < checking->combination_count; i++)
        checking->combinations[i] = checking->combinations[i + 1];
}

SwRules sw_lattice_design_rules(const SwLatticeDesign *design)
{
    const SwWeather *weather = &design->weather;
    if (design->checking.rules != SW_RULES_AUTOMATIC)
        return design->checking.rules;
    if (design->excitation.spectrum.code == SW_SPECTRUM_EUROCODE8)
        return SW_RULES_EUROCODE;
    if (design->excitation.spectrum.code != SW_SPECTRUM_JAPAN)
        return SW_RULES_ELASTIC;
    const double depth =
        weather->snow_depth > 0 ? weather->snow_depth : weather->snow / SNOW_WEIGHT;
    return depth >= HEAVY_SNOW_DEPTH ? SW_RULES_JAPAN_HEAVY_SNOW : SW_RULES_JAPAN;
}

double sw_lattice_design_snow_weight(const SwLatticeDesign *design)
{
    if (design->weather.snow_weight > 0)
        return design->weather.snow_weight;
    return sw_lattice_design_rules(design) == SW_RULES_JAPAN_HEAVY_SNOW ? HEAVY_SNOW_WEIGHT
                                                                        : SNOW_WEIGHT;
}

double sw_lattice_design_snow(const SwLatticeDesign *design)
{
    const SwWeather *weather = &design->weather;
    return weather->snow_depth > 0 ? weather->snow_depth * sw_lattice_design_snow_weight(design)
                                   : weather->snow;
}

const char *sw_group_label(const SwLatticeDesign *design, const SwStructure *structure, int group)
{
    const char *name = structure->groups[group].name;
    const gboolean is_imported =
        design->form == SW_FORM_IMPORTED && group < design->imported->frame->section_count;
    return is_imported ? name : _(name);
}

gboolean sw_lattice_design_has_tube(const SwLatticeDesign *design)
{
    return design->form != SW_FORM_IMPORTED || design->imported == NULL ||
           !sw_structure_is_sized(design->imported);
}

gboolean sw_lattice_design_adds_steel(const SwLatticeDesign *design)
{
    if (design->steel_weight == SW_STEEL_WEIGHT_AUTOMATIC)
        return design->form != SW_FORM_VAULT || design->group_tube_count > 0 ||
               design->tube_diameter > 0 || design->tube_thickness > 0;
    return design->steel_weight == SW_STEEL_WEIGHT_ADDED;
}

char *sw_lattice_design_describe_load(const SwLatticeDesign *design)
{
    if (!sw_lattice_design_adds_steel(design))
        return g_strdup_printf(_("%.3g kN/m², which includes the steel"), design->dead_load / 1e3);
    if (sw_lattice_design_has_tube(design))
        return g_strdup_printf(_("%.3g kN/m² of finishes, plus the steel"), design->finishes / 1e3);
    if (design->finishes == 0)
        return g_strdup(_("the model’s own"));
    return g_strdup_printf(_("the model’s own, plus %.3g kN/m² of finishes"),
                           design->finishes / 1e3);
}

gboolean sw_lattice_refuse_two_loads(GError **error)
{
    return sw_fail(error, SW_ERROR_INPUT,
                   _("Give either the dead load, which includes the steel, or the finishes, to "
                     "which the steel is added, but not both"));
}

SwExcitation sw_lattice_design_excitation(const SwLatticeDesign *design, SwAxis axis)
{
    SwExcitation excitation = design->excitation;
    excitation.direction = axis;
    return excitation;
}

SwLevels sw_lattice_design_levels(const SwLatticeDesign *design)
{
    const SwLevel own = {.key = "design",
                         .name = _("Design earthquake"),
                         .scale = 1,
                         .excitation = design->excitation};
    if (design->excitation.spectrum.code != SW_SPECTRUM_JAPAN)
        return (SwLevels){.count = 1, .items = {own}};
    SwLevels levels = {.count = 2, .own = (int)design->excitation.spectrum.japan.limit};
    for (int i = 0; i < levels.count; i++) {
        const gboolean safety = i == SW_JAPAN_SAFETY_LIMIT;
        levels.items[i] = (SwLevel){.key = safety ? "safety_limit" : "damage_limit",
                                    .name = safety ? _("Safety limit") : _("Damage limit"),
                                    .is_limit = TRUE,
                                    .scale = pow(SW_JAPAN_SAFETY_OVER_DAMAGE, i - levels.own),
                                    .excitation = design->excitation};
        levels.items[i].excitation.spectrum.japan.limit = (SwJapanLimit)i;
    }
    return levels;
}

void sw_lattice_design_init_paper_model(SwLatticeDesign *design, int number)
{
    /* The paper's Tables 2 and 3, with the slenderness that gives their D / L_Y. */
    static const struct {
        double span, half_angle;
        int nx, ny;
        double slenderness, safety_factor;
    } models[SW_LATTICE_PAPER_MODELS] = {
        {28.8, 55.8, 20, 12, 58.58, 3.8}, {33.1, 38.5, 14, 12, 36.12, 5.9},
        {29.8, 31.8, 10, 8, 30.5, 5.8},   {38.4, 49.9, 12, 10, 54.97, 4.4},
        {31.8, 51.5, 8, 8, 56.62, 5.9},   {28.0, 57.9, 10, 10, 43.56, 5.3},
        {37.0, 35.1, 14, 12, 59.71, 4.8},
    };
    g_assert(number >= 1 && number <= SW_LATTICE_PAPER_MODELS);
    sw_lattice_design_init(design);
    design->span = models[number - 1].span;
    design->half_angle = models[number - 1].half_angle;
    design->nx = models[number - 1].nx;
    design->ny = models[number - 1].ny;
    design->slenderness = models[number - 1].slenderness;
    design->safety_factor = models[number - 1].safety_factor;
}

gboolean sw_lattice_design_set(SwLatticeDesign *design, const char *name, const char *value,
                               GError **error)
{
    const SwParameter *parameter = sw_parameters_find(&sw_lattice_parameters, name);
    if (parameter == NULL)
        return sw_fail(error, SW_ERROR_INPUT, _("There is no design option “%s”"), name);
    return sw_parameter_parse(parameter, design, value, error);
}
