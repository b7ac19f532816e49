#include "app/lattice/working-pane.h"

#include "app/controls/widgets.h"
#include "study/checks/working.h"

#include <glib/gi18n-lib.h>

#define LABEL_CHARACTERS 15
#define FORMULA_CHARACTERS 29

enum {
    LABEL,
    FORMULA,
    VALUE,
    CELL_COUNT,
};

/* A line takes two rows of the grid: the first for a heading, or else the second for its cells. */
typedef struct {
    GtkWidget *heading;
    GtkWidget *cells[CELL_COUNT];
} Row;

struct _SwWorkingPane {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkGrid *lines;
    GArray *rows; /* of Row. They are used again, so that the pane can follow a slider */
};

G_DEFINE_FINAL_TYPE(SwWorkingPane, sw_working_pane, GTK_TYPE_BOX)

static guint closed_signal;

static void add_row(SwWorkingPane *self)
{
    const int row = 2 * (int)self->rows->len;
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                      PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(heading, "step");
    gtk_grid_attach(self->lines, heading, 0, row, CELL_COUNT, 1);
    Row added = {.heading = heading};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", cell == VALUE ? 1.0 : 0.0,
                                        "valign", GTK_ALIGN_BASELINE, "wrap", cell != VALUE, NULL);
        if (cell == LABEL) {
            g_object_set(label, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LABEL_CHARACTERS,
                         "max-width-chars", LABEL_CHARACTERS, NULL);
            gtk_widget_add_css_class(label, "fact-label");
        }
        if (cell == FORMULA)
            g_object_set(label, "hexpand", TRUE, "max-width-chars", FORMULA_CHARACTERS, NULL);
        gtk_grid_attach(self->lines, label, cell, row + 1, 1, 1);
        added.cells[cell] = label;
    }
    g_array_append_val(self->rows, added);
}

static void show_text(GtkWidget *label, const char *markup)
{
    gtk_widget_set_visible(label, markup != NULL);
    if (markup != NULL)
        sw_label_set_markup(GTK_LABEL(label), markup);
}

static void show_line(SwWorkingPane *self, const Row *row, const SwWorkingLine *line)
{
    const gboolean is_heading = line->formula == NULL && line->value == NULL;
    show_text(row->heading, is_heading ? line->label : NULL);
    show_text(row->cells[LABEL], is_heading ? NULL : line->label);
    show_text(row->cells[FORMULA], line->formula);
    show_text(row->cells[VALUE], line->value);
    sw_widget_set_css_class(row->cells[VALUE], "error", line->failed);
    /* With no value beside it, a formula takes that room too. */
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->lines));
    GtkLayoutChild *place = gtk_layout_manager_get_layout_child(layout, row->cells[FORMULA]);
    gtk_grid_layout_child_set_column_span(GTK_GRID_LAYOUT_CHILD(place),
                                          line->value != NULL ? 1 : 2);
}

static void show_lines(SwWorkingPane *self, const GArray *lines)
{
    static const SwWorkingLine none;
    const int count = lines != NULL ? (int)lines->len : 0;
    while ((int)self->rows->len < count)
        add_row(self);
    for (int i = 0; i < (int)self->rows->len; i++)
        show_line(self, &g_array_index(self->rows, Row, i),
                  i < count ? &g_array_index(lines, SwWorkingLine, i) : &none);
}

void sw_working_pane_show(SwWorkingPane *self, const SwLatticeSubject *subject, int member)
{
    if (subject == NULL) {
        sw_label_set_markup(self->title, "");
        show_lines(self, NULL);
        return;
    }
    const SwLatticeModel *model = subject->study->analysis->model;
    const SwLatticeChecks *checks = subject->study->checks;
    const SwExtremes *extremes =
        sw_checks_extremes(checks, sw_lattice_subject_combination(subject));
    g_autofree char *name = sw_structure_name_item(model->structure->member_labels, member);
    g_autofree char *title = g_markup_printf_escaped(
        _("<b>Member %s</b>  %s · %.2f m"), name,
        sw_group_label(&model->design, model->structure, model->frame->members[member].section),
        sw_frame_member_length(model->frame, member));
    sw_label_set_markup(self->title, title);
    g_autoptr(GArray) lines =
        sw_member_working_new(checks, model, member, extremes->members[member].arrangement);
    show_lines(self, lines);
}

static void on_close_clicked(SwWorkingPane *self)
{
    g_signal_emit(self, closed_signal, 0);
}

static void sw_working_pane_finalize(GObject *object)
{
    g_array_unref(SW_WORKING_PANE(object)->rows);
    G_OBJECT_CLASS(sw_working_pane_parent_class)->finalize(object);
}

static void sw_working_pane_class_init(SwWorkingPaneClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sw_working_pane_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    closed_signal = g_signal_new("closed", SW_TYPE_WORKING_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "lattice/working-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWorkingPane, title);
    gtk_widget_class_bind_template_child(widget_class, SwWorkingPane, lines);
    gtk_widget_class_bind_template_callback(widget_class, on_close_clicked);
}

static void sw_working_pane_init(SwWorkingPane *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    gtk_widget_init_template(GTK_WIDGET(self));
}
