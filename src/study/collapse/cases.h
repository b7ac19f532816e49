/* What can be raised until the roof collapses: a load case, or a combination. */
#pragma once

#include "seismic/static-load.h"
#include "study/checks/combinations.h"

#define SW_EARTHQUAKE_CASE "earthquake" /* stands for G + E */

#define SW_LOAD_MARKS 4

typedef enum {
    SW_PATTERNS_ENVELOPE,
    SW_PATTERNS_TWO_MODE, /* the paper's P1 and P2 */
} SwSeismicPatterns;

typedef struct {
    char *name;                  /* translated plain text */
    SwNodeVector *held;          /* per node; NULL but under an earthquake */
    SwNodeVector *raised;        /* per node */
    double marks[SW_LOAD_MARKS]; /* that its mirror images share */
} SwCollapseLoad;

typedef struct {
    char *name;
    gboolean seismic; /* a factor is then a multiple of the combination's earthquake */
    GArray *loads;    /* of SwCollapseLoad: each arrangement, with each pattern in both senses */
} SwCollapseCase;

/* The names of the load cases, and then of the combinations. */
GStrv sw_collapse_list_cases(const SwLatticeModel *model, GError **error);
/* name is one of those, an arrangement's, a formula or SW_EARTHQUAKE_CASE; NULL is the dead load.
 * An earthquake acts along each axis that the design checks and, unless the name says, at its
 * level. */
SwCollapseCase *sw_collapse_case_new(const SwLatticeModel *model, const char *name,
                                     SwSeismicPatterns patterns, const SwTask *task,
                                     GError **error);
void sw_collapse_case_free(SwCollapseCase *item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollapseCase, sw_collapse_case_free)

/* For building a case by parts. */
SwCollapseCase *sw_collapse_case_begin(const char *name, gboolean seismic);

typedef struct {
    const SwStaticLoad *const *loads; /* per axis, or NULL there */
    SwSeismicPatterns kind;
    double scale;
} SwShaking;

/* Adds an arrangement's loads, but for mirror images of those that the case has. shaking is NULL
 * with no earthquake. */
void sw_collapse_case_add(SwCollapseCase *item, const SwLatticeModel *model,
                          const SwArrangement *arrangement, const SwShaking *shaking);
