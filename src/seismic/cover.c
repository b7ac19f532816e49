/* Like k-means, but for the worst result and not the mean: each pattern drifts towards the least
 * covered of the results that it serves, and away from those that it overshoots most. An exchange
 * then moves one pattern to the worst result of all, to leave a local optimum. */
#include "seismic/cover.h"

#include <cblas.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#define DRIFT_STEPS 40
/* Exchanges are tried only while the spread is within this factor of the target. */
#define PROMISING 1.04
/* A result this many times the softness from a pattern's worst or best has no say in its drift. */
#define REACH 5.0

typedef struct {
    const SwCoverProblem *problem;
    int result_count;
    SwMatrix *values; /* patterns × rows */
    SwMatrix *ratios; /* patterns × results, each pattern scaled so that its highest is 1 */
    double *scales;   /* per pattern: that scale */
    double *best;     /* per result: its ratio under its best pattern */
    int worst;        /* result */
} Search;

static void search_clear(Search *search)
{
    sw_matrix_free(search->values);
    sw_matrix_free(search->ratios);
    g_free(search->scales);
    g_free(search->best);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static int first_row(const SwCoverProblem *problem, int result)
{
    return result + (SW_MOMENT_ROWS - 1) * MIN(result, problem->moment_count);
}

static double pair_square(const double *values)
{
    return values[0] * values[0] + values[1] * values[1];
}

/* Returns the highest. */
static double find_ratios(const Search *search, const double *values, double *ratios)
{
    const int moments = search->problem->moment_count;
    for (int r = 0; r < moments; r++) {
        const double *ends = values + SW_MOMENT_ROWS * r;
        ratios[r] = sqrt(MAX(pair_square(ends), pair_square(ends + 2)));
    }
    for (int r = moments; r < search->result_count; r++)
        ratios[r] = fabs(values[r + (SW_MOMENT_ROWS - 1) * moments]);
    return ratios[cblas_idamax(search->result_count, ratios, 1)];
}

/* Rates every result under every pattern, and returns the spread. */
static double assess(Search *search, const SwMatrix *patterns)
{
    const SwMatrix *rows = search->problem->rows;
    cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, patterns->rows, rows->rows, rows->columns,
                1, patterns->data, rows->columns, rows->data, rows->columns, 0,
                search->values->data, rows->rows);
    memset(search->best, 0, sizeof(double) * search->result_count);
    for (int p = 0; p < patterns->rows; p++) {
        double *ratios = sw_matrix_row(search->ratios, p);
        const double highest = find_ratios(search, sw_matrix_row(search->values, p), ratios);
        const double scale = search->scales[p] = highest > 0 ? 1 / highest : 0;
        for (int r = 0; r < search->result_count; r++) {
            ratios[r] *= scale;
            search->best[r] = MAX(search->best[r], ratios[r]);
        }
    }
    search->worst = 0;
    for (int r = 0; r < search->result_count; r++)
        if (search->best[r] < search->best[search->worst])
            search->worst = r;
    return 1 / MAX(search->best[search->worst], 1e-12);
}

static double norm(const double *vector, int size)
{
    return MAX(sqrt(cblas_ddot(size, vector, 1, vector, 1)), G_MINDOUBLE);
}

/* sum += weight × the gradient of the logarithm of a result's ratio. */
static void add_gradient(const Search *search, int pattern, int result, double weight, double *sum)
{
    const SwMatrix *rows = search->problem->rows;
    const double *values = sw_matrix_row(search->values, pattern);
    const gboolean moment = result < search->problem->moment_count;
    int row = first_row(search->problem, result);
    if (moment && pair_square(values + row + 2) > pair_square(values + row))
        row += 2;
    const double square = moment ? pair_square(values + row) : values[row] * values[row];
    for (int i = row; i <= row + moment && square > 0; i++)
        cblas_daxpy(rows->columns, weight * values[i] / square, sw_matrix_row(rows, i), 1, sum, 1);
}

/* One step up the gradient of soft minimum over soft maximum. softness is the change in ratio over
 * which a result's weight falls by e. */
static void drift(const Search *search, SwMatrix *patterns, int pattern, double softness,
                  double rate)
{
    const int size = patterns->columns;
    const double *ratios = sw_matrix_row(search->ratios, pattern);
    double lowest = 1;
    for (int r = 0; r < search->result_count; r++)
        lowest = MIN(lowest, ratios[r] == search->best[r] ? ratios[r] : 1);

    g_autoptr(SwMatrix) pulls = sw_matrix_new(2, size); /* of the low results, and of the high */
    double totals[2] = {0};
    for (int r = 0; r < search->result_count; r++) {
        const double gaps[2] = {ratios[r] == search->best[r] ? ratios[r] - lowest : INFINITY,
                                1 - ratios[r]};
        for (int side = 0; side < 2; side++) {
            if (gaps[side] < REACH * softness) {
                const double weight = exp(-gaps[side] / softness);
                add_gradient(search, pattern, r, weight, sw_matrix_row(pulls, side));
                totals[side] += weight;
            }
        }
    }
    if (totals[0] == 0 || totals[1] == 0)
        return;
    double *vector = sw_matrix_row(patterns, pattern);
    cblas_daxpy(size, rate / totals[0], sw_matrix_row(pulls, 0), 1, vector, 1);
    cblas_daxpy(size, -rate / totals[1], sw_matrix_row(pulls, 1), 1, vector, 1);
    cblas_dscal(size, 1 / norm(vector, size), vector, 1);
}

/* Leaves the best patterns that it meets, and returns their spread. */
static double settle(Search *search, SwMatrix *patterns)
{
    g_autoptr(SwMatrix) moving = sw_matrix_copy(patterns);
    double best = INFINITY;
    for (int step = 0; step < DRIFT_STEPS; step++) {
        const double spread = assess(search, moving);
        if (spread < best) {
            best = spread;
            cblas_dcopy(moving->rows * moving->columns, moving->data, 1, patterns->data, 1);
        }
        const double cooling = pow(0.1, (double)step / DRIFT_STEPS);
        for (int p = 0; p < moving->rows; p++)
            drift(search, moving, p, 0.03 * cooling, 0.2 * cooling / MIN(spread, 3));
    }
    return best;
}

/* Points one pattern at the result that the others serve worst. */
static void aim_at_worst(Search *search, SwMatrix *patterns, int pattern)
{
    const SwMatrix *rows = search->problem->rows;
    const int size = rows->columns;
    double *aim = sw_matrix_row(patterns, pattern);
    memset(aim, 0, sizeof *aim * size);
    assess(search, patterns);
    const double *longest = sw_matrix_row(rows, first_row(search->problem, search->worst));
    for (int row = first_row(search->problem, search->worst);
         row < first_row(search->problem, search->worst + 1); row++)
        if (norm(sw_matrix_row(rows, row), size) > norm(longest, size))
            longest = sw_matrix_row(rows, row);
    cblas_daxpy(size, 1 / norm(longest, size), longest, 1, aim, 1);
}

static double exchange(Search *search, SwMatrix *patterns, int pattern, double spread)
{
    g_autoptr(SwMatrix) trial = sw_matrix_copy(patterns);
    aim_at_worst(search, trial, pattern);
    const double trial_spread = settle(search, trial);
    if (trial_spread < spread)
        cblas_dcopy(trial->rows * trial->columns, trial->data, 1, patterns->data, 1);
    return MIN(spread, trial_spread);
}

SwMatrix *sw_cover(const SwCoverProblem *problem, const SwTask *task, GError **error)
{
    const int most = problem->most_patterns;
    const int results = problem->rows->rows - (SW_MOMENT_ROWS - 1) * problem->moment_count;
    g_auto(Search) search = {.problem = problem,
                             .result_count = results,
                             .values = sw_matrix_new(most, problem->rows->rows),
                             .ratios = sw_matrix_new(most, results),
                             .scales = g_new0(double, most),
                             .best = g_new0(double, results)};
    g_autoptr(SwMatrix) patterns = sw_matrix_new(most, problem->rows->columns);
    double spread = INFINITY;
    for (int count = 1; count <= most && spread > problem->spread; count++) {
        sw_task_report(task, _("Envelope load"), (count - 1.0) / most);
        patterns->rows = count;
        aim_at_worst(&search, patterns, count - 1);
        spread = settle(&search, patterns);
        for (int trial = 0; trial < count && spread > problem->spread; trial++) {
            if (!sw_task_continue(task, error))
                return NULL;
            if (spread < PROMISING * problem->spread || count == most)
                spread = exchange(&search, patterns, trial, spread);
        }
    }
    assess(&search, patterns);
    for (int p = 0; p < patterns->rows; p++)
        cblas_dscal(patterns->columns, search.scales[p], sw_matrix_row(patterns, p), 1);
    return g_steal_pointer(&patterns);
}
