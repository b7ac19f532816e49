/* A load combination as it is written: 1.2G + 1.6S − 0.5 "crane" (long-term). */
#pragma once

#include <glib.h>

#define SW_MAX_NAMED_TERMS 8

typedef enum {
    SW_ACTION_DEAD,       /* G, or D */
    SW_ACTION_SNOW,       /* S: each snow case in turn */
    SW_ACTION_WIND,       /* W: likewise */
    SW_ACTION_EARTHQUAKE, /* E, or K */
    SW_ACTION_COUNT,
} SwAction;

typedef struct {
    const char *name; /* of a load case, interned */
    double factor;
} SwNamedTerm;

typedef struct {
    double factors[SW_ACTION_COUNT];
    char letters[SW_ACTION_COUNT]; /* as they were written */
    int named_count;
    SwNamedTerm named[SW_MAX_NAMED_TERMS];
    gboolean long_term; /* which Japan's rules check against lower stresses */
} SwFormula;

/* Takes either decimal mark, any letter case and full-width characters. */
gboolean sw_formula_parse(SwFormula *formula, const char *text, GError **error);
/* Untranslated, and read back to the same formula. */
char *sw_formula_format(const SwFormula *formula);
