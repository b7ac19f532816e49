#include "structure/edge-counts.h"

/* The factor is above any count of nodes, and odd, since only the low bits are hashed. */
static gint64 key_of(int a, int b)
{
    return (gint64)MIN(a, b) * 16777619 + MAX(a, b);
}

GHashTable *sw_edge_counts_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

int sw_edge_counts_add(GHashTable *counts, int a, int b)
{
    const gint64 key = key_of(a, b);
    const int count = sw_edge_counts_get(counts, a, b) + 1;
    g_hash_table_insert(counts, g_memdup2(&key, sizeof key), GINT_TO_POINTER(count));
    return count;
}

int sw_edge_counts_get(GHashTable *counts, int a, int b)
{
    const gint64 key = key_of(a, b);
    return GPOINTER_TO_INT(g_hash_table_lookup(counts, &key));
}
