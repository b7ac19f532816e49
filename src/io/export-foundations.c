/* What a designer of foundations asks for at each support: every load case with no factor, the
 * earthquake's peaks, and each extreme with the forces that go with it. */
#include "io/export-writers.h"

#include "io/csv.h"

typedef struct {
    GString *csv;
    const SwStructure *structure;
    int node;
} Support;

static void write_row(const Support *support, const char *item, const char *name,
                      SwNodeVector reaction)
{
    const GStrv labels = support->structure->node_labels;
    sw_export_node_cells(support->csv, support->structure->frame, support->node);
    sw_csv_text(support->csv, item);
    sw_csv_text(support->csv, name);
    sw_csv_numbers(support->csv, reaction.at, SW_NODE_FREEDOMS);
    sw_csv_text(support->csv, labels != NULL ? labels[support->node] : NULL);
    sw_csv_end_row(support->csv);
}

static void write_extremes(const Support *support, const SwLatticeChecks *checks, int index)
{
    static const char *const components[] = {"rx", "ry", "rz", "mx", "my", "mz"};
    const SwReaction *range = &checks->overall->supports.reactions[index];
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        if (range->highest.at[k] == 0 && range->lowest.at[k] == 0)
            continue;
        for (int highest = 1; highest >= 0; highest--) {
            const SwExtremeReaction extreme = sw_extreme_reaction(checks, index, k, highest);
            g_autofree char *item = g_strconcat(highest ? "max_" : "min_", components[k], NULL);
            write_row(support, item, sw_arrangement_name(checks, extreme.arrangement),
                      extreme.values);
        }
    }
}

gboolean sw_export_foundations(const SwLatticeStudy *study, GString *text, const SwTask *task,
                               GError **error)
{
    const SwLatticeChecks *checks = study->checks;
    const SwStructure *structure = study->analysis->model->structure;
    sw_export_header_cells(text, "",
                           "node x_m y_m z_m item name rx_N ry_N rz_N mx_Nm my_Nm mz_Nm label");
    sw_csv_end_row(text);
    for (int i = 0; i < checks->overall->supports.count; i++) {
        const Support support = {
            .csv = text, .structure = structure, .node = checks->overall->supports.nodes[i]};
        for (int c = 0; c < checks->case_count; c++)
            if (checks->cases[c] != NULL)
                write_row(&support, "case", g_array_index(structure->cases, SwLoadCase, c).name,
                          sw_state_reaction(checks->cases[c], support.node, 1));
        for (int level = 0; level < checks->level_count; level++)
            write_row(&support, "earthquake", checks->levels[level].earthquake.key,
                      sw_state_reaction(checks->levels[level].seismic, support.node, 1));
        write_extremes(&support, checks, i);
    }
    return TRUE;
}
