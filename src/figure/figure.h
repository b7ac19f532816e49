/* A figure holds its own copy of what it shows and never changes, so it may be built on one
 * thread and drawn on others. Build one with chart.h, scene.h, picture.h or grid.h. */
#pragma once

#include "figure/view.h"

#include <cairo.h>

typedef struct SwFigure SwFigure;

/* All text given to a figure is translated Pango markup, except the description. Pass users' text
 * through g_markup_escape_text(). Any text may be NULL. */
typedef struct {
    const char *title;
    const char *subtitle;
    const char *description; /* plain text for a screen reader */
} SwCaption;

SwFigure *sw_figure_ref(SwFigure *figure);
void sw_figure_unref(SwFigure *figure); /* accepts NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwFigure, sw_figure_unref)

/* Plain text, never NULL. */
const char *sw_figure_get_title(const SwFigure *figure);
const char *sw_figure_get_description(const SwFigure *figure);

gboolean sw_figure_is_3d(const SwFigure *figure); /* follows the camera */
/* Seconds of playback until it repeats; 0 if it is not animated. */
double sw_figure_get_duration(const SwFigure *figure);
/* Seconds of playback that one step by hand should take. */
double sw_figure_get_step(const SwFigure *figure);
/* The view's time within one pass of the animation. */
double sw_figure_time(const SwFigure *figure, const SwView *view);

typedef struct {
    double width;
    double height;
} SwSize;

/* How well a figure fits, from best to worst. */
typedef enum {
    SW_FIT_WHOLE,
    SW_FIT_CRAMPED,      /* a panel is small beside its type */
    SW_FIT_NUMBERS_LOST, /* an ellipsis stands for a number; none is ever shown in part */
    SW_FIT_NO_ROOM,      /* a panel cannot show its data */
} SwFigureFit;

/* Lowers the style's scale, while the type stays legible, to the largest at which the figure fits
 * best at every moment. Draw and pick with that style. density is 0 for sw_figure_draw(). */
SwFigureFit sw_figure_fit(const SwFigure *figure, SwSize size, double density, const SwView *view,
                          SwStyle *style);

/* Fills the rectangle from the origin, background included. */
void sw_figure_draw(const SwFigure *figure, cairo_t *cr, SwSize size, const SwView *view,
                    const SwStyle *style);
/* The same, several times faster, on a new opaque ARGB32 image with density pixels per unit. */
cairo_surface_t *sw_figure_render(const SwFigure *figure, SwSize size, double density,
                                  const SwView *view, const SwStyle *style);

typedef struct {
    char *text;       /* markup for a tooltip, or NULL */
    SwItem item;      /* what is under the pointer, for SwView.highlight or a click */
    double x, y;      /* the pointer in a chart's own units; NAN outside its axes */
    gboolean is_time; /* x is a time for SwView.time */
} SwPick;

SwPick sw_figure_pick(const SwFigure *figure, SwSize size, const SwView *view, const SwStyle *style,
                      double x, double y);
void sw_pick_clear(SwPick *pick);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwPick, sw_pick_clear)

/* Its numbers, in the units that it shows. */
GBytes *sw_figure_to_csv(const SwFigure *figure);
