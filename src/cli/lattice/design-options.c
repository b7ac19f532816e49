#include "cli/lattice/design-options.h"

#include "cli/output.h"

#include <glib/gi18n.h>
#include <shellwave/document.h>
#include <shellwave/series-file.h>

static gboolean read_design(SwLatticeDesign *design, const char *path, GError **error)
{
    g_auto(SwDocument) document;
    sw_document_init(&document);
    if (!sw_document_read(&document, path, error))
        return FALSE;
    sw_lattice_design_init_copy(design, &document.lattice);
    return TRUE;
}

/* text is the name of a code, or else a table's file. */
static gboolean choose_spectrum(SwLatticeDesign *design, const SwParameter *parameter,
                                const char *text, const char *unit_name, GError **error)
{
    g_autoptr(GError) no_such_code = NULL;
    if (sw_parameter_parse(parameter, design, text, &no_such_code))
        return TRUE;
    if (!g_file_test(text, G_FILE_TEST_EXISTS))
        return sw_usage_fail(error, _("%s, and no file has that name"), no_such_code->message);

    SwUnit unit = SW_UNIT_FROM_FILE;
    if (!sw_unit_parse(unit_name, &unit, error))
        return FALSE;
    g_autoptr(GError) unread = NULL;
    SwSeries *table = sw_spectrum_table_read(text, unit, &unread);
    if (table == NULL && sw_error_needs_unit(unread))
        return sw_usage_fail(error, _("%s (give --spectrum-unit g, gal or m/s2)"), unread->message);
    if (table == NULL) {
        g_propagate_error(error, g_steal_pointer(&unread));
        return FALSE;
    }
    SwSpectrum *spectrum = &design->excitation.spectrum;
    sw_series_unref(spectrum->table);
    spectrum->table = table;
    spectrum->code = SW_SPECTRUM_TABLE;
    return TRUE;
}

gboolean sw_parse_design_options(SwArguments *arguments, int operand_count, SwLatticeDesign *design,
                                 GError **error)
{
    sw_lattice_design_init(design);
    g_autofree char *path = NULL;
    g_autofree char *unit = NULL;
    const GOptionEntry entries[] = {
        {"design", 0, 0, G_OPTION_ARG_FILENAME, &path,
         N_("Start from this design file; the options below override it"), N_("FILE")},
        {"spectrum-unit", 0, 0, G_OPTION_ARG_STRING, &unit,
         N_("Unit of a spectrum table whose header names none"), "g|gal|m/s2"},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    sw_arguments_add_parameters(arguments, &sw_lattice_parameters);
    if (!sw_arguments_parse(arguments, operand_count, error) ||
        (path != NULL && !read_design(design, path, error)))
        return FALSE;

    const SwParameter *code = sw_parameters_find(&sw_lattice_parameters, "spectrum");
    g_autofree char *spectrum = sw_arguments_steal(arguments, code);
    return (spectrum == NULL || choose_spectrum(design, code, spectrum, unit, error)) &&
           sw_arguments_apply(arguments, &sw_lattice_parameters, design, error);
}

void sw_cli_warn_all(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        sw_cli_warn(warnings->pdata[i]);
}
