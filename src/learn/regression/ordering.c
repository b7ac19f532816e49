#include "learn/regression/ordering.h"

#include <glib.h>

typedef struct {
    const double *values;
    int stride;
} Column;

static int compare(gconstpointer a, gconstpointer b, gpointer data)
{
    const Column *column = data;
    const double first = column->values[*(const int *)a * column->stride];
    const double second = column->values[*(const int *)b * column->stride];
    return (first > second) - (first < second);
}

int *sw_ascending_order(const double *values, int count, int stride)
{
    Column column = {values, stride};
    int *order = g_new(int, count);
    for (int i = 0; i < count; i++)
        order[i] = i;
    g_qsort_with_data(order, count, sizeof(int), compare, &column);
    return order;
}
