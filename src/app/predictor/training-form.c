#include "app/predictor/training-form.h"

#include "app/controls/parameter-panel.h"

struct _SwTrainingForm {
    AdwBin parent_instance;
    SwParameterPanel *dataset_panel;
    SwParameterPanel *network_panel;
    SwParameterPanel *training_panel;
    SwTrainingOrder order;
};

G_DEFINE_FINAL_TYPE(SwTrainingForm, sw_training_form, ADW_TYPE_BIN)

SwTrainingOrder *sw_training_form_dup_order(SwTrainingForm *self)
{
    return g_memdup2(&self->order, sizeof self->order);
}

/* Shows what "automatic" means for the chosen architecture. */
static void show_chosen(SwTrainingForm *self, gboolean continued, SwValues *values)
{
    const SwTrainingSettings own = sw_training_settings_complete(
        &(SwTrainingSettings){.architecture = self->order.settings.architecture});
    for (int i = 0; i < sw_training_parameters.count; i++) {
        const SwParameter *parameter = &sw_training_parameters.items[i];
        if (parameter->automatic)
            sw_values_set_chosen(values, parameter, sw_parameter_get(parameter, &own));
    }
}

static void sw_training_form_class_init(SwTrainingFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "predictor/training-form.ui");
    gtk_widget_class_bind_template_child(widget_class, SwTrainingForm, dataset_panel);
    gtk_widget_class_bind_template_child(widget_class, SwTrainingForm, network_panel);
    gtk_widget_class_bind_template_child(widget_class, SwTrainingForm, training_panel);
}

static void sw_training_form_init(SwTrainingForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_parameters_reset(&sw_dataset_parameters, &self->order.plan);
    sw_parameters_reset(&sw_training_parameters, &self->order.settings);
    g_autoptr(SwValues) plan = sw_values_new(&sw_dataset_parameters, &self->order.plan);
    g_autoptr(SwValues) settings = sw_values_new(&sw_training_parameters, &self->order.settings);
    show_chosen(self, FALSE, settings);
    g_signal_connect_object(settings, "edited", G_CALLBACK(show_chosen), self, G_CONNECT_SWAPPED);
    sw_parameter_panel_bind(self->dataset_panel, plan, NULL, NULL);
    sw_parameter_panel_bind(self->network_panel, settings, "Network", NULL);
    sw_parameter_panel_bind(self->training_panel, settings, "Training", NULL);
}
