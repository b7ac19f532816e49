#include "structure/perimeter.h"

#include "structure/edge-counts.h"

static void add_bay(GArray *bays, const SwStructure *structure, int first, int second,
                    SwVec3 inside)
{
    const SwNode *nodes = structure->frame->nodes;
    const SwVec3 along = sw_vec3_sub(nodes[second].position, nodes[first].position);
    if (!sw_node_bears(&nodes[first]) || !sw_node_bears(&nodes[second]) ||
        hypot(along.x, along.y) < 1e-3 * sw_vec3_length(along))
        return;
    const SwVec3 across = sw_vec3_unit(sw_vec3(along.y, -along.x, 0));
    const gboolean outwards = sw_vec3_dot(across, sw_vec3_sub(nodes[first].position, inside)) >= 0;
    const SwBay bay = {.node = {first, second},
                       .outward = sw_vec3_scale(across, outwards ? 1 : -1),
                       .gable = sw_structure_is_on_gable(structure, first) ||
                                sw_structure_is_on_gable(structure, second)};
    g_array_append_val(bays, bay);
}

static void follow_outline(GArray *bays, const SwStructure *structure)
{
    g_autoptr(GHashTable) sides = sw_edge_counts_new();
    const SwNode *nodes = structure->frame->nodes;
    for (int pass = 0; pass < 2; pass++) {
        for (guint f = 0; f < structure->faces->len; f++) {
            const SwFace *face = &g_array_index(structure->faces, SwFace, f);
            for (int i = 0; i < face->count; i++) {
                const int first = face->nodes[i];
                const int second = face->nodes[(i + 1) % face->count];
                if (!sw_node_bears(&nodes[first]) || !sw_node_bears(&nodes[second]))
                    continue;
                if (pass == 0)
                    sw_edge_counts_add(sides, first, second);
                else if (sw_edge_counts_get(sides, first, second) == 1)
                    add_bay(bays, structure, first, second, sw_face_middle(structure->frame, face));
            }
        }
    }
}

GArray *sw_perimeter_find_bays(const SwStructure *structure)
{
    GArray *bays = g_array_new(FALSE, FALSE, sizeof(SwBay));
    const SwFrame *frame = structure->frame;
    if (structure->faces->len > 0) {
        follow_outline(bays, structure);
        return bays;
    }
    const SwVec3 middle = sw_box_middle(sw_frame_box(frame));
    for (int m = 0; m < frame->member_count; m++)
        add_bay(bays, structure, frame->members[m].node[0], frame->members[m].node[1], middle);
    return bays;
}
