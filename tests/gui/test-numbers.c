/* No number is cut, on any page, at any size of the window. */
#include "lattice-support.h"

#include "app/controls/table-view.h"
#include "app/controls/widgets.h"
#include "figure/text.h"

#define USUAL_WIDTH 1024 /* below this a page may scroll, and a figure say that it has no room */

static void complain(const char *place, const char *fault, const char *text)
{
    g_test_message("%s: %s: %s", place, fault, text);
    g_test_fail();
}

static const char *text_of(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return gtk_label_get_text(GTK_LABEL(widget));
    if (GTK_IS_INSCRIPTION(widget))
        return gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    return GTK_IS_TEXT(widget) ? gtk_editable_get_text(GTK_EDITABLE(widget)) : NULL;
}

static gboolean is_too_narrow(GtkWidget *widget, const char *text)
{
    if (GTK_IS_LABEL(widget))
        return sw_layout_hides_number(gtk_label_get_layout(GTK_LABEL(widget)));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) figures = pango_attr_list_from_string("0 -1 font-features tnum");
    int width = 0;
    pango_layout_set_attributes(layout, figures);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width > gtk_widget_get_width(widget);
}

/* By the side of the window, or of a scrolled area. */
static gboolean is_clipped(GtkWidget *widget)
{
    for (GtkWidget *above = gtk_widget_get_parent(widget); above != NULL;
         above = gtk_widget_get_parent(above)) {
        graphene_rect_t bounds;
        if ((GTK_IS_WINDOW(above) || GTK_IS_VIEWPORT(above)) &&
            gtk_widget_compute_bounds(widget, above, &bounds) &&
            (bounds.origin.x < 0 ||
             bounds.origin.x + bounds.size.width > (float)gtk_widget_get_width(above)))
            return TRUE;
    }
    return FALSE;
}

static void check_widget(GtkWidget *widget, const char *place)
{
    const char *text = text_of(widget);
    const gboolean small =
        gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(widget))) < USUAL_WIDTH;
    if (text != NULL && strpbrk(text, "0123456789") != NULL) {
        if (is_too_narrow(widget, text))
            complain(place, "cut", text);
        else if (!small && is_clipped(widget))
            complain(place, "clipped", text);
    }
    if (!SW_IS_FIGURE_VIEW(widget))
        return;
    SwFigureView *view = SW_FIGURE_VIEW(widget);
    const SwFigureFit fit = sw_figure_view_get_fit(view);
    if (fit == SW_FIT_NUMBERS_LOST || (fit == SW_FIT_NO_ROOM && !small))
        complain(place, fit == SW_FIT_NO_ROOM ? "no room" : "cut",
                 sw_figure_get_title(sw_figure_view_get_figure(view)));
}

static void check_window(SwWindow *window, const char *page)
{
    gui_settle(window);
    g_autofree char *place =
        g_strdup_printf("%s at %d × %d", page, gtk_widget_get_width(GTK_WIDGET(window)),
                        gtk_widget_get_height(GTK_WIDGET(window)));
    g_autoptr(GPtrArray) widgets = sw_widget_collect(GTK_WIDGET(window), GTK_TYPE_WIDGET);
    for (guint i = 0; i < widgets->len; i++)
        if (gtk_widget_get_mapped(widgets->pdata[i]))
            check_widget(widgets->pdata[i], place);
}

static void resize(SwWindow *window, int width, int height)
{
    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    gui_pump(60);
}

/* The last is as small as the page lets the window be. */
static void check_sizes(SwWindow *window, const char *page)
{
    static const int sizes[][2] = {{1280, 720}, {1024, 700}, {1, 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        resize(window, sizes[i][0], sizes[i][1]);
        check_window(window, page);
    }
}

static void check_page(SwWindow *window, GtkWidget *page, const char *name)
{
    g_autoptr(GPtrArray) switchers = sw_widget_collect(page, GTK_TYPE_STACK_SWITCHER);
    if (switchers->len == 0) {
        check_sizes(window, name);
        return;
    }
    g_autoptr(GtkSelectionModel) tabs =
        gtk_stack_get_pages(gtk_stack_switcher_get_stack(switchers->pdata[0]));
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(tabs)); i++) {
        g_autofree char *tab = g_strdup_printf("%s, tab %u", name, i + 1);
        gtk_selection_model_select_item(tabs, i, TRUE);
        check_sizes(window, tab);
    }
}

static void check_pages(SwWindow *window)
{
    SwWorkspace *workspace = sw_window_get_workspace(window);
    g_autoptr(GPtrArray) groups =
        sw_widget_collect(GTK_WIDGET(sw_workspace_get_sidebar(workspace)), GTK_TYPE_EXPANDER);
    for (guint i = 0; i < groups->len; i++)
        gtk_expander_set_expanded(groups->pdata[i], TRUE);
    AdwViewStack *stack = sw_workspace_get_pages(workspace);
    g_autoptr(GtkSelectionModel) pages = adw_view_stack_get_pages(stack);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(pages)), >=, 3);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(pages)); i++) {
        gui_do(window, "win.page-number(%u)", i + 1);
        gui_settle(window);
        check_page(window, adw_view_stack_get_visible_child(stack),
                   adw_view_stack_get_visible_child_name(stack));
    }
}

static void test_lattice(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    gui_do(window, "win.pin");
    SwLatticeDesign design = *gui_design(window);
    design.span = 80;
    design.nx = 6; /* these two keep the Collapse page quick */
    design.direction_rule = SW_DIRECTIONS_SINGLE;
    design.half_angle = 15.3333; /* too long for its entry, and so flat as to bring a warning */
    g_assert_true(sw_parameter_parse(sw_parameters_find(&sw_lattice_parameters, "japan_limit"),
                                     &design, "safety", NULL));
    sw_editor_set_lattice(sw_window_get_editor(window), &design);
    check_pages(window);
    gui_do(window, "win.page::overview");
    gui_do(window, "win.range-plot::half_angle");
    check_sizes(window, "range");
}

static void test_gymnasium(void)
{
    g_autoptr(GuiWindow) window = gui_open("members");
    gui_do(window, "win.preset::gymnasium");
    SwLatticeDesign design = *gui_design(window);
    design.nx = design.ny = 4;
    design.direction_rule = SW_DIRECTIONS_SINGLE;
    sw_editor_set_lattice(sw_window_get_editor(window), &design);
    check_pages(window);
    gui_do(window, "win.page::members/members");
    gui_settle(window);
    g_signal_emit_by_name(gui_named(window, "members"), "row-selected", 4);
    check_sizes(window, "a worked check");
    gui_do(window, "win.page::loads/cases");
    gui_settle(window);
    gtk_drop_down_set_selected(gui_named(window, "cases"), 4);
    check_sizes(window, "wind");
}

static void test_gridshell(void)
{
    g_autoptr(GuiWindow) window = gui_open("structure");
    g_autoptr(GString) rows = g_string_new("load (kN),depth (mm),cost\n");
    for (int i = 0; i < 40; i++)
        g_string_append_printf(rows, "%d,%d,%d\n", 1000 + 250 * i, 100 + i * 37 % 41,
                               1234567 + 9876 * i + i * 37 % 41 * 5000);
    g_autofree char *table = test_scratch_file("costs.csv", rows->str);
    gui_do(window, "win.pin");
    gui_type(window, "length", "36.1234");
    gtk_toggle_button_set_active(gui_named(window, "lightest"), TRUE);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.open-table", "s", table);
    gui_settle(window);
    check_pages(window);
}

/* Whatever its columns, each can be scrolled into sight, whole. */
static void test_wide_table(void)
{
    enum {
        COLUMNS = 24
    };
    g_autoptr(GuiWindow) window = gui_open("members");
    SwTableView *table = gui_named(window, "members");
    SwColumn columns[COLUMNS];
    double numbers[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) {
        columns[i] = (SwColumn){.title = "x", .decimals = i % 4};
        numbers[i] = pow(-2.7, i);
    }
    sw_table_view_set_columns(table, columns, COLUMNS);
    sw_table_view_set_rows(table, &(SwRows){.count = 1, .numbers = numbers});
    gui_settle(window);
    GtkAdjustment *side = gtk_scrollbar_get_adjustment(gui_find(table, GTK_TYPE_SCROLLBAR, 0));
    g_autoptr(GPtrArray) cells = sw_widget_collect(GTK_WIDGET(table), GTK_TYPE_INSCRIPTION);
    gboolean seen[COLUMNS] = {0};
    for (int step = 0; step < COLUMNS; step++) {
        gtk_adjustment_set_value(side, step);
        check_window(window, "a wide table");
        g_assert_true(gtk_widget_get_mapped(cells->pdata[0]));
        for (int i = 0; i < COLUMNS; i++)
            seen[i] |= gtk_widget_get_mapped(cells->pdata[i]);
    }
    for (int i = 0; i < COLUMNS; i++)
        g_assert_true(seen[i]);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/numbers/wide-table", test_wide_table);
    g_test_add_func("/numbers/lattice", test_lattice);
    g_test_add_func("/numbers/gymnasium", test_gymnasium);
    g_test_add_func("/numbers/gridshell", test_gridshell);
    return gui_run();
}
