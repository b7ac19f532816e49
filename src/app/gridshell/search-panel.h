/* The limits and ranges of the search for the lightest gridshell, which it runs under the load on
 * the sliders. The result goes on the sliders. Action search.start. Use it within a workspace. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_SEARCH_PANEL (sw_search_panel_get_type())
G_DECLARE_FINAL_TYPE(SwSearchPanel, sw_search_panel, SW, SEARCH_PANEL, GtkBox)
