#include "app/lattice/forms.h"

#include "form/presets.h"

#include <glib/gi18n-lib.h>

static const SwParameter *parameter_named(const char *name)
{
    return sw_parameters_find(&sw_lattice_parameters, name);
}

/* The record and the spectrum table stay. All else is one step to undo. */
static void load_preset(gpointer workspace, SwLatticeDesign *preset)
{
    const SwLatticeDesign *design = sw_lattice_workspace_get_design(workspace);
    preset->record = sw_series_ref(design->record);
    preset->excitation.spectrum.table = sw_series_ref(design->excitation.spectrum.table);
    sw_editor_set_lattice(sw_workspace_get_editor(workspace), preset);
}

static void load_paper_model(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
    const int number = g_variant_get_int32(parameter);
    if (number < 1 || number > SW_LATTICE_PAPER_MODELS)
        return;
    g_auto(SwLatticeDesign) preset;
    sw_lattice_design_init_paper_model(&preset, number);
    load_preset(workspace, &preset);
}

static void load_dome(GSimpleAction *action, GVariant *pattern, gpointer workspace)
{
    g_auto(SwLatticeDesign) preset;
    sw_lattice_design_init(&preset);
    preset.form = SW_FORM_DOME;
    preset.span = 40;
    if (sw_parameter_parse(parameter_named("pattern"), &preset, g_variant_get_string(pattern, NULL),
                           NULL))
        load_preset(workspace, &preset);
}

static void load_named_preset(GSimpleAction *action, GVariant *name, gpointer workspace)
{
    const SwPreset *found = sw_preset_find(g_variant_get_string(name, NULL));
    if (found == NULL)
        return;
    g_auto(SwLatticeDesign) preset;
    sw_lattice_design_init_preset(&preset, found);
    load_preset(workspace, &preset);
}

static void add_presets(GMenu *presets)
{
    g_autoptr(GMenu) buildings = g_menu_new();
    for (int i = 0; i < SW_PRESET_COUNT; i++) {
        g_autofree char *action = g_strconcat("win.preset::", sw_presets[i].name, NULL);
        g_menu_append(buildings, _(sw_presets[i].label), action);
    }
    g_menu_append_section(presets, NULL, G_MENU_MODEL(buildings));

    g_autoptr(GMenu) domes = g_menu_new();
    g_menu_append(domes, _("_Kiewitt Dome"), "win.dome::kiewitt");
    g_menu_append(domes, _("_Schwedler Dome"), "win.dome::schwedler");
    g_menu_append_section(presets, _("Sized by the paper’s rule"), G_MENU_MODEL(domes));

    g_autoptr(GMenu) models = g_menu_new();
    for (int number = 1; number <= SW_LATTICE_PAPER_MODELS; number++) {
        g_autofree char *label = g_strdup_printf(_("Model _%d"), number);
        g_autofree char *action = g_strdup_printf("win.paper-model(%d)", number);
        g_menu_append(models, label, action);
    }
    g_menu_append_section(presets, _("The paper’s models"), G_MENU_MODEL(models));
}

/* A model that brought its own loads takes no finishes, and no other form is left without any. */
static void change_form(SwLatticeDesign *design, SwFormKind form)
{
    if (form == SW_FORM_IMPORTED) {
        g_auto(SwLatticeDesign) fresh;
        sw_lattice_design_init_copy(&fresh, design);
        sw_lattice_design_import(&fresh, design->imported);
        if (fresh.finishes == 0)
            sw_parameter_state(parameter_named("finishes"), design, 0);
        design->excitation.direction = fresh.excitation.direction;
    }
    sw_parameter_state(parameter_named("form"), design, form);
}

static gboolean on_proposed(SwLatticeWorkspace *workspace, const SwParameter *parameter,
                            double value)
{
    SwLatticeDesign design = *sw_lattice_workspace_get_design(workspace); /* borrows */
    const SwFormKind form = (SwFormKind)value;
    if (parameter != parameter_named("form") ||
        (form != SW_FORM_IMPORTED && design.form != SW_FORM_IMPORTED))
        return FALSE;
    if (form == SW_FORM_IMPORTED && design.imported == NULL) {
        gtk_widget_activate_action(GTK_WIDGET(workspace), "win.import", "s", "model");
        return TRUE;
    }
    change_form(&design, form);
    sw_editor_set_lattice(sw_workspace_get_editor(SW_WORKSPACE(workspace)), &design);
    return TRUE;
}

static void show_model_name(GtkButton *button, SwEditor *editor)
{
    const SwLatticeDesign *design = &sw_editor_get_document(editor)->lattice;
    const char *name = design->imported != NULL ? design->imported->name : NULL;
    gtk_widget_set_visible(GTK_WIDGET(button), design->form == SW_FORM_IMPORTED);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(button)),
                       name != NULL && *name != '\0' ? name : _("Import Model…"));
}

void sw_forms_set_up(SwLatticeWorkspace *workspace, GActionMap *window, GMenu *presets)
{
    static const GActionEntry entries[] = {
        {.name = "paper-model", .activate = load_paper_model, .parameter_type = "i"},
        {.name = "preset", .activate = load_named_preset, .parameter_type = "s"},
        {.name = "dome", .activate = load_dome, .parameter_type = "s"},
    };
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), workspace);
    add_presets(presets);

    SwEditor *editor = sw_workspace_get_editor(SW_WORKSPACE(workspace));
    g_signal_connect_object(sw_editor_get_values(editor, SW_DESIGN_LATTICE), "proposed",
                            G_CALLBACK(on_proposed), workspace, G_CONNECT_SWAPPED);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                    "single-line-mode", TRUE, "max-width-chars", 1, NULL);
    GtkButton *button =
        g_object_new(GTK_TYPE_BUTTON, "name", "model-name", "child", label, "tooltip-text",
                     _("Import a Model"), "action-target", g_variant_new_string("model"),
                     "action-name", "win.import", "margin-top", 3, "margin-bottom", 3, NULL);
    sw_sidebar_insert(sw_workspace_get_sidebar(SW_WORKSPACE(workspace)), parameter_named("form"),
                      GTK_WIDGET(button));
    g_signal_connect_object(editor, "design-changed::lattice", G_CALLBACK(show_model_name), button,
                            G_CONNECT_SWAPPED);
    show_model_name(button, editor);
}
