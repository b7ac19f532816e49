/* One member's check, worked out line by line. Signal "closed": its button was pressed. */
#pragma once

#include "figure/lattice/kinds.h"

#include <gtk/gtk.h>

#define SW_TYPE_WORKING_PANE (sw_working_pane_get_type())
G_DECLARE_FINAL_TYPE(SwWorkingPane, sw_working_pane, SW, WORKING_PANE, GtkBox)

/* Under the arrangement that governs the member in the subject's combination. The study holds its
 * checks. A NULL subject empties the pane. */
void sw_working_pane_show(SwWorkingPane *self, const SwLatticeSubject *subject, int member);
