#include "figure/collapse/figures.h"

double sw_collapse_factor_shown(double factor)
{
    return floor(100 * factor) / 100;
}

double sw_collapse_required_factor(const SwLatticeModel *model, const SwCollapseCase *item)
{
    const SwLevels levels = sw_lattice_design_levels(&model->design);
    g_autoptr(SwCombinations) list = sw_combinations_new(model, &levels, NULL);
    for (int a = 0; list != NULL && a < (int)list->arrangements->len; a++) {
        const SwArrangement *arrangement = sw_arrangement_at(list, a);
        const SwCombination *combination = sw_combination_at(list, arrangement->combination);
        if (g_str_equal(combination->name, item->name) ||
            g_str_equal(arrangement->name, item->name))
            return sw_required_collapse_factor(combination, &model->design);
    }
    return 0;
}

SwCollapseSubject sw_collapse_subject_of_runs(const SwLatticeModel *model,
                                              const SwCollapseCase *item,
                                              const SwCollapseRuns *runs)
{
    return (SwCollapseSubject){.model = model,
                               .path = runs->paths[runs->worst],
                               .load = g_array_index(item->loads, SwCollapseLoad, runs->worst).name,
                               .seismic = item->seismic,
                               .others = runs->paths,
                               .other_count = runs->count};
}
