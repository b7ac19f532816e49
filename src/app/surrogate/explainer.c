#include "app/surrogate/explainer.h"

typedef struct {
    SwModel *model;
    gboolean in_full;
} Request;

typedef struct {
    SwExplanation *explanation; /* NULL unless it was asked for in full */
    SwSobol sobol;
} Answer;

struct _SwExplainer {
    GObject parent_instance;
    SwRunner *runner;
    const SwModel *pending; /* being explained in full */
    gboolean is_stopped;
    SwSamples *samples;
    SwExplanation *explanations[SW_MODEL_KINDS];
    SwSobolComparison indices;
};

G_DEFINE_FINAL_TYPE(SwExplainer, sw_explainer, G_TYPE_OBJECT)

static guint changed_signal;

static void request_free(gpointer data)
{
    sw_model_unref(((Request *)data)->model);
    g_free(data);
}

static void answer_free(gpointer data)
{
    g_clear_pointer(&((Answer *)data)->explanation, sw_explanation_unref);
    g_free(data);
}

static gpointer work(gconstpointer input, const SwTask *task, GError **error)
{
    const Request *request = input;
    Answer answer = {0};
    if (request->in_full) {
        answer.explanation = sw_explanation_new(request->model, 0, task, error);
        if (answer.explanation == NULL)
            return NULL;
        answer.sobol = answer.explanation->sobol;
    } else if (!sw_sobol_of_model(request->model, 0, &answer.sobol, task, error)) {
        return NULL;
    }
    return g_memdup2(&answer, sizeof answer);
}

static void on_done(gpointer owner, gconstpointer input, gpointer result, const GError *error)
{
    SwExplainer *self = owner;
    const Request *request = input;
    Answer *answer = result;
    const SwModelKind kind = sw_model_get_recipe(request->model)->kind;
    if (!sw_runner_is_busy(self->runner))
        self->pending = NULL;
    if (sw_model_get_samples(request->model) == self->samples) {
        self->is_stopped = answer == NULL;
        if (answer != NULL) {
            self->indices.known[kind] = TRUE;
            self->indices.indices[kind] = answer->sobol;
            if (self->explanations[kind] == NULL)
                self->explanations[kind] = g_steal_pointer(&answer->explanation);
        }
    }
    g_clear_pointer(&answer, answer_free);
    g_signal_emit(self, changed_signal, 0);
}

static void forget(SwExplainer *self)
{
    g_clear_pointer(&self->samples, sw_samples_unref);
    for (SwModelKind kind = 0; kind < SW_MODEL_KINDS; kind++) {
        g_clear_pointer(&self->explanations[kind], sw_explanation_unref);
        self->indices.known[kind] = FALSE;
    }
    self->is_stopped = FALSE;
}

static void ask(SwExplainer *self, SwModel *model, gboolean in_full)
{
    const Request request = {sw_model_ref(model), in_full};
    self->pending = in_full ? model : NULL;
    sw_runner_submit(self->runner, g_memdup2(&request, sizeof request));
}

void sw_explainer_advance(SwExplainer *self, SwSamples *samples, const SwComparison *comparison,
                          SwModelKind wanted)
{
    if (samples != self->samples) {
        forget(self);
        self->samples = sw_samples_ref(samples);
        self->pending = NULL;
        sw_runner_cancel(self->runner);
    }
    if (self->is_stopped)
        return;
    const SwTrial *trial = comparison->trials[wanted];
    if (trial != NULL && self->explanations[wanted] == NULL && trial->model != self->pending)
        ask(self, trial->model, TRUE);
    for (SwModelKind kind = 0; kind < SW_MODEL_KINDS && !sw_runner_is_busy(self->runner); kind++) {
        if (comparison->trials[kind] != NULL && !self->indices.known[kind])
            ask(self, comparison->trials[kind]->model, FALSE);
    }
}

gboolean sw_explainer_is_stopped(SwExplainer *self)
{
    return self->is_stopped;
}

void sw_explainer_resume(SwExplainer *self)
{
    self->is_stopped = FALSE;
}

SwExplanation *sw_explainer_get_explanation(SwExplainer *self, SwModelKind kind)
{
    return self->explanations[kind];
}

const SwSobolComparison *sw_explainer_get_indices(SwExplainer *self)
{
    return &self->indices;
}

SwRunner *sw_explainer_get_runner(SwExplainer *self)
{
    return self->runner;
}

static void sw_explainer_finalize(GObject *object)
{
    forget(SW_EXPLAINER(object));
    G_OBJECT_CLASS(sw_explainer_parent_class)->finalize(object);
}

static void sw_explainer_class_init(SwExplainerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sw_explainer_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_explainer_init(SwExplainer *self)
{
    static const SwJobType job_type = {
        .work = work, .done = on_done, .free_input = request_free, .free_result = answer_free};
    self->runner = sw_runner_new(&job_type, self);
}
