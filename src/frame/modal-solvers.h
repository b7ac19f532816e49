/* K u = ω² M u within one symmetry class.
 *
 * Rotations have no mass, so the problem is posed on the flexibility √M K⁻¹ √M of the freedoms
 * that have. Each mode is then the static response to its own inertia forces, which makes its
 * rotations as exact as its translations. */
#pragma once

#include "frame/solver-private.h"

#include <shellwave/matrix.h>

typedef struct {
    const SwFreedoms *freedoms;
    int count;
    int exact_count;
    double *omega;         /* ascending */
    SwVec3 *participation; /* per mode */
    SwMatrix *vectors;     /* equations × count */
} SwClassModes;

/* All modes if the class is small; else Ritz vectors grown from the axis's inertia forces. */
gboolean sw_class_modes_excited(SwClassModes *modes, const SwSystem *system, SwAxis axis,
                                const SwTask *task, GError **error);
gboolean sw_class_modes_lowest(SwClassModes *modes, const SwSystem *system, int count,
                               const SwTask *task, GError **error);
void sw_class_modes_clear(SwClassModes *modes);
