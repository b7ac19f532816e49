/* The program: its windows, shortcuts and remembered settings. */
#pragma once

#include "app/window/window.h"

#define SW_TYPE_APPLICATION (sw_application_get_type())
G_DECLARE_FINAL_TYPE(SwApplication, sw_application, SW, APPLICATION, AdwApplication)

/* The flags are added to the usual ones. */
GApplication *sw_application_new(GApplicationFlags flags);
SwWindow *sw_application_new_window(SwApplication *self); /* not yet shown */
