/* The schedule of a sizing whose tubes the design has just taken. */
#pragma once

#include "study/sizing/sizing.h"

#include <adwaita.h>

#define SW_TYPE_SCHEDULE_DIALOG (sw_schedule_dialog_get_type())
G_DECLARE_FINAL_TYPE(SwScheduleDialog, sw_schedule_dialog, SW, SCHEDULE_DIALOG, AdwWindow)

/* Over the widget's window. */
void sw_schedule_dialog_open(GtkWidget *widget, const SwSizing *sizing);
