/* Exact SHAP values of a sum of trees.
 *
 * A mixture of the point and a background row reaches a leaf if it takes some p inputs
 * from the point and some q from the row. That game gives each of the p the leaf's value times
 * (p − 1)! q! / (p + q)!, and each of the q minus its value times p! (q − 1)! / (p + q)!.
 * Background rows go down the tree together, as sets of bits. */
#include "learn/explain/shap.h"

#include "base/simd.h"
#include "learn/regression/grower.h"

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

SW_WIDE_LOOP static Credit descend(const Walk *walk, int at, RowSet rows, Path path);

static inline Credit visit(const Walk *walk, int at, RowSet rows, Path path)
{
    if (is_empty(rows))
        return (Credit){0};
    if (!sw_tree_is_leaf(walk->tree, at))
        return descend(walk, at, rows, path);
    const double value = walk->tree->nodes[at].value * size_of(rows);
    return (Credit){value * walk->shares[path.p][path.q], -value * walk->shares[path.q][path.p]};
}

SW_WIDE_LOOP static Credit descend(const Walk *walk, int at, RowSet rows, Path path)
{
    const SwTreeNode *node = &walk->tree->nodes[at];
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

/* Per node, the rows that go right there. */
static RowSet *sort_rows(const SwTree *tree, const SwMatrix *rows)
{
    RowSet *go_right = g_new0(RowSet, tree->size);
    for (int at = 0; at < tree->size; at++) {
        const SwTreeNode *node = &tree->nodes[at];
        for (int i = 0; !sw_tree_is_leaf(tree, at) && i < rows->rows; i++)
            add_row(&go_right[at], i, sw_matrix_row(rows, i)[node->input] > node->threshold);
    }
    return go_right;
}

/* The side that a point takes at each of up to 64 forks, a bit for each. */
static guint64 sides_of(const SwTree *tree, const double *point)
{
    guint64 sides = 0;
    for (int at = 0; at < tree->size; at++) {
        if (!sw_tree_is_leaf(tree, at))
            sides = sides << 1 | (point[tree->nodes[at].input] > tree->nodes[at].threshold);
    }
    return sides;
}

/* Points that take the same side at every fork have the same values, and in the small trees of
 * boosting most points do. */
static void explain_tree(Walk *walk, RowSet all, const SwMatrix *points, double *values)
{
    const int inputs = points->columns;
    const gboolean is_small = walk->tree->size <= 2 * 64 + 1;
    g_autofree guint64 *seen = g_new(guint64, points->rows);
    g_autoptr(SwMatrix) known = sw_matrix_new(points->rows, inputs);
    for (int i = 0, count = 0; i < points->rows; i++) {
        walk->point = sw_matrix_row(points, i);
        seen[count] = is_small ? sides_of(walk->tree, walk->point) : (guint64)i;
        int match = 0;
        while (seen[match] != seen[count])
            match++;
        walk->values = sw_matrix_row(known, match);
        if (match == count) {
            visit(walk, 0, all, (Path){0});
            count++;
        }
        for (int j = 0; j < inputs; j++)
            values[i * inputs + j] += walk->values[j];
    }
}

gboolean sw_shap_add_trees(const SwTrees *trees, const SwMatrix *background, const SwMatrix *points,
                           double *values, const SwTask *task, GError **error)
{
    Walk walk = {0};
    for (int p = 1; p <= SW_MAX_TREE_DEPTH; p++) {
        walk.shares[p][0] = 1.0 / p / background->rows;
        for (int q = 1; q <= SW_MAX_TREE_DEPTH; q++)
            walk.shares[p][q] = walk.shares[p][q - 1] * q / (p + q);
    }
    for (int first = 0; first < background->rows; first += SET_ROWS) {
        const SwMatrix rows = {MIN(SET_ROWS, background->rows - first), background->columns,
                               sw_matrix_row(background, first)};
        RowSet all = {0};
        for (int i = 0; i < rows.rows; i++)
            add_row(&all, i, TRUE);
        for (int t = 0; t < trees->count; t++) {
            if (!sw_task_continue(task, error))
                return FALSE;
            walk.tree = &trees->items[t];
            g_autofree RowSet *go_right = sort_rows(walk.tree, &rows);
            walk.go_right = go_right;
            explain_tree(&walk, all, points, values);
        }
    }
    return TRUE;
}
