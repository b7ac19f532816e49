/* A table that sorts on a click on a heading. It has widgets only for the rows in sight, so that
 * thousands of rows can follow a slider. Rows are always known by their place in the data.
 * Each column is as wide as its widest text; if they do not all fit, the table scrolls sideways.
 * Signal "row-selected" (int row): the user chose one, by pointer or by keyboard. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title; /* translated markup */
    const char *help;  /* translated plain text for a tooltip, or NULL */
    int decimals;
    int span;      /* its share of any spare width; 0 means 2 */
    gboolean text; /* stands at the left, and sorts by its texts */
} SwColumn;

typedef struct {
    int count;
    const double *numbers;    /* count × columns; NAN shows a dash and sorts last */
    const char *const *texts; /* NULL, or count × columns: plain text, where not NULL, in place of
                                 a number */
    const gboolean *failed;   /* NULL, or count: in the colour of an error */
} SwRows;

#define SW_TYPE_TABLE_VIEW (sw_table_view_get_type())
G_DECLARE_FINAL_TYPE(SwTableView, sw_table_view, SW, TABLE_VIEW, GtkWidget)

/* Both copy. New columns empty the table; new rows keep the order, selection and position. */
void sw_table_view_set_columns(SwTableView *self, const SwColumn *columns, int count);
void sw_table_view_set_rows(SwTableView *self, const SwRows *rows);
void sw_table_view_sort(SwTableView *self, int column, GtkSortType order);
/* Scrolls to the row; −1 selects none. */
void sw_table_view_select(SwTableView *self, int row);
/* The most rows that it asks room for: 8 unless told. */
void sw_table_view_ask_for_rows(SwTableView *self, int count);

int sw_table_view_get_selected(SwTableView *self);
int sw_table_view_get_row_count(SwTableView *self);
/* The text of a cell, by its place in the order shown. */
char *sw_table_view_dup_text(SwTableView *self, int position, int column);
