#include "app/controls/values.h"

#include <math.h>

struct _SwValues {
    GObject parent_instance;
    const SwParameterSet *set;
    gpointer fields;
    double *chosen; /* per parameter */
    char **notes;   /* likewise */
    gboolean (*has_marks)(gconstpointer fields);
    const SwParameter *held;
    gboolean held_was_edited;
};

G_DEFINE_FINAL_TYPE(SwValues, sw_values, G_TYPE_OBJECT)

static guint changed_signal;
static guint proposed_signal;
static guint edited_signal;

SwValues *sw_values_new(const SwParameterSet *set, gpointer fields)
{
    SwValues *self = g_object_new(SW_TYPE_VALUES, NULL);
    self->set = set;
    self->fields = fields;
    self->chosen = g_new(double, set->count);
    self->notes = g_new0(char *, set->count);
    for (int i = 0; i < set->count; i++)
        self->chosen[i] = set->items[i].initial;
    return self;
}

const SwParameterSet *sw_values_get_set(SwValues *self)
{
    return self->set;
}

double sw_values_get(SwValues *self, const SwParameter *parameter)
{
    return sw_parameter_get(parameter, self->fields);
}

gboolean sw_values_applies(SwValues *self, const SwParameter *parameter)
{
    return sw_parameter_applies(parameter, self->fields);
}

void sw_values_edit(SwValues *self, const SwParameter *parameter, double value)
{
    const double before = sw_values_get(self, parameter);
    if (value == before || (isnan(value) && isnan(before)))
        return;
    gboolean dealt_with = FALSE;
    g_signal_emit(self, proposed_signal, 0, parameter, value, &dealt_with);
    if (dealt_with) {
        sw_values_changed(self);
        return;
    }
    const gboolean continued = parameter == self->held && self->held_was_edited;
    self->held_was_edited = parameter == self->held;
    sw_parameter_state(parameter, self->fields, value);
    g_signal_emit(self, edited_signal, 0, continued);
    g_signal_emit(self, changed_signal, 0);
}

void sw_values_hold(SwValues *self, const SwParameter *parameter)
{
    const gboolean drag_ends = parameter == NULL && self->held_was_edited;
    if (parameter != self->held)
        self->held_was_edited = FALSE;
    self->held = parameter;
    if (drag_ends)
        g_signal_emit(self, changed_signal, 0);
}

gboolean sw_values_is_held(SwValues *self)
{
    return self->held != NULL && self->held_was_edited;
}

void sw_values_changed(SwValues *self)
{
    self->held_was_edited = FALSE;
    g_signal_emit(self, changed_signal, 0);
}

void sw_values_limit_marks(SwValues *self, gboolean (*test)(gconstpointer fields))
{
    self->has_marks = test;
    sw_values_changed(self);
}

gboolean sw_values_has_marks(SwValues *self)
{
    return self->has_marks == NULL || self->has_marks(self->fields);
}

void sw_values_set_chosen(SwValues *self, const SwParameter *parameter, double value)
{
    double *chosen = &self->chosen[parameter - self->set->items];
    if (value == *chosen || isnan(value))
        return;
    *chosen = value;
    g_signal_emit(self, changed_signal, 0);
}

double sw_values_get_chosen(SwValues *self, const SwParameter *parameter)
{
    return self->chosen[parameter - self->set->items];
}

void sw_values_set_note(SwValues *self, const SwParameter *parameter, const char *note)
{
    char **kept = &self->notes[parameter - self->set->items];
    if (g_strcmp0(note, *kept) == 0)
        return;
    g_free(*kept);
    *kept = g_strdup(note);
    g_signal_emit(self, changed_signal, 0);
}

const char *sw_values_get_note(SwValues *self, const SwParameter *parameter)
{
    return self->notes[parameter - self->set->items];
}

static void sw_values_finalize(GObject *object)
{
    SwValues *self = SW_VALUES(object);
    for (int i = 0; i < self->set->count; i++)
        g_free(self->notes[i]);
    g_free(self->notes);
    g_free(self->chosen);
    G_OBJECT_CLASS(sw_values_parent_class)->finalize(object);
}

static void sw_values_class_init(SwValuesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sw_values_finalize;
    changed_signal = g_signal_new("changed", SW_TYPE_VALUES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    proposed_signal = g_signal_new("proposed", SW_TYPE_VALUES, G_SIGNAL_RUN_LAST, 0,
                                   g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                   G_TYPE_POINTER, G_TYPE_DOUBLE);
    edited_signal = g_signal_new("edited", SW_TYPE_VALUES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void sw_values_init(SwValues *self)
{
}
