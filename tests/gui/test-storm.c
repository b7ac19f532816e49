/* A seeded storm of actions on one window: 400 of them, or 10,000 with "-m slow". */
#include "lattice-support.h"

#include "app/controls/widgets.h"
#include "app/jobs/progress-bar.h"

#include <malloc.h>

#define ALLOWED_GROWTH 8e6 /* bytes, over the storm's second half */

static const char *const commands[] = {
    "win.page::overview",
    "win.page::modes/mode",
    "win.page::modes/gallery",
    "win.page::modes/build-up",
    "win.page::modes/correlation",
    "win.page::loads/envelope",
    "win.page::loads/two-mode",
    "win.page::loads/cases",
    "win.page::members/members",
    "win.page::members/groups",
    "win.page::members/supports",
    "win.page::earthquake/history",
    "win.page::earthquake/spectrum",
    "win.page::collapse",
    "win.page::predictor",
    "win.page::structure",
    "win.page::models",
    "win.page::explain",
    "win.undo",
    "win.undo",
    "win.undo",
    "win.redo",
    "win.reset",
    "win.pin",
    "win.play",
    "win.step(1)",
    "win.present",
    "win.stop-presenting",
    "win.sidebar",
    "win.paper-model(3)",
    "win.paper-model(5)",
    "win.dome::kiewitt",
    "win.dome::schwedler",
    "win.preset::gymnasium",
    "win.preset::dome",
    "win.preset::isolated",
    "win.range-plot::column_size",
    "win.range-plot::rings",
    "win.range-plot::slenderness",
    "win.range-plot::",
    "win.refresh",
    "app.style::dark",
    "app.style::light",
};

static gpointer any_in_sight(gpointer root, GType type, GRand *random)
{
    g_autoptr(GPtrArray) widgets = sw_widget_collect(root, type);
    for (guint i = widgets->len; i > 0; i--)
        if (!gtk_widget_get_mapped(widgets->pdata[i - 1]))
            g_ptr_array_remove_index(widgets, i - 1);
    return widgets->len > 0 ? widgets->pdata[g_rand_int_range(random, 0, (int)widgets->len)] : NULL;
}

static void move_a_slider(gpointer root, GRand *random)
{
    GtkRange *scale = any_in_sight(root, GTK_TYPE_SCALE, random);
    if (scale == NULL)
        return;
    GtkAdjustment *range = gtk_range_get_adjustment(scale);
    gtk_range_set_value(scale, g_rand_double_range(random, gtk_adjustment_get_lower(range),
                                                   gtk_adjustment_get_upper(range)));
}

/* With no model yet, the form "Imported" would ask for a file. */
static void choose_a_form(SwWindow *window, GRand *random)
{
    const SwFormKind form = g_rand_int_range(random, 0, SW_FORM_IMPORTED + 1);
    if (form == SW_FORM_IMPORTED && gui_design(window)->imported == NULL)
        gui_import_model(window, g_rand_int_range(random, 1, 30));
    else
        sw_values_edit(sw_editor_get_values(sw_window_get_editor(window), SW_DESIGN_LATTICE),
                       sw_parameters_find(&sw_lattice_parameters, "form"), form);
}

static void change_a_group(SwWindow *window, GRand *random)
{
    GtkWidget *tubes = gui_lookup(window, "group-tubes");
    if (tubes == NULL)
        return;
    GtkDropDown *list = gui_find(tubes, GTK_TYPE_DROP_DOWN, 0);
    const int count = (int)g_list_model_get_n_items(gtk_drop_down_get_model(list));
    gtk_drop_down_set_selected(list, g_rand_int_range(random, 0, count));
    move_a_slider(tubes, random);
    if (g_rand_boolean(random) && gui_lookup(tubes, "automatic") != NULL)
        g_signal_emit_by_name(gui_lookup(tubes, "automatic"), "clicked");
}

static void choose_a_row(SwWindow *window, GRand *random)
{
    SwTableView *table = any_in_sight(window, SW_TYPE_TABLE_VIEW, random);
    if (table != NULL && sw_table_view_get_row_count(table) > 0)
        g_signal_emit_by_name(table, "row-selected",
                              g_rand_int_range(random, 0, sw_table_view_get_row_count(table)));
    static const char *const lists[] = {"cases",  "loads", "yielding",        "supports",
                                        "gables", "ties",  "column_material", "rules"};
    GtkWidget *row = gui_lookup(window, lists[g_rand_int_range(random, 0, G_N_ELEMENTS(lists))]);
    GtkDropDown *list = row != NULL ? any_in_sight(row, GTK_TYPE_DROP_DOWN, random) : NULL;
    const guint count = list != NULL && gtk_drop_down_get_model(list) != NULL
                            ? g_list_model_get_n_items(gtk_drop_down_get_model(list))
                            : 0;
    if (count > 0)
        gtk_drop_down_set_selected(list, g_rand_int_range(random, 0, (int)count));
}

static void change_combinations(SwWindow *window, GRand *random)
{
    static const char *const formulas[] = {"1.2G + 1.6S", "G + \"snow\"", "0.9G - E", "G +", ""};
    GtkMenuButton *button = gui_lookup(window, "own_button");
    if (button == NULL)
        return;
    gtk_menu_button_popup(button);
    GtkEditable *entry = gui_named(button, "formula");
    gtk_editable_set_text(entry, formulas[g_rand_int_range(random, 0, G_N_ELEMENTS(formulas))]);
    g_signal_emit_by_name(entry, "activate");
    if (g_rand_boolean(random) && gui_lookup(button, "remove") != NULL)
        g_signal_emit_by_name(gui_lookup(button, "remove"), "clicked");
    gtk_menu_button_popdown(button);
}

static void use_a_figure(SwWindow *window, GRand *random, gboolean exports)
{
    static const char *const names[] = {"storm.svg", "storm.csv", "storm.png"};
    SwFigureView *view = any_in_sight(window, SW_TYPE_FIGURE_VIEW, random);
    if (view == NULL)
        return;
    g_autofree char *path = test_scratch_path(names[g_rand_int_range(random, 0, 3)]);
    const double x = g_rand_double(random) * gtk_widget_get_width(GTK_WIDGET(view));
    const double y = g_rand_double(random) * gtk_widget_get_height(GTK_WIDGET(view));
    sw_figure_view_point_at(view, x, y);
    if (exports)
        gtk_widget_activate_action(GTK_WIDGET(view), "figure.export-to", "s", path);
    else
        sw_figure_view_click_at(view, x, y);
}

static void check_stability(SwWindow *window)
{
    GtkWidget *pane = gui_lookup(window, "stability");
    if (pane != NULL)
        gtk_widget_activate_action(pane, "stability.check", NULL);
}

/* Even work whose bar has not yet appeared. */
static void cancel_everything(SwWindow *window)
{
    g_autoptr(GPtrArray) bars = sw_widget_collect(GTK_WIDGET(window), SW_TYPE_PROGRESS_BAR);
    for (guint i = 0; i < bars->len; i++)
        gui_do(bars->pdata[i], "progress.cancel");
}

static void storm(SwWindow *window, GRand *random, int count)
{
    for (int i = 0; i < count; i++) {
        const int choice = g_rand_int_range(random, 0, 100);
        if (choice < 26)
            move_a_slider(window, random);
        else if (choice < 34)
            choose_a_row(window, random);
        else if (choice < 40)
            change_combinations(window, random);
        else if (choice < 46)
            choose_a_form(window, random);
        else if (choice < 55)
            change_a_group(window, random);
        else if (choice < 57)
            check_stability(window);
        else if (choice < 87)
            gui_do(window, "%s", commands[g_rand_int_range(random, 0, G_N_ELEMENTS(commands))]);
        else if (choice < 96)
            use_a_figure(window, random, choice >= 94);
        else
            cancel_everything(window);
        gui_pump(g_rand_int_range(random, 0, 12));
        g_assert_null(gui_dialog());
    }
}

/* Brings the window to one state, checks its result, and gives the bytes allocated. */
static double calm_down(SwWindow *window)
{
    static const char *const pages[] = {"structure", "overview"};
    gui_do(window, "win.stop-presenting");
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        gui_do(window, "win.page::%s", pages[i]);
        gui_do(window, "win.range-plot::");
        g_action_group_change_action_state(G_ACTION_GROUP(window), "pin",
                                           g_variant_new_boolean(FALSE));
        gui_do(window, "win.reset");
        gui_settle(window);
    }
    gui_do(window, "win.paper-model(1)");
    g_assert_cmpint(gui_assert_current(window), ==, 4);
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static void test_storm(void)
{
    const int count = g_test_slow() ? 10000 : 400;
    g_autoptr(GuiWindow) window = gui_open("overview");
    g_autoptr(GRand) random = g_rand_new_with_seed(2024);
    gui_slide(window, "dead_load", 1100); /* opens every group */
    storm(window, random, count / 2);
    const double halfway = calm_down(window);
    storm(window, random, count / 2);
    const double end = calm_down(window);
    g_test_message("Allocated: %.1f MB halfway, %.1f MB at the end", 1e-6 * halfway, 1e-6 * end);
    if (g_test_slow()) /* in a short storm, pages and caches are still being made */
        g_assert_cmpfloat(end - halfway, <, ALLOWED_GROWTH);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/storm/actions", test_storm);
    return gui_run();
}
