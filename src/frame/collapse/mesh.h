/* What every collapse analysis of one frame shares: its spans, their sections, and the numbering
 * and layout of the equations. It never changes, so any number of threads may use it at once.
 *
 * A member is one span. Only in a small frame, whose members may bend far from their chords, is it
 * cut into several. The frame's own nodes and members keep their numbers. */
#pragma once

#include "frame/collapse/collapse.h"
#include "frame/collapse/stations.h"
#include "frame/solver-private.h"

struct SwCollapseMesh {
    int node_count; /* of the frame that was given */
    int member_count;
    SwFrame *frame;   /* with a member for each span */
    int *owners;      /* per span: its member */
    SwFibres *fibres; /* per section */
    SwStations stations;
    SwSolver *solver;       /* linear, with no mirrors */
    const SwSystem *system; /* its only one */
    double size;            /* m: the diagonal of the box around the frame */
};
