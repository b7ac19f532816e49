#include "form/parameter-rules.h"

#include "form/form.h"
#include "structure/building.h"

gboolean sw_rule_is_vault(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->form == SW_FORM_VAULT;
}

gboolean sw_rule_is_dome(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->form == SW_FORM_DOME;
}

gboolean sw_rule_has_arc(gconstpointer values)
{
    return sw_rule_is_vault(values) || sw_rule_is_dome(values);
}

gboolean sw_rule_takes_angle(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_arc(design) && design->rise == 0;
}

void sw_rule_forget_rise(gpointer values)
{
    SwLatticeDesign *design = values;
    design->rise = 0;
}

/* A model is imported with no finishes, which a built-in form must not inherit. */
void sw_rule_restore_finishes(gpointer values)
{
    SwLatticeDesign *design = values;
    if (sw_rule_has_arc(design) && design->imported != NULL && design->finishes == 0) {
        design->finishes = SW_DEFAULT_FINISHES;
        design->steel_weight = SW_STEEL_WEIGHT_AUTOMATIC;
    }
}

gboolean sw_rule_has_tube(gconstpointer values)
{
    return sw_form_needs_tube(values);
}

gboolean sw_rule_sizes_diameter(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_tube(design) && design->tube_diameter == 0;
}

gboolean sw_rule_sizes_wall(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_tube(design) && design->tube_thickness == 0;
}

/* A model with no faces has nothing to carry a load per area. */
gboolean sw_rule_has_faces(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_arc(design) || design->imported == NULL || design->imported->faces->len > 0;
}

gboolean sw_rule_takes_finishes(gconstpointer values)
{
    return sw_rule_has_faces(values) && sw_lattice_design_adds_steel(values);
}

gboolean sw_rule_includes_steel(gconstpointer values)
{
    return !sw_lattice_design_adds_steel(values);
}

void sw_rule_add_steel(gpointer values)
{
    SwLatticeDesign *design = values;
    design->steel_weight = SW_STEEL_WEIGHT_ADDED;
}

void sw_rule_include_steel(gpointer values)
{
    SwLatticeDesign *design = values;
    design->steel_weight = SW_STEEL_WEIGHT_INCLUDED;
}

gboolean sw_rule_has_steel(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_lattice_design_has_tube(design) || design->building.ties != SW_TIES_NONE ||
           sw_rule_has_steel_columns(design);
}

gboolean sw_rule_has_bearings(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->building.supports == SW_SUPPORTS_BEARINGS;
}

gboolean sw_rule_has_columns(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->building.column_height > 0;
}

gboolean sw_rule_has_concrete_columns(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_columns(design) && design->building.column_material == SW_COLUMNS_CONCRETE;
}

gboolean sw_rule_has_steel_columns(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_columns(design) && design->building.column_material == SW_COLUMNS_STEEL;
}

gboolean sw_rule_sizes_columns(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_concrete_columns(design) || sw_rule_sizes_steel_columns(design);
}

gboolean sw_rule_sizes_steel_columns(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_steel_columns(design) &&
           sw_lattice_design_find_tube(design, SW_GROUP_COLUMNS) == NULL;
}

gboolean sw_rule_sizes_beam(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_concrete_columns(design) ||
           (sw_rule_has_steel_columns(design) &&
            sw_lattice_design_find_tube(design, SW_GROUP_EAVES_BEAM) == NULL);
}

gboolean sw_rule_takes_snow_load(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_faces(design) && design->weather.snow_depth == 0;
}

gboolean sw_rule_has_snow_depth(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_faces(design) && design->weather.snow_depth > 0;
}

gboolean sw_rule_has_wind(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_rule_has_faces(design) && design->weather.wind > 0;
}

gboolean sw_rule_checks_by_eurocode(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return sw_lattice_design_rules(design) == SW_RULES_EUROCODE;
}

void sw_rule_forget_snow_depth(gpointer values)
{
    SwLatticeDesign *design = values;
    design->weather.snow_depth = 0;
}

gboolean sw_rule_lacks_vertical(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return !sw_spectrum_has_vertical(&design->excitation.spectrum);
}

gboolean sw_rule_uses_japan(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->excitation.spectrum.code == SW_SPECTRUM_JAPAN;
}

gboolean sw_rule_uses_eurocode(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->excitation.spectrum.code == SW_SPECTRUM_EUROCODE8;
}

gboolean sw_rule_uses_asce(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->excitation.spectrum.code == SW_SPECTRUM_ASCE7;
}

gboolean sw_rule_uses_asce_vertical(gconstpointer values)
{
    return sw_rule_uses_asce(values) && !sw_rule_lacks_vertical(values);
}

gboolean sw_rule_uses_gb(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->excitation.spectrum.code == SW_SPECTRUM_GB50011;
}

gboolean sw_rule_lacks_record(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    return design->record == NULL;
}
