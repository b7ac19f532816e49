/* Units of acceleration, as files name them. */
#pragma once

#include <shellwave/series-file.h>

/* m/s² per unit that a heading such as "Sa (g)" or "acc_cm/s2" names; 0 if it names none. */
double sw_unit_in_heading(const char *heading);

/* The m/s² per unit to use, from the file's own (0 if it has none) and the user's. */
gboolean sw_unit_resolve(double in_file, SwUnit given, double *factor, GError **error);
