#include "figure-support.h"

#include "figure/raster.h"

#include <stdlib.h>

Image *figure_image(const SwFigure *figure, SwSize size, const SwView *view)
{
    const SwView usual = sw_view_default();
    Image *image = sw_figure_render(figure, size, 1, view != NULL ? view : &usual, &(SwStyle){0});
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    return image;
}

SwPick figure_pick(const SwFigure *figure, const SwView *view, double x, double y)
{
    const SwView usual = sw_view_default();
    return sw_figure_pick(figure, TEST_SIZE, view != NULL ? view : &usual, &(SwStyle){0}, x, y);
}

char *figure_csv(const SwFigure *figure)
{
    g_autoptr(GBytes) csv = sw_figure_to_csv(figure);
    return g_strndup(g_bytes_get_data(csv, NULL), g_bytes_get_size(csv));
}

guint32 image_pixel(Image *image, int x, int y)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_width(image) + x] & 0xffffff;
}

static int pixel_difference(guint32 a, guint32 b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
    return sum;
}

gboolean pixel_is(guint32 pixel, SwInk ink)
{
    return pixel_difference(pixel, sw_raster_pack(sw_ink_colour(ink, &(SwStyle){0}))) <= 12;
}

int image_count(Image *image, SwInk ink)
{
    const guint32 wanted = sw_raster_pack(sw_ink_colour(ink, &(SwStyle){0}));
    int count = 0;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++)
        for (int x = 0; x < cairo_image_surface_get_width(image); x++)
            count += pixel_difference(image_pixel(image, x, y), wanted) <= 12;
    return count;
}

double image_difference(Image *a, Image *b)
{
    const int width = cairo_image_surface_get_width(a);
    const int height = cairo_image_surface_get_height(a);
    double sum = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            sum += pixel_difference(image_pixel(a, x, y), image_pixel(b, x, y));
    return sum / (3.0 * width * height);
}
