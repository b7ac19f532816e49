/* Tables as people save them: cells split by commas, semicolons, tabs or spaces, with decimal
 * points or commas, a byte-order mark, empty rows, or a title above the header. */
#pragma once

#include <shellwave/matrix.h>

#define SW_TABLE_MAX_COLUMNS 1000
#define SW_TABLE_MAX_ROWS 1000000 /* these two bound whole tables, not the reader */
#define SW_TABLE_MAX_CELLS 20000000

typedef struct {
    int count;
    char **names;        /* count, then NULL; a column with no name is called "column N" */
    gboolean has_header; /* FALSE: the file starts with its data */
} SwColumns;

/* Ignores letter case. -1, with an error that lists the names, if there is no such column. */
int sw_columns_find(const SwColumns *columns, const char *name, GError **error);

/* Reads row by row, in constant memory. Errors name the line and column but not the file. */
typedef struct SwTableReader SwTableReader;

SwTableReader *sw_table_reader_open(const char *path, GError **error);
SwTableReader *sw_table_reader_new(GBytes *bytes, GError **error);
void sw_table_reader_free(SwTableReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwTableReader, sw_table_reader_free)

const SwColumns *sw_table_reader_get_columns(const SwTableReader *reader);
/* Moves to the next row that is not empty. FALSE at the end, with an error only if the rest of the
 * file cannot be read. */
gboolean sw_table_reader_next(SwTableReader *reader, GError **error);

/* The rest is about the current row. A failure here does not stop the reading. */

int sw_table_reader_get_line(const SwTableReader *reader);
/* Fails if the row has more cells than the table has columns. */
gboolean sw_table_reader_check_row(const SwTableReader *reader, GError **error);
/* Trimmed UTF-8; "" for an empty or missing cell. */
const char *sw_table_reader_get_text(const SwTableReader *reader, int column);
gboolean sw_table_reader_get_number(const SwTableReader *reader, int column, double *value,
                                    GError **error);
/* A number rewritten with a decimal point, and any other text as it is. Fails only on a number
 * that is ambiguous, such as 1,234 in a file with no other decimal comma. */
char *sw_table_reader_dup_normalised(const SwTableReader *reader, int column, GError **error);

/* A whole table. Its cells need be numbers only in the columns that are selected. */
typedef struct {
    SwColumns columns;
    SwMatrix *values;  /* rows × columns; NAN where a cell is not a number */
    int *lines;        /* per row */
    GError **problems; /* per column: about its first cell that is not a number, or NULL */
} SwTable;

/* Both fail on a table with no rows. sw_table_read() names the file in its errors. */
SwTable *sw_table_read(const char *path, GError **error);
SwTable *sw_table_parse(GBytes *bytes, GError **error);
void sw_table_free(SwTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwTable, sw_table_free)

/* rows × count, of the columns with these indices. Fails on a cell that is not a number. */
SwMatrix *sw_table_select(const SwTable *table, const int *columns, int count, GError **error);
