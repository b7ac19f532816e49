/* What the columns or bearings do to the roof, in the terms of Takeuchi's amplification factors. */
#pragma once

#include "model/analysis.h"

typedef struct {
    SwAxis direction;     /* the design's; Y if that is vertical */
    double period;        /* s, with the roof taken as rigid */
    double roof_period;   /* s: mode A of the same roof with no columns and no bearings */
    double mass_ratio;    /* all that sways, over the roof's mass */
    double amplification; /* of the roof's largest design moment; with hinges, axial force */
} SwStorey;

/* Whether the roof stands on columns or bearings. */
gboolean sw_lattice_has_storey(const SwLatticeDesign *design);
/* For a design that has one. */
SwStorey *sw_storey_new(const SwLatticeAnalysis *analysis, const SwTask *task, GError **error);
