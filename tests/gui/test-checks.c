/* The roof on its building: the Members page, the load cases, and the sidebar. */
#include "lattice-support.h"

#include "design-support.h"

static SwWindow *open_gymnasium(const char *page)
{
    SwWindow *window = gui_open(page);
    gui_do(window, "win.preset::gymnasium");
    gui_settle(window);
    return window;
}

static void choose_row(SwWindow *window, const char *table, int row)
{
    g_signal_emit_by_name(gui_named(window, table), "row-selected", row);
    gui_settle(window);
}

static void assert_text(SwTableView *table, int position, int column, const char *expected)
{
    g_autofree char *text = sw_table_view_dup_text(table, position, column);
    g_assert_cmpstr(text, ==, expected);
}

static const char *title_of(SwWindow *window, const char *figure)
{
    gui_settle(window);
    return sw_figure_get_title(sw_figure_view_get_figure(gui_named(window, figure)));
}

static const char *entry_of(SwWindow *window, const char *parameter)
{
    return gtk_editable_get_text(gui_find(gui_named(window, parameter), GTK_TYPE_ENTRY, 0));
}

static void test_each_combination(void)
{
    g_autoptr(GuiWindow) window = open_gymnasium("members");
    g_autoptr(SwLatticeStudy) study = study_design(gui_design(window), SW_STUDY_CHECKS);
    const SwLatticeChecks *checks = study->checks;
    SwTableView *combinations = gui_named(window, "combinations");
    SwTableView *members = gui_named(window, "members");
    g_assert_cmpint(sw_table_view_get_selected(combinations), ==, 0);
    g_assert_true(gui_shows_text(window, "The roof passes"));
    g_assert_true(gui_shows_text(window, "Japan, heavy snow · Concrete is not checked"));
    g_assert_true(gui_shows_text(window, "limit 128.0 mm"));
    g_assert_false(gui_shows_text(window, "Supports move"));
    for (int row = 0; row <= checks->combination_count; row++) {
        const SwExtremes *extremes = sw_checks_extremes(checks, row - 1);
        choose_row(window, "combinations", row);
        assert_text(combinations, row, 0, sw_combination_name(checks, row - 1));
        g_assert_cmpfloat_with_epsilon(gui_cell(combinations, row, 4), 1e3 * extremes->deflection,
                                       0.051);
        g_assert_cmpfloat_with_epsilon(gui_cell(members, 0, 2), extremes->utilisation, 5.1e-4);
        const int first = (int)gui_cell(members, 0, 0) - 1;
        assert_text(members, 0, 3,
                    sw_arrangement_name(checks, extremes->members[first].arrangement));
    }

    /* The choice stays while other rows come and go. */
    gui_type(window, "wind", "0");
    g_assert_cmpstr(title_of(window, "utilisation"), ==,
                    "Utilisation: G + 0.35S + K (safety limit)");
    gui_type(window, "snow_depth", "0");
    g_assert_cmpstr(title_of(window, "utilisation"), ==, "Utilisation: All combinations");
    gui_do(window, "win.reset");
    gui_type(window, "tube_thickness", "1");
    gui_settle(window);
    g_assert_true(gui_shows_text(window, "The roof fails"));
    g_assert_true(gui_shows_text(window, "The utilisation is above 1"));
}

static void test_groups_and_supports(void)
{
    g_autoptr(GuiWindow) window = open_gymnasium("members/groups");
    g_autoptr(SwLatticeStudy) study = study_design(gui_design(window), SW_STUDY_CHECKS);
    const SwExtremes *all = study->checks->overall;
    const int columns =
        sw_structure_find_group(study->analysis->model->structure, SW_GROUP_COLUMNS);
    assert_text(gui_named(window, "groups"), 0, 1, "216.3 × 5.8");
    assert_text(gui_named(window, "groups"), columns, 2, "Not checked");
    g_assert_cmpfloat_with_epsilon(gui_cell(gui_named(window, "groups"), columns, 6),
                                   1e-3 * all->groups[columns].moment, 0.051);

    gui_do(window, "win.page::members/supports");
    gui_settle(window);
    SwTableView *supports = gui_named(window, "supports");
    const int row = SW_MAX_EDGES + 1;
    const SwReaction *corner = &all->supports.reactions[0];
    g_assert_cmpfloat_with_epsilon(gui_cell(supports, row, 5), 1e-3 * corner->lowest.linear.z,
                                   0.051);
    g_assert_cmpfloat_with_epsilon(
        gui_cell(supports, row, 7),
        1e-3 * fmax(corner->highest.angular.x, -corner->lowest.angular.x), 0.51);
    assert_text(supports, row, 9, sw_arrangement_name(study->checks, corner->force_by));
    choose_row(window, "supports", row);
    g_assert_cmpint(sw_figure_view_get_view(gui_named(window, "utilisation")).highlight.index, ==,
                    all->supports.nodes[0]);
}

static void test_worked_check(void)
{
    g_autoptr(GuiWindow) window = open_gymnasium("members");
    SwFigureView *view = gui_named(window, "utilisation");
    g_auto(SwPick) pick;
    const graphene_point_t at = gui_find_point(view, SW_ITEM_MEMBER, &pick);
    sw_figure_view_point_at(view, at.x, at.y);
    sw_figure_view_click_at(view, at.x, at.y);
    sw_figure_view_point_away(view);
    gui_settle(window);
    g_autofree char *title = g_strdup_printf("Member %d ", pick.item.index + 1);
    g_assert_true(gui_shows_text(gui_named(window, "working"), title));
    g_assert_cmpint(sw_figure_view_get_view(view).highlight.kind, ==, SW_ITEM_MEMBER);

    /* It follows the sliders. */
    choose_row(window, "members", 4);
    gui_type(window, "snow_depth", "2.5");
    gui_settle(window);
    g_autoptr(SwLatticeStudy) study = study_design(gui_design(window), SW_STUDY_CHECKS);
    g_autofree char *ratio =
        g_strdup_printf("%.3f > 1", study->checks->overall->members[4].utilisation);
    g_assert_true(gui_shows_text(gui_named(window, "working"), ratio));
    g_assert_true(gui_shows_text(gui_named(window, "working"), "0.35 × ("));
    g_signal_emit_by_name(gui_named(window, "close_working"), "clicked");
    g_assert_null(gui_lookup(window, "working"));

    /* It closes when its member goes. */
    choose_row(window, "members", study->analysis->model->frame->member_count - 1);
    g_assert_true(gui_shows_text(gui_named(window, "working"), "not checked"));
    gui_type(window, "column_height", "0");
    gui_settle(window);
    g_assert_null(gui_lookup(window, "working"));
}

static void add_combination(SwWindow *window, const char *formula)
{
    gtk_menu_button_popup(gui_named(window, "own_button"));
    gtk_editable_set_text(gui_named(window, "formula"), formula);
    g_signal_emit_by_name(gui_named(window, "formula"), "activate");
}

static void test_own_combinations(void)
{
    g_autoptr(GuiWindow) window = open_gymnasium("members");
    SwTableView *table = gui_named(window, "combinations");
    const int rows = sw_table_view_get_row_count(table);
    add_combination(window, "G + Q");
    g_assert_nonnull(gui_lookup(gui_named(window, "own"), "refusal"));
    add_combination(window, "G + \"<crane>\"");
    g_assert_true(gui_shows_text(gui_named(window, "own"), "no load case “<crane>”"));
    g_assert_cmpint(gui_design(window)->checking.combination_count, ==, 0);

    add_combination(window, "g + 1,2 \"snow\"");
    gui_settle(window);
    g_assert_cmpint(sw_table_view_get_row_count(table), ==, rows + 1);
    gui_do(window, "win.undo");
    g_assert_null(gui_lookup(window, "remove"));
    gui_do(window, "win.redo");

    /* Its case goes, and it can still be removed. */
    gui_type(window, "snow_depth", "0");
    gui_settle(window);
    g_assert_true(gui_is_stale(window));
    gtk_menu_button_popup(gui_named(window, "own_button"));
    g_signal_emit_by_name(gui_named(window, "remove"), "clicked");
    gtk_menu_button_popdown(gui_named(window, "own_button"));
    gui_assert_current(window);
}

static void test_most_combinations(void)
{
    g_autoptr(GuiWindow) window = open_gymnasium("members");
    const int rows = sw_table_view_get_row_count(gui_named(window, "combinations"));
    for (int i = 1; i <= SW_MAX_OWN_COMBINATIONS + 1; i++) {
        g_autofree char *formula = g_strdup_printf("G + 0.%02dK", i);
        add_combination(window, formula);
    }
    g_assert_nonnull(gui_lookup(gui_named(window, "own"), "refusal"));
    gtk_menu_button_popdown(gui_named(window, "own_button"));
    gui_settle(window);
    gui_do(window, "win.pin");
    gui_settle(window);
    g_assert_cmpint(sw_table_view_get_row_count(gui_named(window, "combinations")), ==,
                    2 * (rows + SW_MAX_LEVELS * SW_MAX_OWN_COMBINATIONS));
}

static void test_load_cases(void)
{
    g_autoptr(GuiWindow) window = open_gymnasium("loads/cases");
    g_assert_cmpstr(title_of(window, "load-case"), ==, "Load case: dead");
    gtk_drop_down_set_selected(gui_named(window, "cases"), 4);
    g_assert_cmpstr(title_of(window, "case-forces"), ==, "Forces: wind +Y 1");
    gui_type(window, "snow_depth", "0");
    g_assert_cmpstr(title_of(window, "case-deflection"), ==, "Deflection: wind +Y 1");
    g_assert_cmpuint(gtk_drop_down_get_selected(gui_named(window, "cases")), ==, 1);
    gui_type(window, "wind", "0");
    g_assert_cmpint(gui_assert_current(window), ==, 3);
}

static void test_sidebar(void)
{
    g_autoptr(GuiWindow) window = open_gymnasium("overview");
    gui_type(window, "column_size", "1200");
    gui_settle(window);
    g_assert_cmpstr(entry_of(window, "column_width"), ==, "1200");
    g_assert_cmpstr(entry_of(window, "eaves_beam"), ==, "800");
    g_assert_cmpstr(entry_of(window, "snow_weight"), ==, "3.00");
    g_assert_cmpstr(entry_of(window, "wind_middle"), ==, "-0.80");
    g_assert_true(gui_shows_text(gui_named(window, "wind_windward"), "Both"));
    g_assert_true(gui_shows_text(gui_named(window, "rules"), "Japan, heavy snow"));
    g_assert_null(gui_lookup(window, "slenderness"));
    g_assert_null(gui_lookup(window, "bearing_stiffness"));
    g_autoptr(SwLatticeStudy) study = study_design(gui_design(window), SW_STUDY_STOREY);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(sw_facts_get_text(gui_derived(window), 9), NULL),
                                   study->storey->amplification, 0.0051);

    /* A coefficient of 0 is a value like any other. */
    gui_type(window, "wind_middle", "0");
    g_assert_cmpfloat(gui_design(window)->weather.wind_coefficients[SW_WIND_MIDDLE], ==, 0);
    gtk_toggle_button_set_active(gui_named(gui_named(window, "wind_middle"), "automatic"), TRUE);
    gui_settle(window);
    g_assert_cmpstr(entry_of(window, "wind_middle"), ==, "-0.80");
}

static void test_nothing_moves_under_a_drag(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    SwValues *values = sw_editor_get_values(sw_window_get_editor(window), SW_DESIGN_LATTICE);
    sw_values_hold(values, sw_parameters_find(&sw_lattice_parameters, "rise"));
    gui_slide(window, "rise", 7);
    g_assert_false(gtk_widget_get_sensitive(gui_named(window, "half_angle")));
    sw_values_hold(values, NULL);
    g_assert_null(gui_lookup(window, "half_angle"));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/checks/each-combination", test_each_combination);
    g_test_add_func("/checks/groups-and-supports", test_groups_and_supports);
    g_test_add_func("/checks/worked", test_worked_check);
    g_test_add_func("/checks/own-combinations", test_own_combinations);
    g_test_add_func("/checks/most-combinations", test_most_combinations);
    g_test_add_func("/checks/load-cases", test_load_cases);
    g_test_add_func("/checks/sidebar", test_sidebar);
    g_test_add_func("/checks/drag", test_nothing_moves_under_a_drag);
    return gui_run();
}
