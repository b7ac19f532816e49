#include "figure/gridshell/scan.h"

#include "figure/chart.h"
#include "figure/grid.h"

#include <glib/gi18n-lib.h>

enum {
    STRESS,
    DISPLACEMENT,
    BUCKLING,
    CHARTS
};

SwFigure *sw_gridshell_scan_figure_new(const SwGridshellScan *scan)
{
    double results[CHARTS][SW_GRIDSHELL_SCAN_POINTS];
    for (int i = 0; i < SW_GRIDSHELL_SCAN_POINTS; i++) {
        results[STRESS][i] = scan->summaries[i].stress / 1e6;
        results[DISPLACEMENT][i] = scan->summaries[i].displacement * 1e3;
        results[BUCKLING][i] = scan->summaries[i].buckling_factor;
    }
    const SwParameter *parameter = scan->parameter;
    const SwChartAxis across = {parameter->symbol, parameter->unit, .low = parameter->slider.low,
                                .high = parameter->slider.high};
    const SwChartAxis axes[CHARTS] = {{"<i>f</i><sub>1</sub>", "MPa", .from_zero = TRUE},
                                      {_("Displacement"), "mm", .from_zero = TRUE},
                                      {_("Buckling factor"), .from_zero = TRUE}};
    SwFigure *figures[CHARTS];
    for (int i = 0; i < CHARTS; i++) {
        SwChart *chart = sw_chart_new(
            &(SwChartSpec){.x = across, .y = axes[i], .stacked = TRUE, .cursor = SW_CURSOR_VALUE});
        sw_chart_add(chart, &(SwChartSeries){.kind = SW_SERIES_LINE_POINTS,
                                             .count = SW_GRIDSHELL_SCAN_POINTS,
                                             .x = scan->values,
                                             .y = results[i]});
        if (i == BUCKLING)
            sw_chart_add_rule(chart, &(SwChartRule){SW_RULE_HORIZONTAL, 1, .dashed = TRUE});
        figures[i] = sw_chart_finish(chart);
    }
    const SwCaption caption = {
        .title = _(parameter->label),
        .description = _("Stress, displacement and buckling factor across the slider’s range")};
    return sw_grid_new(&(SwGridSpec){.caption = caption, .columns = 1}, figures, CHARTS);
}
