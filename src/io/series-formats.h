/* The formats behind series-file.h. */
#pragma once

#include <shellwave/series-file.h>

/* A series in the file's own unit. */
typedef struct {
    SwSeries *series;
    double unit; /* m/s² per unit; 0 if the file names none */
} SwRawSeries;

/* text is valid UTF-8 with "\n" for line ends. */
gboolean sw_peer_matches(const char *text);
gboolean sw_peer_parse(const char *text, const char *name, SwRawSeries *raw, GError **error);
gboolean sw_knet_matches(const char *text);
gboolean sw_knet_parse(const char *text, const char *name, SwRawSeries *raw, GError **error);

gboolean sw_record_columns_parse(GBytes *bytes, const char *name, SwRawSeries *raw, GError **error);
gboolean sw_spectrum_columns_parse(GBytes *bytes, const char *name, SwRawSeries *raw,
                                   GError **error);

/* Fails unless there are two rows, periods rise from 0 or more, and accelerations are not negative.
 * lines gives each row's line in its file; NULL counts the rows. */
gboolean sw_spectrum_table_check(const SwSeries *table, const int *lines, GError **error);
/* Fails on accelerations in m/s² that are all zero, or so large that the unit must be wrong. */
gboolean sw_series_check_peak(const SwSeries *series, GError **error);
