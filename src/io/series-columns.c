/* Spectra and records in two columns. */
#include "io/series-formats.h"
#include "io/text.h"
#include "io/unit.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>
#include <shellwave/motion.h>
#include <shellwave/table.h>

/* Times may be rounded by up to this share of a step. */
#define TIME_TOLERANCE 0.3

#define WORD(choices) "(?<![a-z])(?:" choices ")(?![a-z])"
#define TIME WORD("time") "|時間|時刻"
#define PERIOD WORD("periods?") "|周期"
#define SECONDS TIME "|" PERIOD "|^t(?![a-z])"
#define SPECTRAL "^p?s_?[ae](?![a-z])|spectr"
#define ACCELERATION "acc|加速度|" SPECTRAL
#define OTHER_QUANTITY                                                                             \
    WORD("vel|velocity|disp?|displacement|p?sv")                                                   \
    "|(?<!加)速度|変位|m/s(?:ec)?[)\\]]|[(\\[][cm]?m[)\\]]"
#define OTHER_AXIS WORD("freq|frequency|hz|ms|msec|min") "|周波数|振動数"

static gboolean is_called(const SwTable *table, int column, const char *pattern)
{
    return table->columns.has_header &&
           g_regex_match_simple(pattern, table->columns.names[column], G_REGEX_CASELESS, 0);
}

/* Finds the one column whose name says so. */
static int find_acceleration(const SwTable *table, int seconds)
{
    int found = -1;
    for (int i = 0; table->columns.has_header && i < table->columns.count; i++) {
        if (i == seconds || (!is_called(table, i, ACCELERATION) &&
                             sw_unit_in_heading(table->columns.names[i]) == 0))
            continue;
        if (found >= 0)
            return -1;
        found = i;
    }
    return found;
}

/* columns receives that of the seconds, then that of the acceleration. */
static gboolean choose_columns(const SwTable *table, const char *wrong_axis, int columns[2],
                               GError **error)
{
    const int count = table->columns.count;
    columns[0] = 0;
    for (int i = count - 1; i >= 0; i--)
        if (is_called(table, i, SECONDS))
            columns[0] = i;
    columns[1] = count == 2 ? 1 - columns[0] : find_acceleration(table, columns[0]);
    if (columns[1] < 0)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("Expected one column of seconds and one of acceleration, but the number "
                         "of columns is %d"),
                       count);

    g_autofree char *seconds = sw_text_excerpt(table->columns.names[columns[0]]);
    g_autofree char *acceleration = sw_text_excerpt(table->columns.names[columns[1]]);
    if (is_called(table, columns[0], wrong_axis) || is_called(table, columns[0], OTHER_AXIS))
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("The column “%s” is of the wrong kind: a record needs times in seconds, "
                         "and a spectrum periods in seconds"),
                       seconds);
    if (is_called(table, columns[1], OTHER_QUANTITY))
        return sw_fail(error, SW_ERROR_FORMAT, _("The column “%s” does not hold accelerations"),
                       acceleration);
    return TRUE;
}

/* Gives the table too, for its lines. */
static SwTable *read_columns(GBytes *bytes, const char *name, const char *wrong_axis,
                             SwRawSeries *raw, GError **error)
{
    g_autoptr(SwTable) table = sw_table_parse(bytes, error);
    int columns[2];
    if (table == NULL || !choose_columns(table, wrong_axis, columns, error))
        return NULL;
    g_autoptr(SwMatrix) values = sw_table_select(table, columns, 2, error);
    if (values == NULL)
        return NULL;
    raw->unit = sw_unit_in_heading(table->columns.names[columns[1]]);
    raw->series = sw_series_new(name, values->rows);
    for (int i = 0; i < values->rows; i++) {
        raw->series->seconds[i] = sw_matrix_row(values, i)[0] + 0.0; /* no −0 */
        raw->series->acceleration[i] = sw_matrix_row(values, i)[1];
    }
    return g_steal_pointer(&table);
}

gboolean sw_spectrum_table_check(const SwSeries *table, const int *lines, GError **error)
{
    if (table->count < 2)
        return sw_fail(error, SW_ERROR_FORMAT, _("A spectrum table needs at least two rows"));
    for (int i = 0; i < table->count; i++) {
        const int line = lines != NULL ? lines[i] : i + 1;
        if (table->seconds[i] < 0 || table->acceleration[i] < 0)
            return sw_fail(error, SW_ERROR_FORMAT,
                           _("Line %d: a spectrum has no negative values. Is this a record?"),
                           line);
        if (i > 0 && table->seconds[i] <= table->seconds[i - 1])
            return sw_fail(error, SW_ERROR_FORMAT,
                           _("Line %d: periods must rise, but %g s follows %g s"), line,
                           table->seconds[i], table->seconds[i - 1]);
    }
    return TRUE;
}

/* Spectra are often written branch by branch, with each corner twice. */
static void drop_repeated_rows(SwSeries *series, int *lines)
{
    int kept = 1;
    for (int i = 1; i < series->count; i++) {
        if (series->seconds[i] == series->seconds[kept - 1] &&
            series->acceleration[i] == series->acceleration[kept - 1])
            continue;
        series->seconds[kept] = series->seconds[i];
        series->acceleration[kept] = series->acceleration[i];
        lines[kept++] = lines[i];
    }
    series->count = kept;
}

gboolean sw_spectrum_columns_parse(GBytes *bytes, const char *name, SwRawSeries *raw,
                                   GError **error)
{
    /* "Time period" is a common name for a period. */
    g_autoptr(SwTable) table = read_columns(bytes, name, "^(?!.*period).*(?:" TIME ")", raw, error);
    if (table == NULL)
        return FALSE;
    drop_repeated_rows(raw->series, table->lines);
    return sw_spectrum_table_check(raw->series, table->lines, error);
}

static gboolean check_equal_steps(const SwSeries *series, const int *lines, double step,
                                  GError **error)
{
    const double *times = series->seconds;
    int uneven = 0;
    for (int i = 1; i < series->count && uneven == 0; i++)
        if (!(fabs(times[i] - times[i - 1] - (times[1] - times[0])) < 2 * TIME_TOLERANCE * step))
            uneven = i;
    for (int i = 1; i < series->count && uneven == 0; i++)
        if (fabs(times[i] - times[0] - i * step) > TIME_TOLERANCE * step)
            uneven = i;
    return uneven == 0 ||
           sw_fail(error, SW_ERROR_FORMAT,
                   _("Line %d: times must rise in equal steps, but %g s follows %g s"),
                   lines[uneven], times[uneven], times[uneven - 1]);
}

/* Without the noise of the division, so that a step of 0.02 is just that. */
static double mean_step(const SwSeries *series)
{
    const int steps = MAX(series->count - 1, 1);
    return round((series->seconds[series->count - 1] - series->seconds[0]) / steps * 1e12) / 1e12;
}

gboolean sw_record_columns_parse(GBytes *bytes, const char *name, SwRawSeries *raw, GError **error)
{
    g_autoptr(SwTable) table = read_columns(bytes, name, PERIOD, raw, error);
    if (table == NULL)
        return FALSE;
    for (int i = 0; i < table->columns.count; i++)
        if (is_called(table, i, SPECTRAL))
            return sw_fail(error, SW_ERROR_FORMAT,
                           _("This is a spectrum table, not a ground-motion record"));
    g_autoptr(SwSeries) given = g_steal_pointer(&raw->series);
    const double step = mean_step(given);
    if (!check_equal_steps(given, table->lines, fabs(step), error))
        return FALSE;
    raw->series = sw_motion_new(name, given->count, step, error);
    if (raw->series != NULL)
        memcpy(raw->series->acceleration, given->acceleration, sizeof(double) * given->count);
    return raw->series != NULL;
}
