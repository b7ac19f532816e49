#pragma once

#include <adwaita.h>

#define SW_TYPE_APPLICATION (sw_application_get_type())
G_DECLARE_FINAL_TYPE(SwApplication, sw_application, SW, APPLICATION, AdwApplication)

/* The flags are added to the usual ones. */
GApplication *sw_application_new(GApplicationFlags flags);
