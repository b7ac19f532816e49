#include "study/sizing/trial.h"

#include "base/parallel.h"

#include <glib/gi18n-lib.h>

#define SURE_FAILURE 1.001 /* of a part of the checks: beyond the buckling solver's tolerance */
#define SLIGHT_USAGE 1e-3  /* the least, so that it has a logarithm */

/* Across the span first, where a roof fails soonest. */
static const SwAxis axes[] = {SW_Y, SW_X, SW_Z};

void sw_trial_free(SwTrial *trial)
{
    if (trial == NULL)
        return;
    sw_lattice_checks_free(trial->checks);
    for (int axis = 0; axis < 3; axis++)
        sw_response_free(trial->responses[axis]);
    sw_lattice_model_free(trial->model);
    g_free(trial);
}

static gboolean is_shaken(const SwLatticeModel *model, SwAxis axis)
{
    return axis == model->design.excitation.direction ||
           (sw_lattice_design_checks_along(&model->design, axis) &&
            sw_frame_free_mass(model->frame, axis) > 0);
}

static gboolean shake(SwTrial *trial, SwAxis axis, const SwTask *task, GError **error)
{
    const SwExcitation excitation = sw_lattice_design_excitation(&trial->model->design, axis);
    trial->responses[axis] = sw_response_new(trial->model->solver, &excitation, task, error);
    if (trial->responses[axis] == NULL)
        g_prefix_error(error, _("Ground motion along %c: "), "XYZ"[axis]);
    return trial->responses[axis] != NULL;
}

/* With the responses that there are so far. */
static gboolean check(SwTrial *trial, SwCheckRequest request, const SwTask *task, GError **error)
{
    request.model = trial->model;
    for (int axis = 0; axis < 3; axis++)
        request.responses[axis] = trial->responses[axis];
    sw_lattice_checks_free(trial->checks);
    trial->checks = sw_lattice_checks_new(&request, task, error);
    return trial->checks != NULL;
}

static gboolean is_flawless(const SwTrial *trial, const SwSpace *space, double limit)
{
    for (int g = 0; g < space->count; g++)
        if (sw_group_flaw_usage(trial->checks, trial->model, space->groups[g].index) > limit)
            return FALSE;
    return TRUE;
}

static gboolean conclude(SwTrial *trial, const SwSpace *space, int threads, const SwTask *task,
                         GError **error)
{
    if (!sw_lattice_model_add_factors(trial->model, task, error) ||
        !check(trial, (SwCheckRequest){.threads = threads}, task, error))
        return FALSE;
    const SwVerdict *verdict = &trial->checks->verdict;
    trial->passes = (verdict->passes ||
                     (verdict->kind == SW_CAUSE_GAP && is_flawless(trial, space, SW_FLAWLESS))) &&
                    space->caution * trial->checks->overall->stability.usage <= 1;
    return TRUE;
}

typedef struct {
    SwTrial *trial;
    const SwTask *task;
} Shaking;

static gboolean shake_along(int index, int worker, gpointer user_data, GError **error)
{
    const Shaking *shaking = user_data;
    return !is_shaken(shaking->trial->model, axes[index]) ||
           shake(shaking->trial, axes[index], shaking->task, error);
}

SwTrial *sw_trial_new(const SwSpace *space, const SwLatticeDesign *design, int threads,
                      const SwTask *task, GError **error)
{
    g_autoptr(SwTrial) trial = g_new0(SwTrial, 1);
    trial->model = sw_lattice_model_new_static(design, task, error);
    Shaking shaking = {.trial = trial, .task = task};
    const SwLoop loop = {.count = G_N_ELEMENTS(axes),
                         .threads = threads,
                         .body = shake_along,
                         .user_data = &shaking};
    if (trial->model == NULL || !sw_parallel_for(&loop, task, error) ||
        !conclude(trial, space, threads, task, error))
        return NULL;
    return g_steal_pointer(&trial);
}

void sw_trial_measure(const SwTrial *trial, const SwSpace *space, double usages[SW_MAX_USAGES])
{
    const SwExtremes *overall = trial->checks->overall;
    usages[SW_USAGE_STABILITY] =
        fmax(space->caution * overall->stability.usage, 1 / trial->model->ultimate_factor);
    usages[SW_USAGE_DEFLECTION] = trial->checks->deflection.value / trial->checks->deflection.limit;
    usages[SW_USAGE_STEEL_SHARE] = sw_lattice_steel_share(trial->model);
    usages[SW_USAGE_OTHER_MEMBERS] = 0;
    for (int index = 0, g = 0; index < overall->group_count; index++) {
        const double utilisation = overall->groups[index].utilisation;
        if (g < space->count && space->groups[g].index == index)
            usages[SW_USAGE_FIRST_GROUP + g++] = utilisation;
        else
            usages[SW_USAGE_OTHER_MEMBERS] = fmax(usages[SW_USAGE_OTHER_MEMBERS], utilisation);
    }
    for (int u = 0; u < SW_USAGE_FIRST_GROUP + space->count; u++)
        usages[u] = log(fmin(fmax(usages[u], SLIGHT_USAGE), 1 / SLIGHT_USAGE));
}

static gboolean survives(SwTrial *trial, const SwSpace *space, gboolean with_stability,
                         const SwTask *task)
{
    const SwCheckRequest request = {.skip_stability = !with_stability, .threads = 1};
    return check(trial, request, task, NULL) && trial->checks->verdict.usage <= SURE_FAILURE &&
           is_flawless(trial, space, SURE_FAILURE);
}

gboolean sw_trial_passes(const SwSpace *space, const SwLatticeDesign *design,
                         gboolean suspects_stability, const SwTask *task)
{
    g_autoptr(SwTrial) trial = g_new0(SwTrial, 1);
    trial->model = sw_lattice_model_new_static(design, task, NULL);
    if (trial->model == NULL || !survives(trial, space, FALSE, task) ||
        (suspects_stability && !survives(trial, space, TRUE, task)))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(axes); i++)
        if (is_shaken(trial->model, axes[i]) &&
            !(shake(trial, axes[i], task, NULL) && survives(trial, space, FALSE, task)))
            return FALSE;
    return conclude(trial, space, 1, task, NULL) && trial->passes;
}
