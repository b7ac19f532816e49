/* K = L S Lᵀ for a band that need not be positive definite. S holds signs, and has as many negative
 * ones as K has negative eigenvalues. There are no exchanges, so the band's layout serves as it is:
 * a path passes a singular matrix, but does not land on one. */
#pragma once

#include "frame/algebra/factor.h"

/* Works in the band's own values, which the factor then borrows. The signs go to its pivots. Gives
 * the number of negative ones. */
int sw_indefinite_factor(SwStiffness *band, SwFactor *factor);
/* K⁻¹ x in place. */
void sw_indefinite_solve(const SwFactor *factor, double *x);
