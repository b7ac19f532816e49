/* The whole model with its seismic loads as ordinary load cases: as a frame file, and as a table.
 */
#include "io/export-writers.h"

#include "io/csv.h"
#include "io/frame-file.h"

static void add_patterns(SwStructure *structure, const SwLevel *level, SwAxis axis,
                         const SwStaticLoad *envelope)
{
    for (int i = 0; i < envelope->pattern_count; i++) {
        g_autofree char *name = g_strdup_printf("envelope %s %c%d", level->key, "XYZ"[axis], i + 1);
        /* Of its two signs, a vertical pattern is given the one that presses down, and so can
         * buckle. */
        const gboolean lifts = axis == SW_Z && envelope->patterns[i].state->base_force.z < 0;
        const double scale = lifts ? -level->scale : level->scale;
        SwNodeVector *loads = sw_structure_add_noted_case(structure, name, SW_LOAD_OTHER, NULL);
        for (int n = 0; n < structure->frame->node_count; n++)
            for (int k = 0; k < SW_NODE_FREEDOMS; k++)
                loads[n].at[k] = scale * envelope->patterns[i].loads[n].at[k];
    }
}

SwStructure *sw_export_whole_model(const SwLatticeStudy *study)
{
    const SwLatticeModel *model = study->analysis->model;
    SwStructure *whole = sw_structure_copy(model->structure);
    for (int c = (int)whole->cases->len - 1; c >= 0; c--)
        if (sw_load_case_is_pattern(&g_array_index(whole->cases, SwLoadCase, c)))
            g_array_remove_index(whole->cases, c);
    const SwLevels levels = sw_lattice_design_levels(&model->design);
    for (const SwLevel *level = levels.items; level < levels.items + levels.count; level++)
        for (SwAxis axis = SW_X; axis <= SW_Z; axis++)
            if (study->envelopes[axis] != NULL)
                add_patterns(whole, level, axis, study->envelopes[axis]);
    return whole;
}

gboolean sw_export_frame(const SwLatticeStudy *study, GString *text, const SwTask *task,
                         GError **error)
{
    g_autoptr(SwStructure) whole = sw_export_whole_model(study);
    sw_frame_file_append(text, whole);
    return TRUE;
}

gboolean sw_export_nodal_loads(const SwLatticeStudy *study, GString *text, const SwTask *task,
                               GError **error)
{
    g_autoptr(SwStructure) whole = sw_export_whole_model(study);
    sw_export_header_cells(text, "", "case node x_m y_m z_m fx_N fy_N fz_N mx_Nm my_Nm mz_Nm");
    sw_csv_end_row(text);
    for (guint c = 0; c < whole->cases->len; c++) {
        if (!sw_task_continue(task, error))
            return FALSE;
        const SwLoadCase *load_case = &g_array_index(whole->cases, SwLoadCase, c);
        const SwNodeVector *loads = sw_lattice_acting_loads(study->analysis->model, load_case);
        for (int n = 0; n < whole->frame->node_count; n++) {
            sw_csv_text(text, load_case->name);
            sw_export_node_cells(text, whole->frame, n);
            sw_csv_numbers(text, loads[n].at, SW_NODE_FREEDOMS);
            sw_csv_end_row(text);
        }
    }
    return TRUE;
}
