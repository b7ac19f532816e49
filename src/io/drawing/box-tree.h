/* Finds, among many boxes, those that meet one: in about log n steps, however they are spread. */
#pragma once

#include "base/vec3.h"

#include <glib.h>

SwBox sw_box_around(SwVec3 a, SwVec3 b, double margin);

typedef struct SwBoxTree SwBoxTree;

SwBoxTree *sw_box_tree_new(const SwBox *boxes, int count);
SwBoxTree *sw_box_tree_of_points(const SwVec3 *points, int count);
void sw_box_tree_free(SwBoxTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwBoxTree, sw_box_tree_free)

typedef struct {
    const SwBoxTree *tree;
    SwBox box;
    int place; /* 0 at the start */
} SwBoxSearch;

/* The index of the next box that meets the search's, or −1. */
int sw_box_search_next(SwBoxSearch *search);
