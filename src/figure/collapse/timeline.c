#include "figure/collapse/timeline.h"

#include <math.h>

/* Seconds. */
#define TRAVEL 4.0
#define REST 0.8
#define STEP 0.08

static double *find_times(const SwCollapseStep *steps, int count)
{
    double width = G_MINDOUBLE;
    double height = G_MINDOUBLE;
    for (int i = 0; i < count; i++) {
        width = fmax(width, fabs(steps[i].displacement));
        height = fmax(height, fabs(steps[i].factor));
    }
    double *times = g_new0(double, count);
    for (int i = 1; i < count; i++)
        times[i] = times[i - 1] + 1e-6 + /* so that no two steps share a time */
                   hypot((steps[i].displacement - steps[i - 1].displacement) / width,
                         (steps[i].factor - steps[i - 1].factor) / height);
    for (int i = 1; i < count; i++)
        times[i] *= TRAVEL / times[count - 1];
    return times;
}

SwTimeline sw_timeline_start(SwFigure *figure, const SwCollapseSubject *subject)
{
    const SwCollapsePath *path = subject->path;
    const int count = (int)path->steps->len;
    SwCollapseStep *steps = sw_figure_keep(figure, path->steps->data, count, sizeof *steps);
    for (int i = 0; i < count; i++) {
        steps[i].displacements = NULL;
        steps[i].yielded = NULL;
    }
    g_autofree double *times = find_times(steps, count);
    figure->duration = subject->growing ? 0 : TRAVEL + REST;
    figure->step = STEP;
    figure->still_time =
        times[path->collapse_step >= 0 && !subject->growing ? path->collapse_step : count - 1];
    return (SwTimeline){.count = count,
                        .steps = steps,
                        .times = sw_figure_keep(figure, times, count, sizeof *times),
                        .collapse_step = path->collapse_step};
}

SwPathPoint sw_timeline_at(const SwTimeline *timeline, double time)
{
    const double *times = timeline->times;
    int step = 0;
    while (step + 1 < timeline->count && times[step + 1] <= time)
        step++;
    const int next = MIN(step + 1, timeline->count - 1);
    const double share = next > step ? (time - times[step]) / (times[next] - times[step]) : 0;
    const SwCollapseStep *from = &timeline->steps[step];
    const SwCollapseStep *to = &timeline->steps[next];
    return (SwPathPoint){.step = step,
                         .next = next,
                         .share = share,
                         .factor = from->factor + share * (to->factor - from->factor),
                         .displacement =
                             from->displacement + share * (to->displacement - from->displacement)};
}
