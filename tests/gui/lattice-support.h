/* For tests of the lattice workspace. */
#pragma once

#include "gui-support.h"

#include "app/controls/table-view.h"

const SwLatticeDesign *gui_design(SwWindow *window);
SwFacts *gui_derived(SwWindow *window);
gboolean gui_is_stale(SwWindow *window);
/* Asserts that every lattice figure in sight has the numbers of a fresh study of the design on the
 * sliders, with nothing pinned. Returns how many there are. */
int gui_assert_current(SwWindow *window);
/* Imports a small dome whose groups have general sections, and names full of markup. */
void gui_import_model(SwWindow *window, int groups);
/* A design that takes seconds to analyse. */
void gui_start_long_solve(SwWindow *window);
/* A point of the view at which it has a click on an item of a kind, or on any x for SW_ITEM_NONE.
 */
graphene_point_t gui_find_point(SwFigureView *view, SwItemKind kind, SwPick *pick);
/* The number in a cell, by its place in the order shown. */
double gui_cell(SwTableView *table, int position, int column);
