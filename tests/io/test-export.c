#include "io-support.h"

#include <shellwave/lattice-export.h>
#include <shellwave/table.h>

static SwLatticeAnalysis *analyse(SwSeries *spectrum)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init_paper_model(&design, 5);
    design.eta[1] = 0; /* the two-mode load is then mode A alone */
    design.excitation.spectrum.table = sw_series_ref(spectrum);
    design.excitation.spectrum.code = spectrum != NULL ? SW_SPECTRUM_TABLE : SW_SPECTRUM_JAPAN;
    return sw_lattice_analyse(&design, NULL, NULL);
}

static char *export_text(const SwLatticeAnalysis *analysis, const char *kind)
{
    GString *text = g_string_new(NULL);
    g_assert_true(sw_export_kind_find(kind)->write(analysis, text, NULL, NULL));
    return g_string_free(text, FALSE);
}

static SwTable *export_table(const SwLatticeAnalysis *analysis, const char *kind)
{
    g_autofree char *text = export_text(analysis, kind);
    g_autoptr(GBytes) bytes = bytes_of(text);
    SwTable *table = sw_table_parse(bytes, NULL);
    g_assert_nonnull(table);
    return table;
}

static double cell(const SwTable *table, int row, const char *name)
{
    const int column = sw_columns_find(&table->columns, name, NULL);
    g_assert_cmpint(column, >=, 0);
    return sw_matrix_row(table->values, row)[column];
}

static double sum(const SwTable *table, const char *name)
{
    double total = 0;
    for (int row = 0; row < table->values->rows; row++)
        total += isnan(cell(table, row, name)) ? 0 : cell(table, row, name);
    return total;
}

static void test_forces_add_up(void)
{
    g_autoptr(SwLatticeAnalysis) analysis = analyse(NULL);
    g_autoptr(SwTable) table = export_table(analysis, "two-mode-loads");
    const SwModalPeak *mode = &analysis->dominant[SW_MODE_A].peak;
    assert_close(sum(table, "p1_fy_N"),
                 mode->mass_ratio * analysis->response->free_mass * mode->acceleration, 1e-9);
}

/* The loads as they are read back give the members' forces that stand in the same file. */
static void test_envelope(void)
{
    g_autoptr(SwLatticeAnalysis) analysis = analyse(NULL);
    g_autoptr(SwTable) table = export_table(analysis, "loads");
    const SwFrame *frame = analysis->model->frame;
    const int nodes = frame->node_count;
    g_assert_cmpint(table->values->rows, ==, nodes + frame->member_count);

    const int first = sw_columns_find(&table->columns, "p1_fx_N", NULL);
    const int patterns = (sw_columns_find(&table->columns, "member", NULL) - first) / 3;
    g_autofree SwNodeVector *loads = g_new0(SwNodeVector, (gsize)patterns * nodes);
    for (int i = 0; i < patterns * nodes; i++)
        memcpy(loads[i].at, sw_matrix_row(table->values, i % nodes) + first + 3 * (i / nodes),
               sizeof(SwVec3));
    g_autoptr(SwStaticLoad) load =
        sw_static_load_new(analysis->model->solver, analysis->response, loads, patterns, NULL);
    g_assert_cmpfloat(load->min_ratio, >, 1 - 1e-9);
    for (int i = 0; i < frame->member_count; i++) {
        g_assert_cmpfloat_with_epsilon(cell(table, nodes + i, "static_moment_Nm"), load->moments[i],
                                       1e-6);
        assert_close(cell(table, nodes + i, "cqc_moment_Nm"),
                     sw_member_moment(&analysis->response->cqc->forces[i]), 1e-12);
    }
}

static void test_result_tables(void)
{
    g_autoptr(SwLatticeAnalysis) analysis = analyse(NULL);
    const SwFrame *frame = analysis->model->frame;
    g_autoptr(SwTable) members = export_table(analysis, "members");
    g_assert_cmpint(members->values->rows, ==, frame->member_count);
    assert_close(cell(members, 40, "cqc_axial_N"), analysis->response->cqc->forces[40].at[SW_AXIAL],
                 1e-9);
    g_assert_cmpfloat(sum(members, "utilisation"), ==, sum(members, "utilisation_damage_limit"));
    g_assert_cmpfloat(sum(members, "utilisation"), <, sum(members, "utilisation_safety_limit"));

    g_autoptr(SwTable) reactions = export_table(analysis, "reactions");
    assert_close(sum(reactions, "dead_rz_N"), analysis->model->dead->base_force.z, 1e-9);

    g_autoptr(SwTable) modes = export_table(analysis, "modes");
    assert_close(cell(modes, modes->values->rows - 1, "cumulative_mass_ratio"), 1, 1e-9);
    assert_close(sum(modes, "energy_ratio"), 1, 1e-9);

    g_autoptr(SwTable) shapes = export_table(analysis, "mode-shapes");
    g_assert_cmpint(shapes->values->rows, ==, 14 * frame->node_count);
    assert_close(cell(shapes, 0, "period_s"), analysis->dominant[SW_MODE_A].peak.period, 1e-12);
}

static int occurrences(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return (int)g_strv_length(pieces) - 1;
}

static void test_geometry(void)
{
    g_autoptr(SwLatticeAnalysis) analysis = analyse(NULL);
    const SwFrame *frame = analysis->model->frame;
    g_autofree char *dxf = export_text(analysis, "dxf");
    g_assert_cmpint(occurrences(dxf, "\nLINE\n"), ==, frame->member_count);
    g_assert_cmpint(occurrences(dxf, "\nPOINT\n"), ==, 2 * (8 + 8));
    g_assert_true(g_str_has_suffix(dxf, "0\nEOF\n"));

    g_autofree char *vtk = export_text(analysis, "vtk");
    g_autofree char *vectors = g_strdup_printf(" 3 %d double\n", frame->node_count);
    g_assert_cmpint(occurrences(vtk, vectors), ==, 14);
}

static void test_script_keeps_text_as_text(void)
{
    g_autoptr(SwSeries) table = sw_series_new("\"\"\"\nimport os # 屋根\\", 2);
    table->seconds[1] = 5;
    table->acceleration[0] = table->acceleration[1] = 2;
    g_autoptr(SwLatticeAnalysis) analysis = analyse(table);
    g_autofree char *script = export_text(analysis, "opensees");
    g_assert_nonnull(strstr(
        script,
        "\nSPECTRUM = \"Own table “\\\"\\\"\\\"\\nimport os # 屋根\\\\”, peak 0.2039 g\"\n"));
    g_assert_nonnull(strstr(script, "\nLOAD = \"envelope\"\n"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/export/forces-add-up", test_forces_add_up);
    g_test_add_func("/export/envelope", test_envelope);
    g_test_add_func("/export/result-tables", test_result_tables);
    g_test_add_func("/export/geometry", test_geometry);
    g_test_add_func("/export/script-keeps-text-as-text", test_script_keeps_text_as_text);
    return g_test_run();
}
