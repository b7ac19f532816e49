/* --frame and the options that go with it. */
#include "support.h"

#define PYRAMID                                                                                    \
    "v 0 0 0\nv 8000 0 0\nv 8000 8000 0\nv 0 8000 0\nv 4000 4000 2000\n"                           \
    "g ribs\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"

static void test_exported_drawing_is_the_same_roof(void)
{
    static const char *const roofs[] = {"--nx 6 --ny 5", "--form dome --rings 3",
                                        "--form dome --pattern schwedler --rings 3"};
    static const char *const results[] = {"nodes", "members", "total_mass_kg", "periods_s.0",
                                          "cqc.base_shear_N"};
    const char *tube = "--tube-diameter 0.2 --tube-thickness 0.006";
    g_autofree char *path = test_scratch_path("roof.dxf");
    for (gsize i = 0; i < G_N_ELEMENTS(roofs); i++) {
        g_autoptr(CliRun) exported = cli_run("export dxf %s %s -o %s", roofs[i], tube, path);
        g_assert_cmpint(exported->status, ==, 0);
        g_autoptr(CliRun) built = cli_run("analyse --json %s %s", roofs[i], tube);
        g_autoptr(CliRun) read = cli_run("analyse --json --frame %s %s", path, tube);
        g_autoptr(JsonNode) expected = cli_run_json(built);
        g_autoptr(JsonNode) actual = cli_run_json(read);
        for (gsize r = 0; r < G_N_ELEMENTS(results); r++)
            assert_close(json_number_at(actual, results[r]), json_number_at(expected, results[r]),
                         2e-3);
    }
}

static void test_drawing_takes_unit_and_tubes(void)
{
    g_autofree char *path = test_scratch_file("pyramid.obj", PYRAMID);
    g_autoptr(CliRun) asked = cli_run("analyse --frame %s", path);
    cli_assert_refused(asked, "8000 × 8000 × 2000 (give --length-unit m|cm|mm|in|ft)");

    g_autoptr(CliRun) run = cli_run(
        "analyse --json --frame %s --length-unit MM --finishes 500 --tube ribs=0.1x0.004", path);
    g_autoptr(JsonNode) result = cli_run_json(run);
    const double steel = 7850 * G_PI * 0.096 * 0.004 * (4 * 8 + 4 * 6);
    assert_close(json_number_at(result, "total_mass_kg"), steel + 500 * 16 * sqrt(20) / 9.80665,
                 1e-3);
    g_assert_nonnull(strstr(run->err, "the outer boundary is pinned"));
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"--tube webs=0.2x0.006", "It has: chords, diagonals, edges"},
        {"--tube chords=0.2", "as in chords=0.2163x0.0058"},
        {"--tube chords=216.3x5.8", "--tube chords=216.3x5.8: "},
        {"--dead-load 900 --finishes 500", "not both"},
        {"--rings 4", "--rings belongs to another form"},
        {"--form dome --nx 4", "--nx belongs to another form"},
        {"--frame a.obj --length-unit mm --span 20", "--span belongs to another form"},
        {"--frame a.obj --length-unit mm --form dome", "either --frame or --form"},
        {"--frame a.obj --length-unit yd", "one of m|cm|mm|in|ft"},
        {"--frame a.obj --merge-tolerance 5", "--merge-tolerance must be"},
        {"--frame a.stl", "must end in .json"},
    };
    g_free(test_scratch_file("a.obj", PYRAMID));
    g_free(test_scratch_file("a.stl", "solid"));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run_script("\"$0\" analyse %s", cases[i][0]);
        cli_assert_refused(run, cases[i][1]);
    }
    cli_assert_script("\"$0\" analyse --nx 4 --ny 4 --dead-load 900 --finishes 500 "
                      "--steel-weight added");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/models/exported-drawing", test_exported_drawing_is_the_same_roof);
    g_test_add_func("/models/unit-and-tubes", test_drawing_takes_unit_and_tubes);
    g_test_add_func("/models/refusals", test_refusals);
    return g_test_run();
}
