/* Every cell of any table gives valid text, and a finite number or a message. */
#include "fuzz.h"

#include <shellwave/table.h>

static void read_cells(GBytes *bytes)
{
    g_autoptr(SwTableReader) reader = sw_table_reader_new(bytes, NULL);
    while (reader != NULL && sw_table_reader_next(reader, NULL)) {
        for (int i = 0; i < sw_table_reader_get_columns(reader)->count; i++) {
            g_autoptr(GError) error = NULL;
            g_autofree char *text = sw_table_reader_dup_normalised(reader, i, &error);
            check_outcome(text != NULL, error);
            g_assert_true(text == NULL || g_utf8_validate(text, -1, NULL));
            double value = 0;
            if (sw_table_reader_get_number(reader, i, &value, NULL))
                g_assert_true(isfinite(value) && g_ascii_strtod(text, NULL) == value);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    read_cells(bytes);
    g_autoptr(GError) error = NULL;
    g_autoptr(SwTable) table = sw_table_parse(bytes, &error);
    check_outcome(table != NULL, error);
    for (int i = 0; table != NULL && i < table->columns.count; i++) {
        g_autoptr(GError) problem = NULL;
        g_autoptr(SwMatrix) column = sw_table_select(table, &i, 1, &problem);
        check_outcome(column != NULL, problem);
    }
    return 0;
}
