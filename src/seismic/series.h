#pragma once

#include <glib.h>

#include "base/vec3.h"

/* Accelerations that a user brought: a spectrum over period, or a record over time. Shared and
 * never changed once it is filled. */
typedef struct SwSeries {
    char *name; /* the user's text, such as a file name */
    int count;
    double *seconds;      /* count, ascending */
    double *acceleration; /* count, m/s² */
} SwSeries;

SwSeries *sw_series_new(const char *name, int count); /* zeros, for the caller to fill */
SwSeries *sw_series_ref(SwSeries *series);            /* these three accept NULL */
void sw_series_unref(SwSeries *series);
gboolean sw_series_equal(const SwSeries *a, const SwSeries *b);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwSeries, sw_series_unref)
