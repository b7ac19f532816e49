/* A step that pays is taken, and the reach grows; one that does not is undone, and the reach
 * shrinks. A step that does not halve the excess is a setback, after which excess costs more and
 * the forecast is trusted less. */
#include "study/sizing/descent.h"

#include <glib/gi18n-lib.h>

#define MOST_STEPS 30
#define LEAST_REACH 0.15
#define SLOPES_REACH 0.25 /* a mean distance, beyond which they are found anew */
#define CAUTION 0.05
#define MOST_CAUTION 0.3

static const struct {
    double reach;
    double price;
    int most_setbacks;
} descents[] = {
    [SW_DESCENT_LONG] = {.reach = 1, .price = SW_EXCESS_PRICE, .most_setbacks = 10},
    [SW_DESCENT_SHORT] = {.reach = 0.5, .price = 5 * SW_EXCESS_PRICE, .most_setbacks = 2},
};

SwSearch *sw_search_new(const SwSpace *space, int threads, const SwTask *task)
{
    SwSearch *search = g_new(SwSearch, 1);
    *search = (SwSearch){.space = space,
                         .threads = threads,
                         .task = task,
                         .quiet = sw_task_quiet(task),
                         .tried = sw_picks_set_new(),
                         .influence = sw_influence_new(space)};
    return search;
}

void sw_search_free(SwSearch *search)
{
    g_hash_table_unref(search->tried);
    sw_influence_free(search->influence);
    g_clear_pointer(&search->best, sw_forecast_unref);
    g_clear_pointer(&search->cheapest, sw_forecast_unref);
    g_clear_error(&search->first_error);
    g_free(search);
}

static gboolean is_cheaper(const SwForecast *forecast, const SwForecast *other, double price)
{
    return other == NULL || sw_forecast_cost(forecast, price) < sw_forecast_cost(other, price);
}

SwForecast *sw_search_try(SwSearch *search, const SwForecast *from, const SwPicks *picks)
{
    sw_picks_set_add(search->tried, picks);
    SwForecast *forecast =
        sw_forecast_new(search->space, picks, search->threads, &search->quiet,
                        search->first_error == NULL ? &search->first_error : NULL);
    if (forecast == NULL)
        return NULL;
    if (from != NULL)
        sw_influence_learn(search->influence, from, forecast);
    if (sw_forecast_is_better(forecast, search->best))
        sw_forecast_keep(&search->best, forecast);
    if (is_cheaper(forecast, search->cheapest, SW_EXCESS_PRICE))
        sw_forecast_keep(&search->cheapest, forecast);
    return forecast;
}

gboolean sw_search_propose(const SwSearch *search, const SwForecast *from, SwAnnealing annealing,
                           double margin, SwPicks *picks)
{
    annealing.forecast = from;
    annealing.influence = search->influence;
    annealing.tried = search->tried;
    annealing.most_mass = sw_search_has_passed(search) ? search->best->mass : INFINITY;
    annealing.most_cost = log(annealing.most_mass) + margin;
    return sw_anneal(&annealing, picks);
}

gboolean sw_search_update_slopes(SwSearch *search, const SwForecast *forecast, GError **error)
{
    if (search->has_slopes && sw_picks_mean_distance(search->space, &search->influence->picks,
                                                     &forecast->picks) <= SLOPES_REACH)
        return TRUE;
    search->has_slopes = TRUE;
    return sw_influence_find_slopes(search->influence, forecast, search->threads, &search->quiet,
                                    error);
}

gboolean sw_search_descend(SwSearch *search, SwForecast *start, SwDescent descent, GError **error)
{
    g_autoptr(SwForecast) here = start;
    SwAnnealing annealing = {
        .reach = descents[descent].reach, .caution = CAUTION, .price = descents[descent].price};
    int setbacks = 0;
    for (int step = 0;
         here != NULL && step < MOST_STEPS && setbacks < descents[descent].most_setbacks; step++) {
        if (descent == SW_DESCENT_LONG) {
            sw_task_report(search->task, _("Choosing tubes"), 1 - pow(0.8, step));
            if (!sw_search_update_slopes(search, here, error))
                return FALSE;
        }
        SwPicks picks;
        if (!sw_task_continue(search->task, NULL) ||
            !sw_search_propose(search, here, annealing, 0, &picks))
            break;
        g_autoptr(SwForecast) next = sw_search_try(search, here, &picks);
        if (next == NULL || (!next->passes && next->excess >= here->excess / 2)) {
            annealing.price *= 2;
            annealing.caution = fmin(annealing.caution + CAUTION, MOST_CAUTION);
            setbacks++;
        }
        if (next != NULL && is_cheaper(next, here, annealing.price)) {
            sw_forecast_keep(&here, next);
            annealing.reach = fmin(2 * annealing.reach, descents[descent].reach);
        } else {
            annealing.reach =
                fmax(sw_picks_distance(search->space, &picks, &here->picks) / 2, LEAST_REACH);
        }
    }
    return sw_task_continue(search->task, error);
}
