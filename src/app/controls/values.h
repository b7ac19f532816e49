/* A struct of parameters as controls see it.
 * Signal "changed": any value may have changed.
 * Signal "proposed" (const SwParameter *, double): a handler that returns TRUE has dealt with an
 * edit, which is then not made.
 * Signal "edited" (gboolean continued), before "changed": the user changed one; continued within a
 * drag.
 */
#pragma once

#include "base/parameter.h"

#include <glib-object.h>

#define SW_TYPE_VALUES (sw_values_get_type())
G_DECLARE_FINAL_TYPE(SwValues, sw_values, SW, VALUES, GObject)

/* Borrows the set and the struct, which controls then read and write in place. */
SwValues *sw_values_new(const SwParameterSet *set, gpointer fields);

const SwParameterSet *sw_values_get_set(SwValues *self);
double sw_values_get(SwValues *self, const SwParameter *parameter);
gboolean sw_values_applies(SwValues *self, const SwParameter *parameter);
void sw_values_edit(SwValues *self, const SwParameter *parameter, double value);
/* Edits of the parameter continue each other until it is let go with NULL. */
void sw_values_hold(SwValues *self, const SwParameter *parameter);
gboolean sw_values_is_held(SwValues *self); /* and has been moved */
/* Call after writing to the struct directly. */
void sw_values_changed(SwValues *self);

/* The parameters' marked ranges hold only for values that pass the test; NULL: for all. */
void sw_values_limit_marks(SwValues *self, gboolean (*test)(gconstpointer fields));
gboolean sw_values_has_marks(SwValues *self);

/* What the program chose for an automatic parameter; 0 until it is known. NAN is ignored. */
void sw_values_set_chosen(SwValues *self, const SwParameter *parameter, double value);
double sw_values_get_chosen(SwValues *self, const SwParameter *parameter);
/* Plain text under a parameter's row, on what it now stands for; NULL for none. */
void sw_values_set_note(SwValues *self, const SwParameter *parameter, const char *note);
const char *sw_values_get_note(SwValues *self, const SwParameter *parameter);
