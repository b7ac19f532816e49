#include "app/window/lesson-menu.h"

#include "app/document/files.h"
#include "app/jobs/notices.h"
#include "app/lessons/lessons.h"
#include "app/window/window.h"

#include <glib/gi18n-lib.h>

static void open_lesson(GSimpleAction *action, GVariant *parameter, gpointer dock)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(dock));
    const int index = g_variant_get_int32(parameter);
    if (index < 0 || index >= SW_LESSON_COUNT ||
        !sw_files_confirm(window, "win.open-lesson", parameter))
        return;
    g_autoptr(GError) error = NULL;
    g_auto(SwDocument) document;
    sw_document_init(&document);
    if (!sw_lesson_read_design(&sw_lessons[index], &document, &error)) {
        sw_notify_error(window, _("Could Not Open the Lesson"), error);
        return;
    }
    sw_editor_load(sw_window_get_editor(SW_WINDOW(window)), &document, NULL);
    gtk_widget_activate_action(window, "win.page", "s", sw_lessons[index].page);
    g_action_group_change_action_state(G_ACTION_GROUP(window), "pin", g_variant_new_boolean(FALSE));
    gtk_widget_activate_action(window, "win.range-plot", "s", "");
    adw_bin_set_child(dock, sw_lesson_pane_new(&sw_lessons[index]));
}

static void close_lesson(GSimpleAction *action, GVariant *parameter, gpointer dock)
{
    adw_bin_set_child(dock, NULL);
}

void sw_lesson_menu_set_up(GMenu *menu, AdwBin *dock)
{
    static const GActionEntry entries[] = {
        {"open-lesson", open_lesson, .parameter_type = "i"},
        {"close-lesson", .activate = close_lesson},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(dock))), entries,
                                    G_N_ELEMENTS(entries), dock);
    for (int i = 0; i < SW_LESSON_COUNT; i++) {
        g_autofree char *label = g_strdup_printf("_%d. %s", i + 1, _(sw_lessons[i].title));
        g_autofree char *action = g_strdup_printf("win.open-lesson(%d)", i);
        g_menu_append(menu, label, action);
    }
}
