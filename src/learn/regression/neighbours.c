/* The mean of the nearest rows, in standard inputs. */
#include "learn/regression/model.h"
#include "learn/regression/points.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    NEIGHBOURS,
    BY_DISTANCE,
};

typedef struct {
    double square;
    int row;
} Neighbour;

static gboolean fit(SwModel *model, const SwTask *task, GError **error)
{
    g_autoptr(SwMatrix) standard = sw_scaling_apply_all(&model->scaling, model->samples->inputs);
    model->points = sw_points_new(standard);
    return TRUE;
}

/* The wanted nearest, in order; the earlier row wins a tie. */
static void find_nearest(const double *squares, int rows, Neighbour *nearest, int wanted)
{
    for (int row = 0; row < rows; row++) {
        if (row >= wanted && squares[row] >= nearest[wanted - 1].square)
            continue;
        int place = MIN(row, wanted - 1);
        for (; place > 0 && nearest[place - 1].square > squares[row]; place--)
            nearest[place] = nearest[place - 1];
        nearest[place] = (Neighbour){squares[row], row};
    }
}

static double average(const SwModel *model, const Neighbour *nearest, int count)
{
    double sum = 0, total = 0;
    for (int k = 0; k < count; k++) {
        double weight = 1;
        if (model->recipe.values[BY_DISTANCE] != 0) /* rows at the very point take all */
            weight = nearest[0].square > 0 ? 1 / sqrt(nearest[k].square) : nearest[k].square == 0;
        sum += weight * model->samples->target[nearest[k].row];
        total += weight;
    }
    return sum / total;
}

static void predict(const SwModel *model, const double *inputs, int count, double *predictions)
{
    const int rows = model->points->columns;
    const int wanted = CLAMP((int)model->recipe.values[NEIGHBOURS], 1, rows);
    g_autofree double *squares = g_new(double, rows);
    g_autofree Neighbour *nearest = g_new0(Neighbour, wanted);
    for (int i = 0; i < count; i++, inputs += model->scaling.count) {
        double point[SW_SAMPLES_MAX_INPUTS];
        sw_scaling_apply(&model->scaling, inputs, point);
        sw_points_squared_distances(model->points, rows, point, squares);
        find_nearest(squares, rows, nearest, wanted);
        predictions[i] = average(model, nearest, wanted);
    }
}

const SwLearner sw_learner_knn = {
    .name = "knn",
    .label = N_("Nearest neighbours"),
    .hyperparameters = {{"neighbours", N_("neighbours"), 5, 7, {1, 2, 3, 5, 7, 10, 15}},
                        {"by_distance", N_("weighted by distance"), 1, 2, {0, 1}}},
    .fit = fit,
    .predict = predict,
};
