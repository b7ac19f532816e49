#include "figure/report/report.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/output.h"
#include "figure/export.h"

#include <glib/gi18n.h>

static gboolean run(SwArguments *arguments, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *title = NULL;
    const GOptionEntry entries[] = {{"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
                                     N_("The PDF file (default report.pdf)"), N_("FILE")},
                                    {"title", 0, 0, G_OPTION_ARG_STRING, &title,
                                     N_("The name of the job, for the first page"), N_("TEXT")},
                                    G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    g_auto(SwLatticeDesign) design;
    if (!sw_parse_design_options(arguments, 0, &design, error))
        return FALSE;
    const char *path = output != NULL ? output : "report.pdf";
    if (!sw_file_is_standard_output(path) && !sw_path_has_ending(path, ".pdf"))
        return sw_usage_fail(error, _("The name “%s” must end in .pdf"), path);
    if (!sw_arguments_claim_output(arguments, path, error))
        return FALSE;

    g_autoptr(SwLatticeStudy) study = sw_lattice_study_new(
        &(SwStudyRequest){.design = &design, .parts = SW_REPORT_PARTS}, sw_cli_task(), error);
    if (study == NULL)
        return FALSE;
    sw_cli_warn_all(study->warnings);
    return sw_lattice_report_write(study, title, path, sw_cli_task(), error);
}

const SwCommand sw_command_report = {"report", NULL, N_("Write a PDF report on a lattice shell"),
                                     run};
