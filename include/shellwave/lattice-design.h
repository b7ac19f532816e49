/* What a user chooses about a lattice roof. */
#pragma once

#include <glib.h>
#include <shellwave/building.h>
#include <shellwave/checking.h>
#include <shellwave/excitation.h>

typedef struct SwStructure SwStructure; /* an imported model */

typedef enum {
    SW_DIRECTIONS_SINGLE, /* the design's direction alone */
    SW_DIRECTIONS_SRSS,   /* X, Y and Z */
    SW_DIRECTIONS_30_PERCENT,
} SwDirectionRule;

typedef enum {
    SW_STEEL_WEIGHT_AUTOMATIC, /* included in the paper's vault with the paper's tube, else added */
    SW_STEEL_WEIGHT_INCLUDED,  /* in the dead load */
    SW_STEEL_WEIGHT_ADDED,     /* to the finishes */
} SwSteelWeight;

typedef enum {
    SW_FORM_VAULT,
    SW_FORM_DOME,
    SW_FORM_IMPORTED,
} SwFormKind;

typedef enum {
    SW_DOME_KIEWITT,
    SW_DOME_SCHWEDLER,
} SwDomePattern;

#define SW_MAX_GROUP_TUBES 64

/* A tube for one group, in the place of the design's own or of an imported section. */
typedef struct {
    const char *group; /* its name, interned */
    double diameter;   /* outer, m */
    double thickness;  /* m */
} SwGroupTube;

typedef struct {
    SwFormKind form;
    SwStructure *imported; /* for SW_FORM_IMPORTED; else it may be NULL */
    double span;           /* m */
    double half_angle;     /* degrees */
    double rise;           /* m; 0: from the angle */
    double length;         /* m, of a vault; 0: the one that makes its panels equilateral */
    int nx;
    int ny;
    SwDomePattern pattern;
    int rings;
    int sectors;         /* 0: the pattern's usual number */
    double joint_fixity; /* of the members' ends against bending: 1 is rigid, and 0 a hinge */
    double slenderness;
    double safety_factor;
    double tube_diameter;  /* outer, m; 0: from the slenderness */
    double tube_thickness; /* m; 0: from the safety factor */
    int group_tube_count;
    SwGroupTube
        group_tubes[SW_MAX_GROUP_TUBES]; /* those of groups that the form lacks have no effect */
    double young_modulus;                /* Pa */
    double yield_stress;                 /* Pa */
    double dead_load;                    /* Pa of surface, with the steel */
    double finishes;                     /* Pa of surface, without it */
    SwSteelWeight steel_weight;          /* which of those two acts */
    double imperfection;                 /* amplitude over the equivalent shell thickness */
    SwBuilding building;
    SwWeather weather;
    SwChecking checking;
    SwExcitation excitation;
    SwDirectionRule direction_rule; /* for the checks and reactions */
    double eta[2];                  /* weights of modes A and B in the two-mode load */
    SwSeries *record;               /* NULL: an artificial motion */
    double record_scale;
    int record_seed; /* of the artificial motion */
} SwLatticeDesign;

/* A design holds references to its record, its spectrum table and its imported model. */
void sw_lattice_design_init(SwLatticeDesign *design); /* the defaults */
void sw_lattice_design_init_copy(SwLatticeDesign *design, const SwLatticeDesign *source);
void sw_lattice_design_clear(SwLatticeDesign *design);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwLatticeDesign, sw_lattice_design_clear)

/* Sets a design option by its name, as in ("half-angle", "40") or ("spectrum", "asce7"). */
gboolean sw_lattice_design_set(SwLatticeDesign *design, const char *name, const char *value,
                               GError **error);
/* Replaces an initialised design by that of a design file, or leaves it as it was. */
gboolean sw_lattice_design_read(SwLatticeDesign *design, const char *path, GError **error);
