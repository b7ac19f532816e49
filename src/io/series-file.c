#include "io/document-keys.h"
#include "io/series-formats.h"
#include "io/unit.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>
#include <shellwave/file.h>
#include <shellwave/motion.h>

static void clear_raw(SwRawSeries *raw)
{
    sw_series_unref(raw->series);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwRawSeries, clear_raw)

gboolean sw_series_check_peak(const SwSeries *series, GError **error)
{
    const double peak = sw_motion_peak(series);
    if (peak == 0)
        return sw_fail(error, SW_ERROR_INPUT, _("Every acceleration is zero"));
    for (int i = 0; i < series->count; i++)
        if (!(fabs(series->acceleration[i]) <= SW_MAX_ACCELERATION))
            return sw_fail(error, SW_ERROR_LIMIT,
                           _("The accelerations reach %.4g g, past the limit of %g g. Is the unit "
                             "right?"),
                           peak / SW_GRAVITY, SW_MAX_ACCELERATION / SW_GRAVITY);
    return TRUE;
}

static SwSeries *convert(SwRawSeries *raw, SwUnit unit, GError **error)
{
    g_assert(raw->series != NULL);
    double factor = 0;
    if (!sw_unit_resolve(raw->unit, unit, &factor, error))
        return NULL;
    for (int i = 0; i < raw->series->count; i++)
        raw->series->acceleration[i] = raw->series->acceleration[i] * factor + 0.0; /* no −0 */
    return sw_series_check_peak(raw->series, error) ? g_steal_pointer(&raw->series) : NULL;
}

static char *to_text(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    char *text = g_utf8_make_valid(size > 0 ? data : "", (gssize)size);
    char *end = text;
    for (const char *letter = text; *letter != '\0'; letter++)
        if (letter[0] != '\r' || letter[1] != '\n')
            *end++ = *letter == '\r' ? '\n' : *letter;
    *end = '\0';
    return text;
}

static gboolean is_design(const char *text)
{
    return strstr(text, "\"" SW_FORMAT_NAME "\"") != NULL;
}

static gboolean parse_record(GBytes *bytes, const char *name, SwRawSeries *raw, GError **error)
{
    g_autofree char *text = to_text(bytes);
    if (is_design(text))
        return sw_fail(error, SW_ERROR_FORMAT, _("This is a design, not a ground-motion record"));
    if (sw_peer_matches(text))
        return sw_peer_parse(text, name, raw, error);
    if (sw_knet_matches(text))
        return sw_knet_parse(text, name, raw, error);
    if (sw_record_columns_parse(bytes, name, raw, error))
        return TRUE;
    if (!g_str_has_suffix(name, ".csv"))
        g_prefix_error(error, _("With no PEER or K-NET header, this was read as two columns. "));
    return FALSE;
}

static gboolean parse_spectrum(GBytes *bytes, const char *name, SwRawSeries *raw, GError **error)
{
    g_autofree char *text = to_text(bytes);
    if (is_design(text))
        return sw_fail(error, SW_ERROR_FORMAT, _("This is a design, not a spectrum table"));
    if (sw_peer_matches(text) || sw_knet_matches(text))
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("This is a ground-motion record, not a spectrum table"));
    return sw_spectrum_columns_parse(bytes, name, raw, error);
}

SwSeries *sw_record_parse(GBytes *bytes, const char *name, SwUnit unit, GError **error)
{
    g_auto(SwRawSeries) raw = {0};
    return parse_record(bytes, name, &raw, error) ? convert(&raw, unit, error) : NULL;
}

SwSeries *sw_spectrum_table_parse(GBytes *bytes, const char *name, SwUnit unit, GError **error)
{
    g_auto(SwRawSeries) raw = {0};
    return parse_spectrum(bytes, name, &raw, error) ? convert(&raw, unit, error) : NULL;
}

typedef SwSeries *(*Parser)(GBytes *bytes, const char *name, SwUnit unit, GError **error);

static SwSeries *read_file(const char *path, Parser parse, SwUnit unit, GError **error)
{
    g_autoptr(GBytes) bytes = sw_file_read(path, SW_SERIES_MAX_FILE_SIZE, error);
    if (bytes == NULL)
        return NULL;
    g_autofree char *name = g_filename_display_basename(path);
    SwSeries *series = parse(bytes, name, unit, error);
    if (series == NULL)
        g_prefix_error(error, "%s: ", name);
    return series;
}

SwSeries *sw_record_read(const char *path, SwUnit unit, GError **error)
{
    return read_file(path, sw_record_parse, unit, error);
}

SwSeries *sw_spectrum_table_read(const char *path, SwUnit unit, GError **error)
{
    return read_file(path, sw_spectrum_table_parse, unit, error);
}
