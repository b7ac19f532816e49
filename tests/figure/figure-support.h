/* Looking at figures from a test. */
#pragma once

#include "figure/colour.h"
#include "figure/figure.h"
#include "support.h"

#define TEST_SIZE ((SwSize){480, 320})

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

/* In the light style. A NULL view is the default one. */
Image *figure_image(const SwFigure *figure, SwSize size, const SwView *view);
SwPick figure_pick(const SwFigure *figure, const SwView *view, double x, double y);
char *figure_csv(const SwFigure *figure);

guint32 image_pixel(Image *image, int x, int y); /* 0xRRGGBB */
gboolean pixel_is(guint32 pixel, SwInk ink);
int image_count(Image *image, SwInk ink);
/* The mean difference of a channel, from 0 to 255. */
double image_difference(Image *a, Image *b);
