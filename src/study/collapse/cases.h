/* What can be raised until the roof collapses: a load case, or a combination. */
#pragma once

#include "seismic/static-load.h"
#include "study/checks/combinations.h"

#define SW_EARTHQUAKE_CASE "earthquake" /* stands for G + E */

typedef enum {
    SW_PATTERNS_ENVELOPE,
    SW_PATTERNS_TWO_MODE, /* the paper's P1 and P2 */
} SwSeismicPatterns;

typedef struct {
    char *name;           /* translated plain text */
    SwNodeVector *held;   /* per node; NULL but under an earthquake */
    SwNodeVector *raised; /* per node */
} SwCollapseLoad;

typedef struct {
    char *name;
    gboolean seismic; /* a factor is then a multiple of the combination's earthquake */
    GArray *loads;    /* of SwCollapseLoad: each arrangement, with each pattern in both senses */
} SwCollapseCase;

/* The names of the load cases, and then of the combinations. */
GStrv sw_collapse_list_cases(const SwLatticeModel *model, GError **error);
/* name is one of those, an arrangement's, a formula or SW_EARTHQUAKE_CASE; NULL is the dead load.
 * An earthquake acts along the design's direction and, unless the name says, at its level. */
SwCollapseCase *sw_collapse_case_new(const SwLatticeModel *model, const char *name,
                                     SwSeismicPatterns patterns, const SwTask *task,
                                     GError **error);
void sw_collapse_case_free(SwCollapseCase *item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollapseCase, sw_collapse_case_free)

/* For building a case by parts. */
SwCollapseCase *sw_collapse_case_begin(const char *name, gboolean seismic);
void sw_collapse_case_add_static(SwCollapseCase *item, const SwLatticeModel *model,
                                 const SwArrangement *arrangement);

typedef struct {
    const SwStaticLoad *load;
    SwAxis axis;
    SwSeismicPatterns kind;
    double scale;
} SwShaking;

void sw_collapse_case_add_seismic(SwCollapseCase *item, const SwLatticeModel *model,
                                  const SwArrangement *arrangement, const SwShaking *shaking);
