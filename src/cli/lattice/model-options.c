#include "cli/lattice/model-options.h"

#include "cli/lattice/file-options.h"
#include "cli/output.h"
#include "io/model-file.h"
#include "model/model.h"

#include <glib/gi18n.h>

#define UNITS "m|cm|mm|in|ft"
#define AXES "z|y"

void sw_model_options_add(SwModelOptions *options, SwArguments *arguments)
{
    const GOptionEntry entries[] = {
        {"frame", 0, 0, G_OPTION_ARG_FILENAME, &options->path,
         N_("Take the roof from a frame file, or from a .s2k, .dxf or .obj file"), N_("FILE")},
        {"length-unit", 0, 0, G_OPTION_ARG_STRING, &options->unit,
         N_("Unit of a drawing, in place of the one that it names"), UNITS},
        {"up-axis", 0, 0, G_OPTION_ARG_STRING, &options->up_axis,
         N_("Axis of a drawing that points up"), AXES},
        {"merge-tolerance", 0, 0, G_OPTION_ARG_STRING, &options->tolerance,
         N_("Distance in metres within which a drawing’s ends are one node (default up to 0.01)"),
         "M"},
        {"tube", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->tubes,
         N_("Outer diameter and wall of one group, in metres; may be repeated"), N_("GROUP=DxT")},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
}

void sw_model_options_clear(SwModelOptions *options)
{
    g_free(options->path);
    g_free(options->unit);
    g_free(options->up_axis);
    g_free(options->tolerance);
    g_strfreev(options->tubes);
}

/* The word's place among the alternatives, from 1, as in their enum; 0 for no word. */
static gboolean parse_word(const char *option, const char *text, const char *alternatives,
                           int *place, GError **error)
{
    g_auto(GStrv) words = g_strsplit(alternatives, "|", -1);
    for (int i = 0; text != NULL && words[i] != NULL; i++)
        if (g_ascii_strcasecmp(text, words[i]) == 0)
            *place = i + 1;
    return text == NULL || *place > 0 ||
           sw_usage_fail(error, _("%s must be one of %s, not “%s”"), option, alternatives, text);
}

static gboolean parse_request(const SwModelOptions *options, SwModelRequest *request,
                              GError **error)
{
    int unit = 0;
    int up = 0;
    if (!parse_word("--length-unit", options->unit, UNITS, &unit, error) ||
        !parse_word("--up-axis", options->up_axis, AXES, &up, error))
        return FALSE;
    request->unit = unit;
    request->up = up;
    if (options->tolerance == NULL)
        return TRUE;
    char *end = NULL;
    request->tolerance = g_ascii_strtod(options->tolerance, &end);
    if (*end == '\0' && request->tolerance >= SW_MIN_MERGE_TOLERANCE &&
        request->tolerance <= SW_MAX_MERGE_TOLERANCE)
        return TRUE;
    return sw_usage_fail(error, _("--merge-tolerance must be from %g to %g m, not “%s”"),
                         SW_MIN_MERGE_TOLERANCE, SW_MAX_MERGE_TOLERANCE, options->tolerance);
}

gboolean sw_model_options_import(const SwModelOptions *options, const char *encoding,
                                 SwLatticeDesign *design, GError **error)
{
    SwModelRequest request = {.encoding = encoding};
    if (!parse_request(options, &request, error))
        return FALSE;
    const gboolean is_drawing =
        options->path != NULL && sw_model_format_is_drawing(sw_model_format_of(options->path));
    g_auto(SwModelReading) reading = {0};
    if (options->path != NULL && !sw_model_read(options->path, &request, &reading, NULL, error)) {
        sw_name_encoding_option(error);
        sw_name_option(error, SW_QUESTION_UNIT, "--length-unit " UNITS);
        sw_name_option(error, SW_QUESTION_AXIS, "--up-axis " AXES);
        sw_name_option(error, SW_QUESTION_TOLERANCE, "--merge-tolerance M");
        return FALSE;
    }
    sw_warn_unused("--length-unit", options->unit, is_drawing);
    sw_warn_unused("--up-axis", options->up_axis, is_drawing);
    sw_warn_unused("--merge-tolerance", options->tolerance, is_drawing);
    if (options->path == NULL)
        return TRUE;
    for (guint i = 0; i < reading.notes->len; i++)
        sw_cli_warn(reading.notes->pdata[i]);
    sw_lattice_design_import(design, reading.structure);
    return TRUE;
}

static gboolean refuse_group(const SwStructure *structure, const char *group, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int g = 0; g < structure->frame->section_count; g++)
        if (!sw_group_is_builders_work(&structure->groups[g]))
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                                   structure->groups[g].name);
    return sw_usage_fail(error, _("The roof has no group “%s” that can take a tube. It has: %s"),
                         group, names->str);
}

static gboolean set_tube(SwLatticeDesign *design, const SwStructure *structure, const char *text,
                         GError **error)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("^(.+)=(\\d*\\.?\\d+(?:e-?\\d+)?) ?[x×] ?(\\d*\\.?\\d+(?:e-?\\d+)?)$",
                             text, G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) < 4)
        return sw_usage_fail(
            error, _("--tube takes a group and metres, as in chords=0.2163x0.0058, not “%s”"),
            text);
    const int group = sw_structure_find_group(structure, parts[1]);
    if (group < 0 || sw_group_is_builders_work(&structure->groups[group]))
        return refuse_group(structure, parts[1], error);
    if (sw_lattice_design_set_tube(design, parts[1], g_ascii_strtod(parts[2], NULL),
                                   g_ascii_strtod(parts[3], NULL), error))
        return TRUE;
    g_prefix_error(error, "--tube %s: ", text);
    return FALSE;
}

gboolean sw_model_options_finish(const SwModelOptions *options, SwLatticeDesign *design,
                                 GError **error)
{
    if (options->path != NULL && design->form != SW_FORM_IMPORTED)
        return sw_usage_fail(error, _("Give either --frame or --form, but not both"));
    if (options->tubes == NULL)
        return TRUE;
    g_autoptr(SwStructure) structure = sw_form_build(design, error);
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(SwWall));
    if (structure == NULL || !sw_building_add(structure, &design->building,
                                              sw_lattice_design_steel(design), walls, error))
        return FALSE;
    for (char **tube = options->tubes; *tube != NULL; tube++)
        if (!set_tube(design, structure, *tube, error))
            return FALSE;
    return TRUE;
}
