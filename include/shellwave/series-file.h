/* Reads a user's spectrum table or ground-motion record. */
#pragma once

#include <shellwave/parameter.h>
#include <shellwave/series.h>

#define SW_SERIES_MAX_FILE_SIZE 64000000

typedef enum {
    SW_UNIT_G,
    SW_UNIT_GAL,
    SW_UNIT_M_S2,
    SW_UNIT_FROM_FILE,
} SwUnit;

extern const SwChoice sw_unit_choices[]; /* by SwUnit, up to a NULL name at SW_UNIT_FROM_FILE */

/* "g", "gal" or "m/s2", or another spelling of them. NULL gives SW_UNIT_FROM_FILE. */
gboolean sw_unit_parse(const char *text, SwUnit *unit, GError **error);

/* Whether a file was sound but named no unit: ask the user for one, and read it again. */
gboolean sw_error_needs_unit(const GError *error);

/* A unit that contradicts the file's own is refused. The series takes the file's name, which also
 * starts every error of the functions that take a path. */

/* Two columns: period in s, and acceleration. */
SwSeries *sw_spectrum_table_read(const char *path, SwUnit unit, GError **error);
SwSeries *sw_spectrum_table_parse(GBytes *bytes, const char *name, SwUnit unit, GError **error);

/* PEER AT2, K-NET or KiK-net ASCII, or two columns of time and acceleration, told apart by their
 * contents. The result is a motion as in motion.h. */
SwSeries *sw_record_read(const char *path, SwUnit unit, GError **error);
SwSeries *sw_record_parse(GBytes *bytes, const char *name, SwUnit unit, GError **error);
