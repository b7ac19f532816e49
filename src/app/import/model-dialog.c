#include "app/import/model-dialog.h"

#include "app/controls/facts.h"
#include "app/controls/name-list.h"
#include "app/controls/widgets.h"
#include "app/import/answer-controls.h"
#include "app/import/model-preview.h"
#include "app/jobs/notices.h"
#include "app/jobs/runner.h"
#include "app/view/figure-view.h"
#include "io/drawing/box-tree.h"

#include <glib/gi18n.h>

enum {
    LISTED_GROUPS = 40,
};

/* The entries of unit and of up stand as in their enums. */
struct _SwModelDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkWidget *import_button;
    GtkSpinner *spinner;
    GtkDropDown *unit;
    GtkDropDown *up;
    GtkEditable *tolerance;
    GtkDropDown *encoding;
    GtkWidget *summary;
    SwFacts *facts;
    GtkGrid *groups;
    SwFigureView *view;
    GtkLabel *problem;
    GtkWidget *notes_box;
    GtkLabel *notes;

    GtkWidget *owner; /* weak */
    SwModelImport import;
    SwModelAnswers answers;
    SwRunner *runner;
    SwModelPreview *preview; /* NULL while a newer one is being made */
    gboolean takes_clicks;   /* the figure's nodes are those that the answers give */
    gboolean is_quiet;       /* the controls are being set, not used */
};

G_DEFINE_FINAL_TYPE(SwModelDialog, sw_model_dialog, ADW_TYPE_WINDOW)

static void request_preview(SwModelDialog *self)
{
    g_clear_pointer(&self->preview, sw_model_preview_free);
    gtk_widget_set_sensitive(self->import_button, FALSE);
    gtk_spinner_start(self->spinner);
    sw_runner_submit(self->runner, sw_model_answers_copy(&self->answers));
}

static void on_answered(SwModelDialog *self)
{
    if (self->is_quiet)
        return;
    /* Anything but a length is to be refused, and 0 would leave it to the reader. */
    const double typed = fmax(sw_editable_get_number(self->tolerance) / 1000, G_MINDOUBLE);
    const gboolean is_typed = *gtk_editable_get_text(self->tolerance) != '\0';
    const gboolean names_encoding = gtk_drop_down_get_selected(self->encoding) > 0;
    self->answers.request = (SwModelRequest){
        .encoding = names_encoding ? sw_encodings_get_chosen(self->encoding) : NULL,
        .unit = gtk_drop_down_get_selected(self->unit),
        .up = gtk_drop_down_get_selected(self->up),
        .tolerance = is_typed ? typed : 0};
    /* Another answer may give other nodes and other supports. */
    g_array_set_size(self->answers.clicks, 0);
    self->takes_clicks = FALSE;
    request_preview(self);
}

static void on_clicked(SwModelDialog *self, const SwPick *pick)
{
    if (pick->item.kind != SW_ITEM_NODE || !self->takes_clicks)
        return;
    g_array_append_vals(self->answers.clicks, &pick->item.index, 1);
    request_preview(self);
}

/* A control stands in a box with its label. */
static void show_control(gpointer control, gboolean applies, gboolean is_asked)
{
    GtkWidget *row = gtk_widget_get_parent(control);
    gtk_widget_set_visible(row, applies);
    sw_widget_set_css_class(row, "warning", is_asked);
}

static void fill(GtkDropDown *drop_down, const char *first, const char *const *names)
{
    sw_drop_down_set_names(drop_down, first, (GStrv)names, SW_ANSWER_CHARS);
}

/* A drop-down that has been answered stays as it is. */
static void show_controls(SwModelDialog *self, const SwModelPreview *preview)
{
    const SwModelRequest *request = &self->answers.request;
    const SwModelReading *reading = &preview->reading;
    const gboolean *is_asked = preview->is_asked;
    const gboolean is_drawing = sw_model_format_is_drawing(reading->format);
    const char *const units[] = {_("Metres"), _("Centimetres"), _("Millimetres"),
                                 _("Inches"), _("Feet"),        NULL};
    const char *const axes[] = {"Z", "Y", NULL};
    self->is_quiet = TRUE;
    if (request->unit == SW_LENGTH_FROM_FILE)
        fill(self->unit,
             reading->names_unit && !is_asked[SW_QUESTION_UNIT] ? _("As in the file")
                                                                : _("Choose…"),
             units);
    if (request->up == SW_UP_FROM_FILE)
        fill(self->up, is_asked[SW_QUESTION_AXIS] ? _("Choose…") : _("Automatic"), axes);
    self->is_quiet = FALSE;
    g_autofree char *automatic = g_strdup_printf(_("Automatic: %.2g"), 1e3 * reading->tolerance);
    const gboolean is_known =
        request->tolerance == 0 && reading->tolerance > 0 && !is_asked[SW_QUESTION_UNIT];
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->tolerance),
                                   is_known ? automatic : _("Automatic"));
    show_control(self->unit, is_drawing, is_asked[SW_QUESTION_UNIT]);
    show_control(self->up, is_drawing, is_asked[SW_QUESTION_AXIS]);
    show_control(self->tolerance, is_drawing,
                 is_asked[SW_QUESTION_TOLERANCE] && !is_asked[SW_QUESTION_UNIT]);
    show_control(self->encoding,
                 is_asked[SW_QUESTION_ENCODING] || request->encoding != NULL ||
                     reading->format == SW_MODEL_S2K,
                 is_asked[SW_QUESTION_ENCODING]);
}

static void show_facts(SwModelDialog *self, const SwStructure *structure, gboolean knows_unit)
{
    const SwFrame *frame = structure->frame;
    SwBox box = sw_box_empty();
    int supports = 0;
    for (int n = 0; n < frame->node_count; n++) {
        sw_box_include(&box, frame->nodes[n].position);
        supports += sw_node_is_support(&frame->nodes[n]);
    }
    const SwVec3 size = sw_vec3_scale(sw_vec3_sub(box.high, box.low), knows_unit ? 1 : NAN);
    const SwFact facts[] = {
        {.label = _("Along X"), .value = size.x, .decimals = 2, .unit = "m"},
        {.label = _("Along Y"), .value = size.y, .decimals = 2, .unit = "m"},
        {.label = _("Height"), .value = size.z, .decimals = 2, .unit = "m"},
        {.label = _("Nodes"), .value = frame->node_count},
        {.label = _("Members"), .value = frame->member_count},
        {.label = _("Faces"), .value = structure->faces->len},
        {.label = _("Supports"), .value = supports},
        {.label = _("Load cases"), .value = structure->cases->len},
    };
    sw_facts_set(self->facts, facts, NULL, G_N_ELEMENTS(facts));
}

static void show_groups(SwModelDialog *self, const SwStructure *structure)
{
    const SwFrame *frame = structure->frame;
    GtkWidget *child = NULL;
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self->groups))) != NULL)
        gtk_grid_remove(self->groups, child);
    g_autofree int *counts = g_new0(int, frame->section_count);
    for (int m = 0; m < frame->member_count; m++)
        counts[frame->members[m].section]++;
    for (int g = 0; g < MIN(frame->section_count, LISTED_GROUPS + 1); g++) {
        const char *name = g < LISTED_GROUPS ? structure->groups[g].name : "…";
        g_autofree char *count = g_strdup_printf("%d", counts[g]);
        gtk_grid_attach(self->groups,
                        g_object_new(GTK_TYPE_LABEL, "label", name, "tooltip-text", name, "xalign",
                                     0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                     "max-width-chars", 1, "single-line-mode", TRUE, NULL),
                        0, g, 1, 1);
        if (g < LISTED_GROUPS)
            gtk_grid_attach(self->groups,
                            g_object_new(GTK_TYPE_LABEL, "label", count, "xalign", 1.0, NULL), 1, g,
                            1, 1);
    }
}

static void show_messages(SwModelDialog *self, const SwModelPreview *preview)
{
    const GError *problem = preview->problem;
    const gboolean is_question = problem != NULL && problem->domain == SW_QUESTION;
    GtkWidget *label = GTK_WIDGET(self->problem);
    gtk_label_set_text(self->problem, problem != NULL ? problem->message : "");
    gtk_widget_set_visible(gtk_widget_get_ancestor(label, GTK_TYPE_SCROLLED_WINDOW),
                           problem != NULL);
    gtk_widget_set_vexpand(label, preview->figure == NULL);
    sw_widget_set_css_class(label, "error", !is_question);

    /* Those of a stand-in answer would mislead. */
    const GPtrArray *notes = is_question ? NULL : preview->reading.notes;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; notes != NULL && i < notes->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)notes->pdata[i]);
    gtk_label_set_text(self->notes, text->str);
    gtk_widget_set_visible(self->notes_box, text->len > 0);
}

static void show_preview(SwModelDialog *self)
{
    const SwModelPreview *preview = self->preview;
    const SwStructure *structure = preview->reading.structure;
    show_controls(self, preview);
    show_messages(self, preview);
    gtk_widget_set_visible(self->summary, structure != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->view), structure != NULL);
    sw_figure_view_set_figure(self->view, preview->figure);
    if (structure != NULL) {
        show_facts(self, structure, !preview->is_asked[SW_QUESTION_UNIT]);
        show_groups(self, structure);
    }
    self->takes_clicks = TRUE;
    gtk_spinner_stop(self->spinner);
    gtk_widget_set_sensitive(self->import_button, preview->problem == NULL);
}

static void on_import(SwModelDialog *self)
{
    if (self->owner != NULL && self->preview != NULL)
        self->import.accept(self->owner, self->preview->reading.structure);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gpointer make_preview(gconstpointer answers, const SwTask *task, GError **error)
{
    return sw_model_preview_new(answers, task);
}

static void on_drawn(gpointer data, gpointer item)
{
    SwModelDialog *self = data;
    g_autoptr(SwFigure) figure = item;
    if (self->owner != NULL)
        sw_figure_view_set_figure(self->view, figure);
}

static void on_previewed(gpointer data, gconstpointer answers, gpointer result, const GError *error)
{
    SwModelDialog *self = data;
    if (result == NULL || self->owner == NULL || sw_runner_is_busy(self->runner)) {
        g_clear_pointer(&result, sw_model_preview_free);
        return;
    }
    self->preview = result;
    if (self->import.is_unattended && self->preview->problem == NULL) {
        on_import(self);
        return;
    }
    show_preview(self);
    if (self->import.is_unattended)
        gtk_window_present(GTK_WINDOW(self));
    self->import.is_unattended = FALSE;
}

void sw_model_import_start(GtkWidget *widget, const SwModelImport *import)
{
    SwModelDialog *self =
        g_object_new(SW_TYPE_MODEL_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
    g_set_weak_pointer(&self->owner, widget);
    self->import = *import;
    self->import.path = self->answers.path = g_strdup(import->path);
    g_autofree char *name = g_filename_display_basename(import->path);
    adw_window_title_set_subtitle(self->heading, name);
    request_preview(self);
    if (!import->is_unattended)
        gtk_window_present(GTK_WINDOW(self));
}

static void sw_model_dialog_dispose(GObject *object)
{
    SwModelDialog *self = SW_MODEL_DIALOG(object);
    self->is_quiet = TRUE; /* the drop-downs lose their selections */
    g_clear_weak_pointer(&self->owner);
    g_clear_pointer(&self->preview, sw_model_preview_free);
    g_clear_pointer(&self->answers.path, g_free);
    g_clear_pointer(&self->answers.clicks, g_array_unref);
    G_OBJECT_CLASS(sw_model_dialog_parent_class)->dispose(object);
}

static void sw_model_dialog_class_init(SwModelDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sw_model_dialog_dispose;
    g_type_ensure(SW_TYPE_FACTS);
    g_type_ensure(SW_TYPE_FIGURE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "import/model-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, import_button);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, unit);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, up);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, tolerance);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, encoding);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, facts);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, groups);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, view);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, notes_box);
    gtk_widget_class_bind_template_child(widget_class, SwModelDialog, notes);
    gtk_widget_class_bind_template_callback(widget_class, on_answered);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_import);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void sw_model_dialog_init(SwModelDialog *self)
{
    static const SwJobType job_type = {.work = make_preview,
                                       .done = on_previewed,
                                       .posted = on_drawn,
                                       .free_input = (GDestroyNotify)sw_model_answers_free,
                                       .free_result = (GDestroyNotify)sw_model_preview_free,
                                       .free_item = (GDestroyNotify)sw_figure_unref};
    self->is_quiet = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_encodings_fill(self->encoding);
    self->answers.clicks = g_array_new(FALSE, FALSE, sizeof(int));
    self->runner = sw_runner_new(&job_type, self);
}
