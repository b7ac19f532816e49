#include "design-support.h"
#include "lattice-support.h"

#include "app/controls/widgets.h"
#include "app/jobs/progress-bar.h"
#include "app/view/playback.h"

#define SMALL "nx=6 ny=4 "
#define SLOW "nx=24 ny=14 " /* its runs last long enough to be met under way */

static void set_design(SwWindow *window, const char *options)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(&design, options);
    sw_editor_set_lattice(sw_window_get_editor(window), &design);
}

static SwWindow *open_on(const char *options)
{
    SwWindow *window = gui_open("overview");
    set_design(window, options);
    gui_do(window, "win.page::collapse");
    return window;
}

static const char *collapse_text(SwWindow *window)
{
    return sw_facts_get_text(gui_named(gui_find(window, SW_TYPE_PAGE, 0), "facts"), 0);
}

static gboolean says(SwWindow *window, const char *view, const char *text)
{
    GtkWidget *widget = gui_lookup(window, view);
    const SwFigure *figure =
        widget != NULL ? sw_figure_view_get_figure(SW_FIGURE_VIEW(widget)) : NULL;
    return figure != NULL && strstr(sw_figure_get_description(figure), text) != NULL;
}

static void choose(SwWindow *window, const char *list, const char *name)
{
    GtkDropDown *drop_down = gui_named(window, list);
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
    guint position = 0;
    while (!g_str_has_prefix(gtk_string_list_get_string(names, position), name))
        position++;
    gtk_drop_down_set_selected(drop_down, position);
}

static void assert_shows(SwWindow *window, const char *name, SwSeismicPatterns patterns,
                         SwYielding yielding)
{
    gui_settle(window);
    g_autoptr(SwLatticeModel) model = sw_lattice_model_new(gui_design(window), NULL, NULL);
    g_autoptr(SwCollapseCase) item = sw_collapse_case_new(model, name, patterns, NULL, NULL);
    g_autoptr(SwCollapseRuns) runs = sw_collapse_runs_new(
        &(SwCollapseRunsRequest){.model = model, .item = item, .yielding = yielding}, NULL, NULL);
    const double factor = runs->paths[runs->worst]->collapse_factor;
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(collapse_text(window), NULL), factor, 0.0101);
    g_autofree char *digits = g_strdup_printf(",%.15g", factor);
    static const char *const views[] = {"curve", "sensitivity"};
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autofree char *csv = gui_figure_csv(gui_named(window, views[i]));
        g_assert_nonnull(strstr(csv, digits));
    }
}

static SwProgressBar *bar_of(SwWindow *window, int index)
{
    g_autoptr(GPtrArray) bars =
        sw_widget_collect(gui_find(window, SW_TYPE_PAGE, 0), SW_TYPE_PROGRESS_BAR);
    return bars->pdata[index];
}

static void test_choices(void)
{
    g_autoptr(GuiWindow) window = open_on(SMALL);
    g_autoptr(SwLatticeStudy) study = study_options(SMALL, SW_STUDY_CHECKS);
    assert_shows(window, study->checks->verdict.governing, SW_PATTERNS_ENVELOPE, SW_TUBES_YIELD);
    choose(window, "loads", "G + K");
    choose(window, "patterns", "Two");
    assert_shows(window, "G + K (damage limit)", SW_PATTERNS_TWO_MODE, SW_TUBES_YIELD);
    g_assert_true(gui_shows_text(window, "multiples of the earthquake"));
    choose(window, "loads", "dead");
    choose(window, "yielding", "Elastic");
    assert_shows(window, "dead", SW_PATTERNS_ENVELOPE, SW_STAY_ELASTIC);
    g_assert_false(gtk_widget_get_sensitive(gui_named(window, "patterns")));
}

static void test_dragging(void)
{
    g_autoptr(GuiWindow) window = open_on(SMALL);
    gui_settle(window);
    SwFigureView *curve = gui_named(window, "curve");
    SwFigureView *shape = gui_named(window, "shape");
    const double collapse = sw_figure_view_get_view(shape).time;
    g_assert_cmpfloat(collapse, >, 0);
    gui_do(window, "win.play");
    sw_figure_view_scrub_at(curve, 15, gtk_widget_get_height(GTK_WIDGET(curve)) / 2.0);
    const double early = sw_figure_view_get_view(shape).time;
    g_assert_cmpfloat(early, >, 0);
    g_assert_cmpfloat(early, <, collapse);
    gui_settle(window);
    g_assert_cmpfloat(sw_figure_view_get_view(shape).time, ==, early);
}

static void test_checks(void)
{
    g_autoptr(GuiWindow) window = open_on(SMALL);
    g_autoptr(SwLatticeStudy) study = study_options(SMALL, SW_STUDY_CONFIRMED);
    gui_settle(window);
    gui_do(gui_named(window, "stability"), "stability.check");
    gui_settle(window);
    g_autofree char *verdict = sw_verdict_describe(&study->checks->verdict);
    g_assert_true(gui_shows_text(window, verdict));
    SwTableView *table = gui_named(window, "checks");
    g_assert_cmpint(sw_table_view_get_row_count(table), ==, study->collapse->count);
    for (int i = 0; i < study->collapse->count; i++) {
        const SwCollapseCheck *check = &study->collapse->items[i];
        int row = 0;
        for (int other = 0; other < study->collapse->count; other++)
            row += sw_collapse_check_usage(&study->collapse->items[other]) >
                   sw_collapse_check_usage(check);
        g_assert_cmpfloat_with_epsilon(gui_cell(table, row, 2), check->path->collapse_factor, 0.01);
        g_signal_emit_by_name(table, "row-selected", row);
        gui_settle(window);
        g_autofree char *cell = sw_table_view_dup_text(table, row, 2);
        g_assert_cmpstr(collapse_text(window), ==, cell);
        g_assert_true(says(window, "curve", check->load));
        g_assert_true(says(window, "sensitivity", "equivalent thickness"));
    }
    gui_do(window, "win.page::members");
    gui_settle(window);
    g_assert_false(gui_shows_text(window, "with stability estimated"));
    g_assert_true(gui_shows_text(window, verdict));
    gui_do(window, "win.page::overview");
    set_design(window, SMALL "span=26");
    gui_do(window, "win.page::collapse");
    g_assert_false(gui_shows_text(window, verdict));
    g_assert_cmpstr(collapse_text(window), ==, "–");
}

static void test_change_under_way(void)
{
    g_autoptr(GuiWindow) window = open_on(SLOW);
    gui_wait_until(says(window, "curve", "Stable so far"));
    g_assert_cmpstr(collapse_text(window), ==, "–");
    gui_do(gui_named(window, "stability"), "stability.check");
    choose(window, "loads", "dead");
    set_design(window, SMALL);
    g_assert_true(says(window, "curve", "once the design rests"));
    assert_shows(window, "dead", SW_PATTERNS_ENVELOPE, SW_TUBES_YIELD);
    g_assert_null(gui_lookup(window, "checks"));

    set_design(window, SMALL "span=26");
    g_assert_cmpstr(collapse_text(window), ==, "–");
    assert_shows(window, "dead", SW_PATTERNS_ENVELOPE, SW_TUBES_YIELD);
}

static void test_stopping(void)
{
    g_autoptr(GuiWindow) window = open_on(SLOW);
    gui_wait_until(says(window, "curve", "Stable so far"));
    SwProgressBar *bar = bar_of(window, 0);
    gui_do(bar, "progress.cancel");
    gui_do(window, "win.refresh");
    gui_settle(window);
    g_assert_true(says(window, "curve", "Cancelled") || says(window, "sensitivity", "Cancelled"));

    gui_do(gui_named(window, "run"), "collapse.run");
    g_assert_true(sw_runner_is_busy(sw_progress_bar_get_runner(bar)));
    gui_do(window, "win.page::overview");
    gui_settle(window);
    g_assert_true(sw_runner_has_failed(sw_progress_bar_get_runner(bar)));

    gui_do(window, "win.page::collapse");
    gui_wait_until(says(window, "curve", "Stable so far"));
    gui_do(gui_named(window, "stability"), "stability.check");
    gui_close(g_steal_pointer(&window));
    g_assert_false(sw_runners_are_busy());
}

static void test_a_large_model_waits(void)
{
    g_autoptr(GuiWindow) window = open_on("nx=32 ny=24");
    gui_settle(window);
    g_assert_true(says(window, "curve", "Press Run"));
    g_assert_nonnull(gui_lookup(window, "run"));
}

static void test_the_header_holds_the_pages(void)
{
    g_autoptr(GuiWindow) window = open_on(SMALL);
    gtk_window_set_default_size(GTK_WINDOW(window), 1024, 700);
    gui_wait_until(gtk_widget_get_width(GTK_WIDGET(window)) == 1024);
    gui_settle(window);
    g_assert_nonnull(adw_squeezer_get_visible_child(gui_named(window, "switchers")));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/collapse/choices", test_choices);
    g_test_add_func("/collapse/dragging", test_dragging);
    g_test_add_func("/collapse/checks", test_checks);
    g_test_add_func("/collapse/change-under-way", test_change_under_way);
    g_test_add_func("/collapse/stopping", test_stopping);
    g_test_add_func("/collapse/large-model", test_a_large_model_waits);
    g_test_add_func("/collapse/header", test_the_header_holds_the_pages);
    return gui_run();
}
