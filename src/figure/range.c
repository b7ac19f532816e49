#include "figure/range.h"

#include "figure/grid.h"

#include <glib/gi18n-lib.h>

static double *column_of(const SwMatrix *points, int column, double scale)
{
    double *values = g_new(double, points->rows);
    for (int i = 0; i < points->rows; i++)
        values[i] = scale * sw_matrix_row(points, i)[column];
    return values;
}

static void add_lines(SwChart *chart, const SwRangeLines *lines, const SwMatrix *points,
                      const double *x)
{
    for (int i = 0; i < lines->count; i++) {
        g_autofree double *y = column_of(points, 1 + lines->first + i, 1);
        SwChartSeries series = lines->style;
        series.name = i == 0 && series.name != NULL ? _(series.name) : NULL;
        series.count = points->rows;
        series.x = x;
        series.y = y;
        sw_chart_add(chart, &series);
    }
}

static SwFigure *new_chart(const SwRangeRequest *request, const SwMatrix *points, int index)
{
    const SwParameter *parameter = request->parameter;
    const SwRangeChart *layout = &request->plot->charts[index];
    const gboolean last = index == SW_RANGE_CHARTS - 1;
    const double scale = sw_parameter_display_scale(parameter);
    g_autofree double *x = column_of(points, 0, scale);
    g_autofree char *label = g_strjoin(" ", _(parameter->label), parameter->symbol, NULL);
    SwChartSpec spec = {.x = {.label = label,
                              .unit = sw_parameter_display_unit(parameter),
                              .integer = parameter->kind == SW_PARAMETER_INTEGER,
                              .low = x[0],
                              .high = x[points->rows - 1],
                              .unlabelled = !last},
                        .y = layout->y,
                        .stacked = TRUE,
                        .cursor = SW_CURSOR_VALUE};
    spec.y.label = _(spec.y.label);
    SwChart *chart = sw_chart_new(&spec);

    const double own = sw_parameter_get(parameter, request->design);
    if (request->marked && !sw_parameter_is_automatic(parameter, own))
        sw_chart_add_rule(chart, &(SwChartRule){.kind = SW_RULE_VERTICAL,
                                                .value = scale * own,
                                                .name = last ? _("This design") : NULL,
                                                .dashed = TRUE});
    if (layout->limit != 0)
        sw_chart_add_rule(
            chart,
            &(SwChartRule){.kind = SW_RULE_HORIZONTAL, .value = layout->limit, .dashed = TRUE});
    for (int i = 0; i < SW_RANGE_LINES; i++)
        add_lines(chart, &layout->lines[i], points, x);
    return sw_chart_finish(chart);
}

static SwFigure *scan_and_draw(const SwRangeRequest *request, const SwTask *task, GError **error)
{
    g_autoptr(SwMatrix) points =
        sw_scan(&request->plot->scanner, request->design, request->parameter, task, error);
    if (points == NULL)
        return NULL;
    SwFigure *charts[SW_RANGE_CHARTS];
    for (int i = 0; i < SW_RANGE_CHARTS; i++)
        charts[i] = new_chart(request, points, i);
    g_autofree char *title =
        g_markup_printf_escaped(_("Across the range: %s"), _(request->parameter->label));
    const SwCaption caption = {.title = title, .description = _(request->plot->description)};
    return sw_grid_new(&(SwGridSpec){.caption = caption, .columns = 1}, charts, SW_RANGE_CHARTS);
}

SwFigure *sw_range_figure_new(const SwRangeRequest *request, const SwTask *task, GError **error)
{
    SwRangeRequest chosen = *request;
    if (request->plot->choose != NULL)
        chosen.plot = request->plot->choose(request->parameter);
    return scan_and_draw(&chosen, task, error);
}
