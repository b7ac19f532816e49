#include "gui-support.h"

#include "app/gridshell/gridshell-workspace.h"
#include "app/surrogate/surrogates.h"

static const SwGridshellDesign *design_of(SwWindow *window)
{
    return &sw_editor_get_document(sw_window_get_editor(window))->gridshell;
}

static const char *title_of(SwWindow *window)
{
    return sw_figure_get_title(sw_figure_view_get_figure(gui_named(window, "view")));
}

static void test_sliders_and_failure(void)
{
    g_autoptr(GuiWindow) window = gui_open("structure");
    g_assert_true(gui_shows_text(window, "Stands"));
    g_assert_false(gtk_widget_has_css_class(gui_named(window, "verdict"), "failed"));

    const char *const names[] = {"h1", "h2", "d1", "d3", "grid"};
    const double values[] = {7, 5, 18, 17, 1.5};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        gui_slide(window, names[i], values[i]);
    gui_settle(window);
    SwFacts *exact = gui_named(window, "exact");
    g_assert_cmpstr(sw_facts_get_text(exact, 0), ==, "15.12 MPa");
    g_assert_cmpstr(sw_facts_get_text(exact, 1), ==, "⚠ 0.820");
    g_assert_cmpstr(sw_facts_get_text(exact, 2), ==, "0.0720 mm/kg");
    g_assert_cmpstr(sw_facts_get_text(exact, 3), ==, "128 MPa");
    g_assert_true(gtk_widget_has_css_class(gui_named(window, "verdict"), "failed"));

    gui_do(window, "win.gridshell-load((0.0, 2000.0))");
    gui_do(window, "win.gridshell-figure::displacement");
    gui_settle(window);
    g_assert_cmpstr(title_of(window), ==, "Displacement, up to 2174 mm");
    gui_do(window, "win.gridshell-figure::buckling");
    gui_settle(window);
    g_assert_cmpfloat(sw_figure_get_duration(sw_gridshell_shown_of(exact)->figure), >, 0);

    g_autofree char *folder = test_scratch_path("figures");
    g_autofree char *last = g_build_filename(folder, "gridshell-buckling.png", NULL);
    gui_do(window, "win.gridshell-export-to('%s')", folder);
    gui_wait_until(g_file_test(last, G_FILE_TEST_EXISTS));
}

static void test_impossible_design(void)
{
    g_autoptr(GuiWindow) window = gui_open("structure");
    const SwGridshellDesign folded = {{20, 1, 20}, {4, 60, 4}, 8, 1, {0, 0}};
    sw_editor_set_gridshell(sw_window_get_editor(window), &folded);
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "The net folds over"));
    gui_do(window, "win.undo");
    gui_settle(window);
    g_assert_false(gui_shows_text(window, "The net folds over"));
}

static void test_pin_and_range(void)
{
    g_autoptr(GuiWindow) window = gui_open("structure");
    gui_do(window, "win.pin");
    gui_slide(window, "grid", 3);
    gui_do(window, "win.range-plot::d2");
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "11.30 MPa"));
    g_assert_true(gui_shows_text(window, "12.03 MPa"));
    g_autofree char *csv =
        gui_figure_csv(gui_find(gui_find(window, SW_TYPE_RANGE_PANE, 0), SW_TYPE_FIGURE_VIEW, 0));
    g_assert_nonnull(strstr(csv, "Buckling factor"));
    gui_do(window, "win.pin");
    gui_settle(window);
    g_assert_false(gui_shows_text(window, "11.30 MPa"));
}

static void test_prediction(void)
{
    g_autoptr(GuiWindow) window = gui_open("structure");
    SwFacts *predicted = gui_named(window, "predicted");
    g_assert_cmpstr(sw_facts_get_text(predicted, 0), ==, "–");

    SwGridshellTablePlan plan = sw_gridshell_table_plan_default();
    plan.rows = 40;
    sw_surrogates_generate(sw_surrogates_of(predicted), &plan);
    gui_settle(window);
    assert_close(g_ascii_strtod(sw_facts_get_text(predicted, 0), NULL), 11.3, 0.5);
    g_assert_true(gui_shows_text(window, "on unseen rows"));

    gui_slide(window, "length", 40);
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "S lies outside the table"));
    gui_slide(window, "joint_load", 50);
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "Fitted for another load: 100 N"));

    gui_do(predicted, "prediction.fit"); /* the window closes on the running job */
    g_assert_true(sw_surrogates_is_loading(sw_surrogates_of(predicted)));
}

static void test_lightest(void)
{
    g_autoptr(GuiWindow) window = gui_open("structure");
    gtk_toggle_button_set_active(gui_named(window, "lightest"), TRUE);
    gui_settle(window);
    GtkWidget *search = gui_named(window, "search");
    gtk_spin_button_set_value(gui_named(window, "length-low"), 38);
    gtk_spin_button_set_value(gui_named(window, "grid-low"), 2.5);
    gui_do(search, "search.start");
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "The range of length"));

    gtk_spin_button_set_value(gui_named(window, "length-high"), 38);
    gui_do(search, "search.start");
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "Exact analysis confirms"));
    g_assert_cmpfloat(design_of(window)->length, ==, 38);
    g_assert_cmpfloat(sw_gridshell_shown_of(search)->analysis->summary.stress, <=, 10e6);
    gui_do(window, "win.undo");
    g_assert_cmpfloat(design_of(window)->length, ==, 34);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/structure/sliders-and-failure", test_sliders_and_failure);
    g_test_add_func("/structure/impossible-design", test_impossible_design);
    g_test_add_func("/structure/pin-and-range", test_pin_and_range);
    g_test_add_func("/structure/prediction", test_prediction);
    g_test_add_func("/structure/lightest", test_lightest);
    return gui_run();
}
