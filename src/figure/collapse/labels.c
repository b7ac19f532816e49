#include "figure/collapse/labels.h"

#include "figure/text.h"

#include <math.h>

/* Units. */
#define GAP 7.0
#define MARKER_SIDE 13.0
#define RULE_PLACES 7
#define CURVE_COST 40.0 /* of each unit of curve that is covered, against an area */

static void take(SwLabeller *labeller, SwRect box)
{
    g_array_append_val(labeller->taken, box);
}

void sw_labeller_avoid_rule(SwLabeller *labeller, double y)
{
    const double unit = labeller->painter->unit;
    take(labeller, (SwRect){.x = labeller->plot.x,
                            .y = y - unit / 2,
                            .width = labeller->plot.width,
                            .height = unit});
}

void sw_labeller_avoid_point(SwLabeller *labeller, SwPoint at)
{
    const double side = MARKER_SIDE * labeller->painter->unit;
    take(labeller,
         (SwRect){.x = at.x - side / 2, .y = at.y - side / 2, .width = side, .height = side});
}

static double shared_area(SwRect a, SwRect b)
{
    return fmax(0, fmin(sw_rect_right(a), sw_rect_right(b)) - fmax(a.x, b.x)) *
           fmax(0, fmin(sw_rect_bottom(a), sw_rect_bottom(b)) - fmax(a.y, b.y));
}

static double covered_curve(const SwLabeller *labeller, SwRect box)
{
    double covered = 0;
    for (int i = 1; i < labeller->curve_count; i++) {
        const SwPoint from = labeller->curve[i - 1];
        const SwPoint along = {labeller->curve[i].x - from.x, labeller->curve[i].y - from.y};
        const double length = hypot(along.x, along.y) / labeller->painter->unit;
        const int pieces = (int)fmin(length / 3, 400) + 1;
        for (int k = 0; k < pieces; k++)
            if (sw_rect_contains(box, (SwPoint){.x = from.x + along.x * k / pieces,
                                                .y = from.y + along.y * k / pieces}))
                covered += length / pieces;
    }
    return covered;
}

/* In square units. Text is lost outside the plot, and on other text. */
static double cost_of(const SwLabeller *labeller, SwRect box)
{
    const double unit = labeller->painter->unit;
    double area = 10 * (box.width * box.height - shared_area(box, labeller->plot));
    for (guint i = 0; i < labeller->taken->len; i++)
        area += 5 * shared_area(box, g_array_index(labeller->taken, SwRect, i));
    return area / (unit * unit) + CURVE_COST * covered_curve(labeller, box);
}

static SwSize measure(const SwLabeller *labeller, const char *markup)
{
    return sw_text_measure(labeller->painter, markup, &(SwText){.size = SW_TYPE_SMALL});
}

/* Of places that are as good, the first. */
static void write_at_best(SwLabeller *labeller, const char *markup, SwInk ink,
                          const SwPoint *corners, int count)
{
    const SwSize size = measure(labeller, markup);
    SwRect best = {0};
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        const SwRect box = {
            .x = corners[i].x, .y = corners[i].y, .width = size.width, .height = size.height};
        const double cost = cost_of(labeller, box);
        if (cost < least - 1) {
            least = cost;
            best = box;
        }
    }
    if (covered_curve(labeller, best) == 0) /* only faint lines are lost */
        sw_paint_rect(labeller->painter, best, sw_painter_colour(labeller->painter, SW_INK_PAPER));
    sw_text_draw(labeller->painter, markup, (SwPoint){.x = best.x, .y = best.y},
                 &(SwText){.size = SW_TYPE_SMALL, .ink = ink});
    const double gap = GAP * labeller->painter->unit;
    best.x -= gap;
    best.width += 2 * gap;
    take(labeller, best);
}

void sw_label_rule(SwLabeller *labeller, const char *markup, SwInk ink, double y)
{
    static const double shares[RULE_PLACES] = {0, 1, 0.5, 0.17, 0.83, 0.33, 0.67};
    const SwSize size = measure(labeller, markup);
    const double unit = labeller->painter->unit;
    const double slack = labeller->plot.width - size.width - 2 * GAP * unit;
    SwPoint corners[2 * RULE_PLACES];
    for (int i = 0; i < 2 * RULE_PLACES; i++)
        corners[i] = (SwPoint){.x = labeller->plot.x + GAP * unit + shares[i / 2] * slack,
                               .y = i % 2 == 0 ? y - unit - size.height : y + unit};
    write_at_best(labeller, markup, ink, corners, 2 * RULE_PLACES);
}

void sw_label_point(SwLabeller *labeller, const char *markup, SwInk ink, SwPoint at)
{
    const SwSize size = measure(labeller, markup);
    const double gap = GAP * labeller->painter->unit;
    const double left = at.x - gap - size.width;
    const double middle = at.x - size.width / 2;
    const double right = at.x + gap;
    const double above = at.y - gap - size.height;
    const double level = at.y - size.height / 2;
    const double below = at.y + gap;
    const SwPoint corners[] = {{middle, above},
                               {right + gap, level},
                               {right, below - gap / 3},
                               {left, above + gap / 3},
                               {right, above + gap / 3},
                               {left - gap, level},
                               {middle, below},
                               {right, below},
                               {left, above},
                               {left, below},
                               {right, below + size.height / 2},
                               {middle, below + size.height / 2},
                               {left, below + size.height / 2},
                               {right, above - size.height / 2}};
    write_at_best(labeller, markup, ink, corners, G_N_ELEMENTS(corners));
}
