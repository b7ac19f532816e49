/* Each support becomes a link to the head of a column, which is clamped at the ground. The link
 * holds what the support held. An eaves beam joins the heads, and two crossed struts in each bay
 * stand for its wall or braces. */
#include "structure/storey.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

/* Uncracked concrete of about 24 MPa. */
#define CONCRETE_YOUNG_MODULUS 23e9
#define CONCRETE_SHEAR_MODULUS 9.6e9
#define CONCRETE_DENSITY 2400.0
/* N/m and N·m/rad: a hundred times a member's, and so as good as rigid. */
#define RIGID_LINK 2e10
#define STRUT_INERTIA 1.0 /* m⁴, so that what stands for a wall never buckles on its own */
#define STRUT_TWIST 1e-6  /* m⁴: as good as none, but other programs need some */

typedef struct {
    SwStructure *structure;
    const SwBuilding *building;
    SwSteel steel;
    const GArray *bays;
    int *heads; /* per node of the roof; the foot is the next node */
} Storey;

/* The depth lies along local y. */
static int add_concrete(SwStructure *structure, const char *name, double depth, double width)
{
    const int group = sw_structure_add_group(structure, name, SW_ROLE_CONCRETE);
    const double area = depth * width;
    const double ratio = fmin(depth, width) / fmax(depth, width);
    /* Saint-Venant's, within 0.5 %. */
    const double twist = area * area * ratio * (1.0 / 3 - 0.21 * ratio * (1 - pow(ratio, 4) / 12));
    structure->frame->sections[group] = (SwSection){.young_modulus = CONCRETE_YOUNG_MODULUS,
                                                    .shear_modulus = CONCRETE_SHEAR_MODULUS,
                                                    .area = area,
                                                    .inertia_y = area * width * width / 12,
                                                    .inertia_z = area * depth * depth / 12,
                                                    .torsion_constant = twist,
                                                    .shear_area_y = area * 5 / 6,
                                                    .shear_area_z = area * 5 / 6};
    structure->groups[group].density = CONCRETE_DENSITY;
    return group;
}

/* Turns a column's depth across its wall; at a corner, across the eaves. */
static double column_roll(const GArray *bays, int node)
{
    SwVec3 outward[2] = {0}; /* of the eaves and of a gable */
    for (guint b = 0; b < bays->len; b++) {
        const SwBay *bay = &g_array_index(bays, SwBay, b);
        if (bay->node[0] == node || bay->node[1] == node)
            outward[bay->gable] = sw_vec3_add(outward[bay->gable], bay->outward);
    }
    const SwVec3 across = sw_vec3_length(outward[0]) > 0 ? outward[0] : outward[1];
    if (fabs(across.x) < 1e-9)
        return 0;
    return fabs(across.y) < 1e-9 ? G_PI / 2 : atan(-across.x / across.y);
}

static void add_column(const Storey *storey, int node, double ground, int group)
{
    SwStructure *structure = storey->structure;
    SwNode *support = &structure->frame->nodes[node];
    const SwVec3 top = support->position;
    SwLink link = {.node = {structure->frame->node_count, node}};
    for (int k = 0; k < SW_NODE_FREEDOMS; k++)
        link.stiffness[k] = sw_node_is_held(support, k) ? RIGID_LINK : support->springs[k];
    *support = (SwNode){.position = top, .mass = support->mass};
    const int head = storey->heads[node] =
        sw_structure_add_node(structure, (SwNode){.position = top});
    const int foot = sw_structure_add_node(
        structure, (SwNode){.position = sw_vec3(top.x, top.y, ground), .restraint = SW_CLAMPED});
    if (structure->node_edges != NULL)
        structure->node_edges[foot] = structure->node_edges[node];
    sw_frame_add_link(structure->frame, &link);
    const gboolean round = storey->building->column_material == SW_COLUMNS_STEEL;
    sw_structure_add_member(structure,
                            (SwMember){.node = {foot, head},
                                       .section = group,
                                       .roll = round ? 0 : column_roll(storey->bays, node)});
}

static void add_columns(const Storey *storey)
{
    SwStructure *structure = storey->structure;
    const SwBuilding *building = storey->building;
    const int roof_nodes = structure->frame->node_count;
    const int group =
        building->column_material == SW_COLUMNS_STEEL
            ? sw_structure_add_tube_group(
                  structure, SW_GROUP_COLUMNS, SW_ROLE_SWAY_COLUMN, storey->steel,
                  (SwTube){.diameter = building->column_size, .thickness = building->column_wall})
            : add_concrete(structure, SW_GROUP_COLUMNS, building->column_size,
                           building->column_width);
    double lowest = INFINITY;
    for (int n = 0; n < roof_nodes; n++)
        if (sw_node_bears(&structure->frame->nodes[n]))
            lowest = fmin(lowest, structure->frame->nodes[n].position.z);
    for (int n = 0; n < roof_nodes; n++)
        if (sw_node_bears(&structure->frame->nodes[n]))
            add_column(storey, n, lowest - building->column_height, group);
}

static void add_eaves_beam(const Storey *storey)
{
    const SwBuilding *building = storey->building;
    const double size = building->beam_size;
    const SwTube tube = {.diameter = size,
                         .thickness = size * building->column_wall / building->column_size};
    const int group = building->column_material == SW_COLUMNS_STEEL
                          ? sw_structure_add_tube_group(storey->structure, SW_GROUP_EAVES_BEAM,
                                                        SW_ROLE_MEMBER, storey->steel, tube)
                          : add_concrete(storey->structure, SW_GROUP_EAVES_BEAM, size, size);
    for (guint b = 0; b < storey->bays->len; b++) {
        const int *ends = g_array_index(storey->bays, SwBay, b).node;
        sw_structure_add_member(
            storey->structure,
            (SwMember){.node = {storey->heads[ends[0]], storey->heads[ends[1]]}, .section = group});
    }
}

static double plan_length(const SwFrame *frame, const SwBay *bay)
{
    const SwVec3 along =
        sw_vec3_sub(frame->nodes[bay->node[1]].position, frame->nodes[bay->node[0]].position);
    return hypot(along.x, along.y);
}

/* A strut of length l in a bay of width b resists its sway with EA b²/l³. One area gives these bays
 * the stated stiffness in all. */
static void add_struts(const Storey *storey, gboolean gable, const char *name)
{
    SwStructure *structure = storey->structure;
    int group = -1;
    double width = 0;
    double per_rigidity = 0;
    for (guint b = 0; b < storey->bays->len; b++) {
        const SwBay *bay = &g_array_index(storey->bays, SwBay, b);
        if (bay->gable != gable)
            continue;
        if (group < 0)
            group = sw_structure_add_group(structure, name, SW_ROLE_WALL);
        const double bay_width = plan_length(structure->frame, bay);
        width += bay_width;
        for (int end = 0; end < 2; end++) {
            const int strut = sw_structure_add_member(
                structure, sw_member_hinged(storey->heads[bay->node[end]] + 1,
                                            storey->heads[bay->node[!end]], group));
            per_rigidity +=
                bay_width * bay_width / pow(sw_frame_member_length(structure->frame, strut), 3);
        }
    }
    if (group < 0)
        return;
    const double modulus = CONCRETE_YOUNG_MODULUS;
    structure->frame->sections[group] =
        (SwSection){.young_modulus = modulus,
                    .shear_modulus = CONCRETE_SHEAR_MODULUS,
                    .area = storey->building->wall_stiffness * width / (per_rigidity * modulus),
                    .inertia_y = STRUT_INERTIA,
                    .inertia_z = STRUT_INERTIA,
                    .torsion_constant = STRUT_TWIST};
}

static void add_wall(const Storey *storey, const SwBay *bay, GArray *walls)
{
    const SwFrame *frame = storey->structure->frame;
    const int first = storey->heads[bay->node[0]];
    const int second = storey->heads[bay->node[1]];
    const double height = (frame->nodes[first].position.z + frame->nodes[second].position.z) / 2 -
                          frame->nodes[first + 1].position.z;
    const double area = height * plan_length(frame, bay);
    const SwWall wall = {.nodes = {first, first + 1, second + 1, second},
                         .area = sw_vec3_scale(bay->outward, area)};
    g_array_append_val(walls, wall);
    for (gsize i = 0; i < G_N_ELEMENTS(wall.nodes); i++)
        sw_structure_add_weight(storey->structure, wall.nodes[i],
                                storey->building->wall_weight * area / 4);
}

gboolean sw_storey_add(SwStructure *structure, const SwBuilding *building, SwSteel steel,
                       const GArray *bays, GArray *walls, GError **error)
{
    if (building->column_material == SW_COLUMNS_STEEL &&
        2 * building->column_wall >= building->column_size)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("A wall of %.1f mm would fill a column of %.1f mm outer diameter"),
                       1e3 * building->column_wall, 1e3 * building->column_size);
    g_autofree int *heads = g_new0(int, structure->frame->node_count);
    const Storey storey = {
        .structure = structure, .building = building, .steel = steel, .bays = bays, .heads = heads};
    add_columns(&storey);
    if (bays->len > 0)
        add_eaves_beam(&storey);
    if (building->wall_stiffness > 0) {
        add_struts(&storey, FALSE, N_("walls"));
        add_struts(&storey, TRUE, N_("gable walls"));
    }
    for (guint b = 0; b < bays->len; b++)
        add_wall(&storey, &g_array_index(bays, SwBay, b), walls);
    return TRUE;
}
