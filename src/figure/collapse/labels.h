/* Names written beside the marks and rules of a plot, clear of its curve and of each other. */
#pragma once

#include "figure/painter.h"

typedef struct {
    const SwPainter *painter;
    SwRect plot;
    const SwPoint *curve;
    int curve_count;
    GArray *taken; /* of SwRect */
} SwLabeller;

/* Keeps later labels off a horizontal rule, or off a marker. */
void sw_labeller_avoid_rule(SwLabeller *labeller, double y);
void sw_labeller_avoid_point(SwLabeller *labeller, SwPoint at);

/* Each takes the place that covers least. */
void sw_label_rule(SwLabeller *labeller, const char *markup, SwInk ink, double y);
void sw_label_point(SwLabeller *labeller, const char *markup, SwInk ink, SwPoint at);
