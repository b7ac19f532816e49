#include "study/storey.h"

#include <glib/gi18n-lib.h>

#define RIGID_ROOF 1e3 /* times its stiffness */

gboolean sw_lattice_has_storey(const SwLatticeDesign *design)
{
    return design->building.column_height > 0 || design->building.supports == SW_SUPPORTS_BEARINGS;
}

/* Rayleigh's quotient of the sway under a sideways gravity: exact for a storey that sways as one.
 */
static gboolean find_period(const SwLatticeModel *model, SwStorey *storey, const SwTask *task,
                            GError **error)
{
    g_autoptr(SwFrame) frame = sw_frame_copy(model->frame);
    g_autofree gboolean *stiffened = g_new0(gboolean, frame->section_count);
    for (int m = 0; m < model->roof_member_count; m++) {
        SwMember *member = &frame->members[m];
        memset(member->end_flexibility, 0, sizeof member->end_flexibility);
        if (stiffened[member->section])
            continue;
        stiffened[member->section] = TRUE;
        frame->sections[member->section].young_modulus *= RIGID_ROOF;
        frame->sections[member->section].shear_modulus *= RIGID_ROOF;
    }
    g_autofree SwNodeVector *loads = g_new0(SwNodeVector, frame->node_count);
    g_autofree SwNodeVector *sway = g_new(SwNodeVector, frame->node_count);
    for (int n = 0; n < frame->node_count; n++)
        loads[n].at[storey->direction] = frame->nodes[n].mass;
    g_autoptr(SwSolver) solver = sw_solver_new(frame, SW_USE_SYMMETRY, task, error);
    if (solver == NULL || !sw_solver_displace(solver, loads, sway, error))
        return FALSE;
    double work = 0;
    double inertia = 0;
    for (int n = 0; n < frame->node_count; n++) {
        work += frame->nodes[n].mass * sway[n].at[storey->direction];
        inertia += frame->nodes[n].mass * sw_vec3_dot(sway[n].linear, sway[n].linear);
    }
    storey->period = 2 * G_PI * sqrt(inertia / work);
    return TRUE;
}

static double largest_in_roof(const SwFrameState *peaks, int members, gboolean axial)
{
    double largest = 0;
    for (int m = 0; m < members; m++)
        largest = fmax(largest,
                       axial ? peaks->forces[m].at[SW_AXIAL] : sw_member_moment(&peaks->forces[m]));
    return largest;
}

static gboolean compare_with_ground(const SwLatticeAnalysis *analysis, SwStorey *storey,
                                    const SwTask *task, GError **error)
{
    const SwLatticeModel *model = analysis->model;
    SwLatticeDesign grounded = model->design;
    grounded.excitation.direction = storey->direction;
    grounded.building.column_height = 0;
    if (grounded.building.supports == SW_SUPPORTS_BEARINGS)
        grounded.building.supports = SW_SUPPORTS_PINS;
    g_autoptr(SwLatticeAnalysis) alone = sw_lattice_analyse(&grounded, task, error);
    if (alone == NULL)
        return FALSE;
    const SwResponse *response = analysis->response;
    g_autoptr(SwResponse) sideways = NULL;
    if (response->direction != storey->direction) {
        response = sideways = sw_response_new(model->solver, &grounded.excitation, task, error);
        if (response == NULL)
            return FALSE;
    }
    const int members = model->roof_member_count;
    const gboolean hinged = largest_in_roof(alone->response->design, members, FALSE) == 0;
    storey->amplification = largest_in_roof(response->design, members, hinged) /
                            largest_in_roof(alone->response->design, members, hinged);
    storey->roof_period = alone->dominant[SW_MODE_A].peak.period;
    storey->mass_ratio = response->free_mass / sw_frame_total_mass(alone->model->frame);
    return TRUE;
}

SwStorey *sw_storey_new(const SwLatticeAnalysis *analysis, const SwTask *task, GError **error)
{
    const SwAxis direction = analysis->response->direction;
    SwStorey storey = {.direction = direction == SW_Z ? SW_Y : direction};
    if (storey.direction == SW_Y && sw_frame_free_mass(analysis->model->frame, SW_Y) == 0)
        storey.direction = SW_X;
    if (find_period(analysis->model, &storey, task, error) &&
        compare_with_ground(analysis, &storey, task, error))
        return g_memdup2(&storey, sizeof storey);
    g_prefix_error(error, _("Comparing the roof with the same on the ground: "));
    return NULL;
}
