#include "app/collapse/collapse-job.h"

#include "app/collapse/growing-curve.h"
#include "app/jobs/runner.h"

#include <glib/gi18n-lib.h>

#define LEAST_SHOWN 0.005 /* difference of two factors */

void sw_collapse_job_free(gpointer job)
{
    SwCollapseJob *self = job;
    sw_lattice_study_unref(self->study);
    g_free(self->name);
    g_free(self);
}

SwCollapseUpdate *sw_collapse_update_new(guint serial, const SwCollapseSubject *subject)
{
    SwCollapseUpdate *update = g_new(SwCollapseUpdate, 1);
    *update = (SwCollapseUpdate){.serial = serial,
                                 .seismic = subject->seismic,
                                 .curve = sw_collapse_curve_figure(subject),
                                 .shape = sw_collapse_shape_figure(subject)};
    return update;
}

void sw_collapse_update_free(gpointer update)
{
    SwCollapseUpdate *self = update;
    sw_figure_unref(self->curve);
    sw_figure_unref(self->shape);
    sw_figure_unref(self->sensitivity);
    g_free(self->outcome);
    g_free(self);
}

static gboolean rest(int milliseconds, const SwTask *task, GError **error)
{
    GPollFD cancelled;
    if (milliseconds > 0 && g_cancellable_make_pollfd(task->cancellable, &cancelled)) {
        g_poll(&cancelled, 1, milliseconds);
        g_cancellable_release_fd(task->cancellable);
    }
    return sw_task_continue(task, error);
}

/* NULL if the checks name none. */
static char *find_governing(const SwLatticeStudy *known, const SwTask *task)
{
    g_autoptr(SwLatticeStudy) study =
        sw_lattice_study_new(&(SwStudyRequest){.design = &known->analysis->model->design,
                                               .parts = SW_STUDY_CHECKS,
                                               .earlier = known->analysis},
                             task, NULL);
    if (study == NULL)
        return NULL;
    const SwLatticeChecks *checks = study->checks;
    for (int a = 0; a < (int)checks->combinations->arrangements->len; a++)
        if (g_strcmp0(sw_arrangement_name(checks, a), checks->verdict.governing) == 0)
            return g_strdup(sw_combination_name(
                checks, sw_arrangement_at(checks->combinations, a)->combination));
    return NULL;
}

static char *describe(const SwCollapseSubject *subject, double yield_factor)
{
    g_autofree char *outcome = sw_collapse_describe_outcome(subject->path);
    GString *text = g_string_new(outcome);
    if (subject->seismic)
        g_string_append_printf(text, " · %s",
                               _("Factors are multiples of the earthquake, with gravity held"));
    if (!isnan(yield_factor) && !(subject->path->yield_factor < yield_factor + LEAST_SHOWN))
        g_string_append_printf(text, " · %s", _("Another load yields first"));
    return g_string_free(text, FALSE);
}

static double finite_or_none(double factor)
{
    return isfinite(factor) ? factor : NAN;
}

static void post_outcome(const SwCollapseJob *job, const SwCollapseSubject *subject,
                         double yield_factor, const SwTask *task)
{
    const SwCollapsePath *path = subject->path;
    SwCollapseUpdate *update = sw_collapse_update_new(job->serial, subject);
    update->outcome = describe(subject, yield_factor);
    update->facts = (SwCollapseFacts){
        .collapse = path->collapse_factor,
        .yield = yield_factor,
        .linear = finite_or_none(path->linear_factor),
        .dunkerley = finite_or_none(sw_lattice_dunkerley_factor(subject->model, path)),
        .falls_short = path->outcome == SW_COLLAPSE_UNDER_HELD_LOAD ||
                       path->collapse_factor < subject->required};
    sw_job_post(task, update);
}

static SwCollapseUpdate *vary_imperfection(const SwCollapseJob *job,
                                           const SwCollapseSubject *subject,
                                           const SwCollapseRunsRequest *request, int load,
                                           const SwTask *task, GError **error)
{
    SwSensitivity sensitivity;
    if (!sw_collapse_sensitivity(request, load, &sensitivity, task, error))
        return NULL;
    SwCollapseUpdate *update = g_new(SwCollapseUpdate, 1);
    *update =
        (SwCollapseUpdate){.serial = job->serial,
                           .seismic = subject->seismic,
                           .sensitivity = sw_collapse_sensitivity_figure(subject, &sensitivity)};
    return update;
}

static SwCollapseUpdate *run_case(const SwCollapseJob *job, const SwTask *task, GError **error)
{
    const SwLatticeModel *model = job->study->analysis->model;
    g_autofree char *name =
        job->name != NULL ? g_strdup(job->name) : find_governing(job->study, task);
    if (!sw_task_continue(task, error))
        return NULL;
    g_autoptr(SwCollapseCase) item = sw_collapse_case_new(model, name, job->patterns, task, error);
    if (item == NULL)
        return NULL;
    const double required =
        job->yielding == SW_TUBES_YIELD ? sw_collapse_required_factor(model, item) : 0;
    g_autoptr(SwGrowingCurve) growing =
        sw_growing_curve_new(model, item, required, job->serial, task);
    const SwCollapseRunsRequest request = {.model = model,
                                           .item = item,
                                           .yielding = job->yielding,
                                           .on_step = sw_growing_curve_watch,
                                           .user_data = growing};
    g_autoptr(SwCollapseRuns) runs = sw_collapse_runs_new(&request, task, error);
    if (runs == NULL)
        return NULL;
    SwCollapseSubject subject = sw_collapse_subject_of_runs(model, item, runs);
    subject.required = required;
    post_outcome(job, &subject, runs->yield_factor, task);
    return vary_imperfection(job, &subject, &request, runs->worst, task, error);
}

static SwCollapseUpdate *show_check(const SwCollapseJob *job, const SwTask *task, GError **error)
{
    const SwLatticeModel *model = job->study->analysis->model;
    const SwCollapseCheck *check = job->check;
    SwCollapseSubject subject = {.model = model,
                                 .path = check->path,
                                 .load = check->load,
                                 .seismic = check->item->seismic,
                                 .required = check->required};
    post_outcome(job, &subject, check->yield_factor, task);
    subject.load = g_array_index(check->item->loads, SwCollapseLoad, check->worst).name;
    return vary_imperfection(job, &subject,
                             &(SwCollapseRunsRequest){.model = model, .item = check->item},
                             check->worst, task, error);
}

gpointer sw_collapse_job_run(gconstpointer input, const SwTask *task, GError **error)
{
    const SwCollapseJob *job = input;
    if (!rest(job->rest_ms, task, error))
        return NULL;
    return job->check != NULL ? show_check(job, task, error) : run_case(job, task, error);
}
