/* Results across the range of one slider. */
#include "figure/lattice/builders.h"

static double display_scale(const SwParameter *parameter)
{
    return parameter->display_scale > 0 ? parameter->display_scale : 1;
}

static SwChart *new_chart(const SwLatticeScan *scan, SwChartAxis y, gboolean last)
{
    const SwParameter *parameter = scan->parameter;
    g_autofree char *label = g_strjoin(" ", _(parameter->label), parameter->symbol, NULL);
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .x = {label, parameter->display_unit != NULL ? parameter->display_unit : parameter->unit,
              .integer = parameter->kind == SW_PARAMETER_INTEGER,
              .low = scan->points[0].value * display_scale(parameter),
              .high = scan->points[scan->count - 1].value * display_scale(parameter),
              .unlabelled = !last},
        .y = y,
        .stacked = TRUE,
        .cursor = SW_CURSOR_VALUE,
    });
    if (!isnan(scan->design_value))
        sw_chart_add_rule(chart, &(SwChartRule){SW_RULE_VERTICAL,
                                                scan->design_value * display_scale(parameter),
                                                last ? _("This design") : NULL, .dashed = TRUE});
    return chart;
}

/* first is a field of the scan's first point; the series is that field of every point. */
static void add_field(SwChart *chart, const SwLatticeScan *scan, const double *first, double factor,
                      SwChartSeries series)
{
    const gssize offset = (const char *)first - (const char *)scan->points;
    g_autofree double *x = g_new(double, scan->count);
    g_autofree double *y = g_new(double, scan->count);
    for (int i = 0; i < scan->count; i++) {
        x[i] = scan->points[i].value * display_scale(scan->parameter);
        y[i] = factor * G_STRUCT_MEMBER(double, &scan->points[i], offset);
    }
    series.count = scan->count;
    series.x = x;
    series.y = y;
    sw_chart_add(chart, &series);
}

/* Every mode is a line, and modes A and B are points that hop from line to line. */
static SwFigure *modes_chart(const SwLatticeScan *scan, SwChartAxis y, const double *modes,
                             const double *dominant, double factor, gboolean named)
{
    SwChart *chart = new_chart(scan, y, FALSE);
    for (int mode = 0; mode < SW_SCAN_MODES; mode++)
        add_field(chart, scan, &modes[mode], factor,
                  (SwChartSeries){SW_SERIES_LINE,
                                  named && mode == 0 ? _("Longest excited modes") : NULL,
                                  .ink = SW_INK_GHOST, .weight = 0.7});
    add_field(chart, scan, &dominant[SW_MODE_A], factor,
              (SwChartSeries){.name = named ? _("Mode A") : NULL, .weight = 0.8});
    add_field(chart, scan, &dominant[SW_MODE_B], factor,
              (SwChartSeries){.name = named ? _("Mode B") : NULL,
                              .ink = SW_INK_ORANGE,
                              .marker = SW_MARKER_DIAMOND,
                              .weight = 0.8});
    return sw_chart_finish(chart);
}

SwFigure *sw_range_figure_new(const SwLatticeScan *scan)
{
    const SwScanPoint *first = scan->points;
    SwChart *moments = new_chart(scan, (SwChartAxis){_("Moment"), "kN·m", .from_zero = TRUE}, TRUE);
    add_field(moments, scan, &first->cqc_moment, 1 / KILO,
              (SwChartSeries){SW_SERIES_LINE, _("Largest by CQC"), .ink = SW_INK_TEXT});
    add_field(moments, scan, &first->two_mode_moment, 1 / KILO,
              (SwChartSeries){SW_SERIES_LINE, _("By two modes"), .ink = SW_INK_GREEN});
    SwFigure *const charts[] = {
        modes_chart(scan, (SwChartAxis){_("Period"), "s", .log = TRUE}, first->periods,
                    first->dominant_periods, 1, TRUE),
        modes_chart(scan, (SwChartAxis){_("Energy"), "%", .high = 100}, first->energy_ratios,
                    first->dominant_energy_ratios, 100, FALSE),
        sw_chart_finish(moments),
    };
    g_autofree char *title =
        g_markup_printf_escaped(_("Across the range: %s"), _(scan->parameter->label));
    return sw_grid_new(
        &(SwGridSpec){.caption = {title, NULL,
                                  _("Periods, shares of the strain energy and the largest moment "
                                    "as one value of the design changes.")},
                      .columns = 1},
        charts, 3);
}
