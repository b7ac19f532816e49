/* Like k-means, but for the worst result and not the mean: each pattern drifts towards the least
 * covered of the results that it serves. An exchange then moves one pattern to the worst result of
 * all, to leave a local optimum. */
#include "seismic/cover.h"

#include <cblas.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#define DRIFT_STEPS 50
/* Exchanges are tried only while the spread is within this factor of the target. */
#define PROMISING 1.08

typedef struct {
    int pattern;
    int row; /* the result's row, or the first of its governing pair */
    double ratio;
    double slope[2]; /* of the ratio, along that row and the next */
} Service;

typedef struct {
    const SwCoverProblem *problem;
    int result_count;
    Service *services; /* per result */
    int worst;
} Search;

static Service serve(const SwCoverProblem *problem, const SwMatrix *values, int result)
{
    const gboolean moment = result < problem->moment_count;
    const int first =
        moment ? SW_MOMENT_ROWS * result : result + (SW_MOMENT_ROWS - 1) * problem->moment_count;
    Service best = {.row = first};
    for (int row = first; row < first + (moment ? SW_MOMENT_ROWS : 1); row += 2) {
        for (int p = 0; p < values->columns; p++) {
            const double a = sw_matrix_row(values, row)[p];
            const double b = moment ? sw_matrix_row(values, row + 1)[p] : 0;
            if (a * a + b * b > best.ratio)
                best = (Service){p, row, a * a + b * b, {a, b}};
        }
    }
    best.ratio = sqrt(best.ratio);
    return best;
}

/* Gives each result its best pattern, and returns the spread. */
static double assign(Search *search, const SwMatrix *patterns)
{
    g_autoptr(SwMatrix) values =
        sw_matrix_product(search->problem->rows, SW_AS_IS, patterns, SW_TRANSPOSED);
    double highest = 0;
    search->worst = 0;
    for (int r = 0; r < search->result_count; r++) {
        search->services[r] = serve(search->problem, values, r);
        highest = MAX(highest, search->services[r].ratio);
        if (search->services[r].ratio < search->services[search->worst].ratio)
            search->worst = r;
    }
    return highest / MAX(search->services[search->worst].ratio, 1e-12);
}

static void normalise(double *vector, int size)
{
    cblas_dscal(size, 1 / MAX(sqrt(cblas_ddot(size, vector, 1, vector, 1)), G_MINDOUBLE), vector,
                1);
}

/* softness is the rise in ratio over which a result's pull falls by e. */
static void drift(const Search *search, SwMatrix *patterns, double softness, double rate)
{
    const SwMatrix *rows = search->problem->rows;
    g_autofree double *lowest = g_new0(double, patterns->rows);
    for (int p = 0; p < patterns->rows; p++)
        lowest[p] = INFINITY;
    for (int r = 0; r < search->result_count; r++) {
        const Service *service = &search->services[r];
        lowest[service->pattern] = MIN(lowest[service->pattern], service->ratio);
    }
    g_autoptr(SwMatrix) pulls = sw_matrix_new(patterns->rows, patterns->columns);
    for (int r = 0; r < search->result_count; r++) {
        const Service *service = &search->services[r];
        const double height = (service->ratio - lowest[service->pattern]) / softness;
        if (height > 6 || service->ratio == 0)
            continue;
        for (int i = 0; i < (r < search->problem->moment_count ? 2 : 1); i++)
            cblas_daxpy(rows->columns, exp(-height) * service->slope[i] / service->ratio,
                        sw_matrix_row(rows, service->row + i), 1,
                        sw_matrix_row(pulls, service->pattern), 1);
    }
    for (int p = 0; p < patterns->rows; p++) {
        normalise(sw_matrix_row(pulls, p), rows->columns);
        cblas_daxpy(rows->columns, rate, sw_matrix_row(pulls, p), 1, sw_matrix_row(patterns, p), 1);
        normalise(sw_matrix_row(patterns, p), rows->columns);
    }
}

/* Leaves the best patterns that it meets, and returns their spread. */
static double settle(Search *search, SwMatrix *patterns)
{
    g_autoptr(SwMatrix) moving = sw_matrix_copy(patterns);
    double best = INFINITY;
    for (int step = 0; step < DRIFT_STEPS; step++) {
        const double spread = assign(search, moving);
        if (spread < best) {
            best = spread;
            cblas_dcopy(moving->rows * moving->columns, moving->data, 1, patterns->data, 1);
        }
        const double cooling = pow(0.03, (double)step / DRIFT_STEPS);
        drift(search, moving, 0.1 * cooling, 0.5 * cooling);
    }
    return best;
}

/* Points one pattern at the result that the others serve worst. */
static void aim_at_worst(Search *search, SwMatrix *patterns, int pattern)
{
    const SwMatrix *rows = search->problem->rows;
    double *aim = sw_matrix_row(patterns, pattern);
    memset(aim, 0, sizeof *aim * rows->columns);
    assign(search, patterns);
    const gboolean moment = search->worst < search->problem->moment_count;
    const int first = moment ? SW_MOMENT_ROWS * search->worst : search->services[search->worst].row;
    double longest = -1;
    for (int row = first; row < first + (moment ? SW_MOMENT_ROWS : 1); row++) {
        const double length = cblas_dnrm2(rows->columns, sw_matrix_row(rows, row), 1);
        if (length > longest)
            cblas_dcopy(rows->columns, sw_matrix_row(rows, row), 1, aim, 1);
        longest = MAX(longest, length);
    }
    normalise(aim, rows->columns);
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
    const int results = problem->rows->rows - (SW_MOMENT_ROWS - 1) * problem->moment_count;
    g_autofree Service *services = g_new0(Service, results);
    Search search = {problem, results, services, 0};
    g_autoptr(SwMatrix) patterns = sw_matrix_new(problem->most_patterns, problem->rows->columns);
    double spread = INFINITY;
    for (int count = 1; count <= problem->most_patterns && spread > problem->spread; count++) {
        sw_task_report(task, _("Envelope load"), (count - 1.0) / problem->most_patterns);
        patterns->rows = count;
        aim_at_worst(&search, patterns, count - 1);
        spread = settle(&search, patterns);
        for (int trial = 0; trial < 2 * count && spread > problem->spread; trial++) {
            if (!sw_task_continue(task, error))
                return NULL;
            if (spread < PROMISING * problem->spread || count == problem->most_patterns)
                spread = exchange(&search, patterns, trial % count, spread);
        }
    }
    return g_steal_pointer(&patterns);
}
