/* How a group's tube moves the load path, the weight and the periods. For every usage u,
 *
 *     Δ ln u = α Δ ln A + β Δ ln I + Δ bend
 *
 * is added, over the groups, to what a forecast has under unchanged forces. The slopes come from
 * two trials with a slightly larger tube. A light group has no slopes to speak of, and yet may
 * relieve the others once it is several times larger: trials of far tubes give each group its bend.
 *
 * All this only guides the search. Nothing passes or fails by it. */
#pragma once

#include "study/sizing/forecast.h"

#define SW_MAX_KNOTS 7

typedef struct {
    double area[SW_MAX_USAGES];    /* α */
    double inertia[SW_MAX_USAGES]; /* β */
    /* The bend runs straight between knots, and level beyond them. */
    int knot_count;
    double sizes[SW_MAX_KNOTS]; /* rising */
    double bends[SW_MAX_KNOTS][SW_MAX_USAGES];
    double *lessons; /* per option: what trials have shown its own usage to lack */
} SwGroupInfluence;

typedef struct {
    SwPicks picks; /* where the slopes were found */
    SwGroupInfluence groups[SW_MAX_GROUP_TUBES];
} SwInfluence;

SwInfluence *sw_influence_new(const SwSpace *space); /* of nothing yet */
void sw_influence_free(SwInfluence *influence);

/* These two fail only if they are cancelled. New slopes have no bends and no lessons. */
gboolean sw_influence_find_slopes(SwInfluence *influence, const SwForecast *forecast, int threads,
                                  const SwTask *task, GError **error);
gboolean sw_influence_find_bends(SwInfluence *influence, const SwForecast *forecast, int threads,
                                 const SwTask *task, GError **error);

/* Corrects the own usages of the groups whose tubes differ between two trials. */
void sw_influence_learn(SwInfluence *influence, const SwForecast *from, const SwForecast *to);

/* Whether the option lies between a group's knots. */
gboolean sw_influence_spans(const SwGroupInfluence *influence, const SwOption *option);
/* How one group's option changes each usage. With caution, a rise is taken as that share more,
 * and a fall as that share less. */
void sw_influence_changes(const SwInfluence *influence, const SwForecast *forecast, int group,
                          int option, double caution, double changes[SW_MAX_USAGES]);
void sw_influence_usages(const SwInfluence *influence, const SwForecast *forecast,
                         const SwPicks *picks, double usages[SW_MAX_USAGES]);
