#include "figure/painter.h"

#include <math.h>

/* A marker is stamped at the nearest of this many places across a pixel. */
#define STAMP_PHASES 3
/* Fewer markers than this are not worth making stamps for. */
#define STAMP_MIN_COUNT 12
/* Readers of SVG and PDF blur a small image, so its cells are repeated up to this size. */
#define VECTOR_IMAGE_SIDE 600

SwNearest sw_nearest_on_segment(SwPoint point, SwPoint from, SwPoint to)
{
    const SwPoint along = {to.x - from.x, to.y - from.y};
    const SwPoint offset = {point.x - from.x, point.y - from.y};
    const double share =
        (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y + 1e-12);
    const double within = CLAMP(share, 0, 1);
    return (SwNearest){.share = within,
                       .distance = hypot(offset.x - within * along.x, offset.y - within * along.y)};
}

void sw_painter_report(const SwPainter *painter, SwFigureFit fit)
{
    if (painter->fit != NULL)
        *painter->fit = MAX(*painter->fit, fit);
}

void sw_painter_report_room(const SwPainter *painter, SwRect area, SwSize wanted)
{
    const double share =
        fmin(area.width / wanted.width, area.height / wanted.height) / painter->unit;
    if (share < 1)
        sw_painter_report(painter, share < 0.5 ? SW_FIT_NO_ROOM : SW_FIT_CRAMPED);
}

SwColour sw_painter_colour(const SwPainter *painter, SwInk ink)
{
    return sw_ink_colour(ink, &painter->style);
}

void sw_painter_use(const SwPainter *painter, SwColour colour)
{
    cairo_set_source_rgb(painter->cr, colour.red, colour.green, colour.blue);
}

static double snap(const SwPainter *painter, double length)
{
    return painter->density > 0 ? round(length * painter->density) / painter->density : length;
}

static SwRect snap_rect(const SwPainter *painter, SwRect rect)
{
    const double x = snap(painter, rect.x);
    const double y = snap(painter, rect.y);
    return (SwRect){x, y, snap(painter, sw_rect_right(rect)) - x,
                    snap(painter, sw_rect_bottom(rect)) - y};
}

SwPainter sw_painter_clip(const SwPainter *painter, SwRect rect)
{
    rect = snap_rect(painter, rect);
    cairo_save(painter->cr);
    cairo_rectangle(painter->cr, rect.x, rect.y, rect.width, rect.height);
    cairo_clip(painter->cr);

    SwPainter inner = *painter;
    SwRaster *raster = &inner.raster;
    const double density = painter->density;
    raster->left = CLAMP((int)lround(rect.x * density), raster->left, raster->right);
    raster->top = CLAMP((int)lround(rect.y * density), raster->top, raster->bottom);
    raster->right = CLAMP((int)lround(sw_rect_right(rect) * density), raster->left, raster->right);
    raster->bottom =
        CLAMP((int)lround(sw_rect_bottom(rect) * density), raster->top, raster->bottom);
    return inner;
}

void sw_painter_unclip(const SwPainter *painter)
{
    cairo_restore(painter->cr);
}

void sw_paint_rect(const SwPainter *painter, SwRect rect, SwColour colour)
{
    if (painter->cr == NULL)
        return;
    rect = snap_rect(painter, rect);
    sw_painter_use(painter, colour);
    cairo_rectangle(painter->cr, rect.x, rect.y, rect.width, rect.height);
    cairo_fill(painter->cr);
}

void sw_paint_hairline(const SwPainter *painter, SwPoint from, SwPoint to, SwInk ink)
{
    if (painter->cr == NULL)
        return;
    const double wanted = 0.8 * painter->unit;
    const double width =
        painter->density > 0 ? fmax(snap(painter, wanted), 1 / painter->density) : wanted;
    const SwRect rect = {snap(painter, fmin(from.x, to.x) - width / 2),
                         snap(painter, fmin(from.y, to.y) - width / 2), fabs(to.x - from.x) + width,
                         fabs(to.y - from.y) + width};
    sw_paint_rect(painter, rect, sw_painter_colour(painter, ink));
}

/* cairo must be told when its image is written behind its back. */
static void begin_direct(const SwPainter *painter)
{
    cairo_surface_flush(cairo_get_target(painter->cr));
}

static void end_direct(const SwPainter *painter)
{
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}

static double line_width(const SwPainter *painter, double units)
{
    return units * painter->unit * (painter->style.high_contrast ? 1.25 : 1);
}

static SwPoint in_pixels(const SwPainter *painter, SwPoint point)
{
    return (SwPoint){point.x * painter->density, point.y * painter->density};
}

static void direct_line(const SwPainter *painter, const SwStroke *stroke)
{
    if (stroke->width > 0)
        sw_raster_line(&painter->raster, in_pixels(painter, stroke->from),
                       in_pixels(painter, stroke->to),
                       line_width(painter, stroke->width) * painter->density, stroke->colour);
}

void sw_paint_strokes(const SwPainter *painter, const SwStroke *strokes, int count)
{
    if (painter->raster.pixels != NULL) {
        begin_direct(painter);
        for (int i = 0; i < count; i++)
            direct_line(painter, &strokes[i]);
        end_direct(painter);
        return;
    }
    cairo_t *cr = painter->cr;
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (int i = 0; i < count; i++) {
        if (!(strokes[i].width > 0))
            continue;
        sw_painter_use(painter, strokes[i].colour);
        cairo_set_line_width(cr, line_width(painter, strokes[i].width));
        cairo_move_to(cr, strokes[i].from.x, strokes[i].from.y);
        cairo_line_to(cr, strokes[i].to.x, strokes[i].to.y);
        cairo_stroke(cr);
    }
}

void sw_paint_line(const SwPainter *painter, const SwPoint *points, int count, SwPen pen)
{
    if (painter->raster.pixels != NULL && !pen.dashed) {
        begin_direct(painter);
        for (int i = 1; i < count; i++)
            direct_line(painter, &(SwStroke){points[i - 1], points[i], pen.width, pen.colour});
        end_direct(painter);
        return;
    }
    cairo_t *cr = painter->cr;
    for (int i = 0; i < count; i++) {
        if (isnan(points[i].x))
            cairo_new_sub_path(cr);
        else
            cairo_line_to(cr, points[i].x, points[i].y);
    }
    const double dashes[] = {5 * painter->unit, 3.5 * painter->unit};
    cairo_set_dash(cr, dashes, pen.dashed ? 2 : 0, 0);
    cairo_set_line_cap(cr, pen.dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, line_width(painter, pen.width));
    sw_painter_use(painter, pen.colour);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void trace_polygon(cairo_t *cr, const SwPoint *points, int count)
{
    for (int i = 0; i < count; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
    cairo_close_path(cr);
}

void sw_paint_polygon(const SwPainter *painter, const SwPoint *points, int count, SwColour colour,
                      double opacity)
{
    trace_polygon(painter->cr, points, count);
    cairo_set_source_rgba(painter->cr, colour.red, colour.green, colour.blue, opacity);
    cairo_fill(painter->cr);
}

void sw_paint_facets(const SwPainter *painter, const SwFacet *facets, int count)
{
    if (painter->raster.pixels == NULL) {
        for (int i = 0; i < count; i++)
            sw_paint_polygon(painter, facets[i].corners, 3, facets[i].colour, 1);
        return;
    }
    begin_direct(painter);
    for (int i = 0; i < count; i++) {
        SwPoint corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = in_pixels(painter, facets[i].corners[k]);
        sw_raster_triangle(&painter->raster, corners, facets[i].colour);
    }
    end_direct(painter);
}

static void draw_marker(cairo_t *cr, SwMarker marker, SwPoint at, double radius)
{
    static const struct {
        int count;
        SwPoint corners[4];
    } outlines[] = {
        [SW_MARKER_TRIANGLE] = {3, {{-1.25, -0.8}, {1.25, -0.8}, {0, 1.35}}},
        [SW_MARKER_PEAK] = {3, {{-1.25, 0.8}, {1.25, 0.8}, {0, -1.35}}},
        [SW_MARKER_DIAMOND] = {4, {{-1.3, 0}, {0, -1.3}, {1.3, 0}, {0, 1.3}}},
        [SW_MARKER_SQUARE] = {4, {{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}}},
        [SW_MARKER_CROSS] = {4, {{-0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}, {0.9, -0.9}}},
    };
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, radius, radius);
    const SwPoint *corners = outlines[marker].corners;
    if (marker == SW_MARKER_CROSS) {
        for (int i = 0; i < 4; i += 2) {
            cairo_move_to(cr, corners[i].x, corners[i].y);
            cairo_line_to(cr, corners[i + 1].x, corners[i + 1].y);
        }
    } else if (outlines[marker].count > 0) {
        trace_polygon(cr, corners, outlines[marker].count);
    } else {
        cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    }
    if (marker == SW_MARKER_RING || marker == SW_MARKER_CROSS) {
        cairo_set_line_width(cr, marker == SW_MARKER_RING ? 0.32 : 0.5);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_stroke(cr);
    } else {
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

static cairo_surface_t *make_stamp(SwMarker marker, double radius, int margin, int phase_x,
                                   int phase_y)
{
    cairo_surface_t *stamp =
        cairo_image_surface_create(CAIRO_FORMAT_A8, 2 * margin + 1, 2 * margin + 1);
    cairo_t *cr = cairo_create(stamp);
    const SwPoint centre = {margin + (phase_x + 0.5) / STAMP_PHASES,
                            margin + (phase_y + 0.5) / STAMP_PHASES};
    draw_marker(cr, marker, centre, radius);
    cairo_destroy(cr);
    cairo_surface_flush(stamp);
    return stamp;
}

static void stamp_markers(const SwPainter *painter, SwMarker marker, double radius,
                          const SwSpot *spots, int count)
{
    cairo_surface_t *stamps[STAMP_PHASES * STAMP_PHASES] = {0};
    const int margin = (int)ceil(1.4 * radius);
    begin_direct(painter);
    for (int i = 0; i < count; i++) {
        const double x = spots[i].at.x * painter->density;
        const double y = spots[i].at.y * painter->density;
        if (!(x >= 0 && y >= 0 && x + y < 1e6))
            continue;
        const int phase_x = (int)(x * STAMP_PHASES) % STAMP_PHASES;
        const int phase_y = (int)(y * STAMP_PHASES) % STAMP_PHASES;
        cairo_surface_t **stamp = &stamps[phase_y * STAMP_PHASES + phase_x];
        if (*stamp == NULL)
            *stamp = make_stamp(marker, radius, margin, phase_x, phase_y);
        sw_raster_stamp(&painter->raster, *stamp, (int)x - margin, (int)y - margin,
                        spots[i].colour);
    }
    end_direct(painter);
    for (gsize i = 0; i < G_N_ELEMENTS(stamps); i++)
        cairo_surface_destroy(stamps[i]);
}

void sw_paint_markers(const SwPainter *painter, SwMarker marker, double radius, const SwSpot *spots,
                      int count)
{
    radius *= painter->unit;
    if (painter->raster.pixels != NULL && count >= STAMP_MIN_COUNT) {
        stamp_markers(painter, marker, radius * painter->density, spots, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        sw_painter_use(painter, spots[i].colour);
        draw_marker(painter->cr, marker, spots[i].at, radius);
    }
}

void sw_paint_cells(const SwPainter *painter, SwRect rect, const SwColour *colours, int rows,
                    int columns)
{
    if (painter->cr == NULL)
        return;
    rect = snap_rect(painter, rect);
    if (rect.width <= 0 || rect.height <= 0)
        return;
    const int repeat = painter->density > 0 ? 1 : MAX(1, VECTOR_IMAGE_SIDE / MAX(rows, columns));
    const int width = columns * repeat;
    const int height = rows * repeat;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] = sw_raster_pack(colours[y / repeat * columns + x / repeat]);
    cairo_surface_mark_dirty(image);

    cairo_t *cr = painter->cr;
    cairo_save(cr);
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    cairo_translate(cr, rect.x, rect.y);
    cairo_scale(cr, rect.width / width, rect.height / height);
    cairo_set_source_surface(cr, image, 0, 0);
    const gboolean shrunk = painter->density > 0 && width > rect.width * painter->density;
    cairo_pattern_set_filter(cairo_get_source(cr),
                             shrunk ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}
