/* The whole protocol on 400 gridshells, against the 10-fold R² that scikit-learn, XGBoost,
 * LightGBM and CatBoost reach on the same table. */
#include "support.h"

static const char *const targets[] = {"stress_MPa", "displacement_per_mass_mm_per_kg"};

static const struct {
    const char *name;
    double r2[2]; /* per target */
} namesakes[] = {
    {"linear", {0.557, 0.593}},    {"ridge", {0.557, 0.593}},   {"svr", {0.840, 0.838}},
    {"knn", {0.681, 0.693}},       {"tree", {0.674, 0.553}},    {"forest", {0.818, 0.754}},
    {"adaboost", {0.808, 0.774}},  {"xgboost", {0.845, 0.812}}, {"leafwise", {0.862, 0.810}},
    {"symmetric", {0.883, 0.838}}, {"gp", {0.963, 0.962}},
};

static void test_scores(gconstpointer data)
{
    const int target = GPOINTER_TO_INT(data);
    g_autoptr(CliRun) run = cli_run("compare '%s' --target %s --json",
                                    test_data_path("gridshells.csv"), targets[target]);
    g_autoptr(JsonNode) root = cli_run_json(run);
    g_assert_cmpuint(json_array_get_length(json_node_get_array(json_at(root, "inputs"))), ==, 8);
    g_assert_cmpfloat(json_number_at(root, "held_out_rows"), ==, 120);
    JsonArray *models = json_node_get_array(json_at(root, "models"));
    for (guint m = 0; m < G_N_ELEMENTS(namesakes); m++) {
        JsonNode *model = json_array_get_element(models, m);
        g_assert_cmpstr(json_node_get_string(json_at(model, "name")), ==, namesakes[m].name);
        g_assert_cmpfloat(json_number_at(model, "cv_r2"), >=, namesakes[m].r2[target] - 0.03);
        g_assert_cmpfloat(json_number_at(model, "rmse"), >, 0);
        g_assert_cmpfloat(json_number_at(model, "cv_rmse"), >, 0);
    }
    g_assert_cmpstr(json_node_get_string(json_at(root, "best")), ==, "gp");
    g_assert_cmpfloat(json_number_at(root, "models.10.cv_r2"), >=, 0.98);
    g_assert_cmpfloat(json_number_at(root, "models.10.r2"), >=, 0.95);
    g_assert_cmpfloat(json_number_at(root, "models.10.band_coverage"), >=, 0.85);
}

static void test_leaders(gconstpointer data)
{
    const int target = GPOINTER_TO_INT(data);
    g_autoptr(CliRun) run = cli_run("explain '%s' --target %s --json",
                                    test_data_path("gridshells.csv"), targets[target]);
    g_autoptr(JsonNode) root = cli_run_json(run);
    g_assert_cmpstr(json_node_get_string(json_at(root, "inputs.4.name")), ==, "D2");
    /* These come from scikit-learn's Gaussian process, which is a different model. */
    g_assert_cmpfloat_with_epsilon(json_number_at(root, "inputs.4.sobol_first"),
                                   target == 0 ? 0.36 : 0.58, 0.05);
    g_assert_cmpfloat_with_epsilon(json_number_at(root, "inputs.4.sobol_total"),
                                   target == 0 ? 0.59 : 0.80, 0.05);
    if (target == 0)
        g_assert_cmpfloat_with_epsilon(json_number_at(root, "inputs.7.sobol_total"), 0.41, 0.05);
    g_assert_cmpfloat(json_number_at(root, "inputs.4.mean_abs_shap"), >,
                      2 * json_number_at(root, "inputs.0.mean_abs_shap"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/scores/stress", GINT_TO_POINTER(0), test_scores);
    g_test_add_data_func("/scores/displacement", GINT_TO_POINTER(1), test_scores);
    g_test_add_data_func("/leaders/stress", GINT_TO_POINTER(0), test_leaders);
    g_test_add_data_func("/leaders/displacement", GINT_TO_POINTER(1), test_leaders);
    return g_test_run();
}
