/* Play, step, speed and amplitude for the animations of the window. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_PLAYBACK_BAR (sw_playback_bar_get_type())
G_DECLARE_FINAL_TYPE(SwPlaybackBar, sw_playback_bar, SW, PLAYBACK_BAR, GtkBox)

/* Adds play, step (i), faster (i) and larger (i), whose numbers are steps of either sign. */
void sw_playback_add_actions(GtkApplicationWindow *window);
