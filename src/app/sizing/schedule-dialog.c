#include "app/sizing/schedule-dialog.h"

#include "study/sizing/lines.h"

#define MOST_CHARS 28

struct _SwScheduleDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkGrid *table;
    GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE(SwScheduleDialog, sw_schedule_dialog, ADW_TYPE_WINDOW)

static void add_cells(SwScheduleDialog *self, int row, const char *const cells[SW_SCHEDULE_COLUMNS],
                      const char *style)
{
    for (int column = 0; column < SW_SCHEDULE_COLUMNS; column++) {
        const gboolean is_text = column < SW_SCHEDULE_TEXT_COLUMNS;
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", cells[column], "xalign",
                                        is_text ? 0.0 : 1.0, "hexpand", TRUE, NULL);
        if (is_text && g_utf8_strlen(cells[column], -1) > MOST_CHARS)
            g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", MOST_CHARS,
                         "max-width-chars", MOST_CHARS, "tooltip-text", cells[column], NULL);
        gtk_widget_add_css_class(label, "numeric");
        if (style != NULL)
            gtk_widget_add_css_class(label, style);
        gtk_grid_attach(self->table, label, column, row, 1, 1);
    }
}

static void add_rule(SwScheduleDialog *self, int row)
{
    gtk_grid_attach(self->table, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, row,
                    SW_SCHEDULE_COLUMNS, 1);
}

void sw_schedule_dialog_open(GtkWidget *widget, const SwSizing *sizing)
{
    SwScheduleDialog *self =
        g_object_new(SW_TYPE_SCHEDULE_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
    adw_window_title_set_subtitle(self->heading, sizing->catalogue->title);
    g_autoptr(GPtrArray) rows = sw_sizing_tabulate(sizing);
    int place = 0;
    for (guint i = 0; i < rows->len; i++) {
        const gboolean is_total = i + 1 == rows->len;
        if (i == 1 || is_total)
            add_rule(self, place++);
        const char *style = is_total ? "heading" : NULL;
        add_cells(self, place++, rows->pdata[i], i == 0 ? "dim-label" : style);
    }
    g_autofree char *summary = sw_sizing_describe(sizing);
    gtk_label_set_text(self->summary, summary);
    gtk_window_present(GTK_WINDOW(self));
}

static void on_export(SwScheduleDialog *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action(window, "win.export", "s", "schedule");
}

static void sw_schedule_dialog_class_init(SwScheduleDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "sizing/schedule-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwScheduleDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, SwScheduleDialog, table);
    gtk_widget_class_bind_template_child(widget_class, SwScheduleDialog, summary);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sw_schedule_dialog_init(SwScheduleDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
