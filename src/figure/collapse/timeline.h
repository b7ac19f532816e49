/* When playback passes each step of a path. It keeps one pace along the drawn curve, and then rests
 * on the last step. */
#pragma once

#include "figure/collapse/figures.h"
#include "figure/figure-private.h"

typedef struct {
    int count;
    const SwCollapseStep *steps; /* without their arrays */
    const double *times;         /* s, per step */
    int collapse_step;           /* or −1 */
} SwTimeline;

/* The path has a step. The figure keeps the arrays, and becomes an animation. */
SwTimeline sw_timeline_start(SwFigure *figure, const SwCollapseSubject *subject);

typedef struct {
    int step; /* the last that was passed */
    int next; /* the same at the end */
    double share;
    double factor;
    double displacement; /* m */
} SwPathPoint;

SwPathPoint sw_timeline_at(const SwTimeline *timeline, double time);
