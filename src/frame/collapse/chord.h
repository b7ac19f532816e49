/* The six deformations of a member whose nodes move and turn by any amount.
 *
 * Each end carries the member's local axes (x, y, z) as its node turns, and t is the direction of
 * the chord. An end's turns from the chord are asin(t·z) about y and asin(−t·y) about z. The twist
 * is asin((z₁·y₂ − y₁·z₂) / 2). No rigid motion changes these. Derivatives are by small rotations
 * exp(ω) of the nodes, about the global axes, which makes the second derivatives symmetric. */
#pragma once

#include "frame/beam.h"

typedef enum {
    SW_STRETCH,
    SW_TURN, /* + 2 × plane + end, for the planes about local y and z */
    SW_TWIST = SW_TURN + 4,
    SW_DEFORMATIONS,
} SwDeformation;

/* Where the three global axes have turned to. */
typedef struct {
    SwVec3 axes[3];
} SwRotation;

/* By the shift of the second node from the first, and by the rotation of each node. */
typedef struct {
    SwVec3 by[3];
} SwChordGradient;

typedef struct {
    double length;
    SwVec3 along;        /* t */
    SwVec3 across[2][2]; /* per end: y and z */
    double deformation[SW_DEFORMATIONS];
    double tangents[SW_DEFORMATIONS]; /* tan and 1 / cos of each angle */
    double secants[SW_DEFORMATIONS];
    SwChordGradient gradient[SW_DEFORMATIONS];
} SwChord;

/* The forces that work on the deformations, and their derivatives. */
typedef struct {
    double forces[SW_DEFORMATIONS];
    double stiffness[SW_DEFORMATIONS][SW_DEFORMATIONS];
} SwChordResponse;

/* rotation ← exp(spin) rotation. */
void sw_rotation_turn(SwRotation *rotation, SwVec3 spin);

/* Takes the beam's axes and length as they are at rest. An angle that is not resisted is left 0. */
void sw_chord_init(SwChord *chord, const SwBeam *beam, const gboolean resists[SW_DEFORMATIONS],
                   SwVec3 shift, const SwRotation *first, const SwRotation *second);
/* To first order, for a motion of the two ends. */
void sw_chord_deform(const SwChord *chord, const SwNodeVector ends[2],
                     double changes[SW_DEFORMATIONS]);
/* What the nodes exert on the member. */
void sw_chord_end_loads(const SwChord *chord, const double forces[SW_DEFORMATIONS],
                        SwNodeVector loads[2]);
void sw_chord_stiffness(const SwChord *chord, const SwChordResponse *response,
                        SwMemberMatrix *matrix);
