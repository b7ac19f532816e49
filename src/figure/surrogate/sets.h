/* All the figures of a comparison, or of an explanation, as files. */
#pragma once

#include "figure/export.h"
#include "figure/surrogate/figures.h"

typedef struct {
    const char *path;   /* made if need be */
    const char *ending; /* of its files, with no dot */
    const SwExport *options;
    const SwTask *task;
} SwFigureFolder;

/* The comparison must hold at least one trial. */
gboolean sw_comparison_figures_export(const SwSamples *samples, const SwComparison *comparison,
                                      const SwFigureFolder *folder, GError **error);
/* others may be NULL. The waterfall is of a data row, counted from 1. */
gboolean sw_explanation_figures_export(const SwSamples *samples, const SwExplanation *explanation,
                                       const SwSobolComparison *others, int row,
                                       const SwFigureFolder *folder, GError **error);
