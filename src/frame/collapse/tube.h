/* The cross-section of a tube that yields, under stretch and bending. Twist stays elastic.
 *
 * Its fibres lie in turn on two circles, at Gauss's points through the wall. They are scaled to the
 * section's stated area and inertias, so that its elastic stiffness is that of linear analysis. */
#pragma once

#include "frame/frame.h"

#define SW_FIBRES 24

/* A section with no yield stress or no wall stays elastic. */
typedef struct {
    double outer_diameter; /* m */
    double thickness;
    double yield_stress; /* Pa */
} SwYieldingTube;

typedef struct {
    double yield_strain; /* INFINITY if it stays elastic */
    double hardening;    /* the modulus past yield, over E */
    double outer_radius;
    double reach;               /* of the farthest fibre */
    double rigidity[SW_FIBRES]; /* EA of each */
    double lever[2][SW_FIBRES]; /* its strain per curvature about local y and z */
} SwFibres;

/* The stretch, and the curvatures about local y and z. Or the force and moments that they give. */
typedef struct {
    double at[3];
} SwSectionVector;

typedef struct {
    SwSectionVector forces;
    double stiffness[3][3];
} SwSectionResponse;

void sw_fibres_init(SwFibres *fibres, const SwSection *section, const SwYieldingTube *tube,
                    double hardening);

/* The largest strain at a distance from the axis, over the yield strain. */
static inline double sw_fibres_usage(const SwFibres *fibres, SwSectionVector strain, double radius)
{
    const double curvature = sqrt(strain.at[1] * strain.at[1] + strain.at[2] * strain.at[2]);
    return (fabs(strain.at[0]) + radius * curvature) / fibres->yield_strain;
}

/* plastic: each fibre's lasting strain at the start of the step. stiffening: a share of E that is
 * added to the tangent of those that yield, and not to their force. */
void sw_fibres_respond(const SwFibres *fibres, SwSectionVector strain,
                       const double plastic[SW_FIBRES], double stiffening,
                       SwSectionResponse *response);
/* Ends the step. */
void sw_fibres_commit(const SwFibres *fibres, SwSectionVector strain, double plastic[SW_FIBRES]);
