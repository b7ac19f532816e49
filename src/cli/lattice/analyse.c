#include "cli/lattice/analyse.h"

#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/output.h"
#include "io/document.h"

#include <glib/gi18n.h>

static gboolean save_design(const SwLatticeDesign *design, const char *path, GError **error)
{
    g_auto(SwDocument) document;
    sw_document_init(&document);
    if (!sw_document_read_if_present(&document, path, error))
        return FALSE;
    sw_lattice_design_clear(&document.lattice);
    sw_lattice_design_init_copy(&document.lattice, design);
    return sw_document_write(&document, path, error);
}

static gboolean skip_parts(SwStudyParts *parts, const char *list, GError **error)
{
    g_auto(GStrv) names = g_strsplit(list != NULL ? list : "", ",", -1);
    for (char **name = names; *name != NULL; name++) {
        if (g_ascii_strcasecmp(g_strstrip(*name), "envelope") == 0)
            *parts &= ~SW_STUDY_ENVELOPE;
        else if (g_ascii_strcasecmp(*name, "checks") == 0)
            *parts &= ~SW_STUDY_CHECKS;
        else
            return sw_usage_fail(error, _("--skip takes envelope and checks, not “%s”"), *name);
    }
    return TRUE;
}

static gboolean run(SwArguments *arguments, GError **error)
{
    gboolean json = FALSE;
    SwAnalyseDetail detail = {0};
    g_autofree char *weights = NULL;
    g_autofree char *saved = NULL;
    g_autofree char *skipped = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one JSON object"), NULL},
        {"shapes", 0, 0, G_OPTION_ARG_NONE, &detail.shapes,
         N_("With --json: add coordinates, mode shapes and the envelope’s loads"), NULL},
        {"members", 0, 0, G_OPTION_ARG_NONE, &detail.members,
         N_("With --json: add each member’s CQC forces"), NULL},
        {"skip", 0, 0, G_OPTION_ARG_STRING, &skipped, N_("Leave out these parts"),
         "envelope,checks"},
        {"weights", 0, 0, G_OPTION_ARG_FILENAME, &weights,
         N_("Predict with these weights, not the shipped ones"), N_("FILE")},
        {"save-design", 0, 0, G_OPTION_ARG_FILENAME, &saved,
         N_("Save the design, with its spectrum table and record"), N_("FILE")},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    g_auto(SwLatticeDesign) design;
    if (!sw_parse_design_options(arguments, 0, &design, error))
        return FALSE;
    if (!json && (detail.shapes || detail.members))
        return sw_usage_fail(error, _("--shapes and --members need --json"));
    SwStudyParts parts = SW_STUDY_SUMMARY;
    if (!skip_parts(&parts, skipped, error) || !sw_arguments_claim_output(arguments, saved, error))
        return FALSE;
    g_autoptr(SwPredictor) predictor = weights != NULL ? sw_predictor_load(weights, error) : NULL;
    if (weights != NULL && predictor == NULL)
        return FALSE;

    const SwStudyRequest request = {
        .design = &design, .parts = parts, .predictor = predictor, .settles = TRUE};
    g_autoptr(SwLatticeStudy) study = sw_lattice_study_new(&request, sw_cli_task(), error);
    if (study == NULL || (saved != NULL && !save_design(&design, saved, error)))
        return FALSE;
    if (json)
        sw_analyse_print_json(study, detail);
    else
        sw_analyse_print_text(study);
    sw_cli_warn_all(study->warnings);
    return TRUE;
}

const SwCommand sw_command_analyse = {
    "analyse", NULL, N_("Modes, seismic response, static loads and checks of a lattice shell"),
    run};
