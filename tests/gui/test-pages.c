#include "lattice-support.h"

#include "app/controls/table-view.h"
#include "app/controls/widgets.h"
#include "app/lessons/lessons.h"
#include "app/workspace/presenter.h"
#include "study/study.h"

static const char *const tabs[] = {"overview",           "modes/mode",         "modes/gallery",
                                   "modes/build-up",     "modes/correlation",  "modes/combinations",
                                   "loads/envelope",     "loads/two-mode",     "loads/cases",
                                   "members/members",    "members/groups",     "members/supports",
                                   "earthquake/history", "earthquake/spectrum"};

static void test_every_tab_shows_the_design(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    SwFigureView *hidden = gui_named(window, "mode-a");
    int figures = 0;
    for (guint i = 0; i < G_N_ELEMENTS(tabs); i++) {
        gui_do(window, "win.page::%s", tabs[i]);
        gui_slide(window, "span", 20 + i);
        figures += gui_assert_current(window);
    }
    g_assert_cmpint(figures, ==, 24);
    g_assert_null(sw_figure_view_get_figure(hidden)); /* neither computed nor left out of date */
}

static void test_modes_table(void)
{
    g_autoptr(GuiWindow) window = gui_open("modes");
    g_autoptr(SwLatticeAnalysis) analysis = sw_lattice_analyse(gui_design(window), NULL, NULL);
    SwTableView *table = gui_named(window, "table");
    const int count = sw_table_view_get_row_count(table);
    g_assert_cmpint(count, ==, analysis->response->modes->count);
    g_assert_cmpfloat_with_epsilon(gui_cell(table, 4, 1), analysis->response->peaks[4].period,
                                   5e-5);
    g_assert_cmpfloat(gui_cell(table, count - 1, 5), ==, 100);
    gui_do(table, "table.sort(4)");
    for (int i = 1; i < count; i++)
        g_assert_cmpfloat(gui_cell(table, i, 4), <=, gui_cell(table, i - 1, 4));

    g_auto(SwPick) pick;
    const graphene_point_t at = gui_find_point(gui_named(window, "spectrum"), SW_ITEM_MODE, &pick);
    sw_figure_view_click_at(gui_named(window, "spectrum"), at.x, at.y);
    gui_settle(window);
    g_autofree char *title = g_strdup_printf("Mode %d ", pick.item.index + 1);
    g_assert_true(g_str_has_prefix(
        sw_figure_get_title(sw_figure_view_get_figure(gui_named(window, "mode"))), title));
}

static void test_loads(void)
{
    g_autoptr(GuiWindow) window = gui_open("loads");
    g_assert_true(
        g_str_has_prefix(sw_facts_get_text(gui_named(window, "envelope_facts"), 0), "1.0"));
    g_assert_true(gui_shows_text(window, "Japan, damage limit"));
    gui_do(window, "win.page::loads/two-mode");
    gui_slide(window, "eta2", 0.1);
    gui_assert_current(window);
    g_assert_true(
        g_str_has_prefix(sw_facts_get_text(gui_named(window, "two_mode_facts"), 0), "⚠ 0."));
}

static void test_click_seeks_the_earthquake(void)
{
    g_autoptr(GuiWindow) window = gui_open("earthquake");
    g_auto(SwPick) pick;
    const graphene_point_t at = gui_find_point(gui_named(window, "history"), SW_ITEM_NONE, &pick);
    sw_figure_view_click_at(gui_named(window, "history"), at.x, at.y);
    g_assert_cmpfloat(sw_figure_view_get_view(gui_named(window, "shaking")).time, ==, pick.x);
}

static void test_presentation(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    gtk_widget_grab_focus(gui_named(window, "images"));
    gui_do(window, "win.present");
    SwPresenter *presenter = gui_find(window, SW_TYPE_PRESENTER, 0);
    g_assert_true(gui_shows_text(presenter, "Overview: 3 of 4"));
    g_assert_null(gui_lookup(window, "span"));
    gui_do(presenter, "slides.pair");
    gui_do(window, "win.sidebar");
    gui_slide(window, "span", 22);
    gui_assert_current(window);
    g_assert_true(sw_figure_view_get_figure(gui_named(presenter, "second")) ==
                  sw_figure_view_get_figure(gui_named(window, "moments")));
    g_assert_cmpfloat(sw_figure_view_get_style(gui_named(presenter, "first")).scale, >, 1.2);

    gui_do(presenter, "slides.turn(1)");
    gui_do(presenter, "slides.turn(1)");
    gui_settle(window);
    g_assert_true(gui_shows_text(presenter, "Modes: 3 of 6"));
    g_assert_true(sw_figure_view_get_figure(gui_named(presenter, "first")) ==
                  sw_figure_view_get_figure(gui_named(window, "gallery")));
    gui_do(window, "win.stop-presenting");
    g_assert_true(gtk_widget_is_focus(gui_named(window, "gallery")));
    g_assert_nonnull(gui_lookup(window, "header"));
}

static void test_lessons(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    for (int i = 0; i < SW_LESSON_COUNT; i++) {
        g_auto(SwDocument) lesson;
        sw_document_init(&lesson);
        g_assert_true(sw_lesson_read_design(&sw_lessons[i], &lesson, NULL));
        gui_do(window, "win.open-lesson(%d)", i);
        g_assert_true(sw_lattice_design_equal(gui_design(window), &lesson.lattice));
        g_autoptr(GVariant) page = g_action_group_get_action_state(G_ACTION_GROUP(window), "page");
        g_assert_true(g_str_has_prefix(sw_lessons[i].page, g_variant_get_string(page, NULL)));
    }
    gui_settle(window);
    g_assert_true(gui_shows_text(window, sw_lessons[SW_LESSON_COUNT - 1].title));
    gui_do(window, "win.close-lesson");
    g_assert_false(gui_shows_text(window, sw_lessons[SW_LESSON_COUNT - 1].title));
}

static void assert_fits_and_is_named(SwWindow *window)
{
    GtkScrolledWindow *scroller = gui_named(window, "scroller");
    GtkAdjustment *const axes[] = {gtk_scrolled_window_get_hadjustment(scroller),
                                   gtk_scrolled_window_get_vadjustment(scroller)};
    gui_settle(window);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1024);
    for (guint i = 0; i < G_N_ELEMENTS(axes); i++) /* nothing has to be scrolled to */
        g_assert_cmpfloat(gtk_adjustment_get_upper(axes[i]), <=,
                          gtk_adjustment_get_page_size(axes[i]));

    g_autoptr(GPtrArray) widgets = sw_widget_collect(GTK_WIDGET(window), GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++) {
        gpointer widget = widgets->pdata[i];
        const gboolean is_icon = GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(widget) != NULL;
        if (gtk_widget_get_mapped(widget) &&
            (is_icon || GTK_IS_SCALE(widget) || GTK_IS_ENTRY(widget) || SW_IS_TABLE_VIEW(widget) ||
             SW_IS_FIGURE_VIEW(widget)) &&
            !gtk_test_accessible_has_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
            !gtk_test_accessible_has_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
            g_error("A %s in a %s has no accessible name", G_OBJECT_TYPE_NAME(widget),
                    G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)));
    }
}

static void test_small_screen_with_large_text(void)
{
    int dpi = 0;
    g_object_get(gtk_settings_get_default(), "gtk-xft-dpi", &dpi, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 120 * 1024, NULL);
    g_autoptr(GuiWindow) window = gui_open("overview");
    gtk_window_set_default_size(GTK_WINDOW(window), 1024, 700);
    gui_wait_until(gtk_widget_get_height(GTK_WIDGET(window)) <= 700);
    g_assert_cmpfloat(sw_figure_view_get_style(gui_named(window, "moments")).scale, ==, 1.25);
    for (guint i = 0; i < G_N_ELEMENTS(tabs); i++) {
        gui_do(window, "win.page::%s", tabs[i]);
        assert_fits_and_is_named(window);
    }
    gui_do(window, "win.preset::gymnasium");
    gui_do(window, "win.page::members/members");
    assert_fits_and_is_named(window);
    g_signal_emit_by_name(gui_named(window, "members"), "row-selected", 4);
    assert_fits_and_is_named(window);
    g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", dpi, NULL);
}

static void test_about_and_shortcuts(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    GListModel *windows = gtk_window_get_toplevels();
    gui_do(window, "app.about");
    g_autoptr(AdwAboutWindow) about =
        g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    g_assert_nonnull(strstr(adw_about_window_get_comments(about), "Takiuchi"));
    g_assert_nonnull(strstr(adw_about_window_get_comments(about), "Kookalani"));
    gtk_window_destroy(GTK_WINDOW(about));
    gui_do(window, "app.shortcuts");
    g_autoptr(GtkWindow) keys =
        g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    g_assert_true(gui_shows_text(keys, "Main menu"));
    gtk_window_destroy(keys);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/pages/tabs", test_every_tab_shows_the_design);
    g_test_add_func("/pages/modes", test_modes_table);
    g_test_add_func("/pages/loads", test_loads);
    g_test_add_func("/pages/earthquake", test_click_seeks_the_earthquake);
    g_test_add_func("/pages/presentation", test_presentation);
    g_test_add_func("/pages/lessons", test_lessons);
    g_test_add_func("/pages/small-screen", test_small_screen_with_large_text);
    g_test_add_func("/pages/about", test_about_and_shortcuts);
    return gui_run();
}
