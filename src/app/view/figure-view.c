#include "app/view/figure-view.h"

#include "app/controls/widgets.h"
#include "app/view/figure-actions.h"
#include "app/view/figure-input.h"
#include "app/view/playback.h"
#include "figure/picture.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#define MIN_WIDTH 150
#define MIN_HEIGHT 110
#define TIP_GAP 14
#define PROBE_ARM 9
#define NORMAL_DPI (96.0 * 1024) /* in GtkSettings' unit */
#define LARGE_WINDOW (1600 * 900)
#define LARGE_WINDOW_SCALE 1.2
#define SLIDE_WIDTH 600.0 /* an enlarged view of this size has type of the usual size */
#define SLIDE_HEIGHT 340.0

typedef struct {
    GtkWidget *menu;
    GtkWidget *tip;
    SwPlayback *playback; /* while mapped */
    SwFigure *figure;
    SwView view;
    gboolean enlarged;
    gboolean pointing;
    graphene_point_t pointer;
    gboolean probing;
    graphene_point_t probe;

    GdkTexture *picture; /* NULL once it is out of date */
    SwSize size; /* and the style, for which the figure was fitted; 0 × 0 if it has not been */
    SwStyle style;
    SwStyle fitted_style;
    SwFigureFit fit;
} SwFigureViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(SwFigureView, sw_figure_view, GTK_TYPE_WIDGET)

static guint clicked_signal;
static guint figure_changed_signal;

static SwSize size_of(SwFigureView *self)
{
    return (SwSize){gtk_widget_get_width(GTK_WIDGET(self)),
                    gtk_widget_get_height(GTK_WIDGET(self))};
}

static void redraw(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    g_clear_object(&priv->picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

SwView sw_figure_view_get_view(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    if (priv->playback != NULL)
        sw_playback_apply(priv->playback, &priv->view);
    return priv->view;
}

SwStyle sw_figure_view_get_style(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    AdwStyleManager *manager = adw_style_manager_get_default();
    const SwSize size = size_of(self);
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-xft-dpi", &dpi, NULL);
    double scale = CLAMP(dpi / NORMAL_DPI, 1, 2);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    if (window != NULL &&
        gtk_widget_get_width(window) * gtk_widget_get_height(window) > LARGE_WINDOW)
        scale = fmax(scale, LARGE_WINDOW_SCALE);
    if (priv->enlarged)
        scale = fmax(scale, sqrt(size.width * size.height / (SLIDE_WIDTH * SLIDE_HEIGHT)));
    return (SwStyle){adw_style_manager_get_dark(manager),
                     adw_style_manager_get_high_contrast(manager), scale};
}

SwFigureFit sw_figure_view_get_fit(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    const SwSize size = size_of(self);
    const SwStyle style = sw_figure_view_get_style(self);
    if (priv->figure == NULL)
        return SW_FIT_WHOLE;
    if (size.width == priv->size.width && size.height == priv->size.height &&
        style.dark == priv->style.dark && style.high_contrast == priv->style.high_contrast &&
        style.scale == priv->style.scale)
        return priv->fit;
    priv->size = size;
    priv->style = priv->fitted_style = style;
    priv->fit = sw_figure_fit(priv->figure, size, gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                              &priv->view, &priv->fitted_style);
    g_clear_object(&priv->picture);
    return priv->fit;
}

static void render(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    const SwFigureFit fit = sw_figure_view_get_fit(self);
    if (priv->picture != NULL)
        return;
    g_autoptr(SwFigure) figure =
        fit != SW_FIT_NO_ROOM
            ? sw_figure_ref(priv->figure)
            : sw_message_new(&(SwCaption){0}, _("No room for this figure. Enlarge the window."));
    const SwView view = sw_figure_view_get_view(self);
    priv->picture = sw_texture_from_image(
        sw_figure_render(figure, priv->size, gtk_widget_get_scale_factor(GTK_WIDGET(self)), &view,
                         &priv->fitted_style));
}

static void draw_probe(GtkWidget *widget, GtkSnapshot *snapshot, graphene_point_t at)
{
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    gtk_snapshot_append_color(snapshot, &ink,
                              &GRAPHENE_RECT_INIT(at.x - PROBE_ARM, at.y - 1, 2 * PROBE_ARM, 2));
    gtk_snapshot_append_color(snapshot, &ink,
                              &GRAPHENE_RECT_INIT(at.x - 1, at.y - PROBE_ARM, 2, 2 * PROBE_ARM));
}

static void sw_figure_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SwFigureView *self = SW_FIGURE_VIEW(widget);
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    const SwSize size = size_of(self);
    if (priv->figure != NULL && size.width > 0 && size.height > 0) {
        render(self);
        gtk_snapshot_append_texture(snapshot, priv->picture,
                                    &GRAPHENE_RECT_INIT(0, 0, size.width, size.height));
    }
    if (priv->probing)
        draw_probe(widget, snapshot, priv->probe);
    GTK_WIDGET_CLASS(sw_figure_view_parent_class)->snapshot(widget, snapshot);
}

static void sw_figure_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

/* On the side of the pointer that has room. */
static int place_beside(double pointer, int length, int room)
{
    const int after = (int)pointer + TIP_GAP;
    return after + length <= room ? after : MAX(0, (int)pointer - TIP_GAP - length);
}

static void sw_figure_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(SW_FIGURE_VIEW(widget));
    GtkRequisition size;
    gtk_widget_get_preferred_size(priv->menu, NULL, &size);
    gtk_widget_size_allocate(priv->menu,
                             &(GtkAllocation){width - size.width, 0, size.width, size.height}, -1);
    if (!gtk_widget_get_visible(priv->tip))
        return;
    int narrowest = 0;
    gtk_widget_measure(priv->tip, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, &size.width, NULL,
                       NULL);
    size.width = MAX(narrowest, MIN(size.width, width));
    gtk_widget_measure(priv->tip, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL,
                       NULL);
    gtk_widget_size_allocate(priv->tip,
                             &(GtkAllocation){place_beside(priv->pointer.x, size.width, width),
                                              place_beside(priv->pointer.y, size.height, height),
                                              size.width, size.height},
                             -1);
}

static SwPick pick_at(SwFigureView *self, double x, double y)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    const SwView view = sw_figure_view_get_view(self);
    if (priv->figure == NULL || priv->playback == NULL ||
        sw_figure_view_get_fit(self) == SW_FIT_NO_ROOM)
        return (SwPick){.x = NAN, .y = NAN};
    return sw_figure_pick(priv->figure, size_of(self), &view, &priv->fitted_style, x, y);
}

void sw_figure_view_point_at(SwFigureView *self, double x, double y)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    g_auto(SwPick) pick = pick_at(self, x, y);
    if (pick.text == NULL) {
        sw_figure_view_point_away(self);
        return;
    }
    priv->pointing = TRUE;
    priv->pointer = GRAPHENE_POINT_INIT(x, y);
    sw_label_set_markup(GTK_LABEL(priv->tip), pick.text);
    gtk_widget_show(priv->tip);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    sw_playback_highlight(priv->playback, pick.item);
}

void sw_figure_view_point_away(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    if (!priv->pointing)
        return;
    priv->pointing = FALSE;
    gtk_widget_hide(priv->tip);
    sw_playback_highlight(priv->playback, (SwItem){0});
}

void sw_figure_view_click_at(SwFigureView *self, double x, double y)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    g_auto(SwPick) pick = pick_at(self, x, y);
    if (pick.is_time && !isnan(pick.x))
        sw_playback_seek(priv->playback, pick.x);
    g_signal_emit(self, clicked_signal, 0, &pick);
}

void sw_figure_view_scrub_at(SwFigureView *self, double x, double y)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    g_auto(SwPick) pick = pick_at(self, x, y);
    if (!pick.is_time || isnan(pick.x))
        return;
    sw_figure_view_point_away(self);
    g_object_set(priv->playback, "playing", FALSE, NULL);
    sw_playback_seek(priv->playback, pick.x);
}

void sw_figure_view_set_probe(SwFigureView *self, const graphene_point_t *at)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    if (at != NULL) {
        priv->probe = *at;
        sw_figure_view_point_at(self, at->x, at->y);
    } else if (priv->probing) {
        sw_figure_view_point_away(self);
    }
    priv->probing = at != NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean sw_figure_view_get_probe(SwFigureView *self, graphene_point_t *at)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    *at = priv->probe;
    return priv->probing;
}

void sw_figure_view_open_menu(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    if (priv->figure != NULL)
        gtk_menu_button_popup(GTK_MENU_BUTTON(priv->menu));
}

static void enrol(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    const gboolean animated = priv->figure != NULL && sw_figure_get_duration(priv->figure) > 0;
    if (priv->playback != NULL)
        sw_playback_enrol(priv->playback, GTK_WIDGET(self),
                          animated ? sw_figure_get_step(priv->figure) : 0);
}

void sw_figure_view_set_figure(SwFigureView *self, SwFigure *figure)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    if (figure == priv->figure)
        return;
    sw_figure_view_point_away(self);
    sw_figure_unref(priv->figure);
    priv->figure = figure != NULL ? sw_figure_ref(figure) : NULL;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   figure != NULL ? sw_figure_get_title(figure) : "",
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   figure != NULL ? sw_figure_get_description(figure) : "", -1);
    gtk_widget_set_child_visible(priv->menu, figure != NULL);
    priv->size = (SwSize){0};
    sw_figure_actions_update(self);
    enrol(self);
    redraw(self);
    g_signal_emit(self, figure_changed_signal, 0);
}

SwFigure *sw_figure_view_get_figure(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    return priv->figure;
}

void sw_figure_view_set_camera(SwFigureView *self, SwCamera camera)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    priv->view.camera = camera;
    sw_figure_view_point_away(self);
    redraw(self);
}

void sw_figure_view_set_cursor(SwFigureView *self, double value)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    if (value == priv->view.cursor)
        return;
    priv->view.cursor = value;
    redraw(self);
}

void sw_figure_view_set_enlarged(SwFigureView *self, gboolean enlarged)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    priv->enlarged = enlarged;
    redraw(self);
}

static void on_moved(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    const double amplitude = priv->view.amplitude;
    if (priv->figure != NULL && (sw_figure_get_duration(priv->figure) > 0 ||
                                 sw_figure_view_get_view(self).amplitude != amplitude))
        redraw(self);
}

static void sw_figure_view_map(GtkWidget *widget)
{
    SwFigureView *self = SW_FIGURE_VIEW(widget);
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    GTK_WIDGET_CLASS(sw_figure_view_parent_class)->map(widget);
    priv->playback = sw_playback_of(widget);
    g_signal_connect_swapped(priv->playback, "moved", G_CALLBACK(on_moved), self);
    g_signal_connect_swapped(priv->playback, "highlighted", G_CALLBACK(redraw), self);
    enrol(self);
}

static void sw_figure_view_unmap(GtkWidget *widget)
{
    SwFigureView *self = SW_FIGURE_VIEW(widget);
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    sw_figure_view_point_away(self);
    g_signal_handlers_disconnect_by_data(priv->playback, self);
    sw_playback_enrol(g_steal_pointer(&priv->playback), widget, 0);
    g_clear_object(&priv->picture);
    GTK_WIDGET_CLASS(sw_figure_view_parent_class)->unmap(widget);
}

static void sw_figure_view_dispose(GObject *object)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(SW_FIGURE_VIEW(object));
    g_clear_pointer(&priv->menu, gtk_widget_unparent);
    g_clear_pointer(&priv->tip, gtk_widget_unparent);
    g_clear_pointer(&priv->figure, sw_figure_unref);
    g_clear_object(&priv->picture);
    G_OBJECT_CLASS(sw_figure_view_parent_class)->dispose(object);
}

static void sw_figure_view_class_init(SwFigureViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sw_figure_view_dispose;
    widget_class->snapshot = sw_figure_view_snapshot;
    widget_class->measure = sw_figure_view_measure;
    widget_class->size_allocate = sw_figure_view_size_allocate;
    widget_class->map = sw_figure_view_map;
    widget_class->unmap = sw_figure_view_unmap;
    gtk_widget_class_set_css_name(widget_class, "figure");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    sw_figure_actions_install(widget_class);
    clicked_signal = g_signal_new("clicked", SW_TYPE_FIGURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    figure_changed_signal = g_signal_new("figure-changed", SW_TYPE_FIGURE_VIEW, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_figure_view_init(SwFigureView *self)
{
    SwFigureViewPrivate *priv = sw_figure_view_get_instance_private(self);
    GtkWidget *widget = GTK_WIDGET(self);
    priv->view = sw_view_default();
    priv->menu = sw_figure_actions_new_button();
    priv->tip = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "xalign", 0.0,
                             "wrap", TRUE, NULL);
    gtk_widget_add_css_class(priv->tip, "tip");
    gtk_widget_set_parent(priv->menu, widget);
    gtk_widget_set_parent(priv->tip, widget);
    gtk_widget_set_child_visible(priv->menu, FALSE);
    g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
    sw_figure_actions_update(self);
    sw_figure_input_attach(self);

    const GCallback queue_draw = G_CALLBACK(gtk_widget_queue_draw);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", queue_draw, self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_settings_get_default(), "notify::gtk-xft-dpi", queue_draw, self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(redraw), NULL);
}
