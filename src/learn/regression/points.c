#include "learn/regression/points.h"

#include "base/simd.h"

#include <math.h>

SwMatrix *sw_points_new(const SwMatrix *rows)
{
    SwMatrix *points = sw_matrix_new(rows->columns, rows->rows);
    for (int i = 0; i < rows->rows; i++) {
        for (int j = 0; j < rows->columns; j++)
            sw_matrix_row(points, j)[i] = sw_matrix_row(rows, i)[j];
    }
    return points;
}

SW_WIDE_LOOP void sw_points_squared_distances(const SwMatrix *points, int count,
                                              const double *point, double *squares)
{
    memset(squares, 0, sizeof(double) * count);
    int j = 0;
    for (; j + 4 <= points->rows; j += 4) {
        const double *a = sw_matrix_row(points, j), *b = sw_matrix_row(points, j + 1);
        const double *c = sw_matrix_row(points, j + 2), *d = sw_matrix_row(points, j + 3);
        const double p = point[j], q = point[j + 1], r = point[j + 2], s = point[j + 3];
#pragma omp simd
        for (int i = 0; i < count; i++)
            squares[i] += (a[i] - p) * (a[i] - p) + (b[i] - q) * (b[i] - q) +
                          (c[i] - r) * (c[i] - r) + (d[i] - s) * (d[i] - s);
    }
    for (; j < points->rows; j++) {
        const double *a = sw_matrix_row(points, j), p = point[j];
#pragma omp simd
        for (int i = 0; i < count; i++)
            squares[i] += (a[i] - p) * (a[i] - p);
    }
}

/* exp(−x) for x ≥ 0, to 14 digits, with no call or branch, so that its loops are vectorised.
 * exp(−x) = 2ᵏ·exp(r) with |r| ≤ ln(2)/2, and exp(r) is a Taylor series. It stays above 1e-100,
 * because products that underflow are very slow. */
static inline double decay(double x)
{
    const double largest = 230, rounder = 0x1.8p52;
    union {
        double real;
        guint64 bits;
        gint64 rank; /* of a positive number; comparing it raises no floating-point flag */
    } limited = {x}, limit = {largest}, power;
    limited.rank = MIN(limited.rank, limit.rank);
    power.real = rounder - limited.real * (1 / G_LN2);
    const double r = -limited.real - (power.real - rounder) * G_LN2;
    power.bits = (power.bits + 1023) << 52;

    double sum = 1;
#pragma GCC unroll 12
    for (int term = 12; term > 0; term--)
        sum = 1 + sum * (r * (1.0 / term));
    return sum * power.real;
}

SW_WIDE_LOOP void sw_kernel_gaussian(double *values, int count, double gamma)
{
#pragma omp simd
    for (int i = 0; i < count; i++)
        values[i] = decay(gamma * values[i]);
}

SW_WIDE_LOOP void sw_kernel_matern(double *values, int count)
{
#pragma omp simd
    for (int i = 0; i < count; i++) {
        const double s = sqrt(5 * values[i]);
        values[i] = (1 + s + values[i] * (5.0 / 3)) * decay(s);
    }
}

SW_WIDE_LOOP void sw_kernel_matern_slopes(double *values, double *slopes, int count)
{
#pragma omp simd
    for (int i = 0; i < count; i++) {
        const double s = sqrt(5 * values[i]), falling = decay(s);
        slopes[i] = (-5.0 / 6) * (1 + s) * falling;
        values[i] = (1 + s + values[i] * (5.0 / 3)) * falling;
    }
}
