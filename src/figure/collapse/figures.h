/* Figures of a roof's way to collapse. The curve and the shape are animations on one clock, which
 * runs along the path; their still is the collapse point, or else the last state reached. */
#pragma once

#include "figure/figure.h"
#include "study/collapse/runs.h"

/* All is borrowed. But for the first three, zero is a sound default for every field. */
typedef struct {
    const SwLatticeModel *model;
    const SwCollapsePath *path;
    const char *load; /* plain text */
    gboolean seismic; /* factors are multiples of the earthquake */
    double required;  /* the factor that the checks ask for; 0: none */
    /* The case's loads, drawn faint. The path itself, and NULL, are skipped. */
    SwCollapsePath *const *others;
    int other_count;
    gboolean growing; /* the paths are still being followed: the figures are not animated */
} SwCollapseSubject;

/* Rounded down to the two decimals that are shown, so that a near miss never reads as enough. */
double sw_collapse_factor_shown(double factor);
/* What the checks ask of a case, or 0 if it is none of the design's combinations. */
double sw_collapse_required_factor(const SwLatticeModel *model, const SwCollapseCase *item);
/* Of the load that stood least, with no required factor. */
SwCollapseSubject sw_collapse_subject_of_runs(const SwLatticeModel *model,
                                              const SwCollapseCase *item,
                                              const SwCollapseRuns *runs);

/* Load against deflection. It reads no step's displacements or yielded members. A pick gives the
 * time of the nearest point of the path. */
SwFigure *sw_collapse_curve_figure(const SwCollapseSubject *subject);
/* The deformed roof, with its yielded members lit. */
SwFigure *sw_collapse_shape_figure(const SwCollapseSubject *subject);
/* What stands in its place until there is a path. */
SwFigure *sw_collapse_rest_figure(const SwLatticeModel *model);
SwFigure *sw_collapse_sensitivity_figure(const SwCollapseSubject *subject,
                                         const SwSensitivity *sensitivity);
