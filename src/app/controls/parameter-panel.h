/* A row for each parameter of a group. It is a GtkBox, vertical unless told otherwise.
 * A row that has no effect is hidden. None comes or goes while a slider is held, so that nothing
 * moves under the pointer. */
#pragma once

#include "app/controls/values.h"

#include <gtk/gtk.h>

#define SW_TYPE_PARAMETER_PANEL (sw_parameter_panel_get_type())
G_DECLARE_FINAL_TYPE(SwParameterPanel, sw_parameter_panel, SW, PARAMETER_PANEL, GtkBox)

/* Call once. group is untranslated; NULL takes every parameter. plot_action, which may be NULL,
 * is for sw_slider_row_offer_plot(). */
void sw_parameter_panel_bind(SwParameterPanel *self, SwValues *values, const char *group,
                             const char *plot_action);
/* Puts a widget below the place of a parameter's row. */
void sw_parameter_panel_insert(SwParameterPanel *self, const SwParameter *after, GtkWidget *widget);
