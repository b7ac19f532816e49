/* How the modes' peaks add up. */
#include "figure/lattice/builders.h"

#define FEWEST_CORRELATED 12
#define MOST_CORRELATED 60
#define BUILD_UP_MODES 10
#define BUILD_UP_SECONDS 1.0

SwFigure *sw_correlation_figure(const SwLatticeSubject *subject)
{
    const SwResponse *response = subject->study->analysis->response;
    int count = 0;
    double energy = 0;
    while (count < MIN(response->modes->exact_count, MOST_CORRELATED) &&
           (count < FEWEST_CORRELATED || energy < 0.99))
        energy += response->peaks[count++].energy_ratio;
    g_autoptr(SwMatrix) cells = sw_matrix_new(count, count);
    for (int row = 0; row < count; row++)
        memcpy(sw_matrix_row(cells, row), sw_matrix_row(response->correlation, row),
               count * sizeof(double));

    g_autofree char *subtitle = g_strdup_printf(
        _("The first %d excited modes, with %s %% of the strain energy · damping %s %%"), count,
        sw_number_fixed(100 * energy, 1).text, sw_number_short(100 * response->damping, 3).text);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("Correlation between modes"), subtitle,
                    _("A heat map of the CQC coefficients. SRSS keeps only its diagonal.")},
        .x = {_("Mode <i>j</i>")},
        .y = {_("Mode <i>i</i>")},
        .colours = {_("CQC coefficient <i>ρ</i><sub>ij</sub>"), .high = 1},
    });
    sw_chart_set_cells(chart, cells);
    return sw_chart_finish(chart);
}

enum {
    TOTAL_MOMENT,
    TOTAL_AXIAL,
    TOTAL_SHEAR,
    TOTAL_COUNT
};

static const char *const total_names[] = {N_("Largest moment"), N_("Largest axial force"),
                                          N_("Base shear")};

static void totals_over_cqc(const SwLatticeAnalysis *analysis, const SwFrameState *state,
                            double ratios[TOTAL_COUNT])
{
    const SwResponse *response = analysis->response;
    const SwLatticeModel *model = analysis->model;
    const SwFrameState *cqc = response->cqc;
    ratios[TOTAL_MOMENT] = sw_roof_largest(model, state, SW_RESULT_MOMENT) /
                           sw_roof_largest(model, cqc, SW_RESULT_MOMENT);
    ratios[TOTAL_AXIAL] = sw_roof_largest(model, state, SW_RESULT_AXIAL) /
                          sw_roof_largest(model, cqc, SW_RESULT_AXIAL);
    ratios[TOTAL_SHEAR] =
        state->base_force.at[response->direction] / cqc->base_force.at[response->direction];
}

static void add_rule_results(SwChart *members, SwChart *totals, const SwLatticeAnalysis *analysis,
                             SwModeCombination rule)
{
    const SwResponse *response = analysis->response;
    const gboolean srss = rule == SW_COMBINE_SRSS;
    const char *name = srss ? _("SRSS") : _("Absolute sum");
    const SwInk ink = srss ? SW_INK_BLUE : SW_INK_ORANGE;
    g_autoptr(SwFrameState) state = sw_response_combine(response, rule);
    g_autofree double *cqc = sw_member_results(response->cqc, SW_RESULT_MOMENT);
    g_autofree double *moments = sw_member_results(state, SW_RESULT_MOMENT);
    sw_chart_add(members,
                 &(SwChartSeries){SW_SERIES_POINTS, name, analysis->model->roof_member_count, cqc,
                                  moments, .ink = ink,
                                  .marker = srss ? SW_MARKER_DOT : SW_MARKER_DIAMOND,
                                  .item = SW_ITEM_MEMBER});
    double ratios[TOTAL_COUNT];
    SwNumber numbers[TOTAL_COUNT];
    const char *labels[TOTAL_COUNT];
    totals_over_cqc(analysis, state, ratios);
    for (int i = 0; i < TOTAL_COUNT; i++) {
        numbers[i] = sw_number_fixed(ratios[i], 2);
        labels[i] = numbers[i].text;
    }
    const double ones[TOTAL_COUNT] = {1, 1, 1};
    sw_chart_add(totals, &(SwChartSeries){SW_SERIES_BARS, name, TOTAL_COUNT, ratios, .base = ones,
                                          .ink = ink, .labels = labels});
}

SwFigure *sw_combinations_figure(const SwLatticeSubject *subject)
{
    SwChart *members = sw_chart_new(&(SwChartSpec){
        .caption = {_("Each member’s moment")},
        .x = {_("CQC moment"), "kN·m", .from_zero = TRUE},
        .y = {_("Moment"), "kN·m", .from_zero = TRUE},
    });
    const char *const names[] = {_(total_names[0]), _(total_names[1]), _(total_names[2]), NULL};
    SwChart *totals = sw_chart_new(&(SwChartSpec){
        .caption = {_("The whole roof")}, .x = {_("Ratio to CQC")}, .y = {.categories = names}});
    add_rule_results(members, totals, subject->study->analysis, SW_COMBINE_ABSOLUTE);
    add_rule_results(members, totals, subject->study->analysis, SW_COMBINE_SRSS);
    sw_chart_add_rule(members, &(SwChartRule){SW_RULE_SLOPE, 1, .name = _("CQC")});
    sw_chart_add_rule(totals, &(SwChartRule){SW_RULE_VERTICAL, 1, .name = _("CQC")});
    SwFigure *const charts[] = {sw_chart_finish(members), sw_chart_finish(totals)};
    return sw_grid_new(
        &(SwGridSpec){.caption = {_("CQC, SRSS and absolute sum"),
                                  _("SRSS takes modes as independent; the absolute sum lets all "
                                    "peak at once.")},
                      .aspect = 1.1},
        charts, 2);
}

/* The steps of a build-up: each adds the mode with most energy, and the last adds all the rest. */
typedef struct {
    int count;
    char *names[BUILD_UP_MODES + 2];
    int modes[BUILD_UP_MODES + 1];
    double *moments[BUILD_UP_MODES + 1];
    double shares[TOTAL_COUNT][BUILD_UP_MODES + 1]; /* % of the CQC of all modes */
    double largest_moment;
} BuildUp;

static void clear_build_up(BuildUp *steps)
{
    for (int step = 0; step < steps->count; step++) {
        g_free(steps->names[step]);
        g_free(steps->moments[step]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BuildUp, clear_build_up)

static void add_step(BuildUp *steps, const SwLatticeAnalysis *analysis, const SwFrameState *state,
                     int mode)
{
    const int step = steps->count++;
    steps->modes[step] = mode;
    steps->names[step] = mode >= 0 ? g_strdup_printf("%d", mode + 1) : g_strdup(_("All"));
    steps->moments[step] = sw_member_results(state, SW_RESULT_MOMENT);
    steps->largest_moment =
        fmax(steps->largest_moment, sw_roof_largest(analysis->model, state, SW_RESULT_MOMENT));
    double ratios[TOTAL_COUNT];
    totals_over_cqc(analysis, state, ratios);
    for (int i = 0; i < TOTAL_COUNT; i++)
        steps->shares[i][step] = 100 * ratios[i];
}

static BuildUp build_up(const SwLatticeAnalysis *analysis)
{
    const SwResponse *response = analysis->response;
    BuildUp steps = {0};
    g_autofree double *amplitudes = g_new0(double, response->modes->count);
    while (steps.count < BUILD_UP_MODES) {
        int next = -1;
        for (int mode = 0; mode < response->modes->exact_count; mode++)
            if (amplitudes[mode] == 0 && response->amplitudes[mode] != 0 &&
                (next < 0 ||
                 response->peaks[mode].energy_ratio > response->peaks[next].energy_ratio))
                next = mode;
        if (next < 0)
            break;
        amplitudes[next] = response->amplitudes[next];
        g_autoptr(SwFrameState) state = sw_modes_combine(
            response->modes,
            &(SwModalSum){.amplitudes = amplitudes, .correlation = response->correlation}, NULL,
            NULL);
        add_step(&steps, analysis, state, next);
    }
    add_step(&steps, analysis, response->cqc, -1);
    return steps;
}

static SwFigure *step_figure(const SwLatticeStudy *study, const BuildUp *steps, int step)
{
    const int mode = steps->modes[step];
    g_autofree char *title =
        mode < 0 ? g_strdup(_("With all modes"))
                 : g_strdup_printf(
                       _("Adding mode %d, with %s %% of the energy"), mode + 1,
                       sw_number_fixed(100 * study->analysis->response->peaks[mode].energy_ratio, 1)
                           .text);
    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = {title}, .colours = {_("CQC moment"), "kN·m", .high = steps->largest_moment}});
    sw_scene_add_study(scene, study,
                       (SwSceneLayer){.values = steps->moments[step],
                                      .coloured_count = sw_study_roof_members(study)});

    double highest = 100;
    for (int i = 0; i < TOTAL_COUNT; i++)
        for (int k = 0; k < steps->count; k++)
            highest = fmax(highest, steps->shares[i][k]);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = {_("The results so far")},
        .x = {_("Mode added"), .categories = (const char *const *)steps->names},
        .y = {_("Share of the whole"), "%", .high = 1.05 * highest},
    });
    static const SwMarker markers[] = {SW_MARKER_DOT, SW_MARKER_SQUARE, SW_MARKER_DIAMOND};
    for (int i = 0; i < TOTAL_COUNT; i++)
        sw_chart_add(chart, &(SwChartSeries){SW_SERIES_LINE_POINTS, _(total_names[i]), step + 1,
                                             .y = steps->shares[i], .ink = sw_ink_nth(i),
                                             .marker = markers[i]});
    SwFigure *const parts[] = {sw_scene_finish(scene), sw_chart_finish(chart)};
    return sw_grid_new(&(SwGridSpec){.weights = (const double[]){5, 4}}, parts, 2);
}

SwFigure *sw_build_up_figure(const SwLatticeSubject *subject)
{
    g_auto(BuildUp) steps = build_up(subject->study->analysis);
    SwFigure *figures[BUILD_UP_MODES + 1];
    for (int step = 0; step < steps.count; step++)
        figures[step] = step_figure(subject->study, &steps, step);
    return sw_sequence_new(
        &(SwCaption){_("The response, mode by mode"),
                     _("Modes join the CQC sum in order of their strain energy."),
                     _("Members’ moments and the main results grow as modes are added.")},
        figures, steps.count, BUILD_UP_SECONDS);
}
