#pragma once

#include "base/parameter.h"
#include "seismic/motion/spectrum.h"
#include "structure/structure.h"

#include <shellwave/lattice-design.h>

extern const SwParameterSet sw_lattice_parameters;

gboolean sw_lattice_design_equal(const SwLatticeDesign *a, const SwLatticeDesign *b);

/* Makes the model the design's form, and adds a reference to it. One whose groups all have sections
 * is taken as it stands, with no finishes; a drawing gets the default finishes. */
void sw_lattice_design_import(SwLatticeDesign *design, SwStructure *model);
const SwGroupTube *sw_lattice_design_find_tube(const SwLatticeDesign *design, const char *group);
/* A diameter of 0 takes the group's tube away again. Fails on a tube that cannot exist. */
gboolean sw_lattice_design_set_tube(SwLatticeDesign *design, const char *group, double diameter,
                                    double thickness, GError **error);

/* A formula as sw_formula_parse() reads it. One that the design has already is not added again. */
gboolean sw_lattice_design_add_combination(SwLatticeDesign *design, const char *formula,
                                           GError **error);
void sw_lattice_design_remove_combination(SwLatticeDesign *design, int index);

static inline gboolean sw_rules_are_japanese(SwRules rules)
{
    return rules == SW_RULES_JAPAN || rules == SW_RULES_JAPAN_HEAVY_SNOW;
}

/* These three give what an automatic value stands for. */
SwRules sw_lattice_design_rules(const SwLatticeDesign *design);
double sw_lattice_design_snow_weight(const SwLatticeDesign *design); /* N/m³ */
double sw_lattice_design_snow(const SwLatticeDesign *design);        /* Pa */

/* Translated, but for an imported model's names, which are the user's text. */
const char *sw_group_label(const SwLatticeDesign *design, const SwStructure *structure, int group);
/* Whether any group of the roof takes the design's own steel. */
gboolean sw_lattice_design_has_tube(const SwLatticeDesign *design);
gboolean sw_lattice_design_adds_steel(const SwLatticeDesign *design);
char *sw_lattice_design_describe_load(const SwLatticeDesign *design); /* translated plain text */
/* For input that states both the dead load and the finishes, and not which of them acts. */
gboolean sw_lattice_refuse_two_loads(GError **error);
/* The design's spectrum and damping, along any axis. It borrows the design's table. */
SwExcitation sw_lattice_design_excitation(const SwLatticeDesign *design, SwAxis axis);

static inline gboolean sw_lattice_design_checks_along(const SwLatticeDesign *design, SwAxis axis)
{
    return design->direction_rule != SW_DIRECTIONS_SINGLE || axis == design->excitation.direction;
}

#define SW_MAX_LEVELS 2

/* A level of earthquake that the design is checked for. */
typedef struct {
    const char *key;         /* in files: "damage_limit", "safety_limit" or "design" */
    const char *name;        /* translated */
    gboolean is_limit;       /* one of Japan's two */
    double scale;            /* on results of the design's own spectrum */
    SwExcitation excitation; /* borrows the design's table */
} SwLevel;

typedef struct {
    int count; /* both limits with the Japanese spectrum, else one */
    int own;   /* the one that the design's spectrum stands for */
    SwLevel items[SW_MAX_LEVELS];
} SwLevels;

SwLevels sw_lattice_design_levels(const SwLatticeDesign *design);

#define SW_LATTICE_PAPER_MODELS 7
/* number runs from 1. */
void sw_lattice_design_init_paper_model(SwLatticeDesign *design, int number);
