#include "app/controls/parameter-panel.h"

#include "app/controls/choice-row.h"
#include "app/controls/slider-row.h"

struct _SwParameterPanel {
    GtkBox parent_instance;
    SwValues *values;
    const char *group;
    const char *plot_action;
    GtkWidget **rows; /* per parameter of the set; made when first needed */
};

G_DEFINE_FINAL_TYPE(SwParameterPanel, sw_parameter_panel, GTK_TYPE_BOX)

static GtkWidget *make_row(SwParameterPanel *self, const SwParameter *parameter)
{
    if (parameter->kind == SW_PARAMETER_CHOICE)
        return sw_choice_row_new(self->values, parameter);
    GtkWidget *row = sw_slider_row_new(self->values, parameter);
    if (self->plot_action != NULL)
        sw_slider_row_offer_plot(SW_SLIDER_ROW(row), self->plot_action);
    return row;
}

static void update(SwParameterPanel *self)
{
    const SwParameterSet *set = sw_values_get_set(self->values);
    const gboolean held = sw_values_is_held(self->values);
    GtkWidget *previous = NULL;
    for (int i = 0; i < set->count; i++) {
        const SwParameter *parameter = &set->items[i];
        if (self->group != NULL && g_strcmp0(parameter->group, self->group) != 0)
            continue;
        const gboolean shown = sw_values_applies(self->values, parameter);
        if (self->rows[i] == NULL && shown && !held) {
            self->rows[i] = make_row(self, parameter);
            gtk_box_insert_child_after(GTK_BOX(self), self->rows[i], previous);
        }
        if (self->rows[i] != NULL) {
            if (!held)
                gtk_widget_set_visible(self->rows[i], shown);
            gtk_widget_set_sensitive(self->rows[i], shown);
            previous = self->rows[i];
        }
        GtkWidget *inserted = g_object_get_data(G_OBJECT(self), parameter->name);
        if (inserted != NULL) {
            gtk_box_reorder_child_after(GTK_BOX(self), inserted, previous);
            previous = inserted;
        }
    }
}

void sw_parameter_panel_bind(SwParameterPanel *self, SwValues *values, const char *group,
                             const char *plot_action)
{
    self->values = g_object_ref(values);
    self->group = g_intern_string(group);
    self->plot_action = g_intern_string(plot_action);
    self->rows = g_new0(GtkWidget *, sw_values_get_set(values)->count);
    update(self);
    g_signal_connect_object(values, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

void sw_parameter_panel_insert(SwParameterPanel *self, const SwParameter *after, GtkWidget *widget)
{
    g_object_set_data(G_OBJECT(self), after->name, widget);
    gtk_box_append(GTK_BOX(self), widget);
    if (self->values != NULL)
        update(self);
}

static void sw_parameter_panel_dispose(GObject *object)
{
    SwParameterPanel *self = SW_PARAMETER_PANEL(object);
    g_clear_object(&self->values);
    g_clear_pointer(&self->rows, g_free);
    G_OBJECT_CLASS(sw_parameter_panel_parent_class)->dispose(object);
}

static void sw_parameter_panel_class_init(SwParameterPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = sw_parameter_panel_dispose;
}

static void sw_parameter_panel_init(SwParameterPanel *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
