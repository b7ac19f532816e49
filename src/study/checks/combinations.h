/* What is checked. A combination is a formula, such as G + 0.35S + W. Each choice of one snow case
 * and one wind case is an arrangement of it. */
#pragma once

#include "form/formula.h"
#include "model/model.h"

#define SW_MAX_ARRANGEMENTS 2000
#define SW_NO_LEVEL (-1)

typedef struct {
    int load; /* among the structure's cases */
    double factor;
} SwTerm;

typedef struct {
    char *name; /* translated plain text: the combination's, with the cases that it chose */
    int combination;
    int term_count;
    SwTerm terms[SW_ACTION_EARTHQUAKE + SW_MAX_NAMED_TERMS];
} SwArrangement;

typedef struct {
    char *name; /* translated plain text */
    gboolean long_term;
    int level; /* of earthquake, or SW_NO_LEVEL */
    double seismic_factor;
    int first; /* its arrangements, in which the wind changes fastest */
    int count;
    int wind_count; /* at least 1 */
} SwCombination;

typedef struct {
    GArray *items;        /* of SwCombination */
    GArray *arrangements; /* of SwArrangement */
} SwCombinations;

static inline const SwCombination *sw_combination_at(const SwCombinations *list, int index)
{
    return &g_array_index(list->items, SwCombination, index);
}

static inline const SwArrangement *sw_arrangement_at(const SwCombinations *list, int index)
{
    return &g_array_index(list->arrangements, SwArrangement, index);
}

/* Those of the design's rules, and then the user's own, for each of these levels of earthquake.
 * Snow and wind drop out of a formula if the structure has none. Fails on an unknown case. */
SwCombinations *sw_combinations_new(const SwLatticeModel *model, const SwLevels *levels,
                                    GError **error);
/* G, G + S and G + W, under which deflection is limited. */
SwCombinations *sw_combinations_in_service(const SwLatticeModel *model, GError **error);
/* One combination, or one for each level; none if the structure lacks all of its loads. */
SwCombinations *sw_combinations_of_formula(const SwLatticeModel *model, const SwLevels *levels,
                                           const char *formula, GError **error);
void sw_combinations_free(SwCombinations *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCombinations, sw_combinations_free)

/* Whether it has S or W, and the structure no such case. */
gboolean sw_formula_lacks_loads(const SwFormula *formula, const SwStructure *structure);
/* The formula of the rules' earthquake, with the gravity load that goes with its mass. */
const char *sw_combinations_name_earthquake(const SwLatticeModel *model);
/* That the whole roof must reach. */
double sw_required_collapse_factor(const SwCombination *combination, const SwLatticeDesign *design);
/* Per node, with the members' weight where it counts, and without the earthquake. */
SwNodeVector *sw_arrangement_loads(const SwArrangement *arrangement, const SwLatticeModel *model);
