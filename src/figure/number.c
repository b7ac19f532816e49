#include "figure/number.h"

#include <math.h>
#include <pango/pango.h>
#include <stdlib.h>

#define MINUS "−"

static SwNumber with_decimals(double value, int decimals, gboolean trim)
{
    char format[8];
    char digits[32];
    g_snprintf(format, sizeof format, "%%.%df", CLAMP(decimals, 0, 15));
    g_ascii_formatd(digits, sizeof digits, format, fabs(value));
    if (trim && strchr(digits, '.') != NULL) {
        char *end = digits + strlen(digits) - 1;
        while (*end == '0')
            *end-- = '\0';
        if (*end == '.')
            *end = '\0';
    }
    const gboolean negative = value < 0 && digits[strspn(digits, "0.")] != '\0';
    SwNumber number;
    g_snprintf(number.text, sizeof number.text, "%s%s", negative ? MINUS : "", digits);
    return number;
}

static SwNumber with_digits(double value, int digits, gboolean trim)
{
    if (isnan(value))
        return (SwNumber){"–"};
    if (isinf(value))
        return value > 0 ? (SwNumber){"∞"} : (SwNumber){MINUS "∞"};
    if (fabs(value) < 1e-300)
        return (SwNumber){"0"};
    /* The exponent after rounding: 9.996 has three digits as 10.0. */
    const int exponent = (int)floor(log10(fabs(value) / (1 - 0.5 * pow(10, -digits))));
    if (exponent >= -3 && exponent < 6)
        return with_decimals(value, digits - 1 - exponent, trim);

    const SwNumber mantissa = with_decimals(value / pow(10, exponent), digits - 1, trim);
    const gboolean bare = g_str_equal(mantissa.text, "1");
    SwNumber number;
    g_snprintf(number.text, sizeof number.text, "%s%s10<sup>%s%d</sup>", bare ? "" : mantissa.text,
               bare ? "" : "×", exponent < 0 ? MINUS : "", abs(exponent));
    return number;
}

SwNumber sw_number(double value, int digits)
{
    return with_digits(value, digits, FALSE);
}

SwNumber sw_number_short(double value, int digits)
{
    return with_digits(value, digits, TRUE);
}

SwNumber sw_number_fixed(double value, int decimals)
{
    return fabs(value) < 1e9 ? with_decimals(value, decimals, FALSE) : sw_number(value, 3);
}

char *sw_label_with_unit(const char *label, const char *unit)
{
    if (label == NULL || unit == NULL || *unit == '\0')
        return g_strdup(label);
    return g_strdup_printf("%s (%s)", label, unit);
}

char *sw_markup_to_text(const char *markup)
{
    if (markup == NULL)
        return g_strdup("");
    g_autoptr(GString) source = g_string_new(markup);
    g_string_replace(source, "<sup>", "<sup>^", 0);
    char *text = NULL;
    if (pango_parse_markup(source->str, -1, 0, NULL, &text, NULL, NULL))
        return text;
    return g_utf8_make_valid(markup, -1);
}
