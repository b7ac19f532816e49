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
        sw_scene_add(scene, &(SwSceneLayer){.frame = frame,
                                            .faces = sw_study_faces(subject->study),
                                            .ink = SW_INK_GHOST});
        sw_scene_set_arrows(scene, &(SwSceneArrows){load->patterns[p].loads, peak});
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

SwFigure *sw_utilisation_figure(const SwLatticeSubject *subject)
{
    const SwFrame *frame = sw_study_frame(subject->study);
    const SwExtremes *level = sw_checks_extremes(subject->study->checks, subject->combination);
    g_autofree double *values = g_new(double, frame->member_count);
    for (int i = 0; i < frame->member_count; i++)
        values[i] = fmax(level->members[i].utilisation, 0); /* 0 if it is not checked */

    g_autofree char *title = g_markup_printf_escaped(
        _("Utilisation: %s"), sw_combination_name(subject->study->checks, subject->combination));
    g_autoptr(GString) subtitle = g_string_new(NULL);
    g_autofree char *directions =
        sw_lattice_checks_describe_directions(&subject->study->analysis->model->design);
    g_string_printf(subtitle, _("%s · largest %s, in member %d · members above 1: %d"), directions,
                    sw_number_fixed(level->utilisation, 2).text, level->worst_member + 1,
                    level->failed_count);
    if (subject->baseline != NULL) {
        const SwExtremes *baseline = subject->baseline->checks->overall;
        g_string_append(subtitle, " · ");
        g_string_append_printf(subtitle, _("pinned: largest %s"),
                               sw_number_fixed(baseline->utilisation, 2).text);
    }
    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = {title, subtitle->str,
                    _("Each member is coloured by its utilisation, and is red if it fails.")},
        .colours = {_("Utilisation"), .high = 1, .high_fails = TRUE},
    });
    sw_scene_add(
        scene,
        &(SwSceneLayer){.frame = frame, .faces = sw_study_faces(subject->study), .values = values});
    sw_scene_add_baseline(scene, subject, NULL);
    return sw_scene_finish(scene);
}
