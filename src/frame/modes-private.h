#pragma once

#include "frame/modal-solvers.h"

#include <shellwave/modes.h>

typedef struct {
    int group;
    int column;
} SwModePlace;

struct SwModeShapes {
    const SwSymmetry *symmetry;
    int group_count; /* one per class that was solved */
    SwClassModes groups[SW_MAX_CLASSES];
    SwModePlace *places; /* per mode */
};
