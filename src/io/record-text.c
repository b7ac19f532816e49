#include "io/record-text.h"

#include "io/text.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>
#include <shellwave/motion.h>

#define SPACE " \t\n\x1a" /* old files end with Ctrl-Z */

enum {
    HEADER_SIZE = 8192
};

GMatchInfo *sw_record_search(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(
        pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_DUPNAMES | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const gboolean found =
        g_regex_match_full(regex, text, (gssize)strnlen(text, HEADER_SIZE), 0, 0, &match, NULL);
    return found ? g_steal_pointer(&match) : NULL;
}

double sw_record_matched_number(const GMatchInfo *match, const char *group)
{
    g_autofree char *number = g_match_info_fetch_named(match, group);
    return g_ascii_strtod(number, NULL);
}

const char *sw_record_line_after(const GMatchInfo *match)
{
    int end = 0;
    g_match_info_fetch_pos(match, 0, NULL, &end);
    const char *place = g_match_info_get_string(match) + end;
    return place + strcspn(place, "\n");
}

GArray *sw_record_numbers(const char *start, const char **rest)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(double));
    *rest = start + strspn(start, SPACE);
    while (**rest != '\0' && numbers->len <= SW_MOTION_MAX_SAMPLES) {
        char *end = NULL;
        const double value = g_ascii_strtod(*rest, &end);
        if (end == *rest || !isfinite(value) || strchr(SPACE "+-", *end) == NULL)
            break;
        g_array_append_val(numbers, value);
        *rest = end + strspn(end, SPACE);
    }
    return numbers;
}

gboolean sw_record_refuse_word(const char *text, const char *place, GError **error)
{
    g_autofree char *word = g_strndup(place, strcspn(place, SPACE));
    g_autofree char *shown = sw_text_excerpt(word);
    return sw_fail(error, SW_ERROR_FORMAT, _("Line %d: “%s” is not a number"),
                   sw_text_line_at(text, place), shown);
}
