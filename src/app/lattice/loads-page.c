/* The envelope load against the design peaks, the two-mode load against CQC, and each
 * load case on its own. */
#include "app/controls/name-list.h"
#include "app/lattice/lattice-workspace.h"
#include "app/lattice/result-facts.h"

#include <glib/gi18n-lib.h>

G_DECLARE_FINAL_TYPE(SwLoadsPage, sw_loads_page, SW, LOADS_PAGE, SwLatticePage)

struct _SwLoadsPage {
    SwLatticePage parent_instance;
    SwFacts *envelope_facts;
    SwFacts *two_mode_facts;
    GtkWidget *weights;
    GtkLabel *spectrum;
    GtkStack *tabs;
    GtkWidget *seismic_bar;
    GtkWidget *case_bar;
    GtkDropDown *cases;
    gboolean listing; /* the list changes, and not by the user's choice */
};

G_DEFINE_FINAL_TYPE(SwLoadsPage, sw_loads_page, SW_TYPE_LATTICE_PAGE)

const SwPageInfo sw_page_loads = {"loads", N_("Loads"), "sw-loads-symbolic", SW_DESIGN_LATTICE,
                                  sw_loads_page_get_type};

static const SwResultFact envelope_facts[] = {
    {.path = "envelope.min_ratio"},
    {.path = "envelope.base_shear_N"},
    {.path = "envelope.patterns"},
    {.path = "envelope.max_ratio"},
    {.path = "design_peaks.base_shear_N", .label = N_("Design shear")},
    {.path = "envelope.overshoot"},
};

static const SwResultFact two_mode_facts[] = {
    {.path = "two_mode.min_ratio", .label = N_("Lowest ratio to CQC")},
    {.path = "two_mode.max_moment_Nm"},
    {.path = "two_mode.patterns"},
    {.path = "two_mode.max_ratio", .label = N_("Highest ratio to CQC")},
    {.path = "cqc.max_moment_Nm", .label = N_("Largest by CQC")},
    {.path = "two_mode.minor_shortfall"},
};

#define CASE_CHARACTERS 28

static void list_cases(SwLoadsPage *self, const SwLatticeSubject *subject)
{
    const GArray *cases = subject->study->analysis->model->structure->cases;
    g_autofree char **names = g_new0(char *, cases->len + 1);
    for (guint c = 0; c < cases->len; c++)
        names[c] = g_array_index(cases, SwLoadCase, c).name;
    self->listing = TRUE;
    sw_drop_down_set_names(self->cases, NULL, names, CASE_CHARACTERS);
    gtk_drop_down_set_selected(self->cases, (guint)subject->load_case);
    self->listing = FALSE;
}

static void on_case_chosen(SwLoadsPage *self)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(self->cases);
    if (!self->listing && item != NULL)
        sw_lattice_workspace_choose_case(sw_lattice_workspace_of(self),
                                         gtk_string_object_get_string(item));
}

static void on_tab_shown(SwLoadsPage *self)
{
    const gboolean cases = g_strcmp0(gtk_stack_get_visible_child_name(self->tabs), "cases") == 0;
    gtk_widget_set_visible(self->case_bar, cases);
    gtk_widget_set_visible(self->seismic_bar, !cases);
}

static void sw_loads_page_show(SwLatticePage *page, const SwLatticeSubject *subject,
                               const GArray *table)
{
    if (subject != NULL)
        list_cases(SW_LOADS_PAGE(page), subject);
    g_autofree char *spectrum =
        subject != NULL ? sw_spectrum_describe(&subject->study->analysis->model->design.excitation)
                        : NULL;
    g_object_set(SW_LOADS_PAGE(page)->spectrum, "label", spectrum, "tooltip-text", spectrum, NULL);
    sw_result_facts_show(SW_LOADS_PAGE(page)->envelope_facts, envelope_facts,
                         G_N_ELEMENTS(envelope_facts), subject);
    sw_result_facts_show(SW_LOADS_PAGE(page)->two_mode_facts, two_mode_facts,
                         G_N_ELEMENTS(two_mode_facts), subject);
}

static void sw_loads_page_set_up(SwPage *page)
{
    sw_lattice_page_bind_group(page, SW_LOADS_PAGE(page)->weights, "eta1");
    g_signal_connect_object(SW_LOADS_PAGE(page)->tabs, "notify::visible-child",
                            G_CALLBACK(on_tab_shown), page, G_CONNECT_SWAPPED);
    sw_loads_page_show(SW_LATTICE_PAGE(page), NULL, NULL);
}

static void sw_loads_page_class_init(SwLoadsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SW_PAGE_CLASS(class)->set_up = sw_loads_page_set_up;
    SW_LATTICE_PAGE_CLASS(class)->show = sw_loads_page_show;
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "lattice/loads-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, envelope_facts);
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, two_mode_facts);
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, weights);
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, spectrum);
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, seismic_bar);
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, case_bar);
    gtk_widget_class_bind_template_child(widget_class, SwLoadsPage, cases);
    gtk_widget_class_bind_template_callback(widget_class, on_case_chosen);
}

static void sw_loads_page_init(SwLoadsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
