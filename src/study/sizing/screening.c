#include "study/sizing/screening.h"

#include "base/parallel.h"
#include "base/sort.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

typedef struct {
    const SwScreening *screening;
    const GArray *list;
    SwTask task;
    atomic_int first; /* that has passed so far */
} Race;

GArray *sw_screening_list_lighter(const SwScreening *screening)
{
    const SwForecast *forecast = screening->forecast;
    const SwSpace *space = forecast->space;
    g_autoptr(GArray) lighter = g_array_new(FALSE, FALSE, sizeof(SwPicks));
    g_autoptr(GArray) costs = g_array_new(FALSE, FALSE, sizeof(double));
    for (int g = 0; g < space->count; g++) {
        const double mass = sw_space_option(space, &forecast->picks, g)->mass;
        SwPicks picks = forecast->picks;
        for (picks.at[g] = 0; sw_space_option(space, &picks, g)->mass < mass; picks.at[g]++) {
            if (g_hash_table_contains(screening->tried, &picks))
                continue;
            double usages[SW_MAX_USAGES];
            sw_influence_usages(screening->influence, forecast, &picks, usages);
            double cost = log(sw_space_mass(space, &picks));
            for (int u = 0; u < forecast->usage_count; u++)
                cost += SW_EXCESS_PRICE * fmax(usages[u], 0);
            g_array_append_val(lighter, picks);
            g_array_append_val(costs, cost);
        }
    }
    g_autofree int *order = sw_ascending_order((const double *)costs->data, (int)costs->len, 1);
    GArray *sorted = g_array_new(FALSE, FALSE, sizeof(SwPicks));
    for (guint i = 0; i < lighter->len; i++)
        g_array_append_val(sorted, g_array_index(lighter, SwPicks, order[i]));
    return sorted;
}

/* Only where no member is expected to fail, since stability costs more than the earthquake. */
static gboolean suspects_stability(const SwScreening *screening, const SwPicks *picks)
{
    double usages[SW_MAX_USAGES];
    sw_influence_usages(screening->influence, screening->forecast, picks, usages);
    for (int u = SW_USAGE_OTHER_MEMBERS; u < screening->forecast->usage_count; u++)
        if (usages[u] > 0)
            return FALSE;
    return usages[SW_USAGE_STABILITY] > 0;
}

static gboolean try_one(int index, int worker, gpointer user_data, GError **error)
{
    Race *race = user_data;
    int first = race->first;
    if (index > first)
        return TRUE;
    const SwSpace *space = race->screening->forecast->space;
    const SwPicks *picks = &g_array_index(race->list, SwPicks, index);
    const SwLatticeDesign design = sw_space_design(space, picks);
    if (sw_trial_passes(space, &design, suspects_stability(race->screening, picks), &race->task))
        while (index < first && !atomic_compare_exchange_weak(&race->first, &first, index))
            continue;
    return sw_task_continue(&race->task, error);
}

/* What was tried beyond the first that passes depends on the threads, and is forgotten. */
gboolean sw_screening_find_first(const SwScreening *screening, const GArray *list, int *first,
                                 const SwTask *task, GError **error)
{
    const int count = (int)list->len;
    Race race = {.screening = screening, .list = list, .task = sw_task_quiet(task), .first = count};
    const SwLoop loop = {.count = count,
                         .threads = screening->threads,
                         .stage = _("Trying every lighter tube"),
                         .body = try_one,
                         .user_data = &race};
    if (!sw_parallel_for(&loop, task, error))
        return FALSE;
    for (int i = 0; i < race.first; i++)
        sw_picks_set_add(screening->tried, &g_array_index(list, SwPicks, i));
    *first = race.first < count ? race.first : -1;
    return TRUE;
}
