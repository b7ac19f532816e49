#include "base/file.h"
#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/lattice/file-options.h"
#include "cli/output.h"
#include "cli/sizing/summary.h"
#include "io/catalogue-file.h"
#include "io/document.h"

#include <glib/gi18n.h>

static SwCatalogue *open_catalogue(const char *name, const char *encoding,
                                   const SwLatticeDesign *design, GError **error)
{
    if (name == NULL)
        return sw_catalogue_new_standard(sw_standard_of_rules(sw_lattice_design_rules(design)));
    for (SwStandard standard = 0; standard < SW_STANDARD_COUNT; standard++)
        if (g_ascii_strcasecmp(name, sw_standard_names[standard]) == 0)
            return sw_catalogue_new_standard(standard);
    if (!g_file_test(name, G_FILE_TEST_EXISTS)) {
        g_autofree char *shown = g_filename_display_name(name);
        sw_usage_fail(
            error, _("--catalogue takes jis, en10210 or a table’s file, and there is no file “%s”"),
            shown);
        return NULL;
    }
    SwCatalogue *catalogue = sw_catalogue_read(name, encoding, error);
    sw_name_encoding_option(error);
    return catalogue;
}

static gboolean read_output(SwDocument *document, const char *path, GError **error)
{
    return path == NULL || sw_file_is_standard_output(path) ||
           sw_document_read_if_present(document, path, error);
}

static gboolean run(SwArguments *arguments, GError **error)
{
    gboolean as_json = FALSE;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"catalogue", 0, 0, G_OPTION_ARG_FILENAME, &name,
         N_("The tubes to choose from (default: en10210 by the Eurocodes, else jis)"),
         "jis|en10210|FILE"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print one JSON object"), NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Save the result as a design file"),
         "FILE"},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    g_autofree char *encoding = NULL;
    g_auto(SwLatticeDesign) design;
    if (!sw_parse_base_design(arguments, 0, &design, &encoding, error) ||
        !sw_check_design_options(arguments, &design, error))
        return FALSE;
    g_auto(SwDocument) document;
    sw_document_init(&document);
    g_autoptr(SwCatalogue) catalogue = open_catalogue(name, encoding, &design, error);
    if (catalogue == NULL || !read_output(&document, output, error))
        return FALSE;
    const SwParameter *finish = sw_parameters_find(&sw_lattice_parameters, "tube_finish");
    if (sw_arguments_get_text(arguments, finish) != NULL &&
        design.checking.tube_finish != catalogue->finish)
        return sw_usage_fail(error, _("--tube-finish must be “%s” with the tubes of %s"),
                             finish->choices[catalogue->finish].name, catalogue->title);

    const SwSizingRequest request = {.design = &design, .catalogue = catalogue};
    g_autoptr(SwSizing) sizing = sw_sizing_new(&request, sw_cli_task(), error);
    if (sizing == NULL)
        return FALSE;
    sw_lattice_design_clear(&document.lattice);
    sw_lattice_design_init_copy(&document.lattice, sw_sizing_design(sizing));
    if (output != NULL && !sw_document_write(&document, output, error))
        return FALSE;
    if (as_json)
        sw_sizing_print_json(sizing);
    else
        sw_sizing_print_text(sizing);
    sw_cli_warn_all(sizing->study->warnings);
    return TRUE;
}

const SwCommand sw_command_size = {
    .name = "size",
    .summary = N_("Find the lightest catalogue tubes with which a roof passes every check"),
    .run = run};
