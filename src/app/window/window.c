#include "app/window/window.h"

#include "app/document/files.h"
#include "app/document/recovery.h"
#include "app/gridshell/gridshell-workspace.h"
#include "app/jobs/notices.h"
#include "app/jobs/unfinished.h"
#include "app/lattice/lattice-workspace.h"
#include "app/page-list.h"
#include "app/surrogate/surrogates.h"
#include "app/view/playback-bar.h"
#include "app/view/playback.h"
#include "app/window/lesson-menu.h"
#include "app/workspace/page-figures.h"
#include "app/workspace/presenter.h"

#include <glib/gi18n-lib.h>

#define DECLARE(info) extern const SwPageInfo info;
#define LIST(info) &(info),
SW_PAGES(DECLARE)
static const SwPageInfo *const page_infos[] = {SW_PAGES(LIST) NULL};

struct _SwWindow {
    AdwApplicationWindow parent_instance;
    GtkWidget *header;
    GtkLabel *heading;
    GtkLabel *subheading;
    AdwSqueezer *switchers;
    AdwViewSwitcherBar *switcher_bar;
    GtkMenuButton *export_button;
    AdwBin *dock;
    GtkStack *stack;
    GMenu *recent_menu;
    GMenu *lessons_menu;

    SwSettings *settings;
    SwEditor *editor;
    SwRecovery *recovery;
    SwWorkspace *workspaces[SW_DESIGN_COUNT]; /* each made when first shown */
    SwDesignKind structure;
    SwPresenter *presenter;  /* NULL unless it is presenting */
    gboolean sidebar_before; /* the presentation */
};

G_DEFINE_FINAL_TYPE(SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW)

SwEditor *sw_window_get_editor(SwWindow *self)
{
    return self->editor;
}

SwWorkspace *sw_window_get_workspace(SwWindow *self)
{
    return self->workspaces[self->structure];
}

static GSimpleAction *action_named(SwWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void change_state(SwWindow *self, const char *name, gboolean state)
{
    g_action_change_state(G_ACTION(action_named(self, name)), g_variant_new_boolean(state));
}

static gboolean is_sidebar_wanted(SwWindow *self)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(action_named(self, "sidebar")));
    return g_variant_get_boolean(state);
}

static AdwViewStack *current_pages(SwWindow *self)
{
    return sw_workspace_get_pages(sw_window_get_workspace(self));
}

static void on_page_changed(SwWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(current_pages(self));
    if (name != NULL)
        g_simple_action_set_state(action_named(self, "page"), g_variant_new_string(name));
}

static SwWorkspace *make_workspace(SwWindow *self, SwDesignKind structure)
{
    SwWorkspace *workspace = g_object_new(
        structure == SW_DESIGN_LATTICE ? SW_TYPE_LATTICE_WORKSPACE : SW_TYPE_GRIDSHELL_WORKSPACE,
        NULL);
    gtk_stack_add_child(self->stack, GTK_WIDGET(workspace));
    sw_workspace_set_up(workspace, self->editor, structure);
    for (const SwPageInfo *const *info = page_infos; *info != NULL; info++)
        if ((*info)->structure == structure)
            sw_workspace_add_page(workspace, *info);
    return workspace;
}

static void show_workspace(SwWindow *self, SwDesignKind structure, const char *page)
{
    const gboolean is_new = self->workspaces[structure] == NULL;
    if (structure != self->structure)
        change_state(self, "present", FALSE);
    if (is_new)
        self->workspaces[structure] = make_workspace(self, structure);
    AdwViewStack *pages = sw_workspace_get_pages(self->workspaces[structure]);
    self->structure = structure;
    if (page != NULL)
        adw_view_stack_set_visible_child_name(pages, page);
    if (is_new)
        g_signal_connect_swapped(pages, "notify::visible-child", G_CALLBACK(on_page_changed), self);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->workspaces[structure]));
    sw_workspace_lend_actions(self->workspaces[structure], G_ACTION_MAP(self));
    change_state(self, "sidebar", is_sidebar_wanted(self));
    gtk_menu_button_set_menu_model(
        self->export_button, G_MENU_MODEL(sw_workspace_get_exports(self->workspaces[structure])));
    adw_view_switcher_bar_set_stack(self->switcher_bar, pages);
    gtk_label_set_text(self->heading,
                       structure == SW_DESIGN_LATTICE ? _("Lattice Shell") : _("Gridshell"));
    g_simple_action_set_state(action_named(self, "workspace"),
                              g_variant_new_string(sw_design_kind_get_name(structure)));
    on_page_changed(self);
}

static void change_workspace(GSimpleAction *action, GVariant *state, gpointer data)
{
    for (SwDesignKind structure = 0; structure < SW_DESIGN_COUNT; structure++)
        if (strcmp(sw_design_kind_get_name(structure), g_variant_get_string(state, NULL)) == 0)
            show_workspace(data, structure, NULL);
}

/* Takes "page" or "page/tab". */
static void change_page(GSimpleAction *action, GVariant *state, gpointer data)
{
    g_auto(GStrv) names = g_strsplit(g_variant_get_string(state, NULL), "/", 2);
    for (const SwPageInfo *const *info = page_infos; *info != NULL; info++)
        if (g_strcmp0((*info)->name, names[0]) == 0) {
            show_workspace(data, (*info)->structure, (*info)->name);
            if (names[1] != NULL)
                sw_page_show_tab(adw_view_stack_get_visible_child(current_pages(data)), names[1]);
        }
}

static void show_page_number(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    int number = g_variant_get_int32(parameter);
    for (const SwPageInfo *const *info = page_infos; *info != NULL; info++)
        if ((*info)->structure == SW_WINDOW(data)->structure && --number == 0)
            show_workspace(data, (*info)->structure, (*info)->name);
}

/* Samples for the gridshell's models; for the lattice shell, a record or a spectrum. */
static void open_table(GSimpleAction *action, GVariant *path, gpointer data)
{
    SwWindow *self = data;
    if (self->structure == SW_DESIGN_LATTICE) {
        g_action_activate(G_ACTION(action_named(self, "preview-series")), path);
        return;
    }
    show_workspace(self, SW_DESIGN_GRIDSHELL, "models");
    const gboolean is_unattended = g_str_equal(g_action_get_name(G_ACTION(action)), "open-table");
    sw_surrogates_import(sw_window_get_workspace(self), g_variant_get_string(path, NULL),
                         is_unattended);
}

static void change_sidebar(GSimpleAction *action, GVariant *state, gpointer data)
{
    SwWindow *self = data;
    GtkWidget *sidebar = GTK_WIDGET(sw_workspace_get_sidebar(sw_window_get_workspace(self)));
    g_simple_action_set_state(action, state);
    gtk_widget_set_visible(sidebar, g_variant_get_boolean(state));
    if (self->presenter != NULL && !g_variant_get_boolean(state))
        gtk_widget_child_focus(GTK_WIDGET(self->presenter), GTK_DIR_TAB_FORWARD);
}

static gboolean reveal_switcher_bar(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SwWindow *self = SW_WINDOW(widget);
    adw_view_switcher_bar_set_reveal(self->switcher_bar,
                                     self->presenter == NULL &&
                                         adw_squeezer_get_visible_child(self->switchers) == NULL);
    return G_SOURCE_REMOVE;
}

/* On the next frame, because the header finds that it is too narrow in the middle of a layout. */
static void update_switcher_bar(SwWindow *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_switcher_bar, NULL, NULL);
}

static void change_present(GSimpleAction *action, GVariant *state, gpointer data)
{
    SwWindow *self = data;
    const gboolean presents = g_variant_get_boolean(state);
    if (presents == (self->presenter != NULL))
        return;
    g_simple_action_set_state(action, state);
    g_simple_action_set_enabled(action_named(self, "stop-presenting"), presents);
    if (presents)
        self->sidebar_before = is_sidebar_wanted(self);
    else
        sw_presenter_close(g_steal_pointer(&self->presenter));
    change_state(self, "sidebar", !presents && self->sidebar_before);
    if (presents)
        self->presenter = sw_presenter_open(sw_window_get_workspace(self));
    gtk_widget_set_visible(self->header, !presents);
    gtk_widget_set_visible(GTK_WIDGET(self->dock), !presents);
    update_switcher_bar(self);
    g_object_set(self, "fullscreened", presents, NULL);
}

static void stop_presenting(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    change_state(data, "present", FALSE);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    sw_editor_undo(SW_WINDOW(data)->editor);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    sw_editor_redo(SW_WINDOW(data)->editor);
}

static void on_document_changed(SwWindow *self)
{
    g_autofree char *name = sw_editor_dup_name(self->editor);
    g_autofree char *title =
        g_strconcat(sw_editor_is_modified(self->editor) ? "• " : "", name, NULL);
    g_autofree char *full = g_strdup_printf("%s – Shellwave", title);
    if (g_strcmp0(full, gtk_window_get_title(GTK_WINDOW(self))) != 0) {
        gtk_window_set_title(GTK_WINDOW(self), full);
        gtk_label_set_text(self->subheading, title);
    }
    g_simple_action_set_enabled(action_named(self, "undo"), sw_editor_can_undo(self->editor));
    g_simple_action_set_enabled(action_named(self, "redo"), sw_editor_can_redo(self->editor));
}

static void on_recovery_failed(SwWindow *self, const GError *error)
{
    sw_notify(GTK_WIDGET(self), _("Unsaved work would not survive a crash: %s"), error->message);
}

gboolean sw_window_recover(SwWindow *self)
{
    if (!sw_recovery_restore(self->recovery))
        return FALSE;
    sw_notify(GTK_WIDGET(self), _("Recovered unsaved work"));
    return TRUE;
}

SwWindow *sw_window_new(GtkApplication *application, SwSettings *settings)
{
    SwWindow *self =
        g_object_new(SW_TYPE_WINDOW, "application", application, "default-width", settings->width,
                     "default-height", settings->height, "maximized", settings->maximised, NULL);
    gboolean animates = TRUE; /* unless the user has asked the desktop for less motion */
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, NULL);
    g_object_set(sw_playback_of(GTK_WIDGET(self)), "playing", animates, NULL);
    self->settings = settings;
    sw_files_set_up(GTK_WIDGET(self), self->editor, settings);
    g_menu_append_section(self->recent_menu, NULL, G_MENU_MODEL(settings->recent_menu));
    show_workspace(self, SW_DESIGN_LATTICE, NULL);
    g_action_change_state(G_ACTION(action_named(self, "page")),
                          g_variant_new_string(settings->page));
    change_state(self, "sidebar", settings->sidebar);
    return self;
}

static gboolean sw_window_close_request(GtkWindow *window)
{
    SwWindow *self = SW_WINDOW(window);
    if (!sw_unfinished_confirm(window) || !sw_files_confirm(GTK_WIDGET(self), "window.close", NULL))
        return GDK_EVENT_STOP;
    change_state(self, "present", FALSE);
    gtk_window_get_default_size(window, &self->settings->width, &self->settings->height);
    self->settings->maximised = gtk_window_is_maximized(window);
    self->settings->sidebar = is_sidebar_wanted(self);
    g_free(self->settings->page);
    self->settings->page = g_strdup(adw_view_stack_get_visible_child_name(current_pages(self)));
    return GTK_WINDOW_CLASS(sw_window_parent_class)->close_request(window);
}

static void sw_window_dispose(GObject *object)
{
    SwWindow *self = SW_WINDOW(object);
    g_signal_handlers_disconnect_by_data(self->editor, self);
    for (int i = 0; i < SW_DESIGN_COUNT; i++)
        if (self->workspaces[i] != NULL)
            g_signal_handlers_disconnect_by_data(
                sw_workspace_get_pages(g_steal_pointer(&self->workspaces[i])), self);
    g_clear_object(&self->recovery);
    G_OBJECT_CLASS(sw_window_parent_class)->dispose(object);
}

static void sw_window_finalize(GObject *object)
{
    g_object_unref(SW_WINDOW(object)->editor);
    G_OBJECT_CLASS(sw_window_parent_class)->finalize(object);
}

static void sw_window_class_init(SwWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sw_window_finalize;
    G_OBJECT_CLASS(class)->dispose = sw_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = sw_window_close_request;
    g_type_ensure(SW_TYPE_NOTICES);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "window.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWindow, header);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, subheading);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, switchers);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, switcher_bar);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, dock);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, lessons_menu);
    gtk_widget_class_bind_template_callback(widget_class, update_switcher_bar);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.stop-presenting",
                                        NULL);
}

static void sw_window_init(SwWindow *self)
{
    static const GActionEntry entries[] = {
        {"workspace", .parameter_type = "s", .state = "''", .change_state = change_workspace},
        {"page", .parameter_type = "s", .state = "''", .change_state = change_page},
        {"page-number", show_page_number, .parameter_type = "i"},
        {"open-table", open_table, .parameter_type = "s"},
        {"preview-table", open_table, .parameter_type = "s"},
        {"sidebar", .state = "true", .change_state = change_sidebar},
        {"present", .state = "false", .change_state = change_present},
        {"stop-presenting", .activate = stop_presenting},
        {"undo", .activate = undo},
        {"redo", .activate = redo},
    };
    self->editor = sw_editor_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    sw_playback_add_actions(GTK_APPLICATION_WINDOW(self));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_simple_action_set_enabled(action_named(self, "stop-presenting"), FALSE);
    sw_lesson_menu_set_up(self->lessons_menu, self->dock);
    self->recovery = sw_recovery_new(self->editor);
    g_signal_connect_swapped(self->recovery, "failed", G_CALLBACK(on_recovery_failed), self);
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self);
}
