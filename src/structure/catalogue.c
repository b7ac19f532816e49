#include "structure/catalogue.h"

#define MOST_WALLS 11

/* In mm. */
typedef struct {
    double diameter;
    double walls[MOST_WALLS];
} Size;

static const Size jis_sizes[] = {
    {.diameter = 21.7, .walls = {2}},
    {.diameter = 27.2, .walls = {2, 2.3}},
    {.diameter = 34, .walls = {2.3}},
    {.diameter = 42.7, .walls = {2.3, 2.5}},
    {.diameter = 48.6, .walls = {2.3, 2.5, 2.8, 3.2}},
    {.diameter = 60.5, .walls = {2.3, 3.2, 4}},
    {.diameter = 76.3, .walls = {2.8, 3.2, 4}},
    {.diameter = 89.1, .walls = {2.8, 3.2}},
    {.diameter = 101.6, .walls = {3.2, 4, 5}},
    {.diameter = 114.3, .walls = {3.2, 3.5, 4.5}},
    {.diameter = 139.8, .walls = {3.6, 4, 4.5, 6}},
    {.diameter = 165.2, .walls = {4.5, 5, 6, 7.1}},
    {.diameter = 190.7, .walls = {4.5, 5.3, 6, 7, 8.2}},
    {.diameter = 216.3, .walls = {4.5, 5.8, 6, 7, 8, 8.2}},
    {.diameter = 267.4, .walls = {6, 6.6, 7, 8, 9, 9.3}},
    {.diameter = 318.5, .walls = {6, 6.9, 8, 9, 10.3}},
    {.diameter = 355.6, .walls = {6.4, 7.9, 9, 9.5, 12, 12.7}},
    {.diameter = 406.4, .walls = {7.9, 9, 9.5, 12, 12.7, 16, 19}},
    {.diameter = 457.2, .walls = {9, 9.5, 12, 12.7, 16, 19}},
    {.diameter = 500, .walls = {9, 12, 14}},
    {.diameter = 508, .walls = {7.9, 9, 9.5, 12, 12.7, 14, 16, 19, 22}},
    {.diameter = 558.8, .walls = {9, 12, 16, 19, 22}},
    {.diameter = 600, .walls = {9, 12, 14, 16}},
    {.diameter = 609.6, .walls = {9, 9.5, 12, 12.7, 14, 16, 19, 22}},
    {.diameter = 700, .walls = {9, 12, 14, 16}},
    {.diameter = 711.2, .walls = {9, 12, 14, 16, 19, 22}},
    {.diameter = 812.8, .walls = {9, 12, 14, 16, 19, 22}},
    {.diameter = 914.4, .walls = {12, 14, 16, 19, 22}},
    {.diameter = 1016, .walls = {12, 14, 16, 19, 22}},
};

/* One mill's range. */
static const Size en10210_sizes[] = {
    {.diameter = 21.3, .walls = {2.6, 2.9, 3.2}},
    {.diameter = 26.9, .walls = {2.6, 2.9, 3.2, 3.6}},
    {.diameter = 33.7, .walls = {2.6, 2.9, 3.2, 3.6, 4, 4.5}},
    {.diameter = 42.4, .walls = {2.6, 2.9, 3.2, 3.6, 4, 4.5}},
    {.diameter = 48.3, .walls = {2.6, 2.9, 3.2, 3.6, 4, 4.5, 5, 5.6, 6.3}},
    {.diameter = 60.3, .walls = {2.6, 2.9, 3.2, 3.6, 4, 4.5, 5, 5.6, 6.3, 7.1, 8}},
    {.diameter = 76.1, .walls = {2.9, 3.2, 3.6, 4, 4.5, 5, 5.6, 6.3, 7.1, 8}},
    {.diameter = 88.9, .walls = {3.2, 3.6, 4, 4.5, 5, 5.6, 6.3, 7.1, 8, 10}},
    {.diameter = 101.6, .walls = {3.6, 4, 4.5, 5, 5.6, 6.3, 7.1, 8, 10}},
    {.diameter = 114.3, .walls = {3.6, 4, 4.5, 5, 5.6, 6.3, 7.1, 8, 10}},
    {.diameter = 139.7, .walls = {3.6, 4, 4.5, 5, 5.6, 6.3, 7.1, 8, 10}},
    {.diameter = 168.3, .walls = {5, 5.6, 6.3, 7.1, 8, 10, 11, 12.5}},
    {.diameter = 193.7, .walls = {5, 5.6, 6.3, 7.1, 8, 10, 11, 12.5, 14.2, 16}},
    {.diameter = 219.1, .walls = {4.5, 5, 5.6, 6.3, 7.1, 8, 10, 11, 12.5, 14.2, 16}},
    {.diameter = 244.5, .walls = {5, 5.6, 6.3, 7.1, 8, 10, 11, 12.5, 14.2, 16}},
    {.diameter = 273, .walls = {5, 5.6, 6.3, 7.1, 8, 10, 11, 12.5, 14.2, 16}},
    {.diameter = 323.9, .walls = {5, 5.6, 6.3, 7.1, 8, 10, 11, 12.5, 14.2, 16}},
    {.diameter = 355.6, .walls = {6.3, 7.1, 8, 10, 11, 12.5, 14.2, 16}},
    {.diameter = 406.4, .walls = {10, 11, 12.5, 14.2, 16}},
    {.diameter = 457, .walls = {10, 11, 12.5, 14.2, 16}},
    {.diameter = 508, .walls = {10, 11, 12.5, 14.2, 16}},
};

static const struct {
    const char *title;
    SwTubeFinish finish;
    const Size *sizes;
    int count;
} standards[SW_STANDARD_COUNT] = {
    [SW_STANDARD_JIS] = {.title = "JIS G 3444",
                         .finish = SW_TUBES_COLD_FORMED,
                         .sizes = jis_sizes,
                         .count = G_N_ELEMENTS(jis_sizes)},
    [SW_STANDARD_EN10210] = {.title = "EN 10210",
                             .finish = SW_TUBES_HOT_FINISHED,
                             .sizes = en10210_sizes,
                             .count = G_N_ELEMENTS(en10210_sizes)},
};

const char *const sw_standard_names[SW_STANDARD_COUNT] = {
    [SW_STANDARD_JIS] = "jis", [SW_STANDARD_EN10210] = "en10210"};

const char *sw_standard_title(SwStandard standard)
{
    return standards[standard].title;
}

SwStandard sw_standard_of_rules(SwRules rules)
{
    return rules == SW_RULES_EUROCODE ? SW_STANDARD_EN10210 : SW_STANDARD_JIS;
}

static void clear_entry(gpointer data)
{
    g_free(((SwCatalogueEntry *)data)->name);
}

SwCatalogue *sw_catalogue_new(const char *title)
{
    SwCatalogue *catalogue = g_atomic_rc_box_new0(SwCatalogue);
    catalogue->title = g_strdup(title);
    catalogue->finish = SW_TUBES_COLD_FORMED;
    catalogue->entries = g_array_new(FALSE, FALSE, sizeof(SwCatalogueEntry));
    g_array_set_clear_func(catalogue->entries, clear_entry);
    return catalogue;
}

SwCatalogue *sw_catalogue_new_standard(SwStandard standard)
{
    SwCatalogue *catalogue = sw_catalogue_new(standards[standard].title);
    catalogue->finish = standards[standard].finish;
    for (int i = 0; i < standards[standard].count; i++) {
        const Size *size = &standards[standard].sizes[i];
        for (int w = 0; w < MOST_WALLS && size->walls[w] > 0; w++)
            sw_catalogue_add(
                catalogue,
                (SwTube){.diameter = size->diameter / 1e3, .thickness = size->walls[w] / 1e3},
                NULL);
    }
    return catalogue;
}

/* So that 114.3 mm is the 0.1143 m that one would type, whatever unit it came in. */
static double to_nanometres(double length)
{
    return round(length * 1e9) / 1e9;
}

static gboolean comes_before(SwTube a, SwTube b)
{
    if (sw_tube_area(a) == sw_tube_area(b))
        return a.diameter < b.diameter;
    return sw_tube_area(a) < sw_tube_area(b);
}

void sw_catalogue_add(SwCatalogue *catalogue, SwTube tube, const char *name)
{
    tube = (SwTube){.diameter = to_nanometres(tube.diameter),
                    .thickness = to_nanometres(tube.thickness)};
    int place = sw_catalogue_count(catalogue);
    while (place > 0 && comes_before(tube, sw_catalogue_tube(catalogue, place - 1)))
        place--;
    if (place > 0 && !comes_before(sw_catalogue_tube(catalogue, place - 1), tube))
        return;
    const SwCatalogueEntry entry = {.tube = tube, .name = g_strdup(name)};
    g_array_insert_val(catalogue->entries, place, entry);
}

const char *sw_catalogue_find_name(const SwCatalogue *catalogue, SwTube tube)
{
    for (guint i = 0; i < catalogue->entries->len; i++) {
        const SwCatalogueEntry *entry = &g_array_index(catalogue->entries, SwCatalogueEntry, i);
        if (entry->tube.diameter == tube.diameter && entry->tube.thickness == tube.thickness)
            return entry->name;
    }
    return NULL;
}

SwCatalogue *sw_catalogue_ref(SwCatalogue *catalogue)
{
    return g_atomic_rc_box_acquire(catalogue);
}

static void clear(gpointer data)
{
    SwCatalogue *catalogue = data;
    g_free(catalogue->title);
    g_array_unref(catalogue->entries);
}

void sw_catalogue_unref(SwCatalogue *catalogue)
{
    g_atomic_rc_box_release_full(catalogue, clear);
}

char *sw_tube_describe(SwTube tube)
{
    return g_strdup_printf("%.5g × %.4g", 1e3 * tube.diameter, 1e3 * tube.thickness);
}
