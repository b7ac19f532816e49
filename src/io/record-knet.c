/* The ASCII files of NIED's K-NET and KiK-net. */
#include "io/record-text.h"
#include "io/series-formats.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>
#include <shellwave/motion.h>

#define NUMBER "\\h*(?<value>[0-9.]+)"
#define GAL 0.01 /* m/s² */

typedef enum {
    FREQUENCY,
    DURATION,
    FULL_SCALE,
    FULL_COUNT,
    PEAK,
    FIELD_COUNT,
} Field;

gboolean sw_knet_matches(const char *text)
{
    g_autoptr(GMatchInfo) match =
        sw_record_search(text, "^\\h*(?:Station Code\\h|Sampling Freq\\()");
    g_autoptr(GMatchInfo) origin = sw_record_search(text, "Origin Time\\h");
    return match != NULL && origin != NULL;
}

static gboolean refuse_missing(const char *label, GError **error)
{
    return sw_fail(error, SW_ERROR_FORMAT, _("The K-NET header’s “%s” is missing or damaged"),
                   label);
}

static gboolean read_header(const char *text, double values[FIELD_COUNT], GError **error)
{
    static const char *const fields[FIELD_COUNT][2] = {
        [FREQUENCY] = {"Sampling Freq", "Sampling Freq\\(Hz\\)" NUMBER},
        [DURATION] = {"Duration Time", "Duration Time\\(s\\)" NUMBER},
        [FULL_SCALE] = {"Scale Factor", "Scale Factor" NUMBER "\\(gal\\)"},
        [FULL_COUNT] = {"Scale Factor", "Scale Factor[\\h0-9.]+\\(gal\\)/" NUMBER},
        [PEAK] = {"Max. Acc.", "Max\\. Acc\\. \\(gal\\)" NUMBER},
    };
    for (int i = 0; i < FIELD_COUNT; i++) {
        g_autoptr(GMatchInfo) match = sw_record_search(text, fields[i][1]);
        values[i] = match != NULL ? sw_record_matched_number(match, "value") : NAN;
        if (!isfinite(values[i]) || (values[i] == 0 && i != PEAK))
            return refuse_missing(fields[i][0], error);
    }
    return TRUE;
}

gboolean sw_knet_parse(const char *text, const char *name, SwRawSeries *raw, GError **error)
{
    double header[FIELD_COUNT] = {0};
    if (!read_header(text, header, error))
        return FALSE;
    g_autoptr(GMatchInfo) memo = sw_record_search(text, "^\\h*Memo");
    if (memo == NULL)
        return refuse_missing("Memo.", error);

    const char *rest = NULL;
    g_autoptr(GArray) counts = sw_record_numbers(sw_record_line_after(memo), &rest);
    const double announced = round(header[DURATION] * header[FREQUENCY]);
    if (*rest != '\0' && counts->len <= SW_MOTION_MAX_SAMPLES)
        return sw_record_refuse_word(text, rest, error);
    SwSeries *motion = raw->series = sw_motion_new(name, counts->len, 1 / header[FREQUENCY], error);
    if (motion == NULL)
        return FALSE;
    if (motion->count < announced)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("The header announces %d samples, but the file holds %d"),
                       (int)MIN(announced, G_MAXINT), motion->count);

    /* The counts carry the instrument's offset. */
    double mean = 0;
    for (int i = 0; i < motion->count; i++)
        mean += g_array_index(counts, double, i) / motion->count;
    for (int i = 0; i < motion->count; i++)
        motion->acceleration[i] =
            (g_array_index(counts, double, i) - mean) * header[FULL_SCALE] / header[FULL_COUNT];
    raw->unit = GAL;

    const double peak = sw_motion_peak(motion);
    if (!(fabs(peak - header[PEAK]) <= 0.01 * header[PEAK] + 0.001)) /* it has three decimals */
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("The data peak at %.3f gal, but the header says %.3f gal"), peak,
                       header[PEAK]);
    return TRUE;
}
