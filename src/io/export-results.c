/* Tables of members, supports, modes and time. */
#include "io/export-writers.h"

#include <shellwave/csv.h>
#include <shellwave/lattice-checks.h>
#include <shellwave/lattice-history.h>

static void write_member(const SwLatticeModel *model, const SwLatticeChecks *checks, int member,
                         GString *csv)
{
    const SwCheckLevel *level = &checks->levels[checks->design_level];
    const SwMemberForces *dead = &model->dead->forces[member];
    const SwMemberForces *seismic = &level->seismic->forces[member];
    const SwMemberCheck *check = &level->members[member];
    const double totals[] = {check->compression, check->tension,  check->moment,
                             check->stress,      check->buckling, check->utilisation};
    sw_export_member_cells(csv, model->frame, member);
    sw_csv_number(csv, sw_frame_member_length(model->frame, member));
    sw_csv_number(csv, dead->at[SW_AXIAL]);
    sw_csv_number(csv, sw_member_moment(dead));
    sw_csv_numbers(csv, seismic->at, SW_FORCE_COUNT);
    sw_csv_number(csv, sw_member_moment(seismic));
    sw_csv_numbers(csv, totals, G_N_ELEMENTS(totals));
    for (int i = 0; checks->level_count > 1 && i < checks->level_count; i++)
        sw_csv_number(csv, checks->levels[i].members[member].utilisation);
    sw_csv_end_row(csv);
}

gboolean sw_export_members(const SwLatticeAnalysis *analysis, GString *text, const SwTask *task,
                           GError **error)
{
    g_autoptr(SwLatticeChecks) checks = sw_lattice_checks_new(analysis, task, error);
    if (checks == NULL)
        return FALSE;
    sw_export_header_cells(text, "",
                           "member start_node end_node length_m dead_axial_N dead_moment_Nm");
    sw_export_header_cells(text, "cqc_",
                           "axial_N shear_y_N shear_z_N torsion_Nm moment_y_start_Nm "
                           "moment_z_start_Nm moment_y_end_Nm moment_z_end_Nm moment_Nm");
    sw_export_header_cells(text, "total_", "compression_N tension_N moment_Nm");
    sw_export_header_cells(text, "", "stress_ratio buckling_ratio utilisation");
    if (checks->level_count > 1)
        sw_export_header_cells(text, "utilisation_", "damage_limit safety_limit");
    sw_csv_end_row(text);
    for (int member = 0; member < analysis->model->frame->member_count; member++)
        write_member(analysis->model, checks, member, text);
    return TRUE;
}

gboolean sw_export_reactions(const SwLatticeAnalysis *analysis, GString *text, const SwTask *task,
                             GError **error)
{
    g_autoptr(SwLatticeChecks) checks = sw_lattice_checks_new(analysis, task, error);
    if (checks == NULL)
        return FALSE;
    static const char *const prefixes[] = {"dead_", "cqc_", "total_"};
    sw_export_header_cells(text, "", "node x_m y_m z_m");
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes); i++)
        sw_export_header_cells(text, prefixes[i], "rx_N ry_N rz_N");
    sw_csv_end_row(text);

    const SwLatticeModel *model = analysis->model;
    const SwCheckLevel *level = &checks->levels[checks->design_level];
    for (int node = 0; node < model->frame->node_count; node++) {
        if (model->frame->nodes[node].restraint == SW_FREE)
            continue;
        sw_export_node_cells(text, model->frame, node);
        sw_csv_numbers(text, model->dead->reactions[node].at, 3);
        sw_csv_numbers(text, level->seismic->reactions[node].at, 3);
        sw_csv_numbers(text, level->reactions[node].at, 3);
        sw_csv_end_row(text);
    }
    return TRUE;
}

gboolean sw_export_modes(const SwLatticeAnalysis *analysis, GString *text, const SwTask *task,
                         GError **error)
{
    sw_export_header_cells(text, "",
                           "mode period_s frequency_Hz participation_sqrt_kg mass_ratio "
                           "cumulative_mass_ratio acceleration_m_s2 energy_ratio "
                           "bending_energy_ratio role");
    sw_csv_end_row(text);
    const SwResponse *response = analysis->response;
    double cumulative = 0;
    for (int i = 0; i < response->modes->count; i++) {
        if (!sw_task_continue(task, error))
            return FALSE;
        const SwModalPeak *peak = &response->peaks[i];
        cumulative += peak->mass_ratio;
        const double values[] = {i + 1,
                                 peak->period,
                                 1 / peak->period,
                                 peak->participation,
                                 peak->mass_ratio,
                                 cumulative,
                                 peak->acceleration,
                                 peak->energy_ratio,
                                 sw_response_bending_energy_ratio(response, i)};
        sw_csv_numbers(text, values, G_N_ELEMENTS(values));
        sw_csv_text(text, i == analysis->dominant[SW_MODE_A].index   ? "A"
                          : i == analysis->dominant[SW_MODE_B].index ? "B"
                          : i >= response->modes->exact_count        ? "residual"
                                                                     : NULL);
        sw_csv_end_row(text);
    }
    return TRUE;
}

void sw_history_write_csv(const SwHistory *history, GString *csv)
{
    sw_export_header_cells(csv, "",
                           "time_s ground_acceleration_m_s2 base_shear_N moment_Nm displacement_m");
    sw_csv_end_row(csv);
    for (int i = 0; i < history->motion->count; i++) {
        const double values[] = {history->motion->seconds[i], history->motion->acceleration[i],
                                 history->base_shear.values[i], history->moment.values[i],
                                 history->displacement.values[i]};
        sw_csv_numbers(csv, values, G_N_ELEMENTS(values));
        sw_csv_end_row(csv);
    }
}

gboolean sw_export_history(const SwLatticeAnalysis *analysis, GString *text, const SwTask *task,
                           GError **error)
{
    g_autoptr(SwHistory) history = sw_lattice_history_new(analysis, task, error);
    if (history != NULL)
        sw_history_write_csv(history, text);
    return history != NULL;
}
