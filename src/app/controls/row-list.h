/* Rows for an SwTableView, gathered one by one. */
#pragma once

#include "app/controls/table-view.h"

typedef struct {
    int columns;
    GArray *numbers;
    GPtrArray *texts;
    GArray *failed;
} SwRowList;

SwRowList sw_row_list_new(int columns);
void sw_row_list_clear(SwRowList *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwRowList, sw_row_list_clear)

/* Copies a number and a text, which may be NULL, for each column. */
void sw_row_list_add(SwRowList *rows, const double *numbers, const char *const *texts,
                     gboolean failed);
void sw_row_list_show(const SwRowList *rows, SwTableView *table);

/* At most so many characters and an ellipsis, which follows a whole word if it can. */
char *sw_shorten_name(const char *name, int characters);
