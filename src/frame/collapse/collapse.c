#include "frame/collapse/collapse.h"

#include "base/error.h"
#include "frame/collapse/follower.h"

#include <glib/gi18n-lib.h>

/* Tries of a step past a limit point. */
#define FEW_TRIES 12
#define MANY_TRIES 400
#define FEW_MEMBERS 120
/* For the first estimate of collapse: over first yield, and a motion over the frame's size. */
#define YIELD_RESERVE 1.5
#define LARGE_MOTION 0.05

/* A load on the mesh, and its linear response. */
typedef struct {
    SwNodeVector *loads;
    SwFrameState *state;
    double estimate; /* of its factor at collapse; INFINITY if it moves nothing */
} Load;

typedef struct {
    const SwCollapseMesh *mesh;
    const SwCollapseRequest *request;
    Load held;
    Load raised;
    SwBuckledShape shape;
} Problem;

static void problem_clear(Problem *problem)
{
    g_free(problem->held.loads);
    g_free(problem->raised.loads);
    sw_frame_state_free(problem->held.state);
    sw_frame_state_free(problem->raised.state);
    sw_buckled_shape_clear(&problem->shape);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problem, problem_clear)

static double estimate_collapse(const SwCollapseMesh *mesh, const SwFrameState *state)
{
    double per_factor = 0;
    for (int n = 0; n < state->node_count; n++) {
        const SwNodeVector *moved = &state->displacements[n];
        per_factor = fmax(per_factor, sw_vec3_length(moved->linear) / (LARGE_MOTION * mesh->size));
        per_factor = fmax(per_factor, sw_vec3_length(moved->angular));
    }
    for (int m = 0; m < state->member_count; m++) {
        const SwSection *section = &mesh->frame->sections[mesh->frame->members[m].section];
        const SwFibres *fibres = &mesh->fibres[mesh->frame->members[m].section];
        const double inertia = fmax(section->inertia_y, section->inertia_z);
        double stress = fabs(state->forces[m].at[SW_AXIAL]) / section->area;
        if (inertia > 0)
            stress += sw_member_moment(&state->forces[m]) * fibres->outer_radius / inertia;
        const double yield_stress = section->young_modulus * fibres->yield_strain;
        per_factor = fmax(per_factor, stress / (YIELD_RESERVE * yield_stress));
    }
    return 1 / per_factor;
}

static gboolean load_init(Load *load, const SwCollapseMesh *mesh, const SwNodeVector *loads,
                          GError **error)
{
    load->loads = g_new0(SwNodeVector, mesh->frame->node_count);
    if (loads != NULL)
        memcpy(load->loads, loads, sizeof *loads * mesh->node_count);
    load->state = sw_solver_static(mesh->solver, load->loads, error);
    if (load->state == NULL)
        return FALSE;
    load->estimate = estimate_collapse(mesh, load->state);
    return TRUE;
}

static double find_squash_factor(const Problem *problem)
{
    const SwFrame *frame = problem->mesh->frame;
    double factor = INFINITY;
    for (int m = 0; m < frame->member_count; m++) {
        const int index = frame->members[m].section;
        const double squash = frame->sections[index].young_modulus * frame->sections[index].area *
                              problem->mesh->fibres[index].yield_strain;
        const double spare = squash + problem->held.state->forces[m].at[SW_AXIAL];
        const double compression = -problem->raised.state->forces[m].at[SW_AXIAL];
        if (spare <= 0)
            return 0;
        if (compression > 0)
            factor = fmin(factor, spare / compression);
    }
    return factor;
}

static SwCollapsePath *begin_path(const Problem *problem, double depth)
{
    SwCollapsePath outline = {.collapse_factor = NAN,
                              .yield_factor = NAN,
                              .linear_factor = problem->shape.factor,
                              .squash_factor = find_squash_factor(problem),
                              .held_share = 1,
                              .imperfection = depth,
                              .watched_direction = sw_vec3(0, 0, -1),
                              .node_count = problem->mesh->node_count,
                              .member_count = problem->mesh->member_count,
                              .collapse_step = -1};
    double largest = 0;
    for (int n = 0; n < outline.node_count; n++) {
        for (int k = 0; k < 3; k++) {
            const double moved = problem->raised.state->displacements[n].at[k];
            if (fabs(moved) > largest * (1 + 1e-6)) { /* the first of mirror images */
                largest = fabs(moved);
                outline.watched_node = n;
                outline.watched_direction = sw_vec3(0, 0, 0);
                outline.watched_direction.at[k] = copysign(1, moved);
            }
        }
    }
    return sw_collapse_path_new(&outline);
}

static SwFollower *begin_follower(const Problem *problem, double depth, const SwTask *task)
{
    SwFollower *follower =
        sw_follower_new(sw_equilibrium_new(problem->mesh, &problem->shape, depth),
                        begin_path(problem, depth), problem->request, task);
    if (isfinite(problem->held.estimate))
        sw_follower_hold(follower, problem->held.loads, fmin(problem->held.estimate, 3));
    if (follower->path->outcome == SW_COLLAPSE_UNFINISHED)
        sw_follower_begin_raising(follower, problem->raised.loads, problem->raised.estimate);
    return follower;
}

static gboolean is_lower(const SwCollapsePath *path, const SwCollapsePath *other)
{
    if (path->held_share != other->held_share)
        return path->held_share < other->held_share;
    return path->stable_factor < other->stable_factor;
}

/* Always raises the lower of the two, until that one ends. So the better sign goes no farther than
 * it must, and a path that stops converging below the other's collapse is the result: nothing is
 * known of the loads above it. second may be NULL. */
static SwFollower *find_worse(const Problem *problem, SwFollower *first, SwFollower *second)
{
    const double enough = problem->request->enough > 0 ? problem->request->enough : INFINITY;
    while (TRUE) {
        SwFollower *lower = second != NULL && is_lower(second->path, first->path) ? second : first;
        const double factor = lower->path->stable_factor;
        if (lower->path->outcome != SW_COLLAPSE_UNFINISHED || factor >= enough)
            return lower;
        sw_task_report(lower->task, _("Raising the load"), tanh(factor / problem->raised.estimate));
        sw_follower_raise(lower);
    }
}

static int count_tries_past(const SwCollapsePath *path, SwFollow follow)
{
    const gboolean is_quick = path->member_count <= FEW_MEMBERS && isnan(path->yield_factor);
    return follow == SW_FOLLOW_FAR || is_quick ? MANY_TRIES : FEW_TRIES;
}

SwCollapsePath *sw_collapse_follow(const SwCollapseMesh *mesh, const SwCollapseRequest *request,
                                   const SwTask *task, GError **error)
{
    g_auto(Problem) problem = {.mesh = mesh, .request = request};
    if (!load_init(&problem.held, mesh, request->held, error) ||
        !load_init(&problem.raised, mesh, request->raised, error))
        return NULL;
    if (isinf(problem.raised.estimate)) {
        sw_fail(error, SW_ERROR_INPUT,
                _("There is no load to raise: it is zero, or acts only on the supports"));
        return NULL;
    }
    if (!sw_buckled_shape_init(&problem.shape, mesh, problem.held.state, problem.raised.state, task,
                               error))
        return NULL;
    if (problem.shape.factor > 0)
        problem.raised.estimate = fmin(problem.raised.estimate, problem.shape.factor);

    const double depth = problem.shape.shifts != NULL ? request->imperfection : 0;
    g_autoptr(SwFollower) first = begin_follower(&problem, depth, task);
    g_autoptr(SwFollower) second = depth != 0 ? begin_follower(&problem, -depth, task) : NULL;
    SwFollower *worse = find_worse(&problem, first, second);
    if (request->follow != SW_FOLLOW_NO_FURTHER)
        sw_follower_descend(worse, count_tries_past(worse->path, request->follow));
    return sw_task_continue(task, error) ? g_steal_pointer(&worse->path) : NULL;
}
