/* Figures made of figures, which share one view. They may be nested. */
#pragma once

#include "figure/figure.h"

typedef struct {
    SwCaption caption;
    int columns;           /* 0: as many as suit the room and the aspect */
    double aspect;         /* the width over the height that suits a cell; 0 means 1.4 */
    const double *weights; /* per figure: shares of a single row or column; NULL: equal */
} SwGridSpec;

/* Both take the figures' references. */
SwFigure *sw_grid_new(const SwGridSpec *spec, SwFigure *const *figures, int count);
/* An animation that shows each figure in turn for step seconds. Its still is the last. */
SwFigure *sw_sequence_new(const SwCaption *caption, SwFigure *const *figures, int count,
                          double step);
