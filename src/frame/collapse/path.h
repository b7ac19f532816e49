/* The states that a frame passes through as a load is raised, and how that ended. */
#pragma once

#include "frame/frame.h"

typedef enum {
    SW_COLLAPSE_UNFINISHED, /* stable so far */
    /* These four have a collapse factor. */
    SW_COLLAPSE_LIMIT_POINT,
    SW_COLLAPSE_BIFURCATION,
    SW_COLLAPSE_MECHANISM,    /* yielding left the path flat, though it does not fall */
    SW_COLLAPSE_LARGE_MOTION, /* it has yielded, and moved by a tenth of its size with no peak */
    /* These have none. */
    SW_COLLAPSE_UNDER_HELD_LOAD,
    SW_COLLAPSE_NOT_REACHED, /* still elastic and stable when it had moved by half its size */
    SW_COLLAPSE_NOT_CONVERGED,
} SwCollapseOutcome;

typedef struct {
    double factor;       /* on the raised load */
    double displacement; /* m: of the watched node along its direction, since the first step */
    gboolean is_stable;
    SwVec3 *displacements; /* per node, from the imperfect geometry at rest */
    guint8 *yielded;       /* per member: whether it has, by now */
} SwCollapseStep;

typedef struct {
    SwCollapseOutcome outcome;
    /* Factors on the raised load. */
    double collapse_factor; /* NAN unless the outcome has one */
    double stable_factor;   /* how far it got while it was stable */
    double yield_factor;    /* NAN if nothing yielded before collapse; 0 if the held load did it */
    double linear_factor;   /* of linear buckling; INFINITY if there is none */
    double squash_factor;   /* at which linear analysis first squashes a tube; or INFINITY */
    double held_share;      /* of the held load that was carried: 1, unless it ended there */

    double imperfection; /* m, signed; 0 if there is no buckling mode */
    /* The largest translation of linear analysis. The direction is along a global axis. */
    int watched_node;
    SwVec3 watched_direction;

    int node_count;
    int member_count;
    GArray *steps;     /* of SwCollapseStep. The first is under the held load alone */
    int collapse_step; /* or −1 */
} SwCollapsePath;

/* With no steps, and the other values of the outline. */
SwCollapsePath *sw_collapse_path_new(const SwCollapsePath *outline);
void sw_collapse_path_free(SwCollapsePath *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollapsePath, sw_collapse_path_free)

static inline const SwCollapseStep *sw_collapse_path_get_step(const SwCollapsePath *path, int index)
{
    return &g_array_index(path->steps, SwCollapseStep, index);
}

void sw_collapse_path_append(SwCollapsePath *path, double factor, gboolean is_stable,
                             const SwNodeVector *displacements, const guint8 *yielded);
