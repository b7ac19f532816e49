/* A spherical cap of triangles, pinned round its base. Nodes are numbered from the crown, ring by
 * ring, anticlockwise from +X. Rings stand at equal angles.
 *
 * In Kiewitt's three-way pattern ring k has k nodes in each sector. In Schwedler's every ring has
 * one, and each cell between two ribs has a diagonal, which leans the other way in the next sector.
 */
#include "form/form-private.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define MOST_NODES 20000

enum {
    RIBS,
    RINGS,
    DIAGONALS,
};

static const char *const groups[] = {N_("ribs"), N_("rings"), N_("diagonals"), NULL};

typedef struct {
    const SwLatticeDesign *design;
    int sectors;
    SwStructure *structure;
    SwMember *next;
} Dome;

static int nodes_in_sector(const Dome *dome, int ring)
{
    return dome->design->pattern == SW_DOME_KIEWITT ? ring : MIN(ring, 1);
}

static int ring_start(const Dome *dome, int ring)
{
    if (ring == 0)
        return 0;
    const int inner = ring - 1;
    return 1 +
           dome->sectors * (dome->design->pattern == SW_DOME_KIEWITT ? inner * ring / 2 : inner);
}

/* The place may run on into the next sector. */
static int node_at(const Dome *dome, int ring, int sector, int place)
{
    const int count = nodes_in_sector(dome, ring);
    if (count == 0)
        return 0;
    return ring_start(dome, ring) + (sector * count + place) % (dome->sectors * count);
}

static void place_nodes(const Dome *dome)
{
    const SwLatticeDesign *design = dome->design;
    const SwLatticeGeometry geometry = sw_arc_geometry(design);
    const double half_angle = geometry.half_angle * G_PI / 180;
    const double middle = design->span / 2;
    for (int ring = 0; ring <= design->rings; ring++) {
        const double angle = half_angle * ring / design->rings;
        const double radius = geometry.radius * sin(angle);
        const double z = geometry.radius * (cos(angle) - cos(half_angle));
        const int count = MAX(dome->sectors * nodes_in_sector(dome, ring), 1);
        for (int i = 0; i < count; i++) {
            const double turn = 2 * G_PI * i / count;
            dome->structure->frame->nodes[ring_start(dome, ring) + i] = (SwNode){
                .position = sw_vec3(middle + radius * cos(turn), middle + radius * sin(turn), z),
                .restraint = ring == design->rings ? SW_PINNED : SW_FREE};
        }
    }
}

static void connect(Dome *dome, int first, int second, int group)
{
    *dome->next++ = (SwMember){.node = {first, second}, .section = group};
}

/* Walks along one sector of the band inside a ring. Each step, on the ring or on the one within it,
 * closes a triangle. */
static void fill_band(Dome *dome, int ring, int sector)
{
    const int outer_steps = nodes_in_sector(dome, ring);
    const int inner_steps = nodes_in_sector(dome, ring - 1);
    const gboolean outer_first = outer_steps > inner_steps || sector % 2 == 0;
    for (int step = 0, outer = 0, inner = 0; step < outer_steps + inner_steps; step++) {
        const int inside = node_at(dome, ring - 1, sector, inner);
        const int outside = node_at(dome, ring, sector, outer);
        connect(dome, inside, outside, step == 0 ? RIBS : DIAGONALS);
        const gboolean on_ring = (step % 2 == 0) == outer_first;
        outer += on_ring;
        inner += !on_ring;
        const int reached =
            on_ring ? node_at(dome, ring, sector, outer) : node_at(dome, ring - 1, sector, inner);
        if (on_ring)
            connect(dome, outside, reached, RINGS);
        sw_structure_add_face(dome->structure, (const int[]){inside, outside, reached}, 3);
    }
}

static int count_sectors(const SwLatticeDesign *design)
{
    const int usual = design->pattern == SW_DOME_KIEWITT ? 6 : 4 * design->rings;
    return design->sectors > 0 ? design->sectors : usual;
}

static SwStructure *build(const SwLatticeDesign *design, GError **error)
{
    Dome dome = {.design = design, .sectors = count_sectors(design)};
    const int nodes = ring_start(&dome, design->rings + 1);
    if (!sw_arc_check(design, error))
        return NULL;
    if (nodes > MOST_NODES) {
        sw_fail(error, SW_ERROR_LIMIT,
                _("This dome would have %d nodes, and the limit is %d. Use fewer rings or sectors"),
                nodes, MOST_NODES);
        return NULL;
    }
    /* Euler's formula for a disc of triangles. */
    const int members = 3 * (nodes - 1) - (nodes - ring_start(&dome, design->rings));
    dome.structure = sw_form_begin(nodes, members, groups);
    dome.next = dome.structure->frame->members;
    place_nodes(&dome);
    for (int ring = 1; ring <= design->rings; ring++)
        for (int sector = 0; sector < dome.sectors; sector++)
            fill_band(&dome, ring, sector);
    g_assert(dome.next == dome.structure->frame->members + members);
    return dome.structure;
}

static SwLatticeGeometry measure(const SwLatticeDesign *design, const SwStructure *structure)
{
    SwLatticeGeometry geometry = sw_arc_geometry(design);
    geometry.length = design->span;
    geometry.sectors = count_sectors(design);
    geometry.panel_length = sw_longest_member(structure->frame);
    return geometry;
}

const SwForm sw_dome_form = {.build = build, .measure = measure, .groups = groups};
