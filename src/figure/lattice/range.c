/* Across a slider's range, every mode is a line, and modes A and B are points that hop from line to
 * line. A value of the building shows what that does to the roof instead. */
#include "figure/range.h"

#include "base/parallel.h"
#include "figure/lattice/builders.h"

#define MODES 8             /* the longest that the ground motion can excite */
#define NODES_AT_ONCE 40000 /* of an imported model, over all threads */

/* The periods and the energies each list those modes, and then modes A and B. */
enum {
    PERIODS = 0,
    ENERGIES = MODES + SW_DOMINANT_COUNT,
    CQC_MOMENT = 2 * ENERGIES,
    TWO_MODE_MOMENT,
    RESULT_COUNT,
    AMPLIFICATION = RESULT_COUNT, /* these two only for a value of the building */
    PERIOD_RATIO,
    STOREY_RESULT_COUNT,
};

static void store_mode(double *results, int place, const SwModalPeak *peak)
{
    results[PERIODS + place] = peak->period;
    results[ENERGIES + place] = 100 * peak->energy_ratio;
}

static void store_analysis(double *results, const SwLatticeAnalysis *analysis)
{
    for (int m = 0; m < MIN(MODES, analysis->response->modes->exact_count); m++)
        store_mode(results, m, &analysis->response->peaks[m]);
    for (int d = 0; d < SW_DOMINANT_COUNT; d++)
        store_mode(results, MODES + d, &analysis->dominant[d].peak);
    results[CQC_MOMENT] =
        sw_roof_largest(analysis->model, analysis->response->cqc, SW_RESULT_MOMENT);
    results[TWO_MODE_MOMENT] = 0;
    for (int m = 0; m < analysis->model->roof_member_count; m++)
        results[TWO_MODE_MOMENT] =
            fmax(results[TWO_MODE_MOMENT], analysis->two_mode->moments[m] / KILO);
}

static gboolean measure(gconstpointer design, double *results, const SwTask *task, GError **error)
{
    g_autoptr(SwLatticeAnalysis) analysis = sw_lattice_analyse(design, task, error);
    if (analysis != NULL)
        store_analysis(results, analysis);
    return analysis != NULL;
}

static gboolean measure_storey(gconstpointer design, double *results, const SwTask *task,
                               GError **error)
{
    g_autoptr(SwLatticeAnalysis) analysis = sw_lattice_analyse(design, task, error);
    if (analysis == NULL)
        return FALSE;
    store_analysis(results, analysis);
    /* On the ground, a roof is compared with itself. */
    results[AMPLIFICATION] = 1;
    results[PERIOD_RATIO] = 0;
    if (!sw_lattice_has_storey(design))
        return TRUE;
    g_autofree SwStorey *storey = sw_storey_new(analysis, task, error);
    if (storey == NULL)
        return FALSE;
    results[AMPLIFICATION] = storey->amplification;
    results[PERIOD_RATIO] = storey->period / storey->roof_period;
    return TRUE;
}

static int count_threads(gconstpointer values)
{
    const SwLatticeDesign *design = values;
    if (design->form != SW_FORM_IMPORTED || design->imported == NULL)
        return 0;
    return CLAMP(NODES_AT_ONCE / design->imported->frame->node_count, 1, sw_parallel_threads(0));
}

#define EVERY_MODE .kind = SW_SERIES_LINE, .ink = SW_INK_GHOST, .weight = 0.7
#define MODE_A .weight = 0.8
#define MODE_B .ink = SW_INK_ORANGE, .marker = SW_MARKER_DIAMOND, .weight = 0.8

#define MOMENT_CHART                                                                               \
    {                                                                                              \
        .y = {.label = N_("Moment"), .unit = "kN·m", .from_zero = TRUE}, .lines = {                \
            {.first = CQC_MOMENT,                                                                  \
             .count = 1,                                                                           \
             .style = {.kind = SW_SERIES_LINE, .name = N_("Largest by CQC"), .ink = SW_INK_TEXT}}, \
            {.first = TWO_MODE_MOMENT,                                                             \
             .count = 1,                                                                           \
             .style = {.kind = SW_SERIES_LINE, .name = N_("By two modes"), .ink = SW_INK_GREEN}}   \
        }                                                                                          \
    }

static const SwRangePlot storey_plot = {
    .scanner = {.design_size = sizeof(SwLatticeDesign),
                .points = 61,
                .result_count = STOREY_RESULT_COUNT,
                .measure = measure_storey,
                .threads = count_threads},
    .charts =
        {
            {.y = {.label = N_("Amplification"), .from_zero = TRUE},
             .lines = {{.first = AMPLIFICATION,
                        .count = 1,
                        .style = {.kind = SW_SERIES_LINE,
                                  .name = N_("Over the same roof on the ground")}}},
             .limit = 1},
            {.y = {.label = N_("Period ratio"), .from_zero = TRUE},
             .lines = {{.first = PERIOD_RATIO,
                        .count = 1,
                        .style = {.kind = SW_SERIES_LINE,
                                  .name = N_("Storey over roof"),
                                  .ink = SW_INK_ORANGE}}},
             .limit = 1},
            MOMENT_CHART,
        },
    .description =
        N_("How much the columns or bearings amplify the roof’s response, their period over the "
           "roof’s, and the roof’s largest moment, as one of their values changes."),
};

static const SwRangePlot *choose_plot(const SwParameter *parameter)
{
    const gsize first = offsetof(SwLatticeDesign, building);
    const gboolean of_building =
        parameter->offset >= first && parameter->offset < first + sizeof(SwBuilding);
    return of_building ? &storey_plot : &sw_lattice_range_plot;
}

const SwRangePlot sw_lattice_range_plot = {
    .scanner = {.design_size = sizeof(SwLatticeDesign),
                .points = 61,
                .result_count = RESULT_COUNT,
                .measure = measure,
                .threads = count_threads},
    .charts =
        {
            {.y = {.label = N_("Period"), .unit = "s", .log = TRUE},
             .lines = {{PERIODS, MODES, {EVERY_MODE, .name = N_("Longest excited modes")}},
                       {PERIODS + MODES + SW_MODE_A, 1, {MODE_A, .name = N_("Mode A")}},
                       {PERIODS + MODES + SW_MODE_B, 1, {MODE_B, .name = N_("Mode B")}}}},
            {.y = {.label = N_("Energy"), .unit = "%", .high = 100},
             .lines = {{ENERGIES, MODES, {EVERY_MODE}},
                       {ENERGIES + MODES + SW_MODE_A, 1, {MODE_A}},
                       {ENERGIES + MODES + SW_MODE_B, 1, {MODE_B}}}},
            MOMENT_CHART,
        },
    .description = N_("Periods, shares of the strain energy and the largest moment as one value of "
                      "the design changes."),
    .choose = choose_plot,
};
