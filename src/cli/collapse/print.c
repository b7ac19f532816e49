#include "cli/collapse/print.h"

#include "cli/output.h"

#include <glib/gi18n.h>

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

static const char *name_load(const SwCollapseOutput *output, int load)
{
    return g_array_index(output->item->loads, SwCollapseLoad, load).name;
}

static void add_outcome(SwJson *json, const char *load, const SwCollapsePath *path,
                        double yield_factor)
{
    sw_json_string(json, "load", load);
    sw_json_string(json, "outcome", sw_collapse_outcome_key(path->outcome));
    sw_json_number(json, "load_factor", path->collapse_factor);
    sw_json_number(json, "stable_factor", path->stable_factor);
    sw_json_number(json, "first_yield_factor", yield_factor);
    sw_json_number(json, "buckling_factor", path->linear_factor);
}

void sw_collapse_print_json(const SwCollapseOutput *output)
{
    const SwCollapseRuns *runs = output->runs;
    const SwCollapsePath *path = runs->paths[runs->worst];
    g_autoptr(SwJson) json = sw_json_begin();
    g_autofree char *direction = name_direction(path->watched_direction);
    sw_json_string(json, "case", output->item->name);
    add_outcome(json, name_load(output, runs->worst), path, runs->yield_factor);
    sw_json_number(json, "dunkerley_factor", sw_lattice_dunkerley_factor(output->model, path));
    sw_json_number(json, "imperfection_m", fabs(path->imperfection));
    sw_json_integer(json, "node", path->watched_node + 1);
    sw_json_string(json, "direction", direction);
    sw_json_begin_array(json, "path");
    for (guint i = 0; i < path->steps->len; i++) {
        const SwCollapseStep *step = sw_collapse_path_get_step(path, (int)i);
        sw_json_numbers(json, NULL, (const double[]){step->displacement, step->factor}, 2);
    }
    sw_json_end(json);
    sw_json_begin_array(json, "loads");
    for (int i = 0; i < runs->count; i++) {
        sw_json_begin_object(json, NULL);
        add_outcome(json, name_load(output, i), runs->paths[i], runs->paths[i]->yield_factor);
        sw_json_end(json);
    }
    sw_json_end(json);
    if (output->sensitivity != NULL) {
        sw_json_numbers(json, "imperfections", output->sensitivity->imperfections,
                        SW_SENSITIVITY_POINTS);
        sw_json_numbers(json, "imperfect_load_factors", output->sensitivity->factors,
                        SW_SENSITIVITY_POINTS);
    }
    sw_json_print(json);
}

static void print_factor(const char *label, double factor)
{
    if (isfinite(factor))
        sw_cli_print_row(label, "%.4g", factor);
    else
        sw_cli_print_row(label, "%s", _("none"));
}

void sw_collapse_print_text(const SwCollapseOutput *output)
{
    const SwCollapseRuns *runs = output->runs;
    const SwCollapsePath *path = runs->paths[runs->worst];
    g_autofree char *outcome = sw_collapse_describe_outcome(path);
    sw_cli_print_row(_("Load"), "%s", name_load(output, runs->worst));
    if (runs->count > 1)
        sw_cli_print_row("", _("the worst of %d that were followed"), runs->count);
    if (output->item->seismic)
        sw_cli_print_row("", "%s",
                         _("Gravity is held, and factors are multiples of the earthquake"));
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
    print_factor(_("Factor at first yield"), runs->yield_factor);
    print_factor(_("Linear buckling factor"), path->linear_factor);
    print_factor(_("Dunkerley estimate"), sw_lattice_dunkerley_factor(output->model, path));
    for (int i = 0; output->sensitivity != NULL && i < SW_SENSITIVITY_POINTS; i++) {
        g_autofree char *label =
            g_strdup_printf(_("With an imperfection of %g"), output->sensitivity->imperfections[i]);
        print_factor(label, output->sensitivity->factors[i]);
    }
}

void sw_collapse_print_checks_json(const SwLatticeStudy *study)
{
    const SwCollapseChecks *collapse = study->collapse;
    g_autoptr(SwJson) json = sw_json_begin();
    sw_json_boolean(json, "passes", study->checks->verdict.passes);
    sw_json_string(json, "governing", study->checks->verdict.governing);
    sw_json_string(json, "governing_check", study->checks->verdict.cause);
    sw_json_begin_array(json, "combinations");
    for (const SwCollapseCheck *check = collapse->items; check < collapse->items + collapse->count;
         check++) {
        sw_json_begin_object(json, NULL);
        sw_json_string(json, "name", sw_combination_name(study->checks, check->combination));
        sw_json_number(json, "required_factor", check->required);
        sw_json_number(json, "estimated_collapse_factor", check->estimate);
        sw_json_number(json, "max_utilisation",
                       study->checks->extremes[check->combination]->utilisation);
        add_outcome(json, check->load, check->path, check->yield_factor);
        sw_json_end(json);
    }
    sw_json_end(json);
    sw_json_print(json);
}

void sw_collapse_print_checks_text(const SwLatticeStudy *study)
{
    const SwCollapseChecks *collapse = study->collapse;
    for (const SwCollapseCheck *check = collapse->items; check < collapse->items + collapse->count;
         check++) {
        g_autofree char *outcome = sw_collapse_describe_outcome(check->path);
        g_print("%s\n", check->load);
        print_factor(_("Collapse factor"), check->path->collapse_factor);
        sw_cli_print_row("", "%s", outcome);
        print_factor(_("Factor that is needed"), check->required);
        print_factor(_("Factor at first yield"), check->yield_factor);
        print_factor(_("Quick estimate"), check->estimate);
        g_print("\n");
    }
    g_autofree char *verdict = sw_verdict_describe(&study->checks->verdict);
    g_print("%s\n", verdict);
}
