/* A chart of the path, and over it the marks that are named in place and the point that playback
 * has reached. The path sets the scale: a rule far above it is named at the top, and not drawn. */
#include "figure/chart-private.h"
#include "figure/collapse/labels.h"
#include "figure/collapse/timeline.h"
#include "figure/picture.h"
#include "io/csv.h"

#include <glib/gi18n-lib.h>

#define MM 1000.0
#define HIGHEST_RULE 2.0 /* over the path's highest factor */
#define HEADROOM 1.15
#define SNAP 6.0 /* units, within which a pick is the collapse point */

typedef enum {
    MARK_END,
    MARK_YIELD,
    MARK_REQUIRED, /* this and the rest are rules */
    MARK_DUNKERLEY,
    MARK_LINEAR,
    MARK_COUNT,
} MarkKind;

typedef struct {
    const char *name;
    SwInk ink;
    SwMarker marker;
    double displacement; /* mm */
    double factor;       /* not finite: there is no such mark */
    gboolean rounds_down;
} Mark;

typedef struct {
    SwFigure figure;
    SwFigure *chart;
    SwTimeline timeline;
    Mark marks[MARK_COUNT];
} Curve;

static gboolean lay_out(const Curve *curve, const SwPainter *painter, SwRect area,
                        SwChartLayout *layout)
{
    SwPainter measurer = *painter;
    measurer.cr = NULL;
    measurer.fit = NULL;
    return sw_chart_lay_out((const SwChart *)curve->chart, &measurer, area, layout);
}

static SwPoint *place_steps(const SwTimeline *timeline, const SwChartLayout *layout)
{
    SwPoint *places = g_new0(SwPoint, timeline->count);
    for (int i = 0; i < timeline->count; i++)
        places[i] =
            sw_chart_place(layout, MM * timeline->steps[i].displacement, timeline->steps[i].factor);
    return places;
}

static void draw_mark(SwLabeller *labeller, const Mark *mark, gboolean is_rule, SwPoint at)
{
    const SwPainter *painter = labeller->painter;
    const SwPen pen = {.colour = sw_painter_colour(painter, mark->ink), .width = 1};
    if (!is_rule) {
        sw_paint_markers(painter, mark->marker, 4.2, &(SwSpot){.at = at, .colour = pen.colour}, 1);
        sw_labeller_avoid_point(labeller, at);
    } else if (at.y >= labeller->plot.y) {
        const SwPoint ends[] = {{labeller->plot.x, at.y}, {sw_rect_right(labeller->plot), at.y}};
        sw_paint_line(painter, ends, 2, pen);
        sw_labeller_avoid_rule(labeller, at.y);
    }
}

static void name_mark(SwLabeller *labeller, const Mark *mark, gboolean is_rule, SwPoint at)
{
    const gboolean is_above = is_rule && at.y < labeller->plot.y;
    g_autofree char *label = g_strdup_printf(
        is_above ? _("↑ %s <b>%s</b>, off the scale") : "%s <b>%s</b>", mark->name,
        sw_number_fixed(mark->rounds_down ? sw_collapse_factor_shown(mark->factor) : mark->factor,
                        2)
            .text);
    if (is_rule)
        sw_label_rule(labeller, label, mark->ink, fmax(at.y, labeller->plot.y));
    else
        sw_label_point(labeller, label, SW_INK_TEXT, at);
}

static void draw_marks(const Curve *curve, const SwPainter *painter, const SwChartLayout *layout)
{
    g_autofree SwPoint *places = place_steps(&curve->timeline, layout);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(SwRect));
    SwLabeller labeller = {.painter = painter,
                           .plot = layout->plot,
                           .curve = places,
                           .curve_count = curve->timeline.count,
                           .taken = taken};
    const Mark *marks = curve->marks;
    for (int i = MARK_COUNT - 1; i >= 0; i--)
        if (isfinite(marks[i].factor))
            draw_mark(&labeller, &marks[i], i >= MARK_REQUIRED,
                      sw_chart_place(layout, marks[i].displacement, marks[i].factor));
    /* What is off the scale has the fewest places to choose from, and so goes first. */
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < MARK_COUNT; i++)
            if (isfinite(marks[i].factor) &&
                (marks[i].factor > layout->y.range.high) == (pass == 0))
                name_mark(&labeller, &marks[i], i >= MARK_REQUIRED,
                          sw_chart_place(layout, marks[i].displacement, marks[i].factor));
}

static void draw_curve(const SwFigure *figure, const SwPainter *painter, SwRect area)
{
    const Curve *curve = (const Curve *)figure;
    SwChartLayout layout;
    sw_chart_draw(curve->chart, painter, area);
    if (!lay_out(curve, painter, area, &layout))
        return;
    sw_painter_report_room(painter, layout.plot, (SwSize){.width = 200, .height = 100});
    if (painter->cr == NULL)
        return;
    const SwPathPoint now = sw_timeline_at(&curve->timeline, sw_figure_time(figure, painter->view));
    const SwSpot handle = {.at = sw_chart_place(&layout, MM * now.displacement, now.factor),
                           .colour = sw_painter_colour(painter, SW_INK_TEXT)};
    sw_paint_markers(painter, SW_MARKER_RING, 6.5, &handle, 1);
    draw_marks(curve, painter, &layout);
}

static double find_nearest_time(const SwTimeline *timeline, const SwPoint *places, SwPoint pointer)
{
    double time = 0;
    double least = INFINITY;
    for (int i = 1; i < timeline->count; i++) {
        const SwNearest nearest = sw_nearest_on_segment(pointer, places[i - 1], places[i]);
        if (nearest.distance < least) {
            least = nearest.distance;
            time = timeline->times[i - 1] +
                   nearest.share * (timeline->times[i] - timeline->times[i - 1]);
        }
    }
    return time;
}

static void pick_curve(const SwFigure *figure, const SwPainter *painter, SwRect area,
                       SwPoint pointer, SwPick *pick)
{
    const Curve *curve = (const Curve *)figure;
    const SwTimeline *timeline = &curve->timeline;
    SwChartLayout layout;
    if (!lay_out(curve, painter, area, &layout))
        return;
    sw_chart_pick(curve->chart, painter, area, pointer, pick);
    g_autofree SwPoint *places = place_steps(timeline, &layout);
    const int peak = timeline->collapse_step;
    pick->is_time = figure->duration > 0;
    if (peak >= 0 &&
        hypot(places[peak].x - pointer.x, places[peak].y - pointer.y) < SNAP * painter->unit)
        pick->x = timeline->times[peak];
    else
        pick->x = find_nearest_time(timeline, places, pointer);
}

static void write_curve(const SwFigure *figure, GString *csv)
{
    const Curve *curve = (const Curve *)figure;
    sw_chart_write_csv(curve->chart, csv);
    for (int i = 0; i < MARK_COUNT; i++) {
        const Mark *mark = &curve->marks[i];
        if (!isfinite(mark->factor))
            continue;
        sw_csv_markup(csv, mark->name);
        sw_csv_number(csv, i >= MARK_REQUIRED ? NAN : mark->displacement);
        sw_csv_number(csv, mark->factor);
        sw_csv_end_row(csv);
    }
}

static void clear_curve(SwFigure *figure)
{
    sw_figure_unref(((Curve *)figure)->chart);
}

/* In mm, where the path first reaches a factor. */
static double displacement_at(const SwTimeline *timeline, double factor)
{
    const SwCollapseStep *steps = timeline->steps;
    for (int i = 1; i < timeline->count; i++) {
        const double rise = steps[i].factor - steps[i - 1].factor;
        if (steps[i].factor >= factor && rise > 0)
            return MM * (steps[i].displacement -
                         (steps[i].factor - factor) / rise *
                             (steps[i].displacement - steps[i - 1].displacement));
    }
    return 0;
}

static Mark mark_end(const SwCollapsePath *path)
{
    const gboolean collapses = path->collapse_step >= 0;
    const SwCollapseStep *step = sw_collapse_path_get_step(
        path, collapses ? path->collapse_step : (int)path->steps->len - 1);
    return (Mark){.name = collapses ? _("Collapse") : _("Stopped at"),
                  .ink = collapses ? SW_INK_RED : SW_INK_MUTED,
                  .marker = collapses ? SW_MARKER_DOT : SW_MARKER_CROSS,
                  .displacement = MM * step->displacement,
                  .factor = path->outcome == SW_COLLAPSE_UNFINISHED ? NAN : step->factor,
                  .rounds_down = TRUE};
}

static void find_marks(Curve *curve, const SwCollapseSubject *subject)
{
    const SwCollapsePath *path = subject->path;
    Mark *marks = curve->marks;
    marks[MARK_END] = mark_end(path);
    marks[MARK_YIELD] =
        (Mark){.name = _("First yield"),
               .ink = SW_INK_ORANGE,
               .marker = SW_MARKER_DIAMOND,
               .displacement = displacement_at(&curve->timeline, path->yield_factor),
               .factor = path->yield_factor};
    marks[MARK_REQUIRED] = (Mark){.name = _("Needed"),
                                  .ink = SW_INK_MUTED,
                                  .factor = subject->required > 0 ? subject->required : NAN};
    marks[MARK_DUNKERLEY] = (Mark){.name = C_("short", "Dunkerley estimate"),
                                   .ink = SW_INK_GREEN,
                                   .factor = sw_lattice_dunkerley_factor(subject->model, path)};
    marks[MARK_LINEAR] =
        (Mark){.name = _("Linear buckling"), .ink = SW_INK_WINE, .factor = path->linear_factor};
}

static void take_in(const SwCollapsePath *path, SwRange *x, SwRange *y)
{
    for (guint i = 0; path != NULL && i < path->steps->len; i++) {
        sw_range_include(x, MM * sw_collapse_path_get_step(path, (int)i)->displacement);
        sw_range_include(y, sw_collapse_path_get_step(path, (int)i)->factor);
    }
}

/* While a path grows, the estimate stands for its height, and no load is yet the weakest. */
static void find_ranges(const Curve *curve, const SwCollapseSubject *subject, SwRange *x,
                        SwRange *y)
{
    *x = *y = (SwRange){.low = 0, .high = 0};
    take_in(subject->path, x, y);
    if (subject->growing) {
        sw_range_include(y, curve->marks[MARK_DUNKERLEY].factor);
        for (int i = 0; i < subject->other_count; i++)
            take_in(subject->others[i], x, y);
    }
    const double highest = HIGHEST_RULE * y->high;
    double headroom = HEADROOM;
    for (int i = MARK_REQUIRED; i < MARK_COUNT; i++) {
        if (i == MARK_REQUIRED || curve->marks[i].factor <= highest)
            sw_range_include(y, curve->marks[i].factor);
        else if (isfinite(curve->marks[i].factor))
            headroom = HEADROOM * HEADROOM; /* for its name */
    }
    const double margin = 0.08 * (x->high - x->low);
    *x = (SwRange){.low = x->low < 0 ? x->low - margin : 0, .high = x->high + margin};
    *y = (SwRange){.low = HEADROOM * y->low, .high = headroom * y->high};
}

typedef enum {
    STRETCH_STABLE,
    STRETCH_UNSTABLE,
    STRETCH_WHOLE,
} Stretch;

/* Appends the pieces of that kind, with a break between those that do not meet. */
static void append_pieces(GArray *x, GArray *y, const SwCollapsePath *path, Stretch stretch)
{
    const double gap = NAN;
    int last = -1;
    for (int i = 1; i < (int)path->steps->len; i++) {
        if (stretch != STRETCH_WHOLE &&
            sw_collapse_path_get_step(path, i)->is_stable != (stretch == STRETCH_STABLE))
            continue;
        if (last != i - 1 && x->len > 0) {
            g_array_append_val(x, gap);
            g_array_append_val(y, gap);
        }
        for (int k = last == i - 1 ? i : i - 1; k <= i; k++) {
            const SwCollapseStep *step = sw_collapse_path_get_step(path, k);
            const double displacement = MM * step->displacement;
            g_array_append_val(x, displacement);
            g_array_append_val(y, step->factor);
        }
        last = i;
    }
}

static void add_stretch(SwChart *chart, const SwCollapseSubject *subject, Stretch stretch,
                        SwChartSeries series)
{
    g_autoptr(GArray) x = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) y = g_array_new(FALSE, FALSE, sizeof(double));
    if (stretch != STRETCH_WHOLE)
        append_pieces(x, y, subject->path, stretch);
    for (int i = 0; stretch == STRETCH_WHOLE && i < subject->other_count; i++)
        if (subject->others[i] != NULL && subject->others[i] != subject->path)
            append_pieces(x, y, subject->others[i], stretch);
    if (x->len == 0 && stretch == STRETCH_STABLE) { /* the path is its first step alone */
        g_array_append_val(x, sw_collapse_path_get_step(subject->path, 0)->displacement);
        g_array_append_val(y, sw_collapse_path_get_step(subject->path, 0)->factor);
    }
    series.kind = SW_SERIES_LINE;
    series.count = (int)x->len;
    series.x = (const double *)(gpointer)x->data;
    series.y = (const double *)(gpointer)y->data;
    if (series.count > 0)
        sw_chart_add(chart, &series);
}

static char *name_displacement(const SwCollapsePath *path)
{
    int axis = SW_X;
    while (axis < SW_Z && path->watched_direction.at[axis] == 0)
        axis++;
    return g_strdup_printf(_("Displacement of node %d along %s%c"), path->watched_node + 1,
                           path->watched_direction.at[axis] > 0 ? "+" : "−", "XYZ"[axis]);
}

static SwFigure *chart_new(const Curve *curve, const SwCollapseSubject *subject)
{
    SwRange x;
    SwRange y;
    find_ranges(curve, subject, &x, &y);
    g_autofree char *moved = name_displacement(subject->path);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .x = {.label = moved, .unit = "mm", .from_zero = TRUE, .low = x.low, .high = x.high},
        .y = {.label = subject->seismic ? _("Multiple of the earthquake") : _("Load factor"),
              .from_zero = TRUE,
              .low = y.low,
              .high = y.high}});
    add_stretch(chart, subject, STRETCH_WHOLE,
                (SwChartSeries){.name = _("Other loads"), .ink = SW_INK_GHOST, .weight = 0.6});
    add_stretch(chart, subject, STRETCH_STABLE,
                (SwChartSeries){.name = _("Stable"), .ink = SW_INK_BLUE, .weight = 1.3});
    add_stretch(chart, subject, STRETCH_UNSTABLE,
                (SwChartSeries){.name = _("Unstable"), .ink = SW_INK_BLUE, .dashed = TRUE});
    return sw_chart_finish(chart);
}

SwFigure *sw_collapse_curve_figure(const SwCollapseSubject *subject)
{
    static const SwFigureType type = {
        .draw = draw_curve, .pick = pick_curve, .write_csv = write_curve, .clear = clear_curve};
    g_autofree char *outcome = sw_collapse_describe_outcome(subject->path);
    g_autofree char *subtitle = g_markup_printf_escaped("%s · %s", subject->load, outcome);
    const SwCaption caption = {
        .title = _("Load and deflection"),
        .subtitle = subtitle,
        .description = _("The load factor against the displacement of the node that moves most, "
                         "beside the linear buckling factor and the Dunkerley estimate.")};
    if (subject->path->steps->len == 0)
        return sw_message_new(&caption, _("There is no curve, since the load was never raised."));
    Curve *curve = (Curve *)sw_figure_new(&type, sizeof(Curve), &caption);
    curve->timeline = sw_timeline_start(&curve->figure, subject);
    find_marks(curve, subject);
    curve->chart = chart_new(curve, subject);
    return &curve->figure;
}
