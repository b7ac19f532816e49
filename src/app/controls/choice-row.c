#include "app/controls/choice-row.h"

#include "app/controls/widgets.h"

#include <glib/gi18n-lib.h>

struct _SwChoiceRow {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkDropDown *list;
    GtkLabel *note;
    SwValues *values;
    const SwParameter *parameter;
};

G_DEFINE_FINAL_TYPE(SwChoiceRow, sw_choice_row, GTK_TYPE_BOX)

static void update(SwChoiceRow *self)
{
    gtk_drop_down_set_selected(self->list, (guint)sw_values_get(self->values, self->parameter));
    sw_label_show_text(self->note, sw_values_get_note(self->values, self->parameter));
}

static void on_chosen(SwChoiceRow *self)
{
    sw_values_edit(self->values, self->parameter, gtk_drop_down_get_selected(self->list));
}

GtkWidget *sw_choice_row_new(SwValues *values, const SwParameter *parameter)
{
    SwChoiceRow *self = g_object_new(SW_TYPE_CHOICE_ROW, "name", parameter->name, NULL);
    self->values = g_object_ref(values);
    self->parameter = parameter;
    gtk_label_set_text(self->title, _(parameter->label));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), _(parameter->help));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(parameter->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _(parameter->help), -1);

    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (const SwChoice *choice = parameter->choices; choice->name != NULL; choice++)
        gtk_string_list_append(labels, _(choice->label));
    gtk_drop_down_set_model(self->list, G_LIST_MODEL(labels));
    update(self);
    g_signal_connect_object(values, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->list, "notify::selected", G_CALLBACK(on_chosen), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void sw_choice_row_dispose(GObject *object)
{
    g_clear_object(&SW_CHOICE_ROW(object)->values);
    G_OBJECT_CLASS(sw_choice_row_parent_class)->dispose(object);
}

static void sw_choice_row_class_init(SwChoiceRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sw_choice_row_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "choice-row.ui");
    gtk_widget_class_bind_template_child(widget_class, SwChoiceRow, title);
    gtk_widget_class_bind_template_child(widget_class, SwChoiceRow, list);
    gtk_widget_class_bind_template_child(widget_class, SwChoiceRow, note);
}

static void sw_choice_row_init(SwChoiceRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
