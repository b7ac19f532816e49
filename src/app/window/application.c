#include "app/window/application.h"

#include "app/document/files.h"
#include "app/document/recovery.h"
#include "app/window/window.h"

#include <glib/gi18n-lib.h>

struct _SwApplication {
    AdwApplication parent_instance;
    SwSettings settings;
};

G_DEFINE_FINAL_TYPE(SwApplication, sw_application, ADW_TYPE_APPLICATION)

static const struct {
    const char *action;
    const char *keys[3];
} shortcuts[] = {
    {"app.new-window", {"<Control><Shift>n"}},
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}},
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.refresh", {"<Control>r"}},
    {"win.pin", {"<Control>d"}},
    {"win.play", {"<Control>p"}},
    {"win.step(-1)", {"<Alt>Left"}},
    {"win.step(1)", {"<Alt>Right"}},
    {"win.present", {"F5", "<Shift>F5"}},
    {"win.sidebar", {"F9"}},
    {"win.workspace::lattice", {"<Control>1"}},
    {"win.workspace::gridshell", {"<Control>2"}},
    {"win.page-number(1)", {"<Alt>1"}},
    {"win.page-number(2)", {"<Alt>2"}},
    {"win.page-number(3)", {"<Alt>3"}},
    {"win.page-number(4)", {"<Alt>4"}},
    {"win.page-number(5)", {"<Alt>5"}},
    {"win.page-number(6)", {"<Alt>6"}},
    {"win.page-number(7)", {"<Alt>7"}},
    {"app.shortcuts", {"<Control>question"}},
};

GApplication *sw_application_new(GApplicationFlags flags)
{
    return g_object_new(SW_TYPE_APPLICATION, "application-id", SW_APP_ID, "flags",
                        flags | G_APPLICATION_HANDLES_OPEN, NULL);
}

SwWindow *sw_application_new_window(SwApplication *self)
{
    return sw_window_new(GTK_APPLICATION(self), &self->settings);
}

static GtkWidget *present_window(SwApplication *self)
{
    GtkWidget *window = GTK_WIDGET(sw_application_new_window(self));
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static int recover(SwApplication *self)
{
    int count = 0;
    while (sw_recovery_is_pending() && sw_window_recover(SW_WINDOW(present_window(self))))
        count++;
    return count;
}

static void sw_application_activate(GApplication *application)
{
    if (recover(SW_APPLICATION(application)) == 0)
        present_window(SW_APPLICATION(application));
}

static void sw_application_open(GApplication *application, GFile **files, int count,
                                const char *hint)
{
    for (int i = 0; i < count; i++)
        sw_files_open(present_window(SW_APPLICATION(application)), files[i], TRUE);
    recover(SW_APPLICATION(application));
}

static void new_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    present_window(self);
}

/* Each window may ask about its unsaved work, and the last to close ends the program. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autolist(GtkWindow) windows = g_list_copy_deep(gtk_application_get_windows(self),
                                                     (GCopyFunc)(GCallback)g_object_ref, NULL);
    for (const GList *item = windows; item != NULL; item = item->next)
        gtk_window_close(item->data);
}

static void change_style(GSimpleAction *action, GVariant *state, gpointer data)
{
    SwApplication *self = data;
    const char *name = g_variant_get_string(state, NULL);
    AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
    if (strcmp(name, "light") == 0)
        scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
    else if (strcmp(name, "dark") == 0)
        scheme = ADW_COLOR_SCHEME_FORCE_DARK;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
    g_free(self->settings.style);
    self->settings.style = g_strdup(name);
    g_simple_action_set_state(action, state);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(SW_UI "about.ui");
    GObject *about = gtk_builder_get_object(builder, "about");
    g_object_set(about, "application-icon", SW_APP_ID, "version", SW_VERSION, "transient-for",
                 gtk_application_get_active_window(self), NULL);
    gtk_window_present(GTK_WINDOW(about));
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(SW_UI "shortcuts.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(window, gtk_application_get_active_window(self));
    gtk_window_present(window);
}

static void sw_application_startup(GApplication *application)
{
    static const GActionEntry entries[] = {
        {"new-window", .activate = new_window},
        {"quit", .activate = quit},
        {"shortcuts", .activate = show_shortcuts},
        {"about", .activate = show_about},
        {"style", .parameter_type = "s", .state = "'system'", .change_state = change_style},
    };
    SwApplication *self = SW_APPLICATION(application);
    G_APPLICATION_CLASS(sw_application_parent_class)->startup(application);
    gtk_window_set_default_icon_name(SW_APP_ID);
    sw_settings_load(&self->settings);
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    g_action_group_change_action_state(G_ACTION_GROUP(self), "style",
                                       g_variant_new_string(self->settings.style));
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(self), shortcuts[i].action,
                                              shortcuts[i].keys);
}

static void sw_application_shutdown(GApplication *application)
{
    g_autoptr(GError) error = NULL;
    if (!sw_settings_save(&SW_APPLICATION(application)->settings, &error))
        g_printerr("%s\n", error->message);
    G_APPLICATION_CLASS(sw_application_parent_class)->shutdown(application);
}

static int sw_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("shellwave %s\n", SW_VERSION);
    return 0;
}

static void sw_application_finalize(GObject *object)
{
    sw_settings_clear(&SW_APPLICATION(object)->settings);
    G_OBJECT_CLASS(sw_application_parent_class)->finalize(object);
}

static void sw_application_class_init(SwApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sw_application_finalize;
    application_class->handle_local_options = sw_application_handle_local_options;
    application_class->startup = sw_application_startup;
    application_class->activate = sw_application_activate;
    application_class->open = sw_application_open;
    application_class->shutdown = sw_application_shutdown;
}

static void sw_application_init(SwApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(
        application, _("Shows how lattice roofs respond to earthquakes. A file may be a design, a "
                       "model, a record or a spectrum."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
}
