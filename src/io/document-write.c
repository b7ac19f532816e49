#include <shellwave/document.h>

#include "io/document-keys.h"

#include <json-glib/json-glib.h>
#include <shellwave/file.h>
#include <shellwave/motion.h>

static JsonObject *add_object(JsonObject *parent, const char *key)
{
    JsonObject *object = json_object_new();
    json_object_set_object_member(parent, key, object);
    return object;
}

static void add_parameters(JsonObject *object, const SwParameterSet *set, gconstpointer values)
{
    for (int i = 0; i < set->count; i++) {
        const SwParameter *parameter = &set->items[i];
        const double value = sw_parameter_get(parameter, values);
        if (parameter->kind == SW_PARAMETER_CHOICE)
            json_object_set_string_member(object, parameter->name,
                                          parameter->choices[(int)value].name);
        else if (parameter->kind == SW_PARAMETER_INTEGER)
            json_object_set_int_member(object, parameter->name, (gint64)value);
        else
            json_object_set_double_member(object, parameter->name, value);
    }
}

static void add_numbers(JsonObject *object, const char *key, const double *values, int count)
{
    JsonArray *array = json_array_sized_new(count);
    for (int i = 0; i < count; i++)
        json_array_add_double_element(array, values[i]);
    json_object_set_array_member(object, key, array);
}

static void add_series(JsonObject *lattice, const SwSeries *table, const SwSeries *record)
{
    if (table != NULL) {
        JsonObject *object = add_object(lattice, SW_KEY_SPECTRUM_TABLE);
        json_object_set_string_member(object, SW_KEY_NAME, table->name);
        add_numbers(object, SW_KEY_PERIODS, table->seconds, table->count);
        add_numbers(object, SW_KEY_ACCELERATIONS, table->acceleration, table->count);
    }
    if (record != NULL) {
        JsonObject *object = add_object(lattice, SW_KEY_RECORD);
        json_object_set_string_member(object, SW_KEY_NAME, record->name);
        json_object_set_double_member(object, SW_KEY_STEP, sw_motion_step(record));
        add_numbers(object, SW_KEY_ACCELERATIONS, record->acceleration, record->count);
    }
}

GBytes *sw_document_to_bytes(const SwDocument *document)
{
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_string_member(root, SW_KEY_FORMAT, SW_FORMAT_NAME);
    json_object_set_int_member(root, SW_KEY_VERSION, SW_DOCUMENT_VERSION);
    JsonObject *lattice = add_object(root, SW_KEY_LATTICE);
    add_parameters(lattice, &sw_lattice_parameters, &document->lattice);
    add_series(lattice, document->lattice.excitation.spectrum.table, document->lattice.record);
    add_parameters(add_object(root, SW_KEY_GRIDSHELL), &sw_gridshell_parameters,
                   &document->gridshell);

    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), root);
    g_autoptr(JsonGenerator) generator = json_generator_new();
    json_generator_set_pretty(generator, TRUE);
    json_generator_set_root(generator, node);
    GString *text = json_generator_to_gstring(generator, g_string_new(NULL));
    return g_string_free_to_bytes(g_string_append_c(text, '\n'));
}

gboolean sw_document_write(const SwDocument *document, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = sw_document_to_bytes(document);
    return sw_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}
