#include "app/predictor/jobs.h"

#include "app/jobs/runner.h"

#include <glib/gi18n.h>

#define CHUNK_SHELLS 32
#define POST_SECONDS 0.5

void sw_scorecard_free(gpointer card)
{
    SwScorecard *self = card;
    for (int kind = 0; kind < SW_SCORE_FIGURE_COUNT; kind++)
        sw_figure_unref(self->figures[kind]);
    g_free(self->scores);
    g_free(self);
}

static SwScorecard *scorecard_new(const SwPredictorOrigin *origin, const SwShellScore *scores,
                                  int count)
{
    SwScorecard *card = g_new(SwScorecard, 1);
    card->scores = g_memdup2(scores, count * sizeof *scores);
    card->summary = sw_scores_summarise(scores, count);
    const SwScoreSubject subject = {scores, count, origin->curve, origin->curve_count};
    for (int kind = 0; kind < SW_SCORE_FIGURE_COUNT; kind++)
        card->figures[kind] = sw_score_figure_new(kind, &subject);
    return card;
}

gpointer sw_scoring_work(gconstpointer predictor, const SwTask *task, GError **error)
{
    const SwPredictorOrigin *origin = sw_predictor_get_origin(predictor);
    const int total = origin->test_count;
    const int threads = MAX((int)g_get_num_processors() - 1, 1); /* one is left for the sliders */
    const SwTask quiet = sw_task_quiet(task);
    g_autofree SwShellScore *scores = g_new(SwShellScore, total);
    g_autoptr(GTimer) since_post = g_timer_new();
    for (int done = 0; done < total;) {
        const int count = MIN(CHUNK_SHELLS, total - done);
        if (!sw_predictor_evaluate(predictor, origin->test_shells + done, count, threads,
                                   scores + done, &quiet, error))
            return NULL;
        const gboolean due = done == 0 || g_timer_elapsed(since_post, NULL) > POST_SECONDS;
        done += count;
        sw_task_report(task, _("Scoring shells"), (double)done / total);
        if (due) {
            sw_job_post(task, scorecard_new(origin, scores, done));
            g_timer_start(since_post);
        }
    }
    return scorecard_new(origin, scores, total);
}

void sw_training_order_free(gpointer data)
{
    SwTrainingOrder *order = data;
    g_clear_pointer(&order->earlier, sw_dataset_unref);
    g_free(order);
}

void sw_training_news_free(gpointer data)
{
    SwTrainingNews *news = data;
    g_clear_pointer(&news->dataset, sw_dataset_unref);
    sw_figure_unref(news->curve);
    g_free(news);
}

static void post_news(const SwTask *task, SwTrainingNews news)
{
    sw_job_post(task, g_memdup2(&news, sizeof news));
}

static void post_curve(const SwCurvePoint *curve, int count, gpointer task)
{
    const SwScoreSubject subject = {.curve = curve, .curve_count = count};
    post_news(task,
              (SwTrainingNews){.curve = sw_score_figure_new(SW_SCORE_FIGURE_CURVE, &subject)});
}

gpointer sw_training_work(gconstpointer input, const SwTask *task, GError **error)
{
    const SwTrainingOrder *order = input;
    const gboolean reuse =
        order->earlier != NULL && sw_parameters_equal(&sw_dataset_parameters, &order->plan,
                                                      sw_dataset_get_plan(order->earlier));
    g_autoptr(SwDataset) dataset =
        reuse ? sw_dataset_ref(order->earlier) : sw_dataset_generate(&order->plan, 0, task, error);
    if (dataset == NULL)
        return NULL;
    post_news(task, (SwTrainingNews){.dataset = sw_dataset_ref(dataset)});

    SwTask poster = *task;
    const SwTrainingJob job = {
        .dataset = dataset, .settings = order->settings, .watch = post_curve, .user_data = &poster};
    return sw_predictor_train(&job, task, error);
}
