#include "cli/lattice/analyse.h"

#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/output.h"

#include <glib/gi18n.h>
#include <shellwave/document.h>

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

static gboolean run(SwArguments *arguments, GError **error)
{
    gboolean json = FALSE;
    SwAnalyseDetail detail = {0};
    g_autofree char *weights = NULL;
    g_autofree char *saved = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one JSON object"), NULL},
        {"shapes", 0, 0, G_OPTION_ARG_NONE, &detail.shapes,
         N_("With --json: add coordinates, mode shapes and the envelope’s loads"), NULL},
        {"members", 0, 0, G_OPTION_ARG_NONE, &detail.members,
         N_("With --json: add each member’s CQC forces"), NULL},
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
    g_autoptr(SwPredictor) predictor = weights != NULL ? sw_predictor_load(weights, error) : NULL;
    if (weights != NULL && predictor == NULL)
        return FALSE;

    const SwStudyRequest request = {.design = &design,
                                    .parts = SW_STUDY_PREDICTION | SW_STUDY_LOWEST |
                                             SW_STUDY_ENVELOPE | SW_STUDY_CHECKS,
                                    .predictor = predictor};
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
