#include "io/drawing/box-tree.h"
#include "io/drawing/stages.h"
#include "structure/edge-counts.h"

static double distance_to_member(const SwFrame *frame, int member, SwVec3 point)
{
    const int *ends = frame->members[member].node;
    const SwVec3 start = frame->nodes[ends[0]].position;
    const SwVec3 way = sw_vec3_sub(frame->nodes[ends[1]].position, start);
    const SwVec3 offset = sw_vec3_sub(point, start);
    const double share = sw_vec3_dot(offset, way) / sw_vec3_dot(way, way);
    return sw_vec3_length(sw_vec3_sub(offset, sw_vec3_scale(way, CLAMP(share, 0, 1))));
}

SwNearMiss sw_frame_find_near_miss(const SwFrame *frame, double reach)
{
    g_autofree SwVec3 *points = g_new(SwVec3, frame->node_count);
    for (int n = 0; n < frame->node_count; n++)
        points[n] = frame->nodes[n].position;
    g_autoptr(SwBoxTree) tree = sw_box_tree_of_points(points, frame->node_count);
    g_autoptr(GHashTable) joined = sw_edge_counts_new();
    for (int m = 0; m < frame->member_count; m++)
        sw_edge_counts_add(joined, frame->members[m].node[0], frame->members[m].node[1]);
    for (int m = 0; m < frame->member_count; m++) {
        const int *ends = frame->members[m].node;
        SwBoxSearch search = {.tree = tree,
                              .box = sw_box_around(points[ends[0]], points[ends[1]], reach)};
        for (int n = 0; (n = sw_box_search_next(&search)) >= 0;) {
            const double gap = distance_to_member(frame, m, points[n]);
            if (gap <= reach && sw_edge_counts_get(joined, n, ends[0]) == 0 &&
                sw_edge_counts_get(joined, n, ends[1]) == 0)
                return (SwNearMiss){.node = n, .gap = gap};
        }
    }
    return (SwNearMiss){.node = -1};
}
