#include "frame/state.h"

#include "frame/beam.h"

static double larger(double a, double b)
{
    return a > b ? a : b;
}

double sw_member_moment(const SwMemberForces *forces)
{
    const double *f = forces->at;
    return sqrt(larger(pow(f[SW_MOMENT_Y_START], 2) + pow(f[SW_MOMENT_Z_START], 2),
                       pow(f[SW_MOMENT_Y_END], 2) + pow(f[SW_MOMENT_Z_END], 2)));
}

SwFrameState *sw_frame_state_new(const SwFrame *frame)
{
    SwFrameState *state = g_new(SwFrameState, 1);
    *state = (SwFrameState){.node_count = frame->node_count,
                            .member_count = frame->member_count,
                            .displacements = g_new0(SwNodeVector, frame->node_count),
                            .forces = g_new0(SwMemberForces, frame->member_count),
                            .reactions = g_new0(SwVec3, frame->node_count),
                            .reaction_moments = g_new0(SwVec3, frame->node_count)};
    return state;
}

void sw_frame_state_free(SwFrameState *state)
{
    if (state == NULL)
        return;
    g_free(state->displacements);
    g_free(state->forces);
    g_free(state->reactions);
    g_free(state->reaction_moments);
    g_free(state);
}

static double stretch(const SwLink *link, const SwNodeVector *displacements, int freedom)
{
    return displacements[link->node[1]].at[freedom] - displacements[link->node[0]].at[freedom];
}

void sw_frame_resist(const SwFrame *frame, const SwNodeVector *displacements,
                     SwMemberForces *forces, SwNodeVector *loads)
{
    for (int m = 0; m < frame->member_count; m++) {
        const int *ends = frame->members[m].node;
        const SwBeam beam = sw_beam_of_member(frame, m);
        forces[m] = sw_beam_forces(&beam, &displacements[ends[0]], &displacements[ends[1]]);
        SwNodeVector end_loads[2];
        sw_beam_end_loads(&beam, &forces[m], end_loads);
        for (int end = 0; end < 2; end++)
            for (int k = 0; k < SW_NODE_FREEDOMS; k++)
                loads[ends[end]].at[k] += end_loads[end].at[k];
    }
    for (int i = 0; i < frame->link_count; i++) {
        const SwLink *link = &frame->links[i];
        for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
            const double force = link->stiffness[k] * stretch(link, displacements, k);
            loads[link->node[0]].at[k] -= force;
            loads[link->node[1]].at[k] += force;
        }
    }
    for (int n = 0; n < frame->node_count; n++)
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            loads[n].at[k] += frame->nodes[n].springs[k] * displacements[n].at[k];
}

SwFrameState *sw_frame_state_from_displacements(const SwFrame *frame,
                                                const SwNodeVector *displacements)
{
    SwFrameState *state = sw_frame_state_new(frame);
    memcpy(state->displacements, displacements, sizeof *displacements * frame->node_count);
    g_autofree SwNodeVector *loads = g_new0(SwNodeVector, frame->node_count);
    sw_frame_resist(frame, displacements, state->forces, loads);
    for (int n = 0; n < frame->node_count; n++) {
        const SwNode *node = &frame->nodes[n];
        if (!sw_node_is_support(node))
            continue;
        SwNodeVector reaction = {0};
        for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
            if (sw_node_is_held(node, k))
                reaction.at[k] = loads[n].at[k];
            else if (node->springs[k] > 0)
                reaction.at[k] = -node->springs[k] * displacements[n].at[k];
        }
        state->reactions[n] = reaction.linear;
        state->reaction_moments[n] = reaction.angular;
        state->base_force = sw_vec3_add(state->base_force, state->reactions[n]);
    }
    return state;
}

static void add_values(double *sums, double factor, const double *values, int count)
{
    for (int i = 0; i < count; i++)
        sums[i] += factor * values[i];
}

void sw_frame_state_add(SwFrameState *sum, double factor, const SwFrameState *state)
{
    for (int n = 0; n < state->node_count; n++) {
        add_values(sum->displacements[n].at, factor, state->displacements[n].at, SW_NODE_FREEDOMS);
        add_values(sum->reactions[n].at, factor, state->reactions[n].at, 3);
        add_values(sum->reaction_moments[n].at, factor, state->reaction_moments[n].at, 3);
    }
    for (int m = 0; m < state->member_count; m++)
        add_values(sum->forces[m].at, factor, state->forces[m].at, SW_FORCE_COUNT);
    add_values(sum->base_force.at, factor, state->base_force.at, 3);
}

static void raise_values(double *peaks, const double *values, int count)
{
    for (int i = 0; i < count; i++)
        peaks[i] = larger(peaks[i], fabs(values[i]));
}

void sw_frame_state_raise(SwFrameState *peaks, const SwFrameState *state)
{
    for (int n = 0; n < state->node_count; n++) {
        raise_values(peaks->displacements[n].at, state->displacements[n].at, SW_NODE_FREEDOMS);
        raise_values(peaks->reactions[n].at, state->reactions[n].at, 3);
        raise_values(peaks->reaction_moments[n].at, state->reaction_moments[n].at, 3);
    }
    for (int m = 0; m < state->member_count; m++)
        raise_values(peaks->forces[m].at, state->forces[m].at, SW_FORCE_COUNT);
    raise_values(peaks->base_force.at, state->base_force.at, 3);
}

double sw_frame_state_max_displacement(const SwFrameState *state)
{
    double most = 0;
    for (int n = 0; n < state->node_count; n++)
        most = larger(most, sw_vec3_length(state->displacements[n].linear));
    return most;
}

double sw_frame_state_max_moment(const SwFrameState *state)
{
    double most = 0;
    for (int m = 0; m < state->member_count; m++)
        most = larger(most, sw_member_moment(&state->forces[m]));
    return most;
}

double sw_frame_state_max_axial(const SwFrameState *state)
{
    double most = 0;
    for (int m = 0; m < state->member_count; m++)
        most = larger(most, fabs(state->forces[m].at[SW_AXIAL]));
    return most;
}

/* A hinge, or a section without that stiffness, carries no force and so stores nothing. */
static double stored(double square, double flexibility)
{
    return isfinite(flexibility) ? square * flexibility / 2 : 0;
}

/* The mean square of a moment that varies linearly. */
static double mean_square(double start, double end)
{
    return (start * start + start * end + end * end) / 3;
}

static double bending_energy(const SwMember *member, const SwSection *section, double length,
                             const double *f)
{
    const double per_young = length / section->young_modulus;
    const double per_shear = length / section->shear_modulus;
    double energy = stored(mean_square(f[SW_MOMENT_Y_START], f[SW_MOMENT_Y_END]),
                           per_young / section->inertia_y) +
                    stored(mean_square(f[SW_MOMENT_Z_START], f[SW_MOMENT_Z_END]),
                           per_young / section->inertia_z) +
                    stored(pow(f[SW_SHEAR_Y], 2), per_shear / section->shear_area_y) +
                    stored(pow(f[SW_SHEAR_Z], 2), per_shear / section->shear_area_z) +
                    stored(pow(f[SW_TORSION], 2), per_shear / section->torsion_constant);
    for (int end = 0; end < 2; end++) {
        const SwVec3 springs = member->end_flexibility[end];
        energy += stored(pow(f[SW_TORSION], 2), springs.x) +
                  stored(pow(f[SW_MOMENT_Y_START + 2 * end], 2), springs.y) +
                  stored(pow(f[SW_MOMENT_Z_START + 2 * end], 2), springs.z);
    }
    return energy;
}

SwStrainEnergy sw_frame_strain_energy(const SwFrame *frame, const SwFrameState *state)
{
    const SwNodeVector *displacements = state->displacements;
    SwStrainEnergy energy = {0};
    for (int m = 0; m < frame->member_count; m++) {
        const SwSection *section = &frame->sections[frame->members[m].section];
        const double length = sw_frame_member_length(frame, m);
        const double *f = state->forces[m].at;
        energy.total +=
            stored(pow(f[SW_AXIAL], 2), length / (section->young_modulus * section->area));
        energy.bending += bending_energy(&frame->members[m], section, length, f);
    }
    energy.total += energy.bending;
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        for (int i = 0; i < frame->link_count; i++)
            energy.total += frame->links[i].stiffness[k] *
                            pow(stretch(&frame->links[i], displacements, k), 2) / 2;
        for (int n = 0; n < frame->node_count; n++)
            energy.total += frame->nodes[n].springs[k] * pow(displacements[n].at[k], 2) / 2;
    }
    return energy;
}
