/* Confirms the whole roof's stability by following the governing combinations to collapse. */
#pragma once

#include "study/checks/checks.h"
#include "study/collapse/runs.h"

/* One combination, under the worst of the loads that were tried for it. */
typedef struct {
    int combination;
    double required;
    double estimate;      /* the quick one */
    double yield_factor;  /* the lowest; NAN if nothing yielded */
    SwCollapseCase *item; /* the loads that were tried */
    int worst;
    char *load; /* translated plain text */
    SwCollapsePath *path;
} SwCollapseCheck;

typedef struct {
    int count;
    SwCollapseCheck *items;
    int worst; /* for what it requires */
    int run_count;
} SwCollapseChecks;

typedef struct {
    const SwLatticeModel *model;
    const SwLatticeChecks *checks;
    const SwStaticLoad *envelopes[3]; /* per axis that the checks combine; else NULL */
    /* Stops each run once it has stood what is required, so that a path that passes has no collapse
     * factor. */
    gboolean only_verdict;
    int threads; /* 0: one per processor */
} SwCollapseChecksRequest;

SwCollapseChecks *sw_collapse_checks_new(const SwCollapseChecksRequest *request, const SwTask *task,
                                         GError **error);
void sw_collapse_checks_free(SwCollapseChecks *checks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollapseChecks, sw_collapse_checks_free)

/* What is required, over what the roof was seen to stand. */
double sw_collapse_check_usage(const SwCollapseCheck *check);
/* Reaches the verdict again, with these results in the place of the estimate. */
void sw_collapse_checks_apply(const SwCollapseChecks *collapse, SwLatticeChecks *checks,
                              const SwLatticeModel *model);
