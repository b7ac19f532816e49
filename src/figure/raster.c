#include "figure/raster.h"

#include <math.h>

static guint32 channel(float value)
{
    return (guint32)lrintf(CLAMP(value, 0.0F, 1.0F) * 255);
}

guint32 sw_raster_pack(SwColour colour)
{
    return 0xff000000U | channel(colour.red) << 16 | channel(colour.green) << 8 |
           channel(colour.blue);
}

/* cover runs from 0 to 256. Red and blue share one multiplication. */
static inline void blend(guint32 *pixel, guint32 ink, guint32 cover)
{
    const guint32 rest = 256 - cover;
    const guint32 outer = ((ink & 0xff00ff) * cover + (*pixel & 0xff00ff) * rest + 0x800080) >> 8;
    const guint32 green = ((ink & 0xff00) * cover + (*pixel & 0xff00) * rest + 0x8000) >> 8;
    *pixel = 0xff000000U | (outer & 0xff00ff) | (green & 0xff00);
}

/* One direction of the image: its clip, and the distance between pixels in memory. */
typedef struct {
    int first, end, step;
} Run;

static inline int clamp_to_run(double value, Run run)
{
    return value <= run.first ? run.first : value >= run.end ? run.end : (int)value;
}

/* The line advances along x at least as fast as along y. A pixel's cover falls off over one pixel
 * of distance from the line's edge. */
static void shallow_line(guint32 *pixels, Run along, Run across, SwPoint from, SwPoint to,
                         double width, guint32 ink)
{
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double length = sqrt(dx * dx + dy * dy);
    const double cosine = length > 1e-9 ? dx / length : 1;
    const double sine = length > 1e-9 ? dy / length : 0;
    const double slope = sine / cosine;
    const double reach = MAX(width, 1) / 2 + 0.5;
    const double half_column = reach / cosine;
    const float strength = 256 * (float)MIN(width, 1);

    const int end = clamp_to_run(to.x + reach + 0.5, along);
    for (int x = clamp_to_run(from.x - reach + 0.5, along); x < end; x++) {
        const double offset = x + 0.5 - from.x;
        const double centre = from.y + slope * offset;
        const int top = clamp_to_run(centre - half_column + 0.5, across);
        const int bottom = clamp_to_run(centre + half_column + 0.5, across);
        float side = (float)((top + 0.5 - centre) * cosine);
        guint32 *pixel = pixels + (gssize)x * along.step + (gssize)top * across.step;
        const gboolean near_end = offset < reach || offset > dx - reach;
        for (int y = top; y < bottom; y++) {
            float distance = fabsf(side);
            if (near_end) {
                const double travelled = offset * cosine + (y + 0.5 - from.y) * sine;
                const float past = (float)MAX(-travelled, travelled - length);
                if (past > 0)
                    distance = sqrtf(side * side + past * past);
            }
            const float cover = (float)reach - distance;
            blend(pixel, ink, (guint32)(int)(CLAMP(cover, 0.0F, 1.0F) * strength));
            side += (float)cosine;
            pixel += across.step;
        }
    }
}

void sw_raster_line(const SwRaster *raster, SwPoint from, SwPoint to, double width, SwColour colour)
{
    if (!(fabs(from.x) + fabs(from.y) + fabs(to.x) + fabs(to.y) < 1e12))
        return;
    Run along = {raster->left, raster->right, 1};
    Run across = {raster->top, raster->bottom, raster->stride};
    if (fabs(to.y - from.y) > fabs(to.x - from.x)) {
        from = (SwPoint){from.y, from.x};
        to = (SwPoint){to.y, to.x};
        const Run swapped = along;
        along = across;
        across = swapped;
    }
    const gboolean forward = from.x <= to.x;
    shallow_line(raster->pixels, along, across, forward ? from : to, forward ? to : from, width,
                 sw_raster_pack(colour));
}

static double edge_at(SwPoint from, SwPoint to, double y)
{
    return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
}

void sw_raster_triangle(const SwRaster *raster, const SwPoint corners[3], SwColour colour)
{
    int top = 0;
    for (int i = 1; i < 3; i++)
        top = corners[i].y < corners[top].y ? i : top;
    const gboolean in_order = corners[(top + 1) % 3].y <= corners[(top + 2) % 3].y;
    const SwPoint a = corners[top];
    const SwPoint b = corners[(top + (in_order ? 1 : 2)) % 3];
    const SwPoint c = corners[(top + (in_order ? 2 : 1)) % 3];
    if (!(a.y < c.y && fabs(a.x) + fabs(b.x) + fabs(c.x) + fabs(b.y) < 1e12))
        return;

    const Run columns = {raster->left, raster->right, 1};
    const Run rows = {raster->top, raster->bottom, raster->stride};
    const guint32 ink = sw_raster_pack(colour);
    for (int row = clamp_to_run(a.y + 0.5, rows); row < rows.end && row + 0.5 < c.y; row++) {
        const double y = row + 0.5;
        const double one = edge_at(a, c, y);
        const double other = y < b.y && a.y < b.y ? edge_at(a, b, y) : edge_at(b, c, y);
        guint32 *pixels = raster->pixels + (gssize)row * rows.step;
        const int end = clamp_to_run(MAX(one, other) + 0.5, columns);
        for (int x = clamp_to_run(MIN(one, other) + 0.5, columns); x < end; x++)
            pixels[x] = ink;
    }
}

void sw_raster_stamp(const SwRaster *raster, cairo_surface_t *mask, int x, int y, SwColour colour)
{
    const guint32 ink = sw_raster_pack(colour);
    const guint8 *covers = cairo_image_surface_get_data(mask);
    const int stride = cairo_image_surface_get_stride(mask);
    const int right = MIN(x + cairo_image_surface_get_width(mask), raster->right);
    const int bottom = MIN(y + cairo_image_surface_get_height(mask), raster->bottom);
    for (int row = MAX(y, raster->top); row < bottom; row++) {
        for (int column = MAX(x, raster->left); column < right; column++) {
            const guint32 cover = covers[(row - y) * stride + column - x];
            blend(&raster->pixels[(gssize)row * raster->stride + column], ink,
                  cover + (cover >> 7));
        }
    }
}
