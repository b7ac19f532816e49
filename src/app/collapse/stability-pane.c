#include "app/collapse/stability-pane.h"

#include "app/controls/row-list.h"
#include "app/controls/widgets.h"
#include "app/jobs/progress-bar.h"
#include "app/lattice/lattice-workspace.h"
#include "app/lattice/verdict-label.h"
#include "base/sort.h"
#include "figure/collapse/figures.h"

#include <glib/gi18n-lib.h>

#define NAME_CHARACTERS 30
#define ROWS_IN_SIGHT 3

typedef enum {
    COLUMN_NAME,
    COLUMN_REQUIRED,
    COLUMN_COLLAPSE,
    COLUMN_YIELD,
    COLUMN_ESTIMATE,
    COLUMN_COUNT,
} Column;

struct _SwStabilityPane {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkLabel *invitation;
    GtkWidget *button;
    SwProgressBar *progress;
    GtkLabel *verdict;
    SwTableView *checks;

    SwRunner *runner;
    SwLatticeStudy *study;
    SwLatticeStudy *confirmed;
    int *order; /* its check in each row: the nearest to failing comes first */
};

G_DEFINE_FINAL_TYPE(SwStabilityPane, sw_stability_pane, ADW_TYPE_BIN)

static guint chosen_signal;

static gpointer confirm(gconstpointer input, const SwTask *task, GError **error)
{
    const SwLatticeStudy *study = input;
    return sw_lattice_study_new(&(SwStudyRequest){.design = &study->analysis->model->design,
                                                  .parts = SW_STUDY_CONFIRMED | SW_STUDY_STOREY,
                                                  .earlier = study->analysis},
                                task, error);
}

/* error may be NULL. */
static void invite(SwStabilityPane *self, const GError *error)
{
    const gboolean failed =
        error != NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    gtk_label_set_text(self->invitation,
                       failed ? error->message
                              : _("The verdict on the Members page rests on a quick estimate. To "
                                  "confirm it, follow the governing combinations to collapse."));
    sw_widget_set_css_class(GTK_WIDGET(self->invitation), "error", failed);
    gtk_stack_set_visible_child_name(self->stack, "invitation");
}

static void add_check(SwRowList *rows, const SwLatticeChecks *checks, const SwCollapseCheck *check)
{
    const SwCollapsePath *path = check->path;
    const gboolean failed = sw_collapse_check_usage(check) > 1;
    g_autofree char *name =
        sw_shorten_name(sw_combination_name(checks, check->combination), NAME_CHARACTERS);
    g_autofree char *label = g_strconcat(failed ? "⚠ " : "", name, NULL);
    /* With no collapse, it is what the roof was seen to stand. */
    const double stood = sw_collapse_factor_shown(path->stable_factor);
    g_autofree char *bound = isnan(path->collapse_factor) && path->held_share == 1
                                 ? g_strdup_printf("≥ %.2f", stood)
                                 : NULL;
    const double numbers[COLUMN_COUNT] = {[COLUMN_NAME] = NAN,
                                          [COLUMN_REQUIRED] = check->required,
                                          [COLUMN_COLLAPSE] = path->held_share == 1 ? stood : NAN,
                                          [COLUMN_YIELD] = check->yield_factor,
                                          [COLUMN_ESTIMATE] =
                                              isfinite(check->estimate) ? check->estimate : NAN};
    const char *const texts[COLUMN_COUNT] = {[COLUMN_NAME] = label, [COLUMN_COLLAPSE] = bound};
    sw_row_list_add(rows, numbers, texts, failed);
}

static void show_checks(SwStabilityPane *self)
{
    const SwLatticeStudy *study = self->confirmed;
    g_auto(SwRowList) rows = sw_row_list_new(COLUMN_COUNT);
    const SwCollapseChecks *collapse = study->collapse;
    g_autofree double *usages = g_new(double, collapse->count);
    for (int i = 0; i < collapse->count; i++)
        usages[i] = sw_collapse_check_usage(&collapse->items[i]);
    g_free(self->order);
    self->order = sw_descending_order(usages, collapse->count);
    for (int row = 0; row < collapse->count; row++)
        add_check(&rows, study->checks, &collapse->items[self->order[row]]);
    sw_row_list_show(&rows, self->checks);
    sw_table_view_select(self->checks, -1);
    sw_verdict_label_show(self->verdict, &study->checks->verdict);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->verdict), gtk_label_get_text(self->verdict));
    gtk_stack_set_visible_child_name(self->stack, "checks");
}

static void on_done(gpointer owner, gconstpointer input, gpointer result, const GError *error)
{
    SwStabilityPane *self = owner;
    g_autoptr(SwLatticeStudy) study = result;
    if (input != self->study)
        return;
    if (study == NULL) {
        invite(self, error);
        return;
    }
    g_clear_pointer(&self->confirmed, sw_lattice_study_unref);
    self->confirmed = g_steal_pointer(&study);
    sw_lattice_workspace_confirm(sw_lattice_workspace_of(self), self->confirmed);
    show_checks(self);
}

static const SwJobType job_type = {.work = confirm,
                                   .done = on_done,
                                   .free_input = (GDestroyNotify)sw_lattice_study_unref,
                                   .free_result = (GDestroyNotify)sw_lattice_study_unref};

static void update_button(SwStabilityPane *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "stability.check",
                                  self->study != NULL && !sw_runner_is_busy(self->runner));
    gtk_widget_set_visible(self->button, !gtk_widget_get_visible(GTK_WIDGET(self->progress)));
}

static void check(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwStabilityPane *self = SW_STABILITY_PANE(widget);
    sw_runner_submit(self->runner, sw_lattice_study_ref(self->study));
}

void sw_stability_pane_set_study(SwStabilityPane *self, SwLatticeStudy *study)
{
    sw_runner_cancel(self->runner);
    g_clear_pointer(&self->confirmed, sw_lattice_study_unref);
    g_clear_pointer(&self->study, sw_lattice_study_unref);
    self->study = study != NULL ? sw_lattice_study_ref(study) : NULL;
    invite(self, NULL);
    update_button(self);
}

const SwCollapseCheck *sw_stability_pane_get_chosen(SwStabilityPane *self, SwLatticeStudy **study)
{
    const int row = sw_table_view_get_selected(self->checks);
    *study = self->confirmed;
    if (self->confirmed == NULL || row < 0)
        return NULL;
    return &self->confirmed->collapse->items[self->order[row]];
}

void sw_stability_pane_choose_none(SwStabilityPane *self)
{
    sw_table_view_select(self->checks, -1);
}

static void on_row_selected(SwStabilityPane *self, int row)
{
    sw_table_view_select(self->checks, row);
    g_signal_emit(self, chosen_signal, 0);
}

static void sw_stability_pane_finalize(GObject *object)
{
    SwStabilityPane *self = SW_STABILITY_PANE(object);
    g_clear_pointer(&self->confirmed, sw_lattice_study_unref);
    g_clear_pointer(&self->study, sw_lattice_study_unref);
    g_free(self->order);
    G_OBJECT_CLASS(sw_stability_pane_parent_class)->finalize(object);
}

static void sw_stability_pane_class_init(SwStabilityPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sw_stability_pane_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "collapse/stability-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, SwStabilityPane, stack);
    gtk_widget_class_bind_template_child(widget_class, SwStabilityPane, invitation);
    gtk_widget_class_bind_template_child(widget_class, SwStabilityPane, button);
    gtk_widget_class_bind_template_child(widget_class, SwStabilityPane, progress);
    gtk_widget_class_bind_template_child(widget_class, SwStabilityPane, verdict);
    gtk_widget_class_bind_template_child(widget_class, SwStabilityPane, checks);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_install_action(widget_class, "stability.check", NULL, check);
    chosen_signal = g_signal_new("chosen", SW_TYPE_STABILITY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void sw_stability_pane_init(SwStabilityPane *self)
{
    const SwColumn columns[COLUMN_COUNT] = {
        [COLUMN_NAME] = {.title = _("Combination"),
                         .help = _("Choose a row to see its weakest load"),
                         .text = TRUE},
        [COLUMN_REQUIRED] = {.title = _("Needed"),
                             .help = _("Factor that is needed"),
                             .decimals = 2},
        [COLUMN_COLLAPSE] = {.title = _("Collapse"), .help = _("Collapse factor"), .decimals = 2},
        [COLUMN_YIELD] = {.title = _("First yield"),
                          .help = _("Factor at first yield"),
                          .decimals = 2},
        [COLUMN_ESTIMATE] = {.title = _("Estimate"),
                             .help =
                                 _("The quick estimate of the collapse factor. Under an "
                                   "earthquake it raises gravity too, which the analysis holds"),
                             .decimals = 2}};
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_table_view_set_columns(self->checks, columns, COLUMN_COUNT);
    sw_table_view_ask_for_rows(self->checks, ROWS_IN_SIGHT);
    self->runner = sw_runner_new(&job_type, self);
    sw_progress_bar_follow(self->progress, self->runner, _("Checking the stability…"));
    g_signal_connect_object(self->runner, "changed", G_CALLBACK(update_button), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    sw_stability_pane_set_study(self, NULL);
}
