#include "figure/chart-private.h"

#include "figure/key.h"

#define PADDING 0.04       /* of an automatic range, so that markers stay whole */
#define X_LABELS_HEIGHT 31 /* units */
#define LEGEND_HEIGHT 18

static void clear_chart(SwFigure *figure)
{
    SwChart *chart = (SwChart *)figure;
    g_array_unref(chart->series);
    g_array_unref(chart->rules);
    g_array_unref(chart->legend);
    g_clear_pointer(&chart->cells, sw_matrix_free);
}

static const SwFigureType chart_type = {sw_chart_draw, sw_chart_pick, sw_chart_write_csv,
                                        clear_chart};

static SwChartSide keep_axis(SwFigure *figure, const SwChartAxis *axis)
{
    SwChartSide side = {.spec = *axis, .range = SW_EMPTY_RANGE};
    while (axis->categories != NULL && axis->categories[side.category_count] != NULL)
        side.category_count++;
    side.spec.log = axis->log && side.category_count == 0;
    side.spec.label = sw_figure_keep_text(figure, axis->label);
    side.spec.unit = sw_figure_keep_text(figure, axis->unit);
    side.spec.categories = sw_figure_keep_texts(figure, axis->categories, side.category_count);
    return side;
}

SwChart *sw_chart_new(const SwChartSpec *spec)
{
    SwFigure *figure = sw_figure_new(&chart_type, sizeof(SwChart), &spec->caption);
    SwChart *chart = (SwChart *)figure;
    figure->still_time = spec->still_time;
    chart->x = keep_axis(figure, &spec->x);
    chart->y = keep_axis(figure, &spec->y);
    chart->same_axes = spec->same_axes && chart->x.spec.log == chart->y.spec.log;
    chart->stacked = spec->stacked;
    chart->cursor = spec->cursor;
    chart->colours = spec->colours;
    sw_figure_keep_colour_scale(figure, &chart->colours);
    chart->series = g_array_new(FALSE, FALSE, sizeof(SwChartSeries));
    chart->rules = g_array_new(FALSE, FALSE, sizeof(SwChartRule));
    chart->legend = g_array_new(FALSE, FALSE, sizeof(SwKeyEntry));
    return chart;
}

static const double *keep_numbers(SwChart *chart, const double *numbers, int count)
{
    return sw_figure_keep(&chart->figure, numbers, count, sizeof *numbers);
}

static const double *keep_or_count(SwChart *chart, const double *numbers, int count)
{
    if (numbers != NULL)
        return keep_numbers(chart, numbers, count);
    g_autofree double *counted = g_new(double, count);
    for (int i = 0; i < count; i++)
        counted[i] = i;
    return keep_numbers(chart, counted, count);
}

static void add_to_legend(SwChart *chart, const SwChartSeries *series)
{
    const SwSeriesKind kind = series->kind;
    const gboolean line = kind == SW_SERIES_LINE || kind == SW_SERIES_LINE_POINTS;
    const SwKeyEntry entry = {
        .name = series->name,
        .ink = series->values != NULL ? SW_INK_MUTED : series->ink,
        .line_width = line ? 1.7 : 0,
        .dashed = series->dashed,
        .has_marker = kind == SW_SERIES_POINTS || kind == SW_SERIES_LINE_POINTS,
        .marker = series->marker,
        .swatch_opacity = kind == SW_SERIES_BARS   ? 1
                          : kind == SW_SERIES_BAND ? 0.3
                                                   : 0,
    };
    if (entry.name != NULL)
        g_array_append_val(chart->legend, entry);
}

void sw_chart_add(SwChart *chart, const SwChartSeries *series)
{
    SwFigure *figure = &chart->figure;
    const int count = series->count;
    SwChartSeries copy = *series;
    copy.name = sw_figure_keep_text(figure, series->name);
    copy.x = keep_or_count(chart, series->x, count);
    copy.y = keep_or_count(chart, series->kind == SW_SERIES_BAND ? series->high : series->y, count);
    copy.low = keep_numbers(chart, series->low, count);
    copy.high = keep_numbers(chart, series->high, count);
    copy.base = keep_numbers(chart, series->base, count);
    copy.values = keep_numbers(chart, series->values, count);
    copy.inks = sw_figure_keep(figure, series->inks, count, sizeof *series->inks);
    copy.ids = sw_figure_keep(figure, series->ids, count, sizeof *series->ids);
    copy.labels = sw_figure_keep_texts(figure, series->labels, count);
    copy.notes = sw_figure_keep_texts(figure, series->notes, count);
    copy.weight = series->weight > 0 ? series->weight : 1;
    if (count > 0)
        g_array_append_val(chart->series, copy);
    add_to_legend(chart, &copy);
}

void sw_chart_add_rule(SwChart *chart, const SwChartRule *rule)
{
    SwChartRule copy = *rule;
    copy.name = sw_figure_keep_text(&chart->figure, rule->name);
    g_array_append_val(chart->rules, copy);
    const SwKeyEntry entry = {copy.name, SW_INK_MUTED, .line_width = 1, .dashed = rule->dashed};
    if (entry.name != NULL)
        g_array_append_val(chart->legend, entry);
}

void sw_chart_set_cells(SwChart *chart, const SwMatrix *cells)
{
    chart->cells = sw_matrix_copy(cells);
}

static void take_in(SwChartSide *side, double value)
{
    if (!side->spec.log || value > 1 / SW_LARGEST_SHOWN)
        sw_range_include(&side->range, value);
}

static void take_in_series(SwChart *chart, const SwChartSeries *series, SwRange *values)
{
    const gboolean sideways = sw_chart_is_sideways(chart);
    SwChartSide *along = sideways ? &chart->x : &chart->y;
    for (int i = 0; i < series->count; i++) {
        if (!isfinite(series->x[i]) || !isfinite(series->y[i]))
            continue;
        take_in(&chart->x, series->x[i]);
        take_in(&chart->y, series->y[i]);
        if (series->low != NULL && series->high != NULL) {
            take_in(along, series->low[i]);
            take_in(along, series->high[i]);
        }
        if (series->kind == SW_SERIES_BARS)
            take_in(along, series->base != NULL ? series->base[i] : 0);
        if (series->kind == SW_SERIES_BARS && !sideways) {
            take_in(&chart->x, series->x[i] - 0.5);
            take_in(&chart->x, series->x[i] + 0.5);
        }
        if (series->values != NULL)
            sw_range_include(values, series->values[i]);
    }
    chart->has_colour_bar |= series->values != NULL;
}

/* Ranges follow the data smoothly, never rounded to a tick, so nothing jumps during a drag. */
static void settle_range(SwChartSide *side, double padding, gboolean has_bars)
{
    const SwChartAxis *axis = &side->spec;
    SwRange *range = &side->range;
    if (side->category_count > 0) {
        *range = (SwRange){-0.5, side->category_count - 0.5};
        return;
    }
    if (axis->low < axis->high && (!axis->log || axis->low > 0)) {
        *range = (SwRange){axis->low, axis->high};
        return;
    }
    if (range->low > range->high)
        *range = axis->log ? (SwRange){1, 10} : (SwRange){0, 1};
    if (axis->log) {
        const double ratio = range->high / range->low;
        const double factor = ratio > 1.0001 ? pow(ratio, padding) : 2;
        *range = (SwRange){range->low / factor, range->high * factor};
        return;
    }
    if (axis->from_zero)
        sw_range_include(range, 0);
    const double size = fmax(fabs(range->low), fabs(range->high));
    const double extent = range->high - range->low;
    const double margin = extent > 1e-9 * size + 1e-200 ? padding * extent
                          : size > 1e-200               ? 0.1 * size
                                                        : 1;
    if (range->low != 0 || !(axis->from_zero || has_bars))
        range->low -= margin;
    range->high += margin;
}

static void take_in_cells(SwChart *chart, SwRange *values)
{
    const SwMatrix *cells = chart->cells;
    for (int i = 0; i < cells->rows * cells->columns; i++)
        sw_range_include(values, cells->data[i]);
    chart->has_colour_bar = TRUE;
    chart->x.spec.integer = chart->y.spec.integer = TRUE;
    chart->x.spec.low = chart->y.spec.low = 0.5;
    chart->x.spec.high = cells->columns + 0.5;
    chart->y.spec.high = cells->rows + 0.5;
}

SwFigure *sw_chart_finish(SwChart *chart)
{
    SwRange values = SW_EMPTY_RANGE;
    gboolean only_lines = TRUE;
    gboolean has_bars = FALSE;
    for (guint i = 0; i < chart->series->len; i++) {
        const SwChartSeries *series = sw_chart_series(chart, i);
        take_in_series(chart, series, &values);
        only_lines &= series->kind == SW_SERIES_LINE || series->kind == SW_SERIES_BAND;
        has_bars |= series->kind == SW_SERIES_BARS;
    }
    for (guint i = 0; i < chart->rules->len; i++) {
        const SwChartRule *rule = &g_array_index(chart->rules, SwChartRule, i);
        if (rule->kind != SW_RULE_SLOPE)
            take_in(rule->kind == SW_RULE_VERTICAL ? &chart->x : &chart->y, rule->value);
    }
    if (chart->cells != NULL)
        take_in_cells(chart, &values);
    if (chart->same_axes) {
        sw_range_include(&chart->x.range, chart->y.range.low);
        sw_range_include(&chart->x.range, chart->y.range.high);
        chart->y.range = chart->x.range;
    }
    if (chart->cursor == SW_CURSOR_TIME && chart->x.range.high > 0) {
        chart->figure.duration = chart->x.range.high;
        chart->figure.step = 0.02;
    }
    settle_range(&chart->x, only_lines && !chart->same_axes ? 0 : PADDING, has_bars);
    settle_range(&chart->y, chart->same_axes ? PADDING : 2 * PADDING, has_bars);
    sw_colour_scale_fit(&chart->colours, values);
    if (chart->stacked)
        chart->figure.extra_height = (chart->x.spec.unlabelled ? 0 : X_LABELS_HEIGHT) +
                                     (chart->legend->len > 0 ? LEGEND_HEIGHT : 0);
    return &chart->figure;
}
