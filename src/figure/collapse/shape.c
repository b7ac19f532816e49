/* A scene that moves along the path, and over it the members that have yielded by then. */
#include "figure/collapse/timeline.h"
#include "figure/key.h"
#include "figure/picture.h"
#include "figure/scene-private.h"
#include "figure/text.h"
#include "io/csv.h"

#include <glib/gi18n-lib.h>

#define YIELDED_INK SW_INK_ORANGE
/* The path's end may be drawn so many times as far out as the scene allows for. */
#define OVERSHOOT 2.0

typedef struct {
    SwFigure figure;
    SwFigure *scene;
    SwTimeline timeline;
    gboolean seismic;
    int node_count;
    int member_count;
    const SwVec3 **displacements; /* per step, per node */
    const guint8 **yielded;       /* per step, per member */
} Shape;

static void displace(gconstpointer source, double time, SwNodeVector *field)
{
    const Shape *shape = source;
    const SwPathPoint at = sw_timeline_at(&shape->timeline, time);
    for (int n = 0; n < shape->node_count; n++)
        field[n].linear = sw_vec3_add(sw_vec3_scale(shape->displacements[at.step][n], 1 - at.share),
                                      sw_vec3_scale(shape->displacements[at.next][n], at.share));
}

static SwPathPoint point_in_view(const Shape *shape, const SwPainter *painter)
{
    return sw_timeline_at(&shape->timeline, sw_figure_time(&shape->figure, painter->view));
}

/* Takes its room from the area. */
static void place_heading(const Shape *shape, const SwPainter *painter, SwRect *area)
{
    const SwPathPoint at = point_in_view(shape, painter);
    const int peak = shape->timeline.collapse_step;
    const char *stage = "";
    if (peak >= 0 && at.step >= peak)
        stage = at.step == peak && at.share == 0 ? _(", at collapse") : _(", past collapse");
    g_autofree char *factor =
        g_strdup_printf(shape->seismic ? _("Earthquake × <b>%s</b>%s") : _("Load × <b>%s</b>%s"),
                        sw_number_fixed(sw_collapse_factor_shown(at.factor), 2).text, stage);
    const SwText text = {.size = SW_TYPE_LABEL, .ink = SW_INK_TEXT, .max_width = area->width};
    sw_rect_cut_top(
        area, sw_text_draw(painter, factor, (SwPoint){.x = area->x, .y = area->y}, &text).height);

    int count = 0;
    for (int m = 0; m < shape->member_count; m++)
        count += shape->yielded[at.step][m] != 0;
    g_autofree char *name =
        g_strdup_printf(_("Yielded: %d of %d members"), count, shape->member_count);
    const SwKeyEntry entry = {.name = name, .ink = YIELDED_INK, .line_width = 3};
    g_autoptr(GArray) legend = g_array_new(FALSE, FALSE, sizeof entry);
    g_array_append_val(legend, entry);
    sw_legend_place(painter, legend, area);
}

static void light_yielded(const Shape *shape, const SwPainter *painter, SwRect area)
{
    const SwScene *scene = (const SwScene *)shape->scene;
    SwPainter measurer = *painter;
    measurer.cr = NULL;
    const SwProjection projection = sw_scene_project(scene, &measurer, area);
    const SwKeptLayer *layer = sw_scene_layer(scene, scene->main_layer);
    const guint8 *yielded = shape->yielded[point_in_view(shape, painter).step];
    const double mesh = scene->member_length * projection.scale / painter->unit;
    g_autofree SwVec3 *pose = sw_scene_pose(scene, layer, painter->view);
    g_autofree SwStroke *strokes = g_new(SwStroke, shape->member_count);
    int count = 0;
    for (int m = 0; m < shape->member_count; m++) {
        const int *node = layer->members[m].node;
        if (yielded[m])
            strokes[count++] = (SwStroke){.from = sw_projection_place(&projection, pose[node[0]]),
                                          .to = sw_projection_place(&projection, pose[node[1]]),
                                          .width = CLAMP(1.2 + mesh / 16, 1.4, 3.4),
                                          .colour = sw_painter_colour(painter, YIELDED_INK)};
    }
    const SwPainter clipped = sw_painter_clip(painter, projection.frame);
    sw_paint_strokes(&clipped, strokes, count);
    sw_painter_unclip(painter);
}

static void draw_shape(const SwFigure *figure, const SwPainter *painter, SwRect area)
{
    const Shape *shape = (const Shape *)figure;
    place_heading(shape, painter, &area);
    sw_scene_draw(shape->scene, painter, area);
    if (painter->cr != NULL)
        light_yielded(shape, painter, area);
}

static void pick_shape(const SwFigure *figure, const SwPainter *painter, SwRect area,
                       SwPoint pointer, SwPick *pick)
{
    const Shape *shape = (const Shape *)figure;
    place_heading(shape, painter, &area);
    sw_scene_pick(shape->scene, painter, area, pointer, pick);
}

/* The still's displacements, and below them the members that have yielded in it. */
static void write_shape(const SwFigure *figure, GString *csv)
{
    const Shape *shape = (const Shape *)figure;
    const SwScene *scene = (const SwScene *)shape->scene;
    const SwMember *members = sw_scene_layer(scene, scene->main_layer)->members;
    const guint8 *yielded =
        shape->yielded[sw_timeline_at(&shape->timeline, figure->still_time).step];
    sw_scene_write_csv(shape->scene, csv);
    sw_csv_header(csv, (const char *const[]){"", NULL});
    sw_csv_header(
        csv, (const char *const[]){_("Yielded member"), _("First node"), _("Second node"), NULL});
    for (int m = 0; m < shape->member_count; m++) {
        if (!yielded[m])
            continue;
        sw_csv_numbers(csv, (const double[]){m + 1, members[m].node[0] + 1, members[m].node[1] + 1},
                       3);
        sw_csv_end_row(csv);
    }
}

static void clear_shape(SwFigure *figure)
{
    Shape *shape = (Shape *)figure;
    sw_figure_unref(shape->scene);
    g_free((gpointer)shape->displacements);
    g_free((gpointer)shape->yielded);
}

static void keep_steps(Shape *shape, const SwCollapsePath *path)
{
    shape->node_count = path->node_count;
    shape->member_count = path->member_count;
    shape->displacements = g_new(const SwVec3 *, path->steps->len);
    shape->yielded = g_new(const guint8 *, path->steps->len);
    for (int i = 0; i < (int)path->steps->len; i++) {
        const SwCollapseStep *step = sw_collapse_path_get_step(path, i);
        shape->displacements[i] =
            sw_figure_keep(&shape->figure, step->displacements, path->node_count, sizeof(SwVec3));
        shape->yielded[i] = sw_figure_keep(&shape->figure, step->yielded, path->member_count, 1);
    }
}

static double find_peak(const SwCollapsePath *path)
{
    double peak = 0;
    for (int i = 0; i < (int)path->steps->len; i++) {
        const SwVec3 *field = sw_collapse_path_get_step(path, i)->displacements;
        const double room = path->collapse_step >= 0 && i > path->collapse_step ? OVERSHOOT : 1;
        for (int n = 0; n < path->node_count; n++)
            peak = fmax(peak, sw_vec3_length(field[n]) / room);
    }
    return peak;
}

SwFigure *sw_collapse_shape_figure(const SwCollapseSubject *subject)
{
    static const SwFigureType type = {
        .draw = draw_shape, .pick = pick_shape, .write_csv = write_shape, .clear = clear_shape};
    g_autofree char *subtitle = g_markup_escape_text(subject->load, -1);
    const SwCaption caption = {
        .title = _("The roof under the load"),
        .subtitle = subtitle,
        .description = _("The deformed roof at one point of the load-deflection curve, with the "
                         "members that have yielded by then.")};
    if (subject->path->steps->len == 0)
        return sw_message_new(&caption, _("There is no shape, since the load was never raised."));
    Shape *shape = (Shape *)sw_figure_new(&type, sizeof(Shape), &caption);
    shape->figure.is_3d = TRUE;
    shape->seismic = subject->seismic;
    shape->timeline = sw_timeline_start(&shape->figure, subject);
    keep_steps(shape, subject->path);

    SwScene *scene = sw_scene_new(&(SwSceneSpec){.show_magnification = TRUE});
    sw_scene_add(scene, &(SwSceneLayer){.frame = subject->model->frame,
                                        .faces = subject->model->structure->faces,
                                        .groups = subject->model->structure->groups,
                                        .motion = {.displace = displace,
                                                   .source = shape,
                                                   .duration = shape->figure.duration,
                                                   .still_time = shape->figure.still_time,
                                                   .untimed = TRUE},
                                        .peak = find_peak(subject->path)});
    shape->scene = sw_scene_finish(scene);
    return &shape->figure;
}

SwFigure *sw_collapse_rest_figure(const SwLatticeModel *model)
{
    SwScene *scene = sw_scene_new(&(SwSceneSpec){.caption = {.title = _("The roof at rest")}});
    sw_scene_add(scene, &(SwSceneLayer){.frame = model->frame,
                                        .faces = model->structure->faces,
                                        .groups = model->structure->groups});
    return sw_scene_finish(scene);
}
