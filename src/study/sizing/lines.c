#include "study/sizing/lines.h"

#include <glib/gi18n-lib.h>

static char *format_number(double value, int decimals)
{
    return isfinite(value) ? g_strdup_printf("%.*f", decimals, value) : g_strdup("–");
}

static GStrv format_row(const SwSizing *sizing, const char *group, const char *tube,
                        const SwScheduleRow *row, double utilisation)
{
    char *const cells[SW_SCHEDULE_COLUMNS + 1] = {
        g_strdup(group),
        g_strdup(tube),
        format_number(row->count, 0),
        format_number(row->length, 1),
        format_number(row->mass, 0),
        format_number(row->mass / sizing->schedule->plan_area, 1),
        format_number(utilisation, 3)};
    return g_memdup2(cells, sizeof cells);
}

static char *name_tube(const SwCatalogue *catalogue, SwTube tube)
{
    const char *name = sw_catalogue_find_name(catalogue, tube);
    g_autofree char *size = sw_tube_describe(tube);
    return name != NULL ? g_strdup_printf("%s (%s)", size, name) : g_steal_pointer(&size);
}

GPtrArray *sw_sizing_tabulate(const SwSizing *sizing)
{
    const SwLatticeModel *model = sizing->study->analysis->model;
    const char *headings[SW_SCHEDULE_COLUMNS + 1] = {_("Group"),      _("Tube (mm)"),   _("Count"),
                                                     _("Length (m)"), _("Weight (kg)"), "kg/m²",
                                                     _("Utilisation")};
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(rows, g_strdupv((GStrv)headings));
    SwScheduleRow total = {.mass = sizing->mass};
    double most = 0;
    for (int g = 0; g < sizing->count; g++) {
        const int index = sizing->groups[g];
        const SwScheduleRow *row = &sizing->schedule->rows[index];
        const double utilisation = sizing->study->checks->overall->groups[index].utilisation;
        g_autofree char *tube =
            name_tube(sizing->catalogue, sw_group_tube(&model->structure->groups[index]));
        g_ptr_array_add(rows,
                        format_row(sizing, sw_group_label(&model->design, model->structure, index),
                                   tube, row, utilisation));
        total.count += row->count;
        total.length += row->length;
        most = fmax(most, utilisation);
    }
    g_ptr_array_add(rows, format_row(sizing, C_("sum", "Total"), "", &total, most));
    return rows;
}

/* But for concrete and walls. */
static int count_left_members(const SwSizing *sizing)
{
    const SwStructure *structure = sizing->study->analysis->model->structure;
    int left = 0;
    for (int g = 0; g < sizing->schedule->group_count; g++)
        if (!sw_group_is_builders_work(&structure->groups[g]))
            left += sizing->schedule->rows[g].count;
    for (int g = 0; g < sizing->count; g++)
        left -= sizing->schedule->rows[sizing->groups[g]].count;
    return left;
}

char *sw_sizing_describe(const SwSizing *sizing)
{
    g_autofree char *verdict = sw_verdict_describe(&sizing->study->checks->verdict);
    g_autofree char *load = sw_lattice_design_describe_load(sw_sizing_design(sizing));
    GString *text = g_string_new(verdict);
    g_string_append_c(text, '\n');
    g_string_append_printf(
        text,
        sizing->is_cautious ? _("Lighter tubes of %s passed the estimate of stability, but failed "
                                "collapse analysis. Dead load: %s.")
                            : _("No group can take a lighter tube of %s and pass, with stability "
                                "as estimated. Dead load: %s."),
        sizing->catalogue->title, load);
    g_string_append_c(text, '\n');
    if (sizing->study->no_collapse_reason != NULL)
        g_string_append_printf(
            text, _("Stability is estimated, and not confirmed by collapse analysis. %s."),
            sizing->study->no_collapse_reason);
    else if (sizing->study->checks->verdict.passes)
        g_string_append(text, _("Collapse analysis confirms the roof’s stability."));
    g_string_truncate(text, strlen(g_strchomp(text->str)));
    if (sizing->catalogue->finish == SW_TUBES_HOT_FINISHED)
        g_string_append_printf(text, "\n%s", _("The tubes must be hot-finished."));
    if (sizing->study->analysis->model->design.building.column_height > 0)
        g_string_append_printf(text, "\n%s",
                               _("Concrete and walls are neither sized nor checked."));
    const int left = count_left_members(sizing);
    if (left > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text, _("Members left as they are, being no tubes of known strength: %d."), left);
    }
    return g_string_free(text, FALSE);
}
