/* The words that say what was and was not checked. */
#include "study/checks/checks.h"

#include <glib/gi18n-lib.h>

static const char *name_choice(const char *parameter, int value)
{
    return _(sw_parameters_find(&sw_lattice_parameters, parameter)->choices[value].label);
}

const char *sw_combination_name(const SwLatticeChecks *checks, int combination)
{
    if (combination < 0 || combination >= checks->combination_count)
        return _("All combinations");
    return sw_combination_at(checks->combinations, combination)->name;
}

const char *sw_lattice_checks_name_rules(const SwLatticeDesign *design)
{
    return name_choice("rules", (int)sw_lattice_design_rules(design));
}

const char *sw_lattice_checks_describe(const SwLatticeDesign *design)
{
    const SwRules rules = sw_lattice_design_rules(design);
    if (sw_rules_are_japanese(rules))
        return _(
            "Members are checked against Japan’s allowable stresses, long-term and short-term, "
            "with D/t up to 0.114 E/F and a slenderness up to 250. Every level of earthquake "
            "is short-term. The whole roof’s collapse factor must reach 1.5 in the long term "
            "and otherwise 1; it is an estimate until collapse analysis confirms it. The rules "
            "are not taken from the official texts, and the checks are no code certificate.");
    if (rules == SW_RULES_EUROCODE)
        return _(
            "Members are checked by EN 1993-1-1 under the combinations of EN 1990, with "
            "material factors of 1 and Cm = 1. Moments are amplified where the linear buckling "
            "factor is below 10. The whole roof’s collapse factor must reach 1; it is an "
            "estimate until collapse analysis confirms it. The rules are not taken from the "
            "official texts, and the checks are no code certificate.");
    return _(
        "These are elastic checks with no load or resistance factors. Stress is N/A + M/W over "
        "the yield stress. Member buckling is compression over the column strength (Eurocode 3 "
        "curve c) plus M/W over the yield stress. The whole roof’s collapse factor must reach "
        "1; it is an estimate until collapse analysis confirms it. They are no code "
        "certificate.");
}

static gboolean has_role(const SwStructure *structure, SwGroupRole role)
{
    for (int g = 0; g < structure->frame->section_count; g++)
        if (structure->groups[g].role == role)
            return TRUE;
    return FALSE;
}

char *sw_lattice_checks_describe_omissions(const SwLatticeModel *model)
{
    const SwLatticeDesign *design = &model->design;
    const SwStructure *structure = model->structure;
    const gboolean imported = design->form == SW_FORM_IMPORTED;
    const gboolean columns = design->building.column_height > 0;
    const gboolean wind = sw_structure_has_kind(structure, SW_LOAD_WIND);
    const struct {
        gboolean holds;
        const char *sentence;
    } sentences[] = {
        {has_role(structure, SW_ROLE_CONCRETE),
         _("Concrete is not checked, and is taken as uncracked: its forces are given for its "
           "designer.")},
        {has_role(structure, SW_ROLE_WALL), _("Walls and their braces are not checked.")},
        {design->checking.limits == SW_CHECK_DAMAGE_LIMIT &&
             design->excitation.spectrum.code == SW_SPECTRUM_JAPAN,
         _("The safety limit is not checked.")},
        {!columns && !imported,
         _("No columns are modelled, though they can amplify the earthquake several times.")},
        {!columns && imported, _("Whatever lies below the model’s supports is not modelled.")},
        {!sw_structure_has_kind(structure, SW_LOAD_SNOW), _("No snow is given.")},
        {!wind, _("No wind is given.")},
        {design->weather.wind > 0, _("Wind along X is left out.")},
        {TRUE, _("Not modelled: temperature; bending from loads between nodes; and the "
                 "strength of joints, bearings, anchors and members in shear.")},
    };
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++)
        if (sentences[i].holds)
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", sentences[i].sentence);
    return g_string_free(text, FALSE);
}

char *sw_lattice_checks_describe_directions(const SwLatticeDesign *design)
{
    if (design->direction_rule == SW_DIRECTIONS_SINGLE)
        return g_strdup_printf(_("%c alone"), "XYZ"[design->excitation.direction]);
    return g_strdup(name_choice("direction_rule", (int)design->direction_rule));
}
