#include "lattice-support.h"

#include "app/controls/table-view.h"

static void test_figures_follow_the_sliders(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    g_assert_cmpint(gui_assert_current(window), ==, 4);
    for (int i = 0; i <= 30; i++) {
        gui_slide(window, "span", 25.02 + 0.1 * i);
        gui_pump(1);
    }
    gui_slide(window, "nx", 11.4);
    g_assert_cmpfloat(gui_design(window)->span, ==, 28);
    g_assert_cmpint(gui_design(window)->nx, ==, 11);
    gui_assert_current(window);
    g_assert_cmpstr(sw_facts_get_text(gui_derived(window), 2), ==, "5.80 m"); /* 14 tan 22.5° */
}

static void test_typed_values(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    gui_type(window, "span", " 95,25 "); /* past the slider, within the limits */
    g_assert_cmpfloat(gui_design(window)->span, ==, 95.25);
    gui_type(window, "span", "３２");
    g_assert_cmpfloat(gui_design(window)->span, ==, 32);
    gui_type(window, "damping", "5");
    g_assert_cmpfloat(gui_design(window)->excitation.damping, ==, 0.05);

    static const char *const refused[] = {"", "wide", "301", "nan", "30 m", "1,000"};
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
        gui_type(window, "span", refused[i]);
        g_assert_true(gui_shows_text(window, "Enter a number from 2 to 300"));
        g_assert_cmpfloat(gui_design(window)->span, ==, 32);
    }
    gui_type(window, "ny", "9.5");
    g_assert_true(gui_shows_text(window, "Enter a whole number"));
    gui_slide(window, "span", 33);
    g_assert_false(gui_shows_text(window, "Enter a number"));
}

static void test_automatic_values_and_choices(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    gui_slide(window, "dead_load", 1000); /* opens every group */
    GtkToggleButton *automatic = gui_named(gui_named(window, "tube_thickness"), "automatic");
    gtk_toggle_button_set_active(automatic, FALSE);
    g_assert_cmpfloat(gui_design(window)->tube_thickness, ==, 0.0036); /* what was chosen */
    g_assert_null(gui_lookup(window, "safety_factor"));
    gui_type(window, "tube_thickness", "");
    g_assert_true(gtk_toggle_button_get_active(automatic));

    GtkWidget *soil = gui_named(window, "japan_soil");
    gtk_drop_down_set_selected(gui_find(gui_named(window, "spectrum"), GTK_TYPE_DROP_DOWN, 0),
                               SW_SPECTRUM_ASCE7);
    g_assert_false(gtk_widget_get_visible(soil));
    gui_slide(window, "asce_sds", 1.5);
    g_assert_cmpfloat(gui_design(window)->excitation.spectrum.asce.sds, ==, 1.5);
    gui_assert_current(window);
}

static void test_impossible_design_is_stale(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    const SwFigure *before = sw_figure_view_get_figure(gui_named(window, "mode-a"));
    gui_type(window, "tube_diameter", "50");
    gui_type(window, "tube_thickness", "40");
    gui_settle(window);
    g_assert_true(gui_is_stale(window));
    g_assert_true(gui_shows_text(gui_named(window, "problem"), "wall"));
    g_assert_true(sw_figure_view_get_figure(gui_named(window, "mode-a")) == before);
    gui_do(window, "win.reset");
    gui_assert_current(window);
}

static void test_undo_and_redo(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    SwEditor *editor = sw_window_get_editor(window);
    gui_do(window, "win.paper-model(3)");
    gui_slide(window, "ny", 9);
    gui_do(window, "win.undo");
    g_assert_cmpint(gui_design(window)->ny, ==, 8);
    g_assert_cmpfloat(gtk_range_get_value(gui_find(gui_named(window, "ny"), GTK_TYPE_SCALE, 0)), ==,
                      8);
    gui_do(window, "win.undo");
    g_assert_false(sw_editor_can_undo(editor));
    g_assert_false(sw_editor_is_modified(editor));
    gui_do(window, "win.redo");
    g_assert_cmpfloat(gui_design(window)->span, ==, 29.8);
    gui_slide(window, "span", 31);
    g_assert_false(sw_editor_can_redo(editor));
    gui_assert_current(window);
}

static void test_cancel_a_long_solve(void)
{
    g_autoptr(GuiWindow) window = gui_open("loads");
    gui_start_long_solve(window);
    gui_wait_until(gui_lookup(window, "progress") != NULL);
    gui_do(gui_named(window, "progress"), "progress.cancel");
    gui_settle(window);
    g_assert_true(gui_is_stale(window));
    g_assert_true(gui_shows_text(window, "Try Again"));
    gui_do(window, "win.undo");
    gui_assert_current(window);
}

static void test_close_during_a_solve(void)
{
    SwWindow *window = gui_open("overview");
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    gui_do(window, "win.range-plot::span");
    gui_start_long_solve(window);
    gui_do(window, "app.quit");
    gui_answer("discard");
    gui_wait_until(window == NULL);
    g_assert_false(sw_runners_are_busy());
}

static void test_pin(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    gui_do(window, "win.pin");
    gui_slide(window, "span", 35);
    gui_settle(window);
    g_autofree char *numbers = gui_figure_csv(gui_named(window, "moments"));
    g_assert_nonnull(strstr(numbers, "Pinned"));
    g_assert_true(gui_shows_text(gui_derived(window), "6.21 m"));
    g_assert_true(gui_shows_text(gui_derived(window), "7.25 m"));
    gui_do(window, "win.page::members");
    gui_settle(window);
    g_assert_cmpint(sw_table_view_get_row_count(gui_named(window, "combinations")), ==, 8);
    gui_do(window, "win.pin");
    gui_assert_current(window);
    g_assert_false(gui_shows_text(gui_derived(window), "6.21 m"));
}

static void test_range_plot(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    gui_do(window, "win.range-plot::damping");
    gui_settle(window);
    SwFigureView *plot = gui_find(gui_find(window, SW_TYPE_RANGE_PANE, 0), SW_TYPE_FIGURE_VIEW, 0);
    g_autoptr(SwFigure) figure = sw_figure_ref(sw_figure_view_get_figure(plot));
    g_auto(SwPick) pick;
    const graphene_point_t at = gui_find_point(plot, SW_ITEM_NONE, &pick);
    sw_figure_view_click_at(plot, at.x, at.y);
    g_assert_cmpfloat_with_epsilon(100 * gui_design(window)->excitation.damping, pick.x, 0.051);
    assert_close(sw_figure_view_get_view(plot).cursor, 100 * gui_design(window)->excitation.damping,
                 1e-12);
    gui_assert_current(window);
    g_assert_true(sw_figure_view_get_figure(plot) == figure);
    gui_slide(window, "nx", 8);
    gui_settle(window);
    g_assert_true(sw_figure_view_get_figure(plot) != figure);
    gui_do(window, "win.range-plot::damping");
    g_assert_false(gui_shows_text(window, "Click in a plot"));
}

static void test_playback(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    SwFigureView *view = gui_named(window, "mode-a");
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gui_do(window, "win.step(2)");
    assert_close(sw_figure_view_get_view(view).time,
                 2 * sw_figure_get_step(sw_figure_view_get_figure(view)), 1e-12);
    gui_do(window, "win.larger(2)");
    g_assert_cmpfloat(sw_figure_view_get_view(view).amplitude, ==, 2);
    gui_do(window, "win.play");
    gui_wait_until(sw_figure_view_get_view(view).time > 0.4);

    /* It still plays, but this page has no animation, so the frames must stop. */
    gui_do(window, "win.page::members");
    gui_settle(window);
    gint64 frames = 0;
    for (int i = 0; i < 20 && frames != gdk_frame_clock_get_frame_counter(clock); i++) {
        frames = gdk_frame_clock_get_frame_counter(clock);
        gui_pump(300);
    }
    g_assert_cmpint(gdk_frame_clock_get_frame_counter(clock), ==, frames);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/sliders/follow", test_figures_follow_the_sliders);
    g_test_add_func("/sliders/typed", test_typed_values);
    g_test_add_func("/sliders/automatic", test_automatic_values_and_choices);
    g_test_add_func("/sliders/stale", test_impossible_design_is_stale);
    g_test_add_func("/sliders/undo", test_undo_and_redo);
    g_test_add_func("/sliders/cancel", test_cancel_a_long_solve);
    g_test_add_func("/sliders/close-during-solve", test_close_during_a_solve);
    g_test_add_func("/sliders/pin", test_pin);
    g_test_add_func("/sliders/range-plot", test_range_plot);
    g_test_add_func("/sliders/playback", test_playback);
    return gui_run();
}
