/* What a sizing chooses from: its groups, and for each the tubes that its shape alone allows. */
#pragma once

#include "model/model.h"
#include "structure/catalogue.h"

#define SW_FLAWLESS (1 + 1e-9) /* a flaw's usage, with rounding */

typedef struct {
    SwTube tube;
    double mass; /* kg, of the whole group */
    double log_area;
    double log_inertia;
} SwOption;

typedef struct {
    int index;      /* in the structure */
    double longest; /* m, of its members */
    SwGroupRole role;
    int count;
    SwOption *options; /* from the lightest up */
} SwSizedGroup;

typedef struct {
    SwLatticeDesign design; /* whose first tubes are those of the groups, in their order */
    const SwCatalogue *catalogue;
    double
        caution; /* on the estimated usage of stability: 1, until collapse analysis asks for more */
    int count;
    SwSizedGroup groups[SW_MAX_GROUP_TUBES];
} SwSpace;

/* An option for each group; the rest are 0. */
typedef struct {
    int at[SW_MAX_GROUP_TUBES];
} SwPicks;

/* Borrows the catalogue. Fails if there is nothing to size, or a group is left with no option. */
SwSpace *sw_space_new(const SwLatticeDesign *design, const SwCatalogue *catalogue,
                      const SwTask *task, GError **error);
void sw_space_free(SwSpace *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwSpace, sw_space_free)

static inline const SwOption *sw_space_option(const SwSpace *space, const SwPicks *picks, int group)
{
    return &space->groups[group].options[picks->at[group]];
}

SwLatticeDesign sw_space_design(const SwSpace *space, const SwPicks *picks); /* borrows */
double sw_space_mass(const SwSpace *space, const SwPicks *picks);
/* One measure of an area and an inertia, as the logarithm of an area. It is linear in both. */
double sw_size(double log_area, double log_inertia);
/* A change of stiffness, as the logarithm of a ratio of areas. */
double sw_option_distance(const SwOption *a, const SwOption *b);
double sw_picks_distance(const SwSpace *space, const SwPicks *a,
                         const SwPicks *b); /* the largest */

double sw_picks_mean_distance(const SwSpace *space, const SwPicks *a,
                              const SwPicks *b); /* by weight */

GHashTable *sw_picks_set_new(void);
void sw_picks_set_add(GHashTable *set, const SwPicks *picks);

/* Changes a group's section for the members' checks alone. The model is not solved again. */
void sw_model_suppose_tube(SwLatticeModel *model, int group, SwTube tube);
