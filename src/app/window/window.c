#include "app/window/window.h"

#include "app/jobs/notices.h"
#include "app/lattice/lattice-workspace.h"
#include "app/page-list.h"
#include "app/view/playback-bar.h"

#include <glib/gi18n-lib.h>

#define DECLARE(info) extern const SwPageInfo info;
#define LIST(info) &(info),
SW_PAGES(DECLARE)
static const SwPageInfo *const page_infos[] = {SW_PAGES(LIST) NULL};

struct _SwWindow {
    AdwApplicationWindow parent_instance;
    GtkWidget *header;
    AdwWindowTitle *heading;
    AdwViewSwitcherTitle *switcher;
    AdwViewSwitcherBar *switcher_bar;
    GtkStack *stack;

    SwEditor *editor;
    SwWorkspace *workspaces[SW_STRUCTURE_COUNT]; /* each made when first shown */
    SwStructure structure;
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

static void on_page_changed(SwWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(
        sw_workspace_get_pages(sw_window_get_workspace(self)));
    if (name != NULL)
        g_simple_action_set_state(action_named(self, "page"), g_variant_new_string(name));
}

static SwWorkspace *make_workspace(SwWindow *self, SwStructure structure)
{
    SwWorkspace *workspace = g_object_new(
        structure == SW_STRUCTURE_LATTICE ? SW_TYPE_LATTICE_WORKSPACE : SW_TYPE_WORKSPACE, NULL);
    gtk_stack_add_child(self->stack, GTK_WIDGET(workspace));
    sw_workspace_set_up(workspace, self->editor, structure);
    for (const SwPageInfo *const *info = page_infos; *info != NULL; info++)
        if ((*info)->structure == structure)
            sw_workspace_add_page(workspace, *info);
    return workspace;
}

static void show_workspace(SwWindow *self, SwStructure structure, const char *page)
{
    const gboolean is_new = self->workspaces[structure] == NULL;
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
    adw_view_switcher_title_set_stack(self->switcher, pages);
    adw_view_switcher_bar_set_stack(self->switcher_bar, pages);
    adw_window_title_set_title(self->heading, structure == SW_STRUCTURE_LATTICE ? _("Lattice Shell")
                                                                                : _("Gridshell"));
    g_simple_action_set_state(action_named(self, "workspace"),
                              g_variant_new_string(sw_structure_get_name(structure)));
    on_page_changed(self);
}

static void change_workspace(GSimpleAction *action, GVariant *state, gpointer data)
{
    for (SwStructure structure = 0; structure < SW_STRUCTURE_COUNT; structure++)
        if (strcmp(sw_structure_get_name(structure), g_variant_get_string(state, NULL)) == 0)
            show_workspace(data, structure, NULL);
}

static void change_page(GSimpleAction *action, GVariant *state, gpointer data)
{
    for (const SwPageInfo *const *info = page_infos; *info != NULL; info++)
        if (strcmp((*info)->name, g_variant_get_string(state, NULL)) == 0)
            show_workspace(data, (*info)->structure, (*info)->name);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    sw_editor_undo(SW_WINDOW(data)->editor);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    sw_editor_redo(SW_WINDOW(data)->editor);
}

static void refresh(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    sw_workspace_refresh(sw_window_get_workspace(data));
}

static void on_document_changed(SwWindow *self)
{
    g_autofree char *name = sw_editor_dup_name(self->editor);
    g_autofree char *title =
        g_strconcat(sw_editor_is_modified(self->editor) ? "• " : "", name, NULL);
    g_autofree char *full = g_strdup_printf("%s – Shellwave", title);
    if (g_strcmp0(full, gtk_window_get_title(GTK_WINDOW(self))) != 0) {
        gtk_window_set_title(GTK_WINDOW(self), full);
        adw_window_title_set_subtitle(self->heading, title);
    }
    g_simple_action_set_enabled(action_named(self, "undo"), sw_editor_can_undo(self->editor));
    g_simple_action_set_enabled(action_named(self, "redo"), sw_editor_can_redo(self->editor));
}

SwWindow *sw_window_new(GtkApplication *application)
{
    SwWindow *self = g_object_new(SW_TYPE_WINDOW, "application", application, NULL);
    show_workspace(self, SW_STRUCTURE_LATTICE, NULL);
    return self;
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
    g_type_ensure(SW_TYPE_NOTICES);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "window.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWindow, header);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, switcher_bar);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, stack);
}

static void sw_window_init(SwWindow *self)
{
    static const GActionEntry entries[] = {
        {"workspace", .parameter_type = "s", .state = "''", .change_state = change_workspace},
        {"page", .parameter_type = "s", .state = "''", .change_state = change_page},
        {"undo", .activate = undo},
        {"redo", .activate = redo},
        {"refresh", .activate = refresh},
    };
    self->editor = sw_editor_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    sw_playback_add_actions(GTK_APPLICATION_WINDOW(self));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self);
}
