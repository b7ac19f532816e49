/* Antialiased lines and stamps written straight into an opaque image. cairo's general
 * rasteriser takes about ten times as long over thousands of short members. */
#pragma once

#include "figure/colour.h"

#include <cairo.h>

typedef struct {
    double x, y;
} SwPoint;

typedef struct {
    guint32 *pixels;
    int stride;                   /* pixels */
    int left, top, right, bottom; /* the clip; right and bottom lie outside it */
} SwRaster;

/* With round ends. Lengths in pixels. */
void sw_raster_line(const SwRaster *raster, SwPoint from, SwPoint to, double width,
                    SwColour colour);
/* With hard edges, for lines to cover. */
void sw_raster_triangle(const SwRaster *raster, const SwPoint corners[3], SwColour colour);
/* Paints through an A8 image whose upper left corner is at x, y. */
void sw_raster_stamp(const SwRaster *raster, cairo_surface_t *mask, int x, int y, SwColour colour);
guint32 sw_raster_pack(SwColour colour);
