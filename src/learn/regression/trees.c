#include "learn/regression/trees.h"

#define WALKERS 8      /* rows that go down a tree side by side, to hide each step's latency */
#define BLOCK_ROWS 256 /* stay in the cache while all trees are walked */

SwTrees *sw_trees_new(int inputs, int capacity, double base)
{
    SwTrees *trees = g_new(SwTrees, 1);
    *trees = (SwTrees){.inputs = inputs, .items = g_new(SwTree, capacity), .base = base};
    return trees;
}

void sw_trees_free(SwTrees *trees)
{
    for (int t = 0; t < trees->count; t++)
        g_free(trees->items[t].nodes);
    g_free(trees->items);
    g_free(trees);
}

static int depth_below(const SwTree *tree, int node)
{
    if (sw_tree_is_leaf(tree, node))
        return 0;
    const int left = depth_below(tree, tree->nodes[node].left);
    const int right = depth_below(tree, tree->nodes[node].left + 1);
    return 1 + MAX(left, right);
}

void sw_trees_append(SwTrees *trees, const SwTreeNode *nodes, int count)
{
    SwTree *tree = &trees->items[trees->count++];
    tree->nodes = g_memdup2(nodes, sizeof(SwTreeNode) * count);
    tree->size = count;
    tree->depth = depth_below(tree, 0);
}

static inline void walk(const SwTree *tree, const double *inputs, int width, int count,
                        double *sums)
{
    const SwTreeNode *nodes = tree->nodes;
    int at[WALKERS] = {0};
    for (int step = 0; step < tree->depth; step++) {
        for (int i = 0; i < count; i++) {
            const SwTreeNode *node = &nodes[at[i]];
            at[i] = node->left + (inputs[i * width + node->input] > node->threshold);
        }
    }
    for (int i = 0; i < count; i++)
        sums[i] += nodes[at[i]].value;
}

void sw_tree_add(const SwTree *tree, const double *inputs, int width, int count, double *sums)
{
    int i = 0;
    for (; i + WALKERS <= count; i += WALKERS)
        walk(tree, inputs + i * width, width, WALKERS, sums + i);
    for (; i < count; i++)
        walk(tree, inputs + i * width, width, 1, sums + i);
}

void sw_trees_sum(const SwTrees *trees, const double *inputs, int count, double *sums)
{
    for (int i = 0; i < count; i++)
        sums[i] = trees->base;
    for (int first = 0; first < count; first += BLOCK_ROWS) {
        for (int t = 0; t < trees->count; t++)
            sw_tree_add(&trees->items[t], inputs + (gsize)first * trees->inputs, trees->inputs,
                        MIN(BLOCK_ROWS, count - first), sums + first);
    }
}
