#include "app/lattice/lattice-workspace.h"

#include "app/controls/widgets.h"
#include "app/lattice/derived.h"
#include "app/lattice/exports.h"
#include "app/lattice/forms.h"
#include "app/lattice/group-tubes.h"
#include "app/lattice/imports.h"
#include "app/lattice/lattice-view.h"
#include "app/sizing/sizer.h"
#include "form/parameter-rules.h"

#include <glib/gi18n-lib.h>

struct _SwLatticeWorkspace {
    SwWorkspace parent_instance;
    SwPredictor *predictor;
    SwLatticeStudy *confirmed;
    int mode;
    const char *combination;
    const char *load_case;
};

G_DEFINE_FINAL_TYPE(SwLatticeWorkspace, sw_lattice_workspace, SW_TYPE_WORKSPACE)

SwLatticeWorkspace *sw_lattice_workspace_of(gpointer widget)
{
    return SW_LATTICE_WORKSPACE(sw_workspace_of(widget));
}

const SwLatticeDesign *sw_lattice_workspace_get_design(SwLatticeWorkspace *self)
{
    return &sw_editor_get_document(sw_workspace_get_editor(SW_WORKSPACE(self)))->lattice;
}

const SwLatticeSubject *sw_lattice_workspace_get_shown(SwLatticeWorkspace *self)
{
    const SwStudyResult *shown =
        sw_analyser_get_shown(sw_workspace_get_analyser(SW_WORKSPACE(self)));
    return shown != NULL ? &shown->subject : NULL;
}

SwStudyJob *sw_lattice_workspace_new_job(SwLatticeWorkspace *self)
{
    static const SwStudyResult nothing;
    SwAnalyser *analyser = sw_workspace_get_analyser(SW_WORKSPACE(self));
    const SwStudyResult *shown = sw_analyser_get_shown(analyser);
    if (shown == NULL)
        shown = &nothing;
    const SwStudyResult *kept = sw_analyser_get_baseline(analyser);
    SwLatticeStudy *baseline = kept != NULL ? kept->subject.study : NULL;
    if (baseline != NULL && shown->baseline != NULL &&
        shown->baseline->analysis == baseline->analysis)
        baseline = shown->baseline; /* which has the parts that the page needs */
    SwStudyJob *job = sw_study_job_new(sw_lattice_workspace_get_design(self), self->predictor,
                                       shown->subject.study, baseline);
    job->confirmed = self->confirmed != NULL ? sw_lattice_study_ref(self->confirmed) : NULL;
    job->earlier_is_current = shown->predictor == self->predictor;
    job->mode = self->mode;
    job->combination = self->combination;
    job->load_case = self->load_case;
    return job;
}

static GPtrArray *collect(GtkWidget *workspace, GType type)
{
    return sw_widget_collect(GTK_WIDGET(sw_workspace_get_pages(SW_WORKSPACE(workspace))), type);
}

static gpointer new_page_job(GtkWidget *workspace)
{
    SwStudyJob *job = sw_lattice_workspace_new_job(SW_LATTICE_WORKSPACE(workspace));
    g_autoptr(GPtrArray) views = collect(workspace, SW_TYPE_LATTICE_VIEW);
    for (guint i = 0; i < views->len; i++)
        if (gtk_widget_get_mapped(views->pdata[i]))
            job->wanted[sw_lattice_view_get_kind(views->pdata[i])] = TRUE;
    g_autoptr(GPtrArray) pages = collect(workspace, SW_TYPE_LATTICE_PAGE);
    for (guint i = 0; i < pages->len; i++)
        if (gtk_widget_get_mapped(pages->pdata[i]))
            job->tabulate = SW_LATTICE_PAGE_GET_CLASS(pages->pdata[i])->tabulate;
    return job;
}

void sw_lattice_workspace_request(SwLatticeWorkspace *self)
{
    sw_analyser_request(sw_workspace_get_analyser(SW_WORKSPACE(self)));
}

/* What the job did not build is emptied if it is of another design, so that two are never mixed. */
static void show(GtkWidget *workspace, gconstpointer output, gconstpointer earlier_output)
{
    const SwStudyResult *result = output;
    const SwStudyResult *earlier = earlier_output;
    const gboolean new_design =
        earlier == NULL || earlier->subject.study->analysis != result->subject.study->analysis;
    sw_derived_show(SW_WORKSPACE(workspace), &result->subject);
    g_autoptr(GPtrArray) views = collect(workspace, SW_TYPE_LATTICE_VIEW);
    for (guint i = 0; i < views->len; i++) {
        SwFigure *figure = result->figures[sw_lattice_view_get_kind(views->pdata[i])];
        if (figure != NULL || new_design)
            sw_figure_view_set_figure(views->pdata[i], figure);
    }
    g_autoptr(GPtrArray) pages = collect(workspace, SW_TYPE_LATTICE_PAGE);
    for (guint i = 0; i < pages->len; i++) {
        const SwLatticePageClass *class = SW_LATTICE_PAGE_GET_CLASS(pages->pdata[i]);
        if (gtk_widget_get_mapped(pages->pdata[i]) && class->tabulate == result->tabulate)
            class->show(pages->pdata[i], &result->subject, result->table);
        else if (new_design)
            class->show(pages->pdata[i], NULL, NULL);
    }
}

void sw_lattice_workspace_confirm(SwLatticeWorkspace *self, SwLatticeStudy *study)
{
    g_autoptr(SwLatticeStudy) before = self->confirmed;
    self->confirmed = sw_lattice_study_ref(study);
}

void sw_lattice_workspace_set_predictor(SwLatticeWorkspace *self, SwPredictor *predictor)
{
    g_autoptr(SwPredictor) before = self->predictor;
    self->predictor = predictor != NULL ? sw_predictor_ref(predictor) : NULL;
    sw_lattice_workspace_request(self);
}

void sw_lattice_workspace_choose_mode(SwLatticeWorkspace *self, int mode)
{
    self->mode = mode;
    sw_lattice_workspace_request(self);
}

void sw_lattice_workspace_choose_combination(SwLatticeWorkspace *self, const char *name)
{
    self->combination = g_intern_string(name);
    sw_lattice_workspace_request(self);
}

void sw_lattice_workspace_choose_case(SwLatticeWorkspace *self, const char *name)
{
    self->load_case = g_intern_string(name);
    sw_lattice_workspace_request(self);
}

static void sw_lattice_workspace_set_up(SwWorkspace *workspace, GMenu *presets)
{
    SwLatticeWorkspace *self = SW_LATTICE_WORKSPACE(workspace);
    GActionMap *window = G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(self)));
    sw_values_limit_marks(
        sw_editor_get_values(sw_workspace_get_editor(workspace), SW_DESIGN_LATTICE),
        sw_rule_is_vault);
    sw_forms_set_up(self, window, presets);
    sw_sidebar_insert(sw_workspace_get_sidebar(workspace),
                      sw_parameters_find(&sw_lattice_parameters, "tube_thickness"),
                      sw_group_tubes_new(workspace));
    static const char *const on_pages[] = {"eta1", "scale"};
    for (gsize i = 0; i < G_N_ELEMENTS(on_pages); i++)
        sw_sidebar_leave_out(sw_workspace_get_sidebar(workspace),
                             sw_parameters_find(&sw_lattice_parameters, on_pages[i]));
    sw_derived_show(workspace, &(SwLatticeSubject){0});
    sw_imports_set_up(self, window);
    sw_exports_set_up(self, window);
    sw_sizer_set_up(workspace, window);
}

static void sw_lattice_workspace_finalize(GObject *object)
{
    g_clear_pointer(&SW_LATTICE_WORKSPACE(object)->confirmed, sw_lattice_study_unref);
    g_clear_pointer(&SW_LATTICE_WORKSPACE(object)->predictor, sw_predictor_unref);
    G_OBJECT_CLASS(sw_lattice_workspace_parent_class)->finalize(object);
}

static void sw_lattice_workspace_class_init(SwLatticeWorkspaceClass *class)
{
    SwWorkspaceClass *workspace_class = SW_WORKSPACE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sw_lattice_workspace_finalize;
    workspace_class->analysis = (SwAnalyserKind){
        .new_job = new_page_job,
        .work = sw_study_job_run,
        .show = show,
        .free_job = sw_study_job_free,
        .free_result = (GDestroyNotify)sw_study_result_free,
    };
    workspace_class->range_plot = &sw_lattice_range_plot;
    workspace_class->range_name = N_("The paper’s range");
    workspace_class->set_up = sw_lattice_workspace_set_up;
}

static void sw_lattice_workspace_init(SwLatticeWorkspace *self)
{
    self->mode = -1;
}
