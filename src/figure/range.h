/* A design's results across the range of one slider, as a stack of charts. */
#pragma once

#include "base/scan.h"
#include "figure/chart.h"

#define SW_RANGE_CHARTS 3
#define SW_RANGE_LINES 3

typedef struct {
    int first; /* among the scan's results, which are in the chart's unit */
    int count; /* of results in a row that are drawn alike, under one name; 0: no line */
    SwChartSeries style;
} SwRangeLines;

typedef struct {
    SwChartAxis y;
    SwRangeLines lines[SW_RANGE_LINES];
    double limit; /* marked by a dashed line; 0: none */
} SwRangeChart;

/* What one type of design shows. Its text is untranslated. */
typedef struct SwRangePlot {
    SwScanner scanner;
    SwRangeChart charts[SW_RANGE_CHARTS];
    const char *description;
    /* NULL, or the plot that suits a parameter, which may be another. */
    const struct SwRangePlot *(*choose)(const SwParameter *parameter);
} SwRangePlot;

extern const SwRangePlot sw_lattice_range_plot;   /* of an SwLatticeDesign */
extern const SwRangePlot sw_gridshell_range_plot; /* of an SwGridshellDesign */

typedef struct {
    const SwRangePlot *plot;
    gconstpointer design;
    const SwParameter *parameter;
    gboolean marked; /* a line shows where the design stands; else SwView.cursor may */
} SwRangeRequest;

/* Runs the scan. The figure's x, and so SwPick.x and SwView.cursor, is in the display unit. */
SwFigure *sw_range_figure_new(const SwRangeRequest *request, const SwTask *task, GError **error);
