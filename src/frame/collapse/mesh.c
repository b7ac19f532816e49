#include "frame/collapse/mesh.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define FEW_SPANS 64
#define MOST_PIECES 8
/* Of E, past yield. It keeps a section that has wholly yielded from being singular, and adds 0.3 %
 * to the stress at eleven times the yield strain. A shorter span strains more in a hinge of the
 * same angle, so it takes less. */
#define HARDENING 3e-4

static gboolean is_hinged(const SwFrame *frame, const SwMember *member, int end)
{
    const SwSection *section = &frame->sections[member->section];
    const SwVec3 flexibility = member->end_flexibility[end];
    return (isinf(flexibility.y) || section->inertia_y == 0) &&
           (isinf(flexibility.z) || section->inertia_z == 0);
}

static int usual_pieces(const SwFrame *frame)
{
    return CLAMP(FEW_SPANS / frame->member_count, 1, MOST_PIECES);
}

/* A bar that can hardly bend, or a strut between hinges, has no use for more nodes. */
static int count_pieces(const SwFrame *frame, const SwMember *member)
{
    const SwSection *section = &frame->sections[member->section];
    if (section->inertia_y == 0 || section->inertia_z == 0 || section->torsion_constant == 0 ||
        (is_hinged(frame, member, 0) && is_hinged(frame, member, 1)))
        return 1;
    return usual_pieces(frame);
}

/* A truss's joint is held against turning only by the twist of its bars. That carries no load, but
 * large motions would lock small torques into it, under which the joint would buckle by spinning.
 */
static void free_truss_joints(SwFrame *frame)
{
    g_autofree gboolean *is_stiff = g_new0(gboolean, frame->node_count);
    for (int k = 3; k < SW_NODE_FREEDOMS; k++) {
        for (int n = 0; n < frame->node_count; n++)
            is_stiff[n] |= sw_node_is_held(&frame->nodes[n], k) || frame->nodes[n].springs[k] > 0;
        for (int i = 0; i < 2 * frame->link_count; i++)
            is_stiff[frame->links[i / 2].node[i % 2]] |= frame->links[i / 2].stiffness[k] > 0;
    }
    for (int i = 0; i < 2 * frame->member_count; i++)
        is_stiff[frame->members[i / 2].node[i % 2]] |=
            !is_hinged(frame, &frame->members[i / 2], i % 2);
    for (int i = 0; i < 2 * frame->member_count; i++)
        if (!is_stiff[frame->members[i / 2].node[i % 2]])
            frame->members[i / 2].end_flexibility[i % 2].x = SW_HINGE;
}

static void cut_member(SwCollapseMesh *mesh, int member, int pieces)
{
    SwFrame *frame = mesh->frame;
    const SwMember whole = frame->members[member];
    const SwVec3 start = frame->nodes[whole.node[0]].position;
    const SwVec3 chord = sw_vec3_sub(frame->nodes[whole.node[1]].position, start);
    frame->nodes = g_renew(SwNode, frame->nodes, frame->node_count + pieces);
    frame->members = g_renew(SwMember, frame->members, frame->member_count + pieces);
    SwMember *last = &frame->members[member];
    for (int piece = 1; piece < pieces; piece++) {
        const int node = frame->node_count++;
        frame->nodes[node] =
            (SwNode){.position = sw_vec3_add(start, sw_vec3_scale(chord, (double)piece / pieces))};
        last->node[1] = node;
        last->end_flexibility[1] = sw_vec3(0, 0, 0);
        mesh->owners[frame->member_count] = member;
        last = &frame->members[frame->member_count++];
        *last = whole;
        last->node[0] = node;
        last->end_flexibility[0] = sw_vec3(0, 0, 0);
    }
}

static double measure(const SwFrame *frame)
{
    SwVec3 low = frame->nodes[0].position;
    SwVec3 high = low;
    for (int n = 1; n < frame->node_count; n++) {
        for (int k = 0; k < 3; k++) {
            low.at[k] = fmin(low.at[k], frame->nodes[n].position.at[k]);
            high.at[k] = fmax(high.at[k], frame->nodes[n].position.at[k]);
        }
    }
    return sw_vec3_length(sw_vec3_sub(high, low));
}

SwCollapseMesh *sw_collapse_mesh_new(const SwFrame *frame, const SwYieldingTube *tubes,
                                     const SwTask *task, GError **error)
{
    if (frame->swivel_count > 0) {
        sw_fail(error, SW_ERROR_INPUT, _("Collapse analysis cannot take a frame with swivels"));
        return NULL;
    }
    if (frame->member_count == 0) {
        sw_fail(error, SW_ERROR_INPUT, _("The frame has no members"));
        return NULL;
    }
    if (frame->member_count <= FEW_SPANS) { /* so that a fault is named before anything is cut */
        g_autoptr(SwSolver) whole = sw_solver_new(frame, SW_IGNORE_SYMMETRY, task, error);
        if (whole == NULL)
            return NULL;
    }
    g_autoptr(SwCollapseMesh) mesh = g_new(SwCollapseMesh, 1);
    *mesh = (SwCollapseMesh){.node_count = frame->node_count,
                             .member_count = frame->member_count,
                             .frame = sw_frame_copy(frame),
                             .owners = g_new(int, frame->member_count + FEW_SPANS),
                             .fibres = g_new(SwFibres, frame->section_count),
                             .size = measure(frame)};
    free_truss_joints(mesh->frame);
    for (int m = 0; m < frame->member_count; m++) {
        mesh->owners[m] = m;
        const int pieces = count_pieces(frame, &frame->members[m]);
        if (pieces > 1)
            cut_member(mesh, m, pieces);
    }
    for (int s = 0; s < frame->section_count; s++)
        sw_fibres_init(&mesh->fibres[s], &frame->sections[s], tubes != NULL ? &tubes[s] : NULL,
                       HARDENING / usual_pieces(frame));
    mesh->solver =
        sw_solver_new_stored(mesh->frame, SW_IGNORE_SYMMETRY, SW_BAND_STORAGE, task, error);
    if (mesh->solver == NULL || !sw_stations_init(&mesh->stations, error))
        return NULL;
    mesh->system = &mesh->solver->systems[0];
    return g_steal_pointer(&mesh);
}

void sw_collapse_mesh_free(SwCollapseMesh *mesh)
{
    if (mesh == NULL)
        return;
    sw_solver_free(mesh->solver);
    sw_frame_free(mesh->frame);
    g_free(mesh->owners);
    g_free(mesh->fibres);
    g_free(mesh);
}
