#include "figure/predictor/figures.h"

#include "figure/chart.h"
#include "figure/grid.h"

#include <glib/gi18n-lib.h>

#define POINT_WEIGHT 0.6 /* thousands of points need small markers */
#define MOST_RINGS 50

/* A tooltip's line for each shell. */
static GStrv describe_shells(const SwScoreSubject *subject)
{
    GStrv notes = g_new0(char *, subject->score_count + 1);
    for (int i = 0; i < subject->score_count; i++) {
        const SwShell *shell = &subject->scores[i].shell;
        notes[i] = g_strdup_printf(_("%d × %d panels, <i>L</i><sub>Y</sub> %.1f m, <i>φ</i> %.1f°, "
                                     "<i>λ</i><sub>0</sub> %.1f, <i>v</i> %.1f"),
                                   shell->nx, shell->ny, shell->span, shell->half_angle,
                                   shell->slenderness, shell->safety_factor);
    }
    return notes;
}

/* Rings, because the few misses are what a reader looks for among thousands of points. */
static void ring_misses(SwChart *chart, const SwScoreSubject *subject, GStrv notes)
{
    const int most = SW_DOMINANT_COUNT * subject->score_count;
    g_autofree double *gaps = g_new(double, most);
    g_autofree double *errors = g_new(double, most);
    g_autofree int *rows = g_new(int, most);
    g_autofree const char **miss_notes = g_new(const char *, most);
    int count = 0;
    for (int i = 0; i < most; i++) {
        rows[count] = i / SW_DOMINANT_COUNT;
        const SwShellScore *score = &subject->scores[rows[count]];
        gaps[count] = score->energy_gap;
        errors[count] = score->modes[i % SW_DOMINANT_COUNT].error;
        miss_notes[count] = notes[rows[count]];
        count += errors[count] >= SW_MODE_ERROR_LIMIT;
    }
    if (count > 0 && count <= MOST_RINGS)
        sw_chart_add(chart,
                     &(SwChartSeries){SW_SERIES_POINTS, _("Miss"), count, gaps, errors,
                                      .ink = SW_INK_RED, .marker = SW_MARKER_RING, .weight = 1.5,
                                      .notes = miss_notes, .item = SW_ITEM_ROW, .ids = rows});
}

static SwFigure *errors_new(const SwScoreSubject *subject, const SwScoreSummary *summary)
{
    g_autofree char *subtitle = g_strdup_printf(
        _("Below the limit: A %.2f %%, B %.2f %% of %d shells"), 100 * summary->right[SW_MODE_A],
        100 * summary->right[SW_MODE_B], summary->count);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("Error of the raw mode images"), summary->count > 0 ? subtitle : NULL,
                    _("Each shell’s image error for modes A and B against the difference of "
                      "their strain-energy ratios")},
        .x = {"<i>ε</i><sub>A</sub> − <i>ε</i><sub>B</sub>", .low = -1, .high = 1},
        .y = {_("Error <i>e</i>"), .log = TRUE}});

    const int count = subject->score_count;
    g_auto(GStrv) notes = describe_shells(subject);
    g_autofree double *gaps = g_new(double, count);
    g_autofree double *errors = g_new(double, count);
    for (int mode = SW_MODE_B; mode >= SW_MODE_A; mode--) {
        for (int i = 0; i < count; i++) {
            gaps[i] = subject->scores[i].energy_gap;
            errors[i] = subject->scores[i].modes[mode].error;
        }
        const gboolean is_a = mode == SW_MODE_A;
        sw_chart_add(chart, &(SwChartSeries){.name = is_a ? _("Mode A") : _("Mode B"),
                                             .count = count,
                                             .x = gaps,
                                             .y = errors,
                                             .ink = is_a ? SW_INK_BLUE : SW_INK_ORANGE,
                                             .marker = is_a ? SW_MARKER_DOT : SW_MARKER_DIAMOND,
                                             .weight = POINT_WEIGHT,
                                             .notes = (const char *const *)notes,
                                             .item = SW_ITEM_ROW});
    }
    ring_misses(chart, subject, notes);
    sw_chart_add_rule(chart, &(SwChartRule){SW_RULE_HORIZONTAL, SW_MODE_ERROR_LIMIT,
                                            _("The paper’s limit"), .dashed = TRUE});
    return sw_chart_finish(chart);
}

static SwFigure *periods_new(const SwScoreSubject *subject, const SwScoreSummary *summary)
{
    g_autofree char *subtitle =
        g_strdup_printf(_("Within 1 %%: raw %.2f %%, refined %.2f %%"),
                        100 * summary->estimates[SW_RAW].periods_within,
                        100 * summary->estimates[SW_REFINED].periods_within);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("Periods of modes A and B"), summary->count > 0 ? subtitle : NULL,
                    _("Raw and refined predicted periods against the exact ones")},
        .x = {_("Exact period"), "s", .from_zero = TRUE},
        .y = {_("Predicted period"), "s", .from_zero = TRUE},
        .same_axes = TRUE});

    const int count = SW_DOMINANT_COUNT * subject->score_count;
    g_auto(GStrv) shells = describe_shells(subject);
    g_autofree const char **notes = g_new(const char *, count);
    g_autofree int *rows = g_new(int, count);
    g_autofree double *exact = g_new(double, count);
    g_autofree double *predicted = g_new(double, count);
    for (int kind = 0; kind < SW_ESTIMATE_COUNT; kind++) {
        for (int i = 0; i < count; i++) {
            rows[i] = i / SW_DOMINANT_COUNT;
            const SwModeScore *mode = &subject->scores[rows[i]].modes[i % SW_DOMINANT_COUNT];
            notes[i] = shells[rows[i]];
            exact[i] = mode->exact_period;
            predicted[i] = mode->periods[kind];
        }
        const gboolean raw = kind == SW_RAW;
        sw_chart_add(chart, &(SwChartSeries){.name = raw ? _("Raw") : _("Refined"),
                                             .count = count,
                                             .x = exact,
                                             .y = predicted,
                                             .ink = raw ? SW_INK_PURPLE : SW_INK_GREEN,
                                             .marker = raw ? SW_MARKER_DIAMOND : SW_MARKER_DOT,
                                             .weight = raw ? 1 : POINT_WEIGHT,
                                             .notes = notes,
                                             .item = SW_ITEM_ROW,
                                             .ids = rows});
    }
    sw_chart_add_rule(chart, &(SwChartRule){SW_RULE_SLOPE, 1, .name = "1:1"});
    return sw_chart_finish(chart);
}

static SwFigure *curve_new(const SwScoreSubject *subject)
{
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("Learning curve"), NULL,
                    _("The loss on the training shells and on held-out ones, epoch by epoch")},
        .x = {_("Epoch"), .from_zero = TRUE, .integer = TRUE},
        .y = {_("Loss"), .log = TRUE}});
    const int count = subject->curve_count;
    g_autofree double *epochs = g_new(double, count);
    g_autofree double *training = g_new(double, count);
    g_autofree double *validation = g_new(double, count);
    for (int i = 0; i < count; i++) {
        epochs[i] = subject->curve[i].epoch;
        training[i] = subject->curve[i].training_loss;
        validation[i] = subject->curve[i].validation_loss;
    }
    const SwSeriesKind kind = count < 20 ? SW_SERIES_LINE_POINTS : SW_SERIES_LINE;
    sw_chart_add(
        chart, &(SwChartSeries){kind, _("Training"), count, epochs, training, .ink = SW_INK_BLUE});
    if (count > 0 && isfinite(validation[0]))
        sw_chart_add(chart, &(SwChartSeries){kind, _("Validation"), count, epochs, validation,
                                             .ink = SW_INK_ORANGE, .dashed = TRUE});
    return sw_chart_finish(chart);
}

static SwFigure *failures_new(const SwScoreSummary *summary)
{
    enum {
        KINDS = SW_OUTCOME_COUNT - 1 /* all but the first, which is no failure */
    };
    const char *names[KINDS + 1] = {NULL};
    g_auto(GStrv) labels = g_new0(char *, KINDS + 1);
    double counts[KINDS], most = 1;
    for (int i = 0; i < KINDS; i++) {
        names[i] = _(sw_outcomes[i + 1].label);
        counts[i] = summary->outcomes[i + 1];
        labels[i] = g_strdup_printf("%d", summary->outcomes[i + 1]);
        most = MAX(most, counts[i]);
    }
    g_autofree char *subtitle =
        g_strdup_printf(_("Both modes right: %d of %d shells"), summary->outcomes[SW_OUTCOME_RIGHT],
                        summary->count);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("Failures of the raw network"), summary->count > 0 ? subtitle : NULL,
                    _("The number of shells with each kind of wrong prediction")},
        .x = {_("Shells"), .integer = TRUE, .high = ceil(1.15 * most)},
        .y = {.categories = names}});
    sw_chart_add(chart, &(SwChartSeries){.kind = SW_SERIES_BARS,
                                         .count = KINDS,
                                         .x = counts,
                                         .ink = SW_INK_RED,
                                         .labels = (const char *const *)labels});
    return sw_chart_finish(chart);
}

SwFigure *sw_score_figure_new(SwScoreFigure kind, const SwScoreSubject *subject)
{
    const SwScoreSummary summary = sw_scores_summarise(subject->scores, subject->score_count);
    switch (kind) {
    case SW_SCORE_FIGURE_ERRORS:
        return errors_new(subject, &summary);
    case SW_SCORE_FIGURE_PERIODS:
        return periods_new(subject, &summary);
    case SW_SCORE_FIGURE_CURVE:
        return curve_new(subject);
    default:
        return failures_new(&summary);
    }
}

SwFigure *sw_score_overview_new(const SwScoreSubject *subject)
{
    SwFigure *figures[SW_SCORE_FIGURE_COUNT];
    for (int kind = 0; kind < SW_SCORE_FIGURE_COUNT; kind++)
        figures[kind] = sw_score_figure_new(kind, subject);
    return sw_grid_new(&(SwGridSpec){.columns = 2}, figures, SW_SCORE_FIGURE_COUNT);
}
