#include "frame/rod/small.h"

#include <math.h>

void sw_small_invert_factor(double *matrix, int size)
{
    for (int i = 0; i < size; i++) {
        /* The rows above already hold L⁻¹, so row i of L is their product with row i of A. */
        double *row = &matrix[i * size];
        double pivot = row[i];
        for (int j = i - 1; j >= 0; j--) {
            double sum = 0;
            for (int k = 0; k <= j; k++)
                sum += matrix[j * size + k] * row[k];
            row[j] = sum;
            pivot -= sum * sum;
        }
        const double scale = 1 / sqrt(pivot);
        for (int j = 0; j < i; j++) {
            const double weight = -row[j] * scale;
            row[j] = 0;
            for (int k = 0; k <= j; k++)
                row[k] += weight * matrix[j * size + k];
        }
        row[i] = scale;
        for (int j = i + 1; j < size; j++)
            row[j] = 0;
    }
}
