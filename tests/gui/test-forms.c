/* The sidebar for each form, and the groups' own tubes. */
#include "lattice-support.h"

#include "app/controls/widgets.h"

static GtkDropDown *list_in(SwWindow *window, const char *name)
{
    return gui_find(gui_named(window, name), GTK_TYPE_DROP_DOWN, 0);
}

static void choose(SwWindow *window, const char *name, guint index)
{
    gtk_drop_down_set_selected(list_in(window, name), index);
    gui_settle(window);
}

static const char *text_of(SwWindow *window, const char *parameter)
{
    return gtk_editable_get_text(gui_find(gui_named(window, parameter), GTK_TYPE_ENTRY, 0));
}

static SwWindow *open_every_section(void)
{
    SwWindow *window = gui_open("overview");
    gui_slide(window, "dead_load", 1000);
    gui_settle(window);
    return window;
}

static void test_sliders_follow_the_form(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    g_assert_nonnull(gui_lookup(window, "span"));
    g_assert_null(gui_lookup(window, "rings"));
    g_assert_null(gui_lookup(window, "group-tubes"));
    g_assert_true(gui_shows_text(window, "The paper’s range"));

    gui_do(window, "win.dome::schwedler");
    gui_settle(window);
    g_assert_null(gui_lookup(window, "nx"));
    g_assert_false(gui_shows_text(window, "The paper’s range"));
    g_assert_cmpstr(text_of(window, "sectors"), ==, "24");
    gui_slide(window, "rise", 7);
    g_assert_null(gui_lookup(window, "half_angle"));
    g_assert_null(gui_lookup(window, "length"));
    gui_assert_current(window);

    gui_do(window, "win.reset");
    gui_settle(window);
    g_assert_cmpstr(text_of(window, "rise"), ==, "6.21"); /* 15 tan 22.5° */
    g_assert_true(
        g_str_has_prefix(sw_facts_get_text(gui_derived(window), 0), text_of(window, "length")));
}

static void on_import(GSimpleAction *action, GVariant *kind, gpointer asked)
{
    g_string_append(asked, g_variant_get_string(kind, NULL));
}

static void test_imported_asks_for_a_model(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    g_autoptr(GString) asked = g_string_new(NULL);
    const GActionEntry entry = {.name = "import", .activate = on_import, .parameter_type = "s"};
    g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, asked);
    choose(window, "form", SW_FORM_IMPORTED);
    g_assert_cmpstr(asked->str, ==, "model");
    g_assert_cmpuint(gtk_drop_down_get_selected(list_in(window, "form")), ==, SW_FORM_VAULT);
    g_assert_false(sw_editor_can_undo(sw_window_get_editor(window)));
}

static void test_imported_model_is_kept(void)
{
    g_autoptr(GuiWindow) window = gui_open("overview");
    gui_import_model(window, 5);
    gui_assert_current(window);
    const SwStructure *model = gui_design(window)->imported;
    g_assert_true(gui_shows_text(gui_named(window, "model-name"), "<b>R&D</b> _hall"));
    g_assert_null(gui_lookup(window, "span"));
    g_assert_false(gui_shows_text(window, "Sizing"));

    choose(window, "form", SW_FORM_DOME);
    g_assert_cmpfloat(gui_design(window)->finishes, ==, 1000);
    g_assert_null(gui_lookup(window, "model-name"));
    choose(window, "form", SW_FORM_IMPORTED);
    g_assert_cmpfloat(gui_design(window)->finishes, ==, 0);

    static const char *const presets[] = {"win.reset", "win.dome::kiewitt", "win.paper-model(2)"};
    for (guint i = 0; i < G_N_ELEMENTS(presets); i++) {
        gui_do(window, "%s", presets[i]);
        g_assert_cmpint(gui_design(window)->form, !=, SW_FORM_IMPORTED);
        gui_do(window, "win.undo");
        g_assert_true(gui_design(window)->imported == model);
    }
    gui_assert_current(window);
}

static void test_group_tube(void)
{
    g_autoptr(GuiWindow) window = open_every_section();
    choose(window, "group-tubes", 2);
    g_assert_cmpstr(text_of(window, "group_diameter"), ==, text_of(window, "tube_diameter"));
    const SwItem lit = sw_figure_view_get_view(gui_named(window, "mode-a")).highlight;
    g_assert_cmpint(lit.kind, ==, SW_ITEM_GROUP);
    g_assert_cmpint(lit.index, ==, 1);
    g_assert_false(sw_editor_can_undo(sw_window_get_editor(window)));

    gui_slide(window, "group_diameter", 0.2);
    const SwGroupTube *tube = sw_lattice_design_find_tube(gui_design(window), "diagonals");
    g_assert_cmpfloat(tube->diameter, ==, 0.2);
    g_assert_cmpfloat(tube->thickness, ==, 0.0036); /* the common tube's */
    g_assert_true(gui_shows_text(window, "200 × 3.6 mm"));
    gui_assert_current(window);

    gui_type(window, "group_thickness", "150");
    g_assert_true(gui_shows_text(window, "No tube of 200.0 mm"));
    g_assert_cmpstr(text_of(window, "group_thickness"), ==, "3.6");

    gtk_toggle_button_set_active(gui_named(gui_named(window, "group_thickness"), "automatic"),
                                 TRUE);
    g_assert_cmpint(gui_design(window)->group_tube_count, ==, 0);
    gui_do(window, "win.undo");
    g_assert_cmpstr(text_of(window, "group_diameter"), ==, "200.0");
    choose(window, "group-tubes", 0);
    g_assert_null(gui_lookup(window, "group_diameter"));
    g_assert_cmpint(sw_figure_view_get_view(gui_named(window, "mode-a")).highlight.kind, ==,
                    SW_ITEM_NONE);
}

static void test_many_groups(void)
{
    g_autoptr(GuiWindow) window = open_every_section();
    gui_import_model(window, 300);
    gui_settle(window);
    GListModel *names = gtk_drop_down_get_model(list_in(window, "group-tubes"));
    g_assert_cmpuint(g_list_model_get_n_items(names), ==, 301);
    choose(window, "group-tubes", 1);
    g_assert_true(gui_shows_text(window, "Its section is not a tube"));
    assert_close(g_ascii_strtod(text_of(window, "group_diameter"), NULL), 200, 0.01);

    for (guint i = 1; i <= SW_MAX_GROUP_TUBES + 1; i++) {
        gtk_drop_down_set_selected(list_in(window, "group-tubes"), i);
        gui_slide(window, "group_thickness", 0.01);
    }
    g_assert_true(gui_shows_text(window, "At most 64 groups"));
    choose(window, "group-tubes", 0);
    g_assert_true(gui_shows_text(gui_named(window, "tubes"), "<i>0 & _"));
    gui_assert_current(window);

    gui_do(window, "win.dome::kiewitt");
    gui_settle(window);
    g_assert_null(gui_lookup(window, "group_diameter"));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/forms/sliders", test_sliders_follow_the_form);
    g_test_add_func("/forms/asks-for-a-model", test_imported_asks_for_a_model);
    g_test_add_func("/forms/model-is-kept", test_imported_model_is_kept);
    g_test_add_func("/forms/group-tube", test_group_tube);
    g_test_add_func("/forms/many-groups", test_many_groups);
    return gui_run();
}
