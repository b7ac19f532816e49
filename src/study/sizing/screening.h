/* Tries many tubes side by side, of which most will fail. */
#pragma once

#include "study/sizing/influence.h"

typedef struct {
    const SwForecast *forecast;
    const SwInfluence *influence;
    GHashTable *tried; /* a set of picks, which gains those that fail */
    int threads;
} SwScreening;

/* Of SwPicks: all untried ones that give one of the forecast's groups a lighter tube. The likeliest
 * to pass come first. */
GArray *sw_screening_list_lighter(const SwScreening *screening);
/* Finds the first of the list that passes, or −1. Fails only if it is cancelled. */
gboolean sw_screening_find_first(const SwScreening *screening, const GArray *list, int *first,
                                 const SwTask *task, GError **error);
