/* Figures with no axes: a raster image, or a message in the place of a result. */
#pragma once

#include "figure/figure.h"

typedef struct {
    int width;
    int height;
    const float *pixels; /* height × width × RGB from 0 to 1, with row 0 at the bottom */
} SwPixels;

SwFigure *sw_picture_new(const SwCaption *caption, const SwPixels *image);
SwFigure *sw_message_new(const SwCaption *caption, const char *markup);
