#include "app/controls/file-question.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GtkWidget *widget;
    char *action;
    char *ending; /* with its dot, or NULL */
} Pending;

static void pending_free(gpointer data, GClosure *closure)
{
    Pending *pending = data;
    g_clear_weak_pointer(&pending->widget);
    g_free(pending->action);
    g_free(pending->ending);
    g_free(pending);
}

/* The chooser has asked before replacing a file only for the name as typed, so the ending is added
 * only if that replaces nothing. */
static char *complete(const char *path, const char *ending)
{
    g_autofree char *name = g_path_get_basename(path);
    if (ending == NULL || strchr(name, '.') != NULL)
        return g_strdup(path);
    g_autofree char *longer = g_strconcat(path, ending, NULL);
    return g_strdup(g_file_test(longer, G_FILE_TEST_EXISTS) ? path : longer);
}

static void on_response(GtkNativeDialog *dialog, int response, Pending *pending)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
    if (response == GTK_RESPONSE_ACCEPT && file != NULL && g_file_peek_path(file) != NULL &&
        pending->widget != NULL) {
        g_autofree char *path = complete(g_file_peek_path(file), pending->ending);
        gtk_widget_activate_action(pending->widget, pending->action, "s", path);
    }
    g_object_unref(dialog);
}

static void add_filters(GtkFileChooser *chooser, const SwFileQuestion *question)
{
    g_autoptr(GtkFileFilter) kind = gtk_file_filter_new();
    g_auto(GStrv) suffixes = g_strsplit(question->suffixes, " ", -1);
    gtk_file_filter_set_name(kind, question->filter);
    for (char **suffix = suffixes; *suffix != NULL; suffix++)
        gtk_file_filter_add_suffix(kind, *suffix);
    gtk_file_chooser_add_filter(chooser, kind);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

void sw_ask_file(GtkWidget *widget, const SwFileQuestion *question)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        question->title, GTK_WINDOW(gtk_widget_get_root(widget)), question->kind,
        question->kind == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ? _("_Select") : NULL, NULL);
    Pending *pending = g_new0(Pending, 1);
    g_set_weak_pointer(&pending->widget, widget);
    pending->action = g_strdup(question->action);
    if (question->name != NULL) {
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), question->name);
        pending->ending = g_strdup(strrchr(question->name, '.'));
    }
    if (question->filter != NULL)
        add_filters(GTK_FILE_CHOOSER(dialog), question);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_response), pending, pending_free, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
