#include "app/view/export-form.h"

#include "app/controls/file-question.h"
#include "app/view/playback.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ANIMATION_WIDTH 800
#define ANIMATION_HEIGHT 500
#define LONGEST_NAME 48

struct _SwExportForm {
    GtkBox parent_instance;
    GtkSpinButton *width;
    GtkSpinButton *height;
    GtkSwitch *dark;
    SwFigureView *view;
    const char *format;
};

G_DEFINE_FINAL_TYPE(SwExportForm, sw_export_form, GTK_TYPE_BOX)

static gboolean moves(const char *format)
{
    return strcmp(format, "gif") == 0 || strcmp(format, "frames") == 0;
}

/* Each window remembers one choice for stills and one for animations. */
static SwExport *remembered(SwFigureView *view, gboolean moving)
{
    GObject *window = G_OBJECT(gtk_widget_get_root(GTK_WIDGET(view)));
    SwExport *choices = g_object_get_data(window, "export-choices");
    if (choices == NULL) {
        choices = g_new(SwExport, 2);
        choices[0] = choices[1] = sw_export_default();
        choices[1].width = ANIMATION_WIDTH;
        choices[1].height = ANIMATION_HEIGHT;
        g_object_set_data_full(window, "export-choices", choices, g_free);
    }
    return &choices[moving ? 1 : 0];
}

SwExport sw_export_form_get_options(SwFigureView *view, gboolean moving)
{
    gboolean playing = FALSE;
    g_object_get(sw_playback_of(GTK_WIDGET(view)), "playing", &playing, NULL);
    SwExport options = *remembered(view, moving);
    options.view = sw_figure_view_get_view(view);
    options.view.highlight = (SwItem){0};
    if (playing) /* no moment was chosen, so the figure takes its best */
        options.view.time = NAN;
    return options;
}

char *sw_export_form_suggest_name(const SwFigure *figure, const char *format)
{
    GString *name = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *c = sw_figure_get_title(figure); *c != '\0' && name->len < LONGEST_NAME;
         c = g_utf8_next_char(c)) {
        const gunichar letter = g_utf8_get_char(c);
        if (g_unichar_isalnum(letter)) {
            g_string_append(name, gap && name->len > 0 ? "-" : "");
            g_string_append_unichar(name, g_unichar_tolower(letter));
        }
        gap = !g_unichar_isalnum(letter);
    }
    g_string_append_printf(name, "%s.%s", name->len > 0 ? "" : "figure", format);
    return g_string_free(name, FALSE);
}

static void ask_file(SwFigureView *view, const char *format)
{
    const SwFigure *figure = sw_figure_view_get_figure(view);
    if (figure == NULL)
        return;
    g_autofree char *name = sw_export_form_suggest_name(figure, format);
    SwFileQuestion question = {_("Export Figure"), GTK_FILE_CHOOSER_ACTION_SAVE, "figure.export-to",
                               .name = name};
    if (strcmp(format, "frames") == 0)
        question = (SwFileQuestion){_("Choose a Folder for the Frames"),
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                    .action = "figure.export-frames-to"};
    sw_ask_file(GTK_WIDGET(view), &question);
}

static void on_export(SwExportForm *self)
{
    SwExport *options = remembered(self->view, moves(self->format));
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    options->width = gtk_spin_button_get_value_as_int(self->width);
    options->height = gtk_spin_button_get_value_as_int(self->height);
    options->style.dark = gtk_switch_get_active(self->dark);
    ask_file(self->view, self->format);
}

void sw_export_form_ask(SwFigureView *view, const char *format)
{
    if (strcmp(format, "csv") == 0) {
        ask_file(view, format);
        return;
    }
    const SwExport *options = remembered(view, moves(format));
    SwExportForm *self = g_object_new(SW_TYPE_EXPORT_FORM, NULL);
    self->view = view;
    self->format = g_intern_string(format);
    gtk_spin_button_set_range(self->width, SW_EXPORT_MIN_SIDE, SW_EXPORT_MAX_SIDE);
    gtk_spin_button_set_range(self->height, SW_EXPORT_MIN_SIDE, SW_EXPORT_MAX_SIDE);
    gtk_spin_button_set_value(self->width, options->width);
    gtk_spin_button_set_value(self->height, options->height);
    gtk_switch_set_active(self->dark, options->style.dark);

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(view))), _("Export Figure"),
        sw_figure_get_title(sw_figure_view_get_figure(view))));
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(self));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "export", _("_Export…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "export", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "export");
    g_signal_connect_swapped(dialog, "response::export", G_CALLBACK(on_export), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void sw_export_form_class_init(SwExportFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "export-form.ui");
    gtk_widget_class_bind_template_child(widget_class, SwExportForm, width);
    gtk_widget_class_bind_template_child(widget_class, SwExportForm, height);
    gtk_widget_class_bind_template_child(widget_class, SwExportForm, dark);
}

static void sw_export_form_init(SwExportForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
