/* A result is declared once. Its JSON key, its line of a summary, its column in a sweep and its
 * cell in the window and the report come from that. */
#pragma once

#include "study/study.h"

typedef enum {
    SW_VALUE_REAL,
    SW_VALUE_INTEGER,
    SW_VALUE_FLAG,
} SwValueKind;

typedef struct {
    const char *key;         /* ends in the SI unit of the value */
    const char *label;       /* untranslated, as are the next two */
    const char *short_label; /* markup, for the window's narrow places; NULL: the label */
    const char *help;        /* or NULL */
    const char *symbol;      /* markup, or NULL */
    const char *unit;        /* that people see, or NULL */
    double display_scale;    /* they see the value × this; 0 means 1 */
    int decimals;
    SwValueKind kind;
    gboolean detail; /* left out of a short summary */
    SwRange safe;    /* a value outside it is marked; empty if any is safe */
    double (*get)(const SwLatticeStudy *study, int item);
} SwResult;

/* Results that go together, and can be had for several items: two modes, say, or each level. */
typedef struct {
    const SwResult *results;
    int count;
    gboolean (*has)(const SwLatticeStudy *study, int item);
} SwResultSet;

/* Items of sw_peak_results. They are along the design's direction. */
typedef enum {
    SW_PEAKS_DESIGN,
    SW_PEAKS_CQC,
    SW_PEAKS_ENVELOPE,
    SW_PEAKS_TWO_MODE,
    SW_PEAKS_SRSS,
    SW_PEAKS_ABSOLUTE_SUM,
    SW_PEAKS_HISTORY,
    SW_PEAKS_COUNT,
} SwPeaksItem;

/* The first three kinds, along any axis. */
static inline int sw_peaks_along(SwPeaksItem item, SwAxis axis)
{
    return (int)item + SW_PEAKS_COUNT * (1 + (int)axis);
}

#define SW_OWN_LEVEL (-1)
#define SW_STRONGEST_LEVEL (-2)

/* The item of sw_check_results for a combination, or for SW_ALL_COMBINATIONS. */
static inline int sw_check_item(int combination)
{
    return SW_MAX_LEVELS + 1 + combination;
}

extern const SwResultSet sw_shape_results; /* these three have one item, 0 */
extern const SwResultSet sw_steel_results;
extern const SwResultSet sw_stability_results;
extern const SwResultSet sw_mode_results;    /* by SwDominant */
extern const SwResultSet sw_peak_results;    /* by SwPeaksItem */
extern const SwResultSet sw_ratio_results;   /* of the two static loads among those */
extern const SwResultSet sw_case_results;    /* per load case */
extern const SwResultSet sw_level_results;   /* per level, or one of the two above */
extern const SwResultSet sw_check_results;   /* likewise, or by sw_check_item() */
extern const SwResultSet sw_bearing_results; /* likewise, if any support or link gives */
extern const SwResultSet sw_verdict_results;
extern const SwResultSet sw_storey_results;

/* One result of one item. */
typedef struct {
    const SwResultSet *set;
    const SwResult *result;
    int item;
} SwResultPlace;

static inline SwResultPlace sw_result_at(const SwResultSet *set, int index, int item)
{
    return (SwResultPlace){.set = set, .result = &set->results[index], .item = item};
}

/* By its path in "analyse --json", such as "mode_a.period_s". The result is NULL if there is none.
 */
SwResultPlace sw_result_find(const char *path);
/* In SI. NAN if the study, which may be NULL, lacks it. */
double sw_result_get(SwResultPlace place, const SwLatticeStudy *study);
double sw_result_shown(SwResultPlace place, const SwLatticeStudy *study); /* in its unit */
gboolean sw_result_is_unsafe(SwResultPlace place, const SwLatticeStudy *study);
