#include "study/warnings.h"

#include <glib/gi18n-lib.h>

#define SLIGHT_PRESSURE 10 /* Pa: less was likely meant in kN/m² */

static void warn_of_ties(GPtrArray *warnings, const SwLatticeChecks *checks,
                         const SwStructure *structure)
{
    for (int g = 0; g < checks->overall->group_count; g++) {
        const SwGroupChecks *group = &checks->overall->groups[g];
        if (structure->groups[g].role == SW_ROLE_TIE &&
            group->compression > 1e-3 * group->tension + 1)
            g_ptr_array_add(
                warnings,
                g_strdup_printf(_("The ties are compressed by up to %.1f kN. They are not let go "
                                  "slack, and so must stand that as struts across the whole span."),
                                group->compression / 1e3));
    }
}

static void warn_of_checks(GPtrArray *warnings, const SwLatticeChecks *checks)
{
    const SwExtremes *overall = checks->overall;
    const SwSupportChecks *supports = &overall->supports;
    if (overall->failed_count > 0)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(
                _("The utilisation is above 1 in %d of %d members, and highest under %s."),
                overall->failed_count, overall->member_count,
                sw_arrangement_name(checks, overall->members[overall->worst_member].arrangement)));
    if (overall->stability.usage > 1 && !checks->verdict.confirmed)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(_("By the estimate, the whole roof is not stable enough under %s."),
                            sw_arrangement_name(checks, overall->stability.arrangement)));
    if (checks->deflection.value > checks->deflection.limit)
        g_ptr_array_add(warnings, g_strdup_printf(_("The deflection passes its limit under %s."),
                                                  checks->deflection.arrangement));
    if (supports->uplift_count > 0)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(
                _("%s: uplift of up to %.1f kN, at node %d. Supports that need anchors: %d."),
                sw_arrangement_name(checks, supports->any.lowest_by[SW_Z]), supports->uplift / 1e3,
                supports->uplift_node + 1, supports->uplift_count));
}

static void warn_of_inputs(GPtrArray *warnings, const SwLatticeModel *model)
{
    const SwLatticeDesign *design = &model->design;
    const double pressures[] = {sw_lattice_design_snow(design), design->weather.wind,
                                sw_lattice_design_adds_steel(design) ? design->finishes : 0};
    gboolean slight = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(pressures); i++)
        slight |= pressures[i] > 0 && pressures[i] < SLIGHT_PRESSURE;
    if (slight)
        g_ptr_array_add(warnings,
                        g_strdup(_("The snow, the wind or the finishes are below 10 Pa. "
                                   "Options and files take Pa, and 1 kN/m² is 1000 Pa.")));
    for (int i = 0; i < design->checking.combination_count; i++) {
        SwFormula formula;
        if (sw_formula_parse(&formula, design->checking.combinations[i], NULL) &&
            sw_formula_lacks_loads(&formula, model->structure))
            g_ptr_array_add(
                warnings, g_strdup_printf(_("The combination %s asks for snow or wind that is not "
                                            "given, and is checked without it."),
                                          design->checking.combinations[i]));
    }
}

void sw_study_collect_warnings(SwLatticeStudy *study)
{
    GPtrArray *warnings = study->warnings;
    const SwLatticeDesign *design = &study->analysis->model->design;
    warn_of_inputs(warnings, study->analysis->model);
    if (study->checks != NULL) {
        warn_of_ties(warnings, study->checks, study->analysis->model->structure);
        warn_of_checks(warnings, study->checks);
    }
    if (study->no_collapse_reason != NULL)
        g_ptr_array_add(warnings, g_strdup_printf(_("Stability is estimated, and not confirmed by "
                                                    "collapse analysis. %s."),
                                                  study->no_collapse_reason));
    if (study->checks != NULL && design->direction_rule == SW_DIRECTIONS_SINGLE)
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("The checks are for ground motion along %c alone. An "
                                          "earthquake shakes the roof along X, Y and Z at once."),
                                        "XYZ"[design->excitation.direction]));
    for (guint i = 0; i < study->analysis->warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(study->analysis->warnings->pdata[i]));
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        if (sw_frame_free_mass(study->analysis->model->frame, axis) == 0)
            g_ptr_array_add(warnings, g_strdup_printf(_("No mass is free to move along %c, so "
                                                        "ground motion that way is left out."),
                                                      "XYZ"[axis]));
        const SwStaticLoad *load = study->envelopes[axis];
        if (load != NULL && load->overshoot > SW_ENVELOPE_OVERSHOOT)
            g_ptr_array_add(
                warnings, g_strdup_printf(_("The envelope load along %c is safe but heavy: it "
                                            "overshoots by up to %.0f %%, where the aim is 20 %%."),
                                          "XYZ"[axis], ceil(100 * load->overshoot)));
    }
    if (study->history != NULL && sw_spectrum_behaviour_factor(&design->excitation) > 1)
        g_ptr_array_add(warnings,
                        g_strdup(_("The time history is elastic, so its forces are not "
                                   "reduced by the behaviour factor as the design peaks are.")));
    if (study->history != NULL && study->history->warning != NULL)
        g_ptr_array_add(warnings, g_strdup(study->history->warning));
}
