/* How far a sizing is from the lightest tubes that pass.
 *   bench-sizing-gap GROUPS [OPTION=VALUE …]
 * tries every lighter choice that differs from the sizing's in at most that many groups. */
#include "base/parallel.h"
#include "study/sizing/search.h"
#include "study/sizing/trial.h"

#include <shellwave/init.h>

typedef struct {
    const SwSpace *space;
    GArray *lighter; /* of SwPicks */
    gboolean *passes;
} Census;

/* Counts like an odometer, and carries as soon as the later groups cannot make it light enough. */
static void list_lighter(const Census *census, const SwPicks *found, int most_changed)
{
    const SwSpace *space = census->space;
    const double mass = sw_space_mass(space, found);
    SwPicks picks = {0};
    for (int wheel = 0; wheel < space->count;) {
        int changed = 0;
        for (int g = 0; g < space->count; g++)
            changed += picks.at[g] != found->at[g];
        if (changed <= most_changed && sw_space_mass(space, &picks) < mass)
            g_array_append_val(census->lighter, picks);
        for (wheel = 0; wheel < space->count; wheel++) {
            if (++picks.at[wheel] < space->groups[wheel].count &&
                sw_space_mass(space, &picks) < mass)
                break;
            picks.at[wheel] = 0;
        }
    }
}

static gboolean try_one(int index, int worker, gpointer user_data, GError **error)
{
    const Census *census = user_data;
    const SwLatticeDesign design =
        sw_space_design(census->space, &g_array_index(census->lighter, SwPicks, index));
    census->passes[index] = sw_trial_passes(census->space, &design, FALSE, NULL);
    return TRUE;
}

static gboolean compare(const SwLatticeDesign *design, int most_changed, GError **error)
{
    g_autoptr(SwCatalogue) catalogue =
        sw_catalogue_new_standard(sw_standard_of_rules(sw_lattice_design_rules(design)));
    g_autoptr(SwSpace) space = sw_space_new(design, catalogue, NULL, error);
    SwPicks found;
    if (space == NULL || !sw_space_search(space, 0, &found, NULL, error))
        return FALSE;
    g_autoptr(GArray) lighter = g_array_new(FALSE, FALSE, sizeof(SwPicks));
    Census census = {.space = space, .lighter = lighter};
    list_lighter(&census, &found, most_changed);
    g_autofree gboolean *passes = census.passes = g_new0(gboolean, lighter->len + 1);
    const SwLoop loop = {.count = (int)lighter->len, .body = try_one, .user_data = &census};
    if (!sw_parallel_for(&loop, NULL, error))
        return FALSE;
    const SwPicks *best = &found;
    for (guint i = 0; i < lighter->len; i++) {
        const SwPicks *picks = &g_array_index(lighter, SwPicks, i);
        if (passes[i] && sw_space_mass(space, picks) < sw_space_mass(space, best))
            best = picks;
    }
    g_print("%.0f kg, %.2f %% above the best of %u lighter choices:", sw_space_mass(space, &found),
            100 * (sw_space_mass(space, &found) / sw_space_mass(space, best) - 1), lighter->len);
    for (int g = 0; g < space->count; g++) {
        g_autofree char *tube = sw_tube_describe(sw_space_option(space, best, g)->tube);
        g_print(" %s%s", tube, g + 1 < space->count ? "," : "\n");
    }
    return TRUE;
}

int main(int argc, char **argv)
{
    sw_init();
    g_autoptr(GError) error = NULL;
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    for (int i = 2; i < argc && error == NULL; i++) {
        g_auto(GStrv) words = g_strsplit(argv[i], "=", 2);
        sw_lattice_design_set(&design, words[0], words[1] != NULL ? words[1] : "", &error);
    }
    if (error == NULL &&
        compare(&design, argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 1, &error))
        return 0;
    g_printerr("%s\n", error->message);
    return 1;
}
