/* The response over time. */
#include "figure/lattice/builders.h"

static void displace(gconstpointer study, double time, SwNodeVector *field)
{
    sw_history_displacements(((const SwLatticeStudy *)study)->history, time, field);
}

static void release(gpointer study)
{
    sw_lattice_study_unref(study);
}

static char *describe_motion(const SwLatticeStudy *study)
{
    const SwSeries *motion = study->history->motion;
    g_autofree char *name = g_markup_escape_text(motion->name, -1);
    return g_strdup_printf(_("%s · along %s · peak %s m/s²"), name,
                           sw_axis_name(study->analysis->response->direction),
                           sw_number(sw_motion_peak(motion), 3).text);
}

SwFigure *sw_shaking_figure(const SwLatticeSubject *subject)
{
    const SwHistory *history = subject->study->history;
    g_autofree char *subtitle = describe_motion(subject->study);
    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = {_("The roof in motion"), subtitle,
                    _("The roof’s displacements from the ground during the earthquake.")},
        .show_magnification = TRUE,
    });
    const SwMotion motion = {.displace = displace,
                             .source = sw_lattice_study_ref(subject->study),
                             .free_source = release,
                             .duration = sw_motion_duration(history->motion),
                             .still_time = history->displacement.peak_time};
    sw_scene_add_study(scene, subject->study,
                       (SwSceneLayer){.motion = motion, .peak = history->displacement.peak});
    return sw_scene_finish(scene);
}

typedef enum {
    GROUND,
    DISPLACEMENT,
    MOMENT,
    BASE_SHEAR,
    TRACE_COUNT,
} Trace;

static const struct {
    const char *symbol;
    const char *unit;
    double factor; /* from SI */
} traces[] = {
    [GROUND] = {"<i>a</i><sub>g</sub>", "m/s²", 1},
    [DISPLACEMENT] = {"<i>u</i>", "mm", KILO},
    [MOMENT] = {"<i>M</i>", "kN·m", 1 / KILO},
    [BASE_SHEAR] = {"<i>Q</i>", "kN", 1 / KILO},
};

static SwTrace trace_of(const SwHistory *history, Trace trace)
{
    if (trace == GROUND)
        return (SwTrace){history->motion->acceleration, .peak = sw_motion_peak(history->motion)};
    return trace == DISPLACEMENT ? history->displacement
           : trace == MOMENT     ? history->moment
                                 : history->base_shear;
}

static char *name_trace(const SwLatticeStudy *study, Trace trace)
{
    const SwHistory *history = study->history;
    if (trace == DISPLACEMENT)
        return g_strdup_printf(_("Displacement of node %d along %s"),
                               history->displacement_node + 1,
                               sw_axis_name(history->displacement_axis));
    if (trace == MOMENT && history->moment_member >= sw_study_roof_members(study)) {
        const SwStructure *structure = study->analysis->model->structure;
        const int group = structure->frame->members[history->moment_member].section;
        return g_markup_printf_escaped(
            _("Moment in member %d (%s)"), history->moment_member + 1,
            sw_group_label(&study->analysis->model->design, structure, group));
    }
    if (trace == MOMENT)
        return g_strdup_printf(_("Moment in member %d"), history->moment_member + 1);
    return g_strdup(trace == GROUND ? _("Ground acceleration") : _("Base shear"));
}

static void add_trace(SwChart *chart, const SwHistory *history, Trace trace, SwInk ink)
{
    const SwSeries *motion = history->motion;
    const char *name = ink == SW_INK_GHOST && trace == GROUND ? _("Pinned") : NULL;
    g_autofree double *values =
        sw_scaled_copy(trace_of(history, trace).values, motion->count, traces[trace].factor);
    sw_chart_add(chart, &(SwChartSeries){SW_SERIES_LINE, name, motion->count, motion->seconds,
                                         values, .ink = ink, .weight = 0.55});
}

static SwFigure *trace_figure(const SwLatticeSubject *subject, Trace trace)
{
    const SwHistory *history = subject->study->history;
    g_autofree char *name = name_trace(subject->study, trace);
    g_autofree char *title =
        g_strdup_printf(_("%s <span weight='normal'> peak %s %s</span>"), name,
                        sw_number(trace_of(history, trace).peak * traces[trace].factor, 3).text,
                        traces[trace].unit);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {title},
        .x = {_("Time"), "s", .high = sw_motion_duration(history->motion),
              .unlabelled = trace < TRACE_COUNT - 1},
        .y = {traces[trace].symbol, traces[trace].unit, .from_zero = TRUE},
        .stacked = TRUE,
        .cursor = SW_CURSOR_TIME,
        .still_time = history->displacement.peak_time,
    });
    if (subject->baseline != NULL)
        add_trace(chart, subject->baseline->history, trace, SW_INK_GHOST);
    add_trace(chart, history, trace, trace == GROUND ? SW_INK_TEXT : SW_INK_BLUE);
    return sw_chart_finish(chart);
}

SwFigure *sw_history_figure(const SwLatticeSubject *subject)
{
    SwFigure *charts[TRACE_COUNT];
    for (int trace = 0; trace < TRACE_COUNT; trace++)
        charts[trace] = trace_figure(subject, (Trace)trace);
    g_autofree char *subtitle = describe_motion(subject->study);
    return sw_grid_new(
        &(SwGridSpec){.caption = {.title = _("Ground motion and response"), .subtitle = subtitle},
                      .columns = 1},
        charts, TRACE_COUNT);
}
