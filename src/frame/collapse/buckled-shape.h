/* Linear buckling under a held load and a raised one, with the mode between the nodes too. */
#pragma once

#include "frame/collapse/mesh.h"
#include "frame/collapse/span.h"

typedef struct {
    double factor; /* on the raised load; 0 if the held load buckles, INFINITY if nothing does */
    SwVec3
        *shifts; /* per node of the mesh. Its farthest point moves by 1 m; NULL if there is none */
    SwBow *bows; /* per span */
} SwBuckledShape;

/* The states are the mesh's linear ones. Where the raised load buckles nothing, the shape is the
 * held load's. */
gboolean sw_buckled_shape_init(SwBuckledShape *shape, const SwCollapseMesh *mesh,
                               const SwFrameState *held, const SwFrameState *raised,
                               const SwTask *task, GError **error);
void sw_buckled_shape_clear(SwBuckledShape *shape);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwBuckledShape, sw_buckled_shape_clear)
