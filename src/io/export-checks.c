/* Tables of members and of supports, with a block of rows for each level of earthquake, and then
 * for each other combination but the bare dead load, which every row holds. */
#include "io/export-writers.h"

#include "io/csv.h"

#define EARTHQUAKE_COLUMNS "level directions spectrum"
#define FORCE_COLUMNS                                                                              \
    "axial_N shear_y_N shear_z_N torsion_Nm moment_y_start_Nm moment_z_start_Nm moment_y_end_Nm "  \
    "moment_z_end_Nm moment_Nm"

typedef struct {
    const SwExtremes *extremes;
    const SwCheckLevel *level; /* or NULL */
} Block;

static gboolean is_bare_dead_load(const SwLatticeStudy *study, const SwCombination *combination)
{
    const SwArrangement *first = sw_arrangement_at(study->checks->combinations, combination->first);
    const GArray *cases = study->analysis->model->structure->cases;
    return first->term_count == 0 ||
           (first->term_count == 1 && first->terms[0].factor == 1 &&
            g_array_index(cases, SwLoadCase, first->terms[0].load).kind == SW_LOAD_DEAD);
}

static GArray *list_blocks(const SwLatticeStudy *study)
{
    const SwLatticeChecks *checks = study->checks;
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    for (int i = 0; i < checks->level_count; i++) {
        const Block block = {.extremes = checks->levels[i].extremes, .level = &checks->levels[i]};
        g_array_append_val(blocks, block);
    }
    for (int i = 0; i < checks->combination_count; i++) {
        const SwCombination *combination = sw_combination_at(checks->combinations, i);
        const Block block = {.extremes = checks->extremes[i]};
        if (combination->level == SW_NO_LEVEL && !is_bare_dead_load(study, combination))
            g_array_append_val(blocks, block);
    }
    return blocks;
}

/* The cells of EARTHQUAKE_COLUMNS, which every row has so that they survive filtering. */
static GString *name_earthquake(const SwLatticeDesign *design, const SwCheckLevel *level)
{
    GString *cells = g_string_new(NULL);
    if (level == NULL) {
        sw_export_empty_cells(cells, 3);
        return cells;
    }
    sw_csv_text(cells, level->earthquake.key);
    const SwParameter *rule = sw_parameters_find(&sw_lattice_parameters, "direction_rule");
    const gboolean single = design->direction_rule == SW_DIRECTIONS_SINGLE;
    if (single)
        sw_export_axis_cell(cells, design->excitation.direction);
    else
        sw_csv_text(cells, rule->choices[design->direction_rule].name);
    g_autofree char *spectrum =
        sw_export_describe_level(&level->earthquake, single ? design->excitation.direction : SW_Y);
    sw_csv_text(cells, spectrum);
    return cells;
}

static void write_forces(GString *csv, const SwMemberForces *forces)
{
    sw_csv_numbers(csv, forces->at, SW_FORCE_COUNT);
    sw_csv_number(csv, sw_member_moment(forces));
}

static void write_member(GString *csv, const SwLatticeStudy *study, const Block *block, int member)
{
    static const SwMemberForces none;
    const SwCheckLevel *level = block->level;
    const SwLatticeModel *model = study->analysis->model;
    const SwLatticeChecks *checks = study->checks;
    const SwMemberForces *dead = &model->dead->forces[member];
    const SwMemberCheck *check = &block->extremes->members[member];
    const double totals[] = {check->compression, check->tension,  check->moment,
                             check->stress,      check->buckling, check->utilisation};
    sw_export_member_cells(csv, model->frame, member);
    sw_csv_number(csv, sw_frame_member_length(model->frame, member));
    sw_csv_number(csv, dead->at[SW_AXIAL]);
    sw_csv_number(csv, sw_member_moment(dead));
    write_forces(csv, level != NULL ? &level->cqc->forces[member] : &none);
    sw_csv_numbers(csv, totals, G_N_ELEMENTS(totals));
    for (int i = 0; checks->level_count > 1 && i < checks->level_count; i++)
        sw_csv_number(csv, checks->levels[i].extremes->members[member].utilisation);
    write_forces(csv, level != NULL ? &level->seismic->forces[member] : &none);
}

static void write_label(GString *csv, GStrv labels, int index)
{
    sw_csv_text(csv, labels != NULL ? labels[index] : "");
}

static void write_governing(GString *csv, const SwLatticeChecks *checks, const SwMemberCheck *check,
                            int member)
{
    const SwMemberCheck *worst = &checks->overall->members[member];
    sw_csv_text(csv, sw_arrangement_name(checks, check->arrangement));
    sw_csv_number(csv, check->shear);
    sw_csv_text(csv, sw_arrangement_name(checks, worst->arrangement));
    sw_csv_number(csv, worst->utilisation);
}

gboolean sw_export_members(const SwLatticeStudy *study, GString *text, const SwTask *task,
                           GError **error)
{
    const SwLatticeModel *model = study->analysis->model;
    const SwLatticeChecks *checks = study->checks;
    sw_export_header_cells(text, "",
                           "member start_node end_node length_m dead_axial_N dead_moment_Nm");
    sw_export_header_cells(text, "cqc_", FORCE_COLUMNS);
    sw_export_header_cells(text, "total_", "compression_N tension_N moment_Nm");
    sw_export_header_cells(text, "", "stress_ratio buckling_ratio utilisation");
    for (int i = 0; checks->level_count > 1 && i < checks->level_count; i++)
        sw_export_header_cells(text, "utilisation_", checks->levels[i].earthquake.key);
    sw_export_header_cells(text, "design_", FORCE_COLUMNS);
    sw_export_header_cells(
        text, "",
        EARTHQUAKE_COLUMNS
        " group label combination total_shear_N governing_combination governing_utilisation");
    sw_csv_end_row(text);
    g_autoptr(GArray) blocks = list_blocks(study);
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = &g_array_index(blocks, Block, i);
        g_autoptr(GString) earthquake = name_earthquake(&model->design, block->level);
        for (int member = 0; member < model->frame->member_count; member++) {
            write_member(text, study, block, member);
            g_string_append(text, earthquake->str);
            sw_csv_text(text, model->structure->groups[model->frame->members[member].section].name);
            write_label(text, model->structure->member_labels, member);
            write_governing(text, checks, &block->extremes->members[member], member);
            sw_csv_end_row(text);
        }
    }
    return TRUE;
}

static void write_reaction(GString *csv, const SwReaction *reaction, SwVec3 dead, SwVec3 cqc,
                           SwVec3 design)
{
    const SwVec3 values[] = {dead,
                             cqc,
                             sw_reaction_largest(reaction),
                             design,
                             reaction->highest.linear,
                             reaction->lowest.linear};
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++)
        sw_csv_numbers(csv, values[i].at, 3);
}

static void write_supports(GString *csv, const SwLatticeStudy *study, const Block *block)
{
    const SwLatticeModel *model = study->analysis->model;
    const SwStructure *structure = model->structure;
    const SwSupportChecks *supports = &block->extremes->supports;
    const SwSupportChecks *overall = &study->checks->overall->supports;
    const SwCheckLevel *level = block->level;
    const SwVec3 none = sw_vec3(0, 0, 0);
    g_autoptr(GString) earthquake = name_earthquake(&model->design, level);
    for (int i = 0; i < supports->count; i++) {
        const int node = supports->nodes[i];
        const SwReaction *reaction = &supports->reactions[i];
        sw_export_node_cells(csv, model->frame, node);
        write_reaction(csv, reaction, model->dead->reactions[node],
                       level != NULL ? level->cqc->reactions[node] : none,
                       level != NULL ? level->seismic->reactions[node] : none);
        sw_csv_text(csv, "support");
        sw_csv_text(csv,
                    sw_structure_name_edge(structure, sw_structure_edge_of(structure, node)).name);
        g_string_append(csv, earthquake->str);
        sw_csv_numbers(csv, reaction->highest.angular.at, 3);
        sw_csv_numbers(csv, reaction->lowest.angular.at, 3);
        write_label(csv, structure->node_labels, node);
        sw_csv_text(csv, sw_arrangement_name(study->checks, reaction->force_by));
        sw_csv_text(csv, sw_arrangement_name(study->checks, overall->reactions[i].force_by));
        sw_csv_end_row(csv);
    }
    SwVec3 dead[SW_MAX_EDGES + 1];
    sw_total_reactions(structure, model->dead, dead);
    for (int edge = 0; edge <= structure->edge_count; edge++) {
        sw_export_empty_cells(csv, 4);
        write_reaction(csv, &supports->totals[edge], dead[edge],
                       level != NULL ? level->cqc_totals[edge] : none,
                       level != NULL ? level->seismic_totals[edge] : none);
        sw_csv_text(csv, "total");
        sw_csv_text(csv, sw_structure_name_edge(structure, edge).name);
        g_string_append(csv, earthquake->str);
        sw_export_empty_cells(csv, 7);
        sw_csv_text(csv, sw_arrangement_name(study->checks, supports->totals[edge].force_by));
        sw_csv_text(csv, sw_arrangement_name(study->checks, overall->totals[edge].force_by));
        sw_csv_end_row(csv);
    }
}

gboolean sw_export_reactions(const SwLatticeStudy *study, GString *text, const SwTask *task,
                             GError **error)
{
    static const char *const prefixes[] = {"dead_", "cqc_", "total_", "design_", "max_", "min_"};
    sw_export_header_cells(text, "", "node x_m y_m z_m");
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes); i++)
        sw_export_header_cells(text, prefixes[i], "rx_N ry_N rz_N");
    sw_export_header_cells(text, "", "item edge " EARTHQUAKE_COLUMNS);
    sw_export_header_cells(text, "max_", "mx_Nm my_Nm mz_Nm");
    sw_export_header_cells(text, "min_", "mx_Nm my_Nm mz_Nm");
    sw_export_header_cells(text, "", "label combination governing_combination");
    sw_csv_end_row(text);
    g_autoptr(GArray) blocks = list_blocks(study);
    for (guint i = 0; i < blocks->len; i++)
        write_supports(text, study, &g_array_index(blocks, Block, i));
    return TRUE;
}
