#pragma once

#include "structure/structure.h"

typedef struct {
    double young_modulus; /* Pa */
    double yield_stress;
} SwSteel;

typedef struct {
    double diameter; /* outer, m */
    double thickness;
} SwTube;

/* Gives a group this material, and leaves its size. */
void sw_structure_set_steel(SwStructure *structure, int group, SwSteel steel);
/* Returns the group's number. */
int sw_structure_add_tube_group(SwStructure *structure, const char *name, SwGroupRole role,
                                SwSteel steel, SwTube tube);
