/* The verdict, and the checks of the roof, its members and its supports at each level of
 * earthquake. */
#include "app/controls/table-view.h"
#include "app/controls/widgets.h"
#include "app/lattice/lattice-page.h"
#include "app/lattice/lattice-workspace.h"
#include "app/lattice/support-table.h"
#include "app/view/playback.h"
#include "study/results.h"

#include <glib/gi18n-lib.h>

#define MEMBER_COLUMNS 7
#define UTILISATION_COLUMN 1
#define LEVEL_COLUMNS 10
#define MAX_LEVEL_ROWS 200 /* of the design and of a baseline */

G_DECLARE_FINAL_TYPE(SwMembersPage, sw_members_page, SW, MEMBERS_PAGE, SwLatticePage)

struct _SwMembersPage {
    SwLatticePage parent_instance;
    SwTableView *levels;
    SwTableView *members;
    SwTableView *supports;
    GtkLabel *verdict;
    GtkLabel *description;
    int level_count;
};

G_DEFINE_FINAL_TYPE(SwMembersPage, sw_members_page, SW_TYPE_LATTICE_PAGE)

const SwPageInfo sw_page_members = {"members", N_("Members"), "sw-members-symbolic",
                                    SW_DESIGN_LATTICE, sw_members_page_get_type};

static GArray *tabulate(const SwLatticeSubject *subject, const SwTask *task)
{
    if (subject->study->checks == NULL)
        return NULL;
    const SwExtremes *level =
        sw_checks_extremes(subject->study->checks, sw_lattice_subject_combination(subject));
    GArray *table = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i < level->member_count; i++) {
        const SwMemberCheck *check = &level->members[i];
        const double row[MEMBER_COLUMNS] = {i + 1,
                                            check->utilisation,
                                            check->stress,
                                            check->buckling,
                                            1e-3 * check->compression,
                                            1e-3 * check->tension,
                                            1e-3 * check->moment};
        g_array_append_vals(table, row, MEMBER_COLUMNS);
    }
    return table;
}

typedef struct {
    int count;
    double numbers[MAX_LEVEL_ROWS][LEVEL_COLUMNS];
    char *texts[MAX_LEVEL_ROWS][LEVEL_COLUMNS];
    gboolean failed[MAX_LEVEL_ROWS];
} LevelRows;

/* The columns after the first are the results that have a short label. */
static SwResultPlace level_column(int column, int level)
{
    int index = -1;
    for (int found = 0; found < column;)
        found += sw_check_results.results[++index].short_label != NULL;
    return sw_result_at(&sw_check_results, index, level);
}

static void add_levels(LevelRows *rows, const SwLatticeStudy *study, gboolean baseline)
{
    for (int i = -1; i < study->checks->combination_count; i++, rows->count++) {
        const SwExtremes *level = sw_checks_extremes(study->checks, i);
        const char *name = sw_combination_name(study->checks, i);
        for (int column = 1; column < LEVEL_COLUMNS; column++)
            rows->numbers[rows->count][column] =
                sw_result_shown(level_column(column, sw_check_item(i)), study);
        rows->failed[rows->count] = level->failed_count > 0 || level->stability.usage > 1;
        rows->texts[rows->count][0] =
            baseline ? g_strdup_printf(_("Pinned: %s"), name)
                     : g_strconcat(rows->failed[rows->count] ? "⚠ " : "", name, NULL);
    }
}

static void show_levels(SwMembersPage *self, const SwLatticeSubject *subject)
{
    LevelRows rows = {0};
    add_levels(&rows, subject->study, FALSE);
    self->level_count = rows.count;
    if (subject->baseline != NULL && subject->baseline->checks != NULL)
        add_levels(&rows, subject->baseline, TRUE);
    sw_table_view_set_rows(self->levels, &(SwRows){rows.count, (const double *)rows.numbers,
                                                   (const char *const *)rows.texts, rows.failed});
    sw_table_view_select(self->levels, sw_lattice_subject_combination(subject) + 1);
    for (int i = 0; i < rows.count; i++)
        g_free(rows.texts[i][0]);
}

static void show_verdict(SwMembersPage *self, const SwVerdict *verdict)
{
    g_autofree char *text = verdict != NULL ? sw_verdict_describe(verdict) : NULL;
    gtk_label_set_text(self->verdict, text);
    sw_widget_set_css_class(GTK_WIDGET(self->verdict), "standing", verdict != NULL);
    sw_widget_set_css_class(GTK_WIDGET(self->verdict), "failed",
                            verdict != NULL && !verdict->passes && verdict->kind != SW_CAUSE_GAP);
    sw_widget_set_css_class(GTK_WIDGET(self->verdict), "incomplete",
                            verdict != NULL && verdict->kind == SW_CAUSE_GAP);
}

static void sw_members_page_show(SwLatticePage *page, const SwLatticeSubject *subject,
                                 const GArray *table)
{
    SwMembersPage *self = SW_MEMBERS_PAGE(page);
    show_verdict(self, table != NULL ? &subject->study->checks->verdict : NULL);
    if (table == NULL) {
        sw_table_view_set_rows(self->supports, &(SwRows){0});
        sw_table_view_set_rows(self->levels, &(SwRows){0});
        sw_table_view_set_rows(self->members, &(SwRows){0});
        return;
    }
    const double *numbers = (const double *)table->data;
    const int count = (int)table->len / MEMBER_COLUMNS;
    g_autofree gboolean *failed = g_new(gboolean, count);
    for (int i = 0; i < count; i++)
        failed[i] = numbers[i * MEMBER_COLUMNS + UTILISATION_COLUMN] > 1;
    sw_table_view_set_rows(self->members, &(SwRows){count, numbers, .failed = failed});
    show_levels(self, subject);
    g_autofree char *omissions =
        sw_lattice_checks_describe_omissions(subject->study->analysis->model);
    g_autofree char *description = g_strjoin(
        " ", sw_lattice_checks_describe(&subject->study->analysis->model->design), omissions, NULL);
    if (!g_str_equal(description, gtk_label_get_text(self->description)))
        gtk_label_set_text(self->description, description);
    sw_support_table_show(
        self->supports, subject->study->analysis->model,
        &sw_checks_extremes(subject->study->checks, sw_lattice_subject_combination(subject))
             ->supports);
}

static void on_level_selected(SwMembersPage *self, int row)
{
    sw_lattice_workspace_choose_level(sw_lattice_workspace_of(self), row % self->level_count - 1);
}

static void on_member_selected(SwMembersPage *self, int member)
{
    sw_playback_highlight(sw_playback_of(GTK_WIDGET(self)), (SwItem){SW_ITEM_MEMBER, member});
}

static void on_clicked(SwMembersPage *self, const SwPick *pick)
{
    if (pick->item.kind == SW_ITEM_MEMBER)
        sw_table_view_select(self->members, pick->item.index);
}

static void sw_members_page_class_init(SwMembersPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SW_LATTICE_PAGE_CLASS(class)->tabulate = tabulate;
    SW_LATTICE_PAGE_CLASS(class)->show = sw_members_page_show;
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "lattice/members-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, levels);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, members);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, description);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, supports);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, verdict);
    gtk_widget_class_bind_template_callback(widget_class, on_level_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_member_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void sw_members_page_init(SwMembersPage *self)
{
    SwColumn levels[LEVEL_COLUMNS] = {{.title = _("Level of\nearthquake"),
                                       .help = _("Choose a row to see its members and supports"),
                                       .span = 3,
                                       .text = TRUE}};
    for (int column = 1; column < LEVEL_COLUMNS; column++) {
        const SwResult *result = level_column(column, 0).result;
        levels[column] = (SwColumn){.title = _(result->short_label),
                                    .help = result->help != NULL ? _(result->help) : NULL,
                                    .decimals = result->decimals};
    }
    const SwColumn members[MEMBER_COLUMNS] = {
        {_("No."), .help = _("Member"), .span = 5},
        {_("Utilisation"), _("The larger of the two ratios"), .decimals = 3, .span = 8},
        {_("Stress\nratio"), _("Axial plus bending stress over the yield stress"), .decimals = 3,
         .span = 5},
        {_("Buckling\nratio"), _("Compression over the column strength, plus bending"),
         .decimals = 3, .span = 6},
        {_("<i>N</i><sub>c</sub>\n(kN)"), _("Largest compression"), .decimals = 1, .span = 5},
        {_("<i>N</i><sub>t</sub>\n(kN)"), _("Largest tension"), .decimals = 1, .span = 5},
        {_("<i>M</i>\n(kN·m)"), _("Largest bending moment"), .decimals = 2, .span = 5},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_support_table_set_up(self->supports);
    sw_table_view_set_columns(self->levels, levels, LEVEL_COLUMNS);
    sw_table_view_set_columns(self->members, members, MEMBER_COLUMNS);
    sw_table_view_sort(self->members, UTILISATION_COLUMN, GTK_SORT_DESCENDING);
}
