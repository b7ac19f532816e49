#include "cli/collapse/raising.h"

#include "cli/output.h"

#include <glib/gi18n.h>

void sw_raising_options_add(SwRaisingOptions *options, SwArguments *arguments,
                            const char *case_help)
{
    const GOptionEntry entries[] = {
        {"case", 0, 0, G_OPTION_ARG_STRING, &options->name, case_help, N_("NAME")},
        {"two-mode", 0, 0, G_OPTION_ARG_NONE, &options->two_mode,
         N_("Raise the paper’s P1 and P2, in the place of the envelope patterns"), NULL},
        {"elastic", 0, 0, G_OPTION_ARG_NONE, &options->elastic, N_("Leave yielding out"), NULL},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
}

void sw_raising_options_clear(SwRaisingOptions *options)
{
    g_free(options->name);
}

gboolean sw_raising_run(SwRaising *raising, const SwLatticeDesign *design,
                        const SwRaisingOptions *options, SwFollow follow, GError **error)
{
    raising->model = sw_lattice_model_new(design, sw_cli_task(), error);
    if (raising->model == NULL)
        return FALSE;
    raising->item = sw_collapse_case_new(
        raising->model, options->name,
        options->two_mode ? SW_PATTERNS_TWO_MODE : SW_PATTERNS_ENVELOPE, sw_cli_task(), error);
    if (raising->item == NULL)
        return FALSE;
    if (options->two_mode && !raising->item->seismic)
        return sw_usage_fail(error, _("--two-mode needs an earthquake, such as --case earthquake"));
    raising->request =
        (SwCollapseRunsRequest){.model = raising->model,
                                .item = raising->item,
                                .yielding = options->elastic ? SW_STAY_ELASTIC : SW_TUBES_YIELD,
                                .follow = follow};
    raising->runs = sw_collapse_runs_new(&raising->request, sw_cli_task(), error);
    return raising->runs != NULL;
}

gboolean sw_raising_vary_imperfection(const SwRaising *raising, SwSensitivity *sensitivity,
                                      GError **error)
{
    return sw_collapse_sensitivity(&raising->request, raising->runs->worst, sensitivity,
                                   sw_cli_task(), error);
}

void sw_raising_warn_of_no_collapse(const SwRaising *raising)
{
    const SwCollapsePath *path = raising->runs->paths[raising->runs->worst];
    if (path->collapse_step >= 0)
        return;
    g_autofree char *outcome = sw_collapse_describe_outcome(path);
    sw_cli_warn(outcome);
}

void sw_raising_clear(SwRaising *raising)
{
    sw_collapse_runs_free(raising->runs);
    sw_collapse_case_free(raising->item);
    g_clear_pointer(&raising->model, sw_lattice_model_free);
}
