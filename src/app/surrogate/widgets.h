/* Conveniences that the Models and Explain pages share. */
#pragma once

#include "app/view/figure-view.h"

/* Fills a drop-down with users' names, none of which can make it wider than max_chars. first,
 * unless it is NULL, stands before them. Does nothing if they are already there. */
void sw_drop_down_set_names(GtkDropDown *drop_down, const char *first, GStrv names, int max_chars);

/* Shows the figure, and takes its reference. */
void sw_figure_view_take(SwFigureView *view, SwFigure *figure);
