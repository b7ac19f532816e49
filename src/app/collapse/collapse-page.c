/* One case raised to collapse, and the whole roof's checks. The workspace analyses the design as
 * for any page; this one then runs a job of its own on that analysis, but only while it is in
 * sight. A change of the design empties it at once. Action: collapse.run. */
#include "app/collapse/collapse-job.h"
#include "app/collapse/curve-input.h"
#include "app/collapse/stability-pane.h"
#include "app/controls/name-list.h"
#include "app/controls/widgets.h"
#include "app/jobs/progress-bar.h"
#include "app/lattice/lattice-workspace.h"
#include "app/view/playback.h"
#include "figure/picture.h"

#include <glib/gi18n-lib.h>

#define REST_MS 300
#define CASE_CHARACTERS 24

G_DECLARE_FINAL_TYPE(SwCollapsePage, sw_collapse_page, SW, COLLAPSE_PAGE, SwPage)

typedef enum {
    STAGE_WANTED,  /* a run is to start as soon as it can */
    STAGE_WAITING, /* for the Run button */
    STAGE_CURVE,
    STAGE_SENSITIVITY,
    STAGE_DONE,
} Stage;

struct _SwCollapsePage {
    SwPage parent_instance;
    GtkDropDown *loads;
    GtkDropDown *patterns;
    GtkDropDown *yielding;
    GtkWidget *run;
    SwProgressBar *progress;
    SwFigureView *curve;
    SwFigureView *shape;
    SwFigureView *sensitivity;
    SwFacts *facts;
    GtkLabel *outcome;
    SwStabilityPane *stability;

    SwRunner *runner;
    SwLatticeStudy *study; /* of the design on the sliders; NULL until that is analysed */
    char *name;            /* of the chosen case, which outlasts the design; NULL: the governing */
    Stage stage;
    guint serial;     /* of the only job that is listened to */
    gboolean rests;   /* the design has changed in sight, and may go on changing */
    gboolean setting; /* the lists change, and not by the user's choice */
};

G_DEFINE_FINAL_TYPE(SwCollapsePage, sw_collapse_page, SW_TYPE_PAGE)

const SwPageInfo sw_page_collapse = {.name = "collapse",
                                     .title = N_("Collapse"),
                                     .icon = "sw-collapse-symbolic",
                                     .structure = SW_DESIGN_LATTICE,
                                     .get_type = sw_collapse_page_get_type};

static void show_facts(SwCollapsePage *self, const SwCollapseFacts *values, const char *outcome)
{
    const SwFact facts[] = {
        {.label = _("Collapse factor"),
         .value = sw_collapse_factor_shown(values->collapse),
         .decimals = 2,
         .help = _("The highest factor at which the roof is still stable"),
         .failed = values->falls_short},
        {.label = _("First yield"),
         .value = values->yield,
         .decimals = 2,
         .help = _("The lowest factor at which a tube yields, under any of the case’s loads")},
        {.label = _("Linear buckling"),
         .value = values->linear,
         .decimals = 2,
         .help = _("Of the perfect, elastic roof, with no knockdown")},
        {.label = C_("short", "Dunkerley estimate"),
         .value = values->dunkerley,
         .decimals = 2,
         .help = _("From linear buckling with its knockdown, and the load that squashes a tube")},
    };
    sw_facts_set(self->facts, facts, NULL, G_N_ELEMENTS(facts));
    g_object_set(self->outcome, "label", outcome, "tooltip-text", outcome, NULL);
}

static void say(SwFigureView *view, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_autoptr(SwFigure) figure =
        sw_message_new(&(SwCaption){.title = title, .description = text}, markup);
    sw_figure_view_set_figure(view, figure);
}

static void say_of_curve(SwCollapsePage *self, const char *text)
{
    say(self->curve, _("Load and deflection"), text);
}

static void say_of_sensitivity(SwCollapsePage *self, const char *text)
{
    say(self->sensitivity, _("Sensitivity to imperfection"), text);
}

static void set_stage(SwCollapsePage *self, Stage stage)
{
    self->stage = stage;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "collapse.run", stage == STAGE_WAITING);
    gtk_widget_set_visible(self->run, stage == STAGE_WAITING);
}

/* Stops the job, and leaves the roof at rest. */
static void empty(SwCollapsePage *self)
{
    static const SwCollapseFacts none = {
        .collapse = NAN, .yield = NAN, .linear = NAN, .dunkerley = NAN};
    self->serial++;
    sw_runner_cancel(self->runner);
    set_stage(self, STAGE_WANTED);
    show_facts(self, &none, NULL);
    say_of_curve(self, _("The load is raised once the design rests."));
    say_of_sensitivity(self, _("This is drawn after the curve."));
    if (self->study == NULL)
        return;
    g_autoptr(SwFigure) roof = sw_collapse_rest_figure(self->study->analysis->model);
    sw_figure_view_set_figure(self->shape, roof);
}

static const char *chosen_name(SwCollapsePage *self)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(self->loads);
    if (item == NULL || gtk_drop_down_get_selected(self->loads) == 0)
        return NULL;
    return gtk_string_object_get_string(item);
}

static void start(SwCollapsePage *self)
{
    SwLatticeStudy *confirmed = NULL;
    const SwCollapseCheck *check = sw_stability_pane_get_chosen(self->stability, &confirmed);
    SwCollapseJob *job = g_new(SwCollapseJob, 1);
    *job = (SwCollapseJob){.study = sw_lattice_study_ref(check != NULL ? confirmed : self->study),
                           .name = g_strdup(chosen_name(self)),
                           .patterns = gtk_drop_down_get_selected(self->patterns),
                           .yielding = gtk_drop_down_get_selected(self->yielding),
                           .check = check,
                           .rest_ms = self->rests ? REST_MS : 0,
                           .serial = ++self->serial};
    if (!self->rests)
        say_of_curve(self, _("Raising the load…"));
    self->rests = FALSE;
    set_stage(self, STAGE_CURVE);
    sw_runner_submit(self->runner, job);
}

static void start_if_wanted(SwCollapsePage *self)
{
    if (self->stage != STAGE_WANTED || self->study == NULL ||
        !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const int members = self->study->analysis->model->frame->member_count;
    if (members <= SW_STUDY_MOST_CONFIRMED) {
        start(self);
        return;
    }
    g_autofree char *text =
        g_strdup_printf(_("With %d members, this takes a while. Press Run to start."), members);
    say_of_curve(self, text);
    gtk_widget_set_sensitive(GTK_WIDGET(self->patterns), TRUE);
    self->rests = FALSE;
    set_stage(self, STAGE_WAITING);
}

static void on_update(gpointer owner, gpointer item)
{
    SwCollapsePage *self = owner;
    g_autoptr(SwCollapseUpdate) update = item;
    if (update->serial != self->serial)
        return;
    gtk_widget_set_sensitive(GTK_WIDGET(self->patterns), update->seismic);
    if (update->sensitivity != NULL) {
        sw_figure_view_set_figure(self->sensitivity, update->sensitivity);
        set_stage(self, STAGE_DONE);
        return;
    }
    sw_figure_view_set_figure(self->curve, update->curve);
    sw_figure_view_set_figure(self->shape, update->shape);
    if (update->outcome == NULL)
        return;
    show_facts(self, &update->facts, update->outcome);
    say_of_sensitivity(self, _("Trying other sizes of imperfection…"));
    set_stage(self, STAGE_SENSITIVITY);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        sw_playback_rewind(sw_playback_of(GTK_WIDGET(self)));
    sw_curve_input_anchor(self->curve);
}

static void on_done(gpointer owner, gconstpointer input, gpointer result, const GError *error)
{
    SwCollapsePage *self = owner;
    const SwCollapseJob *job = input;
    if (result != NULL)
        on_update(self, result);
    if (result != NULL || job->serial != self->serial)
        return;
    const char *text = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                           ? _("Cancelled. Press Run to start again.")
                           : error->message;
    if (self->stage == STAGE_SENSITIVITY) {
        say_of_sensitivity(self, text);
    } else {
        empty(self);
        say_of_curve(self, text);
    }
    set_stage(self, STAGE_WAITING);
}

static const SwJobType job_type = {.work = sw_collapse_job_run,
                                   .done = on_done,
                                   .posted = on_update,
                                   .free_input = sw_collapse_job_free,
                                   .free_result = sw_collapse_update_free,
                                   .free_item = sw_collapse_update_free};

/* A name that the design lacks leaves the governing combination chosen. */
static void list_cases(SwCollapsePage *self)
{
    g_auto(GStrv) names = sw_collapse_list_cases(self->study->analysis->model, NULL);
    guint position = 0;
    for (guint i = 0; names != NULL && names[i] != NULL && position == 0; i++)
        if (g_strcmp0(names[i], self->name) == 0)
            position = i + 1;
    self->setting = TRUE;
    sw_drop_down_set_names(self->loads, _("Governing combination"),
                           names != NULL ? names : (char *[]){NULL}, CASE_CHARACTERS);
    gtk_drop_down_set_selected(self->loads, position);
    self->setting = FALSE;
}

static gboolean is_current(SwCollapsePage *self, const SwLatticeStudy *study)
{
    return sw_lattice_design_equal(&study->analysis->model->design,
                                   sw_lattice_workspace_get_design(sw_lattice_workspace_of(self)));
}

static void on_design_changed(SwCollapsePage *self)
{
    if (self->study == NULL || is_current(self, self->study))
        return;
    self->rests = gtk_widget_get_mapped(GTK_WIDGET(self));
    empty(self);
    g_clear_pointer(&self->study, sw_lattice_study_unref);
    sw_stability_pane_set_study(self->stability, NULL);
    if (!self->rests)
        sw_figure_view_set_figure(self->shape, NULL);
}

static void on_analysed(SwCollapsePage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    SwLatticeStudy *study = sw_lattice_workspace_get_shown(sw_lattice_workspace_of(self))->study;
    if (self->study == NULL && is_current(self, study)) {
        self->study = sw_lattice_study_ref(study);
        sw_stability_pane_set_study(self->stability, study);
        list_cases(self);
        empty(self);
    }
    start_if_wanted(self);
    sw_curve_input_anchor(self->curve);
}

static void on_choice(SwCollapsePage *self, GParamSpec *spec, GtkDropDown *list)
{
    if (self->setting || self->runner == NULL)
        return;
    if (list == self->loads) {
        g_free(self->name);
        self->name = g_strdup(chosen_name(self));
    }
    sw_stability_pane_choose_none(self->stability);
    empty(self);
    start_if_wanted(self);
}

static void on_check_chosen(SwCollapsePage *self)
{
    SwLatticeStudy *confirmed = NULL;
    const SwCollapseCheck *check = sw_stability_pane_get_chosen(self->stability, &confirmed);
    if (check == NULL)
        return;
    g_free(self->name);
    self->name = g_strdup(sw_combination_name(confirmed->checks, check->combination));
    list_cases(self);
    self->setting = TRUE;
    gtk_drop_down_set_selected(self->patterns, SW_PATTERNS_ENVELOPE);
    gtk_drop_down_set_selected(self->yielding, SW_TUBES_YIELD);
    self->setting = FALSE;
    empty(self);
    start(self);
}

static void run(GtkWidget *widget, const char *action, GVariant *parameter)
{
    empty(SW_COLLAPSE_PAGE(widget));
    start(SW_COLLAPSE_PAGE(widget));
}

/* The other pages get the processors back. */
static void sw_collapse_page_unmap(GtkWidget *widget)
{
    SwCollapsePage *self = SW_COLLAPSE_PAGE(widget);
    GTK_WIDGET_CLASS(sw_collapse_page_parent_class)->unmap(widget);
    if (self->runner != NULL && (self->stage == STAGE_CURVE || self->stage == STAGE_SENSITIVITY))
        empty(self);
}

static void sw_collapse_page_set_up(SwPage *page)
{
    SwCollapsePage *self = SW_COLLAPSE_PAGE(page);
    SwWorkspace *workspace = sw_workspace_of(page);
    self->runner = sw_runner_new(&job_type, self);
    sw_progress_bar_follow(self->progress, self->runner, _("Raising the load…"));
    sw_curve_input_attach(self->curve);
    sw_editor_follow(sw_workspace_get_editor(workspace), SW_DESIGN_LATTICE,
                     G_CALLBACK(on_design_changed), self);
    g_signal_connect_object(sw_workspace_get_analyser(workspace), "analysed",
                            G_CALLBACK(on_analysed), self, G_CONNECT_SWAPPED);
    empty(self);
}

static void sw_collapse_page_dispose(GObject *object)
{
    SwCollapsePage *self = SW_COLLAPSE_PAGE(object);
    self->runner = NULL;
    g_clear_pointer(&self->study, sw_lattice_study_unref);
    g_clear_pointer(&self->name, g_free);
    G_OBJECT_CLASS(sw_collapse_page_parent_class)->dispose(object);
}

static void sw_collapse_page_class_init(SwCollapsePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sw_collapse_page_dispose;
    widget_class->unmap = sw_collapse_page_unmap;
    SW_PAGE_CLASS(class)->set_up = sw_collapse_page_set_up;
    g_type_ensure(SW_TYPE_STABILITY_PANE);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "collapse/page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, loads);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, patterns);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, yielding);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, run);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, progress);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, curve);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, shape);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, sensitivity);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, facts);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, outcome);
    gtk_widget_class_bind_template_child(widget_class, SwCollapsePage, stability);
    gtk_widget_class_bind_template_callback(widget_class, on_choice);
    gtk_widget_class_bind_template_callback(widget_class, on_check_chosen);
    gtk_widget_class_install_action(widget_class, "collapse.run", NULL, run);
}

static void sw_collapse_page_init(SwCollapsePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
