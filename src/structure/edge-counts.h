/* How often each pair of nodes, in either order, has been met. */
#pragma once

#include <glib.h>

GHashTable *sw_edge_counts_new(void);
int sw_edge_counts_add(GHashTable *counts, int a, int b); /* returns the new count */
int sw_edge_counts_get(GHashTable *counts, int a, int b);
