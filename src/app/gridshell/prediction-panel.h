/* The best surrogate's f1 and f2 for the design that is shown, and how far to trust them.
 * Action prediction.fit generates a table for the load on the sliders. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_PREDICTION_PANEL (sw_prediction_panel_get_type())
G_DECLARE_FINAL_TYPE(SwPredictionPanel, sw_prediction_panel, SW, PREDICTION_PANEL, GtkBox)

/* Call once, when it is in the gridshell's workspace. It then keeps itself up to date. */
void sw_prediction_panel_set_up(SwPredictionPanel *self);
