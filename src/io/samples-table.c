#include <shellwave/samples-table.h>

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>
#include <shellwave/gridshell-table.h>

static int find_gridshell_column(const SwTable *table, int column)
{
    return sw_columns_find(&table->columns, sw_gridshell_column_names[column], NULL);
}

gboolean sw_table_is_gridshell(const SwTable *table)
{
    for (int j = 0; j < SW_GRIDSHELL_INPUTS; j++) {
        if (find_gridshell_column(table, j) < 0)
            return FALSE;
    }
    return TRUE;
}

int sw_table_default_target(const SwTable *table)
{
    const int stress = find_gridshell_column(table, SW_GRIDSHELL_COLUMN_F1);
    return stress >= 0 && sw_table_is_gridshell(table) ? stress : table->columns.count - 1;
}

SwColumnChoice sw_table_default_choice(const SwTable *table, int target)
{
    const gboolean is_gridshell = sw_table_is_gridshell(table);
    SwColumnChoice choice = {.target = target};
    for (int j = 0; j < (is_gridshell ? SW_GRIDSHELL_INPUTS : table->columns.count); j++) {
        const int column = is_gridshell ? find_gridshell_column(table, j) : j;
        if (column != target)
            choice.inputs[choice.count++] = column;
    }
    return choice;
}

SwSamples *sw_table_to_samples(const SwTable *table, const SwColumnChoice *choice, GError **error)
{
    if (!sw_samples_check_size(table->values->rows, choice->count, error))
        return NULL;
    const char *names[SW_SAMPLES_MAX_INPUTS + 1] = {NULL};
    for (int j = 0; j < choice->count; j++) {
        names[j] = table->columns.names[choice->inputs[j]];
        if (choice->inputs[j] == choice->target) {
            sw_fail(error, SW_ERROR_INPUT,
                    _("Column “%s” is the target, so it cannot also be an input."), names[j]);
            return NULL;
        }
        for (int k = 0; k < j; k++) {
            if (choice->inputs[k] == choice->inputs[j]) {
                sw_fail(error, SW_ERROR_INPUT, _("Column “%s” is among the inputs twice."),
                        names[j]);
                return NULL;
            }
        }
    }
    g_autoptr(SwMatrix) inputs = sw_table_select(table, choice->inputs, choice->count, error);
    if (inputs == NULL)
        return NULL;
    g_autoptr(SwMatrix) target = sw_table_select(table, &choice->target, 1, error);
    if (target == NULL)
        return NULL;
    return sw_samples_new(names, inputs, table->columns.names[choice->target], target->data, error);
}
