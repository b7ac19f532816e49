#include "learn/regression/model.h"
#include "learn/regression/sample-fixtures.h"

#include <locale.h>
#include <xgboost/c_api.h>

enum {
    ROWS = 100,
    INPUTS = 5,
};

static DMatrixHandle standard_data(const SwScaling *scaling, const SwSamples *samples)
{
    float inputs[ROWS * INPUTS], target[ROWS];
    for (int i = 0; i < ROWS * INPUTS; i++) {
        inputs[i] = (float)sw_standardise(scaling->inputs[i % INPUTS], samples->inputs->data[i]);
        target[i / INPUTS] = (float)sw_standardise(scaling->target, samples->target[i / INPUTS]);
    }
    DMatrixHandle data;
    g_assert_cmpint(XGDMatrixCreateFromMat(inputs, ROWS, INPUTS, NAN, &data), ==, 0);
    g_assert_cmpint(XGDMatrixSetFloatInfo(data, "label", target, ROWS), ==, 0);
    return data;
}

static void test_imported_trees_predict_as_xgboost(void)
{
    g_autoptr(SwSamples) samples = samples_of_formula(friedman, ROWS, INPUTS);
    g_autoptr(SwSamples) unseen = samples_of_formula(friedman, ROWS + 1, INPUTS);
    g_autoptr(SwModel) model =
        sw_model_fit(&(SwRecipe){SW_MODEL_XGBOOST, {4, 50}}, samples, NULL, NULL);

    DMatrixHandle training = standard_data(&model->scaling, samples);
    DMatrixHandle points = standard_data(&model->scaling, unseen);
    BoosterHandle booster;
    g_assert_cmpint(XGBoosterCreate(&training, 1, &booster), ==, 0);
    g_auto(GStrv) settings = g_strsplit_set(
        "nthread=1 seed_per_iteration=1 tree_method=exact base_score=0 eta=0.06 subsample=0.7 "
        "colsample_bylevel=0.5 min_child_weight=3 max_depth=4",
        "= ", -1);
    for (char **setting = settings; *setting != NULL; setting += 2)
        XGBoosterSetParam(booster, setting[0], setting[1]);
    for (int t = 0; t < 50; t++)
        g_assert_cmpint(XGBoosterUpdateOneIter(booster, t, training), ==, 0);
    bst_ulong count;
    const float *expected;
    g_assert_cmpint(XGBoosterPredict(booster, points, 0, 0, 0, &count, &expected), ==, 0);
    for (int i = 0; i < ROWS; i++)
        assert_close(predict_one(model, sw_matrix_row(unseen->inputs, i)),
                     sw_restore(model->scaling.target, expected[i]), 1e-5);
    XGBoosterFree(booster);
    XGDMatrixFree(training);
    XGDMatrixFree(points);
}

static void test_decimal_comma(void)
{
    g_autofree char *folder = test_scratch_path("comma");
    g_autofree char *parent = g_path_get_dirname(folder);
    const char *command[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder, NULL};
    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
    g_autoptr(SwSamples) samples = samples_of_formula(friedman, ROWS, INPUTS);
    g_autoptr(SwModel) model = fit_default(SW_MODEL_XGBOOST, samples);

    g_setenv("LOCPATH", parent, TRUE);
    g_assert_nonnull(setlocale(LC_NUMERIC, "comma"));
    g_unsetenv("LOCPATH");
    g_autoptr(SwModel) other = fit_default(SW_MODEL_XGBOOST, samples);
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    setlocale(LC_NUMERIC, "C");
    g_assert_cmpfloat(predict_one(other, samples->inputs->data), ==,
                      predict_one(model, samples->inputs->data));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/xgboost/imported-trees", test_imported_trees_predict_as_xgboost);
    g_test_add_func("/xgboost/decimal-comma", test_decimal_comma);
    return g_test_run();
}
