#include "learn/regression/model.h"

SwModel *sw_model_fit(const SwRecipe *recipe, SwSamples *samples, const SwTask *task,
                      GError **error)
{
    const SwLearner *learner = sw_learner(recipe->kind);
    g_autoptr(SwModel) model = g_atomic_rc_box_new0(SwModel);
    model->recipe = *recipe;
    model->samples = sw_samples_ref(samples);
    model->scaling = sw_scaling_of(samples);
    if (learner->adapt != NULL)
        learner->adapt(&model->recipe, samples);
    return learner->fit(model, task, error) ? g_steal_pointer(&model) : NULL;
}

SwModel *sw_model_ref(SwModel *model)
{
    return g_atomic_rc_box_acquire(model);
}

static void clear(gpointer data)
{
    SwModel *model = data;
    sw_samples_unref(model->samples);
    g_free(model->weights);
    g_clear_pointer(&model->points, sw_matrix_free);
    g_clear_pointer(&model->metric, sw_matrix_free);
    g_clear_pointer(&model->cholesky, sw_matrix_free);
    g_clear_pointer(&model->trees, sw_trees_free);
}

void sw_model_unref(SwModel *model)
{
    g_atomic_rc_box_release_full(model, clear);
}

const SwRecipe *sw_model_get_recipe(const SwModel *model)
{
    return &model->recipe;
}

SwSamples *sw_model_get_samples(const SwModel *model)
{
    return model->samples;
}

void sw_model_predict(const SwModel *model, const double *inputs, int count, double *predictions)
{
    sw_learner(model->recipe.kind)->predict(model, inputs, count, predictions);
}

void sw_model_sum_trees(const SwModel *model, const double *inputs, int count, double *predictions)
{
    sw_trees_sum(model->trees, inputs, count, predictions);
}

void sw_model_predict_stage(const SwModel *model, int trees, const double *inputs, int count,
                            double *predictions)
{
    SwTrees first = *model->trees;
    first.count = MIN(first.count, trees);
    SwModel stage = *model;
    stage.trees = &first;
    sw_model_predict(&stage, inputs, count, predictions);
}
