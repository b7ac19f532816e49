/* Numbers and labels as people read them in a figure. */
#pragma once

#include <glib.h>

/* Returned by value, so that it can stand in an argument list: sw_number(x, 3).text. */
typedef struct {
    char text[48];
} SwNumber;

/* Markup with a true minus sign, and a power of ten where the value is very large or small. */
SwNumber sw_number(double value, int digits);
SwNumber sw_number_fixed(double value, int decimals);
/* The same with no trailing zeros. */
SwNumber sw_number_short(double value, int digits);

/* "Label (unit)", or the label alone. */
char *sw_label_with_unit(const char *label, const char *unit);
/* The text of markup. Anything that is not valid markup is taken as text. */
char *sw_markup_to_text(const char *markup);
