#include "structure/steel.h"

#define POISSON_RATIO 0.3

void sw_structure_set_steel(SwStructure *structure, int group, SwSteel steel)
{
    SwSection *section = &structure->frame->sections[group];
    section->young_modulus = steel.young_modulus;
    section->shear_modulus = steel.young_modulus / (2 * (1 + POISSON_RATIO));
    structure->groups[group].density = SW_STEEL_DENSITY;
    structure->groups[group].yield_stress = steel.yield_stress;
}

int sw_structure_add_tube_group(SwStructure *structure, const char *name, SwGroupRole role,
                                SwSteel steel, SwTube tube)
{
    const int group = sw_structure_add_group(structure, name, role);
    sw_structure_set_steel(structure, group, steel);
    sw_structure_set_tube(structure, group, tube.diameter, tube.thickness);
    return group;
}
