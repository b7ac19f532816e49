/* The one learner of regression trees. It sorts each input once, and then finds exact
 * least-squares splits by scanning. */
#pragma once

#include "learn/regression/trees.h"

#define SW_MAX_TREE_DEPTH 24

typedef enum {
    SW_GROW_DEPTH_FIRST, /* splits every node that can be split */
    SW_GROW_BEST_FIRST,  /* splits the leaf that gains most, up to max_leaves */
    SW_GROW_SYMMETRIC,   /* all nodes of a level share one split */
} SwGrowth;

typedef struct {
    SwGrowth growth;
    int max_depth;
    int max_leaves;
    int min_leaf;       /* draws of rows in a leaf; symmetric trees have no such limit */
    double input_share; /* of the inputs that each split may choose from */
    double penalty;     /* L2, on leaf values: as many more rows with the target 0 */
    double shrinkage;   /* multiplies leaf values */
} SwTreeShape;

typedef struct SwGrower SwGrower;

/* Borrows the inputs. */
SwGrower *sw_grower_new(const SwMatrix *inputs, const SwTreeShape *shape);
void sw_grower_free(SwGrower *grower);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGrower, sw_grower_free)

/* Appends a tree fitted to a target of mean near zero. draws says how many times each row
 * counts; their sum is from 1 to the number of rows. */
void sw_grower_grow(SwGrower *grower, const double *target, const int *draws, GRand *random,
                    SwTrees *trees);

/* The samples' target less its mean. */
double *sw_centred_target(const SwSamples *samples, double mean);
