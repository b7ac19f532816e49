#include "cli/lattice/design-options.h"

#include "cli/lattice/file-options.h"
#include "cli/lattice/model-options.h"
#include "cli/output.h"
#include "io/document.h"

#include <glib/gi18n.h>

/* Words that stand in the place of a record's file. */
#define ARTIFICIAL "artificial"
#define STORED "stored"

static gboolean is_record_file(const char *operand)
{
    return operand != NULL && !g_str_equal(operand, ARTIFICIAL) && !g_str_equal(operand, STORED);
}

static gboolean choose_record(SwLatticeDesign *design, const char *operand,
                              const SwFileOptions *files, GError **error)
{
    if (g_str_equal(operand, STORED))
        return design->record != NULL ||
               sw_usage_fail(error, _("Give --design with a file that holds a record"));
    g_clear_pointer(&design->record, sw_series_unref);
    if (g_str_equal(operand, ARTIFICIAL))
        return TRUE;
    design->record = sw_file_options_read_record(files, operand, error);
    return design->record != NULL;
}

/* text is NULL, the name of a code, or else a table's file. */
static gboolean choose_spectrum(SwLatticeDesign *design, const SwParameter *parameter,
                                const char *text, const SwFileOptions *files, gboolean reads_record,
                                GError **error)
{
    g_autoptr(GError) no_such_code = NULL;
    const gboolean is_file =
        text != NULL && !sw_parameter_parse(parameter, design, text, &no_such_code);
    sw_file_options_warn_unused(files, reads_record, is_file);
    if (!is_file)
        return TRUE;
    if (!g_file_test(text, G_FILE_TEST_EXISTS))
        return sw_usage_fail(error, _("%s, and no file has that name"), no_such_code->message);
    SwSeries *table = sw_file_options_read_spectrum(files, text, reads_record, error);
    if (table == NULL)
        return FALSE;
    SwSpectrum *spectrum = &design->excitation.spectrum;
    sw_series_unref(spectrum->table);
    spectrum->table = table;
    spectrum->code = SW_SPECTRUM_TABLE;
    return TRUE;
}

/* All but the spectrum, whose option may name a file. */
static gboolean apply_parameters(const SwArguments *arguments, const SwParameter *code,
                                 SwLatticeDesign *design, GError **error)
{
    const SwParameterSet before = {sw_lattice_parameters.items,
                                   (int)(code - sw_lattice_parameters.items)};
    const SwParameterSet after = {code + 1, sw_lattice_parameters.count - before.count - 1};
    return sw_arguments_apply(arguments, &before, design, error) &&
           sw_arguments_apply(arguments, &after, design, error);
}

static gboolean is_given(const SwArguments *arguments, const char *name)
{
    return sw_arguments_get_text(arguments, sw_parameters_find(&sw_lattice_parameters, name)) !=
           NULL;
}

static gboolean check_loads(const SwArguments *arguments, GError **error)
{
    if (is_given(arguments, "dead_load") && is_given(arguments, "finishes") &&
        !is_given(arguments, "steel_weight"))
        return sw_lattice_refuse_two_loads(error);
    return TRUE;
}

static gboolean parse(SwArguments *arguments, int operand_count, gboolean record_is_operand,
                      SwFileOptions *files, SwLatticeDesign *design, GError **error)
{
    sw_lattice_design_init(design);
    g_autofree char *path = NULL;
    g_autofree char *record_path = NULL;
    g_auto(GStrv) formulas = NULL;
    const GOptionEntry entries[] = {
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &record_path,
         N_("Ground-motion record, in place of the design’s or the artificial motion"), N_("FILE")},
        {"design", 0, 0, G_OPTION_ARG_FILENAME, &path,
         N_("Start from this design file; the options below override it"), N_("FILE")},
        {"combination", 0, 0, G_OPTION_ARG_STRING_ARRAY, &formulas,
         N_("Also check this combination, such as “1.2G + 1.6S + 0.5W”; may be repeated"),
         N_("FORMULA")},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, record_is_operand ? entries + 1 : entries);
    g_auto(SwModelOptions) model = {0};
    sw_model_options_add(&model, arguments);
    sw_file_options_add(files, arguments);
    sw_arguments_add_parameters(arguments, &sw_lattice_parameters);
    if (!sw_arguments_parse(arguments, operand_count, error) || !check_loads(arguments, error) ||
        (path != NULL && !sw_lattice_design_read(design, path, error)) ||
        !sw_model_options_import(&model, files->encoding, design, error))
        return FALSE;
    for (GStrv formula = formulas; formula != NULL && *formula != NULL; formula++)
        if (!sw_lattice_design_add_combination(design, *formula, error))
            return FALSE;

    const SwParameter *code = sw_parameters_find(&sw_lattice_parameters, "spectrum");
    const char *spectrum = sw_arguments_get_text(arguments, code);
    const char *record = record_is_operand ? sw_arguments_get_operand(arguments, 0) : record_path;
    return choose_spectrum(design, code, spectrum, files, is_record_file(record), error) &&
           (record == NULL || choose_record(design, record, files, error)) &&
           apply_parameters(arguments, code, design, error) &&
           sw_model_options_finish(&model, design, error);
}

gboolean sw_is_of_another_form(const SwParameter *parameter, const SwLatticeDesign *design)
{
    SwLatticeDesign by_angle = *design; /* a rise only overrules the angle */
    by_angle.rise = 0;
    return parameter->offset < offsetof(SwLatticeDesign, slenderness) &&
           !sw_parameter_applies(parameter, &by_angle);
}

gboolean sw_is_of_another_spectrum(const SwParameter *parameter, const SwLatticeDesign *design)
{
    const gsize first = offsetof(SwLatticeDesign, excitation.spectrum);
    return parameter->offset >= first && parameter->offset < first + sizeof(SwSpectrum) &&
           !sw_parameter_applies(parameter, design);
}

gboolean sw_check_design_options(const SwArguments *arguments, const SwLatticeDesign *design,
                                 GError **error)
{
    for (int i = 0; i < sw_lattice_parameters.count; i++) {
        const SwParameter *parameter = &sw_lattice_parameters.items[i];
        if (sw_arguments_get_text(arguments, parameter) == NULL ||
            sw_parameter_applies(parameter, design))
            continue;
        g_autofree char *option = sw_option_name(parameter);
        if (sw_is_of_another_form(parameter, design))
            return sw_usage_fail(error, _("%s belongs to another form of roof than the one in use"),
                                 option);
        if (sw_is_of_another_spectrum(parameter, design))
            return sw_usage_fail(error,
                                 _("%s belongs to another spectrum than the one in use: choose "
                                   "that one with --spectrum"),
                                 option);
        g_autofree char *warning = g_strdup_printf(_("%s has no effect on this design."), option);
        sw_cli_warn(warning);
    }
    return TRUE;
}

gboolean sw_parse_base_design(SwArguments *arguments, int operand_count, SwLatticeDesign *design,
                              char **encoding, GError **error)
{
    g_auto(SwFileOptions) files = {0};
    const gboolean is_parsed = parse(arguments, operand_count, FALSE, &files, design, error);
    *encoding = g_steal_pointer(&files.encoding);
    return is_parsed;
}

gboolean sw_parse_design_options(SwArguments *arguments, int operand_count, SwLatticeDesign *design,
                                 GError **error)
{
    g_auto(SwFileOptions) files = {0};
    return parse(arguments, operand_count, FALSE, &files, design, error) &&
           sw_check_design_options(arguments, design, error);
}

gboolean sw_parse_record_and_design(SwArguments *arguments, SwLatticeDesign *design, GError **error)
{
    g_auto(SwFileOptions) files = {0};
    return parse(arguments, 1, TRUE, &files, design, error) &&
           sw_check_design_options(arguments, design, error);
}

void sw_cli_warn_all(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        sw_cli_warn(warnings->pdata[i]);
}
