/* What a user chooses about a cylindrical lattice shell. */
#pragma once

#include <shellwave/parameter.h>
#include <shellwave/spectrum.h>

typedef enum {
    SW_DIRECTIONS_SINGLE, /* the design's direction alone */
    SW_DIRECTIONS_SRSS,   /* X, Y and Z */
    SW_DIRECTIONS_30_PERCENT,
} SwDirectionRule;

typedef struct {
    double span;       /* m */
    double half_angle; /* degrees */
    int nx;
    int ny;
    double slenderness;
    double safety_factor;
    double tube_diameter;  /* outer, m; 0: from the slenderness */
    double tube_thickness; /* m; 0: from the safety factor */
    double young_modulus;  /* Pa */
    double yield_stress;   /* Pa */
    double dead_load;      /* Pa of surface */
    double imperfection;   /* amplitude over the equivalent shell thickness */
    SwExcitation excitation;
    SwDirectionRule direction_rule; /* for the member checks */
    double eta[2];                  /* weights of modes A and B in the two-mode load */
    SwSeries *record;               /* NULL: an artificial motion */
    double record_scale;
    int record_seed; /* of the artificial motion */
} SwLatticeDesign;

extern const SwParameterSet sw_lattice_parameters;

/* A design holds references to its record and its spectrum table. */
void sw_lattice_design_init(SwLatticeDesign *design); /* the defaults */
void sw_lattice_design_init_copy(SwLatticeDesign *design, const SwLatticeDesign *source);
void sw_lattice_design_clear(SwLatticeDesign *design);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwLatticeDesign, sw_lattice_design_clear)
gboolean sw_lattice_design_equal(const SwLatticeDesign *a, const SwLatticeDesign *b);

#define SW_LATTICE_PAPER_MODELS 7
/* number runs from 1. */
void sw_lattice_design_init_paper_model(SwLatticeDesign *design, int number);
