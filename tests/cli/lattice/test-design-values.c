/* The values that a designer takes: against an independent solution, against the first release,
 * and on another processor's arithmetic. */
#include "support.h"

static JsonNode *read_json(const char *name)
{
    g_autofree char *text = test_read_file(test_data_path(name));
    return json_from_string(text, NULL);
}

/* Every number that is expected stands at the same place in what was found. */
static void assert_holds(JsonNode *found, JsonNode *expected, double relative)
{
    if (JSON_NODE_HOLDS_VALUE(expected)) {
        assert_close(json_node_get_double(found), json_node_get_double(expected), relative);
    } else if (JSON_NODE_HOLDS_ARRAY(expected)) {
        JsonArray *items = json_node_get_array(expected);
        for (guint i = 0; i < json_array_get_length(items); i++)
            assert_holds(json_array_get_element(json_node_get_array(found), i),
                         json_array_get_element(items, i), relative);
    } else {
        g_autoptr(GList) keys = json_object_get_members(json_node_get_object(expected));
        for (const GList *key = keys; key != NULL; key = key->next)
            assert_holds(json_at(found, key->data), json_at(expected, key->data), relative);
    }
}

/* The expected values are from a dense solution in SciPy, with no symmetry. */
static void test_reference(void)
{
    g_autoptr(JsonNode) cases = read_json("design-peaks.json");
    for (guint i = 0; i < json_array_get_length(json_node_get_array(cases)); i++) {
        JsonNode *expected = json_array_get_element(json_node_get_array(cases), i);
        g_autoptr(CliRun) run =
            cli_run("analyse --json %s", json_node_get_string(json_at(expected, "options")));
        g_autoptr(JsonNode) found = cli_run_json(run);
        assert_holds(json_at(found, "total_mass_kg"), json_at(expected, "total_mass_kg"), 1e-6);
        assert_holds(json_at(found, "directions"), json_at(expected, "directions"), 1e-6);
        assert_holds(json_at(found, "checks.levels.1"), json_at(expected, "safety_limit"), 1e-6);
        g_assert_nonnull(strstr(run->err, "(safety limit): uplift"));
    }
}

/* Each design was saved by release 1.0.0, and the values are what that release gave for it. */
static void test_version_1(void)
{
    g_autoptr(JsonNode) results = read_json("version-1-results.json");
    g_autoptr(GList) names = json_object_get_members(json_node_get_object(results));
    g_autofree char *saved = test_scratch_path("saved.shellwave");
    for (const GList *name = names; name != NULL; name = name->next) {
        g_autofree char *file = g_strconcat(name->data, ".shellwave", NULL);
        g_autoptr(CliRun) first =
            cli_run("analyse --json --design '%s' --save-design '%s'", test_data_path(file), saved);
        g_autoptr(JsonNode) found = cli_run_json(first);
        assert_holds(found, json_at(results, name->data), 1e-6);
        g_autoptr(CliRun) again = cli_run("analyse --json --design '%s'", saved);
        g_assert_cmpstr(again->out, ==, first->out);
    }
}

static void test_vertical_ratio(void)
{
    g_autoptr(CliRun) whole = cli_run("analyse --json --nx 8");
    g_autoptr(CliRun) half = cli_run("analyse --json --nx 8 --vertical-ratio 0.5");
    g_autoptr(JsonNode) before = cli_run_json(whole);
    g_autoptr(JsonNode) after = cli_run_json(half);
    assert_holds(json_at(after, "directions.y"), json_at(before, "directions.y"), 1e-12);
    assert_close(json_number_at(after, "directions.z.design_peaks.base_shear_N"),
                 json_number_at(before, "directions.z.design_peaks.base_shear_N") / 2, 1e-9);
    g_autoptr(CliRun) foreign = cli_run("analyse --spectrum eurocode8 --vertical-ratio 0.5");
    cli_assert_refused(foreign, "--vertical-ratio");
}

/* Each row takes the load that it states, also when the results are swept again. */
static void test_swept_loads(void)
{
    g_autoptr(CliRun) run = cli_run_script(
        "printf 'finishes,dead_load,nx\\n700,,6\\n,700,6\\n700,700,6\\n' > in.csv && "
        "\"$0\" sweep in.csv --checks -o one.csv >&2 && \"$0\" sweep one.csv --checks -o two.csv "
        ">&2 && "
        "cmp one.csv two.csv && cut -d, -f1,2,5 one.csv && grep -c 'not both' one.csv");
    g_assert_cmpint(run->status, ==, 0);
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    g_assert_true(g_str_has_prefix(lines[1], "700,,"));
    g_assert_true(g_str_has_prefix(lines[2], ",700,"));
    g_assert_cmpfloat(g_ascii_strtod(lines[1] + 5, NULL), >,
                      1.1 * g_ascii_strtod(lines[2] + 5, NULL));
    g_assert_cmpstr(lines[4], ==, "1");
}

/* OpenBLAS ignores the name of a kernel that the processor's family does not have. */
static void test_patterns_on_other_kernels(void)
{
    for (const char *axis = "xyz"; *axis != '\0'; axis++) {
        g_autoptr(CliRun) own = cli_run("analyse --json --skip checks --direction %c", *axis);
        g_autoptr(CliRun) other = cli_run_script(
            "OPENBLAS_CORETYPE=Prescott \"$0\" analyse --json --skip checks --direction %c", *axis);
        g_autoptr(JsonNode) expected = cli_run_json(own);
        g_autoptr(JsonNode) found = cli_run_json(other);
        static const char *const keys[] = {"envelope.patterns", "envelope.max_moment_Nm",
                                           "envelope.max_axial_N", "envelope.base_shear_N"};
        for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
            assert_holds(json_at(found, keys[i]), json_at(expected, keys[i]), 1e-5);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/design-values/reference", test_reference);
    g_test_add_func("/design-values/version-1", test_version_1);
    g_test_add_func("/design-values/vertical-ratio", test_vertical_ratio);
    g_test_add_func("/design-values/patterns-on-other-kernels", test_patterns_on_other_kernels);
    g_test_add_func("/design-values/swept-loads", test_swept_loads);
    return g_test_run();
}
