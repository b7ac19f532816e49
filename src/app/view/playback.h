/* What the figures of one window share: the animation clock and the highlighted item. The clock
 * ticks only while it plays and an animated figure is in sight.
 * Properties: "playing", "speed", "amplitude", and "animated" (one is in sight).
 * Signal "moved": the time or the amplitude changed. Signal "highlighted". */
#pragma once

#include "figure/view.h"

#include <gtk/gtk.h>

#define SW_TYPE_PLAYBACK (sw_playback_get_type())
G_DECLARE_FINAL_TYPE(SwPlayback, sw_playback, SW, PLAYBACK, GObject)

/* That of the widget's window, made on first use. */
SwPlayback *sw_playback_of(GtkWidget *widget);

/* Sets the view's time, amplitude and highlight. */
void sw_playback_apply(SwPlayback *self, SwView *view);
void sw_playback_seek(SwPlayback *self, double time);
/* To the start if it is playing, else to each figure's best still. */
void sw_playback_rewind(SwPlayback *self);
/* Pauses, and moves by a number of the figures' own steps. */
void sw_playback_step(SwPlayback *self, int steps);
void sw_playback_highlight(SwPlayback *self, SwItem item);

/* Says that a view now shows an animation with this step in seconds, or, with 0, none. */
void sw_playback_enrol(SwPlayback *self, GtkWidget *view, double step);
