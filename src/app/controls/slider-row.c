#include "app/controls/slider-row.h"

#include "app/controls/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define BAND_HEIGHT 3
#define BAND_GAP 3
#define ENTRY_CHARACTERS 5 /* unless the value has more */

struct _SwSliderRow {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkToggleButton *automatic;
    GtkButton *plot;
    GtkEntry *entry;
    GtkLabel *unit;
    GtkRange *scale;
    GtkLabel *note;
    GtkLabel *refusal;

    SwValues *values;
    const SwParameter *parameter;
    char *shown; /* the text last put in the entry */
    gboolean marked;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(SwSliderRow, sw_slider_row, GTK_TYPE_BOX)

/* Drops the last bits that scaling leaves, so that a file says 30.2 and not 30.200000000000003. */
static double tidy(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.13g", value), NULL);
}

double sw_slider_snap(const SwParameter *parameter, double value)
{
    const double step = parameter->step > 0 ? parameter->step : 1;
    const double snapped = tidy(round(value / step) * step);
    return CLAMP(snapped, parameter->limits.low, parameter->limits.high);
}

static int count_decimals(const SwParameter *parameter)
{
    const double step = parameter->step * sw_parameter_display_scale(parameter);
    int decimals = 0;
    while (decimals < 9 && fmod(tidy(step * pow(10, decimals)), 1) != 0)
        decimals++;
    return decimals;
}

/* With the decimals of the slider's step, or more if the value has more. */
static char *format_value(const SwParameter *parameter, double value)
{
    const double scale = sw_parameter_display_scale(parameter);
    if (parameter->step <= 0 || value != sw_slider_snap(parameter, value))
        return g_strdup_printf("%.6g", value * scale);
    return g_strdup_printf("%.*f", count_decimals(parameter), value * scale);
}

double sw_slider_value_in_use(SwValues *values, const SwParameter *parameter)
{
    const double value = sw_values_get(values, parameter);
    if (!sw_parameter_is_automatic(parameter, value))
        return value;
    const double factor =
        sw_parameter_display_scale(parameter) * pow(10, count_decimals(parameter));
    const double chosen = tidy(round(sw_values_get_chosen(values, parameter) * factor) / factor);
    return isnan(chosen) ? 0 : CLAMP(chosen, parameter->limits.low, parameter->limits.high);
}

static void show_refusal(SwSliderRow *self, const char *message)
{
    sw_label_show_text(self->refusal, message);
    sw_widget_set_css_class(GTK_WIDGET(self->entry), "error", message != NULL);
}

static void show_text(SwSliderRow *self, const char *text)
{
    g_free(self->shown);
    self->shown = g_strdup(text);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    const int characters = MAX(ENTRY_CHARACTERS, (int)strlen(text));
    g_object_set(self->entry, "width-chars", characters, "max-width-chars", characters, NULL);
    show_refusal(self, NULL);
}

static void update(SwSliderRow *self)
{
    const SwParameter *parameter = self->parameter;
    const gboolean automatic =
        sw_parameter_is_automatic(parameter, sw_values_get(self->values, parameter));
    const double value = sw_slider_value_in_use(self->values, parameter);
    const gboolean unknown =
        automatic &&
        sw_parameter_is_automatic(parameter, sw_values_get_chosen(self->values, parameter));
    g_autofree char *text = unknown ? g_strdup("") : format_value(parameter, value);
    self->updating = TRUE;
    if (g_strcmp0(text, self->shown) != 0) /* else what is being typed is left alone */
        show_text(self, text);
    gtk_range_set_value(self->scale, value);
    gtk_toggle_button_set_active(self->automatic, automatic);
    sw_widget_set_css_class(GTK_WIDGET(self), "automatic", automatic);
    self->updating = FALSE;
    sw_label_show_text(self->note, sw_values_get_note(self->values, parameter));
    if (self->marked != sw_values_has_marks(self->values))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->marked = sw_values_has_marks(self->values);
}

static void on_slid(SwSliderRow *self)
{
    if (!self->updating)
        sw_values_edit(self->values, self->parameter,
                       sw_slider_snap(self->parameter, gtk_range_get_value(self->scale)));
}

static void on_automatic_toggled(SwSliderRow *self)
{
    if (!self->updating)
        sw_values_edit(self->values, self->parameter,
                       gtk_toggle_button_get_active(self->automatic)
                           ? self->parameter->initial
                           : sw_slider_value_in_use(self->values, self->parameter));
}

static void refuse(SwSliderRow *self)
{
    const SwParameter *parameter = self->parameter;
    const double scale = sw_parameter_display_scale(parameter);
    g_autofree char *message = g_strdup_printf(
        parameter->kind == SW_PARAMETER_INTEGER ? _("Enter a whole number from %.9g to %.9g")
                                                : _("Enter a number from %.9g to %.9g"),
        parameter->limits.low * scale, parameter->limits.high * scale);
    show_refusal(self, message);
}

static void on_typed(SwSliderRow *self)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    if (self->values == NULL || g_strcmp0(typed, self->shown) == 0) {
        show_refusal(self, NULL);
        return;
    }
    /* Compatibility form turns full-width digits into plain ones. */
    g_autofree char *text = g_strstrip(g_utf8_normalize(typed, -1, G_NORMALIZE_NFKC));
    if (!g_regex_match_simple("^[1-9][0-9]{0,2},[0-9]{3}$", text, 0, 0)) /* may be thousands */
        g_strdelimit(text, ",", '.');
    char *end = NULL;
    const double number = g_ascii_strtod(text, &end) / sw_parameter_display_scale(self->parameter);
    const double value = end == text ? self->parameter->initial : tidy(number);
    if (*end != '\0' || (end == text && !self->parameter->automatic) ||
        !sw_parameter_check(self->parameter, value, NULL)) {
        refuse(self);
        return;
    }
    g_clear_pointer(&self->shown, g_free);
    sw_values_hold(self->values, NULL);
    sw_values_edit(self->values, self->parameter, value);
    update(self);
}

/* A press of a button, a finger or a key lasts until its release, and makes one step to undo. */
static gboolean on_scale_event(SwSliderRow *self, GdkEvent *unused, GtkEventController *controller)
{
    switch (gdk_event_get_event_type(gtk_event_controller_get_current_event(controller))) {
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
        sw_values_hold(self->values, NULL);
        sw_values_hold(self->values, self->parameter);
        break;
    case GDK_KEY_PRESS:
        sw_values_hold(self->values, self->parameter);
        break;
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
    case GDK_KEY_RELEASE:
        sw_values_hold(self->values, NULL);
        break;
    default:
        break;
    }
    return GDK_EVENT_PROPAGATE;
}

/* The wheel scrolls the panel; it must not change whichever slider passes under the pointer. */
static void ignore_wheel(GtkWidget *scale)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(scale);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static void sw_slider_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SwSliderRow *self = SW_SLIDER_ROW(widget);
    const SwRange band = self->parameter->paper;
    const SwRange span = self->parameter->slider;
    GdkRectangle trough;
    graphene_point_t corner;
    GdkRGBA colour;
    gtk_range_get_range_rect(self->scale, &trough);
    if (self->marked && band.high > band.low &&
        gtk_widget_compute_point(GTK_WIDGET(self->scale), widget,
                                 &GRAPHENE_POINT_INIT(trough.x, trough.y), &corner) &&
        gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), "range_mark_color",
                                       &colour)) {
        const double pixels = trough.width / (span.high - span.low);
        gtk_snapshot_append_color(snapshot, &colour,
                                  &GRAPHENE_RECT_INIT(corner.x + (band.low - span.low) * pixels,
                                                      corner.y + trough.height + BAND_GAP,
                                                      (band.high - band.low) * pixels,
                                                      BAND_HEIGHT));
    }
    GTK_WIDGET_CLASS(sw_slider_row_parent_class)->snapshot(widget, snapshot);
}

static void show_names(SwSliderRow *self)
{
    const SwParameter *parameter = self->parameter;
    const char *label = _(parameter->label);
    const char *unit = sw_parameter_display_unit(parameter);
    g_autofree char *escaped = g_markup_escape_text(label, -1);
    g_autofree char *title = g_strdup_printf("%s  <span alpha='65%%'>%s</span>", escaped,
                                             parameter->symbol != NULL ? parameter->symbol : "");
    sw_label_set_markup(self->title, title);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), _(parameter->help));
    gtk_label_set_text(self->unit, unit);

    g_autofree char *name = unit != NULL ? g_strdup_printf("%s (%s)", label, unit) : NULL;
    GtkAccessible *const controls[] = {GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE(self->scale)};
    for (guint i = 0; i < G_N_ELEMENTS(controls); i++)
        gtk_accessible_update_property(controls[i], GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       name != NULL ? name : label,
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _(parameter->help), -1);
}

GtkWidget *sw_slider_row_new(SwValues *values, const SwParameter *parameter)
{
    SwSliderRow *self = g_object_new(SW_TYPE_SLIDER_ROW, "name", parameter->name, NULL);
    self->values = g_object_ref(values);
    self->parameter = parameter;
    show_names(self);
    gtk_widget_set_visible(GTK_WIDGET(self->automatic), parameter->automatic);
    gtk_widget_set_visible(GTK_WIDGET(self->scale), parameter->slider.high > parameter->slider.low);

    self->updating = TRUE;
    gtk_range_set_range(self->scale, parameter->slider.low, parameter->slider.high);
    gtk_range_set_increments(
        self->scale, parameter->step,
        MAX(parameter->step, (parameter->slider.high - parameter->slider.low) / 10));
    update(self);
    g_signal_connect_object(values, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

void sw_slider_row_offer_plot(SwSliderRow *self, const char *action)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->plot), "s", self->parameter->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->plot), action);
    gtk_widget_show(GTK_WIDGET(self->plot));
}

static void sw_slider_row_dispose(GObject *object)
{
    SwSliderRow *self = SW_SLIDER_ROW(object);
    g_clear_object(&self->values);
    g_clear_pointer(&self->shown, g_free);
    G_OBJECT_CLASS(sw_slider_row_parent_class)->dispose(object);
}

static void sw_slider_row_class_init(SwSliderRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sw_slider_row_dispose;
    widget_class->snapshot = sw_slider_row_snapshot;
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "slider-row.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, title);
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, automatic);
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, plot);
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, entry);
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, unit);
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, scale);
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, note);
    gtk_widget_class_bind_template_child(widget_class, SwSliderRow, refusal);
    gtk_widget_class_bind_template_callback(widget_class, on_slid);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_automatic_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_scale_event);
}

static void sw_slider_row_init(SwSliderRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ignore_wheel(GTK_WIDGET(self->scale));
}
