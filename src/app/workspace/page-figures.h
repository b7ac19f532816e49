/* The figures and tabs of any page. A tab is a child of a GtkStack that has a GtkStackSwitcher. */
#pragma once

#include "app/view/figure-view.h"

/* The views that are in sight or behind a tab, in order. The array does not hold references. */
GPtrArray *sw_page_list_views(GtkWidget *page);
void sw_page_reveal_view(GtkWidget *page, GtkWidget *view);
void sw_page_show_tab(GtkWidget *page, const char *name);

/* Writes each figure that is in sight as PNG and CSV into a folder. */
void sw_page_export_figures(GtkWidget *page, const char *folder);
