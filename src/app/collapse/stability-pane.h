/* Runs the whole set of collapse checks when it is asked to, and shows them with the verdict that
 * rests on them. Action: stability.check. Signal "chosen": the user chose a row. */
#pragma once

#include "study/study.h"

#include <adwaita.h>

#define SW_TYPE_STABILITY_PANE (sw_stability_pane_get_type())
G_DECLARE_FINAL_TYPE(SwStabilityPane, sw_stability_pane, SW, STABILITY_PANE, AdwBin)

/* Drops what it shows or is working on, and adds a reference. NULL: there is no design to check. */
void sw_stability_pane_set_study(SwStabilityPane *self, SwLatticeStudy *study);

/* The check of the chosen row, or NULL; and the study that holds it. */
const SwCollapseCheck *sw_stability_pane_get_chosen(SwStabilityPane *self, SwLatticeStudy **study);
void sw_stability_pane_choose_none(SwStabilityPane *self);
