/* The signed reactions of each edge, of the whole roof and of each support, in a table. */
#pragma once

#include "app/controls/table-view.h"
#include "study/checks/checks.h"

void sw_support_table_set_up(SwTableView *table);
void sw_support_table_show(SwTableView *table, const SwLatticeModel *model,
                           const SwSupportChecks *supports);
