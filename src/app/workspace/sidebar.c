#include "app/workspace/sidebar.h"

#include "app/controls/parameter-panel.h"

#include <glib/gi18n-lib.h>

typedef struct {
    SwSidebar *sidebar;
    const char *name;
    GtkExpander *expander;
    SwParameterPanel *panel;
    gboolean is_bound; /* its rows are made when it is first opened */
} Group;

struct _SwSidebar {
    GtkBox parent_instance;
    GtkWidget *range_mark;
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
    if (!group->is_bound)
        sw_parameter_panel_bind(group->panel, group->sidebar->values, group->name,
                                group->sidebar->plot_action);
    group->is_bound = TRUE;
}

static Group *ensure_group(SwSidebar *self, const char *name)
{
    Group *group = g_hash_table_lookup(self->groups, name);
    if (group != NULL)
        return group;
    group = g_new(Group, 1);
    *group = (Group){.sidebar = self,
                     .name = name,
                     .expander = GTK_EXPANDER(gtk_expander_new(_(name))),
                     .panel = g_object_new(SW_TYPE_PARAMETER_PANEL, NULL)};
    g_hash_table_insert(self->groups, g_strdup(name), group);
    gtk_widget_add_css_class(gtk_expander_get_label_widget(group->expander), "heading");
    gtk_expander_set_child(group->expander, GTK_WIDGET(group->panel));
    g_signal_connect(group->expander, "notify::expanded", G_CALLBACK(on_expanded), group);
    gtk_box_append(self->sections, GTK_WIDGET(group->expander));
    return group;
}

static gboolean has_rows(const Group *group)
{
    SwValues *values = group->sidebar->values;
    const SwParameterSet *set = sw_values_get_set(values);
    for (int i = 0; i < set->count; i++)
        if (g_str_equal(set->items[i].group, group->name) &&
            sw_values_applies(values, &set->items[i]))
            return TRUE;
    return FALSE;
}

static void update(SwSidebar *self)
{
    GHashTableIter iter;
    gpointer value = NULL;
    g_hash_table_iter_init(&iter, self->groups);
    while (g_hash_table_iter_next(&iter, NULL, &value)) {
        const Group *group = value;
        if (!sw_values_is_held(self->values))
            gtk_widget_set_visible(GTK_WIDGET(group->expander), has_rows(group));
    }
    const gboolean marked = sw_values_has_marks(self->values);
    if (marked != gtk_widget_get_child_visible(self->range_mark))
        gtk_widget_queue_resize(gtk_widget_get_parent(self->range_mark)); /* or it is not redrawn */
    gtk_widget_set_child_visible(self->range_mark, marked);
    gtk_widget_set_child_visible(GTK_WIDGET(self->range_name), marked);
}

void sw_sidebar_bind(SwSidebar *self, SwValues *values, const SwSidebarSetup *setup)
{
    const SwParameterSet *set = sw_values_get_set(values);
    self->values = values;
    self->plot_action = setup->plot_action;
    gtk_label_set_text(self->range_name, setup->range_name);
    gtk_menu_button_set_menu_model(self->presets, setup->presets);
    for (int i = 0; i < set->count; i++) {
        const Group *group = ensure_group(self, set->items[i].group);
        if (set->items[i].paper.high > set->items[i].paper.low)
            gtk_expander_set_expanded(group->expander, TRUE);
    }
    g_signal_connect_object(values, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
}

void sw_sidebar_insert(SwSidebar *self, const SwParameter *after, GtkWidget *widget)
{
    sw_parameter_panel_insert(ensure_group(self, after->group)->panel, after, widget);
}

void sw_sidebar_leave_out(SwSidebar *self, const SwParameter *member)
{
    gtk_box_remove(self->sections, GTK_WIDGET(ensure_group(self, member->group)->expander));
    g_hash_table_remove(self->groups, member->group);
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
    gtk_widget_class_bind_template_child(widget_class, SwSidebar, range_mark);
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
