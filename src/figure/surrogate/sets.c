#include "figure/surrogate/sets.h"

#include <glib/gi18n-lib.h>

/* Takes the figure. */
static gboolean put(const SwFigureFolder *folder, const char *name, SwFigure *figure,
                    GError **error)
{
    g_autoptr(SwFigure) taken = figure;
    g_autofree char *file = g_strdup_printf("%s.%s", name, folder->ending);
    g_autofree char *path = g_build_filename(folder->path, file, NULL);
    return sw_task_continue(folder->task, error) && sw_export_make_folder(folder->path, error) &&
           sw_figure_export(taken, path, folder->options, folder->task, error);
}

gboolean sw_comparison_figures_export(const SwSamples *samples, const SwComparison *comparison,
                                      const SwFigureFolder *folder, GError **error)
{
    gboolean ok = put(folder, "correlation", sw_samples_correlation_figure_new(samples), error) &&
                  put(folder, "scores", sw_leaderboard_figure_new(comparison), error) &&
                  put(folder, "predictions", sw_trials_figure_new(comparison), error);
    for (SwModelKind kind = 0; ok && kind < SW_MODEL_KINDS; kind++) {
        g_autofree char *name = g_strconcat("predictions-", sw_model_kind_name(kind), NULL);
        if (comparison->trials[kind] != NULL)
            ok = put(folder, name, sw_trial_figure_new(comparison->trials[kind]), error);
    }
    return ok;
}

gboolean sw_explanation_figures_export(const SwSamples *samples, const SwExplanation *explanation,
                                       const SwSobolComparison *others, int row,
                                       const SwFigureFolder *folder, GError **error)
{
    static const struct {
        const char *name;
        SwFigure *(*build)(const SwExplanation *explanation);
    } figures[] = {
        {"sobol", sw_sobol_figure_new},
        {"importance", sw_importance_figure_new},
        {"pdp", sw_partial_dependence_figure_new},
        {"ale", sw_accumulated_effects_figure_new},
        {"shap-beeswarm", sw_shap_beeswarm_figure_new},
        {"shap-bar", sw_shap_bar_figure_new},
    };
    gboolean ok = TRUE;
    for (gsize i = 0; ok && i < G_N_ELEMENTS(figures); i++)
        ok = put(folder, figures[i].name, figures[i].build(explanation), error);
    /* By number: a column's name may not be fit for a file's. */
    for (int j = 0; ok && j < explanation->shap->columns; j++) {
        g_autofree char *name = g_strdup_printf("shap-dependence-%d", j + 1);
        ok = put(folder, name, sw_shap_dependence_figure_new(explanation, j, -1), error);
    }
    for (SwSobolOrder order = 0; ok && others != NULL && order <= SW_SOBOL_TOTAL; order++)
        ok = put(folder, order == SW_SOBOL_TOTAL ? "sobol-models-total" : "sobol-models-first",
                 sw_sobol_models_figure_new(samples, others, order), error);
    g_autofree char *subject = g_strdup_printf(_("data row %d"), row);
    const double *point = sw_matrix_row(samples->inputs, row - 1);
    return ok && put(folder, "shap-waterfall",
                     sw_shap_waterfall_figure_new(explanation, point, subject), error);
}
