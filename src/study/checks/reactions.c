/* Reactions of sets of supports, those that act together with an extreme, and the bearings'. */
#include "study/checks/private.h"

#include "structure/perimeter.h"

void sw_total_reactions(const SwStructure *structure, const SwFrameState *state,
                        SwVec3 totals[SW_MAX_EDGES + 1])
{
    memset(totals, 0, sizeof(SwVec3) * (SW_MAX_EDGES + 1));
    for (int n = 0; n < state->node_count; n++) {
        const int edge = sw_structure_edge_of(structure, n);
        totals[edge] = sw_vec3_add(totals[edge], state->reactions[n]);
    }
    totals[structure->edge_count] = state->base_force;
}

SwNodeVector sw_state_reaction(const SwFrameState *state, int node, double factor)
{
    return (SwNodeVector){.linear = sw_vec3_scale(state->reactions[node], factor),
                          .angular = sw_vec3_scale(state->reaction_moments[node], factor)};
}

SwExtremeReaction sw_extreme_reaction(const SwLatticeChecks *checks, int support, int component,
                                      gboolean highest)
{
    const SwSupportChecks *supports = &checks->overall->supports;
    const SwReaction *reaction = &supports->reactions[support];
    const int node = supports->nodes[support];
    SwExtremeReaction extreme = {
        .arrangement = (highest ? reaction->highest_by : reaction->lowest_by)[component]};
    const SwArrangement *arrangement = sw_arrangement_at(checks->combinations, extreme.arrangement);
    for (int t = 0; t < arrangement->term_count; t++) {
        const SwTerm *term = &arrangement->terms[t];
        const SwNodeVector part = sw_state_reaction(checks->cases[term->load], node, term->factor);
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            extreme.values.at[k] += part.at[k];
    }
    const SwCombination *combination =
        sw_combination_at(checks->combinations, arrangement->combination);
    if (combination->level == SW_NO_LEVEL)
        return extreme;
    const SwNodeVector swing = sw_state_reaction(checks->levels[combination->level].seismic, node,
                                                 combination->seismic_factor);
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        /* Least weight is the worse companion of a sideways force or a moment. */
        const gboolean raised = k == component ? highest : k != SW_Z && extreme.values.at[k] >= 0;
        extreme.values.at[k] += raised ? swing.at[k] : -swing.at[k];
    }
    return extreme;
}

static double level_size(SwVec3 steady, SwVec3 swing)
{
    const double x = fabs(steady.x) + swing.x;
    const double y = fabs(steady.y) + swing.y;
    return sqrt(x * x + y * y);
}

SwBearingChecks sw_check_bearings(const SwFrame *frame, const SwFrameState *state,
                                  const SwCheckLevel *level, double factor)
{
    const SwVec3 none = sw_vec3(0, 0, 0);
    SwBearingChecks bearings = {0};
    for (int i = 0; i < frame->link_count; i++) {
        const SwLink *link = &frame->links[i];
        const SwVec3 stretch = sw_vec3_sub(state->displacements[link->node[1]].linear,
                                           state->displacements[link->node[0]].linear);
        SwVec3 force;
        for (int k = 0; k < 3; k++)
            force.at[k] = -link->stiffness[k] * stretch.at[k];
        const SwVec3 swing = level != NULL ? sw_vec3_scale(level->link_forces[i], factor) : none;
        const SwVec3 slide = level != NULL ? sw_vec3_scale(level->link_stretches[i], factor) : none;
        sw_bearings_raise(&bearings, &(SwBearingChecks){.shear = level_size(force, swing),
                                                        .compression = force.z + swing.z,
                                                        .uplift = swing.z - force.z,
                                                        .movement = level_size(stretch, slide)});
    }
    for (int n = 0; n < frame->node_count; n++) {
        if (!sw_node_bears(&frame->nodes[n]))
            continue;
        const SwVec3 slide =
            level != NULL ? sw_vec3_scale(level->seismic->displacements[n].linear, factor) : none;
        bearings.movement =
            fmax(bearings.movement, level_size(state->displacements[n].linear, slide));
    }
    return bearings;
}
