/* One member against one set of forces, by any of the rules. Each of them comes to two ratios:
 *
 *     stress    |N| / (A f) + a M / (W f)
 *     buckling  N_c / (A f_c) + k a M / (W f)
 */
#pragma once

#include "model/model.h"

#define SW_JAPAN_SHORT_OVER_LONG 1.5
#define SW_JAPAN_MOST_SLENDERNESS 250.0
#define SW_FIRST_ORDER_FACTOR 10.0 /* of buckling, from which Eurocode 3 amplifies no moment */

/* What does not depend on the forces. Japan's stresses are the short-term ones. */
typedef struct {
    SwRules rules;
    const SwGroup *group;
    gboolean known; /* whether the rest is */
    double area;
    double radius;      /* of gyration, about the weaker axis */
    double length;      /* of buckling */
    double slenderness; /* λ */
    double limit;  /* Japan's Λ, or the slenderness at which Euler's stress is the yield stress */
    double curve;  /* Eurocode 3's imperfection factor */
    double column; /* f_c, Pa */
    int section_class; /* by Eurocode 3; else 3, which is elastic */
    double shape;      /* W over the elastic modulus */
} SwMemberStrength;

SwMemberStrength sw_member_strength(const SwLatticeModel *model, int member);
double sw_buckling_curve_phi(double curve, double relative_slenderness);

typedef struct {
    const SwMemberForces *forces;
    const SwMemberForces *peaks; /* magnitudes that act with either sign; may be NULL */
    double peak_factor;
    gboolean long_term;
    double buckling_factor; /* α_cr of the whole frame */
} SwMemberDemand;

typedef struct {
    double compression; /* N: the largest, or 0 */
    double tension;     /* N: the largest, or 0 */
    double shear;       /* N */
    double moment;      /* N·m, before it is amplified */
    double stress;
    double buckling;
    double utilisation; /* the larger of the two; like them, NAN if the strength is unknown */
    int arrangement;    /* that these are of */
} SwMemberCheck;

/* The steps between the forces and the ratios. */
typedef struct {
    SwMemberForces sum; /* magnitudes */
    double allowed;     /* f, Pa */
    double column;      /* f_c, Pa */
    double amplifier;   /* a */
    double bending;     /* a M / W, Pa */
    double k;
} SwMemberSteps;

/* steps may be NULL. */
SwMemberCheck sw_member_check(const SwMemberStrength *strength, const SwMemberDemand *demand,
                              SwMemberSteps *steps);
