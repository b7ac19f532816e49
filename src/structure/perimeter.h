/* The line of supports along a roof's edge. */
#pragma once

#include "structure/structure.h"

/* The stretch between two neighbouring supports. */
typedef struct {
    int node[2];
    SwVec3 outward; /* level, of unit length */
    gboolean gable;
} SwBay;

/* Whether the ground carries the node's weight. A plane model's other nodes are held only sideways.
 */
static inline gboolean sw_node_bears(const SwNode *node)
{
    return sw_node_is_held(node, SW_Z) || node->springs[SW_Z] > 0;
}

/* Of SwBay: the sides of the faces' outline that join two supports; with no faces, such members. */
GArray *sw_perimeter_find_bays(const SwStructure *structure);
