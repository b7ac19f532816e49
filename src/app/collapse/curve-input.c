#include "app/collapse/curve-input.h"

#include "app/view/playback.h"

#include <math.h>

static gboolean is_animated(SwFigureView *view)
{
    const SwFigure *figure = sw_figure_view_get_figure(view);
    return figure != NULL && sw_figure_get_duration(figure) > 0;
}

static void hold_at(SwFigureView *view, double time)
{
    SwPlayback *playback = sw_playback_of(GTK_WIDGET(view));
    g_object_set(playback, "playing", FALSE, NULL);
    sw_playback_seek(playback, time);
}

void sw_curve_input_anchor(SwFigureView *view)
{
    const SwView now = sw_figure_view_get_view(view);
    if (is_animated(view) && gtk_widget_get_mapped(GTK_WIDGET(view)) && isnan(now.time))
        sw_playback_seek(sw_playback_of(GTK_WIDGET(view)),
                         sw_figure_time(sw_figure_view_get_figure(view), &now));
}

static void on_clicked(SwFigureView *view, const SwPick *pick)
{
    if (pick->is_time)
        hold_at(view, pick->x);
}

static gboolean on_key(SwFigureView *view, guint key, guint code, GdkModifierType modifiers)
{
    const int steps = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    if (!is_animated(view) || !gtk_widget_is_focus(GTK_WIDGET(view)) ||
        (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK)) != 0 ||
        (steps == 0 && key != GDK_KEY_Home && key != GDK_KEY_End))
        return GDK_EVENT_PROPAGATE;
    const SwFigure *figure = sw_figure_view_get_figure(view);
    const double step = sw_figure_get_step(figure);
    const SwView from = key == GDK_KEY_End ? sw_view_default() : sw_figure_view_get_view(view);
    const double time = key == GDK_KEY_Home ? 0 : sw_figure_time(figure, &from) + steps * step;
    hold_at(view, CLAMP(time, 0, sw_figure_get_duration(figure) - step));
    return GDK_EVENT_STOP;
}

void sw_curve_input_attach(SwFigureView *view)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), view);
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
    g_signal_connect(view, "clicked", G_CALLBACK(on_clicked), NULL);
}
