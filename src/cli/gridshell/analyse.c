#include "cli/command.h"
#include "cli/gridshell/summary.h"
#include "cli/output.h"

#include <glib/gi18n.h>

static gboolean run(SwArguments *arguments, GError **error)
{
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print one JSON object"), NULL},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    g_auto(SwDocument) document;
    sw_document_init(&document);
    if (!sw_cli_read_gridshell(arguments, &sw_gridshell_parameters, &document, error))
        return FALSE;
    g_autoptr(SwGridshellAnalysis) analysis =
        sw_gridshell_analyse(&document.gridshell, NULL, sw_cli_task(), error);
    if (analysis == NULL)
        return FALSE;
    sw_cli_print_gridshell(analysis, as_json);
    return TRUE;
}

const SwCommand sw_command_gridshell = {"gridshell", NULL, N_("Analyse a GFRP gridshell"), run};
