/* Nonlinear statics of a frame: large displacements and rotations, buckling between nodes, and
 * tubes that yield. One load is held while another is raised, until the frame collapses. */
#pragma once

#include "base/task.h"
#include "frame/collapse/path.h"
#include "frame/collapse/tube.h"

typedef struct SwCollapseMesh SwCollapseMesh;

/* Made once for any number of loads, which may run on many threads at once. tubes: per section, or
 * NULL to stay elastic. Fails as sw_solver_new() does, and on swivels. */
SwCollapseMesh *sw_collapse_mesh_new(const SwFrame *frame, const SwYieldingTube *tubes,
                                     const SwTask *task, GError **error);
void sw_collapse_mesh_free(SwCollapseMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCollapseMesh, sw_collapse_mesh_free)

/* How far the path goes on after a limit point. It always ends where the load is regained. */
typedef enum {
    SW_FOLLOW_BRIEFLY, /* enough to show the fall; as far as the next for a small elastic frame */
    SW_FOLLOW_FAR,
    SW_FOLLOW_NO_FURTHER,
} SwFollow;

/* Called on the working thread after each new step. The two signs of an imperfection have a path
 * each, told apart by their imperfection: they grow in turns, and one is the result. */
typedef void (*SwCollapseStepFunc)(const SwCollapsePath *path, gpointer user_data);

typedef struct {
    const SwNodeVector *held;   /* per node, or NULL */
    const SwNodeVector *raised; /* per node */
    double imperfection;        /* m, at the farthest point of the lowest buckling mode */
    double enough; /* if above 0: a factor past which it may stop, as SW_COLLAPSE_UNFINISHED */
    SwFollow follow;
    SwCollapseStepFunc on_step; /* or NULL */
    gpointer user_data;
} SwCollapseRequest;

/* Fails if it is cancelled, or if the raised load moves nothing. To find no collapse is no error:
 * see the path's outcome. */
SwCollapsePath *sw_collapse_follow(const SwCollapseMesh *mesh, const SwCollapseRequest *request,
                                   const SwTask *task, GError **error);
