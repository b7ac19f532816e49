/* Size Tubes: the catalogues, the schedule, undo, and what stops it. */
#include "lattice-support.h"

#include "app/sizing/schedule-dialog.h"
#include "app/sizing/sizer.h"

static GtkWindow *find_schedule(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *item = windows; item != NULL; item = item->next)
        if (SW_IS_SCHEDULE_DIALOG(item->data) && gtk_widget_get_mapped(item->data))
            return item->data;
    return NULL;
}

/* Options and their values, ending with NULL. */
static void edit(SwWindow *window, const char *const *words)
{
    SwLatticeDesign design = *gui_design(window);
    for (; *words != NULL; words += 2)
        g_assert_true(sw_lattice_design_set(&design, words[0], words[1], NULL));
    sw_editor_set_lattice(sw_window_get_editor(window), &design);
}

static SwWindow *open_small_roof(const char *page)
{
    SwWindow *window = gui_open(page);
    edit(window, (const char *[]){"span", "12", "length", "15", "nx", "4", "ny", "4", NULL});
    gui_settle(window);
    return window;
}

static void size(SwWindow *window)
{
    gui_do(window, "win.size-tubes");
    gui_wait_until(find_schedule() != NULL);
    gui_settle(window);
}

static void test_size_and_undo(void)
{
    g_autoptr(GuiWindow) window = open_small_roof("overview");
    g_auto(SwLatticeDesign) before;
    sw_lattice_design_init_copy(&before, gui_design(window));
    g_autoptr(SwCatalogue) jis = sw_catalogue_new_standard(SW_STANDARD_JIS);
    g_autoptr(SwSizing) expected =
        sw_sizing_new(&(SwSizingRequest){.design = &before, .catalogue = jis}, NULL, NULL);
    size(window);
    g_assert_true(sw_lattice_design_equal(gui_design(window), sw_sizing_design(expected)));
    g_autofree char *mass = g_strdup_printf("%.0f", expected->mass);
    g_assert_true(gui_shows_text(find_schedule(), mass));
    g_assert_true(gui_shows_text(find_schedule(), "The roof passes"));
    gtk_window_close(find_schedule());
    g_assert_nonnull(gui_lookup(window, "size-tubes"));
    gui_assert_current(window);

    gui_do(window, "win.undo");
    g_assert_true(sw_lattice_design_equal(gui_design(window), &before));
}

static void test_catalogues(void)
{
    g_autoptr(GuiWindow) window = open_small_roof("members");
    g_assert_true(gui_shows_text(gui_named(window, "catalogues"), "JIS G 3444"));
    edit(window, (const char *[]){"spectrum", "eurocode8", NULL});
    g_assert_true(gui_shows_text(gui_named(window, "catalogues"), "EN 10210"));
    gui_do(window, "win.catalogue::jis");
    edit(window, (const char *[]){"span", "13", NULL});
    g_assert_true(gui_shows_text(gui_named(window, "catalogues"), "JIS G 3444"));

    g_autofree char *bad = test_scratch_file("bad.csv", "D (mm),t (mm)\n100,60\n");
    gui_do(window, "win.read-catalogue::%s", bad);
    gui_wait_until(gui_dialog() != NULL);
    g_assert_nonnull(strstr(adw_message_dialog_get_body(gui_dialog()), "Line 2"));
    gui_answer("close");
    g_autofree char *own = test_scratch_file("a_<b>.csv", "name,D (mm),t (mm)\n<i>&,150,5\n");
    gui_do(window, "win.read-catalogue::%s", own);
    gui_wait_until(gui_shows_text(gui_named(window, "catalogues"), "a_<b>.csv"));
    size(window);
    g_assert_true(gui_shows_text(find_schedule(), "150 × 5 (<i>&)"));
    g_assert_cmpfloat(sw_lattice_design_find_tube(gui_design(window), "chords")->diameter, ==,
                      0.15);
}

static void test_nothing_passes(void)
{
    g_autoptr(GuiWindow) window = open_small_roof("members");
    edit(window, (const char *[]){"span", "100", "length", "100", "snow", "8000", NULL});
    gui_do(window, "win.size-tubes");
    gui_wait_until(gui_dialog() != NULL);
    g_assert_nonnull(strstr(adw_message_dialog_get_body(gui_dialog()), "No tubes of JIS G 3444"));
    gui_answer("close");
    g_assert_cmpint(gui_design(window)->group_tube_count, ==, 0);
}

static void test_stopping(void)
{
    g_autoptr(GuiWindow) window = open_small_roof("members");
    gui_do(window, "win.size-tubes");
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "size-tubes"));
    edit(window, (const char *[]){"span", "14", NULL});
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "Sizing was stopped"));

    gui_do(window, "win.size-tubes");
    sw_runner_cancel(sw_sizer_get_runner(sw_sizer_of(sw_window_get_workspace(window))));
    gui_settle(window);
    g_assert_null(find_schedule());
    g_assert_null(gui_dialog());
    g_assert_cmpint(gui_design(window)->group_tube_count, ==, 0);
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "size-tubes"));
    gui_do(window, "win.size-tubes"); /* and the window closes on it */
}

static guint count_listed(SwWindow *window)
{
    GtkDropDown *list = gui_find(gui_named(window, "group-tubes"), GTK_TYPE_DROP_DOWN, 0);
    return g_list_model_get_n_items(gtk_drop_down_get_model(list)) - 1;
}

static void test_group_tubes(void)
{
    g_autoptr(GuiWindow) window = open_small_roof("members");
    gui_slide(window, "tube_diameter", 0.1);
    edit(window, (const char *[]){"column-height", "4", "ties", "across", NULL});
    gui_settle(window);
    g_assert_cmpuint(count_listed(window), ==, 4);
    g_assert_null(gui_lookup(window, "clear-tubes"));
    edit(window, (const char *[]){"column-material", "steel", "ties", "none", NULL});
    gui_settle(window);
    g_assert_cmpuint(count_listed(window), ==, 5);

    size(window);
    gtk_window_close(find_schedule());
    const SwGroupTube *tube = sw_lattice_design_find_tube(gui_design(window), "columns");
    g_autofree char *text =
        sw_tube_describe((SwTube){.diameter = tube->diameter, .thickness = tube->thickness});
    g_assert_true(gui_shows_text(gui_named(window, "tubes"), text));
    g_signal_emit_by_name(gui_named(window, "clear-tubes"), "clicked");
    g_assert_cmpint(gui_design(window)->group_tube_count, ==, 0);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/sizing/size-and-undo", test_size_and_undo);
    g_test_add_func("/sizing/catalogues", test_catalogues);
    g_test_add_func("/sizing/nothing-passes", test_nothing_passes);
    g_test_add_func("/sizing/stopping", test_stopping);
    g_test_add_func("/sizing/group-tubes", test_group_tubes);
    return gui_run();
}
