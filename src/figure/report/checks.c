/* The combinations, the groups and members that they use most, and those checks worked out. */
#include "figure/report/sections.h"

#include "base/sort.h"
#include "study/checks/working.h"

#define LISTED_MEMBERS 10
#define WORKED_GROUPS 6 /* the most used */

static char *escaped_arrangement(const SwLatticeChecks *checks, int arrangement)
{
    g_autoptr(GString) name = g_string_new(sw_arrangement_name(checks, arrangement));
    g_string_replace(name, " [", "\n[", 1);
    return g_markup_escape_text(name->str, -1);
}

static char *escaped_member(const SwStructure *structure, int member)
{
    g_autofree char *name = sw_structure_name_item(structure->member_labels, member);
    return g_markup_escape_text(name, -1);
}

static char *ratio_cell(double value)
{
    if (isnan(value))
        return g_strdup("–");
    return g_strdup_printf(value > 1 ? "<b>⚠ %s</b>" : "%s", sw_number_fixed(value, 3).text);
}

void sw_report_list_combinations(SwPages *pages, const SwLatticeStudy *study)
{
    static const char *const paths[] = {"checks.all.max_utilisation",
                                        "checks.all.elastic_buckling_factor",
                                        "checks.all.estimated_collapse_factor",
                                        "checks.all.deflection_m",
                                        "checks.all.reaction_z_N",
                                        "checks.all.uplift_N"};
    SwPageColumn columns[1 + G_N_ELEMENTS(paths)] = {{.heading = _("Combination"), .share = 2.8}};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        columns[1 + i] = (SwPageColumn){.heading = _(sw_result_find(paths[i]).result->short_label),
                                        .share = 1,
                                        .numeric = TRUE};
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (int c = 0; c < study->checks->combination_count; c++) {
        const gboolean unstable =
            study->collapse == NULL && study->checks->extremes[c]->stability.usage > 1;
        g_ptr_array_add(cells, g_markup_printf_escaped(unstable ? "<b>⚠ %s</b>" : "%s",
                                                       sw_combination_name(study->checks, c)));
        for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
            SwResultPlace place = sw_result_find(paths[i]);
            place.item = sw_check_item(c);
            g_ptr_array_add(cells, sw_report_cell(place, study));
        }
        sw_report_row(pages, cells);
    }
}

static void write_groups(SwPages *pages, const SwLatticeChecks *checks, const SwLatticeModel *model)
{
    const SwStructure *structure = model->structure;
    const SwPageColumn columns[] = {
        {_("Group"), 2.6, FALSE},
        {_("Compression (kN)"), 2.8, TRUE},
        {_("Tension (kN)"), 1.9, TRUE},
        {_("Shear (kN)"), 1.7, TRUE},
        {_("Moment (kN·m)"), 2, TRUE},
        {_("Utilisation"), 2.3, TRUE},
        {_("Governing combination"), 5.2, TRUE},
    };
    sw_pages_reserve(pages, 0.3);
    sw_pages_paragraph(pages,
                       _("The largest forces of each group, each under its own combination:"));
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    for (int g = 0; g < checks->overall->group_count; g++) {
        const SwGroupChecks *group = &checks->overall->groups[g];
        if (group->worst_member < 0)
            continue;
        g_autofree char *name =
            g_markup_escape_text(sw_group_label(&model->design, structure, g), -1);
        g_autofree char *ratio =
            isnan(group->utilisation) ? g_strdup(_("not checked")) : ratio_cell(group->utilisation);
        g_autofree char *governing =
            escaped_arrangement(checks, checks->overall->members[group->worst_member].arrangement);
        ROW(pages, name, sw_report_kilo(group->compression).text,
            sw_report_kilo(group->tension).text, sw_report_kilo(group->shear).text,
            sw_report_kilo(group->moment).text, ratio, governing);
    }
}

/* The most used member below a utilisation, or -1. Its mirror images are passed over. */
static int worst_below(const SwFrame *frame, const SwExtremes *extremes, double ceiling)
{
    int worst = -1;
    double most = 0;
    for (int i = 0; i < frame->member_count; i++) {
        const double utilisation = extremes->members[i].utilisation;
        if (utilisation < ceiling * (1 - 1e-7) && utilisation > most * (1 + 1e-7)) {
            worst = i;
            most = utilisation;
        }
    }
    return worst;
}

static void write_worst_members(SwPages *pages, const SwLatticeChecks *checks,
                                const SwLatticeModel *model)
{
    const SwStructure *structure = model->structure;
    const SwFrame *frame = structure->frame;
    const SwPageColumn columns[] = {
        {_("Member"), 2, FALSE},
        {_("Group"), 2.4, FALSE},
        {_("Middle at X, Y (m)"), 3, TRUE},
        {_("Stress ratio"), 1.8, TRUE},
        {_("Buckling ratio"), 2, TRUE},
        {_("Governing combination"), 5, TRUE},
    };
    sw_pages_paragraph(pages, _("The most used members, without their mirror images:"));
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    int member = checks->overall->utilisation > 0 ? checks->overall->worst_member : -1;
    for (int row = 0; row < LISTED_MEMBERS && member >= 0; row++) {
        const SwMemberCheck *check = &checks->overall->members[member];
        const int *node = frame->members[member].node;
        const SwVec3 sum =
            sw_vec3_add(frame->nodes[node[0]].position, frame->nodes[node[1]].position);
        g_autofree char *name = escaped_member(structure, member);
        g_autofree char *group = g_markup_escape_text(
            sw_group_label(&model->design, structure, frame->members[member].section), -1);
        g_autofree char *middle = g_strdup_printf("%s, %s", sw_number_fixed(sum.x / 2, 2).text,
                                                  sw_number_fixed(sum.y / 2, 2).text);
        g_autofree char *stress = ratio_cell(check->stress);
        g_autofree char *buckling = ratio_cell(check->buckling);
        g_autofree char *governing = escaped_arrangement(checks, check->arrangement);
        ROW(pages, name, group, middle, stress, buckling, governing);
        member = worst_below(frame, checks->overall, check->utilisation);
    }
}

static void write_working(SwPages *pages, const SwLatticeStudy *study, int group)
{
    const SwLatticeModel *model = study->analysis->model;
    const int member = study->checks->overall->groups[group].worst_member;
    g_autoptr(GArray) lines = sw_member_working_new(
        study->checks, model, member, study->checks->overall->members[member].arrangement);
    g_autofree char *name = sw_structure_name_item(model->structure->member_labels, member);
    g_autofree char *title =
        g_markup_printf_escaped(_("<b>Member %s, the most used of “%s”</b>"), name,
                                sw_group_label(&model->design, model->structure, group));
    const SwPageColumn columns[] = {{NULL, 4, FALSE}, {NULL, 7, FALSE}, {NULL, 2.4, TRUE}};
    sw_pages_reserve(pages, 0.03 + 0.02 * lines->len);
    for (guint i = 0; i < lines->len; i++) {
        const SwWorkingLine *line = &g_array_index(lines, SwWorkingLine, i);
        if (i == 0) {
            g_autofree char *both = g_strjoin(" · ", title, line->label, NULL);
            sw_pages_paragraph(pages, both);
            sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
            continue;
        }
        const gboolean heading = line->formula == NULL && line->value == NULL;
        g_autofree char *label = g_strdup_printf(heading ? "<b>%s</b>" : "%s", line->label);
        g_autofree char *value = g_strdup_printf(line->failed ? "<b>⚠ %s</b>" : "%s",
                                                 line->value != NULL ? line->value : "");
        ROW(pages, label, line->formula, value);
    }
}

static void write_workings(SwPages *pages, const SwLatticeStudy *study)
{
    const SwExtremes *overall = study->checks->overall;
    g_autofree double *usages = g_new(double, overall->group_count);
    for (int g = 0; g < overall->group_count; g++)
        usages[g] = fmax(overall->groups[g].utilisation, 0); /* 0 if it is not checked */
    g_autofree int *order = sw_descending_order(usages, overall->group_count);
    for (int i = 0; i < MIN(overall->group_count, WORKED_GROUPS) && usages[order[i]] > 0; i++) {
        if (i == 0) {
            sw_pages_reserve(pages, 0.57);
            sw_pages_heading(pages, _("Checks worked out"));
        }
        write_working(pages, study, order[i]);
    }
}

void sw_report_write_checks(SwPages *pages, SwLatticeStudy *study)
{
    const SwLatticeModel *model = study->analysis->model;
    sw_pages_reserve(pages, 0.5);
    sw_pages_heading(pages, _("Checks"));
    sw_report_text(pages, sw_lattice_checks_describe(&model->design));
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_UTILISATION, 2);
    write_groups(pages, study->checks, model);
    write_worst_members(pages, study->checks, model);
    write_workings(pages, study);
}
