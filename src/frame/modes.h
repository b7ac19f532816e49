/* Natural modes of a frame with lumped mass, longest period first, scaled so that uᵀMu = 1. */
#pragma once

#include "base/matrix.h"
#include "frame/solver.h"

typedef struct SwModeShapes SwModeShapes;

typedef struct {
    int count;
    /* The first exact_count are true modes. In a large frame the rest are Ritz vectors that stand
     * in for all higher modes and carry all of their mass. */
    int exact_count;
    double *omega;         /* count, rad/s */
    SwVec3 *participation; /* count: β = uᵀM r for ground motion along each axis, √kg */
    SwModeShapes *shapes;
} SwModes;

/* Both borrow the solver, and fail rather than return modes that miss their residual check. They
 * fail with SW_ERROR_INPUT if the frame has no mass, and with SW_ERROR_NO_MOTION if none of it can
 * move (along the axis). */

/* Every mode of the symmetry class that ground motion along the axis excites, with β ≥ 0. A large
 * class may leave out modes that no ground motion excites. The solver keeps the basis, so another
 * axis of the same class costs nothing more. */
SwModes *sw_modes_excited(const SwSolver *solver, SwAxis axis, const SwTask *task, GError **error);
/* The count longest modes of all classes, or all if there are fewer. None is missed. */
SwModes *sw_modes_lowest(const SwSolver *solver, int count, const SwTask *task, GError **error);
void sw_modes_free(SwModes *modes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwModes, sw_modes_free)

const SwFrame *sw_modes_get_frame(const SwModes *modes);
double sw_modes_period(const SwModes *modes, int mode);
/* field receives one vector per node. */
void sw_modes_shape(const SwModes *modes, int mode, SwNodeVector *field);
/* Σ amplitudes[i] · u_i. */
void sw_modes_superpose(const SwModes *modes, const double *amplitudes, SwNodeVector *field);
SwFrameState *sw_modes_state(const SwModes *modes, const double *amplitudes);

/* The rest is for modes from sw_modes_excited(), where mirror images have equal magnitudes. */

/* The member of lowest number among a member's mirror images, and likewise for a node. */
int sw_modes_leading_member(const SwModes *modes, int member);
int sw_modes_leading_node(const SwModes *modes, int node);
/* Per unit amplitude of each mode: forces is SW_FORCE_COUNT × modes, and reactions
 * 3 × modes or, with the moments, 6 × modes. */
void sw_modes_member_forces(const SwModes *modes, int member, SwMatrix *forces);
void sw_modes_reactions(const SwModes *modes, int node, SwMatrix *reactions);
void sw_modes_link_stretch(const SwModes *modes, int link, SwMatrix *stretch); /* 3 × modes */

/* √(rᵀρr) of every result, where r holds its value in each mode at that mode's amplitude. */
typedef struct {
    const double *amplitudes;
    const SwMatrix *correlation; /* ρ, modes × modes; NULL for unrelated modes */
    gboolean absolute;           /* gives Σ|r| instead */
} SwModalSum;

/* Fails only if it is cancelled. */
SwFrameState *sw_modes_combine(const SwModes *modes, const SwModalSum *sum, const SwTask *task,
                               GError **error);
