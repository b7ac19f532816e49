/* The state of a search, and its one way of moving: each trial's forecast proposes the next. */
#pragma once

#include "study/sizing/annealing.h"

typedef struct {
    const SwSpace *space;
    int threads;
    const SwTask *task;
    SwTask quiet;
    GHashTable *tried; /* a set of picks */
    SwInfluence *influence;
    gboolean has_slopes;
    /* These three are NULL until there is one. */
    SwForecast *best;     /* the lightest that passed, or else the nearest to passing */
    SwForecast *cheapest; /* whether it passed or not */
    GError *first_error;  /* of a trial */
} SwSearch;

SwSearch *sw_search_new(const SwSpace *space, int threads, const SwTask *task);
void sw_search_free(SwSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwSearch, sw_search_free)

static inline gboolean sw_search_has_passed(const SwSearch *search)
{
    return search->best != NULL && search->best->passes;
}

/* from, whose forecast proposed the picks, may be NULL. Gives NULL for tubes with which the roof
 * cannot be analysed, as when its period is off the spectrum. */
SwForecast *sw_search_try(SwSearch *search, const SwForecast *from, const SwPicks *picks);
/* Untried tubes that are lighter than any that has passed, and cost at most the margin more. Of the
 * annealing, only the reach, the caution and the price are read. */
gboolean sw_search_propose(const SwSearch *search, const SwForecast *from, SwAnnealing annealing,
                           double margin, SwPicks *picks);

/* The rest fail only if they are cancelled. */

/* Does nothing if they were found near by. */
gboolean sw_search_update_slopes(SwSearch *search, const SwForecast *forecast, GError **error);

typedef enum {
    SW_DESCENT_LONG,  /* from far off, finding slopes as it goes */
    SW_DESCENT_SHORT, /* to mend or improve tubes that are nearly right */
} SwDescent;

/* Takes the start, which may be NULL. */
gboolean sw_search_descend(SwSearch *search, SwForecast *start, SwDescent descent, GError **error);
