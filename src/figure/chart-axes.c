/* Where a chart's parts go, and its axes. */
#include "figure/chart-private.h"

#include "figure/key.h"
#include "figure/text.h"

/* Units. */
#define TICK_LENGTH 3.0
#define TICK_GAP 5.0
#define STACKED_NAMES_WIDTH 30.0
/* The share of a category's slot that its bars fill. */
#define BAR_SHARE 0.74

static const SwText tick_text = {.size = SW_TYPE_SMALL, .ink = SW_INK_MUTED};

static double widest_name(const SwPainter *painter, const SwChartSide *side, const SwTicks *ticks)
{
    const int count = side->category_count > 0 ? side->category_count : ticks->count;
    double widest = 0;
    for (int i = 0; i < count; i++) {
        const char *name =
            side->category_count > 0 ? side->spec.categories[i] : ticks->labels[i].text;
        widest = fmax(widest, sw_text_measure(painter, name, &tick_text).width);
    }
    return widest;
}

static double label_height(const SwPainter *painter, const SwChartSide *side)
{
    return side->spec.label != NULL && !side->spec.unlabelled
               ? sw_text_line_height(painter, SW_TYPE_LABEL)
               : 0;
}

/* Widens the range so that the text past the end of every bar fits. */
static void make_room_for_labels(const SwChart *chart, const SwPainter *painter,
                                 SwChartLayout *layout)
{
    const gboolean sideways = sw_chart_is_sideways(chart);
    SwRuler *ruler = sideways ? &layout->x : &layout->y;
    const double length = fabs(ruler->end - ruler->start);
    double stretch = 1;
    for (guint index = 0; index < chart->series->len; index++) {
        const SwChartSeries *series = sw_chart_series(chart, index);
        for (int i = 0; series->labels != NULL && i < series->count; i++) {
            if (series->kind != SW_SERIES_BARS)
                break;
            const SwSize size = sw_text_measure(painter, series->labels[i], &tick_text);
            const double needed = (sideways ? size.width : size.height) + 6 * painter->unit;
            double end = fmax(sideways ? series->x[i] : series->y[i],
                              series->base != NULL ? series->base[i] : 0);
            end = series->high != NULL ? fmax(end, series->high[i]) : end;
            stretch = fmax(stretch, fabs(sw_ruler_place(ruler, end) - ruler->start) /
                                        fmax(length - needed, length / 2));
        }
    }
    ruler->range.high =
        sw_ruler_value(ruler, ruler->start + fmin(stretch, 2) * (ruler->end - ruler->start));
}

static void set_rulers(const SwChart *chart, const SwPainter *painter, SwChartLayout *layout)
{
    const SwRect plot = layout->plot;
    const gboolean downwards = sw_chart_is_sideways(chart) || chart->cells != NULL;
    layout->x = (SwRuler){chart->x.range, chart->x.spec.log, plot.x, sw_rect_right(plot)};
    layout->y =
        (SwRuler){chart->y.range, chart->y.spec.log, downwards ? plot.y : sw_rect_bottom(plot),
                  downwards ? sw_rect_bottom(plot) : plot.y};
    make_room_for_labels(chart, painter, layout);
    layout->x_ticks.count = layout->y_ticks.count = 0;
    if (chart->y.category_count == 0)
        sw_ticks_choose(&layout->y_ticks, &layout->y, 30 * painter->unit, chart->y.spec.integer);
    if (chart->x.category_count > 0)
        return;
    const double spacing = 48 * painter->unit;
    sw_ticks_choose(&layout->x_ticks, &layout->x, spacing, chart->x.spec.integer);
    const double needed = 1.4 * widest_name(painter, &chart->x, &layout->x_ticks);
    if (needed > spacing)
        sw_ticks_choose(&layout->x_ticks, &layout->x, needed, chart->x.spec.integer);
}

static void fit_plot(const SwChart *chart, const SwPainter *painter, SwRect area,
                     SwChartLayout *layout)
{
    const double unit = painter->unit;
    const double left =
        label_height(painter, &chart->y) + layout->y_names_width + (TICK_GAP + 2) * unit;
    const double bottom =
        TICK_GAP * unit - unit + layout->x_names_height + label_height(painter, &chart->x);
    const double height = area.height - bottom - 5 * unit;
    const double right =
        chart->has_colour_bar ? sw_colour_bar_width(painter, &chart->colours, height) : 6 * unit;
    layout->plot = (SwRect){area.x + left, area.y + 5 * unit, area.width - left - right, height};
    if (chart->cells != NULL && chart->cells->rows == chart->cells->columns) {
        const double spare = fmax(0, layout->plot.width - 1.25 * height);
        layout->plot.x += spare / 2;
        layout->plot.width -= spare;
    }
}

static gboolean has_room(const SwPainter *painter, const SwChartLayout *layout)
{
    return layout->plot.width > 8 * painter->unit && layout->plot.height > 8 * painter->unit;
}

gboolean sw_chart_lay_out(const SwChart *chart, const SwPainter *painter, SwRect area,
                          SwChartLayout *layout)
{
    sw_legend_place(painter, chart->legend, &area);
    const double line = sw_text_line_height(painter, SW_TYPE_SMALL);
    /* A first guess gives the ticks, whose sizes give the margins. */
    layout->y_names_width = STACKED_NAMES_WIDTH * painter->unit;
    layout->x_names_height = chart->x.spec.unlabelled ? 0 : line;
    layout->x_names_upright = FALSE;
    fit_plot(chart, painter, area, layout);
    if (!has_room(painter, layout))
        return FALSE;
    set_rulers(chart, painter, layout);

    /* Two digits' room at the least keeps the plot from shifting as ticks come and go. */
    const double least = (chart->stacked ? STACKED_NAMES_WIDTH : 18) * painter->unit;
    layout->y_names_width =
        fmin(fmax(widest_name(painter, &chart->y, &layout->y_ticks), least), 0.4 * area.width);
    fit_plot(chart, painter, area, layout);
    if (chart->x.category_count > 0) {
        const double widest = widest_name(painter, &chart->x, NULL);
        layout->x_names_upright =
            widest > layout->plot.width / chart->x.category_count - 3 * painter->unit;
        if (layout->x_names_upright)
            layout->x_names_height = fmin(widest, 0.3 * area.height) + 2 * painter->unit;
        fit_plot(chart, painter, area, layout);
    }
    if (!has_room(painter, layout))
        return FALSE;
    set_rulers(chart, painter, layout);
    return TRUE;
}

SwPoint sw_chart_place(const SwChartLayout *layout, double x, double y)
{
    const double place_y = sw_ruler_place(&layout->y, y);
    return (SwPoint){isnan(place_y) ? NAN : sw_ruler_place(&layout->x, x), place_y};
}

SwRect sw_chart_bar(const SwChart *chart, const SwChartLayout *layout, guint index, int bar)
{
    const SwChartSeries *series = sw_chart_series(chart, index);
    int lanes = 0;
    int lane = 0;
    for (guint i = 0; i < chart->series->len && !series->overlaid; i++) {
        const SwChartSeries *other = sw_chart_series(chart, i);
        lane = i == index ? lanes : lane;
        lanes += other->kind == SW_SERIES_BARS && !other->overlaid;
    }
    const gboolean sideways = sw_chart_is_sideways(chart);
    const SwRuler *along = sideways ? &layout->x : &layout->y;
    const SwRuler *across = sideways ? &layout->y : &layout->x;
    const double thickness = BAR_SHARE / MAX(lanes, 1);
    const double edge =
        (sideways ? series->y[bar] : series->x[bar]) - BAR_SHARE / 2 + lane * thickness;
    const double side = sw_ruler_place(across, edge);
    const double breadth = sw_ruler_place(across, edge + thickness) - side;

    const double base = series->base != NULL ? series->base[bar] : 0;
    const double start = sw_ruler_place(along, fmax(base, along->range.low));
    const double end = sw_ruler_place(along, sideways ? series->x[bar] : series->y[bar]);
    const double near = fmin(start, end);
    const double length = fabs(end - start);
    return sideways ? (SwRect){near, side, length, breadth} : (SwRect){side, near, breadth, length};
}

static void draw_y_names(const SwChart *chart, const SwPainter *painter,
                         const SwChartLayout *layout)
{
    const SwRect plot = layout->plot;
    const double unit = painter->unit;
    SwText text = tick_text;
    text.align_x = 1;
    text.align_y = 0.5;
    double last_named = INFINITY;
    for (int i = 0; i < layout->y_ticks.count; i++) {
        const double y = sw_ruler_place(&layout->y, layout->y_ticks.values[i]);
        sw_paint_hairline(painter, (SwPoint){plot.x, y}, (SwPoint){sw_rect_right(plot), y},
                          SW_INK_GRID);
        sw_paint_hairline(painter, (SwPoint){plot.x - TICK_LENGTH * unit, y}, (SwPoint){plot.x, y},
                          SW_INK_MUTED);
        if (fabs(y - last_named) < 10 * unit)
            continue;
        last_named = y;
        sw_text_draw(painter, layout->y_ticks.labels[i].text,
                     (SwPoint){plot.x - TICK_GAP * unit, y}, &text);
    }
    const int count = chart->y.category_count;
    const double slot = plot.height / MAX(count, 1) / unit;
    text.ink = SW_INK_TEXT;
    text.size = slot < 12 ? 9 : SW_TYPE_SMALL;
    text.max_width = layout->y_names_width;
    text.max_lines = slot > 30 ? 2 : 1;
    for (int i = 0; i < count; i += (int)ceil(8.5 / slot))
        sw_text_draw(painter, chart->y.spec.categories[i],
                     (SwPoint){plot.x - TICK_GAP * unit, sw_ruler_place(&layout->y, i)}, &text);
}

static void draw_x_names(const SwChart *chart, const SwPainter *painter,
                         const SwChartLayout *layout)
{
    const SwRect plot = layout->plot;
    const double unit = painter->unit;
    const double foot = sw_rect_bottom(plot);
    SwText text = tick_text;
    text.align_x = 0.5;
    for (int i = 0; i < layout->x_ticks.count; i++) {
        const double x = sw_ruler_place(&layout->x, layout->x_ticks.values[i]);
        sw_paint_hairline(painter, (SwPoint){x, plot.y}, (SwPoint){x, foot}, SW_INK_GRID);
        sw_paint_hairline(painter, (SwPoint){x, foot}, (SwPoint){x, foot + TICK_LENGTH * unit},
                          SW_INK_MUTED);
        const char *name = chart->x.spec.unlabelled ? NULL : layout->x_ticks.labels[i].text;
        const double last =
            sw_rect_right(plot) + 13 * unit - sw_text_measure(painter, name, &text).width / 2;
        sw_text_draw(painter, name, (SwPoint){fmin(x, last), foot + 4 * unit}, &text);
    }
    const int count = chart->x.category_count;
    text.ink = SW_INK_TEXT;
    if (layout->x_names_upright)
        text = (SwText){SW_TYPE_SMALL,
                        SW_INK_TEXT,
                        .align_x = 1,
                        .align_y = 0.5,
                        .max_width = layout->x_names_height,
                        .upright = TRUE};
    for (int i = 0; i < count; i += (int)ceil(10 * unit * count / plot.width))
        sw_text_draw(painter, chart->x.spec.categories[i],
                     (SwPoint){sw_ruler_place(&layout->x, i), foot + 4 * unit}, &text);
}

static void draw_label(const SwPainter *painter, const SwChartSide *side, SwPoint anchor,
                       double room, gboolean upright)
{
    if (side->spec.unlabelled)
        return;
    g_autofree char *label = sw_label_with_unit(side->spec.label, side->spec.unit);
    SwText text = {SW_TYPE_LABEL,  SW_INK_TEXT,       .align_x = 0.5,
                   .align_y = 0.5, .max_width = room, .upright = upright};
    sw_text_shrink_to_fit(painter, label, &text);
    /* With next to no room, the unit says more than the first letters of the label. */
    const double needed = sw_text_measure(painter, label, &(SwText){.size = text.size}).width;
    const gboolean unit_only =
        needed > room && room < 80 * painter->unit && side->spec.unit != NULL;
    sw_text_draw(painter, unit_only ? side->spec.unit : label, anchor, &text);
}

void sw_chart_draw_axes(const SwChart *chart, const SwPainter *painter, const SwChartLayout *layout)
{
    const SwRect plot = layout->plot;
    const double unit = painter->unit;
    draw_y_names(chart, painter, layout);
    draw_x_names(chart, painter, layout);
    const SwPoint corner = {plot.x, sw_rect_bottom(plot)};
    sw_paint_hairline(painter, corner, (SwPoint){plot.x, plot.y}, SW_INK_MUTED);
    sw_paint_hairline(painter, corner, (SwPoint){sw_rect_right(plot), corner.y}, SW_INK_MUTED);

    const double half_line = sw_text_line_height(painter, SW_TYPE_LABEL) / 2;
    const double below = corner.y + 4 * unit + layout->x_names_height + half_line;
    draw_label(painter, &chart->x, (SwPoint){plot.x + plot.width / 2, below},
               plot.width + 24 * unit, FALSE);
    /* On a short chart the label may use the corner beside the x axis too. */
    const double beside = plot.x - (TICK_GAP + 2) * unit - layout->y_names_width - half_line;
    const double overhang = plot.height < 150 * unit && !chart->stacked ? below - corner.y : 0;
    draw_label(painter, &chart->y, (SwPoint){beside, plot.y + (plot.height + overhang) / 2},
               plot.height + overhang + 14 * unit, TRUE);
    if (chart->has_colour_bar)
        sw_colour_bar_draw(painter, &chart->colours,
                           (SwRect){sw_rect_right(plot), plot.y, 0, plot.height});
}
