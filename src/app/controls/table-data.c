#include "app/controls/table-data.h"

#include <math.h>

static void clear_rows(SwTableData *data)
{
    for (int i = 0; data->texts != NULL && i < data->row_count * data->column_count; i++)
        g_free(data->texts[i]);
    g_clear_pointer(&data->texts, g_free);
    g_clear_pointer(&data->numbers, g_free);
    g_clear_pointer(&data->failed, g_free);
    g_clear_pointer(&data->order, g_free);
    data->row_count = 0;
}

void sw_table_data_clear(SwTableData *data)
{
    clear_rows(data);
    g_free(data->columns);
    *data = (SwTableData){.sort_column = -1};
}

void sw_table_data_set_columns(SwTableData *data, const SwColumn *columns, int count)
{
    sw_table_data_clear(data);
    data->column_count = count;
    data->columns = g_new(SwColumn, count);
    for (int i = 0; i < count; i++)
        data->columns[i] = (SwColumn){.decimals = columns[i].decimals,
                                      .span = columns[i].span > 0 ? columns[i].span : 2,
                                      .text = columns[i].text};
}

void sw_table_data_set_rows(SwTableData *data, const SwRows *rows)
{
    const int cells = rows->count * data->column_count;
    clear_rows(data);
    data->row_count = rows->count;
    data->numbers = g_memdup2(rows->numbers, cells * sizeof(double));
    data->failed = g_memdup2(rows->failed, rows->count * sizeof(gboolean));
    data->order = g_new(int, rows->count);
    if (rows->texts != NULL) {
        data->texts = g_new(char *, cells);
        for (int i = 0; i < cells; i++)
            data->texts[i] = g_strdup(rows->texts[i]);
    }
    sw_table_data_sort(data, data->sort_column, data->sort_order);
}

static int compare_rows(gconstpointer first, gconstpointer second, gpointer user_data)
{
    const SwTableData *data = user_data;
    const int a = *(const int *)first * data->column_count + data->sort_column;
    const int b = *(const int *)second * data->column_count + data->sort_column;
    const int sign = data->sort_order == GTK_SORT_ASCENDING ? 1 : -1;
    if (data->columns[data->sort_column].text && data->texts != NULL)
        return sign * g_strcmp0(data->texts[a], data->texts[b]);
    const double x = data->numbers[a];
    const double y = data->numbers[b];
    if (isnan(x) || isnan(y))
        return (isnan(x) != 0) - (isnan(y) != 0);
    return sign * ((x > y) - (x < y));
}

void sw_table_data_sort(SwTableData *data, int column, GtkSortType order)
{
    data->sort_column = column;
    data->sort_order = order;
    for (int i = 0; i < data->row_count; i++)
        data->order[i] = i;
    if (column >= 0 && data->row_count > 0)
        g_qsort_with_data(data->order, data->row_count, sizeof(int), compare_rows, data);
}

int sw_table_data_find(const SwTableData *data, int row)
{
    for (int i = 0; i < data->row_count; i++)
        if (data->order[i] == row)
            return i;
    return -1;
}

char *sw_table_data_format(const SwTableData *data, int position, int column)
{
    const int cell = data->order[position] * data->column_count + column;
    if (data->texts != NULL && data->texts[cell] != NULL)
        return g_strdup(data->texts[cell]);
    if (data->columns[column].text)
        return g_strdup("");
    if (isnan(data->numbers[cell]))
        return g_strdup("–");
    return g_strdup_printf("%.*f", data->columns[column].decimals, data->numbers[cell]);
}
