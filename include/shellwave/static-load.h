/* Static loads that stand in for an earthquake, and how they compare with CQC. */
#pragma once

#include <shellwave/response.h>

/* A result is significant above this share of the largest CQC value of its kind. */
#define SW_SIGNIFICANT_SHARE 0.3
#define SW_ENVELOPE_MAX_PATTERNS 8
#define SW_ENVELOPE_TARGET_RATIO 1.2

typedef struct {
    SwNodeVector *loads; /* per node */
    SwFrameState *state;
} SwLoadPattern;

/* Patterns that each act with both signs. Ratios are the static result over CQC, taken over the
 * base shear, members' moments and axial forces, and reaction components. */
typedef struct {
    int pattern_count;
    SwLoadPattern patterns[SW_ENVELOPE_MAX_PATTERNS];
    double *moments;     /* per member: the largest of any pattern */
    SwFrameState *peaks; /* each component's largest magnitude in any pattern */
    double max_moment;
    double min_ratio; /* over the significant results */
    double max_ratio;
    double minor_min_ratio; /* over the other results above 1 % of the largest of their kind */
    double minor_shortfall; /* their worst CQC − static, over the largest of their kind */
} SwStaticLoad;

/* Solves for count fields of nodal loads, stored one after the other. */
SwStaticLoad *sw_static_load_new(const SwSolver *solver, const SwResponse *response,
                                 const SwNodeVector *loads, int count, GError **error);
void sw_static_load_free(SwStaticLoad *load);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwStaticLoad, sw_static_load_free)

/* A mode, exact or estimated, at any scale and sign. */
typedef struct {
    const SwNodeVector *shape; /* per node */
    double acceleration;       /* S_A at its period, m/s² */
    double weight;             /* η */
} SwLoadMode;

/* P1 and P2 = η₁ S_A β M u of the first mode ± the same of the second. */
SwStaticLoad *sw_two_mode_load_new(const SwSolver *solver, const SwResponse *response,
                                   const SwLoadMode modes[2], GError **error);

/* The fewest patterns that keep every significant result between 1 and the target ratio. Where
 * the most patterns cannot, the lowest ratio is still 1 and the highest is larger. */
SwStaticLoad *sw_envelope_load_new(const SwSolver *solver, const SwResponse *response,
                                   const SwTask *task, GError **error);
