/* A parameter is declared once. Its slider, option, file key and table column come from that. */
#pragma once

#include <glib.h>

typedef enum {
    SW_PARAMETER_REAL,    /* a double field */
    SW_PARAMETER_INTEGER, /* an int field */
    SW_PARAMETER_CHOICE,  /* an enum field that indexes choices */
} SwParameterKind;

typedef struct {
    const char *name;  /* in files and on the command line */
    const char *label; /* untranslated */
} SwChoice;

typedef struct {
    double low;
    double high;
} SwRange;

typedef struct {
    const char *name;   /* key and column; the option is the same with "-" for "_" */
    const char *group;  /* untranslated heading that it stands under */
    const char *label;  /* untranslated */
    const char *symbol; /* Pango markup, or NULL */
    const char *unit;   /* of the stored value, or NULL */
    const char *help;   /* untranslated */
    SwParameterKind kind;
    gsize offset; /* of the field in its struct */
    double initial;
    SwRange limits;       /* anything outside is refused */
    SwRange slider;       /* what a slider spans; typed values may go on to the limits */
    SwRange paper;        /* the paper's range; empty if it has none */
    double step;          /* of a slider */
    gboolean automatic;   /* its initial value, 0 or else NAN, lets the program choose */
    double display_scale; /* people see value × this, in display_unit; 0: as stored */
    const char *display_unit;
    const SwChoice *choices; /* ends with a NULL name */
    /* Whether the other values leave this one any effect; NULL: always. */
    gboolean (*applies)(gconstpointer values);
    /* Sets the other values that follow once a user has stated this one; may be NULL. */
    void (*implies)(gpointer values);
} SwParameter;

/* The parameters of one struct type; "values" below points to such a struct. */
typedef struct {
    const SwParameter *items;
    int count;
} SwParameterSet;

double sw_parameter_get(const SwParameter *parameter, gconstpointer values);
void sw_parameter_set(const SwParameter *parameter, gpointer values, double value);
/* The same for a value that a user chose, with what it implies. */
void sw_parameter_state(const SwParameter *parameter, gpointer values, double value);
gboolean sw_parameter_is_automatic(const SwParameter *parameter, double value);
gboolean sw_parameter_applies(const SwParameter *parameter, gconstpointer values);
/* The factor from a stored value to the one that people see, and its unit, which may be NULL. */
double sw_parameter_display_scale(const SwParameter *parameter);
const char *sw_parameter_display_unit(const SwParameter *parameter);
gboolean sw_parameter_check(const SwParameter *parameter, double value, GError **error);

/* Checks, then states, a number with a decimal point, or "auto" or a choice's name in any letter
 * case. */
gboolean sw_parameter_parse(const SwParameter *parameter, gpointer values, const char *text,
                            GError **error);
/* The shortest text that sw_parameter_parse() reads back to the same value. */
char *sw_parameter_format(const SwParameter *parameter, gconstpointer values);
/* Such as "x, y, z" or "2 to 200 m". */
char *sw_parameter_describe_limits(const SwParameter *parameter);

/* Ignores letter case, and takes "-" or a space for "_". NULL if there is none. */
const SwParameter *sw_parameters_find(const SwParameterSet *set, const char *name);
void sw_parameters_reset(const SwParameterSet *set, gpointer values);
gboolean sw_parameters_check(const SwParameterSet *set, gconstpointer values, GError **error);
gboolean sw_parameters_equal(const SwParameterSet *set, gconstpointer a, gconstpointer b);
