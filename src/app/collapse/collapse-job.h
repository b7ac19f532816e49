/* The work behind the Collapse page: one case is raised, and its figures are handed over as they
 * come. No widget is touched. */
#pragma once

#include "figure/collapse/figures.h"
#include "study/study.h"

typedef struct {
    SwLatticeStudy *study; /* holds a reference */
    char *name;            /* of a case; NULL: the governing combination, or else the dead load */
    SwSeismicPatterns patterns;
    SwYielding yielding;
    const SwCollapseCheck *check; /* NULL, or the study's: it is shown in the place of a run */
    int rest_ms;                  /* to wait first, in case a newer job replaces this one */
    guint serial;
} SwCollapseJob;

/* Factors; NAN where there is none. */
typedef struct {
    double collapse;
    double yield; /* the lowest of any of the case's loads */
    double linear;
    double dunkerley;
    gboolean falls_short; /* of what is required */
} SwCollapseFacts;

/* What is new. A figure that is not is NULL. */
typedef struct {
    guint serial; /* the job's */
    gboolean seismic;
    SwFigure *curve;
    SwFigure *shape;
    SwFigure *sensitivity;
    char *outcome; /* translated plain text; it comes with the finished curve, and the facts */
    SwCollapseFacts facts;
} SwCollapseUpdate;

/* For an SwJobType. The curves are posted as SwCollapseUpdates, and the result is one more, with
 * the sensitivity. */
gpointer sw_collapse_job_run(gconstpointer input, const SwTask *task, GError **error);
void sw_collapse_job_free(gpointer job);

/* With the subject's curve and shape. */
SwCollapseUpdate *sw_collapse_update_new(guint serial, const SwCollapseSubject *subject);
void sw_collapse_update_free(gpointer update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollapseUpdate, sw_collapse_update_free)
