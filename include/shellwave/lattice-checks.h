/* Elastic checks of a lattice shell under dead load plus earthquake. They are no code certificate.
 */
#pragma once

#include <shellwave/lattice-analysis.h>

typedef struct {
    double compression; /* N: the largest, or 0 */
    double tension;     /* N: the largest, or 0 */
    double moment;      /* N·m */
    double stress;      /* (|N|/A + M/W) over the yield stress */
    double buckling;    /* compression over the column strength, plus M/W over the yield stress */
    double utilisation; /* the larger of the two */
} SwMemberCheck;

/* One level of earthquake. */
typedef struct {
    char *name;             /* translated, such as "Damage limit" */
    SwFrameState *seismic;  /* CQC peaks, with the directions combined by the design's rule */
    SwMemberCheck *members; /* per member */
    int worst_member;
    int failed_count; /* members with a utilisation above 1 */
    double
        buckling_factor; /* overall and elastic: α0 × linear, on each member's most compression */
    double deflection;   /* m: the largest, dead load plus earthquake */
    SwVec3 *reactions;   /* per node, N: |dead load| + earthquake */
    SwVec3 max_reaction; /* by component */
} SwCheckLevel;

typedef struct {
    int level_count;  /* both limits with the Japanese spectrum, else one */
    int design_level; /* the one that the design's spectrum stands for */
    SwCheckLevel levels[2];
    double dead_deflection; /* m */
} SwLatticeChecks;

SwLatticeChecks *sw_lattice_checks_new(const SwLatticeAnalysis *analysis, const SwTask *task,
                                       GError **error);
void sw_lattice_checks_free(SwLatticeChecks *checks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwLatticeChecks, sw_lattice_checks_free)

/* Translated plain text that says which checks these are, and which they are not. */
const char *sw_lattice_checks_describe(void);
