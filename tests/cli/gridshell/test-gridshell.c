#include "support.h"

#define SHAPE "--h1 7 --h2 5 --h3 6 --d1 18 --d2 15 --d3 17 --length 34 --grid 1.5"

static void test_json(void)
{
    g_autoptr(CliRun) run = cli_run("gridshell " SHAPE " --json");
    g_autoptr(JsonNode) json = cli_run_json(run);
    g_assert_cmpfloat(json_number_at(json, "joints"), ==, 310);
    assert_close(json_number_at(json, "mass_kg"), 985.361, 1e-5);
    assert_close(json_number_at(json, "stress_Pa"), 15.1211e6, 1e-5);
    assert_close(json_number_at(json, "displacement_m"), 0.0709676, 1e-5);
    assert_close(json_number_at(json, "buckling_factor"), 0.8196, 1e-3);
    assert_close(json_number_at(json, "forming_stress_Pa"), 128.414e6, 1e-5);
    g_assert_true(json_node_get_boolean(json_at(json, "buckles")));
    g_assert_nonnull(strstr(run->err, "Fails"));
}

static void test_summary(void)
{
    g_autoptr(CliRun) standing = cli_run("gridshell");
    g_assert_nonnull(strstr(standing->out, "Stands"));
    g_autoptr(CliRun) failing = cli_run("gridshell " SHAPE " --joint-load 0 --area-load 2000");
    g_assert_nonnull(strstr(failing->out, "490.4 MPa"));
    g_assert_nonnull(strstr(failing->out, "Fails: it buckles at 2.4 %"));
}

static void test_figure(void)
{
    g_autofree char *path = test_scratch_path("mode.csv");
    g_autoptr(CliRun) run = cli_run("gridshell --figure displacement -o %s", path);
    g_assert_cmpint(run->status, ==, 0);
    g_autofree char *csv = test_read_file(path);
    g_assert_nonnull(strstr(csv, "Displacement (mm)"));
}

static void test_table(void)
{
    g_autofree char *path = test_scratch_path("table.csv");
    g_autoptr(CliRun) saved = cli_run("gridshell-table --rows 5 --threads 1 -o %s", path);
    g_autoptr(CliRun) printed = cli_run("gridshell-table --rows 5 --threads 3");
    g_autoptr(CliRun) again = cli_run("gridshell-table --shapes %s", path);
    g_autoptr(CliRun) other = cli_run("gridshell-table --rows 5 --seed 2");
    g_autofree char *csv = test_read_file(path);
    g_assert_true(g_str_has_prefix(csv, "H1,H2,H3,D1,D2,D3,S,G,stress_MPa,"));
    g_assert_cmpstr(printed->out, ==, csv);
    g_assert_cmpstr(again->out, ==, csv);
    g_assert_cmpstr(other->out, !=, csv);
}

static void test_lightest(void)
{
    g_autofree char *path = test_scratch_path("light.shellwave");
    g_autoptr(CliRun) search = cli_run("gridshell-lightest --analyses 48 --range length=35 "
                                       "--range grid=2.5:3 --joint-load 80 --json -o %s",
                                       path);
    g_autoptr(CliRun) check = cli_run("gridshell --design %s --json", path);
    g_assert_cmpstr(search->out, ==, check->out);
    g_autoptr(JsonNode) json = cli_run_json(check);
    g_assert_cmpfloat(json_number_at(json, "design.length"), ==, 35);
    g_assert_cmpfloat(json_number_at(json, "design.joint_load"), ==, 80);
    g_assert_cmpfloat(json_number_at(json, "buckling_factor"), >=, 1.2);
}

static void test_refusals(void)
{
    g_autofree char *shapes =
        test_scratch_file("shapes.csv", "H1;H2;H3;D1;D2;D3;S;G\n6;6;6;16;15;16;34;2,5\n"
                                        "6;6;6;16;15;16;34;9\n");
    g_autofree char *bad_row = g_strdup_printf("gridshell-table --shapes %s", shapes);
    const char *const cases[][2] = {
        {"gridshell --grid 0", "grid must be a number from 0.25 to 6 m"},
        {"gridshell --figure moments", "stress, displacement, buckling"},
        {"gridshell --h1 20 --h2 1 --d1 4 --d2 60 --length 8", "folds"},
        {"gridshell-table --rows 0", "rows"},
        {bad_row, "Design 2: grid"},
        {"gridshell-lightest --range width=1:2", "NAME=LOW:HIGH"},
        {"gridshell-lightest --range grid=2.8:3 --area-load 2000 --analyses 40", "No design meets"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run("%s", cases[i][0]);
        cli_assert_refused(run, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/gridshell/json", test_json);
    g_test_add_func("/cli/gridshell/summary", test_summary);
    g_test_add_func("/cli/gridshell/figure", test_figure);
    g_test_add_func("/cli/gridshell/table", test_table);
    g_test_add_func("/cli/gridshell/lightest", test_lightest);
    g_test_add_func("/cli/gridshell/refusals", test_refusals);
    return g_test_run();
}
