#include "support.h"

#define SMALL "--epochs 4 --layers 1 --width 8 --filters 4"

static char *make_dataset(void)
{
    char *path = test_scratch_path("small.dataset");
    g_autoptr(CliRun) run = cli_run("dataset --shells 60 --pool-factor 1 -o '%s' --json", path);
    g_autoptr(JsonNode) json = cli_run_json(run);
    g_assert_cmpfloat(json_number_at(json, "training"), ==, 53);
    g_assert_cmpfloat(json_number_at(json, "test"), ==, 7);
    return path;
}

static void test_pipeline(void)
{
    g_autofree char *dataset = make_dataset();
    g_autofree char *weights = test_scratch_path("own.weights");
    g_autofree char *checkpoint = test_scratch_path("own.weights.checkpoint");
    g_autoptr(CliRun) train =
        cli_run("train --dataset '%s' -o '%s' --json " SMALL, dataset, weights);
    g_autoptr(JsonNode) trained = cli_run_json(train);
    g_assert_cmpfloat(json_number_at(trained, "curve.3.training_loss"), <,
                      json_number_at(trained, "curve.0.training_loss"));
    g_assert_false(g_file_test(checkpoint, G_FILE_TEST_EXISTS));

    g_autoptr(CliRun) onto = cli_run("train --dataset '%s' -o '%s'", dataset, dataset);
    cli_assert_refused(onto, "would replace the input");

    g_autofree char *table = test_scratch_path("scores.csv");
    g_autofree char *plot = test_scratch_path("scores.svg");
    g_autoptr(CliRun) evaluate =
        cli_run("evaluate --weights '%s' -o '%s' --plot '%s' --json", weights, table, plot);
    g_autoptr(JsonNode) scores = cli_run_json(evaluate);
    g_assert_cmpfloat(json_number_at(scores, "shells"), ==, 7);
    g_assert_cmpfloat(json_number_at(scores, "settings.epochs"), ==, 4);
    g_autofree char *text = test_read_file(table);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 8);
    g_autofree char *picture = test_read_file(plot);
    g_assert_nonnull(strstr(picture, "<svg"));

    g_autoptr(CliRun) same =
        cli_run("evaluate --weights '%s' --dataset '%s' --json", weights, dataset);
    g_assert_cmpstr(same->out, ==, evaluate->out);
}

static void test_tuning(void)
{
    g_autofree char *dataset = make_dataset();
    g_autoptr(CliRun) folds =
        cli_run("cross-validate --dataset '%s' --folds 3 --json " SMALL, dataset);
    g_autoptr(JsonNode) pooled = cli_run_json(folds);
    g_assert_cmpfloat(json_number_at(pooled, "shells"), ==, 53);
    g_autoptr(CliRun) search = cli_run("search --dataset '%s' --trials 4 --json " SMALL, dataset);
    g_autoptr(JsonNode) trials = cli_run_json(search);
    g_assert_cmpfloat(json_number_at(trials, "trials.0.settings.epochs"), ==, 4);
    g_assert_cmpfloat(json_number_at(trials, "trials.3.settings.epochs"), ==, 2);
}

static void test_shipped_on_fresh_shells(void)
{
    g_autoptr(CliRun) run = cli_run("evaluate --fresh 20");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_nonnull(strstr(run->out, "100.00 % with e < 0.001"));
}

static void test_refusals(void)
{
    g_autofree char *text = test_scratch_file("text", "neither weights nor a dataset\n");
    g_autofree char *missing = test_scratch_path("no/folder");
    const struct {
        const char *command, *path, *cause;
    } cases[] = {
        {"evaluate --weights", text, "does not hold Shellwave weights"},
        {"train --dataset", text, "not a Shellwave dataset"},
        {"train --dataset", missing, "There is no dataset"},
        {"dataset -o", missing, "Cannot write"},
        {"dataset --shells 9999999 -o", text, "100000"},
        {"evaluate --fresh 5 --dataset", text, "not both"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run("%s '%s'", cases[i].command, cases[i].path);
        cli_assert_refused(run, cases[i].cause);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/predictor/pipeline", test_pipeline);
    g_test_add_func("/cli/predictor/tuning", test_tuning);
    g_test_add_func("/cli/predictor/shipped-on-fresh-shells", test_shipped_on_fresh_shells);
    g_test_add_func("/cli/predictor/refusals", test_refusals);
    return g_test_run();
}
