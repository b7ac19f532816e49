/* The AT2 files of the PEER strong motion database. */
#include "io/record-text.h"
#include "io/series-formats.h"
#include "io/unit.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>
#include <shellwave/motion.h>

#define COUNT "(?<count>[0-9]{1,15}+)"
#define STEP "(?<step>[0-9.]++(?:E[-+]?[0-9]+)?)"
#define COUNT_LINE                                                                                 \
    "NPTS\\s*=\\s*" COUNT "[\\s,]*DT\\s*=\\s*" STEP "|^\\h*" COUNT "[\\h,]+" STEP                  \
    "\\h+NPTS[\\h,]+DT"

gboolean sw_peer_matches(const char *text)
{
    g_autoptr(GMatchInfo) match = sw_record_search(text, COUNT_LINE);
    return match != NULL;
}

static gboolean read_unit(const char *header, double *unit, GError **error)
{
    g_autoptr(GMatchInfo) other =
        sw_record_search(header, "(?:velocity|displacement) time (?:series|history)|"
                                 "units of (?:[cm]?m|in)(?:/s(?:ec)?)?(?![/\\w^*\\x80-\\xff])");
    if (other != NULL)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("The file holds velocities or displacements. Open the accelerations, "
                         "whose file usually ends in .AT2"));
    g_autoptr(GMatchInfo) match =
        sw_record_search(header, "units?(?: of| are| is|:)\\h*[(\\[]?([^\\s.,;)\\]]+)");
    g_autofree char *word = match != NULL ? g_match_info_fetch(match, 1) : NULL;
    *unit = word != NULL ? sw_unit_in_heading(word) : 0;
    return TRUE;
}

gboolean sw_peer_parse(const char *text, const char *name, SwRawSeries *raw, GError **error)
{
    g_autoptr(GMatchInfo) match = sw_record_search(text, COUNT_LINE);
    const char *data = sw_record_line_after(match);
    g_autofree char *header = g_strndup(text, data - text);
    if (!read_unit(header, &raw->unit, error))
        return FALSE;
    raw->series = sw_motion_new(name, (gint64)sw_record_matched_number(match, "count"),
                                sw_record_matched_number(match, "step"), error);
    if (raw->series == NULL)
        return FALSE;

    const char *rest = NULL;
    g_autoptr(GArray) numbers = sw_record_numbers(data, &rest);
    const int count = raw->series->count;
    const int found = (int)numbers->len;
    if (found < count && *rest != '\0' && *rest != '*')
        return sw_record_refuse_word(text, rest, error);
    /* Some files fill their last line with zeros, or run a sample or two past their count. */
    if (found < count || found > count + 8)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("The header announces %d samples, but the file holds %d"), count, found);
    memcpy(raw->series->acceleration, numbers->data, sizeof(double) * count);
    return TRUE;
}
