#include "learn/explain/shap.h"

#include "learn/regression/grower.h"
#include "learn/regression/model.h"

#include <shellwave/random.h>

static gboolean is_linear(const SwModel *model)
{
    return model->recipe.kind == SW_MODEL_LINEAR || model->recipe.kind == SW_MODEL_RIDGE;
}

static gboolean is_tree_sum(const SwModel *model)
{
    return sw_learner(model->recipe.kind)->predict == sw_model_sum_trees;
}

gboolean sw_shap_is_exact(const SwModel *model)
{
    return is_linear(model) || is_tree_sum(model);
}

static void explain_linear(const SwModel *model, const SwMatrix *background, const double *points,
                           int count, double *values)
{
    const int inputs = background->columns;
    for (int j = 0; j < inputs; j++) {
        const double mean = sw_scale_of(background->data + j, background->rows, inputs).mean;
        const double slope = model->weights[j] * model->scaling.target.deviation /
                             model->scaling.inputs[j].deviation;
        for (int i = 0; i < count; i++)
            values[i * inputs + j] = slope * (points[i * inputs + j] - mean);
    }
}

/* Trees. A mixture of the point and a background row reaches a leaf if it takes some p inputs
 * from the point and some q from the row. That game gives each of the p the leaf's value times
 * (p − 1)! q! / (p + q)!, and each of the q minus its value times p! (q − 1)! / (p + q)!.
 * Background rows go down the tree together, as sets of bits. */

#define SET_ROWS 128

typedef struct {
    guint64 low, high;
} RowSet;

static inline RowSet common(RowSet a, RowSet b)
{
    return (RowSet){a.low & b.low, a.high & b.high};
}

static inline RowSet without(RowSet a, RowSet b)
{
    return (RowSet){a.low & ~b.low, a.high & ~b.high};
}

static inline gboolean is_empty(RowSet set)
{
    return (set.low | set.high) == 0;
}

static inline int size_of(RowSet set)
{
    return __builtin_popcountll(set.low) + __builtin_popcountll(set.high);
}

static inline void add_row(RowSet *set, int row, gboolean is_member)
{
    *(row < 64 ? &set->low : &set->high) |= (guint64)is_member << (row % 64);
}

typedef struct {
    const SwTree *tree;
    const RowSet *go_right; /* per node */
    const double *point;
    double *values;
    /* [p][q]: (p − 1)! q! / (p + q)! over the number of background rows; 0 if p is 0 */
    double shares[SW_MAX_TREE_DEPTH + 1][SW_MAX_TREE_DEPTH + 1];
} Walk;

/* The inputs that a path has taken from either side, as bits, and their numbers. */
typedef struct {
    guint32 from_point, from_row;
    int p, q;
} Path;

G_STATIC_ASSERT(SW_SAMPLES_MAX_INPUTS <= 32);

/* What the leaves below a node give to each input taken from the point, and from the row. */
typedef struct {
    double point, row;
} Credit;

static inline Credit both(Credit a, Credit b)
{
    return (Credit){a.point + b.point, a.row + b.row};
}

static Credit descend(const Walk *walk, int at, RowSet rows, Path path);

static inline Credit visit(const Walk *walk, int at, RowSet rows, Path path)
{
    if (is_empty(rows))
        return (Credit){0};
    if (!sw_tree_is_leaf(walk->tree, at))
        return descend(walk, at, rows, path);
    const double value = walk->tree->nodes[at].value * size_of(rows);
    return (Credit){value * walk->shares[path.p][path.q], -value * walk->shares[path.q][path.p]};
}

static Credit descend(const Walk *walk, int at, RowSet rows, Path path)
{
    const SwNode *node = &walk->tree->nodes[at];
    const guint32 bit = 1U << node->input;
    const int side = walk->point[node->input] > node->threshold;
    const int own = node->left + side, other = node->left + 1 - side;
    if (path.from_point & bit)
        return visit(walk, own, rows, path);

    const RowSet agree =
        side ? common(rows, walk->go_right[at]) : without(rows, walk->go_right[at]);
    const RowSet differ = without(rows, agree);
    const Credit together = visit(walk, own, agree, path);
    if (is_empty(differ))
        return together;
    if (path.from_row & bit)
        return both(together, visit(walk, other, differ, path));

    const Credit point =
        visit(walk, own, differ, (Path){path.from_point | bit, path.from_row, path.p + 1, path.q});
    const Credit row = visit(walk, other, differ,
                             (Path){path.from_point, path.from_row | bit, path.p, path.q + 1});
    walk->values[node->input] += point.point + row.row;
    return both(together, both(point, row));
}

/* Fills go_right for the nodes below one, which lie after it. */
static void sort_rows(const SwTree *tree, int at, const SwMatrix *rows, GArray *go_right)
{
    if (sw_tree_is_leaf(tree, at))
        return;
    const SwNode *node = &tree->nodes[at];
    RowSet set = {0};
    for (int i = 0; i < rows->rows; i++)
        add_row(&set, i, sw_matrix_row(rows, i)[node->input] > node->threshold);
    g_array_set_size(go_right, MAX(go_right->len, (guint)at + 1));
    g_array_index(go_right, RowSet, at) = set;
    sort_rows(tree, node->left, rows, go_right);
    sort_rows(tree, node->left + 1, rows, go_right);
}

static void explain_trees(const SwTrees *trees, const SwMatrix *background, const double *points,
                          int count, double *values)
{
    Walk walk = {0};
    for (int p = 1; p <= SW_MAX_TREE_DEPTH; p++) {
        walk.shares[p][0] = 1.0 / p / background->rows;
        for (int q = 1; q <= SW_MAX_TREE_DEPTH; q++)
            walk.shares[p][q] = walk.shares[p][q - 1] * q / (p + q);
    }
    g_autoptr(GArray) go_right = g_array_new(FALSE, FALSE, sizeof(RowSet));
    for (int first = 0; first < background->rows; first += SET_ROWS) {
        const SwMatrix rows = {MIN(SET_ROWS, background->rows - first), background->columns,
                               sw_matrix_row(background, first)};
        RowSet all = {0};
        for (int i = 0; i < rows.rows; i++)
            add_row(&all, i, TRUE);
        for (int t = 0; t < trees->count; t++) {
            walk.tree = &trees->items[t];
            sort_rows(walk.tree, 0, &rows, go_right);
            walk.go_right = (const RowSet *)go_right->data;
            for (int i = 0; i < count; i++) {
                walk.point = points + i * trees->inputs;
                walk.values = values + i * trees->inputs;
                visit(&walk, 0, all, (Path){0});
            }
        }
    }
}

/* Any model. Each background row turns into the point one input at a time, in a random order of
 * its own and then in the reverse order, and each input is credited with its steps. The pair of
 * orders makes this exact for interactions of two inputs. */
static void explain_by_sampling(const SwModel *model, const SwMatrix *background,
                                const double *points, int count, double *values)
{
    const int inputs = background->columns, steps = inputs - 1; /* between the two ends */
    g_autoptr(GRand) random = sw_random_new(0, 0);
    g_autoptr(SwMatrix) mixtures = sw_matrix_new(2 * steps, inputs);
    g_autofree double *ends = g_new(double, count);
    sw_model_predict(model, points, count, ends);
    for (int b = 0; b < background->rows; b++) {
        const double *row = sw_matrix_row(background, b);
        g_autofree int *order = sw_random_permutation(random, inputs);
        double start, results[2 * SW_SAMPLES_MAX_INPUTS];
        sw_model_predict(model, row, 1, &start);
        for (int i = 0; i < count; i++) {
            const double *point = points + i * inputs;
            for (int step = 0; step < steps; step++) {
                for (int k = 0; k < inputs; k++) {
                    const int j = order[k];
                    sw_matrix_row(mixtures, step)[j] = k <= step ? point[j] : row[j];
                    sw_matrix_row(mixtures, steps + step)[j] = k <= step ? row[j] : point[j];
                }
            }
            sw_model_predict(model, mixtures->data, mixtures->rows, results);
            /* Forward result less reverse result, which runs from −change to +change. */
            double before = start - ends[i];
            for (int k = 0; k < inputs; k++) {
                const double after = k < steps ? results[k] - results[steps + k] : ends[i] - start;
                values[i * inputs + order[k]] += (after - before) / (2 * background->rows);
                before = after;
            }
        }
    }
}

void sw_shap_rows(const SwModel *model, const SwMatrix *background, const double *points, int count,
                  double *values)
{
    memset(values, 0, sizeof(double) * count * background->columns);
    if (is_linear(model))
        explain_linear(model, background, points, count, values);
    else if (is_tree_sum(model))
        explain_trees(model->trees, background, points, count, values);
    else
        explain_by_sampling(model, background, points, count, values);
}

void sw_shap_values(const SwModel *model, const SwMatrix *background, const double *point,
                    double *values)
{
    sw_shap_rows(model, background, point, 1, values);
}
