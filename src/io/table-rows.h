/* Splits a stream into rows of cells with libcsv, and counts its lines. */
#pragma once

#include <gio/gio.h>

typedef struct SwRows SwRows;

/* The separator ' ' stands for any run of spaces and tabs. */
SwRows *sw_rows_new(GInputStream *stream, char separator);
void sw_rows_free(SwRows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwRows, sw_rows_free)

typedef struct {
    GPtrArray *cells; /* valid UTF-8, trimmed */
    int width;        /* without the empty cells at the end */
    int line;         /* where the row starts, from 1 */
} SwRow;

/* The next row that is not empty, valid until the next call. NULL at the end, or with an error. */
const SwRow *sw_rows_next(SwRows *rows, GError **error);
