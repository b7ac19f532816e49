/* Holds the roof at a point of the load-deflection curve: by a click, or by the arrow keys. */
#pragma once

#include "app/view/figure-view.h"

void sw_curve_input_attach(SwFigureView *view);
/* Makes steps by hand start from the still that is shown, and not from no load. */
void sw_curve_input_anchor(SwFigureView *view);
