/* Every cell of any table gives valid text, and a finite number or a message. */
#include "fuzz.h"

#include "io/catalogue-file.h"
#include "io/samples-table.h"

static void read_cells(GBytes *bytes)
{
    static const char *const encodings[] = {NULL, NULL, "CP932", "CP1252", "UTF-16"};
    const char *encoding = encodings[g_bytes_get_size(bytes) % G_N_ELEMENTS(encodings)];
    g_autoptr(SwTableReader) reader = sw_table_reader_new(bytes, encoding, NULL);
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

static void take_samples(const SwTable *table)
{
    const SwColumnChoice choice = sw_table_default_choice(table, sw_table_default_target(table));
    g_autoptr(GError) error = NULL;
    g_autoptr(SwSamples) samples = sw_table_to_samples(table, &choice, &error);
    check_outcome(samples != NULL, error);
    g_autoptr(GPtrArray) remarks = sw_table_remarks(table, &choice);
    for (guint i = 0; i < remarks->len; i++)
        g_assert_true(g_utf8_validate(remarks->pdata[i], -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    read_cells(bytes);
    g_autoptr(GError) refusal = NULL;
    g_autoptr(SwCatalogue) catalogue = sw_catalogue_parse(bytes, &refusal);
    check_outcome(catalogue != NULL, refusal);
    g_autoptr(GError) error = NULL;
    g_autoptr(SwTable) table = sw_table_parse(bytes, &error);
    check_outcome(table != NULL, error);
    for (int i = 0; table != NULL && i < table->columns.count; i++) {
        g_autoptr(GError) problem = NULL;
        g_autoptr(SwMatrix) column = sw_table_select(table, &i, 1, &problem);
        check_outcome(column != NULL, problem);
    }
    if (table != NULL)
        take_samples(table);
    return 0;
}
