/* A trial, with what it tells of other tubes under the same forces: each group's own members are
 * checked anew for each of its options. */
#pragma once

#include "study/sizing/trial.h"

#define SW_EXCESS_PRICE 4.0 /* of a usage above 1, in weight; both as logarithms */

typedef struct {
    const SwSpace *space;
    SwPicks picks;
    gboolean passes;
    double mass;   /* kg */
    double excess; /* the sum of its usages' and flaws' logarithms above 0 */
    int usage_count;
    double usages[SW_MAX_USAGES];    /* logarithms */
    double *own[SW_MAX_GROUP_TUBES]; /* per option: the change in the group's own usage */
    double
        *flaws[SW_MAX_GROUP_TUBES]; /* per option: the logarithm of a flaw or strut above 1, or 0 */
    SwTrial *trial;
} SwForecast;

/* Makes the trial. */
SwForecast *sw_forecast_new(const SwSpace *space, const SwPicks *picks, int threads,
                            const SwTask *task, GError **error);
SwForecast *sw_forecast_ref(SwForecast *forecast);
void sw_forecast_unref(SwForecast *forecast);
/* Replaces a reference, which may be NULL, by a new one. */
void sw_forecast_keep(SwForecast **slot, SwForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwForecast, sw_forecast_unref)

/* As in own, for any tube. It works on the trial's model, so on one thread at a time. */
double sw_forecast_own_change(const SwForecast *forecast, int group, SwTube tube);

static inline double sw_forecast_cost(const SwForecast *forecast, double price)
{
    return log(forecast->mass) + price * forecast->excess;
}

/* Whether it passes and is lighter, or else is nearer to passing. The other may be NULL. */
gboolean sw_forecast_is_better(const SwForecast *forecast, const SwForecast *other);
