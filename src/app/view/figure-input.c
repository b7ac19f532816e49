#include "app/view/figure-input.h"

#include "app/controls/widgets.h"

#include <math.h>

#define CLICK_SLOP 4 /* pixels that a click may wander */
#define WHEEL_ZOOM 1.12
#define KEY_PIXELS 16
#define FINE_KEY_PIXELS 4

typedef struct {
    SwFigureView *view;
    SwCamera start; /* when the gesture began */
    gboolean pressed;
    gboolean dragged;
} Input;

static gboolean is_3d(const Input *input)
{
    const SwFigure *figure = sw_figure_view_get_figure(input->view);
    return figure != NULL && sw_figure_is_3d(figure);
}

static void move_camera(Input *input, SwCamera camera, double dx, double dy, gboolean pans)
{
    GtkWidget *widget = GTK_WIDGET(input->view);
    if (pans)
        sw_camera_pan(&camera, dx, dy, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    else
        sw_camera_orbit(&camera, dx, dy);
    sw_figure_view_set_camera(input->view, camera);
}

static void zoom_camera(Input *input, SwCamera camera, double factor)
{
    sw_camera_zoom(&camera, factor);
    sw_figure_view_set_camera(input->view, camera);
}

static void on_drag_begin(GtkGesture *gesture, double x, double y, Input *input)
{
    GtkWidget *widget = GTK_WIDGET(input->view);
    if (gtk_widget_pick(widget, x, y, GTK_PICK_DEFAULT) != widget) {
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED); /* on the menu's button */
        return;
    }
    gtk_widget_grab_focus(widget);
    input->start = sw_figure_view_get_view(input->view).camera;
    input->pressed = TRUE;
    input->dragged = FALSE;
}

static void on_drag_update(GtkGestureDrag *gesture, double dx, double dy, Input *input)
{
    input->dragged = input->dragged || hypot(dx, dy) > CLICK_SLOP;
    if (!input->pressed || !input->dragged)
        return;
    if (!is_3d(input)) {
        double x = 0;
        double y = 0;
        gtk_gesture_drag_get_start_point(gesture, &x, &y);
        sw_figure_view_scrub_at(input->view, x + dx, y + dy);
        return;
    }
    const GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    move_camera(input, input->start, dx, dy,
                button != GDK_BUTTON_PRIMARY || (keys & GDK_SHIFT_MASK) != 0);
}

static void on_drag_end(GtkGestureDrag *gesture, double dx, double dy, Input *input)
{
    double x = 0;
    double y = 0;
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    const gboolean clicked = input->pressed && !input->dragged;
    input->pressed = FALSE;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    if (clicked && button == GDK_BUTTON_SECONDARY)
        sw_figure_view_open_menu(input->view);
    else if (clicked && button == GDK_BUTTON_PRIMARY)
        sw_figure_view_click_at(input->view, x, y);
}

static void on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence, Input *input)
{
    input->start = sw_figure_view_get_view(input->view).camera;
    input->pressed = FALSE;
}

static void on_pinch(GtkGestureZoom *gesture, double scale, Input *input)
{
    if (is_3d(input))
        zoom_camera(input, input->start, scale);
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, Input *input)
{
    if (!is_3d(input))
        return GDK_EVENT_PROPAGATE;
    zoom_camera(input, sw_figure_view_get_view(input->view).camera,
                pow(WHEEL_ZOOM, -CLAMP(dy, -3, 3)));
    return GDK_EVENT_STOP;
}

static void on_motion(GtkEventController *controller, double x, double y, Input *input)
{
    if (!input->pressed)
        sw_figure_view_point_at(input->view, x, y);
}

static gboolean press_arrow(Input *input, int right, int down, gboolean shift)
{
    if (is_3d(input)) {
        move_camera(input, sw_figure_view_get_view(input->view).camera, right * KEY_PIXELS,
                    down * KEY_PIXELS, shift);
        return GDK_EVENT_STOP;
    }
    const float width = gtk_widget_get_width(GTK_WIDGET(input->view));
    const float height = gtk_widget_get_height(GTK_WIDGET(input->view));
    const int pixels = shift ? FINE_KEY_PIXELS : KEY_PIXELS;
    graphene_point_t at;
    if (!sw_figure_view_get_probe(input->view, &at))
        at = GRAPHENE_POINT_INIT(width / 2, height / 2);
    at.x = CLAMP(at.x + right * pixels, 0, width);
    at.y = CLAMP(at.y + down * pixels, 0, height);
    sw_figure_view_set_probe(input->view, &at);
    return GDK_EVENT_STOP;
}

static gboolean press_camera_key(Input *input, guint key)
{
    static const struct {
        guint key;
        const char *preset;
    } presets[] = {{GDK_KEY_Home, "oblique"},
                   {GDK_KEY_0, "oblique"},
                   {GDK_KEY_p, "plan"},
                   {GDK_KEY_f, "front"},
                   {GDK_KEY_e, "side"}};
    const gboolean closer = key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add;
    if (closer || key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract) {
        zoom_camera(input, sw_figure_view_get_view(input->view).camera,
                    closer ? WHEEL_ZOOM : 1 / WHEEL_ZOOM);
        return GDK_EVENT_STOP;
    }
    for (guint i = 0; i < G_N_ELEMENTS(presets); i++)
        if (key == presets[i].key)
            return gtk_widget_activate_action(GTK_WIDGET(input->view), "figure.camera", "s",
                                              presets[i].preset);
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_key(GtkEventController *controller, guint key, guint code,
                       GdkModifierType modifiers, Input *input)
{
    const gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0;
    const int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    graphene_point_t probe;
    if (!gtk_widget_is_focus(GTK_WIDGET(input->view)) ||
        (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
        return GDK_EVENT_PROPAGATE;
    if (right != 0 || down != 0)
        return press_arrow(input, right, down, shift);
    if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && shift)) {
        sw_figure_view_open_menu(input->view);
        return GDK_EVENT_STOP;
    }
    if (key == GDK_KEY_Return && sw_figure_view_get_probe(input->view, &probe)) {
        sw_figure_view_click_at(input->view, probe.x, probe.y);
        return GDK_EVENT_STOP;
    }
    return is_3d(input) && press_camera_key(input, key);
}

static void on_focus_left(SwFigureView *view)
{
    sw_figure_view_set_probe(view, NULL);
}

void sw_figure_input_attach(SwFigureView *view)
{
    GtkWidget *widget = GTK_WIDGET(view);
    Input *input = g_new0(Input, 1);
    input->view = view;
    g_object_set_data_full(G_OBJECT(view), "input", input, g_free);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), input);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), input);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), input);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));

    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect(wheel, "scroll", G_CALLBACK(on_scroll), input);
    gtk_widget_add_controller(widget, wheel);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), input);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    sw_widget_listen(widget, motion, "leave", G_CALLBACK(sw_figure_view_point_away));
    sw_widget_listen(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
}
