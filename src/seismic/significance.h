#pragma once

#include <shellwave/static-load.h>

/* The largest CQC value of each kind of result, against which significance is judged. */
typedef struct {
    double moment;
    double axial;
    double reaction; /* of any component */
} SwLargestResults;

SwLargestResults sw_largest_results(const SwFrameState *cqc);
