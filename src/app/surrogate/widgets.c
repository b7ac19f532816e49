#include "app/surrogate/widgets.h"

#define LIST_CHARS 40

static void set_up_item(GtkListItemFactory *factory, GtkListItem *item, gpointer max_chars)
{
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, "single-line-mode", TRUE,
                                         "max-width-chars", GPOINTER_TO_INT(max_chars), NULL));
}

static void bind_item(GtkListItemFactory *factory, GtkListItem *item, gpointer unused)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *new_factory(int max_chars)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_item), GINT_TO_POINTER(max_chars));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_item), NULL);
    return factory;
}

static gboolean same_strings(GtkStringList *a, GtkStringList *b)
{
    for (guint i = 0;
         g_strcmp0(gtk_string_list_get_string(a, i), gtk_string_list_get_string(b, i)) == 0; i++) {
        if (gtk_string_list_get_string(a, i) == NULL)
            return TRUE;
    }
    return FALSE;
}

void sw_drop_down_set_names(GtkDropDown *drop_down, const char *first, GStrv names, int max_chars)
{
    g_autoptr(GtkStringList) list = gtk_string_list_new((const char *const[]){first, NULL});
    for (; *names != NULL; names++)
        gtk_string_list_append(list, *names);
    GListModel *present = gtk_drop_down_get_model(drop_down);
    if (present == NULL) {
        g_autoptr(GObject) button = G_OBJECT(new_factory(max_chars));
        g_autoptr(GObject) popup = G_OBJECT(new_factory(LIST_CHARS));
        gtk_drop_down_set_factory(drop_down, GTK_LIST_ITEM_FACTORY(button));
        gtk_drop_down_set_list_factory(drop_down, GTK_LIST_ITEM_FACTORY(popup));
    }
    if (present == NULL || !same_strings(list, GTK_STRING_LIST(present)))
        gtk_drop_down_set_model(drop_down, G_LIST_MODEL(list));
}

void sw_figure_view_take(SwFigureView *view, SwFigure *figure)
{
    sw_figure_view_set_figure(view, figure);
    sw_figure_unref(figure);
}
