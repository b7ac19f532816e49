#include "app/lattice/lattice-view.h"

#include "app/lattice/lattice-workspace.h"

struct _SwLatticeView {
    SwFigureView parent_instance;
    SwLatticeFigure kind;
};

G_DEFINE_FINAL_TYPE(SwLatticeView, sw_lattice_view, SW_TYPE_FIGURE_VIEW)

enum {
    PROP_KIND = 1,
};

SwLatticeFigure sw_lattice_view_get_kind(SwLatticeView *self)
{
    return self->kind;
}

static void sw_lattice_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_lattice_view_parent_class)->map(widget);
    sw_lattice_workspace_request(sw_lattice_workspace_of(widget));
}

static void sw_lattice_view_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
    for (SwLatticeFigure kind = 0; kind < SW_LATTICE_FIGURE_COUNT; kind++)
        if (g_strcmp0(sw_lattice_figure_kinds[kind].name, g_value_get_string(value)) == 0) {
            SW_LATTICE_VIEW(object)->kind = kind;
            gtk_widget_set_name(GTK_WIDGET(object), g_value_get_string(value));
            return;
        }
    g_return_if_reached();
}

static void sw_lattice_view_class_init(SwLatticeViewClass *class)
{
    G_OBJECT_CLASS(class)->set_property = sw_lattice_view_set_property;
    GTK_WIDGET_CLASS(class)->map = sw_lattice_view_map;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_KIND,
        g_param_spec_string("kind", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void sw_lattice_view_init(SwLatticeView *self)
{
}
