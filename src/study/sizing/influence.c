#include "study/sizing/influence.h"

#include "base/parallel.h"

#define WIDER 1.08 /* the diameter in one probe, and the wall in the other */
#define THICKER 1.15
#define KNOT_GROWTH 2.2 /* of the area */
#define KNOTS_BELOW 2
#define LOW_USAGE 0.7
#define MOST_ADDED 0.25 /* of the whole weight, at a knot */

/* A trial with one group's tube changed. The rest are changes of logarithms. */
typedef struct {
    int group;
    SwTube tube;
    double area;
    double inertia;
    double usages[SW_MAX_USAGES]; /* beyond the forecast's own; 0 if it cannot be analysed */
    double own;
} Probe;

typedef struct {
    const SwForecast *forecast;
    const SwTask *task;
    GArray *probes;
} Probing;

SwInfluence *sw_influence_new(const SwSpace *space)
{
    SwInfluence *influence = g_new0(SwInfluence, 1);
    for (int g = 0; g < space->count; g++)
        influence->groups[g].lessons = g_new0(double, space->groups[g].count);
    return influence;
}

void sw_influence_free(SwInfluence *influence)
{
    for (int g = 0; g < SW_MAX_GROUP_TUBES; g++)
        g_free(influence->groups[g].lessons);
    g_free(influence);
}

static void add_probe(GArray *probes, const SwForecast *forecast, int group, SwTube tube)
{
    const SwTube present = sw_space_option(forecast->space, &forecast->picks, group)->tube;
    const double area = log(sw_tube_area(tube) / sw_tube_area(present));
    const Probe probe = {.group = group,
                         .tube = tube,
                         .area = area,
                         .inertia = area + 2 * log(sw_tube_radius(tube) / sw_tube_radius(present)),
                         .own = sw_forecast_own_change(forecast, group, tube)};
    g_array_append_val(probes, probe);
}

static gboolean run_probe(int index, int worker, gpointer user_data, GError **error)
{
    const Probing *probing = user_data;
    const SwForecast *forecast = probing->forecast;
    Probe *probe = &g_array_index(probing->probes, Probe, index);
    if (probe->area == 0 && probe->inertia == 0)
        return TRUE;
    SwLatticeDesign design = sw_space_design(forecast->space, &forecast->picks);
    design.group_tubes[probe->group].diameter = probe->tube.diameter;
    design.group_tubes[probe->group].thickness = probe->tube.thickness;
    g_autoptr(SwTrial) trial = sw_trial_new(forecast->space, &design, 1, probing->task, NULL);
    if (trial == NULL)
        return sw_task_continue(probing->task, error);
    sw_trial_measure(trial, forecast->space, probe->usages);
    for (int u = 0; u < forecast->usage_count; u++)
        probe->usages[u] -= forecast->usages[u];
    probe->usages[SW_USAGE_FIRST_GROUP + probe->group] -= probe->own;
    return TRUE;
}

static gboolean run_probes(GArray *probes, const SwForecast *forecast, int threads,
                           const SwTask *task, GError **error)
{
    Probing probing = {.forecast = forecast, .task = task, .probes = probes};
    const SwLoop loop = {
        .count = (int)probes->len, .threads = threads, .body = run_probe, .user_data = &probing};
    return sw_parallel_for(&loop, task, error);
}

gboolean sw_influence_find_slopes(SwInfluence *influence, const SwForecast *forecast, int threads,
                                  const SwTask *task, GError **error)
{
    g_autoptr(GArray) probes = g_array_new(FALSE, FALSE, sizeof(Probe));
    for (int g = 0; g < forecast->space->count; g++) {
        SwTube wide = sw_space_option(forecast->space, &forecast->picks, g)->tube;
        SwTube thick = wide;
        wide.diameter *= WIDER;
        thick.thickness = fmin(THICKER * thick.thickness, thick.diameter / 2);
        add_probe(probes, forecast, g, wide);
        add_probe(probes, forecast, g, thick);
    }
    if (!run_probes(probes, forecast, threads, task, error))
        return FALSE;
    influence->picks = forecast->picks;
    for (guint i = 0; i < probes->len; i += 2) {
        const Probe *wide = &g_array_index(probes, Probe, i);
        const Probe *thick = wide + 1;
        SwGroupInfluence *group = &influence->groups[wide->group];
        const double determinant = wide->area * thick->inertia - thick->area * wide->inertia;
        group->knot_count = 0;
        memset(group->lessons, 0, sizeof(double) * forecast->space->groups[wide->group].count);
        for (int u = 0; u < forecast->usage_count; u++) {
            group->area[u] =
                (wide->usages[u] * thick->inertia - thick->usages[u] * wide->inertia) / determinant;
            group->inertia[u] =
                (wide->area * thick->usages[u] - thick->area * wide->usages[u]) / determinant;
        }
    }
    return TRUE;
}

/* Of those up to a mass; the lightest if there is none. */
static const SwOption *find_stiffest(const SwSizedGroup *sized, double mass)
{
    const SwOption *stiffest = sized->options;
    for (int o = 1; o < sized->count && sized->options[o].mass <= mass; o++)
        if (sized->options[o].log_inertia > stiffest->log_inertia)
            stiffest = &sized->options[o];
    return stiffest;
}

static double size_of(const SwOption *option)
{
    return sw_size(option->log_area, option->log_inertia);
}

/* From the smallest up, with the present tube among them. Smaller ones are worth a trial only where
 * the group has strength to spare. */
static void add_knots(GArray *probes, SwGroupInfluence *influence, const SwForecast *forecast,
                      int group)
{
    const SwOption *present = sw_space_option(forecast->space, &forecast->picks, group);
    const double most =
        present->mass + MOST_ADDED * sw_space_mass(forecast->space, &forecast->picks);
    const gboolean has_spare = forecast->usages[SW_USAGE_FIRST_GROUP + group] < log(LOW_USAGE);
    const double gap = log(KNOT_GROWTH) / 2;
    influence->knot_count = 0;
    for (int step = has_spare ? -KNOTS_BELOW : 0; step < SW_MAX_KNOTS - KNOTS_BELOW; step++) {
        const SwOption *option = present;
        if (step != 0) {
            option = find_stiffest(&forecast->space->groups[group],
                                   fmin(present->mass * pow(KNOT_GROWTH, step), most));
            const double last =
                influence->knot_count > 0 ? influence->sizes[influence->knot_count - 1] : -INFINITY;
            if (size_of(option) < last + gap ||
                (step < 0 && size_of(option) > size_of(present) - gap))
                continue;
        }
        influence->sizes[influence->knot_count++] = size_of(option);
        add_probe(probes, forecast, group, option->tube);
    }
}

gboolean sw_influence_find_bends(SwInfluence *influence, const SwForecast *forecast, int threads,
                                 const SwTask *task, GError **error)
{
    g_autoptr(GArray) probes = g_array_new(FALSE, FALSE, sizeof(Probe));
    for (int g = 0; g < forecast->space->count; g++)
        add_knots(probes, &influence->groups[g], forecast, g);
    if (!run_probes(probes, forecast, threads, task, error))
        return FALSE;
    const Probe *probe = (const Probe *)probes->data;
    for (int g = 0; g < forecast->space->count; g++) {
        SwGroupInfluence *group = &influence->groups[g];
        for (int knot = 0; knot < group->knot_count; knot++, probe++)
            for (int u = 0; u < forecast->usage_count; u++)
                group->bends[knot][u] = probe->usages[u] - group->area[u] * probe->area -
                                        group->inertia[u] * probe->inertia;
    }
    return TRUE;
}

gboolean sw_influence_spans(const SwGroupInfluence *influence, const SwOption *option)
{
    const double size = size_of(option);
    return influence->knot_count > 1 && size >= influence->sizes[0] &&
           size <= influence->sizes[influence->knot_count - 1];
}

static double influence_at(const SwGroupInfluence *group, const SwOption *option, int usage)
{
    const double size = size_of(option);
    double sum =
        group->area[usage] * option->log_area + group->inertia[usage] * option->log_inertia;
    for (int k = 1; k < group->knot_count; k++) {
        const double share = (size - group->sizes[k - 1]) / (group->sizes[k] - group->sizes[k - 1]);
        sum += CLAMP(share, 0, 1) * (group->bends[k][usage] - group->bends[k - 1][usage]);
    }
    return sum;
}

void sw_influence_changes(const SwInfluence *influence, const SwForecast *forecast, int group,
                          int option, double caution, double changes[SW_MAX_USAGES])
{
    const SwOption *from = sw_space_option(forecast->space, &forecast->picks, group);
    const double *lessons = influence->groups[group].lessons;
    const SwOption *to = &forecast->space->groups[group].options[option];
    for (int u = 0; u < forecast->usage_count; u++) {
        const gboolean is_own = u == SW_USAGE_FIRST_GROUP + group;
        double change = influence_at(&influence->groups[group], to, u) -
                        influence_at(&influence->groups[group], from, u);
        if (is_own)
            change +=
                forecast->own[group][option] + lessons[option] - lessons[forecast->picks.at[group]];
        changes[u] = change + caution * fabs(change);
        if (is_own && forecast->flaws[group][option] > 0)
            changes[u] = fmax(changes[u], forecast->flaws[group][option] - forecast->usages[u]);
    }
}

void sw_influence_usages(const SwInfluence *influence, const SwForecast *forecast,
                         const SwPicks *picks, double usages[SW_MAX_USAGES])
{
    memcpy(usages, forecast->usages, sizeof forecast->usages);
    for (int g = 0; g < forecast->space->count; g++) {
        double changes[SW_MAX_USAGES];
        sw_influence_changes(influence, forecast, g, picks->at[g], 0, changes);
        for (int u = 0; u < forecast->usage_count; u++)
            usages[u] += changes[u];
    }
}

void sw_influence_learn(SwInfluence *influence, const SwForecast *from, const SwForecast *to)
{
    double expected[SW_MAX_USAGES];
    sw_influence_usages(influence, from, &to->picks, expected);
    for (int g = 0; g < from->space->count; g++)
        if (to->picks.at[g] != from->picks.at[g] && from->flaws[g][to->picks.at[g]] == 0)
            influence->groups[g].lessons[to->picks.at[g]] +=
                to->usages[SW_USAGE_FIRST_GROUP + g] - expected[SW_USAGE_FIRST_GROUP + g];
}
