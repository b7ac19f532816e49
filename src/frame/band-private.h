#pragma once

#include "frame/band.h"

#define SW_MAX_PANEL_WIDTH 32

/* Columns from first, and all their rows from the diagonal block (held whole) down the band. */
typedef struct {
    int first;
    int width;
    int height;
    gsize offset; /* of its height × width values, row by row */
} SwPanel;

struct SwBand {
    int size;
    int panel_width; /* of all panels but the last */
    int panel_count;
    int max_height;
    SwPanel *panels;
    gsize value_count;
    double *values;
};
