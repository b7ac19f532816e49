/* Small conveniences on any widget. */
#pragma once

#include <gtk/gtk.h>

void sw_widget_set_css_class(GtkWidget *widget, const char *name, gboolean present);
/* Does nothing if the markup is the same, and spares Pango 1.50 its warning on <sub> and <sup>. */
void sw_label_set_markup(GtkLabel *label, const char *markup);
/* Adds the controller; the callback takes the widget as its first argument. */
void sw_widget_listen(GtkWidget *widget, gpointer controller, const char *signal,
                      GCallback callback);
/* The widgets of a type at or below root, in tree order. The array does not hold references. */
GPtrArray *sw_widget_collect(GtkWidget *root, GType type);
/* Sets plain text, or hides the label for NULL. */
void sw_label_show_text(GtkLabel *label, const char *text);
