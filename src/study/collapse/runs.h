/* A case's loads, each followed to collapse, side by side. */
#pragma once

#include "study/collapse/cases.h"
#include "study/collapse/model.h"

/* Called on any working thread after each step of a load, by its place in the case. */
typedef void (*SwCollapseWatchFunc)(int load, const SwCollapsePath *path, gpointer user_data);

typedef struct {
    const SwLatticeModel *model;
    const SwCollapseCase *item;
    SwYielding yielding;
    SwFollow follow;
    SwCollapseWatchFunc on_step; /* or NULL */
    gpointer user_data;
    int threads; /* 0: one per processor */
} SwCollapseRunsRequest;

typedef struct {
    int count;
    SwCollapsePath **paths; /* per load */
    int worst;              /* the one that stood least. It may have no collapse factor */
    double yield_factor;    /* the lowest of any; NAN if none yielded */
} SwCollapseRuns;

SwCollapseRuns *sw_collapse_runs_new(const SwCollapseRunsRequest *request, const SwTask *task,
                                     GError **error);
void sw_collapse_runs_free(SwCollapseRuns *runs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollapseRuns, sw_collapse_runs_free)

#define SW_SENSITIVITY_POINTS 8

/* One load's collapse factor against the size of its imperfection. */
typedef struct {
    double imperfections[SW_SENSITIVITY_POINTS]; /* in equivalent thicknesses, rising from 0 */
    double factors[SW_SENSITIVITY_POINTS];       /* NAN where there was no collapse */
    double thickness;                            /* m: the equivalent one */
} SwSensitivity;

/* The points hold the design's own imperfection. The request's follow and on_step are not used. */
gboolean sw_collapse_sensitivity(const SwCollapseRunsRequest *request, int load,
                                 SwSensitivity *sensitivity, const SwTask *task, GError **error);
