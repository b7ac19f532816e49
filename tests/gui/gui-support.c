#include "gui-support.h"

#include "app/controls/widgets.h"
#include "app/jobs/runner.h"
#include "app/window/application.h"

#include <libintl.h>

static GApplication *application;

/* GTK 4.8 leaks in its X11 frame clock and its file chooser, and GLib in its table of quarks, with
 * no frame that a suppression could name. The storm test watches the window's memory instead. */
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void)
{
    return 1;
}

void gui_init(int *argc, char ***argv)
{
    test_init(argc, argv);
    g_assert_nonnull(g_getenv("SHELLWAVE_TEST_HOME")); /* run through with-display.sh */
    textdomain(GETTEXT_PACKAGE);
    application = sw_application_new(G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(application, NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, NULL);
}

int gui_run(void)
{
    const int status = g_test_run();
    g_clear_object(&application);
    return status;
}

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

void gui_pump(int milliseconds)
{
    gboolean over = FALSE;
    g_timeout_add_once(milliseconds, raise_flag, &over);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
}

static void wait_for_frame(SwWindow *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gboolean painted = FALSE;
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(raise_flag), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}

void gui_settle(SwWindow *window)
{
    for (int calm_frames = 0; calm_frames < 2;) {
        calm_frames = sw_runners_are_busy() ? 0 : calm_frames + 1;
        while (sw_runners_are_busy())
            g_main_context_iteration(NULL, TRUE);
        wait_for_frame(window);
    }
}

SwWindow *gui_open(const char *page)
{
    SwWindow *window = sw_application_new_window(SW_APPLICATION(application));
    gtk_window_set_default_size(GTK_WINDOW(window), 1280, 720);
    gui_do(window, "win.page::%s", page);
    gtk_window_present(GTK_WINDOW(window));
    gtk_widget_remove_css_class(GTK_WIDGET(window), "solid-csd"); /* no frame: the size is exact */
    gui_wait_until(gtk_widget_get_width(GTK_WIDGET(window)) > 0);
    gui_do(window, "win.page::%s", page); /* now that its tabs exist */
    gui_settle(window);
    return window;
}

void gui_close(SwWindow *window)
{
    gtk_window_destroy(GTK_WINDOW(window));
    gui_pump(10);
}

void gui_do(gpointer widget, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *detailed = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_autoptr(GError) error = NULL;
    g_action_parse_detailed_name(detailed, &name, &target, &error);
    g_assert_no_error(error);
    if (!gtk_widget_activate_action_variant(widget, name, target))
        g_error("No action %s", name);
}

gpointer gui_find(gpointer root, GType type, int index)
{
    g_autoptr(GPtrArray) widgets = sw_widget_collect(root, type);
    for (guint i = 0; i < widgets->len; i++)
        if (gtk_widget_get_mapped(widgets->pdata[i]) && index-- == 0)
            return widgets->pdata[i];
    g_error("Too few of %s are in sight", g_type_name(type));
}

gpointer gui_lookup(gpointer root, const char *name)
{
    g_autoptr(GPtrArray) widgets = sw_widget_collect(root, GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (gtk_widget_get_mapped(widget) &&
            (strcmp(gtk_widget_get_name(widget), name) == 0 ||
             g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0))
            return widget;
    }
    return NULL;
}

gpointer gui_named(gpointer root, const char *name)
{
    GtkWidget *widget = gui_lookup(root, name);
    if (widget == NULL)
        g_error("No widget %s is in sight", name);
    return widget;
}

gboolean gui_shows_text(gpointer root, const char *text)
{
    g_autoptr(GPtrArray) labels = sw_widget_collect(root, GTK_TYPE_LABEL);
    for (guint i = 0; i < labels->len; i++)
        if (gtk_widget_get_mapped(labels->pdata[i]) &&
            strstr(gtk_label_get_text(labels->pdata[i]), text) != NULL)
            return TRUE;
    return FALSE;
}

AdwMessageDialog *gui_dialog(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *item = windows; item != NULL; item = item->next)
        if (ADW_IS_MESSAGE_DIALOG(item->data) && gtk_widget_get_visible(item->data))
            return item->data;
    return NULL;
}

void gui_answer(const char *response)
{
    gui_wait_until(gui_dialog() != NULL);
    const char *label = adw_message_dialog_get_response_label(gui_dialog(), response);
    g_autoptr(GPtrArray) buttons = sw_widget_collect(GTK_WIDGET(gui_dialog()), GTK_TYPE_BUTTON);
    for (guint i = 0; i < buttons->len; i++)
        if (g_strcmp0(gtk_button_get_label(buttons->pdata[i]), label) == 0) {
            g_signal_emit_by_name(buttons->pdata[i], "clicked");
            return;
        }
    g_assert_not_reached();
}

static GtkWidget *find_row(SwWindow *window, const char *parameter)
{
    if (gui_lookup(window, parameter) == NULL) {
        g_autoptr(GPtrArray) groups =
            sw_widget_collect(GTK_WIDGET(sw_workspace_get_sidebar(sw_window_get_workspace(window))),
                              GTK_TYPE_EXPANDER);
        for (guint i = 0; i < groups->len; i++)
            gtk_expander_set_expanded(groups->pdata[i], TRUE);
    }
    return gui_named(window, parameter);
}

void gui_slide(SwWindow *window, const char *parameter, double value)
{
    gtk_range_set_value(gui_find(find_row(window, parameter), GTK_TYPE_SCALE, 0), value);
}

void gui_type(SwWindow *window, const char *parameter, const char *text)
{
    GtkEditable *entry = gui_find(find_row(window, parameter), GTK_TYPE_ENTRY, 0);
    gtk_editable_set_text(entry, text);
    g_signal_emit_by_name(entry, "activate");
}

char *gui_figure_csv(SwFigureView *view)
{
    g_autoptr(GBytes) bytes = sw_figure_to_csv(sw_figure_view_get_figure(view));
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GdkTexture *gui_capture(SwWindow *window)
{
    GtkWidget *widget = GTK_WIDGET(window);
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(widget);
    gui_settle(window);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(picture, snapshot, gdk_paintable_get_intrinsic_width(picture),
                           gdk_paintable_get_intrinsic_height(picture));
    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
    GdkTexture *texture =
        gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL);
    gsk_render_node_unref(node);
    return texture;
}

void gui_screenshot(SwWindow *window, const char *path)
{
    g_autoptr(GdkTexture) texture = gui_capture(window);
    g_assert_true(gdk_texture_save_to_png(texture, path));
}
