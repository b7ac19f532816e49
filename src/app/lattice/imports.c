#include "app/lattice/imports.h"

#include "app/controls/file-question.h"
#include "app/jobs/notices.h"

#include <glib/gi18n-lib.h>
#include <shellwave/series-file.h>

typedef struct {
    char *path;
    gboolean is_record;
    SwUnit unit;
    SwSeries *series;
} Import;

static void import_free(gpointer data)
{
    Import *import = data;
    sw_series_unref(import->series);
    g_free(import->path);
    g_free(import);
}

static Import *import_new(const char *path, gboolean is_record, SwUnit unit)
{
    Import *import = g_new0(Import, 1);
    *import = (Import){g_strdup(path), is_record, unit, NULL};
    return import;
}

static gboolean read_file(gpointer data, const char *unused, const SwTask *task, GError **error)
{
    Import *import = data;
    import->series = import->is_record ? sw_record_read(import->path, import->unit, error)
                                       : sw_spectrum_table_read(import->path, import->unit, error);
    return import->series != NULL;
}

static void start(GtkWidget *workspace, Import *import);

static void on_answered(GObject *dialog, const char *response, GtkWidget *workspace)
{
    const Import *asked = g_object_get_data(dialog, "import");
    SwUnit unit = SW_UNIT_FROM_FILE;
    if (strcmp(response, "record") == 0 || strcmp(response, "spectrum") == 0)
        start(workspace, import_new(asked->path, strcmp(response, "record") == 0, unit));
    else if (sw_unit_parse(response, &unit, NULL))
        start(workspace, import_new(asked->path, asked->is_record, unit));
}

/* Takes the import. */
static AdwMessageDialog *new_question(GtkWidget *workspace, Import *import, const char *heading,
                                      const char *body)
{
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(workspace)), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Cancel"));
    g_object_set_data_full(G_OBJECT(dialog), "import", import, import_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answered), workspace, 0);
    return ADW_MESSAGE_DIALOG(dialog);
}

static void ask_unit(GtkWidget *workspace, const Import *import)
{
    g_autofree char *name = g_filename_display_basename(import->path);
    g_autofree char *body =
        g_strdup_printf(_("“%s” does not name the unit of its accelerations."), name);
    AdwMessageDialog *dialog =
        new_question(workspace, import_new(import->path, import->is_record, import->unit),
                     _("Which Unit?"), body);
    for (const SwChoice *unit = sw_unit_choices; unit->name != NULL; unit++)
        adw_message_dialog_add_response(dialog, unit->name, _(unit->label));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void set_series(SwLatticeWorkspace *workspace, SwSeries *series, gboolean is_record)
{
    SwLatticeDesign design = *sw_lattice_workspace_get_design(workspace); /* borrows its series */
    if (is_record) {
        design.record = series;
        design.record_scale = 1;
    } else {
        design.excitation.spectrum.table = series;
        design.excitation.spectrum.code = SW_SPECTRUM_TABLE;
    }
    sw_editor_set_lattice(sw_workspace_get_editor(SW_WORKSPACE(workspace)), &design);
}

static void on_read(GtkWidget *workspace, gpointer data, const GError *error)
{
    const Import *import = data;
    if (error == NULL) {
        set_series(SW_LATTICE_WORKSPACE(workspace), import->series, import->is_record);
        gtk_widget_activate_action(workspace, "win.page", "s",
                                   import->is_record ? "earthquake" : "modes/mode");
    } else if (sw_error_needs_unit(error)) {
        ask_unit(workspace, import);
    } else {
        sw_notify_error(workspace,
                        import->is_record ? _("Could Not Import the Record")
                                          : _("Could Not Import the Spectrum"),
                        error);
    }
}

static void start(GtkWidget *workspace, Import *import)
{
    sw_chore_start(workspace, &(SwChore){_("Reading the file…"), .work = read_file,
                                         .finish = on_read, import, import_free});
}

static void import_known(GSimpleAction *action, GVariant *path, gpointer workspace)
{
    const gboolean is_record = g_str_has_suffix(g_action_get_name(G_ACTION(action)), "record");
    start(workspace, import_new(g_variant_get_string(path, NULL), is_record, SW_UNIT_FROM_FILE));
}

static void import_unknown(GSimpleAction *action, GVariant *path, gpointer workspace)
{
    Import *import = import_new(g_variant_get_string(path, NULL), TRUE, SW_UNIT_FROM_FILE);
    g_autofree char *name = g_filename_display_basename(import->path);
    g_autofree char *body =
        g_strdup_printf(_("Does “%s” hold accelerations over period, or over time?"), name);
    AdwMessageDialog *dialog = new_question(workspace, import, _("Spectrum or Record?"), body);
    adw_message_dialog_add_responses(dialog, "spectrum", _("_Spectrum"), "record", _("_Record"),
                                     NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void ask_file(GSimpleAction *action, GVariant *kind, gpointer workspace)
{
    const gboolean is_record = strcmp(g_variant_get_string(kind, NULL), "record") == 0;
    sw_ask_file(workspace, &(SwFileQuestion){
                               is_record ? _("Import a Record") : _("Import a Spectrum"),
                               GTK_FILE_CHOOSER_ACTION_OPEN,
                               .action = is_record ? "win.import-record" : "win.import-spectrum"});
}

static void clear_record(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
    set_series(workspace, NULL, TRUE);
}

static void update_clear(GSimpleAction *action, SwEditor *editor)
{
    g_simple_action_set_enabled(action, sw_editor_get_document(editor)->lattice.record != NULL);
}

static void update_button(GtkButton *button, SwEditor *editor)
{
    const SwSpectrum *spectrum = &sw_editor_get_document(editor)->lattice.excitation.spectrum;
    gtk_widget_set_visible(GTK_WIDGET(button), spectrum->code == SW_SPECTRUM_TABLE);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(button)),
                       spectrum->table != NULL ? spectrum->table->name : _("Import Spectrum…"));
}

void sw_imports_set_up(SwLatticeWorkspace *workspace, GActionMap *window)
{
    static const GActionEntry entries[] = {
        {"import", ask_file, .parameter_type = "s"},
        {"import-record", import_known, .parameter_type = "s"},
        {"import-spectrum", import_known, .parameter_type = "s"},
        {"import-path", import_unknown, .parameter_type = "s"},
        {"clear-record", .activate = clear_record},
    };
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), workspace);

    SwEditor *editor = sw_workspace_get_editor(SW_WORKSPACE(workspace));
    GAction *clear = g_action_map_lookup_action(window, "clear-record");
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child",
                     g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                  "max-width-chars", 1, NULL),
                     "tooltip-text", _("Import a Spectrum"), "action-target",
                     g_variant_new_string("spectrum"), "action-name", "win.import", NULL);
    sw_sidebar_extend_group(sw_workspace_get_sidebar(SW_WORKSPACE(workspace)),
                            sw_parameters_find(&sw_lattice_parameters, "spectrum")->group, button);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update_clear), clear, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update_button), button,
                            G_CONNECT_SWAPPED);
    update_clear(G_SIMPLE_ACTION(clear), editor);
    update_button(GTK_BUTTON(button), editor);
}
