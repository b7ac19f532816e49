/* Small conveniences on any widget. */
#pragma once

#include <gtk/gtk.h>

void sw_widget_set_css_class(GtkWidget *widget, const char *name, gboolean present);
/* Adds the controller; the callback takes the widget as its first argument. */
void sw_widget_listen(GtkWidget *widget, gpointer controller, const char *signal,
                      GCallback callback);
/* The widgets of a type at or below root, in tree order. The array does not hold references. */
GPtrArray *sw_widget_collect(GtkWidget *root, GType type);
