#pragma once

#include "frame/band.h"

/* The equations of one symmetry class. */
typedef struct {
    SwFreedoms *freedoms;
    SwBand *stiffness;
    SwFactor *factor;
} SwSystem;

struct SwSolver {
    SwSymmetry *symmetry;
    SwSystem systems[SW_MAX_CLASSES];
};
