/* A member between its nodes: it bows, buckles and yields.
 *
 * Its unknowns are the stretch ε at each station, the bending coordinates a of stations.h, and the
 * forces q = (N, m) that work on the chord's stretch e and end turns θ. They make stationary
 *
 *     L Σ w W(ε, k / L) + N (e − L Σ w ε − b(a₀)) + N* b(a + a₀) + m·(θ − B a − F m / 2).
 *
 * W is a section's energy, b = L Σ g a² / 2 the shortening by bowing, and a₀ the bow at rest. B
 * gives the end slopes, and F is the flexibility of the end springs and of shear; a hinge has no m.
 * N* = N / (1 + N / GA) is Engesser's allowance for shear. So every station is in equilibrium with
 * the end forces on the bowed shape, as in a force-based element, and one span serves a member.
 *
 * There is no iteration in here. The unknowns are eliminated from each of the frame's Newton steps,
 * and recovered after it, so that a member may snap back on its own. */
#pragma once

#include "frame/collapse/chord.h"
#include "frame/collapse/stations.h"
#include "frame/collapse/tube.h"

#define SW_SPAN_FORCES SW_TWIST
#define SW_SPAN_MODES (2 * SW_STATIONS)

typedef struct {
    double at[2][SW_STATIONS]; /* per plane: a */
} SwBow;

/* Nothing but doubles: it is a stretch of the frame's vector of unknowns. */
typedef struct {
    SwBow bow;
    double stretch[SW_STATIONS];
    double forces[SW_SPAN_FORCES];
} SwSpanState;

typedef struct {
    const SwStations *stations;
    const SwFibres *fibres;
    SwBeam beam;
    SwBow rest; /* a₀ */
    gboolean resists[SW_DEFORMATIONS];
    double rigidity[3];         /* EA, and EI about local y and z */
    double shear_compliance[2]; /* per plane: 1 / GA, or 0 */
    double end_flexibility[4];  /* per turn */
    /* What the steps so far have left. */
    gboolean has_flowed[SW_STATIONS];
    double plastic[SW_STATIONS][SW_FIBRES];
} SwSpan;

/* One linearisation. The columns of the two tables are per change of each force, and then what
 * restores equilibrium while the forces stay. */
typedef struct {
    double stiffening; /* given by the caller: see sw_fibres_respond() */
    SwChordResponse response;
    double correction[SW_DEFORMATIONS]; /* of the forces, while the nodes stay */
    double bow[SW_SPAN_MODES][SW_SPAN_FORCES + 1];
    gboolean is_elastic;
    struct {
        double compliance; /* δε per δN */
        double lack;       /* δε that balances the present N */
        double offset[2];  /* −δε per change of curvature */
    } stations[SW_STATIONS];
    int unstable_count; /* the ways in which it would buckle with its nodes held */
} SwSpanTangent;

/* beam: the member's, in the geometry that is analysed. Borrows the stations and the fibres. */
void sw_span_init(SwSpan *span, const SwFrame *frame, int member, const SwBeam *beam,
                  const SwStations *stations, const SwFibres *fibres);
void sw_span_linearise(const SwSpan *span, const SwSpanState *state,
                       const double deformation[SW_DEFORMATIONS], SwSpanTangent *tangent);
/* The change that goes with changes of the deformations, with a share of the correction. */
void sw_span_recover(const SwSpan *span, const SwSpanTangent *tangent,
                     const double deformation[SW_DEFORMATIONS], double share, SwSpanState *change);
/* The largest strain on the tube's surface, over the yield strain. */
double sw_span_usage(const SwSpan *span, const SwSpanState *state);
/* Ends a step. */
void sw_span_commit(SwSpan *span, const SwSpanState *state);
