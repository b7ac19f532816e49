/* Samples from the columns of a table. */
#pragma once

#include <shellwave/samples.h>
#include <shellwave/table.h>

/* Indices of columns. */
typedef struct {
    int target;
    int count;
    int inputs[SW_TABLE_MAX_COLUMNS];
} SwColumnChoice;

/* Whether the table has the eight design columns of a gridshell. */
gboolean sw_table_is_gridshell(const SwTable *table);
/* The first result of a gridshell table, and the last column of any other. */
int sw_table_default_target(const SwTable *table);
/* A gridshell table's design columns, never its other results; all columns of any other table.
 * The target is left out of both. */
SwColumnChoice sw_table_default_choice(const SwTable *table, int target);

/* Drops nothing: a cell that is not a number is an error that names its line and column. */
SwSamples *sw_table_to_samples(const SwTable *table, const SwColumnChoice *choice, GError **error);
