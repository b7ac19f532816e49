#include "form/formula.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_BYTES 2000
#define MOST_FACTOR 100.0
#define LONG_TERM " (long-term)"

/* Its groups are the sign, the factor, a letter, and a case's name in quotation marks. */
#define TERM                                                                                       \
    "\\G\\s*([-+−－＋]?)\\s*([0-9０-９]*[.,．]?[0-9０-９]+)?\\s*[*×·]?\\s*"             \
    "(?:([GDSWEKＧＤＳＷＥＫ])(?!\\pL)|[\"“](.+?)[\"”](?=\\s*(?:[-+−－＋(（]|$)))"
#define ENDING "^\\s*([(（]\\s*long[- ]?term\\s*[)）])?\\s*$"

static char *fetch_plain(const GMatchInfo *match, int group)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    return g_utf8_normalize(text != NULL ? text : "", -1, G_NORMALIZE_NFKC);
}

static SwAction action_of(char letter)
{
    if (letter == 'G' || letter == 'D')
        return SW_ACTION_DEAD;
    if (letter == 'S')
        return SW_ACTION_SNOW;
    return letter == 'W' ? SW_ACTION_WIND : SW_ACTION_EARTHQUAKE;
}

static gboolean add_term(SwFormula *formula, const GMatchInfo *match, GError **error)
{
    g_autofree char *sign = fetch_plain(match, 1);
    g_autofree char *number = g_strdelimit(fetch_plain(match, 2), ",", '.');
    g_autofree char *symbol = fetch_plain(match, 3);
    const double size = *number != '\0' ? g_ascii_strtod(number, NULL) : 1;
    const double factor = *sign == '\0' || *sign == '+' ? size : -size;
    if (size > MOST_FACTOR)
        return sw_fail(error, SW_ERROR_LIMIT, _("A factor may be at most %g"), MOST_FACTOR);
    if (*symbol != '\0') {
        const char letter = g_ascii_toupper(*symbol);
        const SwAction action = action_of(letter);
        if (formula->letters[action] != '\0')
            return sw_fail(error, SW_ERROR_INPUT, _("It has “%c” twice"), formula->letters[action]);
        formula->letters[action] = letter;
        /* An earthquake acts with both signs. */
        formula->factors[action] = action == SW_ACTION_EARTHQUAKE ? size : factor;
        return TRUE;
    }
    if (formula->named_count == SW_MAX_NAMED_TERMS)
        return sw_fail(error, SW_ERROR_LIMIT, _("It may name at most %d load cases"),
                       SW_MAX_NAMED_TERMS);
    g_autofree char *name = g_match_info_fetch(match, 4);
    if (size > 0)
        formula->named[formula->named_count++] =
            (SwNamedTerm){.name = g_intern_string(name), .factor = factor};
    return TRUE;
}

static gboolean has_load(const SwFormula *formula)
{
    for (int action = 0; action < SW_ACTION_COUNT; action++)
        if (formula->factors[action] != 0)
            return TRUE;
    return formula->named_count > 0;
}

static gboolean read_terms(SwFormula *formula, const char *text, GError **error)
{
    g_autoptr(GRegex) term = g_regex_new(TERM, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    for (g_regex_match(term, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *sign = g_match_info_fetch(match, 1);
        if (end > 0 && *sign == '\0')
            break;
        if (!add_term(formula, match, error))
            return FALSE;
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    if (!g_regex_match_simple(ENDING, text + end, G_REGEX_CASELESS, 0)) {
        g_autofree char *rest = g_strstrip(g_strdup(text + end));
        return sw_fail(error, SW_ERROR_INPUT,
                       _("“%s” is not understood. Write a sum such as 1.2G + 1.6S + 0.5W + E, with "
                         "any load case’s name in quotation marks"),
                       rest);
    }
    formula->long_term = g_regex_match_simple("term", text + end, G_REGEX_CASELESS, 0);
    return has_load(formula) || sw_fail(error, SW_ERROR_INPUT, _("It holds no load"));
}

gboolean sw_formula_parse(SwFormula *formula, const char *text, GError **error)
{
    *formula = (SwFormula){0};
    if (strlen(text) > MOST_BYTES || !g_utf8_validate(text, -1, NULL))
        return sw_fail(error, SW_ERROR_LIMIT, _("A combination must be text of at most %d bytes"),
                       MOST_BYTES);
    if (read_terms(formula, text, error))
        return TRUE;
    g_prefix_error(error, _("Combination “%s”: "), text);
    return FALSE;
}

static void append_factor(GString *text, double factor)
{
    if (text->len > 0)
        g_string_append(text, factor < 0 ? " − " : " + ");
    else if (factor < 0)
        g_string_append(text, "−");
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (fabs(factor) == 1)
        return;
    g_string_append(text, g_ascii_formatd(number, sizeof number, "%.6f", fabs(factor)));
    while (text->str[text->len - 1] == '0')
        g_string_truncate(text, text->len - 1);
    if (text->str[text->len - 1] == '.')
        g_string_truncate(text, text->len - 1);
}

char *sw_formula_format(const SwFormula *formula)
{
    GString *text = g_string_new(NULL);
    for (int action = 0; action < SW_ACTION_COUNT; action++) {
        if (formula->factors[action] == 0)
            continue;
        append_factor(text, formula->factors[action]);
        g_string_append_c(text, formula->letters[action]);
    }
    for (int i = 0; i < formula->named_count; i++) {
        append_factor(text, formula->named[i].factor);
        g_string_append_printf(text, "\"%s\"", formula->named[i].name);
    }
    if (formula->long_term)
        g_string_append(text, LONG_TERM);
    return g_string_free(text, FALSE);
}
