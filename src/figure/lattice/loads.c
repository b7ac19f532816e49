/* Static loads as arrows, and what the members make of them. */
#include "figure/lattice/builders.h"

static SwFigure *patterns_figure(const SwLatticeSubject *subject, const SwStaticLoad *load,
                                 const char *title, const char *symbol)
{
    const SwFrame *frame = sw_study_frame(subject->study);
    const SwAxis direction = subject->study->analysis->response->direction;
    double peak = 0;
    for (int p = 0; p < load->pattern_count; p++)
        for (int node = 0; node < frame->node_count; node++)
            peak = fmax(peak, sw_vec3_length(load->patterns[p].loads[node].linear));

    SwFigure *cells[SW_ENVELOPE_MAX_PATTERNS];
    for (int p = 0; p < load->pattern_count; p++) {
        g_autofree char *name = g_strdup_printf(
            _("%s%d <span weight='normal'> %s kN in all along %s</span>"), symbol, p + 1,
            sw_number(fabs(load->patterns[p].state->base_force.at[direction]) / KILO, 3).text,
            sw_axis_name(direction));
        SwScene *scene = sw_scene_new(
            &(SwSceneSpec){.caption = {.title = name}, .bare = load->pattern_count > 4});
        sw_scene_add_study(scene, subject->study, (SwSceneLayer){.ink = SW_INK_GHOST});
        sw_scene_set_arrows(scene,
                            &(SwSceneArrows){.loads = load->patterns[p].loads, .peak = peak});
        cells[p] = sw_scene_finish(scene);
    }
    const SwLevels levels = sw_lattice_design_levels(&subject->study->analysis->model->design);
    g_autofree char *subtitle = g_strdup_printf(
        _("%s, along %s. Each pattern acts with both signs. Blue arrows point up and orange "
          "down; the longest is %s kN."),
        levels.items[levels.own].name, sw_axis_name(direction), sw_number(peak / KILO, 3).text);
    return sw_grid_new(
        &(SwGridSpec){.caption = {.title = title, .subtitle = subtitle}, .aspect = 1.6}, cells,
        load->pattern_count);
}

SwFigure *sw_two_mode_loads_figure(const SwLatticeSubject *subject)
{
    return patterns_figure(subject, subject->study->analysis->two_mode, _("Two-mode load"), "P");
}

SwFigure *sw_envelope_loads_figure(const SwLatticeSubject *subject)
{
    return patterns_figure(subject, subject->study->envelope, _("Envelope load"), "E");
}

static GString *describe_utilisation(const SwLatticeSubject *subject, const SwExtremes *extremes)
{
    GString *text = g_string_new(NULL);
    if (extremes->worst_member < 0 || isnan(extremes->members[extremes->worst_member].utilisation))
        return g_string_append(text, _("No member is checked"));
    g_autofree char *governing = g_markup_escape_text(
        sw_arrangement_name(subject->study->checks,
                            extremes->members[extremes->worst_member].arrangement),
        -1);
    g_string_printf(text, _("Largest %s, in member %d under %s"),
                    sw_number_fixed(extremes->utilisation, 2).text, extremes->worst_member + 1,
                    governing);
    if (extremes->failed_count > 0) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("members above 1: %d"), extremes->failed_count);
    }
    if (subject->baseline != NULL) {
        g_string_append(text, " · ");
        g_string_append_printf(
            text, _("pinned: largest %s"),
            sw_number_fixed(subject->baseline->checks->overall->utilisation, 2).text);
    }
    return text;
}

SwFigure *sw_utilisation_figure(const SwLatticeSubject *subject)
{
    const SwLatticeChecks *checks = subject->study->checks;
    const int combination = sw_lattice_subject_combination(subject);
    const SwExtremes *extremes = sw_checks_extremes(checks, combination);
    g_autofree double *values = g_new(double, extremes->member_count);
    for (int i = 0; i < extremes->member_count; i++)
        values[i] = extremes->members[i].utilisation;

    g_autofree char *title =
        g_markup_printf_escaped(_("Utilisation: %s"), sw_combination_name(checks, combination));
    g_autoptr(GString) subtitle = describe_utilisation(subject, extremes);
    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = {.title = title,
                    .subtitle = subtitle->str,
                    .description = _("Each member is coloured by its utilisation. It is red if it "
                                     "fails, and grey if it is not checked.")},
        .colours = {.label = _("Utilisation"), .high = 1, .high_fails = TRUE},
    });
    sw_scene_add_study(scene, subject->study, (SwSceneLayer){.values = values});
    sw_scene_add_baseline(scene, subject, NULL);
    return sw_scene_finish(scene);
}
