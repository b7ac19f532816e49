/* Mode shapes in 3D. */
#include "figure/lattice/builders.h"

/* "T = 0.512 s · ε = 86 %" */
static GString *describe_peak(const SwModalPeak *peak)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("<i>T</i> = %s s · energy <i>ε</i> = %s %%"),
                    sw_number(peak->period, 3).text,
                    sw_number_fixed(100 * peak->energy_ratio, 1).text);
    return text;
}

static void describe_baseline(GString *text, const SwModalPeak *peak)
{
    g_string_append(text, " · ");
    g_string_append_printf(text, _("pinned: %s s, %s %%"), sw_number(peak->period, 3).text,
                           sw_number_fixed(100 * peak->energy_ratio, 1).text);
}

static SwFigure *dominant_figure(const SwLatticeSubject *subject, SwDominant which)
{
    const SwLatticeStudy *study = subject->study;
    const SwDominantMode *mode = &study->analysis->dominant[which];
    const SwDominantMode *baseline =
        subject->baseline != NULL ? &subject->baseline->analysis->dominant[which] : NULL;
    const SwPredictedMode *predicted =
        study->prediction != NULL ? &study->prediction->modes[which] : NULL;
    g_autoptr(GString) subtitle = describe_peak(&mode->peak);
    if (predicted != NULL) {
        g_string_append(subtitle, " · ");
        g_string_append_printf(subtitle, _("error <i>e</i> = %s"),
                               sw_number(predicted->error, 2).text);
    }
    if (baseline != NULL)
        describe_baseline(subtitle, &baseline->peak);

    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = {which == SW_MODE_A ? _("Mode A") : _("Mode B"), subtitle->str,
                    _("The roof swings in one of the two modes with most strain energy.")}});
    sw_scene_add_study(
        scene, study,
        (SwSceneLayer){.name = predicted != NULL || baseline != NULL ? _("Finite elements") : NULL,
                       .shape = mode->shape});
    if (predicted != NULL) {
        g_autofree char *name = g_strdup_printf(_("Raw prediction (refined <i>T</i> = %s s)"),
                                                sw_number(predicted->refined.period, 3).text);
        sw_scene_add(scene, &(SwSceneLayer){.role = SW_LAYER_OVERLAY,
                                            .name = name,
                                            .frame = sw_study_frame(study),
                                            .ink = SW_INK_ORANGE,
                                            .shape = predicted->raw.shape});
    }
    sw_scene_add_baseline(scene, subject, baseline != NULL ? baseline->shape : NULL);
    return sw_scene_finish(scene);
}

SwFigure *sw_mode_a_figure(const SwLatticeSubject *subject)
{
    return dominant_figure(subject, SW_MODE_A);
}

SwFigure *sw_mode_b_figure(const SwLatticeSubject *subject)
{
    return dominant_figure(subject, SW_MODE_B);
}

SwFigure *sw_dominant_modes_figure(const SwLatticeSubject *subject)
{
    SwFigure *const modes[] = {sw_mode_a_figure(subject), sw_mode_b_figure(subject)};
    return sw_grid_new(&(SwGridSpec){.aspect = 1.6}, modes, 2);
}

static SwNodeVector *shape_of(const SwModes *modes, int mode)
{
    SwNodeVector *shape = g_new(SwNodeVector, sw_modes_get_frame(modes)->node_count);
    sw_modes_shape(modes, mode, shape);
    return shape;
}

SwFigure *sw_one_mode_figure(const SwLatticeSubject *subject)
{
    const SwLatticeAnalysis *analysis = subject->study->analysis;
    const SwResponse *response = analysis->response;
    const int mode = CLAMP(subject->mode, 0, response->modes->count - 1);
    const char *axis = sw_axis_name(response->direction);
    const char *letter = sw_dominant_letter(analysis, mode);
    g_autofree char *title =
        mode >= response->modes->exact_count
            ? g_strdup_printf(_("Vector %d, standing in for higher modes"), mode + 1)
        : letter != NULL ? g_strdup_printf(_("Mode %d of those excited along %s: mode %s"),
                                           mode + 1, axis, letter)
                         : g_strdup_printf(_("Mode %d of those excited along %s"), mode + 1, axis);
    g_autoptr(GString) subtitle = describe_peak(&response->peaks[mode]);
    g_string_append(subtitle, " · ");
    g_string_append_printf(subtitle, _("effective mass %s %%"),
                           sw_number_fixed(100 * response->peaks[mode].mass_ratio, 1).text);
    const SwResponse *baseline =
        subject->baseline != NULL ? subject->baseline->analysis->response : NULL;
    const gboolean ghosted = baseline != NULL && mode < baseline->modes->count;
    if (ghosted)
        describe_baseline(subtitle, &baseline->peaks[mode]);

    SwScene *scene = sw_scene_new(
        &(SwSceneSpec){.caption = {title, subtitle->str, _("The roof swings in one mode.")}});
    g_autofree SwNodeVector *shape = shape_of(response->modes, mode);
    sw_scene_add_study(scene, subject->study, (SwSceneLayer){.shape = shape});
    g_autofree SwNodeVector *baseline_shape = ghosted ? shape_of(baseline->modes, mode) : NULL;
    sw_scene_add_baseline(scene, subject, baseline_shape);
    return sw_scene_finish(scene);
}

/* The same mode among those that the ground motion excites, or -1. */
static int excited_twin(const SwResponse *response, const SwModes *lowest, int mode)
{
    const double period = sw_modes_period(lowest, mode);
    const double drive = lowest->participation[mode].at[response->direction];
    if (drive * drive < 1e-12 * response->free_mass)
        return -1;
    for (int i = 0; i < response->modes->exact_count; i++)
        if (fabs(response->peaks[i].period - period) < 1e-5 * period)
            return i;
    return -1;
}

static SwFigure *gallery_cell(const SwLatticeSubject *subject, int mode)
{
    const SwLatticeStudy *study = subject->study;
    const int twin = excited_twin(study->analysis->response, study->lowest, mode);
    const char *letter = sw_dominant_letter(study->analysis, twin);
    g_autoptr(GString) title = g_string_new(NULL);
    g_string_printf(title, "%d%s%s <span weight='normal'> %s s", mode + 1,
                    letter != NULL ? " · " : "", letter != NULL ? letter : "",
                    sw_number(sw_modes_period(study->lowest, mode), 3).text);
    if (subject->baseline != NULL && mode < subject->baseline->lowest->count)
        g_string_append_printf(title, " <span alpha='60%%'>(%s s)</span>",
                               sw_number(sw_modes_period(subject->baseline->lowest, mode), 3).text);
    g_string_append(title, "</span>");

    SwScene *scene = sw_scene_new(&(SwSceneSpec){.caption = {.title = title->str}, .bare = TRUE});
    g_autofree SwNodeVector *shape = shape_of(study->lowest, mode);
    sw_scene_add_study(
        scene, study,
        (SwSceneLayer){.ink = twin >= 0 ? SW_INK_BLUE : SW_INK_GHOST, .shape = shape});
    return sw_scene_finish(scene);
}

SwFigure *sw_gallery_figure(const SwLatticeSubject *subject)
{
    const SwLatticeStudy *study = subject->study;
    SwFigure *cells[SW_STUDY_LOWEST_MODES];
    const int count = MIN(study->lowest->count, SW_STUDY_LOWEST_MODES);
    for (int mode = 0; mode < count; mode++)
        cells[mode] = gallery_cell(subject, mode);
    g_autofree char *subtitle = g_strdup_printf(
        subject->baseline != NULL
            ? _("Ground motion along %s excites only those with blue members. Pinned "
                "periods are in brackets.")
            : _("Ground motion along %s excites only those with blue members."),
        sw_axis_name(study->analysis->response->direction));
    return sw_grid_new(&(SwGridSpec){.caption = {.title = _("The longest modes and their periods"),
                                                 .subtitle = subtitle},
                                     .aspect = 1.5},
                       cells, count);
}
