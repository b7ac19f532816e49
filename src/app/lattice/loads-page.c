/* The envelope load and the two-mode load, each against CQC. */
#include "app/controls/facts.h"
#include "app/lattice/lattice-page.h"

#include <glib/gi18n-lib.h>

#define FACT_COUNT 6

typedef struct {
    SwFact items[FACT_COUNT];
} Facts;

G_DECLARE_FINAL_TYPE(SwLoadsPage, sw_loads_page, SW, LOADS_PAGE, SwLatticePage)

struct _SwLoadsPage {
    SwLatticePage parent_instance;
    SwFacts *envelope_facts;
    SwFacts *two_mode_facts;
    GtkWidget *weights;
    GtkLabel *spectrum;
};

G_DEFINE_FINAL_TYPE(SwLoadsPage, sw_loads_page, SW_TYPE_LATTICE_PAGE)

const SwPageInfo sw_page_loads = {"loads", N_("Loads"), "sw-loads-symbolic", SW_STRUCTURE_LATTICE,
                                  sw_loads_page_get_type};

static const SwStaticLoad *load_of(const SwLatticeStudy *study, gboolean envelope)
{
    if (study == NULL)
        return NULL;
    return envelope ? study->envelope : study->analysis->two_mode;
}

static Facts list_facts(const SwLatticeStudy *study, gboolean envelope)
{
    static const SwStaticLoad unknown = {
        .max_moment = NAN, .min_ratio = NAN, .max_ratio = NAN, .minor_shortfall = NAN};
    const gboolean known = load_of(study, envelope) != NULL;
    const SwStaticLoad *load = known ? load_of(study, envelope) : &unknown;
    const double rounding = 5e-4; /* of a ratio shown to three decimals */
    return (Facts){{
        {_("Lowest ratio to CQC"), load->min_ratio, 3,
         .help = _("Static result over CQC, among the base shear and the moments, axial forces and "
                   "reactions above 30 % of the largest of their kind. Below 1 is unsafe."),
         .failed = load->min_ratio < 1 - rounding},
        {_("Largest moment"), 1e-3 * load->max_moment, 2, .unit = "kN·m"},
        {_("Patterns"), known ? load->pattern_count : NAN, 0,
         .help = _("Each pattern acts with both signs")},
        {_("Highest ratio to CQC"), load->max_ratio, 3,
         .help = _("The overshoot, among the same results. The envelope aims at 1.2 or less."),
         .failed = envelope && load->max_ratio > SW_ENVELOPE_TARGET_RATIO + rounding},
        {_("Largest by CQC"),
         known ? 1e-3 * sw_frame_state_max_moment(study->analysis->response->cqc) : NAN, 2,
         .unit = "kN·m"},
        {_("Minor shortfall"), 100 * load->minor_shortfall, 1, "%",
         .help = _("The most that a smaller result falls below CQC, as a share of the largest "
                   "result of its kind")},
    }};
}

static void show_facts(SwFacts *widget, const SwLatticeSubject *subject, gboolean envelope)
{
    const SwLatticeStudy *pinned = subject != NULL ? subject->pinned : NULL;
    const Facts facts = list_facts(subject != NULL ? subject->study : NULL, envelope);
    const Facts pinned_facts = list_facts(pinned, envelope);
    sw_facts_set(widget, facts.items, pinned != NULL ? pinned_facts.items : NULL, FACT_COUNT);
}

static void sw_loads_page_show(SwLatticePage *page, const SwLatticeSubject *subject,
                               const GArray *table)
{
    g_autofree char *spectrum =
        subject != NULL ? sw_spectrum_describe(&subject->study->analysis->model->design.excitation)
                        : NULL;
    g_object_set(SW_LOADS_PAGE(page)->spectrum, "label", spectrum, "tooltip-text", spectrum, NULL);
    show_facts(SW_LOADS_PAGE(page)->envelope_facts, subject, TRUE);
    show_facts(SW_LOADS_PAGE(page)->two_mode_facts, subject, FALSE);
}

static void sw_loads_page_set_up(SwPage *page)
{
    sw_lattice_page_bind_group(page, SW_LOADS_PAGE(page)->weights, "eta1");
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
}

static void sw_loads_page_init(SwLoadsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
