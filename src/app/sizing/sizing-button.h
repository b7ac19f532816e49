/* "Size Tubes" with its choice of catalogue, which give way to the progress while it runs. It works
 * anywhere in the lattice's workspace. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_SIZING_BUTTON (sw_sizing_button_get_type())
G_DECLARE_FINAL_TYPE(SwSizingButton, sw_sizing_button, SW, SIZING_BUTTON, GtkBox)
