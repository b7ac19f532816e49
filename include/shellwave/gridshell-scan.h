/* A gridshell's results as one parameter crosses its slider. */
#pragma once

#include <shellwave/gridshell-analysis.h>

#define SW_GRIDSHELL_SCAN_POINTS 41

typedef struct {
    const SwParameter *parameter; /* one of sw_gridshell_parameters */
    double values[SW_GRIDSHELL_SCAN_POINTS];
    /* The real numbers are NAN where a design cannot be built. */
    SwGridshellSummary summaries[SW_GRIDSHELL_SCAN_POINTS];
} SwGridshellScan;

gboolean sw_gridshell_scan(const SwGridshellDesign *design, const SwParameter *parameter,
                           SwGridshellScan *scan, const SwTask *task, GError **error);
