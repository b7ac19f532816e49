/* First a descent to tubes that pass. Then leads: lighter tubes that a hopeful forecast favours,
 * each tried and mended. Last, a sweep of every lighter tube of every single group, until none
 * passes.
 *
 * Steel columns can stand an earthquake in two ways: stout, or so slender that they attract less
 * load and leave it to the walls. No descent leads from one to the other, so both are searched. */
#include "study/sizing/search.h"

#include "study/sizing/descent.h"
#include "study/sizing/obstacle.h"
#include "study/sizing/screening.h"

#include <glib/gi18n-lib.h>

#define MOST_LEADS 8
#define LEAD_MARGIN 0.15   /* of a lead's cost over the best one's */
#define LEAST_PROMISE 0.02 /* of a cost, for a long descent of its own */
#define LEAST_GAIN 0.005   /* of the weight, for which leads are sought again */

/* The slenderness of the tubes to start from; 0: the heaviest. */
typedef struct {
    double member;
    double tie;
    double column;
} Start;

static const Start usual_start = {.member = 60, .tie = 240, .column = 60};
static const Start swaying_start = {.member = 30, .tie = 240, .column = 90};
static const Start last_resorts[] = {{.member = 25, .tie = 100, .column = 25},
                                     {.member = 0, .tie = 0, .column = 0}};

static const SwAnnealing hopeful = {.reach = 0.7, .caution = -0.1, .price = 2 * SW_EXCESS_PRICE};

static gboolean descend_from(SwSearch *search, Start start, GError **error)
{
    SwPicks picks = {0};
    for (int g = 0; g < search->space->count; g++) {
        const SwSizedGroup *sized = &search->space->groups[g];
        double slenderness = sized->role == SW_ROLE_TIE ? start.tie : start.member;
        if (sized->role == SW_ROLE_SWAY_COLUMN)
            slenderness = start.column;
        while (picks.at[g] + 1 < sized->count &&
               sized->longest > slenderness * sw_tube_radius(sized->options[picks.at[g]].tube))
            picks.at[g]++;
    }
    return sw_search_descend(search, sw_search_try(search, NULL, &picks), SW_DESCENT_LONG, error);
}

static gboolean follow(SwSearch *search, const SwPicks *picks, GError **error)
{
    g_autoptr(SwForecast) from = sw_forecast_ref(search->best);
    return sw_search_descend(search, sw_search_try(search, from, picks), SW_DESCENT_SHORT, error);
}

static gboolean follow_leads(SwSearch *search, GError **error)
{
    if (!sw_search_update_slopes(search, search->best, error))
        return FALSE;
    if (search->influence->groups[0].knot_count == 0 &&
        !sw_influence_find_bends(search->influence, search->best, search->threads, &search->quiet,
                                 error))
        return FALSE;
    sw_forecast_keep(&search->cheapest, search->best);
    for (int i = 0; i < MOST_LEADS; i++) {
        sw_task_report(search->task, _("Trading one group against another"),
                       (double)i / MOST_LEADS);
        SwPicks lead;
        if (!sw_search_propose(search, search->best, hopeful, LEAD_MARGIN, &lead))
            break;
        if (!follow(search, &lead, error))
            return FALSE;
    }
    /* A lead that was far off may have failed only for want of slopes of its own. */
    if (sw_forecast_cost(search->cheapest, SW_EXCESS_PRICE) >
        log(search->best->mass) - LEAST_PROMISE)
        return TRUE;
    return sw_search_descend(search, sw_forecast_ref(search->cheapest), SW_DESCENT_LONG, error);
}

/* explored is the mass at which leads were last sought. */
static gboolean explore(SwSearch *search, double *explored, GError **error)
{
    while (sw_search_has_passed(search) && search->best->mass < (1 - LEAST_GAIN) * *explored) {
        *explored = search->best->mass;
        if (!follow_leads(search, error))
            return FALSE;
    }
    return TRUE;
}

static SwSearch *search_from(const SwSpace *space, Start start, int threads, const SwTask *task,
                             GError **error)
{
    g_autoptr(SwSearch) search = sw_search_new(space, threads, task);
    if (!descend_from(search, start, error))
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(last_resorts) && !sw_search_has_passed(search); i++)
        if (!descend_from(search, last_resorts[i], error))
            return NULL;
    double explored = INFINITY;
    return explore(search, &explored, error) ? g_steal_pointer(&search) : NULL;
}

static gboolean sweep(SwSearch *search, GError **error)
{
    double explored = search->best->mass;
    while (TRUE) {
        const SwScreening screening = {.forecast = search->best,
                                       .influence = search->influence,
                                       .tried = search->tried,
                                       .threads = search->threads};
        g_autoptr(GArray) list = sw_screening_list_lighter(&screening);
        int first = -1;
        if (!sw_screening_find_first(&screening, list, &first, search->task, error))
            return FALSE;
        if (first < 0)
            return TRUE;
        if (!follow(search, &g_array_index(list, SwPicks, first), error) ||
            !explore(search, &explored, error))
            return FALSE;
    }
}

static gboolean has_columns(const SwSpace *space)
{
    for (int g = 0; g < space->count; g++)
        if (space->groups[g].role == SW_ROLE_SWAY_COLUMN)
            return TRUE;
    return FALSE;
}

gboolean sw_space_search(const SwSpace *space, int threads, SwPicks *picks, const SwTask *task,
                         GError **error)
{
    g_autoptr(SwSearch) usual = search_from(space, usual_start, threads, task, error);
    g_autoptr(SwSearch) swaying = NULL;
    SwSearch *search = usual;
    if (usual == NULL)
        return FALSE;
    if (has_columns(space)) {
        swaying = search_from(space, swaying_start, threads, task, error);
        if (swaying == NULL)
            return FALSE;
        if (swaying->best != NULL && sw_forecast_is_better(swaying->best, usual->best))
            search = swaying;
    }
    if (search->best == NULL) {
        g_propagate_error(error, g_steal_pointer(&search->first_error));
        return FALSE;
    }
    if (!search->best->passes)
        return sw_obstacle_of_trial(space, search->best->trial, error);
    if (!sweep(search, error))
        return FALSE;
    *picks = search->best->picks;
    return TRUE;
}
