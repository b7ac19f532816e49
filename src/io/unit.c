#include "io/unit.h"

#include "io/text.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>

#define PER_SECOND_SQUARED                                                                         \
    "(?:[/_ ]s(?:ec)?(?:\\^?2|\\*\\*2|/s(?:ec)?)|[ ·*]?s\\^?[-−]2|ps2|s2|/ss)"

const SwChoice sw_unit_choices[] = {
    {"g", "g"}, {"gal", "gal (cm/s²)"}, {"m/s2", "m/s²"}, {NULL, NULL}};

/* The first are in the order of SwUnit. */
static const struct {
    const char *pattern;
    double factor;
} units[] = {
    {"g(?:'s)?", SW_GRAVITY},
    {"gal|cm" PER_SECOND_SQUARED, 0.01},
    {"m" PER_SECOND_SQUARED, 1},
    {"mm" PER_SECOND_SQUARED, 0.001},
    {"in" PER_SECOND_SQUARED, 0.0254},
    {"ft" PER_SECOND_SQUARED, 0.3048},
    {"(?:% ?|pct_|percent[_ ])g", SW_GRAVITY / 100},
    {"mg|milli[- ]?g", SW_GRAVITY / 1000},
};

static GQuark unit_error_quark(void)
{
    return g_quark_from_static_string("shellwave-unit-error");
}

gboolean sw_error_needs_unit(const GError *error)
{
    return g_error_matches(error, unit_error_quark(), 0);
}

/* Whether the text is the unit's pattern between two others. Normalising turns "²" into "2", and
 * full-width brackets into plain ones. */
static gboolean matches(const char *text, const char *before, gsize unit, const char *after)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    g_autofree char *pattern = g_strconcat(before, "(?:", units[unit].pattern, ")", after, NULL);
    return g_regex_match_simple(pattern, plain, G_REGEX_CASELESS, 0);
}

gboolean sw_unit_parse(const char *text, SwUnit *unit, GError **error)
{
    *unit = SW_UNIT_FROM_FILE;
    if (text == NULL)
        return TRUE;
    for (*unit = SW_UNIT_G; *unit < SW_UNIT_FROM_FILE; (*unit)++)
        if (matches(text, "^", *unit, "$"))
            return TRUE;
    g_autofree char *shown = sw_text_excerpt(text);
    return sw_fail(error, SW_ERROR_INPUT, _("The unit must be g, gal or m/s2, not “%s”"), shown);
}

double sw_unit_in_heading(const char *heading)
{
    /* A unit fills a pair of brackets, or else ends the heading as a word of its own. A number
     * before it, as in "0.01 g", makes it another unit, and "a_g" is a symbol. */
    static const char *const places[][2] = {
        {"[(\\[]\\s*", "\\s*[)\\]]"},
        {"(?:^|(?<![0-9%])(?<!^a)(?<!milli)(?<!percent)(?<!pct)[\\s_/])", "$"},
    };
    for (gsize place = 0; place < G_N_ELEMENTS(places); place++)
        for (gsize unit = 0; unit < G_N_ELEMENTS(units); unit++)
            if (matches(heading, places[place][0], unit, places[place][1]))
                return units[unit].factor;
    return 0;
}

gboolean sw_unit_resolve(double in_file, SwUnit given, double *factor, GError **error)
{
    *factor = given == SW_UNIT_FROM_FILE ? in_file : units[given].factor;
    if (*factor == 0) {
        g_set_error_literal(error, unit_error_quark(), 0,
                            _("The file names no unit of acceleration. Say whether it is in g, gal "
                              "or m/s2"));
        return FALSE;
    }
    if (in_file != 0 && in_file != *factor)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("The file names its own unit, which is not “%s”. Leave the unit out"),
                       sw_unit_choices[given].name);
    return TRUE;
}
