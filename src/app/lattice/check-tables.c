#include "app/lattice/check-tables.h"

#include "app/controls/row-list.h"

#include <glib/gi18n-lib.h>

#define KN 1e-3
#define MEMBER_COLUMNS 9
#define GROUP_COLUMNS 8
#define SUPPORT_COLUMNS 10
#define UTILISATION_COLUMN 2
#define NAME_CHARACTERS 20

static const SwExtremes *extremes_of(const SwLatticeSubject *subject)
{
    return sw_checks_extremes(subject->study->checks, sw_lattice_subject_combination(subject));
}

static const char *governing(const SwLatticeSubject *subject, int arrangement)
{
    return arrangement >= 0 ? sw_arrangement_name(subject->study->checks, arrangement) : NULL;
}

static SwColumn governing_column(const char *help)
{
    return (SwColumn){.title = _("Governing\ncombination"), .help = help, .text = TRUE};
}

void sw_member_table_set_up(SwTableView *table)
{
    const SwColumn columns[MEMBER_COLUMNS] = {
        {.title = _("No."), .help = _("Click a member to see its check worked out"), .span = 1},
        {.title = _("Group"), .text = TRUE},
        {.title = _("Utilisation"), .help = _("The larger of the two ratios"), .decimals = 3},
        governing_column(_("The one that uses the member most. Its forces follow")),
        {.title = _("Stress\nratio"),
         .help = _("Axial plus bending stress over the allowed stress"),
         .decimals = 3},
        {.title = _("Buckling\nratio"),
         .help = _("Compression over the column strength, plus bending"),
         .decimals = 3},
        {.title = _("<i>N</i><sub>c</sub>\n(kN)"), .help = _("Largest compression"), .decimals = 1},
        {.title = _("<i>N</i><sub>t</sub>\n(kN)"), .help = _("Largest tension"), .decimals = 1},
        {.title = _("<i>M</i>\n(kN·m)"), .help = _("Largest bending moment"), .decimals = 2},
    };
    sw_table_view_set_columns(table, columns, MEMBER_COLUMNS);
    sw_table_view_sort(table, UTILISATION_COLUMN, GTK_SORT_DESCENDING);
}

void sw_member_table_show(SwTableView *table, const SwLatticeSubject *subject)
{
    const SwStructure *structure = subject->study->analysis->model->structure;
    const SwExtremes *extremes = extremes_of(subject);
    g_auto(SwRowList) rows = sw_row_list_new(MEMBER_COLUMNS);
    for (int m = 0; m < extremes->member_count; m++) {
        const SwMemberCheck *check = &extremes->members[m];
        g_autofree char *group =
            sw_shorten_name(sw_group_label(&subject->study->analysis->model->design, structure,
                                           structure->frame->members[m].section),
                            NAME_CHARACTERS);
        const double numbers[MEMBER_COLUMNS] = {m + 1,
                                                NAN,
                                                check->utilisation,
                                                NAN,
                                                check->stress,
                                                check->buckling,
                                                KN * check->compression,
                                                KN * check->tension,
                                                KN * check->moment};
        const char *const texts[MEMBER_COLUMNS] = {NULL, group, NULL,
                                                   governing(subject, check->arrangement)};
        sw_row_list_add(&rows, numbers, texts, check->utilisation > 1);
    }
    sw_row_list_show(&rows, table);
}

void sw_group_table_set_up(SwTableView *table)
{
    const SwColumn columns[GROUP_COLUMNS] = {
        {.title = _("Group"),
         .help = _("Each force is the group’s largest, under whichever combination"),
         .text = TRUE},
        {.title = _("Section\n(mm)"), .text = TRUE},
        {.title = _("Utilisation"), .help = _("Of its most used member"), .decimals = 3},
        {.title = _("<i>N</i><sub>c</sub>\n(kN)"), .help = _("Largest compression"), .decimals = 1},
        {.title = _("<i>N</i><sub>t</sub>\n(kN)"), .help = _("Largest tension"), .decimals = 1},
        {.title = _("<i>V</i>\n(kN)"), .help = _("Largest shear"), .decimals = 1},
        {.title = _("<i>M</i>\n(kN·m)"), .help = _("Largest bending moment"), .decimals = 1},
        governing_column(_("Of its most used member")),
    };
    sw_table_view_set_columns(table, columns, GROUP_COLUMNS);
}

static char *describe_section(const SwGroup *group)
{
    if (group->thickness > 0)
        return g_strdup_printf("%.1f × %.1f", 1e3 * group->outer_diameter, 1e3 * group->thickness);
    if (group->role == SW_ROLE_CONCRETE)
        return g_strdup(_("Concrete"));
    return g_strdup(group->role == SW_ROLE_WALL ? _("Struts") : _("Imported"));
}

void sw_group_table_show(SwTableView *table, const SwLatticeSubject *subject)
{
    const SwStructure *structure = subject->study->analysis->model->structure;
    const SwExtremes *extremes = extremes_of(subject);
    g_auto(SwRowList) rows = sw_row_list_new(GROUP_COLUMNS);
    for (int g = 0; g < extremes->group_count; g++) {
        const SwGroupChecks *group = &extremes->groups[g];
        g_autofree char *name =
            sw_shorten_name(sw_group_label(&subject->study->analysis->model->design, structure, g),
                            NAME_CHARACTERS);
        g_autofree char *section = describe_section(&structure->groups[g]);
        const int worst = group->worst_member;
        const double numbers[GROUP_COLUMNS] = {NAN,
                                               NAN,
                                               group->utilisation,
                                               KN * group->compression,
                                               KN * group->tension,
                                               KN * group->shear,
                                               KN * group->moment,
                                               NAN};
        const char *const texts[GROUP_COLUMNS] = {
            name, section, isnan(group->utilisation) ? _("Not checked") : NULL,
            [GROUP_COLUMNS - 1] =
                governing(subject, worst >= 0 ? extremes->members[worst].arrangement : -1)};
        sw_row_list_add(&rows, numbers, texts, group->utilisation > 1);
    }
    sw_row_list_show(&rows, table);
}

void sw_support_table_set_up(SwTableView *table)
{
    const char *force = _("What the support exerts. A negative Z is uplift.");
    const char *moment = _("The largest moment at the base about this axis, of either sign");
    const SwColumn columns[SUPPORT_COLUMNS] = {
        {.title = _("Edge or\nnode"), .help = _("An edge’s row is the total of its supports")},
        {.title = _("X min\n(kN)"), .help = force},
        {.title = _("X max\n(kN)"), .help = force},
        {.title = _("Y min\n(kN)"), .help = force},
        {.title = _("Y max\n(kN)"), .help = force},
        {.title = _("Z min\n(kN)"), .help = force, .decimals = 1},
        {.title = _("Z max\n(kN)"), .help = force, .decimals = 1},
        {.title = _("<i>M</i><sub>X</sub>\n(kN·m)"), .help = moment},
        {.title = _("<i>M</i><sub>Y</sub>\n(kN·m)"), .help = moment},
        governing_column(_("The one that gives the largest resultant force")),
    };
    sw_table_view_set_columns(table, columns, SUPPORT_COLUMNS);
}

/* NAN where nothing resists one. */
static double base_moment(const SwReaction *reaction, SwAxis axis)
{
    const double moment =
        fmax(reaction->highest.angular.at[axis], -reaction->lowest.angular.at[axis]);
    return moment > 0 ? KN * moment : NAN;
}

/* A name stands in the place of the number, by which the rows still sort. */
static void add_support(SwRowList *rows, const SwLatticeSubject *subject, int number,
                        const char *name, const SwReaction *reaction)
{
    const SwVec3 low = sw_vec3_scale(reaction->lowest.linear, KN);
    const SwVec3 high = sw_vec3_scale(reaction->highest.linear, KN);
    const double numbers[SUPPORT_COLUMNS] = {number,
                                             low.x,
                                             high.x,
                                             low.y,
                                             high.y,
                                             low.z,
                                             high.z,
                                             base_moment(reaction, SW_X),
                                             base_moment(reaction, SW_Y),
                                             NAN};
    const char *const texts[SUPPORT_COLUMNS] = {name, [SUPPORT_COLUMNS - 1] =
                                                          governing(subject, reaction->force_by)};
    sw_row_list_add(rows, numbers, texts, low.z < 0);
}

void sw_support_table_show(SwTableView *table, const SwLatticeSubject *subject)
{
    const SwStructure *structure = subject->study->analysis->model->structure;
    const SwSupportChecks *supports = &extremes_of(subject)->supports;
    g_auto(SwRowList) rows = sw_row_list_new(SUPPORT_COLUMNS);
    for (int edge = 0; edge <= structure->edge_count; edge++)
        add_support(&rows, subject, edge - SW_MAX_EDGES,
                    _(sw_structure_name_edge(structure, edge).label), &supports->totals[edge]);
    for (int i = 0; i < supports->count; i++)
        add_support(&rows, subject, supports->nodes[i] + 1, NULL, &supports->reactions[i]);
    sw_row_list_show(&rows, table);
}

int sw_support_table_node(const SwLatticeSubject *subject, int row)
{
    const SwSupportChecks *supports = &extremes_of(subject)->supports;
    const int index = row - subject->study->analysis->model->structure->edge_count - 1;
    return index >= 0 && index < supports->count ? supports->nodes[index] : -1;
}
