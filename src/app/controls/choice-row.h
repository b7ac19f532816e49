/* A choice: its name and a drop-down list. The widget is named as the parameter is. */
#pragma once

#include "app/controls/values.h"

#include <gtk/gtk.h>

#define SW_TYPE_CHOICE_ROW (sw_choice_row_get_type())
G_DECLARE_FINAL_TYPE(SwChoiceRow, sw_choice_row, SW, CHOICE_ROW, GtkBox)

GtkWidget *sw_choice_row_new(SwValues *values, const SwParameter *parameter);
