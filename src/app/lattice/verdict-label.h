/* A verdict in words, on the colour of its kind. */
#pragma once

#include "study/checks/checks.h"

#include <gtk/gtk.h>

/* NULL empties the label. */
void sw_verdict_label_show(GtkLabel *label, const SwVerdict *verdict);
