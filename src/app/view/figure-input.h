/* The pointer, touch and keyboard on a figure view. */
#pragma once

#include "app/view/figure-view.h"

void sw_figure_input_attach(SwFigureView *view);
