/* Any record or spectrum that is accepted can be used, saved and opened again. */
#include "fuzz.h"

#include <shellwave/document.h>
#include <shellwave/motion.h>
#include <shellwave/series-file.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    const SwUnit unit = size % 2 == 0 ? SW_UNIT_FROM_FILE : SW_UNIT_GAL;
    g_auto(SwDocument) document;
    sw_document_init(&document);

    g_autoptr(GError) no_record = NULL;
    const SwSeries *record = document.lattice.record =
        sw_record_parse(bytes, "record", unit, &no_record);
    check_outcome(record != NULL, no_record);
    g_assert_true(record == NULL || isfinite(sw_motion_response(record, 0.5, 0.02)));

    g_autoptr(GError) no_table = NULL;
    const SwSeries *table = document.lattice.excitation.spectrum.table =
        sw_spectrum_table_parse(bytes, "table", unit, &no_table);
    check_outcome(table != NULL, no_table);

    if (record != NULL || table != NULL)
        check_round_trip(&document);
    return 0;
}
