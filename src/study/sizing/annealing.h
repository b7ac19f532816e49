/* The tubes that a forecast favours. Their cost is the logarithm of their weight, plus a price on
 * each usage above 1. */
#pragma once

#include "study/sizing/influence.h"

typedef struct {
    const SwForecast *forecast;
    const SwInfluence *influence;
    double reach; /* the distance that a group may move; or to its next options, or between knots */
    double caution;    /* as in sw_influence_changes() */
    double price;      /* of the usages' excess */
    double most_cost;  /* these two are not reached */
    double most_mass;  /* kg */
    GHashTable *tried; /* a set of picks to leave out */
} SwAnnealing;

/* The cheapest that it finds; FALSE if there are none. It is seeded, and so always the same. */
gboolean sw_anneal(const SwAnnealing *annealing, SwPicks *picks);
