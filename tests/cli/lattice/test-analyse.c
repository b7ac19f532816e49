#include "support.h"

#define MODEL_3                                                                                    \
    "--span 29.8 --half-angle 31.8 --nx 10 --ny 8 --slenderness 30.5 --safety-factor 5.8"

static void test_json(void)
{
    g_autoptr(CliRun) run = cli_run("analyse " MODEL_3 " --json --shapes");
    g_autoptr(JsonNode) root = cli_run_json(run);
    assert_close(json_number_at(root, "thickness_m"), 0.002188856569, 1e-8);
    assert_close(json_number_at(root, "periods_s.9"), 0.1519909579, 1e-8);
    assert_close(json_number_at(root, "cqc.max_moment_Nm"), 4923.045494, 1e-8);
    assert_close(json_number_at(root, "two_mode.max_moment_Nm"), 6308.688036, 1e-8);
    assert_close(json_number_at(root, "coordinates_m.102.1"), 29.8, 1e-12);
    assert_close(json_number_at(root, "ml.mode_a.period_s"), 0.39152961, 0.01);
    g_assert_cmpfloat(json_number_at(root, "total_mass_kg"), >,
                      json_number_at(root, "free_mass_kg"));
    g_assert_cmpuint(json_array_get_length(json_node_get_array(json_at(root, "envelope.loads_N"))),
                     ==, json_node_get_int(json_at(root, "envelope.patterns")));
    g_assert_nonnull(strstr(run->err, "local buckling"));
}

static void test_summary(void)
{
    g_autoptr(CliRun) run = cli_run("analyse " MODEL_3);
    g_assert_cmpint(run->status, ==, 0);
    g_assert_nonnull(strstr(run->out, "0.3915 s"));
    g_assert_nonnull(strstr(run->out, "no code certificate"));
}

static void test_round_exponent(void)
{
    g_autoptr(CliRun) run = cli_run("analyse --nx 4 --eta2 1e-10 --json");
    g_assert_nonnull(strstr(run->out, "\"eta2\": 1e-10,"));
}

static void test_predictor_off(void)
{
    g_autoptr(CliRun) run = cli_run("analyse --nx 9 --json");
    g_autoptr(JsonNode) root = cli_run_json(run);
    g_assert_true(JSON_NODE_HOLDS_NULL(json_at(root, "ml")));
    g_assert_nonnull(json_node_get_string(json_at(root, "ml_off_reason")));
}

static void test_options_override_file(void)
{
    g_autofree char *path =
        test_scratch_file("a.shellwave", "{\"format\": \"shellwave-design\", \"version\": 1, "
                                         "\"lattice\": {\"span\": 24, \"nx\": 6}}");
    g_autoptr(CliRun) run = cli_run("analyse --nx 7 --design '%s' --json", path);
    g_autoptr(JsonNode) root = cli_run_json(run);
    g_assert_cmpfloat(json_number_at(root, "design.span"), ==, 24);
    g_assert_cmpfloat(json_number_at(root, "design.nx"), ==, 7);
}

static void test_failed_checks_warn(void)
{
    g_autoptr(CliRun) run =
        cli_run("analyse --tube-diameter 0.1652 --tube-thickness 0.0045 --json");
    g_autoptr(JsonNode) root = cli_run_json(run);
    g_assert_nonnull(strstr(run->err, "and highest under G + K (safety limit)"));
    g_assert_false(json_node_get_boolean(json_at(root, "checks.passes")));
    g_assert_cmpstr(json_node_get_string(json_at(root, "checks.governing")), ==,
                    "G + K (safety limit)");
    g_assert_cmpfloat(json_number_at(root, "checks.max_utilisation"), ==,
                      json_number_at(root, "checks.levels.1.max_utilisation"));
}

static void test_save_design(void)
{
    g_autofree char *record = test_scratch_file("pulse.csv", "0,0\n0.01,0.25\n0.02,-0.5\n0.03,0\n");
    g_autofree char *path = test_scratch_file(
        "a.shellwave",
        "{\"format\": \"shellwave-design\", \"version\": 1, \"gridshell\": {\"grid\": 2.5}}");
    g_autoptr(CliRun) save =
        cli_run("analyse --nx 6 --record '%s' --unit m/s2 --save-design '%s'", record, path);
    g_autoptr(CliRun) shake = cli_run("history stored --design '%s' --json", path);
    g_autoptr(JsonNode) history = cli_run_json(shake);
    g_assert_cmpfloat(json_number_at(history, "record.peak_m_s2"), ==, 0.5);
    g_autoptr(CliRun) other = cli_run("gridshell --design '%s' --json", path);
    g_autoptr(JsonNode) gridshell = cli_run_json(other);
    g_assert_cmpfloat(json_number_at(gridshell, "design.grid"), ==, 2.5);
}

static void test_spectrum_units(void)
{
    const char *const tables[][2] = {{"g", "0,0.5\n3,0.25\n"},
                                     {"gal", "0,490.3325\n3,245.16625\n"},
                                     {"m/s2", "0,4.903325\n3,2.4516625\n"}};
    double first = 0;
    for (int i = 0; i < 3; i++) {
        g_autofree char *path = test_scratch_file("spectrum.csv", tables[i][1]);
        g_autoptr(CliRun) run = cli_run(
            "analyse " MODEL_3 " --spectrum '%s' --spectrum-unit %s --json", path, tables[i][0]);
        g_autoptr(JsonNode) root = cli_run_json(run);
        first = i == 0 ? json_number_at(root, "cqc.base_shear_N") : first;
        assert_close(json_number_at(root, "cqc.base_shear_N"), first, 1e-12);
        g_autoptr(CliRun) guess = cli_run("analyse --spectrum '%s'", path);
        cli_assert_refused(guess, "--spectrum-unit");
    }
}

static void test_refusals(void)
{
    const char *const cases[][2] = {
        {"analyse --nx 100000", "nx must be"},
        {"analyse --span abc", "span must be"},
        {"analyse --spectrum nowhere", "no file has that name"},
        {"analyse --slenderness 240", "fill the tube"},
        {"analyse --colour red", "--colour"},
        {"analyse --eurocode-ag 0.4", "another spectrum"},
        {"analyse --tube-diameter 0.1 --tube-thickness 0.06", "100.0 mm outer"},
        {"analyse --skip modes", "--skip takes"},
        {"analyse stray", "stray"},
        {"analyze", "no command"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run("%s", cases[i][0]);
        cli_assert_refused(run, cases[i][1]);
        g_assert_cmpstr(run->out, ==, "");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/analyse/json", test_json);
    g_test_add_func("/analyse/round-exponent", test_round_exponent);
    g_test_add_func("/analyse/summary", test_summary);
    g_test_add_func("/analyse/predictor-off", test_predictor_off);
    g_test_add_func("/analyse/options-override-file", test_options_override_file);
    g_test_add_func("/analyse/spectrum-units", test_spectrum_units);
    g_test_add_func("/analyse/failed-checks-warn", test_failed_checks_warn);
    g_test_add_func("/analyse/save-design", test_save_design);
    g_test_add_func("/analyse/refusals", test_refusals);
    return g_test_run();
}
