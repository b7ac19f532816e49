/* What builds a structure from a design's sliders. X runs along a vault, Y across it and Z up, from
 * a corner of the plan. */
#pragma once

#include "form/design.h"

/* What follows from the design with no analysis. Lengths in m; NAN where a form has none. */
typedef struct {
    double span;   /* along Y */
    double length; /* along X */
    double rise;
    double radius;
    double half_angle;   /* degrees */
    double panel_length; /* l0: of the longest member */
    double aspect_ratio; /* α */
    int sectors;         /* of a dome; else 0 */
} SwLatticeGeometry;

typedef struct {
    /* With no sections, masses or loads but those that an imported model has. */
    SwStructure *(*build)(const SwLatticeDesign *design, GError **error);
    SwLatticeGeometry (*measure)(const SwLatticeDesign *design, const SwStructure *structure);
    const char *const *groups; /* of a built-in form; they end with NULL */
    gboolean one_way;          /* it spans across Y alone */
    gboolean follows_paper; /* in its sizing: one element to a member, and a wall of any thinness */
} SwForm;

const SwForm *sw_form_of(const SwLatticeDesign *design);
SwStructure *sw_form_build(const SwLatticeDesign *design, GError **error);

/* Whether a group is left that has neither a section nor a tube of its own. */
gboolean sw_form_needs_tube(const SwLatticeDesign *design);

/* A vault's nodes are numbered row by row from y = 0. Odd rows are shifted by half a panel, and
 * have a node more. This is the first node of a row. */
int sw_lattice_row_start(int nx, int row);
SwLatticeGeometry sw_lattice_geometry(const SwLatticeDesign *design); /* of a vault */
