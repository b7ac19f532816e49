/* The nonlinear equations of a whole frame, and their linearisation.
 *
 * A vector of unknowns holds the nodes' free displacements, then an SwSpanState for each span, then
 * the load factor. Its rotations are sums of small ones, which is what springs and links see; the
 * spans see the exact rotations, which are kept beside it. Loads keep their directions. */
#pragma once

#include "frame/collapse/buckled-shape.h"

typedef struct {
    const SwCollapseMesh *mesh;
    int equation_count;
    int size; /* of a vector of unknowns */
    SwSpan *spans;
    double *held; /* per equation: the load is held + factor × raised */
    double *raised;

    double *unknowns;
    SwRotation *rotations; /* per node */
    double *settled;       /* both, at the end of the last step */
    SwRotation *settled_rotations;

    double stiffening; /* see sw_fibres_respond(); 0 gives the true tangent */

    /* The last linearisation. */
    SwChord *chords; /* per span */
    SwSpanTangent *tangents;
    double *unbalanced;     /* per equation, once the spans are in equilibrium */
    SwStiffness *stiffness; /* until it is factored */
    SwFactor factor;

    double *steadying;   /* per equation, or NULL */
    SwNodeVector *field; /* scratch, per node */
} SwEquilibrium;

/* At rest and unloaded, in a geometry that is moved by depth × the shape. Borrows the mesh. */
SwEquilibrium *sw_equilibrium_new(const SwCollapseMesh *mesh, const SwBuckledShape *shape,
                                  double depth);
void sw_equilibrium_free(SwEquilibrium *equilibrium);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwEquilibrium, sw_equilibrium_free)

static inline double sw_equilibrium_get_factor(const SwEquilibrium *equilibrium)
{
    return equilibrium->unknowns[equilibrium->size - 1];
}

/* Holds the present load, and starts the factor of another from 0. loads: per node of the mesh. */
void sw_equilibrium_begin_load(SwEquilibrium *equilibrium, const SwNodeVector *loads);
/* unknowns += scale × change. */
void sw_equilibrium_move(SwEquilibrium *equilibrium, double scale, const double *change);
void sw_equilibrium_settle(SwEquilibrium *equilibrium);
void sw_equilibrium_revert(SwEquilibrium *equilibrium);

void sw_equilibrium_linearise(SwEquilibrium *equilibrium);
/* After that. Gives the number of unstable modes, between the nodes too. */
int sw_equilibrium_factor(SwEquilibrium *equilibrium);
/* After that. Newton's correction at a fixed load, and the change per unit of the load factor. */
void sw_equilibrium_correct(SwEquilibrium *equilibrium, double *change);
void sw_equilibrium_respond(SwEquilibrium *equilibrium, double *change);

/* The weights, per unknown, of a sum of squares in m² that sees every kind of motion. */
double *sw_equilibrium_new_metric(const SwEquilibrium *equilibrium);
/* The largest sw_span_usage() in a vector. yielded, per member, or NULL, is set where it is past 1.
 */
double sw_equilibrium_usage(const SwEquilibrium *equilibrium, const double *vector,
                            guint8 *yielded);
/* The nodes' part of a vector, until the next call of any function here. */
const SwNodeVector *sw_equilibrium_spread(SwEquilibrium *equilibrium, const double *vector);
