#include "figure/scene-private.h"

#include "figure/key.h"
#include "figure/text.h"

#include <glib/gi18n-lib.h>

#define DEPTH_BINS 256
#define RISING_INK SW_INK_PURPLE
#define SINKING_INK SW_INK_BLUE
#define TINT 0.65
#define HIDDEN_ARROW 0.7 /* how far it fades */
#define TIE_WEIGHT 0.6
#define FAULT_RADIUS 14.0 /* units */
#define FAULT_RING_POINTS 41

static void clear_sight(SwSight *sight)
{
    g_free(sight->pose);
    g_free(sight->places);
    g_free(sight->nearness);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwSight, clear_sight)

static SwSight look_at(const SwCanvas *canvas, const SwKeptLayer *layer)
{
    const SwSight sight = {sw_scene_pose(canvas->scene, layer, canvas->painter->view),
                           g_new0(SwPoint, layer->node_count), g_new(float, layer->node_count)};
    const SwVec3 near = canvas->projection.basis.near;
    double depth = 1e-9;
    for (int i = 0; i < layer->node_count; i++) {
        const double rest = fabs(sw_vec3_dot(sw_scene_position(canvas->scene, layer, i), near));
        depth = MAX(depth, rest);
    }
    for (int i = 0; i < layer->node_count; i++) {
        const double nearness = 0.5 + 0.5 * sw_vec3_dot(sight.pose[i], near) / depth;
        sight.places[i] = sw_projection_place(&canvas->projection, sight.pose[i]);
        sight.nearness[i] = nearness > 0 ? (float)MIN(nearness, 1) : 0;
    }
    return sight;
}

/* Each item's place in the order from back to front, by a counting sort. */
static int *rank_by_nearness(const float *nearness, int count)
{
    int starts[DEPTH_BINS + 2] = {0};
    for (int i = 0; i < count; i++)
        starts[(int)(nearness[i] * DEPTH_BINS) + 1]++;
    for (int bin = 0; bin < DEPTH_BINS; bin++)
        starts[bin + 1] += starts[bin];
    int *ranks = g_new(int, count);
    for (int i = 0; i < count; i++)
        ranks[i] = starts[(int)(nearness[i] * DEPTH_BINS)]++;
    return ranks;
}

static gboolean is_displaced(const SwKeptLayer *layer)
{
    return layer->spec.values == NULL &&
           (layer->spec.shape != NULL || layer->spec.motion.displace != NULL);
}

/* From −1 to 1: how far a panel has risen, against the largest displacement. */
static double panel_lift(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight,
                         const int node[3])
{
    double lift = 0;
    for (int k = 0; k < 3; k++)
        lift += sight->pose[node[k]].z - sw_scene_position(canvas->scene, layer, node[k]).z;
    lift /=
        3 * layer->magnification * layer->spec.peak * MAX(canvas->painter->view->amplitude, 1e-9);
    return CLAMP(lift, -1, 1);
}

/* Pale panels, lit from the upper left and tinted as they rise and fall, make waves easy to read.
 */
static void draw_panels(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight)
{
    const GArray *triangles = canvas->scene->triangles;
    const int count = (int)triangles->len;
    g_autofree float *nearness = g_new(float, count);
    for (int i = 0; i < count; i++) {
        const int *node = g_array_index(triangles, SwTriangle, i).node;
        nearness[i] =
            (sight->nearness[node[0]] + sight->nearness[node[1]] + sight->nearness[node[2]]) / 3;
    }
    const SwBasis *basis = &canvas->projection.basis;
    const SwVec3 light = sw_vec3_unit(sw_vec3_add(
        sw_vec3_add(sw_vec3_scale(basis->right, -0.75), sw_vec3_scale(basis->near, 0.45)),
        sw_vec3_scale(basis->up, 0.5)));
    const SwColour paper = sw_painter_colour(canvas->painter, SW_INK_PAPER);
    const SwColour shadow = sw_painter_colour(canvas->painter, SW_INK_GHOST);
    const SwColour tints[] = {sw_painter_colour(canvas->painter, SINKING_INK),
                              sw_painter_colour(canvas->painter, RISING_INK)};
    g_autofree int *ranks = rank_by_nearness(nearness, count);
    g_autofree SwFacet *facets = g_new(SwFacet, count);
    for (int i = 0; i < count; i++) {
        const int *node = g_array_index(triangles, SwTriangle, i).node;
        const SwVec3 normal =
            sw_vec3_cross(sw_vec3_sub(sight->pose[node[1]], sight->pose[node[0]]),
                          sw_vec3_sub(sight->pose[node[2]], sight->pose[node[0]]));
        const double facing = copysign(1, sw_vec3_dot(normal, basis->near));
        const double lit = facing * sw_vec3_dot(normal, light) / (sw_vec3_length(normal) + 1e-300);
        const double shade = canvas->painter->style.dark ? MAX(lit, 0) : 1 - MAX(lit, 0);
        const double lift = is_displaced(layer) ? panel_lift(canvas, layer, sight, node) : 0;
        const SwColour plain = sw_colour_mix(paper, shadow, 0.04 + 0.3 * shade);
        facets[ranks[i]] =
            (SwFacet){{sight->places[node[0]], sight->places[node[1]], sight->places[node[2]]},
                      sw_colour_mix(plain, tints[lift > 0], TINT * fabs(lift))};
    }
    sw_paint_facets(canvas->painter, facets, count);
}

static double member_width(const SwCanvas *canvas, const SwKeptLayer *layer)
{
    const double width = sw_canvas_line_width(canvas);
    if (layer->spec.values != NULL)
        return fmin(1.75 * width, 2.8);
    return layer->spec.role == SW_LAYER_MAIN ? width : 0.8 * width;
}

/* From 0 to 1: how clearly a member stands apart from its twin in another sight. */
static double apartness(const SwCanvas *canvas, const int node[2], const SwSight *sight,
                        const SwSight *twin)
{
    double apart = 0;
    for (int end = 0; end < 2; end++) {
        const SwPoint a = sight->places[node[end]];
        const SwPoint b = twin->places[node[end]];
        apart += fabs(a.x - b.x) + fabs(a.y - b.y);
    }
    return CLAMP(apart / (4 * canvas->painter->unit) - 0.15, 0, 1);
}

/* Far members are thinner, and paler unless their colour has a meaning. Where they would lie on
 * those of a twin, which may be NULL, they fade out instead of muddying its colour. */
static void draw_members(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight,
                         const SwSight *twin)
{
    const SwPainter *painter = canvas->painter;
    g_autofree int *members = g_new(int, layer->member_count);
    g_autofree float *nearness = g_new(float, layer->member_count);
    int count = 0;
    for (int m = 0; m < layer->member_count; m++) {
        /* The main layer's building is drawn on its own, and another's needs no walls. */
        if (layer->spec.role == SW_LAYER_MAIN ? sw_layer_is_building(layer, m)
                                              : sw_layer_role(layer, m) == SW_ROLE_WALL)
            continue;
        const int *node = layer->members[m].node;
        members[count] = m;
        nearness[count++] = (sight->nearness[node[0]] + sight->nearness[node[1]]) / 2;
    }
    const SwColour paper = sw_painter_colour(painter, SW_INK_PAPER);
    const SwColour ink = sw_painter_colour(painter, layer->spec.ink);
    const double width = member_width(canvas, layer);
    const double haze = painter->style.high_contrast ? 0.1 : 0.4;
    g_autofree int *ranks = rank_by_nearness(nearness, count);
    g_autofree SwStroke *strokes = g_new(SwStroke, count);
    for (int i = 0; i < count; i++) {
        const int m = members[i];
        const int *node = layer->members[m].node;
        SwColour colour = sw_colour_mix(ink, paper, haze * (1 - nearness[i]));
        if (layer->spec.values != NULL)
            colour = sw_colour_scale_at(
                &canvas->scene->spec.colours,
                sw_layer_is_coloured(layer, m) ? layer->spec.values[m] : NAN, &painter->style);
        strokes[ranks[i]] = (SwStroke){sight->places[node[0]], sight->places[node[1]],
                                       width * (0.75 + 0.4 * nearness[i]), colour};
        if (sw_layer_role(layer, m) == SW_ROLE_TIE)
            strokes[ranks[i]].width *= TIE_WEIGHT;
        if (twin != NULL)
            strokes[ranks[i]].width *= apartness(canvas, node, sight, twin);
    }
    sw_paint_strokes(painter, strokes, count);
}

static void draw_dots(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight)
{
    const SwColour colour = sw_painter_colour(canvas->painter, layer->spec.ink);
    g_autofree SwSpot *spots = g_new(SwSpot, layer->node_count);
    int count = 0;
    for (int i = 0; i < layer->node_count; i++)
        if (layer->nodes[i].restraint == SW_FREE)
            spots[count++] = (SwSpot){sight->places[i], colour};
    sw_paint_markers(canvas->painter, SW_MARKER_DOT, CLAMP(0.55 + canvas->mesh / 22, 0.6, 2.8),
                     spots, count);
}

static void add_arrow(GArray *strokes, SwStroke shaft, double head)
{
    g_array_append_val(strokes, shaft);
    const SwPoint back = {shaft.from.x - shaft.to.x, shaft.from.y - shaft.to.y};
    const double share = fmin(0.45, head / (hypot(back.x, back.y) + 1e-9));
    for (int side = -1; side <= 1; side += 2) {
        shaft.from = (SwPoint){shaft.to.x + share * (back.x + 0.42 * side * back.y),
                               shaft.to.y + share * (back.y - 0.42 * side * back.x)};
        g_array_append_val(strokes, shaft);
    }
}

/* Where nodes are too close to tell apart, only the first in each small cube has its arrow. */
static void draw_arrows(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight)
{
    const SwScene *scene = canvas->scene;
    const SwPainter *painter = canvas->painter;
    const double cube = 11 * painter->unit / canvas->projection.scale;
    g_autoptr(GHashTable) taken = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autofree gboolean *hidden = sw_scene_find_hidden(canvas, layer);
    g_autofree gint64 *cubes = g_new(gint64, layer->node_count);
    g_autoptr(GArray) strokes = g_array_new(FALSE, FALSE, sizeof(SwStroke));
    for (int i = 0; i < scene->arrows.count; i++) {
        const SwVec3 load = sw_vec3_scale(scene->arrows.loads[i].linear, 1 / scene->arrows.peak);
        const SwVec3 at = sight->pose[i];
        cubes[i] = (gint64)floor(at.x / cube) * 1000003 + (gint64)floor(at.y / cube);
        if (sw_vec3_length(load) < 0.02 ||
            (canvas->mesh < 11 && !g_hash_table_add(taken, &cubes[i])))
            continue;
        const SwVec3 arrow = sw_vec3_scale(load, scene->arrow_length * painter->view->amplitude);
        const SwVec3 tail = sw_scene_arrow_tail(scene, at, arrow);
        SwStroke shaft = {sw_projection_place(&canvas->projection, tail),
                          sw_projection_place(&canvas->projection, sw_vec3_add(tail, arrow)),
                          CLAMP(0.6 + canvas->mesh / 40, 0.8, 1.8),
                          sw_painter_colour(painter, load.z >= 0 ? SW_INK_BLUE : SW_INK_ORANGE)};
        if (hidden[i])
            shaft.colour =
                sw_colour_mix(shaft.colour, sw_painter_colour(painter, SW_INK_PAPER), HIDDEN_ARROW);
        add_arrow(strokes, shaft, 4 * shaft.width * painter->unit);
    }
    sw_paint_strokes(painter, (const SwStroke *)(gpointer)strokes->data, (int)strokes->len);
}

static void draw_highlight(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight)
{
    const SwPainter *painter = canvas->painter;
    const SwItem item = painter->view->highlight;
    const SwColour ink = sw_painter_colour(painter, SW_INK_TEXT);
    if (item.kind == SW_ITEM_NODE && item.index >= 0 && item.index < layer->node_count)
        sw_paint_markers(painter, SW_MARKER_RING, 5, &(SwSpot){sight->places[item.index], ink}, 1);
    const int pieces = layer->spec.pieces;
    if (item.kind != SW_ITEM_MEMBER || item.index < 0 || item.index >= layer->member_count / pieces)
        return;
    g_autofree SwPoint *points = g_new(SwPoint, pieces + 1);
    for (int i = 0; i < pieces; i++)
        for (int end = 0; end < 2; end++)
            points[i + end] = sight->places[layer->members[item.index * pieces + i].node[end]];
    const double width = member_width(canvas, layer) + 2.5;
    sw_paint_line(painter, points, pieces + 1,
                  (SwPen){sw_painter_colour(painter, SW_INK_PAPER), width + 4, FALSE});
    sw_paint_line(painter, points, pieces + 1, (SwPen){ink, width, FALSE});
}

/* A ring round the node, or round the middle of the member, which may have no length. */
static void draw_fault(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight)
{
    const SwPainter *painter = canvas->painter;
    const SwPlace fault = canvas->scene->spec.fault;
    const gboolean is_node = fault.kind == SW_PLACE_NODE;
    if (fault.kind == SW_PLACE_NONE || fault.index < 0 ||
        fault.index >= (is_node ? layer->node_count : layer->member_count))
        return;
    const int twice[] = {fault.index, fault.index};
    const int *nodes = is_node ? twice : layer->members[fault.index].node;
    const SwPoint ends[] = {sight->places[nodes[0]], sight->places[nodes[1]]};
    const SwColour red = sw_painter_colour(painter, SW_INK_RED);
    const SwSpot middle = {.at = {(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2},
                           .colour = red};
    SwPoint ring[FAULT_RING_POINTS];
    for (int i = 0; i < FAULT_RING_POINTS; i++) {
        const double angle = 2 * G_PI * i / (FAULT_RING_POINTS - 1);
        ring[i] = (SwPoint){.x = middle.at.x + FAULT_RADIUS * painter->unit * cos(angle),
                            .y = middle.at.y + FAULT_RADIUS * painter->unit * sin(angle)};
    }
    sw_paint_line(painter, ring, FAULT_RING_POINTS,
                  (SwPen){.colour = sw_painter_colour(painter, SW_INK_PAPER), .width = 6});
    sw_paint_line(painter, ring, FAULT_RING_POINTS, (SwPen){.colour = red, .width = 3});
    sw_paint_line(painter, ends, 2, (SwPen){.colour = red, .width = 4});
    sw_paint_markers(painter, SW_MARKER_DOT, 4, &middle, 1);
}

static void draw_triad(const SwCanvas *canvas)
{
    static const char *const names[] = {"X", "Y", "Z"};
    const SwPainter *painter = canvas->painter;
    const SwRect frame = canvas->projection.frame;
    const double arm = CLAMP(frame.height / 14, 10 * painter->unit, 18 * painter->unit);
    const SwPoint origin = {frame.x + arm, sw_rect_bottom(frame) - 1.1 * arm - 4 * painter->unit};
    g_autoptr(GArray) strokes = g_array_new(FALSE, FALSE, sizeof(SwStroke));
    for (int axis = 0; axis < 3; axis++) {
        const SwPoint along = {canvas->projection.basis.right.at[axis],
                               -canvas->projection.basis.up.at[axis]};
        const double length = hypot(along.x, along.y);
        if (length < 0.15)
            continue;
        const SwPoint tip = {origin.x + arm * along.x, origin.y + arm * along.y};
        add_arrow(strokes, (SwStroke){origin, tip, 1, sw_painter_colour(painter, SW_INK_MUTED)},
                  3 * painter->unit);
        const double gap = 6 * painter->unit / length;
        sw_text_draw(painter, names[axis], (SwPoint){tip.x + gap * along.x, tip.y + gap * along.y},
                     &(SwText){10, SW_INK_MUTED, .align_x = 0.5, .align_y = 0.5});
    }
    sw_paint_strokes(painter, (const SwStroke *)(gpointer)strokes->data, (int)strokes->len);
}

static void draw_tint_key(const SwCanvas *canvas)
{
    const SwPainter *painter = canvas->painter;
    const SwRect frame = canvas->projection.frame;
    const double line = sw_text_line_height(painter, 10);
    const double side = 7 * painter->unit;
    for (int row = 0; row < 2; row++) {
        const SwPoint at = {sw_rect_right(frame) - side, frame.y + (row + 0.5) * line};
        const SwColour tint = sw_painter_colour(painter, row == 0 ? RISING_INK : SINKING_INK);
        sw_paint_rect(painter, (SwRect){at.x, at.y - side / 2, side, side},
                      sw_colour_mix(sw_painter_colour(painter, SW_INK_PAPER), tint, TINT));
        sw_text_draw(painter, row == 0 ? _("Up") : _("Down"), (SwPoint){at.x - side / 2, at.y},
                     &(SwText){10, SW_INK_MUTED, .align_x = 1, .align_y = 0.5});
    }
}

static void draw_magnification(const SwCanvas *canvas, const SwKeptLayer *layer)
{
    const SwView *view = canvas->painter->view;
    const SwRect frame = canvas->projection.frame;
    g_autofree char *note = g_strdup_printf(
        _("Displacements × %s"), sw_number_short(layer->magnification * view->amplitude, 2).text);
    const SwText text = {SW_TYPE_SMALL, SW_INK_MUTED, .align_x = 1, .align_y = 1};
    sw_text_draw(canvas->painter, note, (SwPoint){sw_rect_right(frame), sw_rect_bottom(frame)},
                 &text);
    if (layer->spec.motion.displace == NULL || layer->spec.motion.untimed)
        return;
    g_autofree char *clock = g_strdup_printf(
        "<i>t</i> = %s s", sw_number_fixed(sw_figure_time(&canvas->scene->figure, view), 2).text);
    sw_text_draw(canvas->painter, clock, (SwPoint){frame.x, frame.y},
                 &(SwText){.size = SW_TYPE_LABEL, .ink = SW_INK_TEXT});
}

static void draw_layers(const SwCanvas *canvas, SwLayerRole role, const SwSight *main_sight)
{
    for (guint i = 0; i < canvas->scene->layers->len; i++) {
        const SwKeptLayer *layer = sw_scene_layer(canvas->scene, i);
        if (layer->spec.role != role)
            continue;
        g_auto(SwSight) sight = look_at(canvas, layer);
        draw_members(canvas, layer, &sight, role == SW_LAYER_OVERLAY ? main_sight : NULL);
        if (role == SW_LAYER_OVERLAY)
            draw_dots(canvas, layer, &sight);
    }
}

/* Units, for the frame and the notes in its corners. */
static SwSize wanted_room(const SwScene *scene)
{
    if (scene->spec.bare)
        return (SwSize){.width = 44, .height = 28};
    return (SwSize){.width = scene->spec.show_magnification ? 180 : 100, .height = 60};
}

void sw_scene_draw(const SwFigure *figure, const SwPainter *painter, SwRect area)
{
    const SwScene *scene = (const SwScene *)figure;
    const SwProjection projection = sw_scene_project(scene, painter, area);
    const SwRect frame = projection.frame;
    const SwRect bar = {sw_rect_right(frame), frame.y + 0.1 * frame.height, 0, 0.8 * frame.height};
    if (scene->has_colour_bar)
        sw_colour_bar_draw(painter, &scene->spec.colours, bar);
    sw_painter_report_room(painter, frame, wanted_room(scene));
    if (painter->cr == NULL)
        return;
    const SwPainter clipped = sw_painter_clip(painter, frame);
    /* Seen from the end, members crowd together far more than their length suggests. */
    const double crowding = painter->view->camera.fitted == SW_CAMERA_SIDE ? 0.45 : 1;
    SwCanvas canvas = {scene, &clipped, projection,
                       crowding * scene->member_length * projection.scale / painter->unit};
    const SwKeptLayer *layer = sw_scene_layer(scene, scene->main_layer);
    g_auto(SwSight) sight = look_at(&canvas, layer);
    sw_scene_draw_behind_roof(&canvas, layer, &sight);
    draw_panels(&canvas, layer, &sight);
    draw_layers(&canvas, SW_LAYER_GHOST, &sight);
    sw_scene_light_group(&clipped, layer, sight.places, member_width(&canvas, layer));
    draw_members(&canvas, layer, &sight, NULL);
    sw_scene_draw_before_roof(&canvas, layer, &sight);
    draw_layers(&canvas, SW_LAYER_OVERLAY, &sight);
    if (scene->arrows.loads != NULL)
        draw_arrows(&canvas, layer, &sight);
    draw_fault(&canvas, layer, &sight);
    draw_highlight(&canvas, layer, &sight);
    sw_painter_unclip(painter);

    canvas.painter = painter;
    if (!scene->spec.bare)
        draw_triad(&canvas);
    if (!scene->spec.bare && is_displaced(layer) && scene->triangles->len > 0)
        draw_tint_key(&canvas);
    if (scene->spec.show_magnification)
        draw_magnification(&canvas, layer);
}
