#include "base/sort.h"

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

int *sw_descending_order(const double *values, int count)
{
    g_autofree double *negated = g_new(double, count);
    for (int i = 0; i < count; i++)
        negated[i] = -values[i];
    return sw_ascending_order(negated, count, 1);
}
