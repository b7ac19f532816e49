/* From strokes to members. Points within the tolerance become one joint, a stroke is cut at every
 * joint that it passes, and two joints have one member at most. Joints on a member are the nodes.
 */
#include "base/error.h"
#include "io/drawing/box-tree.h"
#include "io/drawing/stages.h"
#include "io/text.h"
#include "structure/edge-counts.h"

#include <glib/gi18n-lib.h>

#define SUPPORT_LAYER "support|restrain|auflager|appui|apoyo|appoggi|支点|支承|支座"

enum {
    NONE = -1,
};

typedef struct {
    const SwDrawing *drawing;
    double tolerance;
    GPtrArray *notes;
    gboolean *marks_supports; /* per layer */
    int *joint_of;            /* per point, or NONE */
    GArray *joints;           /* of SwVec3 */
    SwBoxTree *joint_tree;
    GArray *members; /* of SwMember, between joints, with the layer as its section */
    GHashTable *edges;
    gboolean *is_used; /* per joint: a member ends there */
    int *node_of;      /* per joint, or NONE */
} Weld;

static void weld_clear(Weld *weld)
{
    g_free(weld->marks_supports);
    g_free(weld->joint_of);
    g_array_unref(weld->joints);
    g_clear_pointer(&weld->joint_tree, sw_box_tree_free);
    g_array_unref(weld->members);
    g_hash_table_unref(weld->edges);
    g_free(weld->is_used);
    g_free(weld->node_of);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Weld, weld_clear)

static const SwDrawnStroke *stroke_at(const Weld *weld, guint index)
{
    return &g_array_index(weld->drawing->strokes, SwDrawnStroke, index);
}

static SwVec3 joint_at(const Weld *weld, int joint)
{
    return g_array_index(weld->joints, SwVec3, joint);
}

/* Where some points lie on a layer that is named for supports, the others are something else. */
static void choose_support_layers(Weld *weld)
{
    const GPtrArray *layers = weld->drawing->layers;
    g_autofree gboolean *has_marks = g_new0(gboolean, layers->len);
    for (guint s = 0; s < weld->drawing->strokes->len; s++)
        has_marks[stroke_at(weld, s)->layer] |= stroke_at(weld, s)->kind == SW_STROKE_MARK;
    weld->marks_supports = g_new0(gboolean, layers->len);
    gboolean any_named = FALSE;
    gboolean any_other = FALSE;
    for (guint l = 0; l < layers->len; l++) {
        weld->marks_supports[l] = has_marks[l] && sw_text_matches(layers->pdata[l], SUPPORT_LAYER);
        any_named |= weld->marks_supports[l];
        any_other |= has_marks[l] && !weld->marks_supports[l];
    }
    for (guint l = 0; l < layers->len && !any_named; l++)
        weld->marks_supports[l] = TRUE;
    if (any_named && any_other)
        sw_note(weld->notes, _("Only the points on layers that are named for supports are pins."));
}

static gboolean is_support(const Weld *weld, const SwDrawnStroke *stroke)
{
    return stroke->kind == SW_STROKE_MARK && weld->marks_supports[stroke->layer];
}

/* A joint lies at the first of its points, and a mark never moves a line. */
static void merge_points(Weld *weld)
{
    enum {
        UNUSED,
        MARKED,
        DRAWN
    };
    const SwDrawing *drawing = weld->drawing;
    const SwVec3 *points = (const SwVec3 *)(gpointer)drawing->points->data;
    const int count = (int)drawing->points->len;
    g_autofree int *use = g_new0(int, count);
    for (guint s = 0; s < drawing->strokes->len; s++) {
        const SwDrawnStroke *stroke = stroke_at(weld, s);
        if (stroke->kind != SW_STROKE_MARK)
            use[stroke->point[0]] = use[stroke->point[1]] = DRAWN;
        else if (is_support(weld, stroke) && use[stroke->point[0]] == UNUSED)
            use[stroke->point[0]] = MARKED;
    }
    for (guint c = 0; c < drawing->corners->len; c++)
        use[g_array_index(drawing->corners, int, c)] = DRAWN;

    weld->joint_of = g_new(int, count);
    for (int p = 0; p < count; p++)
        weld->joint_of[p] = NONE;
    g_autoptr(SwBoxTree) tree = sw_box_tree_of_points(points, count);
    for (int pass = DRAWN; pass >= MARKED; pass--) {
        for (int p = 0; p < count; p++) {
            if (use[p] != pass || weld->joint_of[p] != NONE)
                continue;
            SwBoxSearch search = {.tree = tree,
                                  .box = sw_box_around(points[p], points[p], weld->tolerance)};
            for (int q = 0; (q = sw_box_search_next(&search)) >= 0;)
                if (weld->joint_of[q] == NONE &&
                    sw_vec3_length(sw_vec3_sub(points[q], points[p])) <= weld->tolerance)
                    weld->joint_of[q] = (int)weld->joints->len;
            g_array_append_val(weld->joints, points[p]);
        }
    }
    weld->joint_tree =
        sw_box_tree_of_points((const SwVec3 *)(gpointer)weld->joints->data, (int)weld->joints->len);
    weld->is_used = g_new0(gboolean, weld->joints->len);
}

typedef struct {
    double along; /* m */
    int joint;
} Stop;

static int compare_stops(gconstpointer first, gconstpointer second)
{
    const Stop *a = first;
    const Stop *b = second;
    return (a->along > b->along) - (a->along < b->along);
}

/* The joints on the way between two points, in order and with both ends; one if they are merged. */
static GArray *find_stops(const Weld *weld, int from_point, int to_point)
{
    const int from = weld->joint_of[from_point];
    const int to = weld->joint_of[to_point];
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    g_array_append_vals(stops, &(Stop){.joint = from}, 1);
    if (from == to)
        return stops;
    const SwVec3 start = joint_at(weld, from);
    const SwVec3 way = sw_vec3_sub(joint_at(weld, to), start);
    const double length = sw_vec3_length(way);
    SwBoxSearch search = {.tree = weld->joint_tree,
                          .box = sw_box_around(start, joint_at(weld, to), weld->tolerance)};
    for (int j = 0; (j = sw_box_search_next(&search)) >= 0;) {
        const SwVec3 offset = sw_vec3_sub(joint_at(weld, j), start);
        const Stop stop = {.along = sw_vec3_dot(offset, way) / length, .joint = j};
        if (j != from && j != to && stop.along > 0 && stop.along < length &&
            sw_vec3_length(sw_vec3_cross(offset, way)) <= weld->tolerance * length)
            g_array_append_val(stops, stop);
    }
    g_array_sort(stops, compare_stops);
    g_array_append_vals(stops, &(Stop){.along = length, .joint = to}, 1);
    return stops;
}

static gboolean add_members(Weld *weld, SwStrokeKind kind, const SwTask *task, GError **error)
{
    int doubled = 0;
    int cut = 0;
    int vanished = 0;
    for (guint s = 0; s < weld->drawing->strokes->len; s++) {
        const SwDrawnStroke *stroke = stroke_at(weld, s);
        if (stroke->kind != kind)
            continue;
        g_autoptr(GArray) stops = find_stops(weld, stroke->point[0], stroke->point[1]);
        vanished += stops->len == 1;
        cut += stops->len > 2;
        for (guint i = 1; i < stops->len; i++) {
            const SwMember member = {.node = {g_array_index(stops, Stop, i - 1).joint,
                                              g_array_index(stops, Stop, i).joint},
                                     .section = stroke->layer};
            weld->is_used[member.node[0]] = weld->is_used[member.node[1]] = TRUE;
            if (sw_edge_counts_add(weld->edges, member.node[0], member.node[1]) == 1)
                g_array_append_val(weld->members, member);
            else
                doubled++;
        }
        if (MAX((int)weld->members->len, doubled / 4) > SW_DRAWING_MAX_MEMBERS)
            return sw_fail(error, SW_ERROR_LIMIT, _("A drawing may have at most %d members"),
                           SW_DRAWING_MAX_MEMBERS);
        if (!sw_task_continue(task, error))
            return FALSE;
    }
    if (kind == SW_STROKE_LINE && doubled > 0)
        sw_note(weld->notes, _("Doubled lines, which count once: %d."), doubled);
    if (kind == SW_STROKE_LINE && cut > 0)
        sw_note(weld->notes, _("Lines that run through a node, and are split there: %d."), cut);
    if (kind == SW_STROKE_LINE && vanished > 0)
        sw_note(weld->notes, _("Lines shorter than the tolerance, which are left out: %d."),
                vanished);
    return TRUE;
}

/* Whether the polygons only clad the lines: these reach every corner, and draw most sides. */
static gboolean is_cladding(const Weld *weld)
{
    int lead = 0;
    for (guint s = 0; s < weld->drawing->strokes->len; s++) {
        const SwDrawnStroke *side = stroke_at(weld, s);
        if (side->kind != SW_STROKE_SIDE)
            continue;
        if (!weld->is_used[weld->joint_of[side->point[0]]])
            return FALSE;
        g_autoptr(GArray) stops = find_stops(weld, side->point[0], side->point[1]);
        if (stops->len > 1)
            lead += sw_edge_counts_get(weld->edges, g_array_index(stops, Stop, 0).joint,
                                       g_array_index(stops, Stop, 1).joint) > 0
                        ? 1
                        : -1;
    }
    return lead >= 0;
}

static SwStructure *new_structure(Weld *weld)
{
    const GPtrArray *layers = weld->drawing->layers;
    g_autofree int *group_number = g_new0(int, layers->len); /* from 1 */
    int groups = 0;
    for (guint m = 0; m < weld->members->len; m++) {
        const int layer = g_array_index(weld->members, SwMember, m).section;
        if (group_number[layer] == 0)
            group_number[layer] = ++groups;
    }
    int nodes = 0;
    weld->node_of = g_new(int, weld->joints->len);
    for (guint j = 0; j < weld->joints->len; j++)
        weld->node_of[j] = weld->is_used[j] ? nodes++ : NONE;

    const gboolean is_one_group = groups > SW_DRAWING_MAX_GROUPS;
    SwFrame *frame = sw_frame_new(nodes, (int)weld->members->len, is_one_group ? 1 : groups, 0);
    SwStructure *structure = sw_structure_new(NULL, frame);
    for (guint j = 0; j < weld->joints->len; j++)
        if (weld->is_used[j])
            frame->nodes[weld->node_of[j]].position = joint_at(weld, (int)j);
    for (int m = 0; m < frame->member_count; m++) {
        const SwMember *member = &g_array_index(weld->members, SwMember, m);
        const int group = is_one_group ? 0 : group_number[member->section] - 1;
        frame->members[m] =
            (SwMember){.node = {weld->node_of[member->node[0]], weld->node_of[member->node[1]]},
                       .section = group};
        if (structure->groups[group].name == NULL)
            structure->groups[group].name =
                g_strdup(is_one_group ? "members" : layers->pdata[member->section]);
    }
    if (is_one_group)
        sw_note(weld->notes, _("The %d layers are more than %d, and become one group."), groups,
                SW_DRAWING_MAX_GROUPS);
    return structure;
}

static int compare_nodes(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

/* A face takes in the nodes on its sides, so that it meets its neighbours side to side. */
static gboolean add_faces(const Weld *weld, SwStructure *structure, const SwTask *task,
                          GError **error)
{
    const SwDrawing *drawing = weld->drawing;
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autofree guint *last_face = g_new0(guint, structure->frame->node_count); /* from 1 */
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint p = 0; p < drawing->polygons->len; p++) {
        const SwDrawnPolygon *polygon = &g_array_index(drawing->polygons, SwDrawnPolygon, p);
        const int *points = &g_array_index(drawing->corners, int, polygon->first);
        g_array_set_size(nodes, 0);
        for (int i = 0; i < polygon->count; i++) {
            g_autoptr(GArray) stops = find_stops(weld, points[i], points[(i + 1) % polygon->count]);
            for (guint s = 0; s + 1 < stops->len; s++) {
                const int node = weld->node_of[g_array_index(stops, Stop, s).joint];
                if (node == NONE || last_face[node] == p + 1)
                    continue;
                last_face[node] = p + 1;
                g_array_append_val(nodes, node);
            }
        }
        g_autoptr(GArray) sorted = g_array_copy(nodes);
        g_array_sort(sorted, compare_nodes);
        if (nodes->len >= 3 &&
            g_hash_table_add(seen, g_bytes_new(sorted->data, sorted->len * sizeof(int))))
            sw_structure_add_face(structure, (const int *)(gpointer)nodes->data, (int)nodes->len);
        if (!sw_task_continue(task, error))
            return FALSE;
    }
    return TRUE;
}

static void pin_marks(const Weld *weld, SwFrame *frame)
{
    int astray = 0;
    int pinned = 0;
    for (guint s = 0; s < weld->drawing->strokes->len; s++) {
        if (!is_support(weld, stroke_at(weld, s)))
            continue;
        const int node = weld->node_of[weld->joint_of[stroke_at(weld, s)->point[0]]];
        if (node == NONE) {
            astray++;
        } else if (frame->nodes[node].restraint == SW_FREE) {
            frame->nodes[node].restraint = SW_PINNED;
            pinned++;
        }
    }
    if (astray > 0)
        sw_note(weld->notes, _("Points that lie on no member, and are no supports: %d."), astray);
    if (pinned < frame->node_count)
        return;
    sw_note(weld->notes, _("Every node has a point, so the points are not taken as supports."));
    for (int n = 0; n < frame->node_count; n++)
        frame->nodes[n].restraint = SW_FREE;
}

SwStructure *sw_drawing_weld(const SwDrawing *drawing, double tolerance, GPtrArray *notes,
                             const SwTask *task, GError **error)
{
    g_auto(Weld) weld = {.drawing = drawing,
                         .tolerance = tolerance,
                         .notes = notes,
                         .joints = g_array_new(FALSE, FALSE, sizeof(SwVec3)),
                         .members = g_array_new(FALSE, FALSE, sizeof(SwMember)),
                         .edges = sw_edge_counts_new()};
    choose_support_layers(&weld);
    merge_points(&weld);
    if (!add_members(&weld, SW_STROKE_LINE, task, error) ||
        (!is_cladding(&weld) && !add_members(&weld, SW_STROKE_SIDE, task, error)))
        return NULL;
    if (weld.members->len == 0) {
        sw_fail(error, SW_ERROR_INPUT, _("No line is longer than the tolerance of %g mm"),
                1e3 * tolerance);
        return NULL;
    }
    g_autoptr(SwStructure) structure = new_structure(&weld);
    if (!add_faces(&weld, structure, task, error))
        return NULL;
    pin_marks(&weld, structure->frame);
    return g_steal_pointer(&structure);
}
