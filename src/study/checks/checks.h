/* The checks of a roof under every combination of its rules. They are no code certificate. */
#pragma once

#include "model/analysis.h"
#include "study/checks/combinations.h"
#include "study/checks/extremes.h"

/* One level of earthquake, with the directions combined by the design's rule. */
typedef struct {
    SwLevel earthquake;
    SwFrameState *seismic; /* design peaks; the displacements are times the behaviour factor */
    SwFrameState *cqc;     /* likewise, for comparison */
    /* Peaks of the summed reactions of each edge, and then of the whole. */
    SwVec3 seismic_totals[SW_MAX_EDGES + 1];
    SwVec3 cqc_totals[SW_MAX_EDGES + 1];
    SwVec3 *link_forces;    /* per link: design peaks */
    SwVec3 *link_stretches; /* likewise, times the behaviour factor */
    SwExtremes *extremes;   /* over the combinations that hold it */
} SwCheckLevel;

/* The largest rise or fall of a node under G, G + S and G + W. */
typedef struct {
    double value; /* m */
    double limit; /* m; INFINITY if there is none */
    int node;
    char *arrangement; /* its name */
} SwDeflection;

typedef enum {
    SW_CAUSE_MEMBER,
    SW_CAUSE_STABILITY,
    SW_CAUSE_DEFLECTION,
    SW_CAUSE_FLAW, /* a wall too thin, a member too slender, or a load that is too light */
    SW_CAUSE_GAP,  /* nothing that was checked fails, but the checks leave something out */
} SwCause;

typedef struct {
    gboolean passes;
    SwCause kind;
    gboolean awaits_collapse; /* its gap is one that collapse analysis closes */
    gboolean confirmed;       /* its stability is by collapse analysis, and not estimated */
    double usage;    /* the largest of the members', the stability's and the deflection's */
    char *governing; /* the name of its arrangement */
    char *cause;     /* translated plain text: the check that governs, with its value */
} SwVerdict;

typedef struct {
    SwCombinations *combinations;
    int combination_count;
    SwExtremes **extremes; /* per combination */
    SwExtremes *overall;
    double *buckling_factors; /* per arrangement: linear, α_cr */
    int case_count;
    SwFrameState **cases; /* per load case; NULL for one that no combination holds */
    int level_count;
    int design_level; /* the one that the design's spectrum stands for, or the nearest checked */
    SwCheckLevel levels[SW_MAX_LEVELS];
    int unchecked_count;    /* members of unknown strength, but for concrete and walls */
    double dead_deflection; /* m */
    SwDeflection deflection;
    SwVerdict verdict;
} SwLatticeChecks;

typedef struct {
    const SwLatticeModel *model; /* whose spectrum table the checks borrow */
    /* One for each axis that the design's rule combines. Leaving any out, or the stability, gives
     * usages that are never above the full ones: a quick way to tell that a roof fails. */
    const SwResponse *responses[3];
    gboolean skip_stability; /* and with it the earthquake's part in totals and bearings */
    int threads;             /* 0: one per processor */
} SwCheckRequest;

SwLatticeChecks *sw_lattice_checks_new(const SwCheckRequest *request, const SwTask *task,
                                       GError **error);
void sw_lattice_checks_free(SwLatticeChecks *checks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwLatticeChecks, sw_lattice_checks_free)

typedef struct {
    double usage;
    gboolean is_bound; /* the analysis stopped short, so the true usage may be lower */
    const char *governing;
    const char *cause;
} SwTrueStability;

/* Reaches the verdict again, with this in the place of the estimate. */
void sw_verdict_confirm(SwLatticeChecks *checks, const SwLatticeModel *model,
                        const SwTrueStability *stability);

#define SW_ALL_COMBINATIONS (-1)

/* Those of all for a combination that does not exist. */
static inline const SwExtremes *sw_checks_extremes(const SwLatticeChecks *checks, int combination)
{
    return combination >= 0 && combination < checks->combination_count
               ? checks->extremes[combination]
               : checks->overall;
}

/* The sum of its load cases, without the earthquake. */
SwFrameState *sw_arrangement_state(const SwArrangement *arrangement, const SwLatticeChecks *checks,
                                   const SwFrame *frame);
/* What an arrangement, by its number, asks of a member whose forces under that sum are given. */
SwMemberDemand sw_arrangement_demand(const SwLatticeChecks *checks, int arrangement, int member,
                                     const SwMemberForces *forces);
/* The summed reactions of each edge, and then of the whole. */
void sw_total_reactions(const SwStructure *structure, const SwFrameState *state,
                        SwVec3 totals[SW_MAX_EDGES + 1]);
SwNodeVector sw_state_reaction(const SwFrameState *state, int node, double factor);

typedef struct {
    int arrangement;
    SwNodeVector values;
} SwExtremeReaction;

/* The highest or lowest of one component at a support, by its place among the supports, with the
 * other five of the same arrangement. An earthquake's peaks have no sign, so it adds to their
 * magnitudes, and takes from Z. */
SwExtremeReaction sw_extreme_reaction(const SwLatticeChecks *checks, int support, int component,
                                      gboolean highest);
/* The largest of a group's members, for the limits that do not depend on the combination: the wall,
 * Japan's slenderness, and bending under its own weight. Above 1, the roof does not pass. */
double sw_group_flaw_usage(const SwLatticeChecks *checks, const SwLatticeModel *model, int group);

/* These give translated plain text. */

static inline const char *sw_arrangement_name(const SwLatticeChecks *checks, int arrangement)
{
    return sw_arrangement_at(checks->combinations, arrangement)->name;
}

const char *sw_combination_name(const SwLatticeChecks *checks, int combination); /* or of all */
const char *sw_lattice_checks_name_rules(const SwLatticeDesign *design);
const char *sw_lattice_checks_describe(const SwLatticeDesign *design); /* which checks these are */
char *sw_lattice_checks_describe_omissions(const SwLatticeModel *model);
/* Such as "X, Y and Z by the 30 % rule". */
char *sw_lattice_checks_describe_directions(const SwLatticeDesign *design);
/* Whether the roof passes, and what governs. */
char *sw_verdict_describe(const SwVerdict *verdict);
