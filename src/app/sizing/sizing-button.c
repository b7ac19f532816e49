#include "app/sizing/sizing-button.h"

#include "app/jobs/progress-bar.h"
#include "app/sizing/sizer.h"

#include <glib/gi18n-lib.h>

struct _SwSizingButton {
    GtkBox parent_instance;
    GtkMenuButton *catalogues;
    GtkLabel *title;
    SwProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(SwSizingButton, sw_sizing_button, GTK_TYPE_BOX)

static void show_title(SwSizingButton *self, SwSizer *sizer)
{
    gtk_label_set_text(self->title, sw_sizer_get_title(sizer));
}

static void sw_sizing_button_root(GtkWidget *widget)
{
    SwSizingButton *self = SW_SIZING_BUTTON(widget);
    GTK_WIDGET_CLASS(sw_sizing_button_parent_class)->root(widget);
    if (sw_progress_bar_get_runner(self->progress) != NULL)
        return;
    SwSizer *sizer = sw_sizer_of(sw_workspace_of(self));
    sw_progress_bar_follow(self->progress, sw_sizer_get_runner(sizer), _("Choosing tubes"));
    sw_progress_bar_guard(self->progress, _("Sizing the tubes"));
    gtk_menu_button_set_menu_model(self->catalogues, sw_sizer_get_menu(sizer));
    g_signal_connect_object(sizer, "changed", G_CALLBACK(show_title), self, G_CONNECT_SWAPPED);
    show_title(self, sizer);
}

static void sw_sizing_button_class_init(SwSizingButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->root = sw_sizing_button_root;
    g_type_ensure(SW_TYPE_PROGRESS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "sizing/button.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSizingButton, catalogues);
    gtk_widget_class_bind_template_child(widget_class, SwSizingButton, title);
    gtk_widget_class_bind_template_child(widget_class, SwSizingButton, progress);
}

static void sw_sizing_button_init(SwSizingButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
