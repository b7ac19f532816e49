#include "support.h"

#include "io/export.h"

#define SHELL "--nx 6 --ny 6"

static void test_history(void)
{
    g_autofree char *record = test_scratch_file("pulse.csv", "0,0\n0.05,100\n0.1,-200\n0.15,0\n");
    g_autofree char *traces = test_scratch_path("traces.csv");
    g_autoptr(CliRun) unitless = cli_run("history '%s' -o '%s'", record, traces);
    cli_assert_refused(unitless, "--unit");
    g_assert_false(g_file_test(traces, G_FILE_TEST_EXISTS));

    g_autoptr(CliRun) run =
        cli_run("history '%s' --unit gal --scale 2 --json -o '%s' " SHELL, record, traces);
    g_autoptr(JsonNode) result = cli_run_json(run);
    g_assert_cmpfloat(json_number_at(result, "record.samples"), ==, 4);
    assert_close(json_number_at(result, "record.dt_s"), 0.05, 1e-12);
    assert_close(json_number_at(result, "record.peak_m_s2"), 4, 1e-12);
    g_assert_cmpfloat(json_number_at(result, "max_moment_Nm"), >, 0);
    g_assert_cmpfloat(json_number_at(result, "max_base_shear_N"), >, 0);
    g_autofree char *csv = test_read_file(traces);
    g_assert_nonnull(strstr(csv, "\n0.1,-4,"));
}

static void test_history_without_a_file(void)
{
    g_autoptr(CliRun) artificial = cli_run("history artificial --seed 4 --damping 0.05 " SHELL);
    g_assert_cmpint(artificial->status, ==, 0);
    g_assert_nonnull(strstr(artificial->out, "seed 4"));

    g_autoptr(CliRun) stored =
        cli_run("history stored --json --design '%s'", test_data_path("version-1.shellwave"));
    g_autoptr(JsonNode) result = cli_run_json(stored);
    g_assert_cmpfloat(json_number_at(result, "record.samples"), ==, 10);

    g_autoptr(CliRun) none = cli_run("history stored");
    cli_assert_refused(none, "--design");
}

static void test_spectrum_unit_does_not_matter(void)
{
    static const char *const tables[] = {"T,Sa (g)\n0,0.5\n4,0.25\n",
                                         "T,Sa (gal)\n0,490.3325\n4,245.16625\n",
                                         "T;Sa (m/s²)\n0;4,903325\n4;2,4516625\n"};
    double moments[3];
    for (int i = 0; i < 3; i++) {
        g_autofree char *path = test_scratch_file("site.csv", tables[i]);
        g_autoptr(CliRun) run = cli_run("history stored --json --design '%s' --spectrum '%s'",
                                        test_data_path("version-1.shellwave"), path);
        g_autoptr(JsonNode) result = cli_run_json(run);
        moments[i] = json_number_at(result, "cqc.max_moment_Nm");
        assert_close(moments[i], moments[0], 1e-12);
    }
}

static void test_export(void)
{
    for (const SwExportKind *kind = sw_export_kinds; kind->name != NULL; kind++) {
        g_autofree char *path = test_scratch_path(kind->name);
        g_autoptr(CliRun) run = cli_run("export %s -o '%s' " SHELL, kind->name, path);
        g_assert_cmpint(run->status, ==, 0);
        g_autofree char *text = test_read_file(path);
        g_assert_cmpint(strlen(text), >, 500);
    }
    g_autoptr(CliRun) unknown = cli_run("export stl");
    cli_assert_refused(unknown, "two-mode-loads");
    g_autofree char *nowhere = test_scratch_path("missing/roof.dxf");
    g_autoptr(CliRun) unwritten = cli_run("export dxf -o '%s' " SHELL, nowhere);
    cli_assert_refused(unwritten, "Cannot write");
}

static void test_export_names(void)
{
    static const char *const cases[][3] = {{"export loads", "loads.XLSX", "another format"},
                                           {"history artificial", "h.png", "another format"},
                                           {"export opensees", "opensees.py", "import itself"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = test_scratch_path(cases[i][1]);
        g_autoptr(CliRun) run = cli_run("%s -o '%s'", cases[i][0], path);
        cli_assert_refused(run, cases[i][2]);
    }
}

static void test_exports_name_every_level(void)
{
    static const char *const kinds[] = {
        "loads", "two-mode-loads", "members",          "reactions", "modes",
        "vtk",   "opensees",       "two-mode-opensees"};
    g_autofree char *path = test_scratch_path("result");
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(CliRun) run = cli_run("export %s -o '%s' " SHELL, kinds[i], path);
        g_autofree char *text = test_read_file(path);
        g_assert_nonnull(strstr(text, "damage_limit"));
        g_assert_nonnull(strstr(text, "safety_limit"));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/history", test_history);
    g_test_add_func("/cli/history/without-a-file", test_history_without_a_file);
    g_test_add_func("/cli/spectrum-unit-does-not-matter", test_spectrum_unit_does_not_matter);
    g_test_add_func("/cli/export", test_export);
    g_test_add_func("/cli/export/names", test_export_names);
    g_test_add_func("/cli/export/names-every-level", test_exports_name_every_level);
    return g_test_run();
}
