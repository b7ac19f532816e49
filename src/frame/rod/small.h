/* Matrices of one member, so small that a call to LAPACK would cost more than the work. */
#pragma once

#include <glib.h>

/* Replaces a positive definite row-major matrix A = L·Lᵀ by L⁻¹, with zeros above the diagonal.
 * Any other matrix gives NaN, which the solver's checks then refuse. */
void sw_small_invert_factor(double *matrix, int size);
