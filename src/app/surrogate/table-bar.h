/* The controls that generate, open and save the table and choose its columns.
 * Actions: table.generate, table.open, table.open-path (s), table.save, table.save-to (s),
 * table.resume. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_TABLE_BAR (sw_table_bar_get_type())
G_DECLARE_FINAL_TYPE(SwTableBar, sw_table_bar, SW, TABLE_BAR, GtkBox)

/* Once, when it is in a workspace. */
void sw_table_bar_set_up(SwTableBar *self);
/* Whenever the table, the models or the design's loads may have changed. */
void sw_table_bar_refresh(SwTableBar *self);
