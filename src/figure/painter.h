/* The marks that figures are made of, on any cairo surface. */
#pragma once

#include "figure/chart.h"
#include "figure/raster.h"

typedef struct {
    double x, y, width, height;
} SwRect;

static inline double sw_rect_right(SwRect rect)
{
    return rect.x + rect.width;
}

static inline double sw_rect_bottom(SwRect rect)
{
    return rect.y + rect.height;
}

static inline gboolean sw_rect_contains(SwRect rect, SwPoint point)
{
    return point.x >= rect.x && point.x < sw_rect_right(rect) && point.y >= rect.y &&
           point.y < sw_rect_bottom(rect);
}

static inline void sw_rect_cut_top(SwRect *rect, double height)
{
    rect->y += height;
    rect->height -= height;
}

typedef struct {
    double share; /* of the way along the segment */
    double distance;
} SwNearest;

SwNearest sw_nearest_on_segment(SwPoint point, SwPoint from, SwPoint to);

typedef struct {
    cairo_t *cr; /* NULL: lay out and measure, but draw nothing */
    const SwView *view;
    SwStyle style;
    double unit;      /* the length that type sizes and line widths are counted in */
    double density;   /* pixels per length on an image; 0 for vector output */
    SwRaster raster;  /* that image; its pixels are NULL without one */
    int depth;        /* of captions above the figure being drawn */
    SwFigureFit *fit; /* in a trial, which has no cr: the worst that was met; else NULL */
} SwPainter;

/* For a trial: something fits only so well. */
void sw_painter_report(const SwPainter *painter, SwFigureFit fit);
/* The same for the area of a panel's data, which wants this many units. Half of them will do. */
void sw_painter_report_room(const SwPainter *painter, SwRect area, SwSize wanted);

SwColour sw_painter_colour(const SwPainter *painter, SwInk ink);
void sw_painter_use(const SwPainter *painter, SwColour colour);

/* A painter confined to the rectangle, until sw_painter_unclip(). */
SwPainter sw_painter_clip(const SwPainter *painter, SwRect rect);
void sw_painter_unclip(const SwPainter *painter);

/* Its edges are moved to whole pixels. */
void sw_paint_rect(const SwPainter *painter, SwRect rect, SwColour colour);
/* A sharp horizontal or vertical line, one unit wide. */
void sw_paint_hairline(const SwPainter *painter, SwPoint from, SwPoint to, SwInk ink);

typedef struct {
    SwPoint from, to;
    double width; /* units */
    SwColour colour;
} SwStroke;

void sw_paint_strokes(const SwPainter *painter, const SwStroke *strokes, int count);

typedef struct {
    SwColour colour;
    double width; /* units */
    gboolean dashed;
} SwPen;

/* Broken at points whose x is NAN. */
void sw_paint_line(const SwPainter *painter, const SwPoint *points, int count, SwPen pen);
void sw_paint_polygon(const SwPainter *painter, const SwPoint *points, int count, SwColour colour,
                      double opacity);

typedef struct {
    SwPoint corners[3];
    SwColour colour;
} SwFacet;

/* Their edges are rough, so lines should be drawn over them. */
void sw_paint_facets(const SwPainter *painter, const SwFacet *facets, int count);

typedef struct {
    SwPoint at;
    SwColour colour;
} SwSpot;

/* radius in units. */
void sw_paint_markers(const SwPainter *painter, SwMarker marker, double radius, const SwSpot *spots,
                      int count);

/* Stretches rows × columns colours, from the upper left, over the rectangle with hard edges. */
void sw_paint_cells(const SwPainter *painter, SwRect rect, const SwColour *colours, int rows,
                    int columns);
