/* The commands of a figure view, and their menu. */
#pragma once

#include "app/view/figure-view.h"

void sw_figure_actions_install(GtkWidgetClass *widget_class);
/* Enables those that suit the view's figure. */
void sw_figure_actions_update(SwFigureView *view);
GtkWidget *sw_figure_actions_new_button(void);

GdkTexture *sw_texture_from_image(cairo_surface_t *image); /* takes the image */
