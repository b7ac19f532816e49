/* One load case on its own: its loads, the shape that they give the roof, and its forces. */
#include "figure/lattice/builders.h"

#include "figure/axis.h"
#include "figure/picture.h"

#define NOTHING 1e-6 /* of a total, against its largest component */

int sw_lattice_subject_case(const SwLatticeSubject *subject)
{
    const int count = (int)subject->study->analysis->model->structure->cases->len;
    if (count == 0)
        return -1;
    return subject->load_case > 0 && subject->load_case < count ? subject->load_case : 0;
}

static const SwLoadCase *case_of(const SwLatticeSubject *subject)
{
    return &g_array_index(subject->study->analysis->model->structure->cases, SwLoadCase,
                          sw_lattice_subject_case(subject));
}

static SwFigure *problem_figure(const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    return sw_message_new(&(SwCaption){.title = _("Load case")}, markup);
}

static SwFigure *no_case_figure(void)
{
    return problem_figure(_("The model has no load case"));
}

/* "In all 3400.0 kN down, 120.0 kN along +Y" */
static void describe_total(GString *text, const SwNodeVector *loads, int count)
{
    SwVec3 total = {0};
    for (int n = 0; n < count; n++)
        total = sw_vec3_add(total, loads[n].linear);
    g_autoptr(GString) parts = g_string_new(NULL);
    for (int axis = SW_Z; axis >= SW_X; axis--) {
        if (axis != SW_Z && fabs(total.at[axis]) <= NOTHING * sw_vec3_length(total))
            continue;
        g_string_append(parts, parts->len > 0 ? ", " : "");
        const SwNumber size = sw_number_fixed(fabs(total.at[axis]) / KILO, 1);
        const gboolean positive = total.at[axis] > 0;
        if (axis == SW_Z)
            g_string_append_printf(parts, positive ? _("%s kN up") : _("%s kN down"), size.text);
        else
            g_string_append_printf(parts, _("%s kN along %s%s"), size.text, positive ? "+" : "−",
                                   sw_axis_name((SwAxis)axis));
    }
    g_string_append_printf(text, _("In all %s"), parts->str);
}

SwFigure *sw_load_case_figure(const SwLatticeSubject *subject)
{
    if (sw_lattice_subject_case(subject) < 0)
        return no_case_figure();
    const SwLatticeModel *model = subject->study->analysis->model;
    const SwLoadCase *load_case = case_of(subject);
    const SwNodeVector *loads = sw_lattice_acting_loads(model, load_case);
    /* Beside the weight of columns and walls, the roof's would not show. */
    const int drawn =
        load_case->kind == SW_LOAD_DEAD ? model->roof_node_count : model->frame->node_count;
    g_autofree char *title = g_markup_printf_escaped(_("Load case: %s"), load_case->name);
    g_autoptr(GString) subtitle = g_string_new(NULL);
    describe_total(subtitle, loads, model->frame->node_count);
    if (drawn < model->frame->node_count)
        g_string_append_printf(subtitle, "\n%s",
                               _("The building’s weight counts, but has no arrows"));
    if (load_case->note != NULL) {
        g_autofree char *note = g_markup_escape_text(load_case->note, -1);
        g_string_append_printf(subtitle, "\n%s", note);
    }
    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = {.title = title,
                    .subtitle = subtitle->str,
                    .description = _("The loads of one case, as arrows at the nodes.")}});
    sw_scene_add_study(scene, subject->study, (SwSceneLayer){.ink = SW_INK_GHOST});
    sw_scene_set_arrows(scene, &(SwSceneArrows){.loads = loads, .count = drawn, .outside = TRUE});
    return sw_scene_finish(scene);
}

static SwFigure *deflection_figure(const SwLatticeSubject *subject, const SwFrameState *state)
{
    int furthest = 0;
    for (int n = 0; n < state->node_count; n++)
        if (sw_vec3_length(state->displacements[n].linear) >
            (1 + NOTHING) * sw_vec3_length(state->displacements[furthest].linear))
            furthest = n;
    g_autofree char *title = g_markup_printf_escaped(_("Deflection: %s"), case_of(subject)->name);
    g_autofree char *subtitle = g_strdup_printf(
        _("Largest %s mm, at node %d"),
        sw_number(KILO * sw_frame_state_max_displacement(state), 3).text, furthest + 1);
    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = {.title = title,
                    .subtitle = subtitle,
                    .description = _("The roof’s shape under one load case, enlarged.")},
        .show_magnification = TRUE});
    sw_scene_add_study(scene, subject->study,
                       (SwSceneLayer){.shape = state->displacements, .still = TRUE});
    return sw_scene_finish(scene);
}

static SwFigure *forces_scene(const SwLatticeStudy *study, const SwFrameState *state,
                              SwMemberResult result)
{
    const gboolean axial = result == SW_RESULT_AXIAL;
    const int roof = sw_study_roof_members(study);
    g_autofree double *values = sw_member_results(state, result);
    SwRange range = {0};
    for (int m = 0; axial && m < state->member_count; m++)
        values[m] = state->forces[m].at[SW_AXIAL] / KILO;
    for (int m = 0; m < roof; m++)
        sw_range_include(&range, values[m]);
    const double largest = fmax(range.high, -range.low);
    g_autofree char *title =
        axial ? g_strdup_printf(_("Axial force <span weight='normal'> %s to %s kN</span>"),
                                sw_number(range.low, 3).text, sw_number(range.high, 3).text)
              : g_strdup_printf(_("Moment <span weight='normal'> up to %s kN·m</span>"),
                                sw_number(largest, 3).text);
    SwColourScale colours = {
        .label = _("Moment"), .unit = "kN·m", .high = largest > 0 ? largest : 1};
    if (axial)
        colours = (SwColourScale){.label = _("Axial force"),
                                  .unit = "kN",
                                  .map = SW_COLOURS_DIVERGING,
                                  .low = -colours.high,
                                  .high = colours.high};
    SwScene *scene = sw_scene_new(&(SwSceneSpec){.caption = {.title = title}, .colours = colours});
    sw_scene_add_study(scene, study, (SwSceneLayer){.values = values, .coloured_count = roof});
    return sw_scene_finish(scene);
}

static SwFigure *forces_figure(const SwLatticeSubject *subject, const SwFrameState *state)
{
    g_autofree char *title = g_markup_printf_escaped(_("Forces: %s"), case_of(subject)->name);
    SwFigure *const scenes[] = {forces_scene(subject->study, state, SW_RESULT_AXIAL),
                                forces_scene(subject->study, state, SW_RESULT_MOMENT)};
    const SwCaption caption = {
        .title = title,
        .subtitle = _("Tension is positive"),
        .description = _("The roof’s members, coloured by their forces under one load case.")};
    return sw_grid_new(&(SwGridSpec){.caption = caption, .aspect = 1.7}, scenes, 2);
}

static SwFigure *solved_figure(const SwLatticeSubject *subject,
                               SwFigure *(*build)(const SwLatticeSubject *, const SwFrameState *))
{
    const int index = sw_lattice_subject_case(subject);
    if (index < 0)
        return no_case_figure();
    g_autoptr(GError) error = NULL;
    g_autoptr(SwFrameState) state =
        sw_lattice_solve_case(subject->study->analysis->model, index, &error);
    return state != NULL ? build(subject, state) : problem_figure(error->message);
}

SwFigure *sw_case_deflection_figure(const SwLatticeSubject *subject)
{
    return solved_figure(subject, deflection_figure);
}

SwFigure *sw_case_forces_figure(const SwLatticeSubject *subject)
{
    return solved_figure(subject, forces_figure);
}
