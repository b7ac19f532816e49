/* A cylindrical shell of triangles, pinned all round. With no length given it is the paper's. */
#include "form/form-private.h"

#include <glib/gi18n-lib.h>

enum {
    CHORDS,
    DIAGONALS,
    EDGES,
};

static const char *const groups[] = {N_("chords"), N_("diagonals"), N_("edges"), NULL};

/* The corners belong to the eaves. */
enum {
    NEAR_EAVES,
    FAR_EAVES,
    NEAR_GABLE,
    FAR_GABLE,
};

static const SwChoice edges[SW_MAX_EDGES] = {
    [NEAR_EAVES] = {"eaves_y_min", N_("Eaves at Y = 0")},
    [FAR_EAVES] = {"eaves_y_max", N_("Far eaves")},
    [NEAR_GABLE] = {"gable_x_min", N_("Gable at X = 0")},
    [FAR_GABLE] = {"gable_x_max", N_("Far gable")},
};

SwLatticeGeometry sw_lattice_geometry(const SwLatticeDesign *design)
{
    SwLatticeGeometry geometry = sw_arc_geometry(design);
    const double half_step = geometry.half_angle * G_PI / 180 / design->ny;
    const double row_distance = 2 * geometry.radius * sin(half_step);
    const double equilateral = 4 / sqrt(3) * geometry.radius * sin(half_step);
    if (design->length > 0) {
        const double chord = design->length / design->nx;
        geometry.length = design->length;
        geometry.panel_length = fmax(chord, hypot(chord / 2, row_distance));
        geometry.aspect_ratio = design->ny * row_distance / design->length;
    } else {
        geometry.length = design->nx * equilateral;
        geometry.panel_length = equilateral;
        geometry.aspect_ratio = sqrt(3) / 2 * design->ny / design->nx;
    }
    return geometry;
}

int sw_lattice_row_start(int nx, int row)
{
    return row * (nx + 1) + row / 2;
}

static int edge_at(const SwLatticeDesign *design, int row, int place)
{
    if (row == 0)
        return NEAR_EAVES;
    if (row == design->ny)
        return FAR_EAVES;
    if (place == 0)
        return NEAR_GABLE;
    return place == design->nx + row % 2 ? FAR_GABLE : -1;
}

static void place_nodes(SwStructure *structure, const SwLatticeDesign *design)
{
    const SwLatticeGeometry geometry = sw_lattice_geometry(design);
    const double half_angle = geometry.half_angle * G_PI / 180;
    const double chord = design->length > 0 ? design->length / design->nx : geometry.panel_length;
    structure->edge_count = G_N_ELEMENTS(edges);
    structure->gable_count = 2;
    structure->edges = edges;
    structure->node_edges = g_new(int, structure->frame->node_count);
    for (int row = 0; row <= design->ny; row++) {
        const double angle = half_angle * (2 * row - design->ny) / design->ny;
        const double y = design->span / 2 * (1 + sin(angle) / sin(half_angle));
        const double z = geometry.radius * (cos(angle) - cos(half_angle));
        for (int i = 0; i <= design->nx + row % 2; i++) {
            const double panels = CLAMP(i - 0.5 * (row % 2), 0, design->nx);
            const int node = sw_lattice_row_start(design->nx, row) + i;
            const int edge = structure->node_edges[node] = edge_at(design, row, i);
            structure->frame->nodes[node] = (SwNode){.position = sw_vec3(panels * chord, y, z),
                                                     .restraint = edge >= 0 ? SW_PINNED : SW_FREE};
        }
    }
}

/* In order of first node, then of second. */
static void connect_nodes(SwFrame *frame, const SwLatticeDesign *design)
{
    SwMember *member = frame->members;
    for (int row = 0; row <= design->ny; row++) {
        const int shifted = row % 2;
        const int last = design->nx + shifted;
        const int last_above = design->nx + 1 - shifted;
        const gboolean eaves = row == 0 || row == design->ny;
        for (int i = 0; i <= last; i++) {
            const int node = sw_lattice_row_start(design->nx, row) + i;
            if (i < last)
                *member++ = (SwMember){.node = {node, node + 1}, .section = eaves ? EDGES : CHORDS};
            for (int above = i - shifted; above <= i - shifted + 1; above++) {
                if (row == design->ny || above < 0 || above > last_above)
                    continue;
                const gboolean gable = (i == 0 && above == 0) || (i == last && above == last_above);
                *member++ =
                    (SwMember){.node = {node, sw_lattice_row_start(design->nx, row + 1) + above},
                               .section = gable ? EDGES : DIAGONALS};
            }
        }
    }
    g_assert(member == frame->members + frame->member_count);
}

/* Every member along a row is the base of one triangle on each side. Seen from outside, corners run
 * anticlockwise. */
static void add_faces(SwStructure *structure, const SwLatticeDesign *design)
{
    for (int row = 0; row <= design->ny; row++) {
        const int shifted = row % 2;
        for (int i = 0; i < design->nx + shifted; i++) {
            const int base = sw_lattice_row_start(design->nx, row) + i;
            for (int side = row - 1; side <= row + 1; side += 2) {
                if (side < 0 || side > design->ny)
                    continue;
                const int apex = sw_lattice_row_start(design->nx, side) + i + 1 - shifted;
                const int corners[] = {base + (side < row), base + (side > row), apex};
                sw_structure_add_face(structure, corners, 3);
            }
        }
    }
}

static SwStructure *build(const SwLatticeDesign *design, GError **error)
{
    if (!sw_arc_check(design, error))
        return NULL;
    const int nodes = sw_lattice_row_start(design->nx, design->ny + 1);
    const int members = nodes - (design->ny + 1) + 2 * design->ny * (design->nx + 1);
    SwStructure *structure = sw_form_begin(nodes, members, groups);
    place_nodes(structure, design);
    connect_nodes(structure->frame, design);
    add_faces(structure, design);
    return structure;
}

static SwLatticeGeometry measure(const SwLatticeDesign *design, const SwStructure *structure)
{
    return sw_lattice_geometry(design);
}

const SwForm sw_vault_form = {
    .build = build, .measure = measure, .groups = groups, .one_way = TRUE, .follows_paper = TRUE};
