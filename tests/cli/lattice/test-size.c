/* "size", and the export of a schedule. */
#include "support.h"

#include "io/document.h"
#include "io/table.h"

#define ROOF "--span 12 --length 15 --rise 2.5 --nx 4 --ny 4 --snow 1000 --finishes 600"

static void test_saved_design_passes(void)
{
    g_autofree char *path = test_scratch_path("roof.shellwave");
    g_autoptr(CliRun) run = cli_run("size " ROOF " --column-height 4 -o '%s' --json", path);
    g_autoptr(JsonNode) sized = cli_run_json(run);
    g_assert_cmpstr(json_node_get_string(json_at(sized, "catalogue")), ==, "JIS G 3444");
    g_assert_true(json_node_get_boolean(json_at(sized, "passes")));
    g_assert_cmpfloat(json_number_at(sized, "plan_area_m2"), >, 179.99);
    g_assert_cmpfloat(json_number_at(sized, "plan_area_m2"), <, 180.01);

    g_autoptr(CliRun) again = cli_run("analyse --design '%s' --skip envelope --json", path);
    g_autoptr(JsonNode) analysed = cli_run_json(again);
    g_assert_true(json_node_get_boolean(json_at(analysed, "checks.passes")));
    assert_close(json_number_at(analysed, "checks.max_utilisation"),
                 json_number_at(sized, "max_utilisation"), 1e-12);
    g_assert_true(
        json_node_equal(json_at(analysed, "checks.governing"), json_at(sized, "governing")));

    g_autofree char *csv = test_scratch_path("schedule.csv");
    g_autoptr(CliRun) export = cli_run("export schedule --design '%s' -o '%s'", path, csv);
    g_assert_cmpint(export->status, ==, 0);
    g_autoptr(SwTable) table = sw_table_read(csv, NULL);
    g_assert_cmpint(table->values->rows, ==, 3);
    double mass = 0;
    for (int i = 0; i < 3; i++) {
        const double *row = sw_matrix_row(table->values, i);
        for (int column = 1; column < table->columns.count - 1; column++) {
            g_autofree char *key =
                g_strdup_printf("schedule.%d.%s", i, table->columns.names[column]);
            assert_close(row[column], json_number_at(sized, key), 1e-12);
        }
        mass += 7850 * G_PI * (row[1] - row[2]) * row[2] * row[4];
    }
    assert_close(json_number_at(sized, "steel_mass_kg"), mass, 1e-12);
}

/* With so deep an imperfection, the lightest tubes that the estimate passes collapse too soon. */
static void test_collapse_overrules_estimate(void)
{
    cli_assert_script(
        "\"$0\" size --span 18 --half-angle 25 --nx 4 --ny 4 --snow 1900 --finishes 500 "
        "--imperfection 0.6 --spectrum gb50011 --gb-alpha-max 0.01 --deflection-limit 0 "
        "-o a.shellwave | grep -q 'but failed collapse analysis' && "
        "\"$0\" collapse --checks --design a.shellwave | grep -q 'The roof passes'");
}

static void test_catalogues(void)
{
    g_autoptr(CliRun) european = cli_run("size " ROOF " --spectrum eurocode8");
    g_assert_nonnull(strstr(european->out, "EN 10210"));
    g_autoptr(CliRun) chosen = cli_run("size " ROOF " --spectrum eurocode8 --catalogue JIS");
    g_assert_nonnull(strstr(chosen->out, "JIS G 3444"));
    g_autoptr(CliRun) unknown = cli_run("size --catalogue astm");
    cli_assert_refused(unknown, "jis, en10210");

    /* 外径,厚さ in Shift JIS */
    g_autofree char *path =
        test_scratch_file("own.csv", "name,\x8a\x4f\x8c\x61,\x8c\xfa\x82\xb3\nA,150,5\n");
    g_autoptr(CliRun) asked = cli_run("size " ROOF " --catalogue '%s'", path);
    cli_assert_refused(asked, "--encoding");
    g_autoptr(CliRun) own = cli_run("size " ROOF " --catalogue '%s' --encoding CP932", path);
    g_assert_nonnull(strstr(own->out, "150 × 5 (A)"));
}

static void test_nothing_is_lost(void)
{
    g_autofree char *path = test_scratch_path("both.shellwave");
    g_auto(SwDocument) before;
    sw_document_init(&before);
    before.gridshell.length = 33.5;
    g_assert_true(sw_document_write(&before, path, NULL));
    g_autofree char *text = test_read_file(path);

    g_autofree char *small = test_scratch_file("small.csv", "D,t\n48.6,2.3\n");
    g_autoptr(CliRun) failed = cli_run("size " ROOF " --catalogue '%s' -o '%s'", small, path);
    g_assert_cmpint(failed->status, ==, 1);
    cli_assert_refused(failed, "No tubes of small.csv pass");
    g_autofree char *unchanged = test_read_file(path);
    g_assert_cmpstr(unchanged, ==, text);

    g_autoptr(CliRun) run = cli_run("size " ROOF " -o '%s'", path);
    g_assert_cmpint(run->status, ==, 0);
    g_assert_true(sw_document_read(&before, path, NULL));
    g_assert_cmpfloat(before.gridshell.length, ==, 33.5);
    g_assert_cmpint(before.lattice.group_tube_count, ==, 3);

    g_autoptr(CliRun) refused = cli_run("size " ROOF " -o '%s'", small);
    cli_assert_refused(refused, "small.csv");
    g_autofree char *kept = test_read_file(small);
    g_assert_cmpstr(kept, ==, "D,t\n48.6,2.3\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/size/saved-design-passes", test_saved_design_passes);
    g_test_add_func("/size/collapse-overrules-estimate", test_collapse_overrules_estimate);
    g_test_add_func("/size/catalogues", test_catalogues);
    g_test_add_func("/size/nothing-is-lost", test_nothing_is_lost);
    return g_test_run();
}
