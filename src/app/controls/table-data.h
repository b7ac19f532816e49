/* What an SwTableView shows, and in which order. */
#pragma once

#include "app/controls/table-view.h"

typedef struct {
    int column_count;
    int row_count;
    SwColumn *columns; /* without their texts */
    double *numbers;   /* rows × columns */
    char **texts;      /* rows × columns, or NULL */
    gboolean *failed;  /* per row, or NULL */
    int *order;        /* the row at each position */
    int sort_column;   /* −1: as given */
    GtkSortType sort_order;
} SwTableData;

void sw_table_data_clear(SwTableData *data);
void sw_table_data_set_columns(SwTableData *data, const SwColumn *columns, int count);
void sw_table_data_set_rows(SwTableData *data, const SwRows *rows);
void sw_table_data_sort(SwTableData *data, int column, GtkSortType order);
int sw_table_data_find(const SwTableData *data, int row); /* its position, or −1 */
char *sw_table_data_format(const SwTableData *data, int position, int column);
