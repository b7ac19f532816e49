#include "study/collapse.h"
#include "base/error.h"
#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/output.h"

#include <glib/gi18n.h>

/* name may be NULL, for the dead case. */
static const SwLoadCase *find_case(const SwStructure *structure, const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < structure->cases->len; i++) {
        const SwLoadCase *item = &g_array_index(structure->cases, SwLoadCase, i);
        if (name != NULL ? g_str_equal(item->name, name) : item->kind == SW_LOAD_DEAD)
            return item;
        g_string_append_printf(names, "%s“%s”", i > 0 ? ", " : "", item->name);
    }
    if (names->len == 0)
        sw_fail(error, SW_ERROR_INPUT, _("The model has no load case to raise"));
    else if (name == NULL)
        sw_usage_fail(error, _("There is no dead load. Give --case one of these: %s"), names->str);
    else
        sw_usage_fail(error, _("There is no load case “%s”. The cases are: %s"), name, names->str);
    return NULL;
}

/* A frame file's dead case may be empty, and leave it all to the members' weight. */
static const SwNodeVector *loads_of(const SwLatticeModel *model, const SwLoadCase *item)
{
    return item->kind == SW_LOAD_DEAD ? model->dead_loads : item->loads;
}

/* Such as "-z". */
static char *name_direction(SwVec3 direction)
{
    int axis = 0;
    while (direction.at[axis] == 0)
        axis++;
    return g_strdup_printf("%c%c", direction.at[axis] > 0 ? '+' : '-', "xyz"[axis]);
}

static int count_yielded(const SwCollapsePath *path)
{
    const guint8 *yielded = sw_collapse_path_get_step(path, path->collapse_step)->yielded;
    int count = 0;
    for (int m = 0; m < path->member_count; m++)
        count += yielded[m];
    return count;
}

static void print_json(const SwLatticeModel *model, const char *name, const SwCollapsePath *path)
{
    g_autoptr(SwJson) json = sw_json_begin();
    g_autofree char *direction = name_direction(path->watched_direction);
    sw_json_string(json, "case", name);
    sw_json_string(json, "outcome", sw_collapse_outcome_key(path->outcome));
    sw_json_number(json, "load_factor", path->collapse_factor);
    sw_json_number(json, "stable_factor", path->stable_factor);
    sw_json_number(json, "first_yield_factor", path->yield_factor);
    sw_json_number(json, "buckling_factor", path->linear_factor);
    sw_json_number(json, "dunkerley_factor", sw_lattice_dunkerley_factor(model, path));
    sw_json_number(json, "imperfection_m", fabs(path->imperfection));
    sw_json_integer(json, "node", path->watched_node + 1);
    sw_json_string(json, "direction", direction);
    sw_json_begin_array(json, "path");
    for (guint i = 0; i < path->steps->len; i++) {
        const SwCollapseStep *step = sw_collapse_path_get_step(path, (int)i);
        sw_json_numbers(json, NULL, (const double[]){step->displacement, step->factor}, 2);
    }
    sw_json_end(json);
    sw_json_print(json);
}

static void print_factor(const char *label, double factor)
{
    if (isfinite(factor))
        sw_cli_print_row(label, "%.4g", factor);
    else
        sw_cli_print_row(label, "%s", _("none"));
}

static void print_summary(const SwLatticeModel *model, const char *name, const SwCollapsePath *path)
{
    g_autofree char *outcome = sw_collapse_describe_outcome(path);
    sw_cli_print_row(_("Load case"), "%s", name);
    sw_cli_print_row(_("Imperfection"), "%.3g mm", 1e3 * fabs(path->imperfection));
    print_factor(_("Collapse factor"), path->collapse_factor);
    sw_cli_print_row("", "%s", outcome);
    if (path->collapse_step >= 0) {
        g_autofree char *direction = name_direction(path->watched_direction);
        sw_cli_print_row(_("Displacement at collapse"), _("%.4g mm, of node %d along %s"),
                         1e3 * sw_collapse_path_get_step(path, path->collapse_step)->displacement,
                         path->watched_node + 1, direction);
        sw_cli_print_row(_("Members that have yielded"), "%d / %d", count_yielded(path),
                         path->member_count);
    }
    print_factor(_("Factor at first yield"), path->yield_factor);
    print_factor(_("Linear buckling factor"), path->linear_factor);
    print_factor(_("Dunkerley estimate"), sw_lattice_dunkerley_factor(model, path));
}

static gboolean run(SwArguments *arguments, GError **error)
{
    g_autofree char *name = NULL;
    gboolean elastic = FALSE;
    gboolean far = FALSE;
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"case", 0, 0, G_OPTION_ARG_STRING, &name,
         N_("The load case to raise (default: the dead load)"), N_("NAME")},
        {"elastic", 0, 0, G_OPTION_ARG_NONE, &elastic, N_("Leave yielding out"), NULL},
        {"far", 0, 0, G_OPTION_ARG_NONE, &far, N_("Follow the path far past its peak"), NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print one JSON object"), NULL},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    g_auto(SwLatticeDesign) design;
    if (!sw_parse_design_options(arguments, 0, &design, error))
        return FALSE;
    g_autoptr(SwLatticeModel) model = sw_lattice_model_new(&design, sw_cli_task(), error);
    const SwLoadCase *item = model != NULL ? find_case(model->structure, name, error) : NULL;
    if (item == NULL)
        return FALSE;
    g_autoptr(SwCollapseMesh) mesh = sw_lattice_collapse_mesh_new(
        model, elastic ? SW_STAY_ELASTIC : SW_TUBES_YIELD, sw_cli_task(), error);
    if (mesh == NULL)
        return FALSE;
    SwCollapseRequest request = sw_lattice_collapse_request(model, NULL, loads_of(model, item));
    request.follow = far ? SW_FOLLOW_FAR : SW_FOLLOW_BRIEFLY;
    g_autoptr(SwCollapsePath) path = sw_collapse_follow(mesh, &request, sw_cli_task(), error);
    if (path == NULL)
        return FALSE;

    if (!as_json) {
        print_summary(model, item->name, path);
        return TRUE;
    }
    if (path->collapse_step < 0) {
        g_autofree char *outcome = sw_collapse_describe_outcome(path);
        sw_cli_warn(outcome);
    }
    print_json(model, item->name, path);
    return TRUE;
}

const SwCommand sw_command_collapse = {
    .name = "collapse", .summary = N_("Raise a load until the roof collapses"), .run = run};
