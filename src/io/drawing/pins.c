/* The supports of a drawing that marks none. */
#include "io/drawing/box-tree.h"
#include "io/drawing/stages.h"
#include "structure/edge-counts.h"

#include <glib/gi18n-lib.h>

/* In sets of nodes, each node leads to the one that stands for its set. */
static int find_set(int *parents, int node)
{
    while (parents[node] != node)
        node = parents[node] = parents[parents[node]];
    return node;
}

static int *new_sets(int count)
{
    int *parents = g_new(int, count);
    for (int n = 0; n < count; n++)
        parents[n] = n;
    return parents;
}

static void join_sets(int *parents, int a, int b)
{
    const int set = find_set(parents, b);
    parents[find_set(parents, a)] = set;
}

static double plan_size(const SwBox *box)
{
    return hypot(box->high.x - box->low.x, box->high.y - box->low.y);
}

/* Per node. */
typedef struct {
    gboolean *on_surface;
    gboolean *on_rim; /* at a side that only one face has */
    int *sheets;      /* sets of nodes that faces join */
    int *rims;        /* sets of nodes that such sides join */
} Surface;

static void surface_clear(Surface *surface)
{
    g_free(surface->on_surface);
    g_free(surface->on_rim);
    g_free(surface->sheets);
    g_free(surface->rims);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Surface, surface_clear)

static Surface survey(const SwStructure *structure)
{
    const int count = structure->frame->node_count;
    const Surface surface = {.on_surface = g_new0(gboolean, count),
                             .on_rim = g_new0(gboolean, count),
                             .sheets = new_sets(count),
                             .rims = new_sets(count)};
    g_autoptr(GHashTable) sides = sw_edge_counts_new();
    for (int pass = 0; pass < 2; pass++) {
        for (guint f = 0; f < structure->faces->len; f++) {
            const SwFace *face = &g_array_index(structure->faces, SwFace, f);
            for (int i = 0; i < face->count; i++) {
                const int a = face->nodes[i];
                const int b = face->nodes[(i + 1) % face->count];
                if (pass == 0) {
                    surface.on_surface[a] = TRUE;
                    join_sets(surface.sheets, a, b);
                    sw_edge_counts_add(sides, a, b);
                } else if (sw_edge_counts_get(sides, a, b) == 1) {
                    surface.on_rim[a] = surface.on_rim[b] = TRUE;
                    join_sets(surface.rims, a, b);
                }
            }
        }
    }
    return surface;
}

/* Each sheet's widest rim, and any other that comes down to the ground, as a funnel does. The rim
 * of an opening stays free. */
static void pin_rims(SwFrame *frame, const Surface *surface, const SwBox *whole, double tolerance)
{
    const int count = frame->node_count;
    g_autofree SwBox *boxes = g_new(SwBox, count);     /* per rim */
    g_autofree double *widest = g_new0(double, count); /* per sheet */
    for (int n = 0; n < count; n++)
        boxes[n] = sw_box_empty();
    for (int n = 0; n < count; n++) {
        if (!surface->on_rim[n])
            continue;
        SwBox *box = &boxes[find_set(surface->rims, n)];
        sw_box_include(box, frame->nodes[n].position);
        const int sheet = find_set(surface->sheets, n);
        widest[sheet] = fmax(widest[sheet], plan_size(box));
    }
    const gboolean is_flat = whole->high.z - whole->low.z <= tolerance;
    for (int n = 0; n < count; n++) {
        const SwBox *box = &boxes[find_set(surface->rims, n)];
        if (surface->on_rim[n] && (plan_size(box) >= widest[find_set(surface->sheets, n)] ||
                                   (!is_flat && box->high.z <= whole->low.z + tolerance)))
            frame->nodes[n].restraint = SW_PINNED;
    }
}

/* Per node: whether it is among the lowest, or is the free lower end of a column. */
static gboolean *find_feet(const SwFrame *frame, double ground, int *columns)
{
    gboolean *is_foot = g_new0(gboolean, frame->node_count);
    g_autofree int *degree = g_new0(int, frame->node_count);
    for (int m = 0; m < frame->member_count; m++)
        for (int end = 0; end < 2; end++)
            degree[frame->members[m].node[end]]++;
    for (int m = 0; m < frame->member_count; m++) {
        for (int end = 0; end < 2; end++) {
            const int node = frame->members[m].node[end];
            const double z = frame->nodes[node].position.z;
            const double rise = frame->nodes[frame->members[m].node[1 - end]].position.z - z;
            const gboolean is_column =
                degree[node] == 1 && rise > sw_frame_member_length(frame, m) / G_SQRT2;
            *columns += is_column;
            is_foot[node] |= is_column || z <= ground;
        }
    }
    return is_foot;
}

/* Whether the feet are those of columns or walls, and not the lower layer of the roof itself. */
static gboolean stands_on_feet(const SwFrame *frame, const Surface *surface,
                               const gboolean *is_foot, int columns)
{
    SwBox rim = sw_box_empty();
    SwBox feet = sw_box_empty();
    int count = 0;
    gboolean is_apart = TRUE;
    for (int n = 0; n < frame->node_count; n++) {
        if (surface->on_rim[n])
            sw_box_include(&rim, frame->nodes[n].position);
        if (is_foot[n])
            sw_box_include(&feet, frame->nodes[n].position);
        count += is_foot[n];
        is_apart &= !is_foot[n] || !surface->on_surface[n];
    }
    if (rim.low.z > rim.high.z)
        return TRUE;
    const double width = plan_size(&rim);
    return is_apart && (columns >= 3 || rim.low.z - feet.low.z > width / 4 ||
                        (4 * count < frame->node_count && plan_size(&feet) > width / 2));
}

void sw_structure_add_pins(SwStructure *structure, double tolerance, GPtrArray *notes)
{
    SwFrame *frame = structure->frame;
    g_assert(frame->node_count > 0);
    g_auto(Surface) surface = survey(structure);
    SwBox whole = sw_box_empty();
    for (int n = 0; n < frame->node_count; n++)
        sw_box_include(&whole, frame->nodes[n].position);
    int columns = 0;
    g_autofree gboolean *is_foot = find_feet(frame, whole.low.z + tolerance, &columns);
    const gboolean stands = stands_on_feet(frame, &surface, is_foot, columns);
    if (!stands)
        pin_rims(frame, &surface, &whole, tolerance);
    /* Columns under a roof that also comes down to the ground stand on it too. */
    g_autofree gboolean *is_column = find_feet(frame, -INFINITY, &columns);
    for (int n = 0; n < frame->node_count; n++)
        if (stands ? is_foot[n] : is_column[n])
            frame->nodes[n].restraint = SW_PINNED;
    sw_note(notes, "%s",
            stands ? _("No point marks a support, so the lowest nodes are pinned.")
                   : _("No point marks a support, so the outer boundary is pinned."));
}
