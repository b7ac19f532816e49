#include "app/lattice/group-tubes.h"

#include "app/controls/name-list.h"
#include "app/controls/slider-row.h"
#include "app/lattice/study-job.h"
#include "app/view/playback.h"
#include "structure/catalogue.h"

#include <glib/gi18n-lib.h>

#define NAME_CHARS 14
#define SEARCHED_GROUPS 12 /* a longer list has a search field */
#define LISTED_TUBES 6

enum {
    DIAMETER,
    WALL,
    SLIDERS,
};

struct _SwGroupTubes {
    GtkBox parent_instance;
    GtkDropDown *list;
    GtkBox *rows; /* filled when a group is first chosen */
    GtkLabel *note;
    GtkLabel *refusal;
    GtkWidget *own;
    GtkGrid *tubes;

    SwEditor *editor;
    SwAnalyser *analyser;
    SwStructure *structure; /* whose groups are listed; NULL until they are known */
    GArray *listed;         /* of int: those of its groups */
    const char *group;      /* the chosen one's name, interned; or NULL */
    SwParameter parameters[SLIDERS];
    SwParameterSet set;
    SwGroupTube tube; /* on the sliders */
    SwValues *values;
    gboolean busy;      /* with a change of its own */
    gboolean step_open; /* the history's last step is of this drag */
};

G_DEFINE_FINAL_TYPE(SwGroupTubes, sw_group_tubes, GTK_TYPE_BOX)

static const SwLatticeDesign *design_of(SwGroupTubes *self)
{
    return &sw_editor_get_document(self->editor)->lattice;
}

/* In the list; −1 if it is not there. */
static int chosen_place(SwGroupTubes *self)
{
    if (self->structure == NULL || self->group == NULL)
        return -1;
    for (guint i = 0; i < self->listed->len; i++)
        if (g_str_equal(self->structure->groups[g_array_index(self->listed, int, i)].name,
                        self->group))
            return (int)i;
    return -1;
}

static int chosen_index(SwGroupTubes *self)
{
    const int place = chosen_place(self);
    return place >= 0 ? g_array_index(self->listed, int, place) : -1;
}

/* The sized one that is shown, if it is of the design's form. */
static SwStructure *find_structure(SwGroupTubes *self)
{
    const SwLatticeDesign *design = design_of(self);
    const SwStudyResult *shown = sw_analyser_get_shown(self->analyser);
    const SwLatticeModel *model = shown != NULL ? shown->subject.study->analysis->model : NULL;
    if (model != NULL && model->design.form == design->form &&
        model->design.imported == design->imported)
        return model->structure;
    return design->form == SW_FORM_IMPORTED ? design->imported : NULL;
}

/* For a section that is no tube, one of about its area and mean inertia. */
static SwGroupTube tube_in_use(const SwStructure *structure, int index)
{
    const SwGroup *group = &structure->groups[index];
    const SwSection *section = &structure->frame->sections[index];
    if (group->thickness > 0 || section->area == 0)
        return (SwGroupTube){.diameter = group->outer_diameter, .thickness = group->thickness};
    const double mean = 2 * sqrt((section->inertia_y + section->inertia_z) / section->area);
    const double wall = fmin(section->area / (G_PI * mean), mean / 2);
    return (SwGroupTube){.diameter = mean + wall, .thickness = wall};
}

static const char *label_of(SwGroupTubes *self, int index)
{
    return sw_group_label(design_of(self), self->structure, index);
}

static void show_line(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    gtk_label_set_text(label, text);
}

static gboolean is_no_tube(SwGroupTubes *self, int index)
{
    return index >= 0 && self->tube.diameter == 0 &&
           self->structure->groups[index].thickness == 0 &&
           self->structure->frame->sections[index].area > 0;
}

static void add_own_tube(SwGroupTubes *self, int row, const char *group, const char *size)
{
    GtkWidget *name =
        g_object_new(GTK_TYPE_LABEL, "label", group, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                     PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "single-line-mode", TRUE, NULL);
    gtk_grid_attach(self->tubes, name, 0, row, 1, 1);
    gtk_grid_attach(self->tubes, g_object_new(GTK_TYPE_LABEL, "label", size, "xalign", 1.0, NULL),
                    1, row, 1, 1);
}

static void show_own_tubes(SwGroupTubes *self)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(self->tubes)) != NULL)
        gtk_grid_remove_row(self->tubes, 0);
    int count = 0;
    for (guint i = 0; i < self->listed->len; i++) {
        const int index = g_array_index(self->listed, int, i);
        const SwGroupTube *own =
            sw_lattice_design_find_tube(design_of(self), self->structure->groups[index].name);
        if (own == NULL || count++ >= LISTED_TUBES)
            continue;
        g_autofree char *size =
            sw_tube_describe((SwTube){.diameter = own->diameter, .thickness = own->thickness});
        g_autofree char *text = g_strconcat(size, " mm", NULL);
        add_own_tube(self, count - 1, label_of(self, index), text);
    }
    if (count > LISTED_TUBES) {
        g_autofree char *more = g_strdup_printf(_("and %d more"), count - LISTED_TUBES);
        add_own_tube(self, LISTED_TUBES, more, "");
    }
    gtk_widget_set_visible(self->own, design_of(self)->group_tube_count > 0);
}

static void light_group(SwGroupTubes *self)
{
    const int index = gtk_widget_get_mapped(GTK_WIDGET(self)) ? chosen_index(self) : -1;
    if (self->group != NULL)
        sw_playback_highlight(sw_playback_of(GTK_WIDGET(self)),
                              index >= 0 ? (SwItem){.kind = SW_ITEM_GROUP, .index = index}
                                         : (SwItem){.kind = SW_ITEM_NONE});
}

static void show_tube(SwGroupTubes *self)
{
    const int index = chosen_index(self);
    const SwGroupTube *own = sw_lattice_design_find_tube(design_of(self), self->group);
    self->tube = own != NULL ? *own : (SwGroupTube){0};
    if (index >= 0) {
        const SwGroupTube used = tube_in_use(self->structure, index);
        sw_values_set_chosen(self->values, &self->parameters[DIAMETER], used.diameter);
        sw_values_set_chosen(self->values, &self->parameters[WALL], used.thickness);
        if (gtk_widget_get_first_child(GTK_WIDGET(self->rows)) == NULL)
            for (int i = 0; i < SLIDERS; i++)
                gtk_box_append(self->rows, sw_slider_row_new(self->values, &self->parameters[i]));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->rows), index >= 0);
    gtk_widget_set_visible(GTK_WIDGET(self->note), is_no_tube(self, index));
    show_own_tubes(self);
}

static void show_groups(SwGroupTubes *self)
{
    g_autoptr(SwStructure) before = self->structure;
    self->structure = sw_structure_ref(find_structure(self));
    g_array_set_size(self->listed, 0);
    for (int g = 0; self->structure != NULL && g < self->structure->frame->section_count; g++)
        if (!sw_group_is_builders_work(&self->structure->groups[g]))
            g_array_append_val(self->listed, g);
    const int count = (int)self->listed->len;
    g_autofree char **names = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        names[i] = (char *)label_of(self, g_array_index(self->listed, int, i));
    const guint selected = gtk_drop_down_get_selected(self->list);
    self->busy = TRUE;
    sw_drop_down_set_names(self->list, _("Choose…"), names, NAME_CHARS);
    gtk_drop_down_set_selected(self->list, chosen_place(self) + 1);
    self->busy = FALSE;
    gtk_drop_down_set_enable_search(self->list, count > SEARCHED_GROUPS);
    gtk_widget_set_sensitive(GTK_WIDGET(self->list), count > 0);
    if (selected != gtk_drop_down_get_selected(self->list))
        light_group(self);
    show_tube(self);
}

static void start_afresh(SwGroupTubes *self)
{
    if (self->busy)
        return;
    show_groups(self);
    show_line(self->refusal, NULL);
    sw_values_changed(self->values);
}

static void on_chosen(SwGroupTubes *self)
{
    const int place = (int)gtk_drop_down_get_selected(self->list) - 1;
    if (self->busy || self->structure == NULL || gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
        return;
    self->group =
        place >= 0
            ? g_intern_string(self->structure->groups[g_array_index(self->listed, int, place)].name)
            : NULL;
    sw_playback_highlight(sw_playback_of(GTK_WIDGET(self)), (SwItem){.kind = SW_ITEM_NONE});
    light_group(self);
    start_afresh(self);
}

static gboolean apply_sliders(SwGroupTubes *self, SwLatticeDesign *design, GError **error)
{
    const gboolean had_own = sw_lattice_design_find_tube(design, self->group) != NULL;
    if (had_own && (self->tube.diameter == 0 || self->tube.thickness == 0))
        return sw_lattice_design_set_tube(design, self->group, 0, 0, error);
    return sw_lattice_design_set_tube(
        design, self->group, sw_slider_value_in_use(self->values, &self->parameters[DIAMETER]),
        sw_slider_value_in_use(self->values, &self->parameters[WALL]), error);
}

static void on_edited(SwGroupTubes *self, gboolean continued)
{
    SwLatticeDesign design = *design_of(self); /* borrows */
    g_autoptr(GError) error = NULL;
    self->step_open &= continued;
    if (chosen_index(self) >= 0 && apply_sliders(self, &design, &error)) {
        self->busy = TRUE;
        sw_editor_edit_lattice(self->editor, &design, self->step_open);
        self->busy = FALSE;
        self->step_open = TRUE;
    }
    show_line(self->refusal, error != NULL ? error->message : NULL);
    show_tube(self);
}

static void on_cleared(SwGroupTubes *self)
{
    SwLatticeDesign design = *design_of(self); /* borrows */
    design.group_tube_count = 0;
    sw_editor_set_lattice(self->editor, &design);
}

GtkWidget *sw_group_tubes_new(SwWorkspace *workspace)
{
    SwGroupTubes *self = g_object_new(SW_TYPE_GROUP_TUBES, "name", "group-tubes", NULL);
    self->editor = sw_workspace_get_editor(workspace);
    self->analyser = sw_workspace_get_analyser(workspace);
    sw_editor_follow(self->editor, SW_DESIGN_LATTICE, G_CALLBACK(start_afresh), self);
    g_signal_connect_object(self->analyser, "analysed", G_CALLBACK(show_groups), self,
                            G_CONNECT_SWAPPED);
    show_groups(self);
    return GTK_WIDGET(self);
}

static void sw_group_tubes_finalize(GObject *object)
{
    SwGroupTubes *self = SW_GROUP_TUBES(object);
    g_object_unref(self->values);
    g_array_unref(self->listed);
    sw_structure_unref(self->structure);
    G_OBJECT_CLASS(sw_group_tubes_parent_class)->finalize(object);
}

static void sw_group_tubes_class_init(SwGroupTubesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sw_group_tubes_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "lattice/group-tubes.ui");
    gtk_widget_class_bind_template_child(widget_class, SwGroupTubes, list);
    gtk_widget_class_bind_template_child(widget_class, SwGroupTubes, rows);
    gtk_widget_class_bind_template_child(widget_class, SwGroupTubes, note);
    gtk_widget_class_bind_template_child(widget_class, SwGroupTubes, refusal);
    gtk_widget_class_bind_template_child(widget_class, SwGroupTubes, own);
    gtk_widget_class_bind_template_child(widget_class, SwGroupTubes, tubes);
    gtk_widget_class_bind_template_callback(widget_class, on_cleared);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, light_group);
}

/* Like one of the design's own tube. */
static SwParameter parameter_like(const char *model, const char *name, gsize offset)
{
    SwParameter parameter = *sw_parameters_find(&sw_lattice_parameters, model);
    parameter.name = name;
    parameter.help = N_("Of this group alone. Auto is the common tube, or the imported section");
    parameter.offset = offset;
    parameter.applies = NULL;
    parameter.implies = NULL;
    return parameter;
}

static void sw_group_tubes_init(SwGroupTubes *self)
{
    self->parameters[DIAMETER] =
        parameter_like("tube_diameter", "group_diameter", offsetof(SwGroupTube, diameter));
    self->parameters[WALL] =
        parameter_like("tube_thickness", "group_thickness", offsetof(SwGroupTube, thickness));
    self->listed = g_array_new(FALSE, FALSE, sizeof(int));
    self->set = (SwParameterSet){.items = self->parameters, .count = SLIDERS};
    self->values = sw_values_new(&self->set, &self->tube);
    g_signal_connect_swapped(self->values, "edited", G_CALLBACK(on_edited), self);
    gtk_widget_init_template(GTK_WIDGET(self));
}
