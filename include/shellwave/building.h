/* What a roof stands on. */
#pragma once

typedef enum {
    SW_SUPPORTS_PINS,    /* an imported model keeps its own */
    SW_SUPPORTS_ROLLERS, /* those of the far side slide along Y */
    SW_SUPPORTS_BEARINGS,
} SwSupportKind;

typedef enum {
    SW_GABLES_SUPPORTED,
    SW_GABLES_FREE,
} SwGables;

typedef enum {
    SW_TIES_NONE,
    SW_TIES_ACROSS, /* from each support to the one opposite */
} SwTies;

typedef enum {
    SW_COLUMNS_CONCRETE,
    SW_COLUMNS_STEEL,
} SwColumnMaterial;

typedef struct {
    SwSupportKind supports;
    double bearing_stiffness; /* N/m, of each, along X and Y */
    SwGables gables;
    SwTies ties;
    double column_height; /* m, below the lowest support; 0: no columns */
    SwColumnMaterial column_material;
    double column_size;    /* m: depth across the wall, or a tube's outer diameter */
    double column_width;   /* m, of concrete, along the wall; 0: square */
    double column_wall;    /* m, of a tube; 0: from its diameter */
    double beam_size;      /* m: side or diameter of the eaves beam; 0: from the columns' */
    double wall_weight;    /* Pa of wall */
    double wall_stiffness; /* N/m in their own plane, per m of wall; 0: none */
} SwBuilding;
