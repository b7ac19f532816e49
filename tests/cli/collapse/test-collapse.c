#include "support.h"

#define TOLERANCE 0.03

static double highest_on_path(JsonNode *result)
{
    JsonArray *path = json_node_get_array(json_at(result, "path"));
    double highest = 0;
    for (guint i = 0; i < json_array_get_length(path); i++)
        highest = fmax(highest, json_number_at(json_array_get_element(path, i), "1"));
    return highest;
}

/* The expected factors are OpenSees's, with four to six fibre elements to a member. */
static void test_example(gconstpointer data)
{
    const char *name = data;
    g_autofree char *text = test_read_file(test_data_path("frames/expected.json"));
    g_autoptr(JsonNode) all = json_from_string(text, NULL);
    JsonNode *expected = json_at(json_at(all, name), "collapse");
    for (int elastic = 0; elastic < 2; elastic++) {
        g_autoptr(CliRun) run =
            cli_run("collapse --frame '%s/%s.json' --case '%s' --imperfection 0 %s --json",
                    test_data_path("frames"), name, json_node_get_string(json_at(expected, "case")),
                    elastic ? "--elastic" : "");
        g_autoptr(JsonNode) actual = cli_run_json(run);
        const double factor = json_number_at(actual, "load_factor");
        assert_close(factor,
                     json_number_at(expected, elastic ? "elastic_load_factor" : "load_factor"),
                     TOLERANCE);
        g_assert_cmpfloat(highest_on_path(actual), ==, factor);
        const guint steps = json_array_get_length(json_node_get_array(json_at(actual, "path")));
        g_autofree char *last = g_strdup_printf("path.%u.1", steps - 1);
        g_assert_cmpfloat(json_number_at(actual, last), <, factor);
        g_assert_cmpfloat(json_number_at(actual, "path.0.0"), ==, 0);
        g_assert_cmpfloat(json_number_at(actual, "path.1.0"), >, 0);
        g_assert_cmpint(JSON_NODE_HOLDS_NULL(json_at(actual, "first_yield_factor")), ==, elastic);
    }
}

static void test_design(void)
{
    g_autoptr(CliRun) run = cli_run("collapse --nx 8 --ny 6 --tube-diameter 0.205 "
                                    "--tube-thickness 0.005 --imperfection 0.4 --json");
    g_autoptr(JsonNode) result = cli_run_json(run);
    assert_close(json_number_at(result, "imperfection_m"), 0.4 * sqrt(12) * 0.2 / sqrt(8), 1e-9);

    /* Sized by the same rule, though with one element to a member. */
    g_autoptr(CliRun) sized = cli_run("collapse --safety-factor 3 --json");
    g_autoptr(JsonNode) estimate = cli_run_json(sized);
    assert_close(json_number_at(estimate, "dunkerley_factor"), 3, 0.03);
}

static void test_summary(void)
{
    g_autoptr(CliRun) run = cli_run("collapse --frame '%s' --imperfection 0",
                                    test_data_path("frames/vault-on-pins.json"));
    g_assert_cmpint(run->status, ==, 0);
    g_assert_true(g_regex_match_simple("Collapse factor +10\\.[12]", run->out, 0, 0));
    g_assert_true(g_regex_match_simple("Linear buckling factor +19\\.37", run->out, 0, 0));
}

static void test_no_collapse(void)
{
    g_autofree char *path = test_scratch_file(
        "tie.json",
        "{\"format\": \"shellwave-frame\", \"version\": 1, \"self_weight\": false,"
        " \"sections\": [{\"name\": \"bar\", \"young_modulus_Pa\": 2e11, \"density_kg_m3\": 7850,"
        "   \"shear_modulus_Pa\": 8e10, \"area_m2\": 1e-3, \"iy_m4\": 1e-6, \"iz_m4\": 1e-6,"
        "   \"j_m4\": 2e-6}],"
        " \"nodes\": [{\"at_m\": [0, 0, 0], \"held\": [\"x\", \"y\", \"z\", \"rx\", \"ry\", "
        "\"rz\"]},"
        "   {\"at_m\": [0, 0, 4]}],"
        " \"members\": [{\"nodes\": [1, 2], \"section\": \"bar\"}],"
        " \"load_cases\": [{\"name\": \"pull\", \"kind\": \"other\", \"nodal\": [[2, 0, 0, "
        "1e3]]}]}");
    g_autoptr(CliRun) run = cli_run("collapse --frame '%s' --case pull --json", path);
    g_autoptr(JsonNode) result = cli_run_json(run);
    g_assert_true(JSON_NODE_HOLDS_NULL(json_at(result, "load_factor")));
    g_assert_cmpstr(json_node_get_string(json_at(result, "outcome")), ==, "not_reached");
    g_assert_nonnull(strstr(run->err, "No collapse up to a factor of"));

    g_autoptr(CliRun) unnamed = cli_run("collapse --frame '%s'", path);
    cli_assert_refused(unnamed, "one of these: “pull”");
}

static void test_unknown_case(void)
{
    g_autoptr(CliRun) run =
        cli_run("collapse --frame '%s' --case ice", test_data_path("frames/dome.json"));
    cli_assert_refused(run, "one of these: “dead”, “half snow”, “G (long-term)”");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/cli/collapse/vault-on-pins", "vault-on-pins", test_example);
    g_test_add_data_func("/cli/collapse/vault-on-columns", "vault-on-columns", test_example);
    g_test_add_data_func("/cli/collapse/dome", "dome", test_example);
    g_test_add_func("/cli/collapse/design", test_design);
    g_test_add_func("/cli/collapse/summary", test_summary);
    g_test_add_func("/cli/collapse/no-collapse", test_no_collapse);
    g_test_add_func("/cli/collapse/unknown-case", test_unknown_case);
    return g_test_run();
}
