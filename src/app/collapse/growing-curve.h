/* Watches a case's runs, and posts their figures as SwCollapseUpdates some ten times a second. It
 * follows one load at a time, with the rest faint behind it. */
#pragma once

#include "study/collapse/runs.h"

typedef struct SwGrowingCurve SwGrowingCurve;

/* Borrows all. task is the one that the job was given. */
SwGrowingCurve *sw_growing_curve_new(const SwLatticeModel *model, const SwCollapseCase *item,
                                     double required, guint serial, const SwTask *task);
void sw_growing_curve_free(SwGrowingCurve *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwGrowingCurve, sw_growing_curve_free)

/* An SwCollapseWatchFunc. */
void sw_growing_curve_watch(int load, const SwCollapsePath *path, gpointer user_data);
