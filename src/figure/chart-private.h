#pragma once

#include "figure/axis.h"
#include "figure/figure-private.h"

/* One of a chart's two axes. */
typedef struct {
    SwChartAxis spec;
    int category_count;
    SwRange range;
} SwChartSide;

struct SwChart {
    SwFigure figure;
    SwChartSide x, y;
    gboolean same_axes;
    gboolean stacked;
    SwCursor cursor;
    SwColourScale colours;
    gboolean has_colour_bar;
    GArray *series; /* SwChartSeries, each with both x and y */
    GArray *rules;  /* SwChartRule */
    GArray *legend; /* SwKeyEntry */
    SwMatrix *cells;
};

/* Bars and error bars lie along x. */
static inline gboolean sw_chart_is_sideways(const SwChart *chart)
{
    return chart->y.category_count > 0;
}

static inline const SwChartSeries *sw_chart_series(const SwChart *chart, guint index)
{
    return &g_array_index(chart->series, SwChartSeries, index);
}

static inline SwItem sw_chart_item(const SwChartSeries *series, int point)
{
    return (SwItem){series->item, series->ids != NULL ? series->ids[point] : point};
}

/* Cells are numbered from 1 on an axis with no categories. */
static inline int sw_chart_first_cell(const SwChartSide *side)
{
    return side->category_count > 0 ? 0 : 1;
}

typedef struct {
    SwRect plot;
    SwRuler x, y;
    SwTicks x_ticks, y_ticks;
    double y_names_width;
    double x_names_height;
    gboolean x_names_upright;
} SwChartLayout;

/* Draws the legend, if the painter draws. FALSE if no room is left for data. */
gboolean sw_chart_lay_out(const SwChart *chart, const SwPainter *painter, SwRect area,
                          SwChartLayout *layout);
/* Its x is NAN if the values have no place. */
SwPoint sw_chart_place(const SwChartLayout *layout, double x, double y);
SwRect sw_chart_bar(const SwChart *chart, const SwChartLayout *layout, guint index, int bar);

void sw_chart_draw_axes(const SwChart *chart, const SwPainter *painter,
                        const SwChartLayout *layout);
void sw_chart_draw(const SwFigure *figure, const SwPainter *painter, SwRect area);
void sw_chart_pick(const SwFigure *figure, const SwPainter *painter, SwRect area, SwPoint pointer,
                   SwPick *pick);
void sw_chart_write_csv(const SwFigure *figure, GString *csv);
