#include "io/document.h"

#include "base/error.h"
#include "base/file.h"
#include "base/number.h"
#include "io/document-keys.h"
#include "io/frame-json.h"
#include "io/series-formats.h"
#include "seismic/motion/motion.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static GArray *get_numbers(const json_t *object, const char *key, GError **error)
{
    const json_t *list = json_object_get(object, key);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_set_size(numbers, json_array_size(list));
    if (numbers->len > 0 &&
        sw_json_to_numbers(list, &g_array_index(numbers, double, 0), numbers->len))
        return g_steal_pointer(&numbers);
    sw_fail(error, SW_ERROR_FORMAT, _("“%s” must be a list of numbers"), key);
    return NULL;
}

/* Some choices are named by a digit, which people write without quotation marks. */
static gboolean read_choice(const json_t *value, const SwParameter *parameter, gpointer values,
                            GError **error)
{
    if (json_is_string(value))
        return sw_parameter_parse(parameter, values, json_string_value(value), error);
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (json_is_number(value))
        return sw_parameter_parse(parameter, values,
                                  sw_number_format(number, json_number_value(value)), error);
    g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY);
    return sw_parameter_parse(parameter, values, text, error);
}

static gboolean read_parameter(json_t *object, const SwParameter *parameter, gpointer values,
                               GError **error)
{
    const json_t *found = json_object_get(object, parameter->name);
    if (found == NULL)
        return TRUE;
    if (parameter->kind == SW_PARAMETER_CHOICE)
        return read_choice(found, parameter, values, error);
    double value = parameter->initial;
    const gboolean automatic = parameter->automatic && json_is_null(found);
    if ((!automatic && !sw_json_get_number(object, parameter->name, &value, error)) ||
        !sw_parameter_check(parameter, value, error))
        return FALSE;
    sw_parameter_state(parameter, values, value);
    return TRUE;
}

static gboolean read_parameters(json_t *object, const char *const *other_keys,
                                const SwParameterSet *set, gpointer values, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)other_keys);
    for (int i = 0; i < set->count; i++)
        g_strv_builder_add(builder, set->items[i].name);
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    if (!sw_json_check_keys(object, (const char *const *)keys, error))
        return FALSE;
    for (int i = 0; i < set->count; i++)
        if (!read_parameter(object, &set->items[i], values, error))
            return FALSE;
    return TRUE;
}

static SwSeries *new_table(json_t *object, const char *name, guint count, GError **error)
{
    g_autoptr(GArray) periods = get_numbers(object, SW_KEY_PERIODS, error);
    if (periods == NULL)
        return NULL;
    if (periods->len != count) {
        sw_fail(error, SW_ERROR_FORMAT, _("“%s” and “%s” differ in length"), SW_KEY_PERIODS,
                SW_KEY_ACCELERATIONS);
        return NULL;
    }
    SwSeries *table = sw_series_new(name, (int)count);
    memcpy(table->seconds, periods->data, sizeof(double) * count);
    return table;
}

static SwSeries *read_series_object(json_t *object, gboolean is_record, GError **error)
{
    const char *const keys[] = {SW_KEY_NAME, SW_KEY_ACCELERATIONS,
                                is_record ? SW_KEY_STEP : SW_KEY_PERIODS, NULL};
    if (!sw_json_check_keys(object, keys, error))
        return NULL;
    const char *name = "";
    if (sw_json_has(object, SW_KEY_NAME) && !sw_json_get_text(object, SW_KEY_NAME, &name, error))
        return NULL;
    g_autoptr(GArray) values = get_numbers(object, SW_KEY_ACCELERATIONS, error);
    double step = 0;
    if (values == NULL || (is_record && !sw_json_get_number(object, SW_KEY_STEP, &step, error)))
        return NULL;

    g_autoptr(SwSeries) series = is_record ? sw_motion_new(name, values->len, step, error)
                                           : new_table(object, name, values->len, error);
    if (series == NULL)
        return NULL;
    memcpy(series->acceleration, values->data, sizeof(double) * values->len);
    if (!sw_series_check_peak(series, error) ||
        (!is_record && !sw_spectrum_table_check(series, NULL, error)))
        return NULL;
    return g_steal_pointer(&series);
}

static gboolean read_series(json_t *lattice, const char *key, SwSeries **series, GError **error)
{
    json_t *object = NULL;
    if (!sw_json_get_object(lattice, key, &object, error))
        return FALSE;
    if (object != NULL)
        *series = read_series_object(object, g_str_equal(key, SW_KEY_RECORD), error);
    return object == NULL || *series != NULL || sw_json_fail_within(key, error);
}

static gboolean read_group_tube(json_t *object, SwLatticeDesign *design, GError **error)
{
    static const char *const keys[] = {SW_KEY_GROUP, SW_KEY_DIAMETER, SW_KEY_THICKNESS, NULL};
    const char *group = "";
    double diameter = 0;
    double thickness = 0;
    if (!sw_json_check_keys(object, keys, error) ||
        !sw_json_get_text(object, SW_KEY_GROUP, &group, error) ||
        !sw_json_get_number(object, SW_KEY_DIAMETER, &diameter, error) ||
        !sw_json_get_number(object, SW_KEY_THICKNESS, &thickness, error))
        return FALSE;
    if (sw_lattice_design_find_tube(design, group) != NULL)
        return sw_fail(error, SW_ERROR_FORMAT, _("An earlier tube is for the same group"));
    return sw_lattice_design_set_tube(design, group, diameter, thickness, error);
}

static gboolean read_group_tubes(const json_t *lattice, SwLatticeDesign *design, GError **error)
{
    json_t *tubes = NULL;
    if (!sw_json_get_list(lattice, SW_KEY_GROUP_TUBES, &tubes, error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(tubes); i++) {
        if (!read_group_tube(json_array_get(tubes, i), design, error)) {
            g_autofree char *place = g_strdup_printf("%s %d", SW_KEY_GROUP_TUBES, (int)i + 1);
            return sw_json_fail_within(place, error);
        }
    }
    return TRUE;
}

static gboolean read_combinations(const json_t *lattice, SwLatticeDesign *design, GError **error)
{
    json_t *list = NULL;
    if (!sw_json_get_list(lattice, SW_KEY_COMBINATIONS, &list, error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(list); i++) {
        const char *formula = json_string_value(json_array_get(list, i));
        if (formula == NULL)
            return sw_fail(error, SW_ERROR_FORMAT, _("“%s” must be a list of texts"),
                           SW_KEY_COMBINATIONS);
        if (!sw_lattice_design_add_combination(design, formula, error))
            return sw_json_fail_within(SW_KEY_COMBINATIONS, error);
    }
    return TRUE;
}

static gboolean read_model(const json_t *lattice, SwStructure **model, GError **error)
{
    json_t *object = NULL;
    if (!sw_json_get_object(lattice, SW_KEY_MODEL, &object, error))
        return FALSE;
    if (object == NULL)
        return TRUE;
    *model = sw_frame_json_read_stored(object, error);
    return *model != NULL || sw_json_fail_within(SW_KEY_MODEL, error);
}

static gboolean read_lattice(json_t *object, SwLatticeDesign *design, GError **error)
{
    static const char *const other_keys[] = {SW_KEY_SPECTRUM_TABLE, SW_KEY_RECORD,
                                             SW_KEY_GROUP_TUBES,    SW_KEY_COMBINATIONS,
                                             SW_KEY_MODEL,          NULL};
    if (sw_json_has(object, "dead_load") && sw_json_has(object, "finishes") &&
        !sw_json_has(object, "steel_weight"))
        return sw_lattice_refuse_two_loads(error);
    return read_parameters(object, other_keys, &sw_lattice_parameters, design, error) &&
           read_series(object, SW_KEY_SPECTRUM_TABLE, &design->excitation.spectrum.table, error) &&
           read_series(object, SW_KEY_RECORD, &design->record, error) &&
           read_group_tubes(object, design, error) && read_combinations(object, design, error) &&
           read_model(object, &design->imported, error);
}

/* Version 1 knew no finishes and no vertical spectrum of ASCE 7's. These choices keep its mass and
 * its CQC; a design that is shaken sideways takes the code's vertical spectrum for its checks. */
static void upgrade_version_1(SwLatticeDesign *design)
{
    SwSpectrum *spectrum = &design->excitation.spectrum;
    design->steel_weight = SW_STEEL_WEIGHT_INCLUDED;
    if (spectrum->code == SW_SPECTRUM_ASCE7 && design->excitation.direction == SW_Z)
        spectrum->asce.vertical = SW_ASCE_SCALED_HORIZONTAL;
}

/* Version 2 had the elastic checks alone, and no limit on deflection. */
static void upgrade_version_2(SwLatticeDesign *design)
{
    design->checking.rules = SW_RULES_ELASTIC;
    design->checking.deflection_limit = 0;
}

static gboolean read_sections(json_t *root, SwDocument *document, GError **error)
{
    static const char *const keys[] = {SW_KEY_FORMAT, SW_KEY_VERSION, SW_KEY_LATTICE,
                                       SW_KEY_GRIDSHELL, NULL};
    static const char *const no_keys[] = {NULL};
    json_t *lattice = NULL;
    json_t *gridshell = NULL;
    if (!sw_json_check_keys(root, keys, error) ||
        !sw_json_get_object(root, SW_KEY_LATTICE, &lattice, error) ||
        !sw_json_get_object(root, SW_KEY_GRIDSHELL, &gridshell, error))
        return FALSE;
    if (lattice != NULL && !read_lattice(lattice, &document->lattice, error))
        return sw_json_fail_within(SW_KEY_LATTICE, error);
    if (gridshell != NULL &&
        !read_parameters(gridshell, no_keys, &sw_gridshell_parameters, &document->gridshell, error))
        return sw_json_fail_within(SW_KEY_GRIDSHELL, error);
    return TRUE;
}

gboolean sw_document_parse(SwDocument *document, GBytes *bytes, GError **error)
{
    g_autoptr(json_t) root = sw_json_parse(bytes, error);
    if (root == NULL) {
        g_prefix_error(error, _("This is not a Shellwave design, or it is damaged. "));
        return FALSE;
    }
    g_auto(SwDocument) parsed;
    sw_document_init(&parsed);
    if (!sw_json_check_format(root, SW_FORMAT_NAME, SW_DOCUMENT_VERSION, _("design"), error) ||
        !read_sections(root, &parsed, error))
        return FALSE;
    const double version = json_number_value(json_object_get(root, SW_KEY_VERSION));
    if (version <= 1)
        upgrade_version_1(&parsed.lattice);
    if (version <= 2 && !sw_json_has(json_object_get(root, SW_KEY_LATTICE), "rules"))
        upgrade_version_2(&parsed.lattice);
    sw_document_clear(document);
    sw_document_init_copy(document, &parsed);
    return TRUE;
}

gboolean sw_document_read(SwDocument *document, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = sw_file_read(path, SW_DOCUMENT_MAX_FILE_SIZE, error);
    if (bytes == NULL)
        return FALSE;
    g_autofree char *name = g_filename_display_basename(path);
    return sw_document_parse(document, bytes, error) || sw_json_fail_within(name, error);
}

gboolean sw_document_read_if_present(SwDocument *document, const char *path, GError **error)
{
    GStatBuf status;
    return sw_file_is_standard_output(path) || g_stat(path, &status) != 0 || status.st_size == 0 ||
           sw_document_read(document, path, error);
}
