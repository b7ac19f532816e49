/* The reactions, for the designer of the foundations. */
#include "figure/report/sections.h"

#define LISTED_SUPPORTS 150 /* more are left to the exported table */

static SwNumber signed_kilo(double value)
{
    const SwNumber number = sw_report_kilo(value);
    SwNumber with_sign = {{0}};
    g_snprintf(with_sign.text, sizeof with_sign.text, "%s%s", value >= 50 ? "+" : "", number.text);
    return with_sign;
}

static void add_range(SwPages *pages, const char *name, const SwReaction *reaction)
{
    const SwVec3 lowest = reaction->lowest.linear;
    const SwVec3 highest = reaction->highest.linear;
    ROW(pages, name, signed_kilo(lowest.x).text, signed_kilo(highest.x).text,
        signed_kilo(lowest.y).text, signed_kilo(highest.y).text, signed_kilo(lowest.z).text,
        signed_kilo(highest.z).text);
}

static void begin_ranges(SwPages *pages, const char *heading)
{
    const SwPageColumn columns[] = {
        {heading, 2.4, FALSE}, {_("X min"), 1, TRUE}, {_("X max"), 1, TRUE}, {_("Y min"), 1, TRUE},
        {_("Y max"), 1, TRUE}, {_("Z min"), 1, TRUE}, {_("Z max"), 1, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
}

static int find_extreme_support(const SwSupportChecks *supports, int component, gboolean highest)
{
    for (int i = 0; i < supports->count; i++) {
        const SwReaction *reaction = &supports->reactions[i];
        if (highest ? reaction->highest.at[component] == supports->any.highest.at[component]
                    : reaction->lowest.at[component] == supports->any.lowest.at[component])
            return i;
    }
    return 0;
}

static void add_extreme(SwPages *pages, const SwLatticeStudy *study, const char *what,
                        int component, gboolean highest)
{
    const SwSupportChecks *supports = &study->checks->overall->supports;
    const int support = find_extreme_support(supports, component, highest);
    const SwExtremeReaction extreme =
        sw_extreme_reaction(study->checks, support, component, highest);
    const double *values = extreme.values.at;
    g_autofree char *node = sw_structure_name_item(study->analysis->model->structure->node_labels,
                                                   supports->nodes[support]);
    g_autofree char *name =
        g_markup_printf_escaped(_("<b>%s</b>, at node %s\n%s"), what, node,
                                sw_arrangement_name(study->checks, extreme.arrangement));
    ROW(pages, name, signed_kilo(values[0]).text, signed_kilo(values[1]).text,
        signed_kilo(values[2]).text, signed_kilo(values[3]).text, signed_kilo(values[4]).text,
        signed_kilo(values[5]).text);
}

static void write_extremes(SwPages *pages, const SwLatticeStudy *study)
{
    static const char *const names[SW_NODE_FREEDOMS] = {
        N_("Largest force along X"),  N_("Largest force along Y"),  N_("Highest force along Z"),
        N_("Largest moment about X"), N_("Largest moment about Y"), N_("Largest moment about Z")};
    const SwPageColumn columns[] = {
        {"", 5, FALSE},
        {"X", 1, TRUE},
        {"Y", 1, TRUE},
        {"Z", 1, TRUE},
        {"<i>M</i><sub>X</sub>", 1, TRUE},
        {"<i>M</i><sub>Y</sub>", 1, TRUE},
        {"<i>M</i><sub>Z</sub>", 1, TRUE},
    };
    const SwReaction *any = &study->checks->overall->supports.any;
    sw_pages_paragraph(pages,
                       _("The extremes of any one support, each with the forces that go with "
                         "it. An earthquake’s peaks have no sign: they are added to the "
                         "magnitudes, and taken from Z."));
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        if (any->highest.at[k] == 0 && any->lowest.at[k] == 0)
            continue;
        add_extreme(pages, study, _(names[k]), k,
                    k == SW_Z || any->highest.at[k] >= -(1 - 1e-9) * any->lowest.at[k]);
        if (k == SW_Z)
            add_extreme(pages, study, _("Lowest force along Z"), k, FALSE);
    }
}

static void write_each(SwPages *pages, const SwSupportChecks *supports,
                       const SwStructure *structure)
{
    sw_pages_paragraph(pages, _("The exported table of reactions for the foundations has every "
                                "support under every load case, with its moments."));
    if (supports->count > LISTED_SUPPORTS)
        return;
    begin_ranges(pages, _("Node, at X, Y (m)"));
    for (int i = 0; i < supports->count; i++) {
        const SwVec3 at = structure->frame->nodes[supports->nodes[i]].position;
        g_autofree char *node = sw_structure_name_item(structure->node_labels, supports->nodes[i]);
        g_autofree char *name = g_markup_printf_escaped(
            "%s   %s, %s", node, sw_number_fixed(at.x, 2).text, sw_number_fixed(at.y, 2).text);
        add_range(pages, name, &supports->reactions[i]);
    }
}

static void write_bearings(SwPages *pages, const SwLatticeStudy *study)
{
    const SwResultSet *const sets[] = {&sw_bearing_results, NULL};
    if (!sw_bearing_results.has(study, sw_check_item(SW_ALL_COMBINATIONS)))
        return;
    sw_pages_reserve(pages, 0.3);
    sw_pages_heading(pages, _("Bearings"));
    sw_pages_paragraph(pages, _("The most that any one bearing or anchor between the roof and its "
                                "columns takes, and how far any bearing or roller moves."));
    sw_report_begin_results(pages, &(SwPageColumn){.heading = _("Combination"), .share = 6}, 1,
                            sets);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int c = 0; c < study->checks->combination_count; c++) {
        g_ptr_array_add(cells, g_markup_escape_text(sw_combination_name(study->checks, c), -1));
        sw_report_add_results(cells, sets, study, sw_check_item(c));
        sw_report_row(pages, cells);
    }
}

void sw_report_write_reactions(SwPages *pages, const SwLatticeStudy *study)
{
    const SwStructure *structure = study->analysis->model->structure;
    const SwSupportChecks *supports = &study->checks->overall->supports;
    write_bearings(pages, study);
    sw_pages_reserve(pages, 0.5);
    sw_pages_heading(pages, _("Reactions"));
    sw_pages_paragraph(
        pages, _("What the ground exerts on the structure, over all combinations and with their "
                 "factors, in kN and kN·m. A negative Z is uplift. A total is less than the sum of "
                 "its supports’ extremes, which do not occur together."));
    if (structure->edge_count > 0)
        sw_pages_paragraph(pages, _("The corners count with the eaves."));
    begin_ranges(pages, _("Total"));
    for (int edge = 0; edge <= structure->edge_count; edge++)
        add_range(pages, _(sw_structure_name_edge(structure, edge).label), &supports->totals[edge]);
    write_extremes(pages, study);
    write_each(pages, supports, structure);
}
