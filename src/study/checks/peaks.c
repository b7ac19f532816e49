/* The earthquake's part in the checks: each level's peaks, over the directions. */
#include "study/checks/private.h"

#include <cblas.h>

#define TOTAL_COUNT (SW_MAX_EDGES + 1)

/* An axis that is left out has 0. */
static double combine_directions(SwDirectionRule rule, double x, double y, double z)
{
    if (rule == SW_DIRECTIONS_SRSS)
        return sqrt(x * x + y * y + z * z);
    return 0.3 * (x + y + z) + 0.7 * MAX(x, MAX(y, z));
}

/* Per axis: what displacements are multiplied by, to take back what was taken off the forces. */
static SwVec3 behaviour_factors(const SwLatticeDesign *design)
{
    SwVec3 factors;
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        const SwExcitation excitation = sw_lattice_design_excitation(design, axis);
        factors.at[axis] = sw_spectrum_behaviour_factor(&excitation);
    }
    return factors;
}

/* scale × the peaks. */
static SwFrameState *combine_states(const SwLatticeModel *model, const SwFrameState *const along[3],
                                    double scale)
{
    const SwFrame *frame = model->frame;
    const SwDirectionRule rule = model->design.direction_rule;
    const SwVec3 q = behaviour_factors(&model->design);
    const double once[3] = {1, 1, 1};
    SwFrameState *state = sw_frame_state_new(frame);
#define COMBINE(field, by)                                                                         \
    (state->field =                                                                                \
         scale * combine_directions(rule, (by)[0] * along[0]->field, (by)[1] * along[1]->field,    \
                                    (by)[2] * along[2]->field))
    for (int n = 0; n < frame->node_count; n++) {
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            COMBINE(displacements[n].at[k], q.at);
        for (int k = 0; k < 3; k++) {
            COMBINE(reactions[n].at[k], once);
            COMBINE(reaction_moments[n].at[k], once);
        }
    }
    for (int m = 0; m < frame->member_count; m++)
        for (int k = 0; k < SW_FORCE_COUNT; k++)
            COMBINE(forces[m].at[k], once);
    for (int k = 0; k < 3; k++)
        COMBINE(base_force.at[k], once);
#undef COMBINE
    return state;
}

typedef struct {
    SwPeak at[TOTAL_COUNT][3];
} TotalPeaks;

/* Supports do not peak together, so their reactions are summed mode by mode and then combined. */
static TotalPeaks total_peaks(const SwLatticeModel *model, const SwResponse *response)
{
    const int modes = response->modes->count;
    g_autoptr(SwMatrix) sums = sw_matrix_new(3 * TOTAL_COUNT, modes);
    g_autoptr(SwMatrix) values = sw_matrix_new(3, modes);
    SwVec3 from_supports[TOTAL_COUNT] = {0};
    for (int n = 0; n < model->frame->node_count; n++) {
        const int totals[] = {model->structure->edge_count,
                              sw_structure_edge_of(model->structure, n)};
        if (!sw_node_is_support(&model->frame->nodes[n]))
            continue;
        sw_modes_reactions(response->modes, n, values);
        for (int i = 0; i < 1 + (totals[1] != totals[0]); i++) {
            cblas_daxpy(3 * modes, 1, values->data, 1, sw_matrix_row(sums, 3 * totals[i]), 1);
            from_supports[totals[i]].at[response->direction] +=
                sw_response_support_reaction(response, n);
        }
    }
    TotalPeaks peaks;
    for (int t = 0; t < TOTAL_COUNT; t++)
        for (int k = 0; k < 3; k++)
            peaks.at[t][k] =
                sw_response_peak(response, sw_matrix_row(sums, 3 * t + k), from_supports[t].at[k]);
    return peaks;
}

static void combine_totals(SwCheckLevel *level, SwDirectionRule rule, const TotalPeaks along[3])
{
    const double scale = level->earthquake.scale;
    for (int t = 0; t < TOTAL_COUNT; t++) {
        for (int k = 0; k < 3; k++) {
            const SwPeak x = along[SW_X].at[t][k];
            const SwPeak y = along[SW_Y].at[t][k];
            const SwPeak z = along[SW_Z].at[t][k];
            level->cqc_totals[t].at[k] = scale * combine_directions(rule, x.cqc, y.cqc, z.cqc);
            level->seismic_totals[t].at[k] =
                scale * combine_directions(rule, x.design, y.design, z.design);
        }
    }
}

/* Row i holds link i's design peaks of stretch, under motion along each axis in turn. */
static void add_link_peaks(SwMatrix *peaks, const SwResponse *response)
{
    g_autoptr(SwMatrix) stretch = sw_matrix_new(3, response->modes->count);
    for (int i = 0; i < peaks->rows; i++) {
        sw_modes_link_stretch(response->modes, i, stretch);
        for (int k = 0; k < 3; k++)
            sw_matrix_row(peaks, i)[3 * k + response->direction] =
                sw_response_peak(response, sw_matrix_row(stretch, k), 0).design;
    }
}

static void combine_links(SwCheckLevel *level, const SwLatticeModel *model, const SwMatrix *peaks)
{
    const SwDirectionRule rule = model->design.direction_rule;
    const SwVec3 q = behaviour_factors(&model->design);
    const double scale = level->earthquake.scale;
    level->link_forces = g_new(SwVec3, peaks->rows);
    level->link_stretches = g_new(SwVec3, peaks->rows);
    for (int i = 0; i < peaks->rows; i++) {
        for (int k = 0; k < 3; k++) {
            const double *along = sw_matrix_row(peaks, i) + 3 * k;
            level->link_forces[i].at[k] = scale * model->frame->links[i].stiffness[k] *
                                          combine_directions(rule, along[0], along[1], along[2]);
            level->link_stretches[i].at[k] =
                scale * combine_directions(rule, q.x * along[0], q.y * along[1], q.z * along[2]);
        }
    }
}

void sw_checks_add_peaks(SwLatticeChecks *checks, const SwCheckRequest *request)
{
    const SwLatticeModel *model = request->model;
    const SwDirectionRule rule = model->design.direction_rule;
    g_autoptr(SwFrameState) still = sw_frame_state_new(model->frame);
    const SwFrameState *design[3] = {still, still, still};
    const SwFrameState *cqc[3] = {still, still, still};
    TotalPeaks totals[3] = {0};
    g_autoptr(SwMatrix) links = sw_matrix_new(model->frame->link_count, 3 * 3);
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        const SwResponse *response = request->responses[axis];
        if (response == NULL || !sw_lattice_design_checks_along(&model->design, axis))
            continue;
        design[axis] = response->design;
        cqc[axis] = response->cqc;
        if (request->skip_stability)
            continue;
        totals[axis] = total_peaks(model, response);
        add_link_peaks(links, response);
    }
    for (SwCheckLevel *level = checks->levels; level < checks->levels + checks->level_count;
         level++) {
        level->seismic = combine_states(model, design, level->earthquake.scale);
        level->cqc = combine_states(model, cqc, level->earthquake.scale);
        combine_totals(level, rule, totals);
        combine_links(level, model, links);
    }
}
