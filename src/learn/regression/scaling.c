#include "learn/regression/scaling.h"

#include <math.h>

SwScale sw_scale_of(const double *values, int count, int stride)
{
    /* Measured from the first value, a constant column has no rounding error at all. */
    double shift = 0, squares = 0;
    for (int i = 0; i < count; i++)
        shift += (values[i * stride] - values[0]) / count;
    const double mean = values[0] + shift;
    for (int i = 0; i < count; i++)
        squares += (values[i * stride] - mean) * (values[i * stride] - mean);
    return (SwScale){mean, squares > 0 ? sqrt(squares / count) : 1};
}

SwScaling sw_scaling_of(const SwSamples *samples)
{
    const SwMatrix *inputs = samples->inputs;
    SwScaling scaling = {.count = inputs->columns};
    for (int j = 0; j < inputs->columns; j++)
        scaling.inputs[j] = sw_scale_of(inputs->data + j, inputs->rows, inputs->columns);
    scaling.target = sw_scale_of(samples->target, inputs->rows, 1);
    return scaling;
}

void sw_scaling_apply(const SwScaling *scaling, const double *inputs, double *standard)
{
    for (int j = 0; j < scaling->count; j++)
        standard[j] = sw_standardise(scaling->inputs[j], inputs[j]);
}

SwMatrix *sw_scaling_apply_all(const SwScaling *scaling, const SwMatrix *inputs)
{
    SwMatrix *standard = sw_matrix_new(inputs->rows, inputs->columns);
    for (int i = 0; i < inputs->rows; i++)
        sw_scaling_apply(scaling, sw_matrix_row(inputs, i), sw_matrix_row(standard, i));
    return standard;
}
