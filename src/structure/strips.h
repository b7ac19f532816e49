/* Snow and wind change at the quarter points of the span. A face is cut there, so that a load sums
 * to its closed form on any mesh. */
#pragma once

#include "structure/structure.h"

#define SW_STRIPS 4
#define SW_WALL_SLOPE (89 * G_PI / 180) /* a steeper face is a wall */

/* The part of a face within one quarter. */
typedef struct {
    SwVec3 area;  /* m², along its normal, which points up */
    double place; /* of its centroid in plan: 0 at the low end of the span, and 1 at the high end */
} SwStrip;

/* From 0 for a level face to π/2. */
double sw_face_slope(const SwFrame *frame, const SwFace *face);
/* Around the faces that slope by no more than this. Empty, with low above high, if none does. */
SwBox sw_faces_box(const SwStructure *structure, double steepest);
/* The span runs along the axis, across the box. */
void sw_face_cut(const SwFrame *frame, const SwFace *face, SwBox box, SwAxis axis,
                 SwStrip strips[SW_STRIPS]);
/* An equal share to each node. */
void sw_share_force(SwNodeVector *loads, const int *nodes, int count, SwVec3 force);
