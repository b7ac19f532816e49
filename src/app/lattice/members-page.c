/* The verdict, and the checks of the roof, its members and its supports under each combination. A
 * member's worked check opens at the side, in the place of the combinations. */
#include "app/controls/widgets.h"
#include "app/lattice/check-tables.h"
#include "app/lattice/combination-table.h"
#include "app/lattice/own-combinations.h"
#include "app/lattice/verdict-label.h"
#include "app/lattice/working-pane.h"
#include "app/view/playback.h"

#include <glib/gi18n-lib.h>

#define LEAST_MOVEMENT 1e-3 /* m; even a pin on a column gives a little */

G_DECLARE_FINAL_TYPE(SwMembersPage, sw_members_page, SW, MEMBERS_PAGE, SwLatticePage)

struct _SwMembersPage {
    SwLatticePage parent_instance;
    GtkLabel *verdict;
    SwTableView *combinations;
    SwTableView *members;
    SwTableView *groups;
    SwTableView *supports;
    SwWorkingPane *working;
    GtkLabel *deflection;
    GtkLabel *rules;
    GtkLabel *scope;
    SwOwnCombinations *own;
    int member; /* whose check is worked out, or −1 */
};

G_DEFINE_FINAL_TYPE(SwMembersPage, sw_members_page, SW_TYPE_LATTICE_PAGE)

const SwPageInfo sw_page_members = {"members", N_("Members"), "sw-members-symbolic",
                                    SW_DESIGN_LATTICE, sw_members_page_get_type};

/* NULL unless it has its checks. */
static const SwLatticeSubject *checked(const SwLatticeSubject *subject)
{
    return subject != NULL && subject->study->checks != NULL ? subject : NULL;
}

static const SwLatticeSubject *shown_subject(SwMembersPage *self)
{
    return checked(sw_lattice_workspace_get_shown(sw_lattice_workspace_of(self)));
}

static void set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}

static void show_deflection(SwMembersPage *self, const SwLatticeChecks *checks)
{
    const SwDeflection *deflection = &checks->deflection;
    const gboolean failed = deflection->value > deflection->limit;
    g_autofree char *numbers =
        isinf(deflection->limit)
            ? g_strdup_printf(_("Deflection in service: %.1f mm, with no limit"),
                              1e3 * deflection->value)
            : g_strdup_printf(_("Deflection in service: %.1f mm, limit %.1f mm"),
                              1e3 * deflection->value, 1e3 * deflection->limit);
    const double movement = checks->overall->bearings.movement;
    g_autofree char *bearings = g_strdup_printf(_("Supports move up to %.0f mm"), 1e3 * movement);
    g_autofree char *text = g_strconcat(failed ? "⚠ " : "", numbers,
                                        movement >= LEAST_MOVEMENT ? " · " : NULL, bearings, NULL);
    set_text(self->deflection, text);
    sw_widget_set_css_class(GTK_WIDGET(self->deflection), "error", failed);
    if (g_strcmp0(deflection->arrangement,
                  gtk_widget_get_tooltip_text(GTK_WIDGET(self->deflection))) != 0)
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->deflection), deflection->arrangement);
}

static gboolean has_concrete(const SwStructure *structure)
{
    for (int g = 0; g < structure->frame->section_count; g++)
        if (structure->groups[g].role == SW_ROLE_CONCRETE)
            return TRUE;
    return FALSE;
}

static void show_rules(SwMembersPage *self, const SwLatticeModel *model)
{
    g_autoptr(GString) rules = g_string_new(NULL);
    g_string_printf(rules, _("Rules: %s"), sw_lattice_checks_name_rules(&model->design));
    if (has_concrete(model->structure))
        g_string_append_printf(rules, " · %s", _("Concrete is not checked"));
    g_string_append_printf(rules, " · %s", _("No code certificate"));
    set_text(self->rules, rules->str);

    g_autofree char *directions = sw_lattice_checks_describe_directions(&model->design);
    g_autofree char *earthquake = g_strdup_printf(_("Earthquake: %s."), directions);
    g_autofree char *omissions = sw_lattice_checks_describe_omissions(model);
    g_autofree char *scope =
        g_strjoin("\n\n", sw_lattice_checks_describe(&model->design), earthquake, omissions, NULL);
    set_text(self->scope, scope);
}

static void show_working(SwMembersPage *self, const SwLatticeSubject *subject)
{
    if (subject != NULL && self->member >= subject->study->checks->overall->member_count)
        self->member = -1;
    gtk_widget_set_visible(GTK_WIDGET(self->working), self->member >= 0);
    gtk_widget_set_visible(GTK_WIDGET(self->combinations), self->member < 0);
    gtk_widget_set_visible(GTK_WIDGET(self->deflection), self->member < 0);
    if (self->member >= 0)
        sw_working_pane_show(self->working, subject, self->member);
}

static void empty(SwMembersPage *self)
{
    SwTableView *const tables[] = {self->combinations, self->members, self->groups, self->supports};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        sw_table_view_set_rows(tables[i], &(SwRows){0});
    GtkLabel *const labels[] = {self->deflection, self->rules, self->scope};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        set_text(labels[i], "");
    sw_verdict_label_show(self->verdict, NULL);
}

static void sw_members_page_show(SwLatticePage *page, const SwLatticeSubject *subject,
                                 const GArray *table)
{
    SwMembersPage *self = SW_MEMBERS_PAGE(page);
    show_working(self, checked(subject));
    if (checked(subject) == NULL) {
        empty(self);
        return;
    }
    sw_verdict_label_show(self->verdict, &subject->study->checks->verdict);
    show_deflection(self, subject->study->checks);
    show_rules(self, subject->study->analysis->model);
    sw_combination_table_show(self->combinations, subject);
    sw_member_table_show(self->members, subject);
    sw_group_table_show(self->groups, subject);
    sw_support_table_show(self->supports, subject);
}

static void on_combination_selected(SwMembersPage *self, int row)
{
    const SwLatticeSubject *subject = shown_subject(self);
    if (subject != NULL)
        sw_lattice_workspace_choose_combination(sw_lattice_workspace_of(self),
                                                sw_combination_table_name(subject, row));
}

static void highlight(SwMembersPage *self, SwItemKind kind, int index)
{
    sw_playback_highlight(sw_playback_of(GTK_WIDGET(self)),
                          (SwItem){.kind = index >= 0 ? kind : SW_ITEM_NONE, .index = index});
}

static void on_member_selected(SwMembersPage *self, int member)
{
    self->member = member;
    sw_table_view_select(self->members, member);
    highlight(self, SW_ITEM_MEMBER, member);
    show_working(self, shown_subject(self));
}

static void on_working_closed(SwMembersPage *self)
{
    on_member_selected(self, -1);
    gtk_widget_grab_focus(GTK_WIDGET(self->combinations));
}

static void on_group_selected(SwMembersPage *self, int group)
{
    highlight(self, SW_ITEM_GROUP, group);
}

static void on_support_selected(SwMembersPage *self, int row)
{
    const SwLatticeSubject *subject = shown_subject(self);
    if (subject != NULL)
        highlight(self, SW_ITEM_NODE, sw_support_table_node(subject, row));
}

static void on_clicked(SwMembersPage *self, const SwPick *pick)
{
    if (pick->item.kind == SW_ITEM_MEMBER)
        on_member_selected(self, pick->item.index);
}

/* The member whose check is open stays lit, unless the pointer is on another. */
static void keep_member_lit(SwMembersPage *self)
{
    SwView view = sw_view_default();
    sw_playback_apply(sw_playback_of(GTK_WIDGET(self)), &view);
    if (self->member >= 0 && view.highlight.kind == SW_ITEM_NONE &&
        gtk_widget_get_mapped(GTK_WIDGET(self)))
        highlight(self, SW_ITEM_MEMBER, self->member);
}

static void on_unmapped(SwMembersPage *self)
{
    if (self->member >= 0)
        highlight(self, SW_ITEM_NONE, -1);
}

static void sw_members_page_set_up(SwPage *page)
{
    g_signal_connect_object(sw_playback_of(GTK_WIDGET(page)), "highlighted",
                            G_CALLBACK(keep_member_lit), page, G_CONNECT_SWAPPED);
    g_signal_connect(page, "map", G_CALLBACK(keep_member_lit), NULL);
    g_signal_connect(page, "unmap", G_CALLBACK(on_unmapped), NULL);
    sw_own_combinations_bind(SW_MEMBERS_PAGE(page)->own, sw_lattice_workspace_of(page));
}

static void sw_members_page_class_init(SwMembersPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SW_PAGE_CLASS(class)->set_up = sw_members_page_set_up;
    SW_LATTICE_PAGE_CLASS(class)->show = sw_members_page_show;
    g_type_ensure(SW_TYPE_OWN_COMBINATIONS);
    g_type_ensure(SW_TYPE_WORKING_PANE);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "lattice/members-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, combinations);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, members);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, groups);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, supports);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, working);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, deflection);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, rules);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, scope);
    gtk_widget_class_bind_template_child(widget_class, SwMembersPage, own);
    gtk_widget_class_bind_template_callback(widget_class, on_combination_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_member_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_working_closed);
    gtk_widget_class_bind_template_callback(widget_class, on_group_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_support_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
}

static void sw_members_page_init(SwMembersPage *self)
{
    self->member = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_combination_table_set_up(self->combinations);
    sw_member_table_set_up(self->members);
    sw_group_table_set_up(self->groups);
    sw_support_table_set_up(self->supports);
    /* The roof comes first, and what is left is shared equally. */
    SwTableView *const lower[] = {self->members, self->groups, self->supports};
    for (gsize i = 0; i < G_N_ELEMENTS(lower); i++)
        sw_table_view_ask_for_rows(lower[i], 3);
}
