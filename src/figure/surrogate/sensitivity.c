/* How much each input matters. */
#include "figure/chart.h"
#include "figure/number.h"
#include "figure/surrogate/figures.h"
#include "figure/surrogate/names.h"

#include <glib/gi18n-lib.h>

/* Bars per input, from the largest key down. */
typedef struct {
    SwChart *chart;
    int count;
    int order[SW_SAMPLES_MAX_INPUTS];
    int series;
} Ranking;

static Ranking start_ranking(const SwModel *model, const char *title, const char *note,
                             const char *axis, const double *keys)
{
    const SwSamples *samples = sw_model_get_samples(model);
    Ranking ranking = {.count = samples->inputs->columns};
    g_auto(GStrv) names = sw_input_categories(samples, keys, ranking.order);
    g_auto(SwModelCaption) text = sw_model_caption(model, title, note, keys);
    ranking.chart = sw_chart_new(&(SwChartSpec){
        .caption = text.caption,
        .x = {axis, .from_zero = TRUE},
        .y = {.categories = (const char *const *)names},
    });
    return ranking;
}

/* Bars with margins get error bars, and those without get their values written. */
static void add_bars(Ranking *ranking, const char *name, const double *values,
                     const double *margins)
{
    double x[SW_SAMPLES_MAX_INPUTS], low[SW_SAMPLES_MAX_INPUTS], high[SW_SAMPLES_MAX_INPUTS];
    g_auto(GStrv) labels = g_new0(char *, ranking->count + 1);
    SwChartSeries series = {SW_SERIES_BARS,
                            name,
                            ranking->count,
                            x,
                            .ink = sw_ink_nth(ranking->series++),
                            .labels = (const char *const *)labels};
    for (int k = 0; k < ranking->count; k++) {
        x[k] = values[ranking->order[k]];
        if (margins == NULL) {
            labels[k] =
                g_strdup((name != NULL ? sw_number_fixed(x[k], 2) : sw_number(x[k], 3)).text);
            continue;
        }
        low[k] = x[k] - margins[ranking->order[k]];
        high[k] = x[k] + margins[ranking->order[k]];
        series.low = low;
        series.high = high;
    }
    sw_chart_add(ranking->chart, &series);
}

SwFigure *sw_sobol_figure_new(const SwExplanation *explanation)
{
    double values[2][SW_SAMPLES_MAX_INPUTS], margins[2][SW_SAMPLES_MAX_INPUTS];
    for (int j = 0; j < SW_SAMPLES_MAX_INPUTS; j++) {
        const SwEstimate both[] = {explanation->sobol.first[j], explanation->sobol.total[j]};
        for (int s = 0; s < 2; s++) {
            values[s][j] = both[s].value;
            margins[s][j] = both[s].margin;
        }
    }
    g_autofree char *note =
        sw_note_with_caution(sw_model_get_samples(explanation->model), _("95 % intervals"));
    Ranking ranking = start_ranking(explanation->model, _("Sobol indices"), note,
                                    _("Share of the prediction’s variance"), values[1]);
    add_bars(&ranking, _("First-order: alone"), values[0], margins[0]);
    add_bars(&ranking, _("Total: with interactions"), values[1], margins[1]);
    return sw_chart_finish(ranking.chart);
}

SwFigure *sw_importance_figure_new(const SwExplanation *explanation)
{
    Ranking ranking =
        start_ranking(explanation->model, _("Feature importance"), _("on the table’s rows"),
                      _("Share of all inputs’ importance"), explanation->permutation_importance);
    add_bars(&ranking, _("Rise in error when shuffled"), explanation->permutation_importance, NULL);
    if (explanation->has_splits)
        add_bars(&ranking, _("Gain of the trees’ splits"), explanation->split_importance, NULL);
    return sw_chart_finish(ranking.chart);
}

SwFigure *sw_shap_bar_figure_new(const SwExplanation *explanation)
{
    g_autofree char *note = sw_shap_note(explanation);
    Ranking ranking = start_ranking(explanation->model, _("SHAP importance"), note,
                                    _("Mean |SHAP value|"), explanation->mean_abs_shap);
    add_bars(&ranking, NULL, explanation->mean_abs_shap, NULL);
    return sw_chart_finish(ranking.chart);
}

SwFigure *sw_sobol_models_figure_new(const SwSamples *samples, const SwSobolComparison *models,
                                     SwSobolOrder shown)
{
    const gboolean is_total = shown == SW_SOBOL_TOTAL;
    const char *kinds[SW_MODEL_KINDS + 1] = {NULL};
    g_autoptr(SwMatrix) cells = sw_matrix_new(SW_MODEL_KINDS, samples->inputs->columns);
    cells->rows = 0;
    for (SwModelKind kind = 0; kind < SW_MODEL_KINDS; kind++) {
        if (!models->known[kind])
            continue;
        const SwSobol *sobol = &models->indices[kind];
        for (int j = 0; j < cells->columns; j++)
            sw_matrix_row(cells, cells->rows)[j] =
                (is_total ? sobol->total : sobol->first)[j].value;
        kinds[cells->rows++] = sw_model_kind_label(kind);
    }
    int order[SW_SAMPLES_MAX_INPUTS];
    g_auto(GStrv) names = sw_input_categories(samples, NULL, order);
    g_autofree char *target = sw_column_markup(samples->target_name);
    g_autofree char *subtitle = sw_note_with_caution(samples, target);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {is_total ? _("Total Sobol indices across models")
                             : _("First-order Sobol indices across models"),
                    subtitle,
                    _("A map of the indices, with a row per model and a column per input.")},
        .x = {.categories = (const char *const *)names},
        .y = {.categories = kinds},
        .colours = {_("Share of the prediction’s variance")},
    });
    sw_chart_set_cells(chart, cells);
    return sw_chart_finish(chart);
}
