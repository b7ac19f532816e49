/* The surface of a frame of lines is what is seen of it from above. The members that nothing covers
 * form a plane graph, whose faces are the cells: so these may have any shape, and never overlap.
 * The webs of a double layer are not covered by any member, and are left out by their lower nodes.
 */
#include "frame/incidence.h"
#include "io/drawing/box-tree.h"
#include "io/drawing/stages.h"

#include <glib/gi18n-lib.h>

#define COMMON_SHARE 0.1 /* of the cells: so many of one shape belong to the pattern */

typedef struct {
    const SwFrame *frame;
    const SwIncidence *incidence; /* each node's members, anticlockwise in plan */
    const SwSeen *seen;
    gboolean *is_lower; /* per node */
} Plan;

static SwVec3 way_between(const SwFrame *frame, int from, int to)
{
    return sw_vec3_sub(frame->nodes[to].position, frame->nodes[from].position);
}

typedef struct {
    const SwFrame *frame;
    int node;
} Hub;

static int compare_bearings(gconstpointer first, gconstpointer second, gpointer data)
{
    const Hub *hub = data;
    const SwVec3 a = way_between(hub->frame, hub->node, ((const SwIncident *)first)->other);
    const SwVec3 b = way_between(hub->frame, hub->node, ((const SwIncident *)second)->other);
    const double turn = atan2(a.y, a.x) - atan2(b.y, b.x);
    return (turn > 0) - (turn < 0);
}

static SwIncidence *order_members(const SwFrame *frame)
{
    SwIncidence *incidence =
        sw_incidence_new(frame->node_count, frame->members, frame->member_count);
    for (int n = 0; n < frame->node_count; n++)
        g_qsort_with_data(incidence->items + incidence->first[n],
                          incidence->first[n + 1] - incidence->first[n], sizeof(SwIncident),
                          compare_bearings, &(Hub){.frame = frame, .node = n});
    return incidence;
}

/* Those with a member beneath another, and whose members rise from them on the whole. */
static void suspect_lower_nodes(Plan *plan)
{
    const SwIncidence *incidence = plan->incidence;
    for (int n = 0; n < plan->frame->node_count; n++) {
        gboolean has_covered_member = FALSE;
        double rise = 0;
        for (int i = incidence->first[n]; i < incidence->first[n + 1]; i++) {
            has_covered_member |= plan->seen[incidence->items[i].edge] == SW_SEEN_BENEATH;
            rise += sw_vec3_unit(way_between(plan->frame, n, incidence->items[i].other)).z;
        }
        plan->is_lower[n] = has_covered_member && rise > 0;
    }
}

/* Per member: whether it can bound a cell, which a loose branch cannot. */
static gboolean *find_sides(const Plan *plan)
{
    const SwFrame *frame = plan->frame;
    const SwIncidence *incidence = plan->incidence;
    gboolean *is_side = g_new0(gboolean, frame->member_count);
    g_autofree int *degree = g_new0(int, frame->node_count);
    for (int m = 0; m < frame->member_count; m++) {
        const int *ends = frame->members[m].node;
        is_side[m] =
            plan->seen[m] == SW_SEEN_WHOLE && !plan->is_lower[ends[0]] && !plan->is_lower[ends[1]];
        degree[ends[0]] += is_side[m];
        degree[ends[1]] += is_side[m];
    }
    for (int start = 0; start < frame->node_count; start++) {
        for (int tip = start; degree[tip] == 1;) {
            const SwIncident *branch = &incidence->items[incidence->first[tip]];
            while (!is_side[branch->edge])
                branch++;
            is_side[branch->edge] = FALSE;
            degree[tip]--;
            tip = branch->other;
            degree[tip]--;
        }
    }
    return is_side;
}

/* A half is a member as it leaves one of its ends. */
static int half_of(const SwFrame *frame, int member, int from)
{
    return 2 * member + (frame->members[member].node[0] != from);
}

/* Per half: the next one round the cell on its left, or −1 if it is no side. */
static int *link_halves(const Plan *plan)
{
    const SwFrame *frame = plan->frame;
    const SwIncidence *incidence = plan->incidence;
    g_autofree gboolean *is_side = find_sides(plan);
    int *next = g_new0(int, 2 * frame->member_count);
    for (int n = 0; n < frame->node_count; n++) {
        int clockwise = -1;
        for (int lap = 0; lap < 2; lap++) {
            for (int i = incidence->first[n]; i < incidence->first[n + 1]; i++) {
                const int member = incidence->items[i].edge;
                const int leaving = half_of(frame, member, n);
                next[leaving ^ 1] = is_side[member] ? clockwise : -1;
                if (is_side[member])
                    clockwise = leaving;
            }
        }
    }
    return next;
}

/* The fewest nodes that make a cell an opening: twice as many as the pattern's largest cells. */
static int opening_size(const GArray *cells, int node_count)
{
    g_autofree int *counts = g_new0(int, node_count + 1);
    int pattern = node_count;
    for (guint c = 0; c < cells->len; c++) {
        counts[g_array_index(cells, SwFace, c).count]++;
        pattern = MIN(pattern, g_array_index(cells, SwFace, c).count);
    }
    for (int size = pattern; size <= node_count; size++)
        if (counts[size] >= 2 && counts[size] >= COMMON_SHARE * cells->len)
            pattern = size;
    return 2 * pattern;
}

/* Replaces the structure's faces, and returns the count of openings. */
static int trace_cells(const Plan *plan, SwStructure *structure)
{
    const SwFrame *frame = plan->frame;
    g_autofree int *next = link_halves(plan);
    g_autofree int *nodes = g_new(int, 2 * frame->member_count);
    g_autofree int *last_cell = g_new0(int, frame->node_count); /* its first half, from 1 */
    int openings = 0;
    g_array_set_size(structure->faces, 0);
    for (int start = 0; start < 2 * frame->member_count; start++) {
        SwFace cell = {.nodes = nodes};
        gboolean is_simple = TRUE;
        for (int half = start; next[half] >= 0;) {
            const int node = frame->members[half / 2].node[half % 2];
            is_simple &= last_cell[node] != start + 1;
            last_cell[node] = start + 1;
            nodes[cell.count++] = node;
            const int following = next[half];
            next[half] = -1;
            half = following;
        }
        /* The outline of the whole runs the other way round. */
        if (cell.count < 3 || sw_face_normal(frame, &cell).z <= 0)
            continue;
        if (is_simple)
            sw_structure_add_face(structure, nodes, cell.count);
        else
            openings++;
    }
    const int size = opening_size(structure->faces, frame->node_count);
    for (guint c = structure->faces->len; c-- > 0;) {
        if (g_array_index(structure->faces, SwFace, c).count >= size) {
            g_array_remove_index_fast(structure->faces, c);
            openings++;
        }
    }
    return openings;
}

static gboolean covers(const SwFrame *frame, const SwFace *cell, int node)
{
    const SwVec3 normal = sw_face_normal(frame, cell);
    gboolean is_inside = FALSE;
    double height = 0;
    for (int i = 0; i < cell->count; i++) {
        const SwVec3 a = way_between(frame, node, cell->nodes[i]);
        const SwVec3 b = way_between(frame, node, cell->nodes[(i + 1) % cell->count]);
        if ((a.y > 0) != (b.y > 0) && (sw_vec3_cross(a, b).z > 0) == (b.y > a.y))
            is_inside = !is_inside;
        height += sw_vec3_dot(a, normal);
    }
    return is_inside && height > 0;
}

/* A suspect that no cell covers, such as the end of a tie, is part of the surface after all. */
static void clear_uncovered_nodes(Plan *plan, const GArray *cells)
{
    const SwFrame *frame = plan->frame;
    g_autofree SwBox *boxes = g_new(SwBox, cells->len);
    for (guint c = 0; c < cells->len; c++) {
        const SwFace *cell = &g_array_index(cells, SwFace, c);
        boxes[c] = sw_box_empty();
        for (int i = 0; i < cell->count; i++)
            sw_box_include(&boxes[c], frame->nodes[cell->nodes[i]].position);
    }
    g_autoptr(SwBoxTree) tree = sw_box_tree_new(boxes, (int)cells->len);
    for (int n = 0; n < frame->node_count; n++) {
        if (!plan->is_lower[n])
            continue;
        const SwVec3 at = frame->nodes[n].position;
        SwBoxSearch search = {.tree = tree,
                              .box = {.low = at, .high = sw_vec3(at.x, at.y, INFINITY)}};
        plan->is_lower[n] = FALSE;
        for (int c = 0; !plan->is_lower[n] && (c = sw_box_search_next(&search)) >= 0;)
            plan->is_lower[n] = covers(frame, &g_array_index(cells, SwFace, c), n);
    }
}

gboolean sw_structure_add_cells(SwStructure *structure, GPtrArray *notes, const SwTask *task,
                                GError **error)
{
    const SwFrame *frame = structure->frame;
    g_autofree SwSeen *seen = sw_frame_look_down(frame, task, error);
    if (seen == NULL)
        return FALSE;
    g_autoptr(SwIncidence) incidence = order_members(frame);
    g_autofree gboolean *is_lower = g_new0(gboolean, frame->node_count);
    Plan plan = {.frame = frame, .incidence = incidence, .seen = seen, .is_lower = is_lower};
    suspect_lower_nodes(&plan);
    trace_cells(&plan, structure);
    clear_uncovered_nodes(&plan, structure->faces);
    const int openings = trace_cells(&plan, structure);

    int counts[SW_SEEN_BENEATH + 1] = {0};
    for (int m = 0; m < frame->member_count; m++)
        counts[seen[m]]++;
    if (structure->faces->len == 0)
        sw_note(notes, _("The lines close no cell when seen from above, so there is no surface to "
                         "carry finishes."));
    else if (counts[SW_SEEN_BENEATH] > 0)
        sw_note(notes, _("Only the cells that are seen from above carry finishes."));
    if (openings > 0)
        sw_note(notes, _("Large cells that are taken as openings, and carry nothing: %d."),
                openings);
    if (counts[SW_SEEN_CROSSING] > 0)
        sw_note(notes, _("Members that cross another with no node, and are not joined to it: %d."),
                counts[SW_SEEN_CROSSING]);
    return TRUE;
}
