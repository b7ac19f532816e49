#include "study/results.h"

static const struct {
    const char *prefix;
    const SwResultSet *set;
    int item;
} paths[] = {
    {"", &sw_shape_results, 0},
    {"", &sw_steel_results, 0},
    {"", &sw_stability_results, 0},
    {"mode_a.", &sw_mode_results, SW_MODE_A},
    {"mode_b.", &sw_mode_results, SW_MODE_B},
    {"design_peaks.", &sw_peak_results, SW_PEAKS_DESIGN},
    {"cqc.", &sw_peak_results, SW_PEAKS_CQC},
    {"srss.", &sw_peak_results, SW_PEAKS_SRSS},
    {"absolute_sum.", &sw_peak_results, SW_PEAKS_ABSOLUTE_SUM},
    {"two_mode.", &sw_peak_results, SW_PEAKS_TWO_MODE},
    {"two_mode.", &sw_ratio_results, SW_PEAKS_TWO_MODE},
    {"envelope.", &sw_peak_results, SW_PEAKS_ENVELOPE},
    {"envelope.", &sw_ratio_results, SW_PEAKS_ENVELOPE},
    {"checks.", &sw_verdict_results, 0},
    {"checks.levels.0.", &sw_check_results, 0},
    {"checks.levels.0.", &sw_level_results, 0},
    {"checks.levels.1.", &sw_check_results, 1},
    {"checks.levels.1.", &sw_level_results, 1},
    {"checks.levels.own.", &sw_check_results, SW_OWN_LEVEL},
    {"checks.levels.own.", &sw_level_results, SW_OWN_LEVEL},
    {"checks.levels.strongest.", &sw_check_results, SW_STRONGEST_LEVEL},
    {"checks.levels.strongest.", &sw_level_results, SW_STRONGEST_LEVEL},
    {"checks.all.", &sw_check_results, SW_MAX_LEVELS + 1 + SW_ALL_COMBINATIONS},
    {"checks.all.", &sw_bearing_results, SW_MAX_LEVELS + 1 + SW_ALL_COMBINATIONS},
    {"storey.", &sw_storey_results, 0},
    {"history.", &sw_peak_results, SW_PEAKS_HISTORY},
};

SwResultPlace sw_result_find(const char *path)
{
    for (gsize p = 0; p < G_N_ELEMENTS(paths); p++) {
        if (!g_str_has_prefix(path, paths[p].prefix))
            continue;
        for (int i = 0; i < paths[p].set->count; i++)
            if (g_str_equal(path + strlen(paths[p].prefix), paths[p].set->results[i].key))
                return sw_result_at(paths[p].set, i, paths[p].item);
    }
    return (SwResultPlace){.result = NULL};
}

double sw_result_get(SwResultPlace place, const SwLatticeStudy *study)
{
    if (study == NULL || place.result == NULL || !place.set->has(study, place.item))
        return NAN;
    return place.result->get(study, place.item);
}

double sw_lattice_study_get(const SwLatticeStudy *study, const char *path)
{
    return sw_result_get(sw_result_find(path), study);
}

double sw_result_shown(SwResultPlace place, const SwLatticeStudy *study)
{
    const double scale = place.result->display_scale;
    return sw_result_get(place, study) * (scale > 0 ? scale : 1);
}

gboolean sw_result_is_unsafe(SwResultPlace place, const SwLatticeStudy *study)
{
    const SwRange safe = place.result->safe;
    const double value = sw_result_get(place, study);
    return safe.high > safe.low && (value < safe.low || value > safe.high);
}
