/* A design's structure, sized, set on its building, loaded and solved for its dead load. */
#pragma once

#include "form/form.h"
#include "frame/solver.h"
#include "structure/weather.h"

#define SW_HEAVY_SNOW_IN_MASS 0.35 /* of the uniform snow, by Japan's rules for heavy snow */

typedef struct SwLatticeModel {
    SwLatticeDesign design;
    SwLatticeGeometry geometry;
    /* Every group has its section, and the load on the surface is in the masses and the dead case.
     */
    SwStructure *structure;
    SwFrame *frame; /* the structure's, with the members' own mass too where that counts */
    SwSolver *solver;
    int roof_node_count; /* the building's nodes and members come after these */
    int roof_member_count;
    double surface_mass; /* kg, of the roof without its members' own and without snow */
    SwWindShape wind;    /* if the design has any */
    /* Of the design's own tube, m; NAN if no group takes it. */
    double diameter; /* of the wall's mid-surface */
    double thickness;
    double steel_mass;      /* kg, of all members but concrete ones */
    double knockdown;       /* α0 */
    double buckling_factor; /* linear, on the dead load */
    SwBucklingModel buckling_model;
    double ultimate_factor; /* by the modified Dunkerley rule */
    SwNodeVector
        *dead_loads; /* per node: the dead case, with the members' weight where it counts */
    SwFrameState *dead;
} SwLatticeModel;

/* Fails on a value past its limits, on a wall that would fill the tube, or on a broken frame. */
SwLatticeModel *sw_lattice_model_new(const SwLatticeDesign *design, const SwTask *task,
                                     GError **error);
/* The same in two steps. After the first, the buckling and ultimate factors may be NAN. */
SwLatticeModel *sw_lattice_model_new_static(const SwLatticeDesign *design, const SwTask *task,
                                            GError **error);
gboolean sw_lattice_model_add_factors(SwLatticeModel *model, const SwTask *task, GError **error);
void sw_lattice_model_free(SwLatticeModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwLatticeModel, sw_lattice_model_free)

/* Per node, with the members' weight where it counts. */
const SwNodeVector *sw_lattice_acting_loads(const SwLatticeModel *model,
                                            const SwLoadCase *load_case);
SwFrameState *sw_lattice_solve_case(const SwLatticeModel *model, int index, GError **error);
/* The modified Dunkerley rule: λ / λ_elastic + (λ / λ_yield)² = 1. */
double sw_dunkerley_factor(double elastic, double yield);
/* An estimate of the factor on a state's axial forces at which the frame collapses, from their
 * linear buckling factor. */
double sw_lattice_ultimate_factor(const SwLatticeModel *model, const SwFrameState *state,
                                  double buckling_factor);

SwSteel sw_lattice_design_steel(const SwLatticeDesign *design);
/* The most outer diameter over wall at which a group's tube yields before it buckles locally. */
double sw_wall_ratio_limit(SwRules rules, SwSteel steel);
/* A group's diameter over wall, over that limit; 0 if it is no tube of known strength. */
double sw_lattice_wall_usage(const SwLatticeModel *model, int group);
/* The tube that is furthest past the limit, or −1. */
int sw_lattice_thinnest_group(const SwLatticeModel *model);
/* The roof's steel over the dead load that is meant to include it; 0 if the steel is added. */
double sw_lattice_steel_share(const SwLatticeModel *model);
