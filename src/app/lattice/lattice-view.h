/* A view that the lattice workspace keeps filled while it is in sight.
 * Property "kind": a name among sw_lattice_figure_kinds, which also names the widget. */
#pragma once

#include "app/view/figure-view.h"
#include "figure/lattice/kinds.h"

#define SW_TYPE_LATTICE_VIEW (sw_lattice_view_get_type())
G_DECLARE_FINAL_TYPE(SwLatticeView, sw_lattice_view, SW, LATTICE_VIEW, SwFigureView)

SwLatticeFigure sw_lattice_view_get_kind(SwLatticeView *self);
