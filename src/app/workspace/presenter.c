#include "app/workspace/presenter.h"

#include "app/workspace/page-figures.h"

#include <glib/gi18n-lib.h>

#define MIRROR_COUNT 2
#define ORBIT_PIXELS 24

struct _SwPresenter {
    GtkBox parent_instance;
    GtkWidget *slide;
    SwFigureView *first;
    SwFigureView *second;
    GtkLabel *place;

    AdwViewStack *pages;
    GSignalGroup *sources[MIRROR_COUNT]; /* each targets the view that a mirror follows */
    int index;                           /* of the first figure shown, among its page's */
    int shown;
    gboolean pair;
};

G_DEFINE_FINAL_TYPE(SwPresenter, sw_presenter, GTK_TYPE_BOX)

enum {
    PROP_PAIR = 1,
};

static SwFigureView *mirror_at(SwPresenter *self, int slot)
{
    return slot == 0 ? self->first : self->second;
}

static void copy_figure(SwFigureView *source, SwFigureView *mirror)
{
    sw_figure_view_set_figure(mirror, source != NULL ? sw_figure_view_get_figure(source) : NULL);
}

static void forward_click(GSignalGroup *group, const SwPick *pick)
{
    g_autoptr(GObject) source = g_signal_group_dup_target(group);
    if (source != NULL)
        g_signal_emit_by_name(source, "clicked", pick);
}

static void follow(SwPresenter *self, int slot, SwFigureView *source)
{
    g_signal_group_set_target(self->sources[slot], source);
    copy_figure(source, mirror_at(self, slot));
    if (source != NULL)
        sw_figure_view_set_camera(mirror_at(self, slot), sw_figure_view_get_view(source).camera);
}

static void show(SwPresenter *self, int index)
{
    GtkWidget *page = adw_view_stack_get_visible_child(self->pages);
    g_autoptr(GPtrArray) views = sw_page_list_views(page);
    const int count = (int)views->len;
    self->index = MAX(0, MIN(index, count - 1));
    gpointer first = count > 0 ? views->pdata[self->index] : NULL;
    gpointer second = self->pair && self->index + 1 < count ? views->pdata[self->index + 1] : NULL;
    if (first != NULL)
        sw_page_reveal_view(page, first);
    if (second != NULL && !gtk_widget_get_mapped(second)) /* behind another tab */
        second = NULL;
    self->shown = second != NULL ? 2 : 1;
    follow(self, 0, first);
    follow(self, 1, second);
    gtk_widget_set_visible(GTK_WIDGET(self->second), second != NULL);
    gtk_widget_set_opacity(self->slide, 1);
    gtk_widget_grab_focus(GTK_WIDGET(self->first));

    const char *title = adw_view_stack_page_get_title(adw_view_stack_get_page(self->pages, page));
    g_autofree char *place = count > 0
                                 ? g_strdup_printf(_("%s: %d of %d"), title, self->index + 1, count)
                                 : g_strdup_printf(_("%s: no figure yet"), title);
    gtk_label_set_text(self->place, place);
}

/* Starts on a view if it is one of the page's, else on the first in sight. */
static void show_view(SwPresenter *self, GtkWidget *view)
{
    g_autoptr(GPtrArray) views = sw_page_list_views(adw_view_stack_get_visible_child(self->pages));
    guint index = 0;
    if (!g_ptr_array_find(views, view, &index))
        while (index + 1 < views->len && !gtk_widget_get_mapped(views->pdata[index]))
            index++;
    show(self, (int)index);
}

static void on_page_changed(SwPresenter *self)
{
    show_view(self, NULL);
}

static void turn(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwPresenter *self = SW_PRESENTER(widget);
    const gboolean forwards = g_variant_get_int32(parameter) > 0;
    GtkWidget *page = adw_view_stack_get_visible_child(self->pages);
    g_autoptr(GPtrArray) views = sw_page_list_views(page);
    if (forwards ? self->index + self->shown < (int)views->len : self->index > 0) {
        show(self, self->index + (forwards ? self->shown : self->pair ? -2 : -1));
        return;
    }
    page = forwards ? gtk_widget_get_next_sibling(page) : gtk_widget_get_prev_sibling(page);
    if (page != NULL) {
        adw_view_stack_set_visible_child(self->pages, page);
        show(self, forwards ? 0 : G_MAXINT);
    }
}

static void blank(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWidget *slide = SW_PRESENTER(widget)->slide;
    gtk_widget_set_opacity(slide, 1 - gtk_widget_get_opacity(slide));
}

static void orbit(GtkWidget *widget, const char *action, GVariant *parameter)
{
    int right = 0;
    int down = 0;
    g_variant_get(parameter, "(ii)", &right, &down);
    for (int slot = 0; slot < MIRROR_COUNT; slot++) {
        SwFigureView *mirror = mirror_at(SW_PRESENTER(widget), slot);
        SwCamera camera = sw_figure_view_get_view(mirror).camera;
        sw_camera_orbit(&camera, right * ORBIT_PIXELS, down * ORBIT_PIXELS);
        sw_figure_view_set_camera(mirror, camera);
    }
}

static void cover_pages(SwPresenter *self, gboolean covered)
{
    SwWorkspace *workspace = sw_workspace_of(self->pages);
    g_object_set(gtk_overlay_get_child(sw_workspace_get_overlay(workspace)), "opacity",
                 covered ? 0.0 : 1.0, "can-focus", !covered, "can-target", !covered, NULL);
    sw_workspace_set_bar_visible(workspace, !covered);
}

SwPresenter *sw_presenter_open(SwWorkspace *workspace)
{
    SwPresenter *self = g_object_new(SW_TYPE_PRESENTER, NULL);
    GtkWidget *overlay = GTK_WIDGET(sw_workspace_get_overlay(workspace));
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(overlay));
    self->pages = sw_workspace_get_pages(workspace);
    gtk_widget_insert_after(GTK_WIDGET(self), overlay,
                            gtk_widget_get_first_child(overlay)); /* below notices */
    show_view(self, focus != NULL ? gtk_widget_get_ancestor(focus, SW_TYPE_FIGURE_VIEW) : NULL);
    cover_pages(self, TRUE);
    g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(on_page_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

void sw_presenter_close(SwPresenter *self)
{
    g_autoptr(GtkWidget) source = g_signal_group_dup_target(self->sources[0]);
    cover_pages(self, FALSE);
    if (source != NULL)
        gtk_widget_grab_focus(source);
    g_signal_handlers_disconnect_by_data(self->pages, self);
    gtk_widget_unparent(GTK_WIDGET(self));
}

static void sw_presenter_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, SW_PRESENTER(object)->pair);
}

static void sw_presenter_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    SwPresenter *self = SW_PRESENTER(object);
    self->pair = g_value_get_boolean(value);
    show(self, self->index);
}

static void sw_presenter_dispose(GObject *object)
{
    for (int slot = 0; slot < MIRROR_COUNT; slot++)
        g_clear_object(&SW_PRESENTER(object)->sources[slot]);
    G_OBJECT_CLASS(sw_presenter_parent_class)->dispose(object);
}

static void sw_presenter_class_init(SwPresenterClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->get_property = sw_presenter_get_property;
    object_class->set_property = sw_presenter_set_property;
    object_class->dispose = sw_presenter_dispose;
    g_object_class_install_property(
        object_class, PROP_PAIR,
        g_param_spec_boolean("pair", NULL, NULL, FALSE, G_PARAM_READWRITE));
    g_type_ensure(SW_TYPE_FIGURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "presenter.ui");
    gtk_widget_class_bind_template_child(widget_class, SwPresenter, slide);
    gtk_widget_class_bind_template_child(widget_class, SwPresenter, first);
    gtk_widget_class_bind_template_child(widget_class, SwPresenter, second);
    gtk_widget_class_bind_template_child(widget_class, SwPresenter, place);
    gtk_widget_class_install_action(widget_class, "slides.turn", "i", turn);
    gtk_widget_class_install_action(widget_class, "slides.orbit", "(ii)", orbit);
    gtk_widget_class_install_action(widget_class, "slides.blank", NULL, blank);
    gtk_widget_class_install_property_action(widget_class, "slides.pair", "pair");
}

static void sw_presenter_init(SwPresenter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int slot = 0; slot < MIRROR_COUNT; slot++) {
        SwFigureView *mirror = mirror_at(self, slot);
        self->sources[slot] = g_signal_group_new(SW_TYPE_FIGURE_VIEW);
        g_signal_group_connect(self->sources[slot], "figure-changed", G_CALLBACK(copy_figure),
                               mirror);
        g_signal_connect_object(mirror, "clicked", G_CALLBACK(forward_click), self->sources[slot],
                                G_CONNECT_SWAPPED);
        sw_figure_view_set_enlarged(mirror, TRUE);
    }
}
