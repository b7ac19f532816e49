/* Any design that is accepted is within its limits, and is the same after saving and opening. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_auto(SwDocument) document;
    sw_document_init(&document);
    const gboolean parsed = sw_document_parse(&document, bytes, &error);
    check_outcome(parsed, error);
    if (parsed) {
        g_assert_true(sw_parameters_check(&sw_lattice_parameters, &document.lattice, NULL));
        check_round_trip(&document);
    }
    return 0;
}
