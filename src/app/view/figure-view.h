/* Shows an SwFigure, with orbit, pan and zoom, values under the pointer, animation by the window's
 * clock, and a menu that exports it. It draws the figure again only when the picture would differ.
 * Signal "clicked" (const SwPick *), by pointer or by Enter. Signal "figure-changed".
 * Actions: figure.camera (s: oblique, plan, front or side), figure.copy, figure.export (s: png,
 * svg, pdf, csv, gif or frames), figure.export-to (s: path), figure.export-frames-to (s: folder).
 */
#pragma once

#include "figure/export.h"

#include <gtk/gtk.h>

#define SW_TYPE_FIGURE_VIEW (sw_figure_view_get_type())
G_DECLARE_DERIVABLE_TYPE(SwFigureView, sw_figure_view, SW, FIGURE_VIEW, GtkWidget)

struct _SwFigureViewClass {
    GtkWidgetClass parent_class;
};

/* Adds a reference. NULL leaves the view blank. */
void sw_figure_view_set_figure(SwFigureView *self, SwFigure *figure);
SwFigure *sw_figure_view_get_figure(SwFigureView *self);

SwView sw_figure_view_get_view(SwFigureView *self);
SwStyle sw_figure_view_get_style(SwFigureView *self);
/* How well the figure fits the view, whose type shrinks if need be. With no room it says so. */
SwFigureFit sw_figure_view_get_fit(SwFigureView *self);
void sw_figure_view_set_camera(SwFigureView *self, SwCamera camera);
void sw_figure_view_set_cursor(SwFigureView *self, double value); /* SwView.cursor */
/* For a projector: type and lines grow with the view. */
void sw_figure_view_set_enlarged(SwFigureView *self, gboolean enlarged);

/* Shows what lies at a point of the widget and lights it in all views, as hovering does. */
void sw_figure_view_point_at(SwFigureView *self, double x, double y);
void sw_figure_view_point_away(SwFigureView *self);
void sw_figure_view_click_at(SwFigureView *self, double x, double y);
/* Pauses playback at the moment that lies there, if one does, as a drag over a chart does. */
void sw_figure_view_scrub_at(SwFigureView *self, double x, double y);
/* A cross that the arrow keys move over a chart, in the place of a pointer. NULL removes it. */
void sw_figure_view_set_probe(SwFigureView *self, const graphene_point_t *at);
gboolean sw_figure_view_get_probe(SwFigureView *self, graphene_point_t *at);
void sw_figure_view_open_menu(SwFigureView *self);
