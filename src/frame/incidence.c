#include "frame/incidence.h"

SwIncidence *sw_incidence_new(int vertex_count, const SwMember *edges, int edge_count)
{
    /* Counted two places up, so that filling leaves each start in its own place. */
    int *first = g_new0(int, vertex_count + 2);
    for (int e = 0; e < edge_count; e++)
        for (int end = 0; end < 2; end++)
            first[edges[e].node[end] + 2]++;
    for (int v = 2; v < vertex_count + 2; v++)
        first[v] += first[v - 1];

    SwIncidence *incidence = g_new(SwIncidence, 1);
    *incidence = (SwIncidence){first, g_new(SwIncident, 2 * edge_count)};
    for (int e = 0; e < edge_count; e++)
        for (int end = 0; end < 2; end++)
            incidence->items[first[edges[e].node[end] + 1]++] =
                (SwIncident){e, edges[e].node[1 - end]};
    return incidence;
}

void sw_incidence_free(SwIncidence *incidence)
{
    g_free(incidence->first);
    g_free(incidence->items);
    g_free(incidence);
}
