/* A design's sliders in groups, with what follows from them, or what is wrong, below. */
#pragma once

#include "app/controls/facts.h"
#include "app/controls/values.h"

#define SW_TYPE_SIDEBAR (sw_sidebar_get_type())
G_DECLARE_FINAL_TYPE(SwSidebar, sw_sidebar, SW, SIDEBAR, GtkBox)

typedef struct {
    const char *range_name;  /* of the range that is marked on the sliders */
    const char *plot_action; /* for sw_slider_row_offer_plot(), or NULL */
    GMenuModel *presets;
} SwSidebarSetup;

/* Call once. Groups with a marked range start open, and one with no row to show is hidden. */
void sw_sidebar_bind(SwSidebar *self, SwValues *values, const SwSidebarSetup *setup);
/* Puts a widget below the place of a parameter's row. */
void sw_sidebar_insert(SwSidebar *self, const SwParameter *after, GtkWidget *widget);
/* Takes away a parameter's group, whose sliders stand on a page. */
void sw_sidebar_leave_out(SwSidebar *self, const SwParameter *member);

/* Derived values, two to a row: keep their labels short. */
SwFacts *sw_sidebar_get_facts(SwSidebar *self);
/* Plain text; NULL for none. */
void sw_sidebar_set_problem(SwSidebar *self, const char *message);
void sw_sidebar_set_warnings(SwSidebar *self, const GPtrArray *sentences);
