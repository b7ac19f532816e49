/* The main window: one document, and a workspace for each structure. Its commands are the actions
 * "win.…" that docs/window.md lists. */
#pragma once

#include "app/document/settings.h"
#include "app/workspace/workspace.h"

#define SW_TYPE_WINDOW (sw_window_get_type())
G_DECLARE_FINAL_TYPE(SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

/* The window starts as the settings say, and leaves its state in them when it is closed. */
SwWindow *sw_window_new(GtkApplication *application, SwSettings *settings);
/* Takes over work that a crash left unsaved, if there is any. */
gboolean sw_window_recover(SwWindow *self);
SwEditor *sw_window_get_editor(SwWindow *self);
SwWorkspace *sw_window_get_workspace(SwWindow *self); /* the one in sight */
