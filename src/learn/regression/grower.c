#include "learn/regression/grower.h"

#include "base/sort.h"

#include <math.h>

/* Gains that differ by less than this share are a tie, which the first split wins. */
#define TIE 1e-12

typedef struct {
    int row;
    int rank; /* of its value in the input; equal values share one */
} Entry;

/* The drawn rows of a node, or one row. */
typedef struct {
    double sum; /* of the target */
    int draws;
} Tally;

typedef struct {
    double gain;
    int input;
    int place; /* of the first entry that goes right; 0: there is no split */
} Split;

/* A leaf that may still be split. Its rows are begin to end in every input's entries. */
typedef struct {
    int node, depth, begin, end;
    Tally tally;
    Split split;
} Bud;

struct SwGrower {
    const SwMatrix *inputs;
    SwTreeShape shape;
    int rows, width;
    Entry *sorted;      /* inputs × rows, ascending */
    Entry *entries;     /* the same for the drawn rows, grouped by node */
    Entry *spare;       /* rows */
    Tally *tallies;     /* per row */
    int *side;          /* per row: its side of a split, or its leaf in a symmetric tree */
    double *reciprocal; /* 1 / (draws + penalty), which saves a division per candidate split */
    Bud *buds;
    SwTreeNode *nodes;
    int node_count;
    int choice[SW_SAMPLES_MAX_INPUTS];
};

static double value_at(const SwGrower *grower, int row, int input)
{
    return sw_matrix_row(grower->inputs, row)[input];
}

static void sort_input(SwGrower *grower, int input)
{
    Entry *sorted = grower->sorted + input * grower->rows;
    g_autofree int *order =
        sw_ascending_order(grower->inputs->data + input, grower->rows, grower->width);
    for (int i = 0, rank = 0; i < grower->rows; i++) {
        rank += i > 0 && value_at(grower, order[i], input) > value_at(grower, order[i - 1], input);
        sorted[i] = (Entry){order[i], rank};
    }
}

SwGrower *sw_grower_new(const SwMatrix *inputs, const SwTreeShape *shape)
{
    const int rows = inputs->rows;
    const int leaves = shape->growth == SW_GROW_SYMMETRIC ? 1 << shape->max_depth : rows;
    SwGrower *grower = g_new(SwGrower, 1);
    *grower = (SwGrower){
        .inputs = inputs,
        .shape = *shape,
        .rows = rows,
        .width = inputs->columns,
        .sorted = g_new(Entry, (gsize)rows * inputs->columns),
        .entries = g_new(Entry, (gsize)rows * inputs->columns),
        .spare = g_new(Entry, rows),
        .tallies = g_new(Tally, rows),
        .side = g_new(int, rows),
        .reciprocal = g_new0(double, rows + 1),
        .buds = g_new(Bud, leaves),
        .nodes = g_new(SwTreeNode, 2 * leaves),
    };
    for (int draws = 1; draws <= rows; draws++)
        grower->reciprocal[draws] = 1 / (draws + shape->penalty);
    for (int j = 0; j < inputs->columns; j++) {
        grower->choice[j] = j;
        sort_input(grower, j);
    }
    return grower;
}

void sw_grower_free(SwGrower *grower)
{
    g_free(grower->sorted);
    g_free(grower->entries);
    g_free(grower->spare);
    g_free(grower->tallies);
    g_free(grower->side);
    g_free(grower->reciprocal);
    g_free(grower->buds);
    g_free(grower->nodes);
    g_free(grower);
}

static inline Entry *entries_of(const SwGrower *grower, int input)
{
    return grower->entries + input * grower->rows;
}

static inline Tally plus(Tally a, Tally b)
{
    return (Tally){a.sum + b.sum, a.draws + b.draws};
}

static inline Tally minus(Tally a, Tally b)
{
    return (Tally){a.sum - b.sum, a.draws - b.draws};
}

/* How much of the squared target a leaf's value explains. */
static inline double merit(const SwGrower *grower, Tally tally)
{
    return tally.sum * tally.sum * grower->reciprocal[tally.draws];
}

static SwTreeNode leaf_of(const SwGrower *grower, int node, Tally tally)
{
    return sw_leaf(node, grower->shape.shrinkage * tally.sum * grower->reciprocal[tally.draws]);
}

static SwTreeNode fork_of(const SwGrower *grower, Split split, int left)
{
    const Entry *entries = entries_of(grower, split.input);
    const double below = value_at(grower, entries[split.place - 1].row, split.input);
    const double above = value_at(grower, entries[split.place].row, split.input);
    const double middle = (below + above) / 2;
    return (SwTreeNode){
        .threshold = middle < above ? middle : below, .input = split.input, .left = left};
}

/* Moves a random share of the inputs to the front of choice, and returns their number. */
static int choose_inputs(SwGrower *grower, GRand *random)
{
    const int count = (int)ceil(grower->shape.input_share * grower->width);
    for (int k = grower->width - 1; k >= count; k--) {
        const int other = (int)(((guint64)g_rand_int(random) * (k + 1)) >> 32);
        const int input = grower->choice[other];
        grower->choice[other] = grower->choice[k];
        grower->choice[k] = input;
    }
    return count;
}

static Split find_split(SwGrower *grower, const Bud *bud, GRand *random)
{
    const int least = grower->shape.min_leaf, most = bud->tally.draws - least;
    Split best = {0};
    if (bud->depth >= grower->shape.max_depth || most < least || bud->end - bud->begin < 2)
        return best;
    const double whole = merit(grower, bud->tally);
    double bar = whole * (1 + TIE);
    for (int k = 0, count = choose_inputs(grower, random); k < count; k++) {
        const Entry *entries = entries_of(grower, grower->choice[k]);
        Tally left = {0};
        for (int i = bud->begin + 1; i < bud->end; i++) {
            left = plus(left, grower->tallies[entries[i - 1].row]);
            const double both = merit(grower, left) + merit(grower, minus(bud->tally, left));
            if (both > bar && left.draws >= least && left.draws <= most &&
                entries[i].rank != entries[i - 1].rank) {
                bar = both * (1 + TIE);
                best = (Split){both - whole, grower->choice[k], i};
            }
        }
    }
    return best;
}

/* Notes each row's side, and returns the tally of the left one. */
static Tally mark_sides(SwGrower *grower, const Bud *bud)
{
    const Entry *entries = entries_of(grower, bud->split.input);
    Tally left = {0};
    for (int i = bud->begin; i < bud->split.place; i++) {
        grower->side[entries[i].row] = 0;
        left = plus(left, grower->tallies[entries[i].row]);
    }
    for (int i = bud->split.place; i < bud->end; i++)
        grower->side[entries[i].row] = 1;
    return left;
}

/* Stable, so that both sides stay sorted; each entry is written to both, to avoid a branch. */
static void partition(SwGrower *grower, const Bud *bud)
{
    const int *side = grower->side, begin = bud->begin, end = bud->end;
    for (int j = 0; j < grower->width; j++) {
        if (j == bud->split.input)
            continue;
        Entry *entries = entries_of(grower, j), *left = entries + begin, *right = grower->spare;
        for (int i = begin; i < end; i++) {
            const Entry entry = entries[i];
            const int goes_right = side[entry.row];
            *left = *right = entry;
            left += 1 - goes_right;
            right += goes_right;
        }
        memcpy(left, grower->spare, sizeof(Entry) * (right - grower->spare));
    }
}

/* Makes the bud a leaf, and keeps it among the open ones if it can be split. */
static void sprout(SwGrower *grower, Bud bud, GRand *random, int *open)
{
    grower->nodes[bud.node] = leaf_of(grower, bud.node, bud.tally);
    bud.split = find_split(grower, &bud, random);
    if (bud.split.place > 0)
        grower->buds[(*open)++] = bud;
}

static Bud take_bud(SwGrower *grower, int *open)
{
    int chosen = --*open;
    for (int i = 0; grower->shape.growth == SW_GROW_BEST_FIRST && i < *open; i++) {
        if (grower->buds[i].split.gain > grower->buds[chosen].split.gain)
            chosen = i;
    }
    const Bud bud = grower->buds[chosen];
    grower->buds[chosen] = grower->buds[*open];
    return bud;
}

static void grow_by_node(SwGrower *grower, Bud root, GRand *random, double *gains)
{
    int open = 0;
    sprout(grower, root, random, &open);
    for (int leaves = 2; open > 0; leaves++) {
        const Bud bud = take_bud(grower, &open);
        const int child = grower->node_count, middle = bud.split.place;
        grower->node_count += 2;
        grower->nodes[bud.node] = fork_of(grower, bud.split, child);
        gains[bud.split.input] += bud.split.gain;

        const gboolean is_last = leaves == grower->shape.max_leaves;
        const int depth = is_last ? grower->shape.max_depth : bud.depth + 1;
        const Tally left = mark_sides(grower, &bud), right = minus(bud.tally, left);
        if (depth < grower->shape.max_depth)
            partition(grower, &bud);
        sprout(grower, (Bud){child, depth, bud.begin, middle, .tally = left}, random, &open);
        sprout(grower, (Bud){child + 1, depth, middle, bud.end, .tally = right}, random, &open);
        if (is_last)
            break;
    }
}

/* A leaf of a symmetric tree while a split sweeps across it. */
typedef struct {
    Tally left;
    double merit; /* of both sides */
} Sweep;

/* Moving one row to the left changes the merit of its own leaf alone. */
static Split find_level_split(SwGrower *grower, int leaves, int drawn, Sweep *sweeps, GRand *random)
{
    Split best = {0};
    double bar = 0;
    for (int leaf = 0; leaf < leaves; leaf++)
        bar += TIE * merit(grower, grower->buds[leaf].tally);
    for (int k = 0, count = choose_inputs(grower, random); k < count; k++) {
        const Entry *entries = entries_of(grower, grower->choice[k]);
        for (int leaf = 0; leaf < leaves; leaf++)
            sweeps[leaf] = (Sweep){.merit = merit(grower, grower->buds[leaf].tally)};
        double gain = 0;
        for (int i = 1; i < drawn; i++) {
            const int row = entries[i - 1].row, leaf = grower->side[row];
            const Tally left = plus(sweeps[leaf].left, grower->tallies[row]);
            const double both =
                merit(grower, left) + merit(grower, minus(grower->buds[leaf].tally, left));
            gain += both - sweeps[leaf].merit;
            sweeps[leaf] = (Sweep){left, both};
            if (gain > bar && entries[i].rank != entries[i - 1].rank) {
                bar = gain * (1 + TIE);
                best = (Split){gain, grower->choice[k], i};
            }
        }
    }
    return best;
}

/* The nodes are stored level by level, and a row's side is its leaf's place in the level. */
static void grow_by_level(SwGrower *grower, Bud root, GRand *random, double *gains)
{
    g_autofree Sweep *sweeps = g_new(Sweep, 1 << grower->shape.max_depth);
    memset(grower->side, 0, sizeof(int) * grower->rows);
    grower->buds[0] = root;
    int leaves = 1;
    for (int depth = 0; depth < grower->shape.max_depth; depth++) {
        const Split split = find_level_split(grower, leaves, root.end, sweeps, random);
        if (split.place == 0)
            continue; /* other inputs may be drawn next */
        gains[split.input] += split.gain;
        for (int node = leaves - 1; node < 2 * leaves - 1; node++)
            grower->nodes[node] = fork_of(grower, split, 2 * node + 1);
        leaves *= 2;
        for (int leaf = 0; leaf < leaves; leaf++)
            grower->buds[leaf].tally = (Tally){0};
        const Entry *entries = entries_of(grower, split.input);
        for (int i = 0; i < root.end; i++) {
            const int row = entries[i].row, leaf = 2 * grower->side[row] + (i >= split.place);
            grower->side[row] = leaf;
            grower->buds[leaf].tally = plus(grower->buds[leaf].tally, grower->tallies[row]);
        }
    }
    for (int leaf = 0, node = leaves - 1; leaf < leaves; leaf++, node++)
        grower->nodes[node] = leaf_of(grower, node, grower->buds[leaf].tally);
    grower->node_count = 2 * leaves - 1;
}

void sw_grower_grow(SwGrower *grower, const double *target, const int *draws, GRand *random,
                    SwTrees *trees)
{
    const int rows = grower->rows;
    Bud root = {0};
    for (int i = 0; i < rows; i++) {
        grower->tallies[i] = (Tally){draws[i] * target[i], draws[i]};
        root.tally = plus(root.tally, grower->tallies[i]);
        root.end += draws[i] > 0;
    }
    for (int j = 0; j < grower->width; j++) {
        const Entry *sorted = grower->sorted + j * rows;
        Entry *next = entries_of(grower, j);
        for (int i = 0; i < rows; i++) {
            *next = sorted[i];
            next += draws[sorted[i].row] > 0;
        }
    }

    grower->node_count = 1;
    if (grower->shape.growth == SW_GROW_SYMMETRIC)
        grow_by_level(grower, root, random, trees->gains);
    else
        grow_by_node(grower, root, random, trees->gains);
    sw_trees_append(trees, grower->nodes, grower->node_count);
}

double *sw_centred_target(const SwSamples *samples, double mean)
{
    double *target = g_new(double, samples->inputs->rows);
    for (int i = 0; i < samples->inputs->rows; i++)
        target[i] = samples->target[i] - mean;
    return target;
}
