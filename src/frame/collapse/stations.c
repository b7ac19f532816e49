#include "frame/collapse/stations.h"

#include "base/lapack.h"

#include <glib/gi18n-lib.h>
#include <lapacke.h>
#include <math.h>

#define LAST (SW_STATIONS - 1)
#define DEGREES (SW_STATIONS + 2)

/* From −1 to 1: the ends, and the roots of P₆′. */
static const double places[SW_STATIONS] = {
    -1, -0.830223896278567, -0.468848793470714, 0, 0.468848793470714, 0.830223896278567, 1};

static void legendre(double x, double values[DEGREES])
{
    values[0] = 1;
    values[1] = x;
    for (int n = 2; n < DEGREES; n++)
        values[n] = ((2 * n - 1) * x * values[n - 1] - (n - 1) * values[n - 2]) / n;
}

/* Starts from curvatures P_n, scaled to Σ w k² = 1, whose slopes are (P_n+1 − P_n−1) / (4n + 2).
 * The singular vectors of that map are the modes. */
gboolean sw_stations_init(SwStations *stations, GError **error)
{
    *stations = (SwStations){0};
    double values[SW_STATIONS][DEGREES];
    for (int i = 0; i < SW_STATIONS; i++) {
        legendre(places[i], values[i]);
        stations->weight[i] = 1 / (SW_STATIONS * LAST * pow(values[i][LAST], 2));
    }
    double scales[SW_STATIONS];
    double slopes[SW_STATIONS][SW_STATIONS] = {0};
    for (int n = 0; n < SW_STATIONS; n++) {
        scales[n] = sqrt(n < LAST ? 2 * n + 1 : LAST);
        slopes[n][n] = scales[n] / (4 * n + 2) / sqrt(2 * n + 3);
        if (n >= 2)
            slopes[n - 2][n] = -scales[n] / (4 * n + 2) / sqrt(2 * n - 1);
    }
    double sizes[SW_STATIONS];
    double modes[SW_STATIONS][SW_STATIONS];
    double unused[SW_STATIONS];
    const int status =
        LAPACKE_dgesvd(LAPACK_ROW_MAJOR, 'A', 'A', SW_STATIONS, SW_STATIONS, slopes[0], SW_STATIONS,
                       sizes, stations->slope[0], SW_STATIONS, modes[0], SW_STATIONS, unused);
    if (!sw_lapack_check(status, _("The eigenvalue solver did not converge"), error))
        return FALSE;
    for (int m = 0; m < SW_STATIONS; m++) {
        stations->bowing[m] = sizes[m] * sizes[m];
        for (int i = 0; i < SW_STATIONS; i++) {
            stations->slope[i][m] *= sizes[m];
            for (int n = 0; n < SW_STATIONS; n++)
                stations->curvature[i][m] += values[i][n] * scales[n] * modes[m][n];
            const double turn = stations->weight[i] * stations->curvature[i][m];
            stations->end_slope[0][m] += turn * (places[i] - 1) / 2;
            stations->end_slope[1][m] += turn * (places[i] + 1) / 2;
        }
    }
    return TRUE;
}

double sw_stations_deflection(const SwStations *stations, const double modes[SW_STATIONS],
                              double place)
{
    double values[DEGREES];
    legendre(2 * place - 1, values);
    double sum = 0;
    for (int n = 1; n <= SW_STATIONS; n++) {
        const double integral = (values[n + 1] - values[n - 1]) / (2 * sqrt(2 * n + 1));
        for (int m = 0; m < SW_STATIONS; m++)
            sum += integral * stations->slope[n - 1][m] * modes[m];
    }
    return sum;
}
