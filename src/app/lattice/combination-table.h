/* The table of combinations: all of them at once, each on its own, and then a pinned design's. */
#pragma once

#include "app/controls/table-view.h"
#include "figure/lattice/kinds.h"

/* Each subject's study holds its checks. */

void sw_combination_table_set_up(SwTableView *table);
void sw_combination_table_show(SwTableView *table, const SwLatticeSubject *subject);
/* The name of a row's combination; NULL for all. */
const char *sw_combination_table_name(const SwLatticeSubject *subject, int row);
