#include "base/parameter.h"

#include "base/error.h"
#include "base/number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define AUTOMATIC "auto"

double sw_parameter_get(const SwParameter *parameter, gconstpointer values)
{
    if (parameter->kind == SW_PARAMETER_REAL)
        return G_STRUCT_MEMBER(double, values, parameter->offset);
    return G_STRUCT_MEMBER(int, values, parameter->offset);
}

void sw_parameter_set(const SwParameter *parameter, gpointer values, double value)
{
    if (parameter->kind == SW_PARAMETER_REAL)
        G_STRUCT_MEMBER(double, values, parameter->offset) = value;
    else
        G_STRUCT_MEMBER(int, values, parameter->offset) = (int)lround(value);
}

void sw_parameter_state(const SwParameter *parameter, gpointer values, double value)
{
    sw_parameter_set(parameter, values, value);
    if (parameter->implies != NULL)
        parameter->implies(values);
}

static gboolean same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

gboolean sw_parameter_is_automatic(const SwParameter *parameter, double value)
{
    return parameter->automatic && same(value, parameter->initial);
}

gboolean sw_parameter_applies(const SwParameter *parameter, gconstpointer values)
{
    return parameter->applies == NULL || parameter->applies(values);
}

double sw_parameter_display_scale(const SwParameter *parameter)
{
    return parameter->display_scale != 0 ? parameter->display_scale : 1;
}

const char *sw_parameter_display_unit(const SwParameter *parameter)
{
    return parameter->display_scale != 0 ? parameter->display_unit : parameter->unit;
}

static char *format_number(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(sw_number_format(text, value));
}

static int count_choices(const SwParameter *parameter)
{
    int count = 0;
    while (parameter->choices[count].name != NULL)
        count++;
    return count;
}

char *sw_parameter_describe_limits(const SwParameter *parameter)
{
    GString *text = g_string_new(NULL);
    if (parameter->kind == SW_PARAMETER_CHOICE) {
        for (const SwChoice *choice = parameter->choices; choice->name != NULL; choice++)
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", choice->name);
    } else {
        g_autofree char *low = format_number(parameter->limits.low);
        g_autofree char *high = format_number(parameter->limits.high);
        g_string_printf(text, _("%s to %s"), low, high);
        if (parameter->unit != NULL)
            g_string_append_printf(text, " %s", parameter->unit);
        if (parameter->automatic)
            g_string_append(text,
                            isnan(parameter->initial) ? _(", or auto") : _(", or 0 for automatic"));
    }
    return g_string_free(text, FALSE);
}

static gboolean refuse(const SwParameter *parameter, SwError code, const char *given,
                       GError **error)
{
    g_autofree char *limits = sw_parameter_describe_limits(parameter);
    g_autofree char *shown = g_utf8_make_valid(given, (gssize)MIN(strlen(given), 60));
    if (parameter->kind == SW_PARAMETER_CHOICE)
        return sw_fail(error, code, _("%s must be one of %s, not “%s”"), parameter->name, limits,
                       shown);
    if (parameter->kind == SW_PARAMETER_INTEGER)
        return sw_fail(error, code, _("%s must be a whole number from %s, not “%s”"),
                       parameter->name, limits, shown);
    return sw_fail(error, code, _("%s must be a number from %s, not “%s”"), parameter->name, limits,
                   shown);
}

gboolean sw_parameter_check(const SwParameter *parameter, double value, GError **error)
{
    const SwRange limits = parameter->kind == SW_PARAMETER_CHOICE
                               ? (SwRange){0, count_choices(parameter) - 1}
                               : parameter->limits;
    const gboolean inside = value >= limits.low && value <= limits.high;
    if ((inside && (parameter->kind == SW_PARAMETER_REAL || value == floor(value))) ||
        sw_parameter_is_automatic(parameter, value))
        return TRUE;
    g_autofree char *given = format_number(value);
    return refuse(parameter, inside ? SW_ERROR_INPUT : SW_ERROR_LIMIT, given, error);
}

gboolean sw_parameter_parse(const SwParameter *parameter, gpointer values, const char *text,
                            GError **error)
{
    g_autofree char *word = g_strstrip(g_strdup(text));
    if (parameter->automatic && g_ascii_strcasecmp(word, AUTOMATIC) == 0) {
        sw_parameter_state(parameter, values, parameter->initial);
        return TRUE;
    }
    double value = NAN;
    if (parameter->kind == SW_PARAMETER_CHOICE) {
        for (int i = 0; parameter->choices[i].name != NULL; i++)
            if (g_ascii_strcasecmp(word, parameter->choices[i].name) == 0)
                value = i;
    } else {
        char *end = NULL;
        const double number = g_ascii_strtod(word, &end);
        if (end != word && *end == '\0')
            value = number;
    }
    if (isnan(value))
        return refuse(parameter, SW_ERROR_INPUT, word, error);
    if (!sw_parameter_check(parameter, value, error))
        return FALSE;
    sw_parameter_state(parameter, values, value);
    return TRUE;
}

char *sw_parameter_format(const SwParameter *parameter, gconstpointer values)
{
    const double value = sw_parameter_get(parameter, values);
    if (parameter->kind == SW_PARAMETER_CHOICE)
        return g_strdup(parameter->choices[(int)value].name);
    return isnan(value) ? g_strdup(AUTOMATIC) : format_number(value);
}

const SwParameter *sw_parameters_find(const SwParameterSet *set, const char *name)
{
    g_autofree char *key = g_strdelimit(g_strstrip(g_strdup(name)), "- ", '_');
    for (int i = 0; i < set->count; i++)
        if (g_ascii_strcasecmp(key, set->items[i].name) == 0)
            return &set->items[i];
    return NULL;
}

void sw_parameters_reset(const SwParameterSet *set, gpointer values)
{
    for (int i = 0; i < set->count; i++)
        sw_parameter_set(&set->items[i], values, set->items[i].initial);
}

gboolean sw_parameters_check(const SwParameterSet *set, gconstpointer values, GError **error)
{
    for (int i = 0; i < set->count; i++)
        if (!sw_parameter_check(&set->items[i], sw_parameter_get(&set->items[i], values), error))
            return FALSE;
    return TRUE;
}

gboolean sw_parameters_equal(const SwParameterSet *set, gconstpointer a, gconstpointer b)
{
    for (int i = 0; i < set->count; i++)
        if (!same(sw_parameter_get(&set->items[i], a), sw_parameter_get(&set->items[i], b)))
            return FALSE;
    return TRUE;
}
