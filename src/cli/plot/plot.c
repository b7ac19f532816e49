#include "base/file.h"
#include "cli/collapse/raising.h"
#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/output.h"
#include "cli/plot/picture-options.h"
#include "figure/collapse/figures.h"
#include "figure/lattice/kinds.h"
#include "figure/range.h"
#include "io/document.h"

#include <glib/gi18n.h>

typedef struct {
    SwLatticeDesign design;
    SwExport export;
    char *output;
    char *pin;
    char *vary;
    char *format;
    SwRaisingOptions raising; /* its case is also that of the figures of one load case */
    char *under;              /* a combination's name or number */
    int mode;                 /* from 1 */
    gboolean frames;
} Request;

static void clear_request(Request *request)
{
    sw_lattice_design_clear(&request->design);
    g_free(request->output);
    g_free(request->pin);
    g_free(request->vary);
    g_free(request->format);
    sw_raising_options_clear(&request->raising);
    g_free(request->under);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, clear_request)

/* The studies behind a subject. */
typedef struct {
    SwLatticeStudy *baseline;
    SwLatticeSubject subject;
} Studies;

static void clear_studies(Studies *studies)
{
    g_clear_pointer(&studies->baseline, sw_lattice_study_unref);
    g_clear_pointer(&studies->subject.study, sw_lattice_study_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Studies, clear_studies)

static SwLatticeStudy *study_design(const SwLatticeDesign *design, SwStudyParts parts,
                                    GError **error)
{
    return sw_lattice_study_new(&(SwStudyRequest){.design = design, .parts = parts}, sw_cli_task(),
                                error);
}

static SwLatticeStudy *study_file(const char *path, SwStudyParts parts, GError **error)
{
    g_auto(SwDocument) document;
    sw_document_init(&document);
    return sw_document_read(&document, path, error) ? study_design(&document.lattice, parts, error)
                                                    : NULL;
}

/* Without letter case and spaces. */
static char *fold_name(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    GString *text = g_string_new(folded);
    g_string_replace(text, " ", "", 0);
    return g_string_free(text, FALSE);
}

static gboolean choose_combination(const char *wanted, SwLatticeSubject *subject, GError **error)
{
    const SwLatticeChecks *checks = subject->study->checks;
    if (checks == NULL)
        return sw_usage_fail(error, _("Only “utilisation” is drawn under a combination"));
    g_autofree char *key = fold_name(wanted);
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < checks->combination_count; i++) {
        g_autofree char *name = fold_name(sw_combination_name(checks, i));
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        if (g_str_equal(key, name) || g_str_equal(key, number)) {
            subject->combination_number = i + 1;
            return TRUE;
        }
        g_string_append_printf(list, "\n%4s  %s", number, sw_combination_name(checks, i));
    }
    return sw_usage_fail(
        error, _("There is no combination “%s”. Give the number or the name of one of these:%s"),
        wanted, list->str);
}

static gboolean choose_case(const char *name, SwLatticeSubject *subject, GError **error)
{
    subject->load_case =
        sw_structure_find_case(subject->study->analysis->model->structure, name, error);
    return subject->load_case >= 0;
}

static gboolean check_no_raising(const Request *request, GError **error)
{
    if (!request->raising.elastic && !request->raising.two_mode)
        return TRUE;
    return sw_usage_fail(
        error,
        _("--elastic and --two-mode go only with “collapse”, “collapse-shape” and “imperfection”"));
}

static gboolean solve(const Request *request, SwStudyParts parts, Studies *studies, GError **error)
{
    if (!check_no_raising(request, error))
        return FALSE;
    if (request->pin != NULL) {
        studies->baseline = study_file(request->pin, parts, error);
        if (studies->baseline == NULL)
            return FALSE;
    }
    SwLatticeStudy *study = study_design(&request->design, parts, error);
    if (study == NULL)
        return FALSE;
    studies->subject = (SwLatticeSubject){
        .study = study, .baseline = studies->baseline, .mode = request->mode - 1};
    if (request->under != NULL && !choose_combination(request->under, &studies->subject, error))
        return FALSE;
    if (request->raising.name != NULL &&
        !choose_case(request->raising.name, &studies->subject, error))
        return FALSE;
    const int count = study->analysis->response->modes->exact_count;
    if (request->mode < 1 || request->mode > count)
        return sw_usage_fail(error, _("The mode must be from 1 to %d, not %d"), count,
                             request->mode);
    sw_cli_warn_all(study->warnings);
    return TRUE;
}

static gboolean check_output(const Request *request, GError **error)
{
    return request->frames || sw_export_check(&request->export, request->output, error);
}

static gboolean write_figure(const Request *request, const SwFigure *figure, GError **error)
{
    if (request->frames)
        return sw_figure_export_frames(figure, request->output, &request->export, sw_cli_task(),
                                       error);
    return sw_cli_export_figure(figure, request->output, &request->export, error);
}

static gboolean plot_kind(const Request *request, SwLatticeFigure kind, GError **error)
{
    g_auto(Studies) studies = {0};
    if (!check_output(request, error) ||
        !solve(request, sw_lattice_figure_kinds[kind].parts, &studies, error))
        return FALSE;
    g_autoptr(SwFigure) figure = sw_lattice_figure_new(kind, &studies.subject);
    return write_figure(request, figure, error);
}

static gboolean plot_mode_image(const Request *request, GError **error)
{
    if (sw_export_get_format(&request->export, request->output) != SW_FIGURE_PNG)
        return sw_usage_fail(error, _("The raw mode image can only be written as a .png file"));
    g_auto(Studies) studies = {0};
    return solve(request, SW_STUDY_ANALYSIS, &studies, error) &&
           sw_mode_images_write_png(studies.subject.study->analysis, request->output, error);
}

/* The half-open angle, or for a design that has none, the first number that acts. */
static const char *default_to_vary(const SwLatticeDesign *design)
{
    const SwParameter *parameter = sw_parameters_find(&sw_lattice_parameters, "half_angle");
    for (int i = 0;
         parameter->kind == SW_PARAMETER_CHOICE || !sw_parameter_applies(parameter, design); i++)
        parameter = &sw_lattice_parameters.items[i];
    return parameter->name;
}

static gboolean plot_range(const Request *request, GError **error)
{
    const char *name = request->vary != NULL ? request->vary : default_to_vary(&request->design);
    const SwParameter *parameter = sw_parameters_find(&sw_lattice_parameters, name);
    if (parameter == NULL || parameter->kind == SW_PARAMETER_CHOICE)
        return sw_usage_fail(error, _("“%s” is not a design option that takes a number"), name);
    if (!check_no_raising(request, error) || !check_output(request, error))
        return FALSE;
    const SwRangeRequest range = {.plot = &sw_lattice_range_plot,
                                  .design = &request->design,
                                  .parameter = parameter,
                                  .marked = TRUE};
    g_autoptr(SwFigure) figure = sw_range_figure_new(&range, sw_cli_task(), error);
    return figure != NULL && write_figure(request, figure, error);
}

static gboolean raise_load(const Request *request, SwRaising *raising, SwCollapseSubject *subject,
                           GError **error)
{
    if (request->under != NULL)
        return sw_usage_fail(error, _("Name the combination to raise with --case, not --under"));
    if (!check_output(request, error) ||
        !sw_raising_run(raising, &request->design, &request->raising, SW_FOLLOW_BRIEFLY, error))
        return FALSE;
    sw_raising_warn_of_no_collapse(raising);
    *subject = sw_collapse_subject_of_runs(raising->model, raising->item, raising->runs);
    if (!request->raising.elastic)
        subject->required = sw_collapse_required_factor(raising->model, raising->item);
    return TRUE;
}

static gboolean plot_path(const Request *request,
                          SwFigure *(*build)(const SwCollapseSubject *subject), GError **error)
{
    g_auto(SwRaising) raising = {0};
    SwCollapseSubject subject;
    if (!raise_load(request, &raising, &subject, error))
        return FALSE;
    g_autoptr(SwFigure) figure = build(&subject);
    return write_figure(request, figure, error);
}

static gboolean plot_collapse(const Request *request, GError **error)
{
    return plot_path(request, sw_collapse_curve_figure, error);
}

static gboolean plot_collapse_shape(const Request *request, GError **error)
{
    return plot_path(request, sw_collapse_shape_figure, error);
}

static gboolean plot_imperfection(const Request *request, GError **error)
{
    g_auto(SwRaising) raising = {0};
    SwCollapseSubject subject;
    SwSensitivity sensitivity;
    if (!raise_load(request, &raising, &subject, error) ||
        !sw_raising_vary_imperfection(&raising, &sensitivity, error))
        return FALSE;
    g_autoptr(SwFigure) figure = sw_collapse_sensitivity_figure(&subject, &sensitivity);
    return write_figure(request, figure, error);
}

/* So that a size which is too small for one figure leaves no half of a set. */
static gboolean check_room(const SwLatticeSubject *subject, const SwExport *export,
                           const char *ending, GError **error)
{
    for (SwLatticeFigure kind = 0; kind < SW_LATTICE_FIGURE_COUNT; kind++) {
        g_autoptr(SwFigure) figure = sw_lattice_figure_new(kind, subject);
        SwExport trial = *export;
        trial.format = sw_figure_format_named(ending);
        if (!sw_export_fit(&trial, figure, NULL, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean plot_all(const Request *request, GError **error)
{
    g_autofree char *ending =
        g_ascii_strdown(request->format != NULL ? request->format : "png", -1);
    if (!g_strv_contains((const char *const[]){"png", "svg", "pdf", NULL}, ending))
        return sw_usage_fail(error, _("The format must be png, svg or pdf, not “%s”"), ending);
    g_auto(Studies) studies = {0};
    return solve(request, SW_STUDY_EVERYTHING, &studies, error) &&
           check_room(&studies.subject, &request->export, ending, error) &&
           sw_lattice_figures_export_all(&studies.subject, request->output, ending,
                                         &request->export, sw_cli_task(), error);
}

/* Kinds that are not one figure of one design. */
static const struct {
    const char *name;
    const char *title;
    gboolean (*plot)(const Request *request, GError **error);
} special_kinds[] = {
    {"mode-image", N_("The raw 50 × 100 image of modes A and B (PNG only)"), plot_mode_image},
    {"range", N_("Periods, energy and moment across the range of --vary"), plot_range},
    {"collapse", N_("Load against deflection, up to collapse"), plot_collapse},
    {"collapse-shape", N_("The roof on its way to collapse, with its yielded members"),
     plot_collapse_shape},
    {"imperfection", N_("The collapse factor against the size of the imperfection"),
     plot_imperfection},
    {"all", N_("Every figure with its numbers, into a folder"), plot_all},
};

static char *list_kinds(void)
{
    GString *text = g_string_new(_("Kinds:\n"));
    for (int kind = 0; kind < SW_LATTICE_FIGURE_COUNT; kind++)
        g_string_append_printf(text, "  %-18s%s\n", sw_lattice_figure_kinds[kind].name,
                               _(sw_lattice_figure_kinds[kind].title));
    for (gsize i = 0; i < G_N_ELEMENTS(special_kinds); i++)
        g_string_append_printf(text, "  %-18s%s\n", special_kinds[i].name,
                               _(special_kinds[i].title));
    return g_string_free(text, FALSE);
}

static gboolean parse(SwArguments *arguments, Request *request, GError **error)
{
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output,
         N_("A .png, .svg, .pdf, .csv or animated .gif file, or a folder (default KIND.png)"),
         N_("FILE")},
        {"frames", 0, 0, G_OPTION_ARG_NONE, &request->frames,
         N_("Write an animation as numbered PNG frames into the output folder"), NULL},
        {"pin", 0, 0, G_OPTION_ARG_FILENAME, &request->pin,
         N_("Show this design file ghosted, for comparison"), N_("FILE")},
        {"mode", 0, 0, G_OPTION_ARG_INT, &request->mode,
         N_("For “mode”: its number among the excited modes (default 1)"), "N"},
        {"under", 0, 0, G_OPTION_ARG_STRING, &request->under,
         N_("For “utilisation”: the name or number of one combination (default all)"), N_("NAME")},
        {"vary", 0, 0, G_OPTION_ARG_STRING, &request->vary,
         N_("For “range”: the design option to vary (default half-angle, if it acts)"), N_("NAME")},
        {"format", 0, 0, G_OPTION_ARG_STRING, &request->format,
         N_("For “all” and “-o -”: the type of file (default png)"), "png|svg|pdf|csv|gif"},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    sw_raising_options_add(&request->raising, arguments,
                           N_("The load case (default the first). For the kinds of collapse, also "
                              "a combination, a formula or “earthquake” (default the dead load)"));
    sw_arguments_defer_output(arguments);
    g_auto(SwPictureOptions) picture;
    sw_picture_options_add(&picture, arguments);
    sw_picture_options_add_scene(&picture, arguments);
    return sw_parse_design_options(arguments, 1, &request->design, error) &&
           sw_picture_options_read(&picture, arguments, &request->export, error) &&
           sw_picture_format_read(request->format, request->output, &request->export, error);
}

static gboolean claim_output(const SwArguments *arguments, const Request *request, const char *kind,
                             GError **error)
{
    if (request->frames || g_str_equal(kind, "all"))
        return sw_folder_check_writable(request->output, error);
    return sw_arguments_claim_output(arguments, request->output, error);
}

static gboolean run(SwArguments *arguments, GError **error)
{
    g_autofree char *kinds = list_kinds();
    sw_arguments_set_description(arguments, kinds);
    g_auto(Request) request = {.mode = 1};
    if (!parse(arguments, &request, error))
        return FALSE;

    const char *name = sw_arguments_get_operand(arguments, 0);
    if (request.output == NULL)
        request.output = g_str_equal(name, "all")
                             ? g_strdup("figures")
                             : g_strconcat(name, request.frames ? NULL : ".png", NULL);
    if (!claim_output(arguments, &request, name, error))
        return FALSE;
    for (int kind = 0; kind < SW_LATTICE_FIGURE_COUNT; kind++)
        if (g_str_equal(name, sw_lattice_figure_kinds[kind].name))
            return plot_kind(&request, (SwLatticeFigure)kind, error);
    for (gsize i = 0; i < G_N_ELEMENTS(special_kinds); i++)
        if (g_str_equal(name, special_kinds[i].name))
            return special_kinds[i].plot(&request, error);
    return sw_usage_fail(error, _("There is no kind of figure “%s”. %s"), name, g_strchomp(kinds));
}

const SwCommand sw_command_plot = {"plot", "KIND", N_("Draw a figure of a lattice shell"), run};
