/* A row for each group that has members, but for concrete and walls. */
#include "io/export-writers.h"

#include "io/csv.h"
#include "study/schedule.h"

gboolean sw_export_schedule(const SwLatticeStudy *study, GString *text, const SwTask *task,
                            GError **error)
{
    const SwStructure *structure = study->analysis->model->structure;
    const SwExtremes *overall = study->checks->overall;
    g_autoptr(SwSchedule) schedule = sw_schedule_new(structure);
    sw_export_header_cells(text, "",
                           "group outer_diameter_m thickness_m members length_m longest_m mass_kg "
                           "mass_per_plan_area_kg_m2 utilisation governing");
    sw_csv_end_row(text);
    for (int g = 0; g < schedule->group_count; g++) {
        const SwGroup *group = &structure->groups[g];
        const SwScheduleRow *row = &schedule->rows[g];
        if (row->count == 0 || sw_group_is_builders_work(group))
            continue;
        const SwMemberCheck *worst = &overall->members[overall->groups[g].worst_member];
        const gboolean is_tube = group->thickness > 0;
        const double numbers[] = {is_tube ? group->outer_diameter : NAN,
                                  is_tube ? group->thickness : NAN,
                                  row->count,
                                  row->length,
                                  row->longest,
                                  row->mass,
                                  row->mass / schedule->plan_area,
                                  worst->utilisation};
        sw_csv_text(text, group->name);
        sw_csv_numbers(text, numbers, G_N_ELEMENTS(numbers));
        sw_csv_text(text, isnan(worst->utilisation)
                              ? NULL
                              : sw_arrangement_name(study->checks, worst->arrangement));
        sw_csv_end_row(text);
    }
    return TRUE;
}
