/* Support vector regression with a Gaussian kernel. libsvm solves it on standard inputs and
 * target; the kernel sum is ours, which is several times faster. */
#include "learn/regression/model.h"
#include "learn/regression/points.h"

#include <cblas.h>
#include <glib/gi18n-lib.h>
#include <libsvm/svm.h>
#include <pthread.h>

enum {
    COST,
    GAMMA, /* over the number of inputs */
};

/* libsvm cannot be interrupted. Past this many rows it runs on a thread that can be left behind. */
#define QUICK_ROWS 1000
#define TUBE 0.05 /* errors below this many standard deviations cost nothing */

static double gamma_of(const SwModel *model)
{
    return model->recipe.values[GAMMA] / model->scaling.count;
}

static void discard(const char *text)
{
}

static void silence(void)
{
    svm_set_print_string_function(discard);
}

/* All that libsvm touches, so that it can finish alone after a cancellation. */
typedef struct {
    struct svm_node *nodes; /* rows × (inputs + 1) */
    struct svm_problem problem;
    struct svm_parameter settings;
    struct svm_model *solution;
} Job;

static Job *job_new(const SwModel *model)
{
    const SwSamples *samples = model->samples;
    const int rows = samples->inputs->rows, inputs = samples->inputs->columns;
    g_autoptr(SwMatrix) standard = sw_scaling_apply_all(&model->scaling, samples->inputs);
    Job *job = g_new(Job, 1);
    *job =
        (Job){.nodes = g_new(struct svm_node, (gsize)rows * (inputs + 1)),
              .problem = {.l = rows, .y = g_new(double, rows), .x = g_new(struct svm_node *, rows)},
              .settings = {.svm_type = EPSILON_SVR,
                           .kernel_type = RBF,
                           .gamma = gamma_of(model),
                           .C = model->recipe.values[COST],
                           .p = TUBE,
                           .eps = 0.01,
                           .cache_size = 100, /* MB */
                           .shrinking = TRUE}};
    for (int i = 0; i < rows; i++) {
        struct svm_node *row = job->problem.x[i] = job->nodes + i * (inputs + 1);
        for (int j = 0; j < inputs; j++)
            row[j] = (struct svm_node){j + 1, sw_matrix_row(standard, i)[j]};
        row[inputs] = (struct svm_node){.index = -1};
        job->problem.y[i] = sw_standardise(model->scaling.target, samples->target[i]);
    }
    return job;
}

static void job_free(gpointer data)
{
    Job *job = data;
    svm_free_and_destroy_model(&job->solution);
    g_free(job->nodes);
    g_free(job->problem.x);
    g_free(job->problem.y);
    g_free(job);
}

static void train(GTask *runner, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    job->solution = svm_train(&job->problem, &job->settings);
    g_task_return_boolean(runner, TRUE);
}

static void keep_support_vectors(SwModel *model, const struct svm_model *solution)
{
    model->points = sw_matrix_new(model->scaling.count, solution->l);
    for (int j = 0; j < model->scaling.count; j++) {
        for (int i = 0; i < solution->l; i++)
            sw_matrix_row(model->points, j)[i] = solution->SV[i][j].value;
    }
    model->weights = g_memdup2(solution->sv_coef[0], sizeof(double) * solution->l);
    model->offset = -solution->rho[0];
}

static gboolean fit(SwModel *model, const SwTask *task, GError **error)
{
    static pthread_once_t silenced = PTHREAD_ONCE_INIT;
    pthread_once(&silenced, silence);

    Job *job = job_new(model);
    if (job->problem.l <= QUICK_ROWS) {
        job->solution = svm_train(&job->problem, &job->settings);
        keep_support_vectors(model, job->solution);
        job_free(job);
        return sw_task_continue(task, error);
    }
    g_autoptr(GTask) runner = g_task_new(NULL, sw_task_quiet(task).cancellable, NULL, NULL);
    g_task_set_task_data(runner, job, job_free);
    g_task_set_return_on_cancel(runner, TRUE);
    g_task_run_in_thread_sync(runner, train);
    if (!g_task_propagate_boolean(runner, error))
        return FALSE;
    keep_support_vectors(model, job->solution);
    return TRUE;
}

static void predict(const SwModel *model, const double *inputs, int count, double *predictions)
{
    const int vectors = model->points->columns;
    g_autofree double *kernel = g_new(double, vectors + 1);
    for (int i = 0; i < count; i++, inputs += model->scaling.count) {
        double point[SW_SAMPLES_MAX_INPUTS];
        sw_scaling_apply(&model->scaling, inputs, point);
        sw_points_squared_distances(model->points, vectors, point, kernel);
        sw_kernel_gaussian(kernel, vectors, gamma_of(model));
        const double sum = cblas_ddot(vectors, kernel, 1, model->weights, 1);
        predictions[i] = sw_restore(model->scaling.target, model->offset + sum);
    }
}

const SwLearner sw_learner_svr = {
    .name = "svr",
    .label = N_("Support vectors"),
    .hyperparameters = {{"cost", N_("C"), 10, 3, {1, 5, 25}},
                        {"gamma", N_("γ × inputs"), 0.5, 3, {0.2, 0.5, 1.25}}},
    .costly = TRUE,
    .fit = fit,
    .predict = predict,
};
