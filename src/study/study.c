#include "study/study.h"

#include "base/parallel.h"
#include "study/warnings.h"

#include <glib/gi18n-lib.h>

static void predict(SwLatticeStudy *study, const SwPredictor *predictor)
{
    g_autoptr(GError) reason = NULL;
    study->prediction = sw_lattice_prediction_new(
        predictor != NULL ? predictor : sw_predictor_get_shipped(), study->analysis, &reason);
    if (study->prediction == NULL)
        study->no_prediction_reason = g_strdup(reason->message);
}

/* Work that needs the analysis alone, and so can run side by side. The first three are axes, and
 * the last is followed by the other load cases. */
typedef enum {
    JOB_LOWEST = SW_Z + 1,
    JOB_HISTORY,
    JOB_OTHER_RULES,
    JOB_STOREY,
    JOB_FIRST_CASE,
} Job;

typedef struct {
    SwLatticeStudy *study;
    const SwTask *task;
    int count;
    int *jobs;
} Plan;

static gboolean wants_envelope(const SwLatticeStudy *study, SwAxis axis)
{
    return (study->parts & SW_STUDY_ENVELOPE) && ((study->parts & SW_STUDY_EVERY_DIRECTION) ||
                                                  axis == study->analysis->response->direction);
}

/* A plane model, for one, cannot move out of its plane. */
static gboolean can_move(const SwLatticeModel *model, SwAxis axis)
{
    return sw_frame_free_mass(model->frame, axis) > 0;
}

static gboolean add_direction(SwLatticeStudy *study, SwAxis axis, const SwTask *task,
                              GError **error)
{
    const SwLatticeModel *model = study->analysis->model;
    if (study->responses[axis] == NULL) {
        const SwExcitation excitation = sw_lattice_design_excitation(&model->design, axis);
        study->responses[axis] = sw_response_new(model->solver, &excitation, task, error);
    }
    if (study->responses[axis] == NULL) {
        g_prefix_error(error, _("Ground motion along %c: "), "XYZ"[axis]);
        return FALSE;
    }
    if (!wants_envelope(study, axis))
        return TRUE;
    study->envelopes[axis] =
        sw_envelope_load_new(model->solver, study->responses[axis], task, error);
    return study->envelopes[axis] != NULL;
}

static gboolean add_case(SwLatticeStudy *study, int index, const SwTask *task, GError **error)
{
    const SwLatticeModel *model = study->analysis->model;
    SwCaseResult *result = &study->cases[index];
    result->load = &g_array_index(model->structure->cases, SwLoadCase, index);
    const gboolean dead = result->load->kind == SW_LOAD_DEAD;
    result->state = sw_lattice_solve_case(model, index, error);
    if (result->state == NULL)
        return FALSE;
    result->buckling_factor = model->buckling_factor;
    const gboolean known = dead && model->buckling_model == SW_BUCKLING_BETWEEN_NODES;
    if (known || sw_solver_buckling(model->solver, result->state, SW_BUCKLING_BETWEEN_NODES,
                                    &result->buckling_factor, NULL, task, error))
        return TRUE;
    g_prefix_error(error, _("Load case “%s”: "), result->load->name);
    return FALSE;
}

static gboolean run_job(int index, int worker, gpointer user_data, GError **error)
{
    const Plan *plan = user_data;
    SwLatticeStudy *study = plan->study;
    if (plan->jobs[index] >= JOB_FIRST_CASE)
        return add_case(study, plan->jobs[index] - JOB_FIRST_CASE, plan->task, error);
    switch (plan->jobs[index]) {
    case JOB_OTHER_RULES:
        study->srss = sw_response_combine(study->analysis->response, SW_COMBINE_SRSS);
        study->absolute_sum = sw_response_combine(study->analysis->response, SW_COMBINE_ABSOLUTE);
        return TRUE;
    case JOB_STOREY:
        study->storey = sw_storey_new(study->analysis, plan->task, error);
        return study->storey != NULL;
    case JOB_LOWEST:
        study->lowest = sw_modes_lowest(study->analysis->model->solver, SW_STUDY_LOWEST_MODES,
                                        plan->task, error);
        return study->lowest != NULL;
    case JOB_HISTORY:
        study->history = sw_lattice_history_new(study->analysis, plan->task, error);
        return study->history != NULL;
    default:
        return add_direction(study, (SwAxis)plan->jobs[index], plan->task, error);
    }
}

static gboolean add_collapse(SwLatticeStudy *study, const SwStudyRequest *asked, const SwTask *task,
                             GError **error)
{
    g_assert((study->parts & SW_STUDY_CONFIRMED) == SW_STUDY_CONFIRMED);
    const SwLatticeModel *model = study->analysis->model;
    SwCollapseChecksRequest request = {.model = model,
                                       .checks = study->checks,
                                       .only_verdict = asked->only_verdict,
                                       .threads = asked->threads};
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++)
        if (sw_lattice_design_checks_along(&model->design, axis))
            request.envelopes[axis] = study->envelopes[axis];
    const gboolean optional = (study->parts & SW_STUDY_COLLAPSE_IF_QUICK) != 0;
    if (optional && model->frame->member_count > SW_STUDY_MOST_CONFIRMED) {
        study->no_collapse_reason = g_strdup_printf(
            _("With over %d members it takes minutes, and runs only when it is asked for: by Check "
              "Stability on the Collapse page, or “collapse --checks”"),
            SW_STUDY_MOST_CONFIRMED);
        return TRUE;
    }
    g_autoptr(GError) failure = NULL;
    study->collapse = sw_collapse_checks_new(&request, task, &failure);
    if (study->collapse != NULL) {
        sw_collapse_checks_apply(study->collapse, study->checks, model);
    } else if (optional && failure->domain == SW_ERROR) {
        study->no_collapse_reason = g_strdup(failure->message);
    } else {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    return TRUE;
}

static gboolean add_parts(SwLatticeStudy *study, int threads, const SwTask *task, GError **error)
{
    const SwLatticeModel *model = study->analysis->model;
    const SwAxis own = study->analysis->response->direction;
    const gboolean checks = (study->parts & SW_STUDY_CHECKS) != 0;
    const gboolean others = (study->parts & SW_STUDY_EVERY_DIRECTION) ||
                            (checks && model->design.direction_rule != SW_DIRECTIONS_SINGLE);
    study->responses[own] = study->analysis->response;
    study->case_count = (study->parts & SW_STUDY_CASES) ? (int)model->structure->cases->len : 0;
    study->cases = g_new0(SwCaseResult, study->case_count);
    g_autofree int *jobs = g_new(int, JOB_FIRST_CASE + study->case_count);
    Plan plan = {.study = study, .task = task, .jobs = jobs};
    if (study->parts & SW_STUDY_HISTORY)
        plan.jobs[plan.count++] = JOB_HISTORY;
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++)
        if (axis == own ? wants_envelope(study, axis) : others && can_move(model, axis))
            plan.jobs[plan.count++] = (int)axis;
    if ((study->parts & SW_STUDY_STOREY) && sw_lattice_has_storey(&model->design))
        plan.jobs[plan.count++] = JOB_STOREY;
    if (study->parts & SW_STUDY_LOWEST)
        plan.jobs[plan.count++] = JOB_LOWEST;
    for (int i = 0; i < study->case_count; i++)
        plan.jobs[plan.count++] = JOB_FIRST_CASE + i;
    if (study->parts & SW_STUDY_OTHER_RULES)
        plan.jobs[plan.count++] = JOB_OTHER_RULES;
    const SwLoop loop = {
        .count = plan.count, .threads = threads, .body = run_job, .user_data = &plan};
    if (!sw_parallel_for(&loop, task, error))
        return FALSE;
    study->envelope = study->envelopes[own];
    if (!checks)
        return TRUE;
    SwCheckRequest request = {.model = model, .threads = threads};
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++)
        request.responses[axis] = study->responses[axis];
    study->checks = sw_lattice_checks_new(&request, task, error);
    return study->checks != NULL;
}

static SwLatticeStudy *build_study(const SwStudyRequest *request, const SwTask *task,
                                   GError **error)
{
    SwLatticeAnalysis *analysis =
        request->earlier != NULL &&
                sw_lattice_design_equal(&request->earlier->model->design, request->design)
            ? sw_lattice_analysis_ref(request->earlier)
            : sw_lattice_analyse(request->design, task, error);
    if (analysis == NULL)
        return NULL;
    g_autoptr(SwLatticeStudy) study = g_atomic_rc_box_new0(SwLatticeStudy);
    study->analysis = analysis;
    study->parts = request->parts;
    study->warnings = g_ptr_array_new_with_free_func(g_free);
    if (request->parts & SW_STUDY_PREDICTION)
        predict(study, request->predictor);
    if (!add_parts(study, request->threads, task, error) ||
        ((request->parts & SW_STUDY_COLLAPSE) && !add_collapse(study, request, task, error)))
        return NULL;
    return g_steal_pointer(&study);
}

/* The study keeps to the parts that it was asked for, and takes only the verdict. */
static gboolean settle(SwLatticeStudy *study, int threads, const SwTask *task, GError **error)
{
    const SwLatticeModel *model = study->analysis->model;
    const SwStudyRequest request = {.design = &model->design,
                                    .parts = SW_STUDY_CONFIRMED | SW_STUDY_COLLAPSE_IF_QUICK,
                                    .earlier = study->analysis,
                                    .only_verdict = TRUE,
                                    .threads = threads};
    g_autoptr(SwLatticeStudy) confirmed = build_study(&request, task, error);
    if (confirmed == NULL)
        return FALSE;
    if (confirmed->collapse != NULL)
        sw_collapse_checks_apply(confirmed->collapse, study->checks, model);
    study->no_collapse_reason = g_strdup(confirmed->no_collapse_reason);
    return TRUE;
}

SwLatticeStudy *sw_lattice_study_new(const SwStudyRequest *request, const SwTask *task,
                                     GError **error)
{
    g_autoptr(SwLatticeStudy) study = build_study(request, task, error);
    if (study == NULL)
        return NULL;
    if (request->settles && study->checks != NULL && study->checks->verdict.awaits_collapse &&
        !settle(study, request->threads, task, error))
        return NULL;
    sw_study_collect_warnings(study);
    return g_steal_pointer(&study);
}

SwLatticeStudy *sw_lattice_study_run(const SwLatticeDesign *design, const SwTask *task,
                                     GError **error)
{
    return sw_lattice_study_new(
        &(SwStudyRequest){.design = design, .parts = SW_STUDY_SUMMARY, .settles = TRUE}, task,
        error);
}

SwLatticeStudy *sw_lattice_study_ref(SwLatticeStudy *study)
{
    return g_atomic_rc_box_acquire(study);
}

static void clear(gpointer data)
{
    SwLatticeStudy *study = data;
    g_clear_pointer(&study->prediction, sw_lattice_prediction_free);
    g_free(study->no_prediction_reason);
    sw_modes_free(study->lowest);
    for (int axis = 0; axis < 3; axis++) {
        sw_static_load_free(study->envelopes[axis]);
        if (study->responses[axis] != study->analysis->response)
            sw_response_free(study->responses[axis]);
    }
    sw_frame_state_free(study->srss);
    sw_frame_state_free(study->absolute_sum);
    for (int i = 0; i < study->case_count; i++)
        sw_frame_state_free(study->cases[i].state);
    g_free(study->cases);
    sw_lattice_checks_free(study->checks);
    sw_collapse_checks_free(study->collapse);
    g_free(study->no_collapse_reason);
    g_free(study->storey);
    g_clear_pointer(&study->history, sw_history_free);
    g_ptr_array_unref(study->warnings);
    sw_lattice_analysis_unref(study->analysis);
}

void sw_lattice_study_unref(SwLatticeStudy *study)
{
    g_atomic_rc_box_release_full(study, clear);
}
