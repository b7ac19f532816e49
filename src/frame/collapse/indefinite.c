#include "frame/collapse/indefinite.h"

#include "base/simd.h"

#include <cblas.h>

/* Turns a diagonal block A into the lower triangle T for which T A Tᵀ = S. */
SW_WIDE_LOOP static void reduce_block(double *block, int width, double *signs)
{
    for (int k = 0; k < width; k++) {
        double *restrict source = block + k * width;
        const double per_pivot = 1 / source[k];
        signs[k] = copysign(1, per_pivot);
        source[k] = 1;
        for (int i = k + 1; i < width; i++) {
            double *restrict target = block + i * width;
            const double share = source[i] * per_pivot;
            for (int j = 0; j < width; j++)
                target[j] -= share * source[j];
            target[k] = -share;
        }
        const double size = sqrt(fabs(per_pivot));
        for (int j = 0; j < width; j++)
            source[j] = j > k ? 0 : size * source[j];
    }
}

int sw_indefinite_factor(SwStiffness *band, SwFactor *factor)
{
    const SwPanels *panels = &band->layout->panels;
    const gsize room = (gsize)(panels->max_height + 1) * SW_MAX_PANEL_WIDTH;
    g_autofree double *reduced = g_new(double, 2 * room); /* A₂₁ Tᵀ */
    factor->values = band->values;
    int negative = 0;
    for (const SwPanel *panel = panels->at; panel < panels->at + panels->count; panel++) {
        const int width = panel->width;
        const int rows = panel->height - width;
        double *block = band->values + panel->offset;
        double *below = block + width * width;
        double *signs = factor->pivots + panel->first;
        reduce_block(block, width, signs);
        cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, rows, width, width, 1, below, width,
                    block, width, 0, reduced, width);
        double *lower = reduced; /* L₂₁: the same times S */
        for (int k = 0; k < width; k++) {
            if (signs[k] > 0)
                continue;
            negative++;
            if (lower == reduced)
                lower = memcpy(reduced + room, reduced, sizeof(double) * rows * width);
            cblas_dscal(rows, -1, lower + k, width);
        }
        for (int done = 0; done < rows; done += width) {
            const SwPanel *later = panel + 1 + done / width;
            cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, rows - done,
                        MIN(later->width, rows - done), width, -1, lower + done * width, width,
                        reduced + done * width, width, 1, band->values + later->offset,
                        later->width);
        }
        cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, rows, width, width, -1, lower, width,
                    block, width, 0, below, width);
    }
    return negative;
}

void sw_indefinite_solve(const SwFactor *factor, double *x)
{
    sw_factor_forward(factor, x);
    for (int e = 0; e < factor->layout->size; e++)
        x[e] *= factor->pivots[e];
    sw_factor_backward(factor, x);
}
