/* Reactions of sets of supports, and those that act together with an extreme. */
#include "study/checks/private.h"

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
