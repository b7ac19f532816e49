/* Stress, displacement and buckling factor across a slider. SwView.cursor marks its value. */
#pragma once

#include "figure/figure.h"

#include <shellwave/gridshell-scan.h>

SwFigure *sw_gridshell_scan_figure_new(const SwGridshellScan *scan);
