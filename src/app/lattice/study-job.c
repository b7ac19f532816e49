#include "app/lattice/study-job.h"

SwStudyJob *sw_study_job_new(const SwLatticeDesign *design, SwPredictor *predictor,
                             SwLatticeStudy *earlier, SwLatticeStudy *baseline)
{
    SwStudyJob *job = g_new0(SwStudyJob, 1);
    sw_lattice_design_init_copy(&job->design, design);
    job->predictor = predictor != NULL ? sw_predictor_ref(predictor) : NULL;
    job->earlier = earlier != NULL ? sw_lattice_study_ref(earlier) : NULL;
    job->baseline = baseline != NULL ? sw_lattice_study_ref(baseline) : NULL;
    return job;
}

void sw_study_job_free(gpointer job)
{
    SwStudyJob *self = job;
    sw_lattice_design_clear(&self->design);
    g_clear_pointer(&self->predictor, sw_predictor_unref);
    g_clear_pointer(&self->earlier, sw_lattice_study_unref);
    g_clear_pointer(&self->confirmed, sw_lattice_study_unref);
    g_clear_pointer(&self->baseline, sw_lattice_study_unref);
    g_free(self);
}

void sw_study_result_free(SwStudyResult *result)
{
    for (int i = 0; i < SW_LATTICE_FIGURE_COUNT; i++)
        sw_figure_unref(result->figures[i]);
    g_clear_pointer(&result->subject.study, sw_lattice_study_unref);
    g_clear_pointer(&result->baseline, sw_lattice_study_unref);
    g_clear_pointer(&result->predictor, sw_predictor_unref);
    g_clear_pointer(&result->table, g_array_unref);
    g_free(result);
}

static gboolean holds(const SwLatticeStudy *study, SwStudyParts parts)
{
    return (study->parts & parts) == parts;
}

static SwLatticeStudy *study_design(const SwStudyJob *job, SwStudyParts parts, const SwTask *task,
                                    GError **error)
{
    SwLatticeStudy *confirmed = job->confirmed;
    if ((parts & SW_STUDY_CHECKS) && confirmed != NULL && holds(confirmed, parts) &&
        sw_lattice_design_equal(&confirmed->analysis->model->design, &job->design))
        return sw_lattice_study_ref(confirmed);
    SwLatticeStudy *earlier = job->earlier;
    if (earlier != NULL && job->earlier_is_current && holds(earlier, parts) &&
        sw_lattice_design_equal(&earlier->analysis->model->design, &job->design))
        return sw_lattice_study_ref(earlier);
    const SwStudyRequest request = {.design = &job->design,
                                    .parts = parts,
                                    .predictor = job->predictor,
                                    .earlier = earlier != NULL ? earlier->analysis : NULL};
    return sw_lattice_study_new(&request, task, error);
}

/* A baseline that cannot give the parts is still shown where it needs none. */
static SwLatticeStudy *extend_baseline(SwLatticeStudy *baseline, SwStudyParts parts,
                                       const SwTask *task)
{
    SwLatticeStudy *extended = NULL;
    if (!holds(baseline, parts))
        extended = sw_lattice_study_new(&(SwStudyRequest){&baseline->analysis->model->design, parts,
                                                          .earlier = baseline->analysis},
                                        task, NULL);
    return extended != NULL ? extended : sw_lattice_study_ref(baseline);
}

static int find_combination(const SwLatticeStudy *study, const char *name)
{
    for (int i = 0; study->checks != NULL && i < study->checks->combination_count; i++)
        if (g_strcmp0(name, sw_combination_name(study->checks, i)) == 0)
            return i + 1;
    return 0;
}

static int find_case(const SwLatticeStudy *study, const char *name)
{
    const SwStructure *structure = study->analysis->model->structure;
    return name != NULL ? MAX(sw_structure_find_case(structure, name, NULL), 0) : 0;
}

SwStudyResult *sw_study_job_study(const SwStudyJob *job, SwStudyParts parts, const SwTask *task,
                                  GError **error)
{
    SwLatticeStudy *study = study_design(job, parts, task, error);
    if (study == NULL)
        return NULL;
    SwStudyResult *result = g_new0(SwStudyResult, 1);
    if (job->predictor != NULL)
        result->predictor = sw_predictor_ref(job->predictor);
    if (job->baseline != NULL)
        result->baseline = extend_baseline(job->baseline, parts & ~SW_STUDY_PREDICTION, task);
    const int mode = job->mode < 0 ? study->analysis->dominant[SW_MODE_A].index
                                   : MIN(job->mode, study->analysis->response->modes->count - 1);
    result->subject =
        (SwLatticeSubject){.study = study,
                           .baseline = result->baseline,
                           .mode = mode,
                           .combination_number = find_combination(study, job->combination),
                           .load_case = find_case(study, job->load_case)};
    return result;
}

gpointer sw_study_job_run(gconstpointer input, const SwTask *task, GError **error)
{
    const SwStudyJob *job = input;
    SwStudyParts parts = SW_STUDY_STOREY; /* for the sidebar */
    for (int i = 0; i < SW_LATTICE_FIGURE_COUNT; i++)
        if (job->wanted[i])
            parts |= sw_lattice_figure_kinds[i].parts;
    g_autoptr(SwStudyResult) result = sw_study_job_study(job, parts, task, error);
    if (result == NULL)
        return NULL;
    for (int i = 0; i < SW_LATTICE_FIGURE_COUNT && sw_task_continue(task, NULL); i++)
        if (job->wanted[i])
            result->figures[i] = sw_lattice_figure_new((SwLatticeFigure)i, &result->subject);
    result->tabulate = job->tabulate;
    if (job->tabulate != NULL)
        result->table = job->tabulate(&result->subject, task);
    return sw_task_continue(task, error) ? g_steal_pointer(&result) : NULL;
}
