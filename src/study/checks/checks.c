/* Each load case is solved once, and an arrangement is a sum of those states.
 *
 * Overall buckling costs far more than all else. So the arrangements of a combination that differ
 * only in their wind form a bundle, which is solved once, with each member at its largest
 * compression under any of them. That can only lower the factor. Bundles run side by side. */
#include "study/checks/private.h"

#include "base/parallel.h"

#include <glib/gi18n-lib.h>

/* Dunkerley's rule was found this much too high; see docs/collapse.md. An earthquake needs no such
 * caution, since its members are all taken to peak at once. */
#define STATIC_CAUTION 0.85

typedef struct {
    const SwCheckRequest *request;
    const SwTask *task;
    SwLatticeChecks *checks;
    SwMemberStrength *strengths; /* per member */
    GArray *bundles;             /* of int: the first arrangement of each */
    GPtrArray *results;          /* of SwExtremes, per bundle */
} Work;

static void work_clear(Work *work)
{
    g_free(work->strengths);
    g_array_unref(work->bundles);
    g_ptr_array_unref(work->results);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Work, work_clear)

static const SwCombination *combination_of(const SwLatticeChecks *checks, int arrangement)
{
    return sw_combination_at(checks->combinations,
                             sw_arrangement_at(checks->combinations, arrangement)->combination);
}

static const SwCheckLevel *level_of(const SwLatticeChecks *checks, int arrangement)
{
    const int level = combination_of(checks, arrangement)->level;
    return level != SW_NO_LEVEL ? &checks->levels[level] : NULL;
}

SwFrameState *sw_arrangement_state(const SwArrangement *arrangement, const SwLatticeChecks *checks,
                                   const SwFrame *frame)
{
    SwFrameState *state = sw_frame_state_new(frame);
    for (int t = 0; t < arrangement->term_count; t++)
        sw_frame_state_add(state, arrangement->terms[t].factor,
                           checks->cases[arrangement->terms[t].load]);
    return state;
}

SwMemberDemand sw_arrangement_demand(const SwLatticeChecks *checks, int arrangement, int member,
                                     const SwMemberForces *forces)
{
    const SwCombination *combination = combination_of(checks, arrangement);
    const SwCheckLevel *level = level_of(checks, arrangement);
    return (SwMemberDemand){.forces = forces,
                            .peaks = level != NULL ? &level->seismic->forces[member] : NULL,
                            .peak_factor = combination->seismic_factor,
                            .long_term = combination->long_term,
                            .buckling_factor = checks->buckling_factors[arrangement]};
}

/* peaks may be NULL. */
static double largest_displacement(const SwFrameState *state, const SwFrameState *peaks,
                                   double factor)
{
    double largest = 0;
    for (int n = 0; n < state->node_count; n++) {
        SwVec3 motion;
        for (int k = 0; k < 3; k++)
            motion.at[k] = fabs(state->displacements[n].at[k]) +
                           (peaks != NULL ? factor * peaks->displacements[n].at[k] : 0);
        largest = fmax(largest, sw_vec3_length(motion));
    }
    return largest;
}

static void add_reactions(const Work *work, SwSupportChecks *supports, int arrangement,
                          const SwFrameState *state)
{
    const SwCheckLevel *level = level_of(work->checks, arrangement);
    const double factor = combination_of(work->checks, arrangement)->seismic_factor;
    SwNodeVector swing = {0};
    for (int i = 0; i < supports->count; i++) {
        const SwNodeVector steady = sw_state_reaction(state, supports->nodes[i], 1);
        if (level != NULL)
            swing = sw_state_reaction(level->seismic, supports->nodes[i], factor);
        sw_reaction_add(&supports->reactions[i], &steady, &swing, arrangement);
    }
    SwVec3 totals[SW_MAX_EDGES + 1];
    sw_total_reactions(work->request->model->structure, state, totals);
    for (int t = 0; t <= SW_MAX_EDGES; t++) {
        if (level != NULL)
            swing = (SwNodeVector){.linear = sw_vec3_scale(level->seismic_totals[t], factor)};
        sw_reaction_add(&supports->totals[t], &(SwNodeVector){.linear = totals[t]}, &swing,
                        arrangement);
    }
}

static void add_arrangement(const Work *work, SwExtremes *extremes, int arrangement,
                            const SwFrameState *state)
{
    const SwFrame *frame = work->request->model->frame;
    for (int m = 0; m < frame->member_count; m++) {
        const SwMemberDemand demand =
            sw_arrangement_demand(work->checks, arrangement, m, &state->forces[m]);
        SwMemberCheck check = sw_member_check(&work->strengths[m], &demand, NULL);
        check.arrangement = arrangement;
        sw_extremes_add_member(extremes, frame, m, &check);
    }
    add_reactions(work, &extremes->supports, arrangement, state);
    const SwCheckLevel *level = level_of(work->checks, arrangement);
    const double factor = combination_of(work->checks, arrangement)->seismic_factor;
    const SwBearingChecks bearings = sw_check_bearings(frame, state, level, factor);
    sw_bearings_raise(&extremes->bearings, &bearings);
    extremes->deflection =
        fmax(extremes->deflection,
             largest_displacement(state, level != NULL ? level->seismic : NULL, factor));
}

/* states holds those of the bundle's arrangements. */
static gboolean check_stability(const Work *work, int first, const GPtrArray *states,
                                SwStability *stability, GError **error)
{
    const SwLatticeModel *model = work->request->model;
    const SwCombination *combination = combination_of(work->checks, first);
    const SwCheckLevel *level = level_of(work->checks, first);
    g_autoptr(SwFrameState) compressed = sw_frame_state_new(model->frame);
    for (int m = 0; m < compressed->member_count; m++) {
        double axial = INFINITY;
        for (guint i = 0; i < states->len; i++)
            axial = fmin(axial, ((const SwFrameState *)states->pdata[i])->forces[m].at[SW_AXIAL]);
        if (level != NULL)
            axial -= combination->seismic_factor * level->seismic->forces[m].at[SW_AXIAL];
        compressed->forces[m].at[SW_AXIAL] = axial;
    }
    double linear = INFINITY;
    if (!work->request->skip_stability &&
        !sw_solver_buckling(model->solver, compressed, SW_BUCKLING_BETWEEN_NODES, &linear, NULL,
                            work->task, error))
        return FALSE;
    for (guint i = 0; i < states->len; i++)
        work->checks->buckling_factors[first + i] = linear;

    stability->buckling_factor = model->knockdown * linear;
    stability->collapse_factor = sw_lattice_ultimate_factor(model, compressed, linear);
    if (level == NULL)
        stability->collapse_factor *= STATIC_CAUTION;
    else if (sw_lattice_design_rules(&model->design) == SW_RULES_ELASTIC)
        stability->collapse_factor = stability->buckling_factor;
    stability->usage =
        sw_required_collapse_factor(combination, &model->design) / stability->collapse_factor;
    stability->arrangement = first;
    return TRUE;
}

/* Dunkerley's rule knows no bending, so the estimate stops where the first member fails. The usage
 * stays as it is, since that member has its own. */
static void cap_estimate(SwExtremes *extremes, double required)
{
    double utilisation = 0;
    for (int m = 0; m < extremes->member_count; m++)
        utilisation = fmax(utilisation, extremes->members[m].utilisation);
    extremes->stability.collapse_factor =
        fmin(extremes->stability.collapse_factor, required / utilisation);
}

static gboolean check_bundle(int index, int worker, gpointer user_data, GError **error)
{
    const Work *work = user_data;
    const SwLatticeChecks *checks = work->checks;
    const SwFrame *frame = work->request->model->frame;
    const int first = g_array_index(work->bundles, int, index);
    g_autoptr(GPtrArray) states =
        g_ptr_array_new_with_free_func((GDestroyNotify)sw_frame_state_free);
    for (int i = 0; i < combination_of(checks, first)->wind_count; i++)
        g_ptr_array_add(states,
                        sw_arrangement_state(sw_arrangement_at(checks->combinations, first + i),
                                             checks, frame));
    SwExtremes *extremes = work->results->pdata[index] = sw_extremes_new(frame);
    if (!check_stability(work, first, states, &extremes->stability, error)) {
        g_prefix_error(error, _("Combination “%s”: "), sw_arrangement_name(checks, first));
        return FALSE;
    }
    for (guint i = 0; i < states->len; i++)
        add_arrangement(work, extremes, first + (int)i, states->pdata[i]);
    cap_estimate(extremes, sw_required_collapse_factor(combination_of(checks, first),
                                                       &work->request->model->design));
    return TRUE;
}

static void gather(const Work *work)
{
    SwLatticeChecks *checks = work->checks;
    const SwFrame *frame = work->request->model->frame;
    checks->combination_count = (int)checks->combinations->items->len;
    checks->extremes = g_new0(SwExtremes *, checks->combination_count);
    checks->overall = sw_extremes_new(frame);
    for (int i = 0; i < checks->level_count; i++)
        checks->levels[i].extremes = sw_extremes_new(frame);
    for (int c = 0, bundle = 0; c < checks->combination_count; c++) {
        const SwCombination *combination = sw_combination_at(checks->combinations, c);
        SwExtremes *extremes = checks->extremes[c] =
            g_steal_pointer(&work->results->pdata[bundle++]);
        for (int i = 1; i < combination->count / combination->wind_count; i++)
            sw_extremes_merge(extremes, work->results->pdata[bundle++], frame);
        sw_extremes_finish(extremes, frame);
        sw_extremes_merge(checks->overall, extremes, frame);
        if (combination->level != SW_NO_LEVEL)
            sw_extremes_merge(checks->levels[combination->level].extremes, extremes, frame);
    }
    sw_extremes_finish(checks->overall, frame);
    for (int i = 0; i < checks->level_count; i++)
        sw_extremes_finish(checks->levels[i].extremes, frame);
}

static gboolean check_combinations(SwLatticeChecks *checks, const SwCheckRequest *request,
                                   const SwTask *task, GError **error)
{
    const SwLatticeModel *model = request->model;
    const int arrangements = (int)checks->combinations->arrangements->len;
    g_auto(Work) work = {.request = request,
                         .task = task,
                         .checks = checks,
                         .strengths = g_new(SwMemberStrength, model->frame->member_count),
                         .bundles = g_array_new(FALSE, FALSE, sizeof(int)),
                         .results =
                             g_ptr_array_new_with_free_func((GDestroyNotify)sw_extremes_free)};
    for (int m = 0; m < model->frame->member_count; m++) {
        work.strengths[m] = sw_member_strength(model, m);
        checks->unchecked_count +=
            !work.strengths[m].known && !sw_group_is_builders_work(work.strengths[m].group);
    }
    for (int first = 0; first < arrangements; first += combination_of(checks, first)->wind_count)
        g_array_append_val(work.bundles, first);
    g_ptr_array_set_size(work.results, (int)work.bundles->len);
    checks->buckling_factors = g_new(double, arrangements);
    const SwLoop loop = {.count = (int)work.bundles->len,
                         .threads = request->threads,
                         .body = check_bundle,
                         .user_data = &work};
    if (!sw_parallel_for(&loop, task, error))
        return FALSE;
    gather(&work);
    return TRUE;
}

static gboolean solve_cases(SwLatticeChecks *checks, const SwLatticeModel *model,
                            const SwTask *task, GError **error)
{
    checks->case_count = (int)model->structure->cases->len;
    checks->cases = g_new0(SwFrameState *, checks->case_count);
    for (int a = 0; a < (int)checks->combinations->arrangements->len; a++) {
        const SwArrangement *arrangement = sw_arrangement_at(checks->combinations, a);
        for (int t = 0; t < arrangement->term_count; t++) {
            const int load = arrangement->terms[t].load;
            if (checks->cases[load] == NULL && sw_task_continue(task, error))
                checks->cases[load] = sw_lattice_solve_case(model, load, error);
            if (checks->cases[load] == NULL)
                return FALSE;
        }
    }
    return TRUE;
}

static SwLevels choose_levels(const SwLatticeDesign *design)
{
    SwLevels levels = sw_lattice_design_levels(design);
    if (design->checking.limits == SW_CHECK_DAMAGE_LIMIT) {
        levels.count = 1;
        levels.own = 0;
    }
    return levels;
}

SwLatticeChecks *sw_lattice_checks_new(const SwCheckRequest *request, const SwTask *task,
                                       GError **error)
{
    const SwLatticeModel *model = request->model;
    const SwLevels levels = choose_levels(&model->design);
    g_autoptr(SwLatticeChecks) checks = g_new0(SwLatticeChecks, 1);
    checks->level_count = levels.count;
    checks->design_level = levels.own;
    for (int i = 0; i < levels.count; i++)
        checks->levels[i].earthquake = levels.items[i];
    checks->combinations = sw_combinations_new(model, &levels, error);
    if (checks->combinations == NULL || !solve_cases(checks, model, task, error))
        return NULL;
    sw_checks_add_peaks(checks, request);
    if (!check_combinations(checks, request, task, error) ||
        !sw_checks_add_deflection(checks, model, error))
        return NULL;
    checks->dead_deflection = sw_frame_state_max_displacement(model->dead);
    checks->verdict = sw_verdict_reach(checks, model);
    return g_steal_pointer(&checks);
}

void sw_lattice_checks_free(SwLatticeChecks *checks)
{
    if (checks == NULL)
        return;
    for (int i = 0; i < checks->level_count; i++) {
        sw_frame_state_free(checks->levels[i].seismic);
        sw_frame_state_free(checks->levels[i].cqc);
        g_free(checks->levels[i].link_forces);
        g_free(checks->levels[i].link_stretches);
        sw_extremes_free(checks->levels[i].extremes);
    }
    for (int c = 0; c < checks->combination_count; c++)
        sw_extremes_free(checks->extremes[c]);
    for (int c = 0; c < checks->case_count; c++)
        sw_frame_state_free(checks->cases[c]);
    g_free(checks->extremes);
    g_free(checks->cases);
    g_free(checks->buckling_factors);
    sw_extremes_free(checks->overall);
    sw_combinations_free(checks->combinations);
    g_free(checks->deflection.arrangement);
    g_free(checks->verdict.governing);
    g_free(checks->verdict.cause);
    g_free(checks);
}
