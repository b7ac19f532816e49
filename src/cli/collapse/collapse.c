#include "cli/collapse/print.h"
#include "cli/collapse/raising.h"
#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/output.h"

#include <glib/gi18n.h>

typedef struct {
    SwRaisingOptions raising;
    gboolean far;
    gboolean sensitivity;
    gboolean checks;
    gboolean json;
} Options;

static void options_clear(Options *options)
{
    sw_raising_options_clear(&options->raising);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean run_checks(const SwLatticeDesign *design, const Options *options, GError **error)
{
    if (options->raising.name != NULL || options->raising.two_mode || options->raising.elastic ||
        options->far || options->sensitivity)
        return sw_usage_fail(error,
                             _("--checks chooses its own loads and analysis, so it goes only "
                               "with --json and the design options"));
    g_autoptr(SwLatticeStudy) study = sw_lattice_study_new(
        &(SwStudyRequest){.design = design, .parts = SW_STUDY_CONFIRMED}, sw_cli_task(), error);
    if (study == NULL)
        return FALSE;
    sw_cli_warn_all(study->warnings);
    (options->json ? sw_collapse_print_checks_json : sw_collapse_print_checks_text)(study);
    return TRUE;
}

static gboolean run_case(const SwLatticeDesign *design, const Options *options, GError **error)
{
    g_auto(SwRaising) raising = {0};
    SwSensitivity sensitivity;
    if (!sw_raising_run(&raising, design, &options->raising,
                        options->far ? SW_FOLLOW_FAR : SW_FOLLOW_BRIEFLY, error) ||
        (options->sensitivity && !sw_raising_vary_imperfection(&raising, &sensitivity, error)))
        return FALSE;
    const SwCollapseOutput output = {.model = raising.model,
                                     .item = raising.item,
                                     .runs = raising.runs,
                                     .sensitivity = options->sensitivity ? &sensitivity : NULL};
    if (options->json)
        sw_raising_warn_of_no_collapse(&raising);
    (options->json ? sw_collapse_print_json : sw_collapse_print_text)(&output);
    return TRUE;
}

static gboolean run(SwArguments *arguments, GError **error)
{
    g_auto(Options) options = {0};
    sw_raising_options_add(&options.raising, arguments,
                           N_("What to raise: a load case, a combination, a formula or "
                              "“earthquake” (default: the dead load)"));
    const GOptionEntry entries[] = {
        {"far", 0, 0, G_OPTION_ARG_NONE, &options.far, N_("Follow the path far past its peak"),
         NULL},
        {"sensitivity", 0, 0, G_OPTION_ARG_NONE, &options.sensitivity,
         N_("Also give the collapse factor for several sizes of imperfection"), NULL},
        {"checks", 0, 0, G_OPTION_ARG_NONE, &options.checks,
         N_("Follow the governing combinations, and give the verdict that rests on them"), NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_("Print one JSON object"), NULL},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    g_auto(SwLatticeDesign) design;
    if (!sw_parse_design_options(arguments, 0, &design, error))
        return FALSE;
    if (options.checks)
        return run_checks(&design, &options, error);
    return run_case(&design, &options, error);
}

const SwCommand sw_command_collapse = {
    .name = "collapse", .summary = N_("Raise a load until the roof collapses"), .run = run};
