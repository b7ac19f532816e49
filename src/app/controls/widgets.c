#include "app/controls/widgets.h"

void sw_widget_set_css_class(GtkWidget *widget, const char *name, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void sw_label_set_markup(GtkLabel *label, const char *markup)
{
    g_autoptr(GString) spans = g_string_new(markup);
    g_string_replace(spans, "<sub>", "<span size='72%' rise='-2pt'>", 0);
    g_string_replace(spans, "<sup>", "<span size='72%' rise='4pt'>", 0);
    g_string_replace(spans, "</sub>", "</span>", 0);
    g_string_replace(spans, "</sup>", "</span>", 0);
    if (strcmp(spans->str, gtk_label_get_label(label)) != 0)
        gtk_label_set_markup(label, spans->str);
}

void sw_widget_listen(GtkWidget *widget, gpointer controller, const char *signal,
                      GCallback callback)
{
    g_signal_connect_swapped(controller, signal, callback, widget);
    gtk_widget_add_controller(widget, controller);
}

static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
        g_ptr_array_add(found, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        collect(child, type, found);
}

GPtrArray *sw_widget_collect(GtkWidget *root, GType type)
{
    GPtrArray *found = g_ptr_array_new();
    collect(root, type, found);
    return found;
}

void sw_label_show_text(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    if (text != NULL && !g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}
