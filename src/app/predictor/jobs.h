/* What the Predictor page does on worker threads. */
#pragma once

#include "figure/predictor/figures.h"

/* A predictor's scores on the test shells that have been solved so far. */
typedef struct {
    SwShellScore *scores;
    SwScoreSummary summary;
    SwFigure *figures[SW_SCORE_FIGURE_COUNT];
} SwScorecard;

void sw_scorecard_free(gpointer card);
/* Takes an SwPredictor. Posts scorecards as they grow, and gives the last. */
gpointer sw_scoring_work(gconstpointer predictor, const SwTask *task, GError **error);

typedef struct {
    SwDatasetPlan plan;
    SwTrainingSettings settings;
    SwDataset *earlier; /* may be NULL; used again if it has this plan */
} SwTrainingOrder;

/* One of the two is set. */
typedef struct {
    SwDataset *dataset;
    SwFigure *curve;
} SwTrainingNews;

void sw_training_order_free(gpointer data);
void sw_training_news_free(gpointer data);
/* Takes an SwTrainingOrder. Posts news, and gives an SwPredictor. */
gpointer sw_training_work(gconstpointer input, const SwTask *task, GError **error);
