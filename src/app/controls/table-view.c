#include "app/controls/table-view.h"

#include "app/controls/table-widths.h"
#include "app/controls/widgets.h"

#include <math.h>

#define MIN_ROWS 2
#define NATURAL_ROWS 8
#define WHEEL_ROWS 3
#define COLUMN_GAP 8   /* pixels, where there is room */
#define TEXT_INDENT 16 /* pixels */
#define CELL_PADDING 5 /* pixels, as the style sheet gives the headings */

struct _SwTableView {
    GtkWidget parent_instance;
    GtkWidget *header;
    GtkWidget *scrollbar;
    GtkAdjustment *adjustment; /* in rows */
    GtkWidget *side_scrollbar;
    GtkAdjustment *side_adjustment; /* in columns */
    GPtrArray *lines;               /* a box of cells for each row in sight */
    GPtrArray *titles;
    SwTableData data;
    int *needs;  /* per column, the pixels that its heading and every cell fit in */
    int *widths; /* per column; 0 while it is scrolled away */
    int selected;
    int lines_wanted; /* that fit */
    int line_count;   /* of those, the ones that exist */
    int line_height;
    int natural_rows;
};

G_DEFINE_FINAL_TYPE(SwTableView, sw_table_view, GTK_TYPE_WIDGET)

static guint selected_signal;

static int first_position(SwTableView *self)
{
    return (int)lround(gtk_adjustment_get_value(self->adjustment));
}

static void fill_line(SwTableView *self, GtkWidget *line, int position)
{
    const SwTableData *data = &self->data;
    const int row = data->order[position];
    sw_widget_set_css_class(line, "selected", row == self->selected);
    sw_widget_set_css_class(line, "error", data->failed != NULL && data->failed[row]);
    gtk_accessible_update_state(GTK_ACCESSIBLE(line), GTK_ACCESSIBLE_STATE_SELECTED,
                                row == self->selected, -1);
    GtkWidget *cell = gtk_widget_get_first_child(line);
    for (int i = 0; i < data->column_count; i++, cell = gtk_widget_get_next_sibling(cell)) {
        g_autofree char *text = sw_table_data_format(data, position, i);
        gtk_inscription_set_text(GTK_INSCRIPTION(cell), text);
    }
}

static void fill(SwTableView *self)
{
    for (int i = 0; i < (int)self->lines->len; i++) {
        const int position = first_position(self) + i;
        const gboolean used = i < self->line_count && position < self->data.row_count;
        gtk_widget_set_child_visible(self->lines->pdata[i], used);
        if (used)
            fill_line(self, self->lines->pdata[i], position);
    }
}

static int height_of(GtkWidget *widget)
{
    int height = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    return height;
}

static int width_of(GtkWidget *widget)
{
    int width = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width;
}

static void place(GtkWidget *child, GtkAllocation allocation)
{
    width_of(child); /* GTK requires a measurement before each allocation */
    gtk_widget_size_allocate(child, &allocation, -1);
}

/* A line takes its width from the table. */
static void measure_line(GtkWidget *line, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *baseline, int *natural_baseline)
{
    *minimum = 0;
    for (GtkWidget *cell = gtk_widget_get_first_child(line);
         cell != NULL && orientation == GTK_ORIENTATION_VERTICAL;
         cell = gtk_widget_get_next_sibling(cell))
        *minimum = MAX(*minimum, height_of(cell));
    *natural = *minimum;
}

static void place_cells(GtkWidget *line, int width, int height, int baseline)
{
    const SwTableView *self = SW_TABLE_VIEW(gtk_widget_get_parent(line));
    const int padding = line == self->header ? 0 : CELL_PADDING;
    int x = 0;
    GtkWidget *cell = gtk_widget_get_first_child(line);
    for (int i = 0; cell != NULL; i++, cell = gtk_widget_get_next_sibling(cell)) {
        gtk_widget_set_child_visible(cell, self->widths[i] > 0);
        /* Text stands clear of the numbers before it, where there is room. */
        const gboolean indented = i > 0 && self->data.columns[i].text;
        const int indent = indented ? CLAMP(self->widths[i] - self->needs[i], 0, TEXT_INDENT) : 0;
        if (self->widths[i] > 0)
            place(cell, (GtkAllocation){x + padding + indent, 0,
                                        self->widths[i] - 2 * padding - indent, height});
        x += self->widths[i];
    }
}

/* GTK would leave the cells where they are while their line keeps its size. */
static void place_line(GtkWidget *line, GtkAllocation allocation)
{
    place(line, allocation);
    place_cells(line, allocation.width, gtk_widget_get_height(line), -1);
}

static GtkWidget *new_line(SwTableView *self, const char *style)
{
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);
    gtk_widget_set_layout_manager(line, gtk_custom_layout_new(NULL, measure_line, place_cells));
    gtk_widget_add_css_class(line, style);
    gtk_widget_insert_before(line, GTK_WIDGET(self), self->scrollbar);
    return line;
}

static void add_line(SwTableView *self)
{
    GtkWidget *line = new_line(self, "line");
    for (int i = 0; i < self->data.column_count; i++)
        gtk_box_append(GTK_BOX(line),
                       g_object_new(GTK_TYPE_INSCRIPTION, "xalign",
                                    self->data.columns[i].text ? 0.0 : 1.0, "min-chars", 0,
                                    "wrap-mode", PANGO_WRAP_WORD, "text-overflow",
                                    GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_GRID_CELL, NULL));
    g_ptr_array_add(self->lines, line);
}

/* Whether any has changed. */
static gboolean measure_needs(SwTableView *self)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    gboolean changed = FALSE;
    GtkWidget *heading = gtk_widget_get_first_child(self->header);
    for (int i = 0; heading != NULL; i++, heading = gtk_widget_get_next_sibling(heading)) {
        const int cells = sw_table_measure_column(&self->data, i, layout) + 2 * CELL_PADDING + 1;
        const int need = MAX(cells, width_of(heading));
        changed |= need != self->needs[i];
        self->needs[i] = need;
    }
    return changed;
}

static int side_scrollbar_height(SwTableView *self, int width)
{
    const int room = width - width_of(self->scrollbar);
    return sw_table_count_overflow(&self->data, self->needs, room) > 0
               ? height_of(self->side_scrollbar)
               : 0;
}

static GtkSizeRequestMode sw_table_view_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void sw_table_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *baseline, int *natural_baseline)
{
    SwTableView *self = SW_TABLE_VIEW(widget);
    if (self->header == NULL)
        return;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        measure_needs(self); /* the font may have changed */
        const int fixed = self->needs[0] + width_of(self->scrollbar);
        *minimum = *natural = fixed;
        for (int i = 1; i < self->data.column_count; i++) {
            if (!self->data.columns[i].text) /* a long text waits until there is room for it */
                *minimum = MAX(*minimum, fixed + self->needs[i]);
            *natural += self->needs[i] + COLUMN_GAP;
        }
    } else {
        const int line = height_of(self->lines->pdata[0]);
        *minimum = height_of(self->header) + MAX(MIN_ROWS * line, height_of(self->scrollbar));
        *natural = *minimum +
                   (CLAMP(self->data.row_count, MIN_ROWS, self->natural_rows) - MIN_ROWS) * line;
        if (for_size >= 0)
            *natural += side_scrollbar_height(self, for_size);
    }
}

static void on_side_scrolled(SwTableView *self)
{
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void share_width(SwTableView *self, int width)
{
    const int scrolling = self->data.column_count - 1;
    const int overflow = sw_table_count_overflow(&self->data, self->needs, width);
    const double skipped = MIN(gtk_adjustment_get_value(self->side_adjustment), overflow);
    g_signal_handlers_block_by_func(self->side_adjustment, on_side_scrolled, self);
    gtk_adjustment_configure(self->side_adjustment, skipped, 0, scrolling, 1, 1,
                             scrolling - overflow);
    g_signal_handlers_unblock_by_func(self->side_adjustment, on_side_scrolled, self);
    sw_table_share_width(&self->data, self->needs, width, (int)lround(skipped), self->widths);
}

/* In the next frame, since no widget may be added while the window is being laid out. */
static gboolean add_wanted_lines(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    SwTableView *self = SW_TABLE_VIEW(widget);
    while (self->header != NULL && (int)self->lines->len < self->lines_wanted)
        add_line(self);
    return G_SOURCE_REMOVE;
}

static void sw_table_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwTableView *self = SW_TABLE_VIEW(widget);
    if (self->header == NULL)
        return;
    const int top = height_of(self->header);
    const int bar = width_of(self->scrollbar);
    const int foot = side_scrollbar_height(self, width);
    const int count = self->data.row_count;
    self->line_height = MAX(1, height_of(self->lines->pdata[0]));
    self->lines_wanted = CLAMP((height - top - foot) / self->line_height, 0, count);
    self->line_count = MIN(self->lines_wanted, (int)self->lines->len);
    if (self->line_count < self->lines_wanted)
        gtk_widget_add_tick_callback(widget, add_wanted_lines, NULL, NULL);
    gtk_adjustment_configure(
        self->adjustment, MIN(gtk_adjustment_get_value(self->adjustment), count - self->line_count),
        0, count, 1, self->line_count, self->line_count);
    fill(self);

    share_width(self, width - bar);
    place_line(self->header, (GtkAllocation){0, 0, width - bar, top});
    for (int i = 0; i < self->line_count; i++)
        place_line(self->lines->pdata[i],
                   (GtkAllocation){0, top + i * self->line_height, width - bar, self->line_height});
    gtk_widget_set_child_visible(self->scrollbar, count > self->line_count);
    place(self->scrollbar, (GtkAllocation){width - bar, top, bar, height - top});
    gtk_widget_set_child_visible(self->side_scrollbar, foot > 0);
    if (foot > 0)
        place(self->side_scrollbar, (GtkAllocation){0, height - foot, width - bar, foot});
}

static void show_titles(SwTableView *self)
{
    GtkWidget *button = gtk_widget_get_first_child(self->header);
    for (int i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling(button)) {
        const gboolean sorted = i == self->data.sort_column;
        const char *mark = self->data.sort_order == GTK_SORT_ASCENDING ? "▴ " : "▾ ";
        g_autofree char *title = g_strconcat(sorted ? mark : "", self->titles->pdata[i], NULL);
        sw_label_set_markup(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), title);
        sw_widget_set_css_class(button, "sorted", sorted);
    }
}

void sw_table_view_sort(SwTableView *self, int column, GtkSortType order)
{
    sw_table_data_sort(&self->data, column, order);
    gtk_adjustment_set_value(self->adjustment, 0);
    show_titles(self);
    fill(self);
}

/* Numbers sort largest first, which is what one looks for; the first column names the rows. */
static void sort_by(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwTableView *self = SW_TABLE_VIEW(widget);
    const int column = g_variant_get_int32(parameter);
    g_return_if_fail(column >= 0 && column < self->data.column_count);
    gboolean ascending = column == 0 || self->data.columns[column].text;
    if (column == self->data.sort_column)
        ascending = self->data.sort_order != GTK_SORT_ASCENDING;
    sw_table_view_sort(self, column, ascending ? GTK_SORT_ASCENDING : GTK_SORT_DESCENDING);
}

static GtkWidget *new_heading(const SwColumn *column, int index)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", column->text ? 0.0 : 1.0, "yalign", 0.0, "justify",
                     column->text ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT, NULL);
    return g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "tooltip-text",
                        column->help, "action-target", g_variant_new_int32(index), "action-name",
                        "table.sort", NULL);
}

void sw_table_view_set_columns(SwTableView *self, const SwColumn *columns, int count)
{
    g_clear_pointer(&self->header, gtk_widget_unparent);
    g_ptr_array_set_size(self->lines, 0);
    g_ptr_array_set_size(self->titles, 0);
    self->line_count = 0;
    sw_table_data_set_columns(&self->data, columns, count);
    g_free(self->needs);
    g_free(self->widths);
    self->needs = g_new0(int, count);
    self->widths = g_new0(int, count);
    self->header = new_line(self, "headings");
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(self->titles, g_strdup(columns[i].title));
        gtk_box_append(GTK_BOX(self->header), new_heading(&columns[i], i));
    }
    add_line(self);
    show_titles(self);
    fill(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void sw_table_view_set_rows(SwTableView *self, const SwRows *rows)
{
    const gboolean same_count = rows->count == self->data.row_count;
    sw_table_data_set_rows(&self->data, rows);
    if (!same_count || (self->header != NULL && measure_needs(self)))
        gtk_widget_queue_resize(GTK_WIDGET(self));
    fill(self);
}

void sw_table_view_select(SwTableView *self, int row)
{
    const int position = sw_table_data_find(&self->data, row);
    self->selected = row;
    if (position >= 0 && self->line_count > 0)
        gtk_adjustment_clamp_page(self->adjustment, position, position + 1);
    fill(self);
}

void sw_table_view_ask_for_rows(SwTableView *self, int count)
{
    self->natural_rows = MAX(count, MIN_ROWS);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

int sw_table_view_get_selected(SwTableView *self)
{
    return self->selected;
}

int sw_table_view_get_row_count(SwTableView *self)
{
    return self->data.row_count;
}

char *sw_table_view_dup_text(SwTableView *self, int position, int column)
{
    g_return_val_if_fail(position >= 0 && position < self->data.row_count, NULL);
    return sw_table_data_format(&self->data, position, column);
}

static void choose(SwTableView *self, int position)
{
    sw_table_view_select(self, self->data.order[CLAMP(position, 0, self->data.row_count - 1)]);
    g_signal_emit(self, selected_signal, 0, self->selected);
}

static void on_pressed(SwTableView *self, int presses, double x, double y)
{
    if (self->line_count == 0)
        return;
    const int line =
        (int)floor((y - gtk_widget_get_allocated_height(self->header)) / self->line_height);
    if (line >= 0 && line < self->line_count && x < gtk_widget_get_width(self->header)) {
        gtk_widget_grab_focus(GTK_WIDGET(self));
        choose(self, first_position(self) + line);
    }
}

static void scroll_by(GtkAdjustment *adjustment, double steps)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + steps);
}

static gboolean on_scroll(SwTableView *self, double dx, double dy)
{
    scroll_by(self->adjustment, dy * WHEEL_ROWS);
    scroll_by(self->side_adjustment, dx);
    return self->data.row_count > self->line_count || fabs(dx) > fabs(dy);
}

static gboolean on_key(SwTableView *self, guint key, guint code, GdkModifierType modifiers)
{
    const int count = self->data.row_count;
    if ((key == GDK_KEY_Left || key == GDK_KEY_Right) && gtk_widget_is_focus(GTK_WIDGET(self)) &&
        gtk_widget_get_child_visible(self->side_scrollbar)) {
        scroll_by(self->side_adjustment, key == GDK_KEY_Left ? -1 : 1);
        return GDK_EVENT_STOP;
    }
    const struct {
        guint key;
        int rows;
    } moves[] = {{GDK_KEY_Up, -1},
                 {GDK_KEY_Down, 1},
                 {GDK_KEY_Page_Up, -self->line_count},
                 {GDK_KEY_Page_Down, self->line_count},
                 {GDK_KEY_Home, -count},
                 {GDK_KEY_End, count}};
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++)
        if (key == moves[i].key && count > 0 && (modifiers & GDK_CONTROL_MASK) == 0) {
            choose(self, sw_table_data_find(&self->data, self->selected) + moves[i].rows);
            return GDK_EVENT_STOP;
        }
    return GDK_EVENT_PROPAGATE;
}

static void sw_table_view_dispose(GObject *object)
{
    SwTableView *self = SW_TABLE_VIEW(object);
    g_clear_pointer(&self->header, gtk_widget_unparent);
    g_clear_pointer(&self->scrollbar, gtk_widget_unparent);
    g_clear_pointer(&self->side_scrollbar, gtk_widget_unparent);
    g_clear_pointer(&self->needs, g_free);
    g_clear_pointer(&self->widths, g_free);
    g_clear_pointer(&self->lines, g_ptr_array_unref);
    g_clear_pointer(&self->titles, g_ptr_array_unref);
    sw_table_data_clear(&self->data);
    G_OBJECT_CLASS(sw_table_view_parent_class)->dispose(object);
}

static void sw_table_view_class_init(SwTableViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sw_table_view_dispose;
    widget_class->get_request_mode = sw_table_view_get_request_mode;
    widget_class->measure = sw_table_view_measure;
    widget_class->size_allocate = sw_table_view_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "tableview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
    gtk_widget_class_install_action(widget_class, "table.sort", "i", sort_by);
    selected_signal = g_signal_new("row-selected", SW_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void sw_table_view_init(SwTableView *self)
{
    self->selected = -1;
    self->natural_rows = NATURAL_ROWS;
    self->lines = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->titles = g_ptr_array_new_with_free_func(g_free);
    self->adjustment = gtk_adjustment_new(0, 0, 0, 1, 1, 0);
    self->scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->adjustment);
    gtk_widget_set_parent(self->scrollbar, GTK_WIDGET(self));
    gtk_widget_set_child_visible(self->scrollbar, FALSE);
    self->side_adjustment = gtk_adjustment_new(0, 0, 0, 1, 1, 0);
    self->side_scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_HORIZONTAL, self->side_adjustment);
    gtk_widget_set_parent(self->side_scrollbar, GTK_WIDGET(self));
    gtk_widget_set_child_visible(self->side_scrollbar, FALSE);
    g_signal_connect_swapped(self->side_adjustment, "value-changed", G_CALLBACK(on_side_scrolled),
                             self);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    g_signal_connect_swapped(self->adjustment, "value-changed", G_CALLBACK(fill), self);
    sw_widget_listen(GTK_WIDGET(self), gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed));
    sw_widget_listen(GTK_WIDGET(self), gtk_event_controller_key_new(), "key-pressed",
                     G_CALLBACK(on_key));
    sw_widget_listen(GTK_WIDGET(self),
                     gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                     "scroll", G_CALLBACK(on_scroll));
}
