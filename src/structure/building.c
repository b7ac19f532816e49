/* Frees the gables, changes the supports, adds the ties, and then the storey. */
#include "structure/storey.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define TUBE_WALL_RATIO 30.0 /* of a column or beam: its diameter over its wall */
#define MOST_TIE_SKEW 0.5
#define BEAM_PER_COLUMN (2.0 / 3)

static const SwTube tie_tube = {.diameter = 0.1143, .thickness = 0.0045};

gboolean sw_building_is_plain(const SwBuilding *building)
{
    return building->supports == SW_SUPPORTS_PINS && building->gables == SW_GABLES_SUPPORTED &&
           building->ties == SW_TIES_NONE && building->column_height == 0;
}

SwBuilding sw_building_resolve(const SwBuilding *building)
{
    SwBuilding resolved = *building;
    if (resolved.column_width == 0)
        resolved.column_width = building->column_size;
    if (resolved.column_wall == 0)
        resolved.column_wall = building->column_size / TUBE_WALL_RATIO;
    if (resolved.beam_size == 0)
        resolved.beam_size = building->column_size * BEAM_PER_COLUMN;
    return resolved;
}

static void free_gables(SwStructure *structure)
{
    for (int n = 0; n < structure->frame->node_count; n++) {
        if (sw_structure_is_on_gable(structure, n)) {
            structure->frame->nodes[n].restraint = SW_FREE;
            structure->node_edges[n] = -1;
        }
    }
    structure->edge_count -= structure->gable_count;
    structure->gable_count = 0;
}

static void put_on_spring(SwNode *node, SwAxis axis, double stiffness)
{
    node->restraint &= ~(1U << axis);
    node->springs[axis] = stiffness;
}

/* Of GArray int: the supports beyond the middle of the span, but for those of a gable. */
static GArray *find_far_side(const SwStructure *structure)
{
    const SwBox box = sw_frame_box(structure->frame);
    const double middle = sw_box_middle(box).y + 1e-6 * (box.high.y - box.low.y);
    GArray *side = g_array_new(FALSE, FALSE, sizeof(int));
    for (int n = 0; n < structure->frame->node_count; n++) {
        const SwNode *node = &structure->frame->nodes[n];
        if (sw_node_bears(node) && node->position.y > middle &&
            !sw_structure_is_on_gable(structure, n))
            g_array_append_val(side, n);
    }
    return side;
}

static void change_supports(SwStructure *structure, const SwBuilding *building,
                            const GArray *far_side)
{
    SwNode *nodes = structure->frame->nodes;
    for (guint i = 0; building->supports == SW_SUPPORTS_ROLLERS && i < far_side->len; i++)
        put_on_spring(&nodes[g_array_index(far_side, int, i)], SW_Y, 0);
    for (int n = 0; building->supports == SW_SUPPORTS_BEARINGS && n < structure->frame->node_count;
         n++) {
        if (!sw_node_bears(&nodes[n]))
            continue;
        put_on_spring(&nodes[n], SW_X, building->bearing_stiffness);
        put_on_spring(&nodes[n], SW_Y, building->bearing_stiffness);
    }
}

/* How far a tie from a node to a far support would turn from Y, as a tangent; INFINITY if the node
 * is no support of the near side. */
static double tie_skew(const SwStructure *structure, int node, int far, double middle)
{
    const SwNode *nodes = structure->frame->nodes;
    if (!sw_node_bears(&nodes[node]) || nodes[node].position.y >= middle ||
        sw_structure_is_on_gable(structure, node))
        return INFINITY;
    const SwVec3 way = sw_vec3_sub(nodes[far].position, nodes[node].position);
    return hypot(way.x, way.z) / way.y;
}

/* To the support most nearly opposite; where the two sides are staggered, to both. */
static void tie_support(SwStructure *structure, int far, double middle, int group)
{
    double least = MOST_TIE_SKEW;
    for (int n = 0; n < structure->frame->node_count; n++)
        least = fmin(least, tie_skew(structure, n, far, middle));
    for (int n = 0; n < structure->frame->node_count; n++)
        if (tie_skew(structure, n, far, middle) < least + 1e-9)
            sw_structure_add_member(structure, sw_member_hinged(n, far, group));
}

static gboolean add_ties(SwStructure *structure, const GArray *far_side, SwSteel steel,
                         GError **error)
{
    const int before = structure->frame->member_count;
    const double middle = sw_box_middle(sw_frame_box(structure->frame)).y;
    const int group =
        sw_structure_add_tube_group(structure, SW_GROUP_TIES, SW_ROLE_TIE, steel, tie_tube);
    for (guint i = 0; i < far_side->len; i++)
        tie_support(structure, g_array_index(far_side, int, i), middle, group);
    return structure->frame->member_count > before ||
           sw_fail(error, SW_ERROR_INPUT,
                   _("No two supports stand opposite each other along Y, so there is no place for "
                     "a tie"));
}

gboolean sw_building_add(SwStructure *structure, const SwBuilding *building, SwSteel steel,
                         GArray *walls, GError **error)
{
    if (building->gables == SW_GABLES_FREE)
        free_gables(structure);
    g_autoptr(GArray) bays = sw_perimeter_find_bays(structure);
    g_autoptr(GArray) far_side = find_far_side(structure);
    if (building->supports == SW_SUPPORTS_ROLLERS && far_side->len == 0)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("No support stands beyond the middle along Y, so none can be a roller"));
    change_supports(structure, building, far_side);
    if (building->ties == SW_TIES_ACROSS && !add_ties(structure, far_side, steel, error))
        return FALSE;
    const SwBuilding resolved = sw_building_resolve(building);
    return building->column_height == 0 ||
           sw_storey_add(structure, &resolved, steel, bays, walls, error);
}
