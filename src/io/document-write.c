#include "io/document.h"

#include "base/error.h"
#include "base/file.h"
#include "io/document-keys.h"
#include "io/frame-json.h"
#include "seismic/motion/motion.h"

#include <glib/gi18n-lib.h>

/* Also those that do not apply now, so that none is lost. */
static void add_parameters(SwJson *json, const SwParameterSet *set, gconstpointer values)
{
    for (int i = 0; i < set->count; i++)
        sw_json_parameter(json, &set->items[i], values);
}

static void add_series(SwJson *json, const char *key, const SwSeries *series)
{
    if (series == NULL)
        return;
    sw_json_begin_object(json, key);
    sw_json_string(json, SW_KEY_NAME, series->name);
    if (g_str_equal(key, SW_KEY_RECORD))
        sw_json_number(json, SW_KEY_STEP, sw_motion_step(series));
    else
        sw_json_numbers(json, SW_KEY_PERIODS, series->seconds, series->count);
    sw_json_numbers(json, SW_KEY_ACCELERATIONS, series->acceleration, series->count);
    sw_json_end(json);
}

static void add_group_tubes(SwJson *json, const SwLatticeDesign *design)
{
    sw_json_begin_array(json, SW_KEY_GROUP_TUBES);
    for (int i = 0; i < design->group_tube_count; i++) {
        const SwGroupTube *tube = &design->group_tubes[i];
        sw_json_begin_object(json, NULL);
        sw_json_one_line(json);
        sw_json_string(json, SW_KEY_GROUP, tube->group);
        sw_json_number(json, SW_KEY_DIAMETER, tube->diameter);
        sw_json_number(json, SW_KEY_THICKNESS, tube->thickness);
        sw_json_end(json);
    }
    sw_json_end(json);
}

static void add_combinations(SwJson *json, const SwChecking *checking)
{
    sw_json_begin_array(json, SW_KEY_COMBINATIONS);
    for (int i = 0; i < checking->combination_count; i++)
        sw_json_string(json, NULL, checking->combinations[i]);
    sw_json_end(json);
}

static void add_lattice(SwJson *json, const SwLatticeDesign *design)
{
    sw_json_begin_object(json, SW_KEY_LATTICE);
    add_parameters(json, &sw_lattice_parameters, design);
    if (design->group_tube_count > 0)
        add_group_tubes(json, design);
    if (design->checking.combination_count > 0)
        add_combinations(json, &design->checking);
    add_series(json, SW_KEY_SPECTRUM_TABLE, design->excitation.spectrum.table);
    add_series(json, SW_KEY_RECORD, design->record);
    if (design->imported != NULL)
        sw_frame_json_write_stored(json, SW_KEY_MODEL, design->imported);
    sw_json_end(json);
}

GBytes *sw_document_to_bytes(const SwDocument *document)
{
    g_autoptr(SwJson) json = sw_json_begin();
    sw_json_string(json, SW_KEY_FORMAT, SW_FORMAT_NAME);
    sw_json_integer(json, SW_KEY_VERSION, SW_DOCUMENT_VERSION);
    add_lattice(json, &document->lattice);
    sw_json_begin_object(json, SW_KEY_GRIDSHELL);
    add_parameters(json, &sw_gridshell_parameters, &document->gridshell);
    sw_json_end(json);
    const GString *text = sw_json_finish(json);
    return g_bytes_new(text->str, text->len);
}

gboolean sw_document_write(const SwDocument *document, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = sw_document_to_bytes(document);
    if (g_bytes_get_size(bytes) > SW_DOCUMENT_MAX_FILE_SIZE)
        return sw_fail(error, SW_ERROR_LIMIT,
                       _("The design is not saved: with its model it would take over %d MB, and "
                         "could not be opened again"),
                       SW_DOCUMENT_MAX_FILE_SIZE / 1000000);
    return sw_file_write_bytes(path, bytes, error);
}
