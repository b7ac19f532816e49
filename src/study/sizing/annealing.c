#include "study/sizing/annealing.h"

#include "base/random.h"

#define RUNS 4
#define STEPS_PER_GROUP 3000
#define FIRST_HEAT 0.3 /* as costs, times the number of groups */
#define LAST_HEAT 0.002
#define NEXT_OPTIONS 2
#define TOLL 0.005 /* per mean distance, so that no group moves for nothing */

/* A group's options within reach. */
typedef struct {
    int count;
    int start; /* the forecast's own */
    int *options;
    double *tolls;
    double *changes; /* count × SW_MAX_USAGES */
} Menu;

typedef struct {
    const SwAnnealing *annealing;
    Menu menus[SW_MAX_GROUP_TUBES];
    SwPicks cheapest;
    double least_cost;
    /* Where the walk stands. */
    int places[SW_MAX_GROUP_TUBES]; /* on the menus */
    SwPicks picks;
    double mass;
    double toll;
    double usages[SW_MAX_USAGES];
} Walk;

static Menu menu_new(const SwAnnealing *annealing, int group)
{
    const SwForecast *forecast = annealing->forecast;
    const SwSizedGroup *sized = &forecast->space->groups[group];
    const int present = forecast->picks.at[group];
    Menu menu = {.options = g_new(int, sized->count),
                 .tolls = g_new(double, sized->count),
                 .changes = g_new(double, sized->count *SW_MAX_USAGES)};
    for (int o = 0; o < sized->count; o++) {
        if (abs(o - present) > NEXT_OPTIONS &&
            !sw_influence_spans(&annealing->influence->groups[group], &sized->options[o]) &&
            sw_option_distance(&sized->options[o], &sized->options[present]) > annealing->reach)
            continue;
        if (o == present)
            menu.start = menu.count;
        sw_influence_changes(annealing->influence, forecast, group, o, annealing->caution,
                             &menu.changes[menu.count * SW_MAX_USAGES]);
        menu.tolls[menu.count] = TOLL *
                                 sw_option_distance(&sized->options[o], &sized->options[present]) /
                                 forecast->space->count;
        menu.options[menu.count++] = o;
    }
    return menu;
}

static void move(Walk *walk, int group, int place)
{
    const SwForecast *forecast = walk->annealing->forecast;
    const Menu *menu = &walk->menus[group];
    const double *before = &menu->changes[walk->places[group] * SW_MAX_USAGES];
    const double *after = &menu->changes[place * SW_MAX_USAGES];
    for (int u = 0; u < forecast->usage_count; u++)
        walk->usages[u] += after[u] - before[u];
    walk->mass -= sw_space_option(forecast->space, &walk->picks, group)->mass;
    walk->toll += menu->tolls[place] - menu->tolls[walk->places[group]];
    walk->places[group] = place;
    walk->picks.at[group] = menu->options[place];
    walk->mass += sw_space_option(forecast->space, &walk->picks, group)->mass;
}

static void go_to_start(Walk *walk)
{
    const SwForecast *forecast = walk->annealing->forecast;
    walk->picks = forecast->picks;
    walk->toll = 0;
    walk->mass = sw_space_mass(forecast->space, &walk->picks);
    sw_influence_usages(walk->annealing->influence, forecast, &walk->picks, walk->usages);
    for (int g = 0; g < forecast->space->count; g++)
        walk->places[g] = walk->menus[g].start;
}

static double cost_of(const Walk *walk)
{
    double excess = 0;
    for (int u = 0; u < walk->annealing->forecast->usage_count; u++)
        excess += MAX(walk->usages[u], 0);
    return log(walk->mass) + walk->toll + walk->annealing->price * excess;
}

static void keep_if_cheapest(Walk *walk, double cost)
{
    if (cost < walk->least_cost && walk->mass < walk->annealing->most_mass * (1 - 1e-9) &&
        !g_hash_table_contains(walk->annealing->tried, &walk->picks)) {
        walk->cheapest = walk->picks;
        walk->least_cost = cost;
    }
}

/* Anywhere on the menu, or more often close by. */
static int draw_place(const Walk *walk, int group, GRand *random)
{
    const int count = walk->menus[group].count;
    const int width = 1 + (int)(count * pow(g_rand_double(random), 2));
    return g_rand_int_range(random, MAX(walk->places[group] - width, 0),
                            MIN(walk->places[group] + width + 1, count));
}

/* Half of the steps move two groups, since one must often grow for another to shrink. */
static void run(Walk *walk, GRand *random)
{
    const int groups = walk->annealing->forecast->space->count;
    const int steps = STEPS_PER_GROUP * groups;
    const double cooling = pow(LAST_HEAT / FIRST_HEAT, 1.0 / steps);
    double heat = FIRST_HEAT / groups;
    go_to_start(walk);
    double cost = cost_of(walk);
    for (int step = 0; step < steps; step++) {
        const int count = 1 + step % 2;
        int moved[2];
        int before[2];
        for (int i = 0; i < count; i++) {
            moved[i] = g_rand_int_range(random, 0, groups);
            before[i] = walk->places[moved[i]];
            move(walk, moved[i], draw_place(walk, moved[i], random));
        }
        const double next = cost_of(walk);
        keep_if_cheapest(walk, next);
        if (next - cost <= -heat * log(1 - g_rand_double(random)))
            cost = next;
        else
            for (int i = count - 1; i >= 0; i--)
                move(walk, moved[i], before[i]);
        heat *= cooling;
    }
}

gboolean sw_anneal(const SwAnnealing *annealing, SwPicks *picks)
{
    const int groups = annealing->forecast->space->count;
    g_assert(groups > 0);
    Walk walk = {.annealing = annealing, .least_cost = annealing->most_cost};
    for (int g = 0; g < groups; g++)
        walk.menus[g] = menu_new(annealing, g);
    g_autoptr(GRand) random = sw_random_new(1, g_hash_table_size(annealing->tried));
    for (int i = 0; i < RUNS; i++)
        run(&walk, random);
    for (int g = 0; g < groups; g++) {
        g_free(walk.menus[g].options);
        g_free(walk.menus[g].tolls);
        g_free(walk.menus[g].changes);
    }
    *picks = walk.cheapest;
    return walk.least_cost < annealing->most_cost;
}
