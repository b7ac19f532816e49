/* The tables of the members, the groups and the supports, under one combination or all. */
#pragma once

#include "app/controls/table-view.h"
#include "figure/lattice/kinds.h"

/* Each subject's study holds its checks. */

void sw_member_table_set_up(SwTableView *table);
void sw_member_table_show(SwTableView *table, const SwLatticeSubject *subject);

void sw_group_table_set_up(SwTableView *table);
void sw_group_table_show(SwTableView *table, const SwLatticeSubject *subject);

void sw_support_table_set_up(SwTableView *table);
void sw_support_table_show(SwTableView *table, const SwLatticeSubject *subject);
/* Below 0 for a row of totals. */
int sw_support_table_node(const SwLatticeSubject *subject, int row);
