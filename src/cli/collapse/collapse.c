#include "cli/collapse/print.h"
#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/output.h"

#include <glib/gi18n.h>

typedef struct {
    char *name;
    gboolean two_mode;
    gboolean elastic;
    gboolean far;
    gboolean sensitivity;
    gboolean checks;
    gboolean json;
} Options;

static void options_clear(Options *options)
{
    g_free(options->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean run_checks(const SwLatticeDesign *design, const Options *options, GError **error)
{
    if (options->name != NULL || options->two_mode || options->elastic || options->far ||
        options->sensitivity)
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

static gboolean run_case(const SwLatticeModel *model, const Options *options, GError **error)
{
    g_autoptr(SwCollapseCase) item = sw_collapse_case_new(
        model, options->name, options->two_mode ? SW_PATTERNS_TWO_MODE : SW_PATTERNS_ENVELOPE,
        sw_cli_task(), error);
    if (item == NULL)
        return FALSE;
    if (options->two_mode && !item->seismic)
        return sw_usage_fail(error, _("--two-mode needs an earthquake, such as --case earthquake"));
    const SwCollapseRunsRequest request = {
        .model = model,
        .item = item,
        .yielding = options->elastic ? SW_STAY_ELASTIC : SW_TUBES_YIELD,
        .follow = options->far ? SW_FOLLOW_FAR : SW_FOLLOW_BRIEFLY};
    g_autoptr(SwCollapseRuns) runs = sw_collapse_runs_new(&request, sw_cli_task(), error);
    SwSensitivity sensitivity;
    if (runs == NULL ||
        (options->sensitivity &&
         !sw_collapse_sensitivity(&request, runs->worst, &sensitivity, sw_cli_task(), error)))
        return FALSE;
    const SwCollapseOutput output = {.model = model,
                                     .item = item,
                                     .runs = runs,
                                     .sensitivity = options->sensitivity ? &sensitivity : NULL};
    if (options->json && runs->paths[runs->worst]->collapse_step < 0) {
        g_autofree char *outcome = sw_collapse_describe_outcome(runs->paths[runs->worst]);
        sw_cli_warn(outcome);
    }
    (options->json ? sw_collapse_print_json : sw_collapse_print_text)(&output);
    return TRUE;
}

static gboolean run(SwArguments *arguments, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"case", 0, 0, G_OPTION_ARG_STRING, &options.name,
         N_("What to raise: a load case, a combination, a formula or “earthquake” (default: the "
            "dead load)"),
         N_("NAME")},
        {"two-mode", 0, 0, G_OPTION_ARG_NONE, &options.two_mode,
         N_("Raise the paper’s P1 and P2, in the place of the envelope patterns"), NULL},
        {"elastic", 0, 0, G_OPTION_ARG_NONE, &options.elastic, N_("Leave yielding out"), NULL},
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
    g_autoptr(SwLatticeModel) model = sw_lattice_model_new(&design, sw_cli_task(), error);
    return model != NULL && run_case(model, &options, error);
}

const SwCommand sw_command_collapse = {
    .name = "collapse", .summary = N_("Raise a load until the roof collapses"), .run = run};
