#include "app/lattice/own-combinations.h"

#include "app/controls/widgets.h"

#include <glib/gi18n-lib.h>

struct _SwOwnCombinations {
    AdwBin parent_instance;
    GtkMenuButton *own_button;
    GtkWidget *scroller;
    GtkBox *list;
    GtkEntry *formula;
    GtkLabel *refusal;
    SwLatticeWorkspace *workspace; /* which holds this */
    SwChecking listed;
};

G_DEFINE_FINAL_TYPE(SwOwnCombinations, sw_own_combinations, ADW_TYPE_BIN)

static void show_refusal(SwOwnCombinations *self, const char *message)
{
    sw_label_show_text(self->refusal, message);
    sw_widget_set_css_class(GTK_WIDGET(self->formula), "error", message != NULL);
}

static void on_typing(SwOwnCombinations *self)
{
    show_refusal(self, NULL);
}

/* By the roof that is shown, whose cases are the ones that the user can see. */
static gboolean check_cases(SwOwnCombinations *self, const char *text, GError **error)
{
    const SwLatticeSubject *shown = sw_lattice_workspace_get_shown(self->workspace);
    SwFormula formula;
    if (!sw_formula_parse(&formula, text, error))
        return FALSE;
    for (int i = 0; shown != NULL && i < formula.named_count; i++)
        if (sw_structure_find_case(shown->study->analysis->model->structure, formula.named[i].name,
                                   error) < 0)
            return FALSE;
    return TRUE;
}

static void set_design(SwOwnCombinations *self, const SwLatticeDesign *design)
{
    sw_editor_set_lattice(sw_workspace_get_editor(SW_WORKSPACE(self->workspace)), design);
}

static void on_add(SwOwnCombinations *self)
{
    SwLatticeDesign design = *sw_lattice_workspace_get_design(self->workspace); /* borrows */
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->formula));
    g_autoptr(GError) error = NULL;
    if (!check_cases(self, text, &error) ||
        !sw_lattice_design_add_combination(&design, text, &error)) {
        show_refusal(self, error->message);
        return;
    }
    gtk_editable_set_text(GTK_EDITABLE(self->formula), "");
    set_design(self, &design);
}

static void remove_combination(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwOwnCombinations *self = SW_OWN_COMBINATIONS(widget);
    SwLatticeDesign design = *sw_lattice_workspace_get_design(self->workspace); /* borrows */
    const int index = g_variant_get_int32(parameter);
    if (index < 0 || index >= design.checking.combination_count)
        return;
    sw_lattice_design_remove_combination(&design, index);
    gtk_widget_grab_focus(GTK_WIDGET(self->formula)); /* the button goes with its row */
    set_design(self, &design);
}

static GtkWidget *new_row(const char *formula, int index)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", formula, "xalign", 0.0, "hexpand",
                                    TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "width-chars", 30, "max-width-chars", 30, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", "remove", "icon-name",
                                     "user-trash-symbolic", "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", _("Remove"), "action-target",
                                     g_variant_new_int32(index), "action-name", "own.remove", NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Remove"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, formula, -1);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), button);
    return row;
}

static gboolean is_listed(const SwOwnCombinations *self, const SwChecking *checking)
{
    gboolean same = checking->combination_count == self->listed.combination_count;
    for (int i = 0; same && i < checking->combination_count; i++)
        same = checking->combinations[i] == self->listed.combinations[i];
    return same;
}

static void update(SwOwnCombinations *self)
{
    const SwChecking *checking = &sw_lattice_workspace_get_design(self->workspace)->checking;
    if (is_listed(self, checking))
        return;
    self->listed = *checking;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->list)) != NULL)
        gtk_box_remove(self->list, gtk_widget_get_first_child(GTK_WIDGET(self->list)));
    for (int i = 0; i < checking->combination_count; i++)
        gtk_box_append(self->list, new_row(checking->combinations[i], i));
    gtk_widget_set_visible(self->scroller, checking->combination_count > 0);
    g_autofree char *counted =
        g_strdup_printf(_("Own Combinations (%d)"), checking->combination_count);
    gtk_menu_button_set_label(self->own_button,
                              checking->combination_count > 0 ? counted : _("Own Combinations"));
}

static void on_opened(SwOwnCombinations *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->formula));
}

void sw_own_combinations_bind(SwOwnCombinations *self, SwLatticeWorkspace *workspace)
{
    self->workspace = workspace;
    sw_editor_follow(sw_workspace_get_editor(SW_WORKSPACE(workspace)), SW_DESIGN_LATTICE,
                     G_CALLBACK(update), self);
    update(self);
}

static void sw_own_combinations_class_init(SwOwnCombinationsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "own.remove", "i", remove_combination);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "lattice/own-combinations.ui");
    gtk_widget_class_bind_template_child(widget_class, SwOwnCombinations, own_button);
    gtk_widget_class_bind_template_child(widget_class, SwOwnCombinations, scroller);
    gtk_widget_class_bind_template_child(widget_class, SwOwnCombinations, list);
    gtk_widget_class_bind_template_child(widget_class, SwOwnCombinations, formula);
    gtk_widget_class_bind_template_child(widget_class, SwOwnCombinations, refusal);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_typing);
    gtk_widget_class_bind_template_callback(widget_class, on_opened);
}

static void sw_own_combinations_init(SwOwnCombinations *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
