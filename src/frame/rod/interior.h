/* The nodes inside a rod of four parts, for buckling.
 *
 * Their displacements are u = Ψ e + L⁻ᵀ a: the static shape that follows the ends' displacements e,
 * plus shapes with both ends held, scaled by the Cholesky factor L of the inner stiffness. In the
 * coordinates (e, a) the elastic stiffness falls apart into the rod's 12 × 12 matrix and an
 * identity, so only the geometric stiffness couples the inner nodes to the frame. */
#pragma once

#include "frame/rod/rod.h"

#define SW_BUCKLING_PARTS 4
#define SW_INNER_FREEDOMS (SW_NODE_FREEDOMS * (SW_BUCKLING_PARTS - 1))
#define SW_ROD_COORDINATES (SW_MEMBER_FREEDOMS + SW_INNER_FREEDOMS)

typedef struct {
    double geometric[SW_ROD_COORDINATES][SW_ROD_COORDINATES]; /* on (e, a) */
} SwRodGeometric;

/* cuts are the rod's forces under the load. */
void sw_rod_geometric(const SwRod *rod, const SwNodeVector *cuts, SwRodGeometric *result);

/* The translations of the rod's five points at the coordinates (e, a). */
void sw_rod_translations(const SwRod *rod, const double *coordinates, SwVec3 *translations);
