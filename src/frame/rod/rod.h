/* A curved member: a chain of straight Timoshenko beams under its own weight. As a cantilever it
 * is statically determinate, so its flexibility condenses it exactly to its two ends. */
#pragma once

#include "frame/beam.h"

typedef struct {
    const SwSection *section;
    int parts;
    const SwVec3 *points; /* parts + 1 */
    SwVec3 weight;        /* N per m of length */
} SwRod;

/* The rod as its ends see it. */
typedef struct {
    SwVec3 chord;
    double stiffness[SW_NODE_FREEDOMS][SW_NODE_FREEDOMS]; /* of the last end, the first held */
    SwNodeVector sag; /* of the last end, free, under the weight */
} SwCondensedRod;

SwCondensedRod sw_rod_condense(const SwRod *rod);
double sw_rod_length(const SwRod *rod);

void sw_rod_stiffness(const SwCondensedRod *condensed, SwMemberMatrix *matrix);

/* For given displacements of the two ends, what the rest of the rod exerts at each point on the
 * rod before it, in global axes. cuts gets parts + 1 values. */
void sw_rod_forces(const SwRod *rod, const SwCondensedRod *condensed, const SwNodeVector *first,
                   const SwNodeVector *last, SwNodeVector *cuts);
