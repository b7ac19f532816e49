/* Commands that go through GTK's own file chooser. */
#include "lattice-support.h"

static GtkFileChooser *find_chooser(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *item = windows; item != NULL; item = item->next)
        if (GTK_IS_FILE_CHOOSER(item->data) && gtk_widget_get_mapped(item->data))
            return item->data;
    return NULL;
}

static void choose(const char *suggested, const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    gui_wait_until(find_chooser() != NULL);
    g_autofree char *shown = gtk_file_chooser_get_current_name(find_chooser());
    g_assert_cmpstr(shown, ==, suggested);
    gtk_file_chooser_set_current_name(find_chooser(), path);
    gui_pump(300);
    gtk_dialog_response(GTK_DIALOG(find_chooser()), GTK_RESPONSE_ACCEPT);
}

static void test_export_at_a_chosen_size(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    g_autofree char *path = test_scratch_path("chosen.png");
    gui_do(gui_named(window, "moments"), "figure.export::png");
    gtk_spin_button_set_value(gui_named(gui_dialog(), "width"), 900);
    gtk_spin_button_set_value(gui_named(gui_dialog(), "height"), 300);
    gui_answer("export");
    choose("two-mode-moments-against-cqc.png", "chosen");
    gui_wait_until(g_file_test(path, G_FILE_TEST_EXISTS));
    g_autoptr(GdkTexture) image = gdk_texture_new_from_filename(path, NULL);
    g_assert_cmpint(gdk_texture_get_width(image), ==, 900);
    g_assert_cmpint(gdk_texture_get_height(image), ==, 300);
}

static void test_save_on_closing(void)
{
    SwWindow *window = gui_open("overview");
    g_autofree char *path = test_scratch_path("roof.shellwave");
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gui_slide(window, "span", 24.5);
    gtk_window_close(GTK_WINDOW(window));
    gui_answer("save");
    choose("Untitled.shellwave", "roof");
    gui_wait_until(window == NULL);
    g_auto(SwDocument) saved;
    sw_document_init(&saved);
    g_assert_true(sw_document_read(&saved, path, NULL));
    g_assert_cmpfloat(saved.lattice.span, ==, 24.5);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/chooser/export-size", test_export_at_a_chosen_size);
    g_test_add_func("/chooser/save-on-closing", test_save_on_closing);
    return gui_run();
}
