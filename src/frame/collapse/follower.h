/* Chooses the steps along one path, records them, and finds where it stops being stable.
 *
 * A step is halved if it does not converge, if the path bends much within it, or if its iterations
 * met an unstable state, since it may then have crossed a small peak. One that ends on an unstable
 * state is halved too, which brackets the critical point; if the step had only jumped to another
 * branch, the shorter ones find the true one. The collapse factor is that of the last stable state.
 * Just past it, a load that falls marks a limit point, and one that still rises marks a
 * bifurcation.
 *
 * A member that yields while nearly straight bends the path more sharply than any step can follow.
 * So before a yielded frame is said to collapse, a stable state is sought at a slightly higher
 * load. If there is none, and the iterations met instability, the corner is a limit point. */
#pragma once

#include "frame/collapse/stepper.h"

typedef struct {
    SwStepper *stepper;
    SwCollapsePath *path;
    const SwCollapseRequest *request;
    const SwTask *task;
    gboolean is_recording; /* not while the held load is put on */
    double length;         /* of the next step */
    double usage;          /* the largest so far, of the yield strain */
    guint8 *yielded;       /* per member */
    gboolean is_held;      /* the whole of the held load is on */
    /* Of the present load. */
    int tries;
    double bracket; /* how far ahead an unstable state was found, or INFINITY */
    double first_stiffness;
    double flat_since;      /* the motion at which the path became flat, or INFINITY */
    double soft_since;      /* likewise */
    double least_stiffness; /* since then */
} SwFollower;

/* Takes the equilibrium and the path. */
SwFollower *sw_follower_new(SwEquilibrium *equilibrium, SwCollapsePath *path,
                            const SwCollapseRequest *request, const SwTask *task);
void sw_follower_free(SwFollower *follower);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwFollower, sw_follower_free)

/* loads: per node of the mesh. estimate: of their factor at collapse. A task that is cancelled ends
 * each of these early. */

/* Puts on the whole load, or else sets the path's outcome. */
void sw_follower_hold(SwFollower *follower, const SwNodeVector *loads, double estimate);
void sw_follower_begin_raising(SwFollower *follower, const SwNodeVector *loads, double estimate);
/* Tries one step, which may set the outcome. */
void sw_follower_raise(SwFollower *follower);
/* Goes on past a limit point, for at most so many tries. */
void sw_follower_descend(SwFollower *follower, int tries);
