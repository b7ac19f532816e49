#include "app/workspace/sidebar.h"

#include "app/controls/parameter-panel.h"

#include <glib/gi18n-lib.h>

typedef struct {
    SwSidebar *sidebar;
    const char *name;
    GtkWidget *body;
    SwParameterPanel *panel; /* made when the group is first opened */
} Group;

struct _SwSidebar {
    GtkBox parent_instance;
    GtkLabel *range_name;
    GtkMenuButton *presets;
    GtkBox *sections;
    GtkLabel *problem;
    GtkWidget *warnings;
    GtkLabel *warning_summary;
    GtkLabel *warning_text;
    SwFacts *facts;

    SwValues *values; /* of the editor, which outlives this */
    const char *plot_action;
    GHashTable *groups; /* name → Group */
};

G_DEFINE_FINAL_TYPE(SwSidebar, sw_sidebar, GTK_TYPE_BOX)

static void on_expanded(GtkExpander *expander, GParamSpec *spec, Group *group)
{
    if (group->panel != NULL)
        return;
    group->panel = g_object_new(SW_TYPE_PARAMETER_PANEL, NULL);
    sw_parameter_panel_bind(group->panel, group->sidebar->values, group->name,
                            group->sidebar->plot_action);
    gtk_box_prepend(GTK_BOX(group->body), GTK_WIDGET(group->panel));
}

static void add_group(SwSidebar *self, const SwParameter *first)
{
    Group *group = g_new0(Group, 1);
    *group = (Group){self, first->group, .body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)};
    g_hash_table_insert(self->groups, g_strdup(first->group), group);

    GtkExpander *expander = GTK_EXPANDER(gtk_expander_new(_(first->group)));
    gtk_widget_add_css_class(gtk_expander_get_label_widget(expander), "heading");
    gtk_expander_set_child(expander, group->body);
    g_signal_connect(expander, "notify::expanded", G_CALLBACK(on_expanded), group);
    gtk_expander_set_expanded(expander, first->paper.high > first->paper.low);
    gtk_box_append(self->sections, GTK_WIDGET(expander));
}

void sw_sidebar_bind(SwSidebar *self, SwValues *values, const SwSidebarSetup *setup)
{
    const SwParameterSet *set = sw_values_get_set(values);
    self->values = values;
    self->plot_action = setup->plot_action;
    gtk_label_set_text(self->range_name, setup->range_name);
    gtk_menu_button_set_menu_model(self->presets, setup->presets);
    for (int i = 0; i < set->count; i++)
        if (!g_hash_table_contains(self->groups, set->items[i].group))
            add_group(self, &set->items[i]);
}

void sw_sidebar_extend_group(SwSidebar *self, const char *group, GtkWidget *widget)
{
    const Group *found = g_hash_table_lookup(self->groups, group);
    gtk_box_append(GTK_BOX(found->body), widget);
}

SwFacts *sw_sidebar_get_facts(SwSidebar *self)
{
    return self->facts;
}

void sw_sidebar_set_problem(SwSidebar *self, const char *message)
{
    gtk_widget_set_visible(GTK_WIDGET(self->problem), message != NULL);
    if (message != NULL)
        gtk_label_set_text(self->problem, message);
}

void sw_sidebar_set_warnings(SwSidebar *self, const GPtrArray *sentences)
{
    const guint count = sentences != NULL ? sentences->len : 0;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n\n" : "",
                               (const char *)sentences->pdata[i]);
    gtk_widget_set_visible(self->warnings, count > 0);
    if (count == 0 || strcmp(text->str, gtk_label_get_text(self->warning_text)) == 0)
        return;
    g_autofree char *summary = g_strdup_printf("(%u) %s", count, (const char *)sentences->pdata[0]);
    gtk_label_set_text(self->warning_summary, count > 1 ? summary : text->str);
    gtk_label_set_text(self->warning_text, text->str);
}

static void sw_sidebar_finalize(GObject *object)
{
    g_hash_table_unref(SW_SIDEBAR(object)->groups);
    G_OBJECT_CLASS(sw_sidebar_parent_class)->finalize(object);
}

static void sw_sidebar_class_init(SwSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sw_sidebar_finalize;
    g_type_ensure(SW_TYPE_FACTS);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, range_name);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, presets);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, sections);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, problem);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, warnings);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, warning_summary);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, warning_text);
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, facts);
}

static void sw_sidebar_init(SwSidebar *self)
{
    self->groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
