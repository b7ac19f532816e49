/* The table that models learn from, and how well they do. */
#include "figure/chart.h"
#include "figure/grid.h"
#include "figure/surrogate/figures.h"
#include "figure/surrogate/names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

SwFigure *sw_samples_correlation_figure_new(const SwSamples *samples)
{
    const int inputs = samples->inputs->columns;
    int order[SW_SAMPLES_MAX_INPUTS];
    g_auto(GStrv) rows = sw_input_categories(samples, NULL, order);
    g_auto(GStrv) columns = g_strdupv(rows);
    rows[inputs] = sw_column_markup(samples->target_name);

    /* The target's column would only repeat its row, and its name is often long. */
    g_autoptr(SwMatrix) all = sw_samples_correlation(samples);
    g_autoptr(SwMatrix) cells = sw_matrix_new(inputs + 1, inputs);
    for (int i = 0; i <= inputs; i++)
        memcpy(sw_matrix_row(cells, i), sw_matrix_row(all, i), sizeof(double) * inputs);
    g_autofree char *subtitle =
        g_strdup_printf(_("Of the inputs and the target, over %d rows"), samples->inputs->rows);
    g_autofree char *warning = sw_correlation_warning(samples);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("Correlation"), subtitle,
                    warning != NULL ? warning : _("No two inputs are strongly correlated.")},
        .x = {.categories = (const char *const *)columns},
        .y = {.categories = (const char *const *)rows},
        .colours = {_("Pearson’s <i>r</i>"), .map = SW_COLOURS_DIVERGING, .low = -1, .high = 1},
    });
    sw_chart_set_cells(chart, cells);
    return sw_chart_finish(chart);
}

static const char *label_of(const SwTrial *trial)
{
    return sw_model_kind_label(sw_model_get_recipe(trial->model)->kind);
}

static char *target_of(const SwTrial *trial)
{
    return sw_column_markup(sw_model_get_samples(trial->model)->target_name);
}

static char *describe_trial(const SwTrial *trial)
{
    return g_strdup_printf(_("%s reaches R² = %.3f on %d held-out rows."), label_of(trial),
                           trial->held_out.r2, trial->held_out_count);
}

SwFigure *sw_leaderboard_figure_new(const SwComparison *comparison)
{
    SwTrial *ranked[SW_MODEL_KINDS] = {NULL};
    const int count = sw_comparison_rank(comparison, ranked);
    const char *names[SW_MODEL_KINDS + 1] = {NULL};
    double scores[2][SW_MODEL_KINDS];
    for (int k = 0; k < count; k++) {
        names[k] = label_of(ranked[k]);
        scores[0][k] = ranked[k]->held_out.r2;
        scores[1][k] = ranked[k]->all_folds.r2;
    }
    g_autofree char *target = target_of(ranked[0]);
    g_autofree char *description = describe_trial(ranked[0]);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("Scores of the models"), target, description},
        .x = {"<i>R</i>²", .from_zero = TRUE},
        .y = {.categories = names},
    });
    const char *const series[] = {_("Held-out 30 %"), _("10-fold, all rows")};
    for (int s = 0; s < 2; s++) {
        g_auto(GStrv) labels = g_new0(char *, count + 1);
        for (int k = 0; k < count; k++)
            labels[k] = g_strdup_printf("%.3f", scores[s][k]);
        sw_chart_add(chart, &(SwChartSeries){
                                SW_SERIES_BARS, series[s], count, scores[s], .ink = sw_ink_nth(s),
                                .labels = s == 0 ? (const char *const *)labels : NULL});
    }
    return sw_chart_finish(chart);
}

static SwFigure *scatter_of(const SwTrial *trial, SwChartSpec spec, gboolean is_small)
{
    const int count = trial->held_out_count;
    g_autofree double *low = NULL, *high = NULL;
    if (trial->bands != NULL && !is_small) {
        low = g_new(double, count);
        high = g_new(double, count);
        for (int i = 0; i < count; i++) {
            low[i] = trial->bands[i].low;
            high[i] = trial->bands[i].high;
        }
    }
    spec.same_axes = TRUE;
    SwChart *chart = sw_chart_new(&spec);
    sw_chart_add_rule(chart, &(SwChartRule){SW_RULE_SLOPE, 1, is_small ? NULL : "1:1", TRUE});
    const char *name = low != NULL ? _("Held-out rows, with 95 % bands") : _("Held-out rows");
    sw_chart_add(chart,
                 &(SwChartSeries){SW_SERIES_POINTS, is_small ? NULL : name, count, trial->actual,
                                  trial->predicted, low, high, .weight = is_small ? 0.6 : 1});
    return sw_chart_finish(chart);
}

SwFigure *sw_trial_figure_new(const SwTrial *trial)
{
    g_autofree char *target = target_of(trial);
    g_autofree char *subtitle = g_strdup_printf("%s · <i>R</i>² %.3f · RMSE %.3g", target,
                                                trial->held_out.r2, trial->held_out.rmse);
    g_autofree char *description = describe_trial(trial);
    const SwChartSpec spec = {
        .caption = {label_of(trial), subtitle, description},
        .x = {_("Actual"), target},
        .y = {_("Predicted"), target},
    };
    return scatter_of(trial, spec, FALSE);
}

SwFigure *sw_trials_figure_new(const SwComparison *comparison)
{
    SwTrial *ranked[SW_MODEL_KINDS] = {NULL};
    const int count = sw_comparison_rank(comparison, ranked);
    SwChartAxis axis = {.low = INFINITY, .high = -INFINITY};
    for (int k = 0; k < count; k++) {
        for (int i = 0; i < ranked[k]->held_out_count; i++) {
            axis.low = fmin(axis.low, fmin(ranked[k]->actual[i], ranked[k]->predicted[i]));
            axis.high = fmax(axis.high, fmax(ranked[k]->actual[i], ranked[k]->predicted[i]));
        }
    }
    const double margin = 0.04 * (axis.high - axis.low);
    axis.low -= margin;
    axis.high += margin;

    SwFigure *cells[SW_MODEL_KINDS];
    for (int k = 0; k < count; k++) {
        g_autofree char *heading =
            g_strdup_printf("%s %.2f", label_of(ranked[k]), ranked[k]->held_out.r2);
        cells[k] = scatter_of(
            ranked[k], (SwChartSpec){.caption.subtitle = heading, .x = axis, .y = axis}, TRUE);
    }
    g_autofree char *target = target_of(ranked[0]);
    g_autofree char *subtitle =
        g_strdup_printf("%s · %s", target,
                        _("held-out rows, predicted (up) against actual (across), with <i>R</i>²"));
    g_autofree char *description = describe_trial(ranked[0]);
    return sw_grid_new(
        &(SwGridSpec){{_("Predicted against actual"), subtitle, description}, .aspect = 1.1}, cells,
        count);
}
