/* Members' forces by some other method, each against its peak: CQC for the paper's load, and the
 * design peak for the others. */
#include "figure/lattice/builders.h"

/* Rounding is no shortfall. */
#define SHORTFALL_TOLERANCE 1e-6

typedef enum {
    TWO_MODE,
    ENVELOPE,
    HISTORY,
} Method;

static const char *const result_units[] = {"kN·m", "kN"};
static const char *const cqc_labels[] = {N_("CQC moment"), N_("CQC axial force")};
static const char *const design_labels[] = {N_("Design moment"), N_("Design axial force")};
static const char *const method_labels[][SW_RESULT_COUNT] = {
    [TWO_MODE] = {N_("Two-mode moment"), N_("Two-mode axial force")},
    [ENVELOPE] = {N_("Envelope moment"), N_("Envelope axial force")},
    [HISTORY] = {N_("Peak moment"), N_("Peak axial force")},
};

/* Per member of the roof, in kN·m or kN. */
typedef struct {
    int count;
    double *peak;
    double *other;
    gboolean roof_alone; /* a building's members are left out */
    double threshold;    /* peaks above it are significant */
} Pairs;

static void clear_pairs(Pairs *pairs)
{
    g_free(pairs->peak);
    g_free(pairs->other);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pairs, clear_pairs)

static double *load_results(const SwStaticLoad *load, SwMemberResult result)
{
    if (result == SW_RESULT_AXIAL)
        return sw_member_results(load->peaks, result);
    return sw_scaled_copy(load->moments, load->peaks->member_count, 1 / KILO);
}

static Pairs pair_up(const SwLatticeStudy *study, Method method, SwMemberResult result)
{
    const SwResponse *response = study->analysis->response;
    const SwFrameState *peaks = method == TWO_MODE ? response->cqc : response->design;
    Pairs pairs = {.count = sw_study_roof_members(study), .peak = sw_member_results(peaks, result)};
    pairs.roof_alone = pairs.count < peaks->member_count;
    if (method == HISTORY)
        pairs.other = sw_scaled_copy(result == SW_RESULT_MOMENT ? study->history->moments
                                                                : study->history->axials,
                                     pairs.count, 1 / KILO);
    else
        pairs.other =
            load_results(method == ENVELOPE ? study->envelope : study->analysis->two_mode, result);
    for (int i = 0; i < pairs.count; i++)
        pairs.threshold = fmax(pairs.threshold, SW_SIGNIFICANT_SHARE * pairs.peak[i]);
    return pairs;
}

static char *describe_ratios(const Pairs *pairs, Method method)
{
    double lowest = INFINITY;
    double highest = 0;
    for (int i = 0; i < pairs->count; i++) {
        if (pairs->peak[i] > pairs->threshold) {
            lowest = fmin(lowest, pairs->other[i] / pairs->peak[i]);
            highest = fmax(highest, pairs->other[i] / pairs->peak[i]);
        }
    }
    if (lowest > highest)
        return NULL;
    return g_strdup_printf(method == TWO_MODE
                               ? _("%s to %s times CQC, right of the dashed line")
                               : _("%s to %s times the design peak, right of the dashed line"),
                           sw_number_fixed(lowest, 2).text, sw_number_fixed(highest, 2).text);
}

/* Adds the members that lie clearly on one side of the 1:1 line (1: above; −1: below), or else all
 * the others. */
static void add_side(SwChart *chart, const Pairs *pairs, double side, gboolean others,
                     SwChartSeries series)
{
    g_autofree double *x = g_new(double, pairs->count);
    g_autofree double *y = g_new(double, pairs->count);
    g_autofree int *ids = g_new(int, pairs->count);
    const double tolerance = SHORTFALL_TOLERANCE * pairs->threshold;
    const double negligible = SW_NEGLIGIBLE_SHARE / SW_SIGNIFICANT_SHARE * pairs->threshold;
    for (int i = 0; i < pairs->count; i++) {
        x[series.count] = pairs->peak[i];
        y[series.count] = pairs->other[i];
        ids[series.count] = i;
        const gboolean beyond = fmax(pairs->peak[i], pairs->other[i]) > negligible &&
                                side * (pairs->other[i] - pairs->peak[i]) > tolerance;
        series.count += beyond != others;
    }
    series.x = x;
    series.y = y;
    series.ids = ids;
    series.item = SW_ITEM_MEMBER;
    sw_chart_add(chart, &series);
}

typedef struct {
    Method method;
    SwMemberResult result;
    const char *title;
    const SwLatticePrediction *prediction; /* shown too, if not NULL */
} Comparison;

static void add_members(SwChart *chart, const Pairs *pairs, const Comparison *comparison)
{
    /* A static load must not fall below the peaks, nor they below a real earthquake. */
    const gboolean history = comparison->method == HISTORY;
    const char *name = pairs->roof_alone ? _("The roof’s members") : _("Members");
    if (comparison->prediction != NULL)
        name = _("Exact modes");
    if (comparison->prediction != NULL) {
        g_autofree double *predicted =
            load_results(comparison->prediction->raw_two_mode, comparison->result);
        sw_chart_add(chart, &(SwChartSeries){.name = _("Raw prediction"),
                                             .count = pairs->count,
                                             .x = pairs->peak,
                                             .y = predicted,
                                             .ink = SW_INK_ORANGE,
                                             .marker = SW_MARKER_RING,
                                             .weight = 1.5,
                                             .item = SW_ITEM_MEMBER});
    }
    const double unsafe = history ? 1 : -1;
    add_side(chart, pairs, unsafe, TRUE, (SwChartSeries){.name = name});
    if (comparison->method == ENVELOPE)
        return; /* none falls short */
    add_side(chart, pairs, unsafe, FALSE,
             (SwChartSeries){.name = history ? _("Above the design peak") : _("Underestimated"),
                             .ink = SW_INK_RED,
                             .weight = 1.1,
                             .marker = history ? SW_MARKER_PEAK : SW_MARKER_TRIANGLE});
}

static SwFigure *compare(const SwLatticeSubject *subject, const Comparison *comparison)
{
    const SwMemberResult result = comparison->result;
    g_auto(Pairs) pairs = pair_up(subject->study, comparison->method, result);
    g_autofree char *ratios = describe_ratios(&pairs, comparison->method);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {comparison->title, ratios,
                    _("One point for each member, with its peak across. The dashed line "
                      "stands at 30 % of the largest.")},
        .x = {_((comparison->method == TWO_MODE ? cqc_labels : design_labels)[result]),
              result_units[result], .from_zero = TRUE},
        .y = {_(method_labels[comparison->method][result]), result_units[result],
              .from_zero = TRUE},
        .same_axes = TRUE,
    });
    if (subject->baseline != NULL) {
        g_auto(Pairs) baseline = pair_up(subject->baseline, comparison->method, result);
        sw_chart_add(chart, &(SwChartSeries){.name = _("Pinned"),
                                             .count = baseline.count,
                                             .x = baseline.peak,
                                             .y = baseline.other,
                                             .ink = SW_INK_GHOST});
    }
    add_members(chart, &pairs, comparison);
    sw_chart_add_rule(chart, &(SwChartRule){SW_RULE_SLOPE, 1, .name = "1:1"});
    sw_chart_add_rule(chart, &(SwChartRule){SW_RULE_VERTICAL, pairs.threshold, .dashed = TRUE});
    return sw_chart_finish(chart);
}

SwFigure *sw_moments_figure(const SwLatticeSubject *subject)
{
    return compare(subject,
                   &(Comparison){TWO_MODE, SW_RESULT_MOMENT, _("Two-mode moments against CQC"),
                                 subject->study->prediction});
}

static SwFigure *compare_both(const SwLatticeSubject *subject, Method method, const char *title,
                              const char *subtitle)
{
    SwFigure *const charts[] = {
        compare(subject, &(Comparison){method, SW_RESULT_MOMENT, .title = _("Bending moments")}),
        compare(subject, &(Comparison){method, SW_RESULT_AXIAL, .title = _("Axial forces")}),
    };
    return sw_grid_new(
        &(SwGridSpec){.caption = {.title = title, .subtitle = subtitle}, .aspect = 1.1}, charts, 2);
}

SwFigure *sw_two_mode_forces_figure(const SwLatticeSubject *subject)
{
    const SwStaticLoad *load = subject->study->analysis->two_mode;
    g_autofree char *subtitle = g_strdup_printf(
        _("%s to %s times CQC over all significant results, reactions and base shear included"),
        sw_number_fixed(load->min_ratio, 2).text, sw_number_fixed(load->max_ratio, 2).text);
    return compare_both(subject, TWO_MODE, _("Two-mode load against CQC"), subtitle);
}

SwFigure *sw_envelope_forces_figure(const SwLatticeSubject *subject)
{
    g_autofree char *subtitle =
        g_strdup_printf(_("Covers every member and support; overshoot %s %%"),
                        sw_number_fixed(100 * subject->study->envelope->overshoot, 0).text);
    return compare_both(subject, ENVELOPE, _("Envelope load against design peaks"), subtitle);
}

SwFigure *sw_history_peaks_figure(const SwLatticeSubject *subject)
{
    const SwResponse *response = subject->study->analysis->response;
    g_autofree char *subtitle = g_strdup_printf(
        _("Base shear, with the mass on the supports: %s kN in this motion, and a design peak of "
          "%s kN"),
        sw_number(subject->study->history->base_shear.peak / KILO, 3).text,
        sw_number(response->design->base_force.at[response->direction] / KILO, 3).text);
    return compare_both(subject, HISTORY, _("Time history against design peaks"), subtitle);
}
