/* A static load in one table: a row per node with its forces, then a row per member with what the
 * load gives there beside CQC, since a member whose forces are small can get much less. */
#include "io/export-writers.h"

#include <shellwave/csv.h>

enum {
    NODE_CELLS = 4,
    MEMBER_CELLS = 7,
};

static void skip_cells(GString *csv, int count)
{
    for (int i = 0; i < count; i++)
        sw_csv_text(csv, NULL);
}

/* Every row says which earthquake it is for, so that this survives filtering and sorting. */
static void end_row(GString *csv, SwAxis direction, const char *spectrum)
{
    sw_csv_text(csv, (const char[]){"xyz"[direction], '\0'});
    sw_csv_text(csv, spectrum);
    sw_csv_end_row(csv);
}

static void write_load(const SwLatticeAnalysis *analysis, const SwStaticLoad *load, GString *csv)
{
    sw_export_header_cells(csv, "", "item node x_m y_m z_m");
    for (int i = 0; i < load->pattern_count; i++) {
        g_autofree char *prefix = g_strdup_printf("p%d_", i + 1);
        sw_export_header_cells(csv, prefix, "fx_N fy_N fz_N");
    }
    sw_export_header_cells(csv, "",
                           "member start_node end_node static_axial_N cqc_axial_N "
                           "static_moment_Nm cqc_moment_Nm direction spectrum");
    sw_csv_end_row(csv);

    const SwFrame *frame = analysis->model->frame;
    const SwExcitation *excitation = &analysis->model->design.excitation;
    g_autofree char *spectrum = sw_spectrum_describe(excitation);
    for (int node = 0; node < frame->node_count; node++) {
        sw_csv_text(csv, "node");
        sw_export_node_cells(csv, frame, node);
        for (int i = 0; i < load->pattern_count; i++)
            sw_csv_numbers(csv, load->patterns[i].loads[node].linear.at, 3);
        skip_cells(csv, MEMBER_CELLS);
        end_row(csv, excitation->direction, spectrum);
    }
    for (int member = 0; member < frame->member_count; member++) {
        const SwMemberForces *cqc = &analysis->response->cqc->forces[member];
        const double forces[] = {load->peaks->forces[member].at[SW_AXIAL], cqc->at[SW_AXIAL],
                                 load->moments[member], sw_member_moment(cqc)};
        sw_csv_text(csv, "member");
        skip_cells(csv, NODE_CELLS + 3 * load->pattern_count);
        sw_export_member_cells(csv, frame, member);
        sw_csv_numbers(csv, forces, G_N_ELEMENTS(forces));
        end_row(csv, excitation->direction, spectrum);
    }
}

gboolean sw_export_envelope_loads(const SwLatticeAnalysis *analysis, GString *text,
                                  const SwTask *task, GError **error)
{
    g_autoptr(SwStaticLoad) load =
        sw_envelope_load_new(analysis->model->solver, analysis->response, task, error);
    if (load != NULL)
        write_load(analysis, load, text);
    return load != NULL;
}

gboolean sw_export_two_mode_loads(const SwLatticeAnalysis *analysis, GString *text,
                                  const SwTask *task, GError **error)
{
    write_load(analysis, analysis->two_mode, text);
    return TRUE;
}
