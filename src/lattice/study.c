#include <shellwave/lattice-study.h>

#include <glib/gi18n-lib.h>

static void predict(SwLatticeStudy *study, const SwPredictor *predictor)
{
    g_autoptr(GError) reason = NULL;
    study->prediction = sw_lattice_prediction_new(
        predictor != NULL ? predictor : sw_predictor_get_shipped(), study->analysis, &reason);
    if (study->prediction == NULL)
        study->no_prediction_reason = g_strdup(reason->message);
}

static gboolean add_parts(SwLatticeStudy *study, const SwTask *task, GError **error)
{
    const SwLatticeAnalysis *analysis = study->analysis;
    const SwSolver *solver = analysis->model->solver;
    if (study->parts & SW_STUDY_LOWEST) {
        study->lowest = sw_modes_lowest(solver, SW_STUDY_LOWEST_MODES, task, error);
        if (study->lowest == NULL)
            return FALSE;
    }
    if (study->parts & SW_STUDY_ENVELOPE) {
        study->envelope = sw_envelope_load_new(solver, analysis->response, task, error);
        if (study->envelope == NULL)
            return FALSE;
    }
    if (study->parts & SW_STUDY_CHECKS) {
        study->checks = sw_lattice_checks_new(analysis, task, error);
        if (study->checks == NULL)
            return FALSE;
    }
    if (study->parts & SW_STUDY_HISTORY) {
        study->history = sw_lattice_history_new(analysis, task, error);
        if (study->history == NULL)
            return FALSE;
    }
    return TRUE;
}

static void collect_warnings(SwLatticeStudy *study)
{
    GPtrArray *warnings = study->warnings;
    for (int i = 0; study->checks != NULL && i < study->checks->level_count; i++) {
        const SwCheckLevel *level = &study->checks->levels[i];
        if (level->failed_count > 0)
            g_ptr_array_add(
                warnings,
                g_strdup_printf(_("%s: the utilisation is above 1 in %d of %d members."),
                                level->name, level->failed_count, level->seismic->member_count));
        if (level->buckling_factor < 1)
            g_ptr_array_add(warnings,
                            g_strdup_printf(_("%s: the overall buckling factor is only %.2f."),
                                            level->name, fmin(level->buckling_factor, 0.99)));
    }
    for (guint i = 0; i < study->analysis->warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(study->analysis->warnings->pdata[i]));
    if (study->envelope != NULL && study->envelope->max_ratio > SW_ENVELOPE_TARGET_RATIO)
        g_ptr_array_add(
            warnings, g_strdup_printf(
                          _("The envelope load is safe but heavy: it gives up to %.2f times CQC."),
                          fmax(study->envelope->max_ratio, 1.21)));
    if (study->history != NULL && study->history->warning != NULL)
        g_ptr_array_add(warnings, g_strdup(study->history->warning));
}

SwLatticeStudy *sw_lattice_study_new(const SwStudyRequest *request, const SwTask *task,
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
    if (!add_parts(study, task, error))
        return NULL;
    collect_warnings(study);
    return g_steal_pointer(&study);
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
    sw_static_load_free(study->envelope);
    sw_lattice_checks_free(study->checks);
    g_clear_pointer(&study->history, sw_history_free);
    g_ptr_array_unref(study->warnings);
    sw_lattice_analysis_unref(study->analysis);
}

void sw_lattice_study_unref(SwLatticeStudy *study)
{
    g_atomic_rc_box_release_full(study, clear);
}
