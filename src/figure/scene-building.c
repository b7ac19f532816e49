/* What a roof stands on: columns, walls, and a mark for each kind of support. They are drawn
 * quietly, so that the roof stays the subject. */
#include "figure/scene-private.h"

#include "figure/key.h"

#include <glib/gi18n-lib.h>

#define WALL_OPACITY 0.8 /* the far columns show faintly through the near walls */
#define COLUMN_WEIGHT 2.1
#define STRUT_WEIGHT 0.45

static const struct {
    SwMarker marker;
    const char *name; /* in the legend; NULL for a mark that explains itself */
} mark_styles[SW_MARK_COUNT] = {
    [SW_MARK_PIN] = {.marker = SW_MARKER_PEAK},
    [SW_MARK_ROLLER] = {.marker = SW_MARKER_RING, .name = N_("Roller")},
    [SW_MARK_BEARING] = {.marker = SW_MARKER_SQUARE, .name = N_("Bearing")},
};

/* Stiffnesses are per freedom, and one as large as rigid holds it. */
static SwMarkKind kind_of(const double *stiffness, double rigid)
{
    const double sideways = fmin(stiffness[SW_X], stiffness[SW_Y]);
    if (sideways == 0)
        return SW_MARK_ROLLER;
    if (fmin(sideways, stiffness[SW_Z]) < rigid)
        return SW_MARK_BEARING;
    return fmin(stiffness[3 + SW_X], stiffness[3 + SW_Y]) >= rigid ? SW_MARK_CLAMP : SW_MARK_PIN;
}

static void find_marks(GArray *marks, const SwFrame *frame)
{
    for (int n = 0; n < frame->node_count; n++) {
        const SwNode *node = &frame->nodes[n];
        if (!sw_node_is_support(node))
            continue;
        double stiffness[SW_NODE_FREEDOMS];
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            stiffness[k] = sw_node_is_held(node, k) ? INFINITY : node->springs[k];
        const SwMark mark = {.kind = kind_of(stiffness, INFINITY), .node = n, .base = n};
        g_array_append_val(marks, mark);
    }
    /* On a column's head, only what lets the roof move is marked. */
    for (const SwLink *link = frame->links; link != NULL && link < frame->links + frame->link_count;
         link++) {
        const SwMark mark = {.kind = kind_of(link->stiffness, link->stiffness[SW_Z]),
                             .node = link->node[1],
                             .base = link->node[0]};
        if (mark.kind == SW_MARK_ROLLER || mark.kind == SW_MARK_BEARING)
            g_array_append_val(marks, mark);
    }
}

static gboolean is_plumb(const SwKeptLayer *layer, int first, int second)
{
    const SwVec3 way = sw_vec3_sub(layer->nodes[first].position, layer->nodes[second].position);
    return hypot(way.x, way.y) < 1e-3 * fabs(way.z);
}

/* Two struts in a row that cross between the same two columns stand for one panel. */
static void find_walls(GArray *walls, const SwKeptLayer *layer)
{
    for (int m = 0; m + 1 < layer->member_count; m++) {
        const int *first = layer->members[m].node;
        const int *second = layer->members[m + 1].node;
        if (sw_layer_role(layer, m) != SW_ROLE_WALL ||
            sw_layer_role(layer, m + 1) != SW_ROLE_WALL || !is_plumb(layer, first[0], second[1]) ||
            !is_plumb(layer, second[0], first[1]))
            continue;
        const SwWallPanel wall = {.node = {first[0], second[0], first[1], second[1]}};
        g_array_append_val(walls, wall);
    }
}

void sw_scene_find_building(SwScene *scene, const SwKeptLayer *layer, const SwFrame *frame)
{
    find_marks(scene->marks, frame);
    find_walls(scene->walls, layer);
    gboolean present[SW_MARK_COUNT] = {0};
    for (guint i = 0; i < scene->marks->len; i++)
        present[g_array_index(scene->marks, SwMark, i).kind] = TRUE;
    for (int kind = 0; kind < SW_MARK_COUNT && !scene->spec.bare; kind++) {
        if (!present[kind] || mark_styles[kind].name == NULL)
            continue;
        const SwKeyEntry entry = {.name = _(mark_styles[kind].name),
                                  .ink = scene->spec.picks_nodes ? SW_INK_ORANGE : SW_INK_TEXT,
                                  .has_marker = TRUE,
                                  .marker = mark_styles[kind].marker};
        g_array_append_val(scene->legend, entry);
    }
}

static gboolean faces_camera(const SwCanvas *canvas, const SwKeptLayer *layer,
                             const SwWallPanel *wall)
{
    const SwVec3 first = sw_scene_position(canvas->scene, layer, wall->node[0]);
    const SwVec3 second = sw_scene_position(canvas->scene, layer, wall->node[1]);
    const SwVec3 normal = sw_vec3(second.y - first.y, first.x - second.x, 0);
    return sw_vec3_dot(normal, first) * sw_vec3_dot(normal, canvas->projection.basis.near) > 0;
}

static SwStroke stroke_of(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight,
                          int member)
{
    const SwPainter *painter = canvas->painter;
    const int *node = layer->members[member].node;
    const SwColour ghost = sw_painter_colour(painter, SW_INK_GHOST);
    const double width = sw_canvas_line_width(canvas);
    SwStroke stroke = {.from = sight->places[node[0]],
                       .to = sight->places[node[1]],
                       .width = COLUMN_WEIGHT * width,
                       .colour =
                           sw_colour_mix(ghost, sw_painter_colour(painter, SW_INK_MUTED), 0.25)};
    if (sw_layer_is_coloured(layer, member)) {
        stroke.colour = sw_colour_scale_at(&canvas->scene->spec.colours, layer->spec.values[member],
                                           &painter->style);
    } else if (sw_layer_role(layer, member) == SW_ROLE_WALL) {
        stroke.width = STRUT_WEIGHT * width;
        stroke.colour = sw_colour_mix(ghost, sw_painter_colour(painter, SW_INK_PAPER), 0.3);
    }
    return stroke;
}

/* in_front is per node. Struts go first, behind the columns. */
static void draw_side(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight,
                      const gboolean *in_front, gboolean front)
{
    g_autofree SwStroke *strokes = g_new(SwStroke, layer->member_count);
    int count = 0;
    for (int struts = front; struts >= 0; struts--)
        for (int m = 0; m < layer->member_count; m++) {
            const int *node = layer->members[m].node;
            if (!sw_layer_is_building(layer, m) ||
                (sw_layer_role(layer, m) == SW_ROLE_WALL) != struts)
                continue;
            if ((canvas->scene->walls->len == 0 || (in_front[node[0]] && in_front[node[1]])) ==
                front)
                strokes[count++] = stroke_of(canvas, layer, sight, m);
        }
    sw_paint_strokes(canvas->painter, strokes, count);
}

static void draw_mark(const SwCanvas *canvas, const SwSight *sight, const SwMark *mark)
{
    const SwPainter *painter = canvas->painter;
    const gboolean stands_out = canvas->scene->spec.picks_nodes;
    const double radius =
        stands_out ? CLAMP(canvas->mesh / 5, 3, 6) : CLAMP(canvas->mesh / 7, 0.9, 4.2);
    const SwInk ink = mark_styles[mark->kind].name != NULL ? SW_INK_TEXT : SW_INK_MUTED;
    const SwColour colour = sw_painter_colour(painter, stands_out ? SW_INK_ORANGE : ink);
    const double length = radius * painter->unit;
    const SwPoint at = sight->places[mark->node];
    SwStroke stroke = {
        .from = sight->places[mark->base], .to = at, .width = 0.5 * radius, .colour = colour};
    if (mark->kind == SW_MARK_CLAMP) {
        stroke.from.x -= 1.3 * length;
        stroke.to.x += 1.3 * length;
        sw_paint_strokes(painter, &stroke, 1);
        return;
    }
    stroke.colour = sw_painter_colour(painter, SW_INK_MUTED);
    stroke.width /= 2;
    if (mark->base != mark->node) /* the bearing shears */
        sw_paint_strokes(painter, &stroke, 1);
    const gboolean pin = mark->kind == SW_MARK_PIN;
    const double drop = (pin ? 1.35 : 0.8) * length * canvas->projection.basis.up.z;
    const SwSpot spot = {.at = {.x = at.x, .y = at.y + drop}, .colour = colour};
    sw_paint_markers(painter, mark_styles[mark->kind].marker, pin ? radius : 0.8 * radius, &spot,
                     1);
}

/* Those on the near walls or, if there are none, those at the very front, which nothing can hide,
 * and the rollers, which are on the far side; or else all the others. */
static void draw_marks(const SwCanvas *canvas, const SwSight *sight, const gboolean *in_front,
                       gboolean front)
{
    const SwScene *scene = canvas->scene;
    for (guint i = 0; i < scene->marks->len && !scene->spec.bare; i++) {
        const SwMark *mark = &g_array_index(scene->marks, SwMark, i);
        const gboolean seen = scene->spec.picks_nodes || in_front[mark->base] ||
                              mark->kind == SW_MARK_ROLLER ||
                              sight->nearness[mark->node] > (mark->base != mark->node ? 0.6 : 0.9);
        if (seen == front)
            draw_mark(canvas, sight, mark);
    }
}

/* Per node: whether it is a corner of a wall that faces the camera. */
static gboolean *find_front(const SwCanvas *canvas, const SwKeptLayer *layer)
{
    const GArray *walls = canvas->scene->walls;
    gboolean *in_front = g_new0(gboolean, layer->node_count);
    for (guint w = 0; w < walls->len; w++) {
        const SwWallPanel *wall = &g_array_index(walls, SwWallPanel, w);
        for (int k = 0; k < SW_WALL_CORNERS && faces_camera(canvas, layer, wall); k++)
            in_front[wall->node[k]] = TRUE;
    }
    return in_front;
}

gboolean *sw_scene_find_hidden(const SwCanvas *canvas, const SwKeptLayer *layer)
{
    const GArray *walls = canvas->scene->walls;
    g_autofree gboolean *in_front = find_front(canvas, layer);
    gboolean *hidden = g_new0(gboolean, layer->node_count);
    for (guint w = 0; w < walls->len; w++) {
        const int *corners = g_array_index(walls, SwWallPanel, w).node;
        for (int k = 0; k < SW_WALL_CORNERS; k++)
            hidden[corners[k]] = !in_front[corners[k]];
    }
    return hidden;
}

static void draw_walls(const SwCanvas *canvas, const SwKeptLayer *layer, const SwSight *sight)
{
    const SwPainter *painter = canvas->painter;
    const SwColour colour = sw_colour_mix(sw_painter_colour(painter, SW_INK_PAPER),
                                          sw_painter_colour(painter, SW_INK_GHOST), 0.12);
    for (guint w = 0; w < canvas->scene->walls->len; w++) {
        const SwWallPanel *wall = &g_array_index(canvas->scene->walls, SwWallPanel, w);
        SwPoint outline[SW_WALL_CORNERS];
        for (int k = 0; k < SW_WALL_CORNERS; k++)
            outline[k] = sight->places[wall->node[k]];
        if (faces_camera(canvas, layer, wall))
            sw_paint_polygon(painter, outline, SW_WALL_CORNERS, colour, WALL_OPACITY);
    }
}

void sw_scene_draw_behind_roof(const SwCanvas *canvas, const SwKeptLayer *layer,
                               const SwSight *sight)
{
    g_autofree gboolean *in_front = find_front(canvas, layer);
    draw_side(canvas, layer, sight, in_front, FALSE);
    draw_marks(canvas, sight, in_front, FALSE);
    draw_walls(canvas, layer, sight);
    draw_side(canvas, layer, sight, in_front, TRUE);
}

void sw_scene_draw_before_roof(const SwCanvas *canvas, const SwKeptLayer *layer,
                               const SwSight *sight)
{
    g_autofree gboolean *in_front = find_front(canvas, layer);
    if (canvas->projection.basis.near.z < 0.05) /* from the side or from below */
        draw_side(canvas, layer, sight, in_front, TRUE);
    draw_marks(canvas, sight, in_front, TRUE);
}
