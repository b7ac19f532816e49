#include "app/controls/row-list.h"

#define CELL_CHARACTERS 64

SwRowList sw_row_list_new(int columns)
{
    return (SwRowList){.columns = columns,
                       .numbers = g_array_new(FALSE, FALSE, sizeof(double)),
                       .texts = g_ptr_array_new_with_free_func(g_free),
                       .failed = g_array_new(FALSE, FALSE, sizeof(gboolean))};
}

void sw_row_list_clear(SwRowList *rows)
{
    g_array_unref(rows->numbers);
    g_ptr_array_unref(rows->texts);
    g_array_unref(rows->failed);
}

char *sw_shorten_name(const char *name, int characters)
{
    if (g_utf8_strlen(name, -1) <= characters)
        return g_strdup(name);
    g_autofree char *start = g_utf8_substring(name, 0, characters);
    char *space = strrchr(start, ' ');
    if (space != NULL && space != start)
        space[1] = '\0';
    return g_strconcat(start, "…", NULL);
}

void sw_row_list_add(SwRowList *rows, const double *numbers, const char *const *texts,
                     gboolean failed)
{
    g_array_append_vals(rows->numbers, numbers, rows->columns);
    g_array_append_val(rows->failed, failed);
    for (int i = 0; i < rows->columns; i++)
        g_ptr_array_add(rows->texts,
                        texts[i] != NULL ? sw_shorten_name(texts[i], CELL_CHARACTERS) : NULL);
}

void sw_row_list_show(const SwRowList *rows, SwTableView *table)
{
    sw_table_view_set_rows(table, &(SwRows){.count = (int)rows->failed->len,
                                            .numbers = (const double *)rows->numbers->data,
                                            .texts = (const char *const *)rows->texts->pdata,
                                            .failed = (const gboolean *)rows->failed->data});
}
