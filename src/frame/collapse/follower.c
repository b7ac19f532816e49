#include "frame/collapse/follower.h"

/* Lengths of a step. */
#define FIRST 0.1
#define LONGEST 0.15
#define FINE 0.002    /* of the distance so far: how closely a critical point is found */
#define SHORTEST 0.1  /* of that */
#define NEAREST 1e-4  /* the least distance that counts */
#define RESTART 8     /* times a fine step, after a limit point */
#define WARY 8        /* times a fine step: the longest that may pass through unstable states */
#define GOOD_BEND 0.2 /* rad */
#define MOST_BEND 0.5
#define SLOW_ITERATIONS 7
#define TURNING_TRIES 3
#define MOST_TRIES 1000
#define FARTHEST 0.5 /* of the frame's size */
/* A roof that sags further hangs as a net, on strains that no tube would bear. */
#define FARTHEST_YIELDED 0.1
#define YIELD_AIM 1.02 /* the usage that the step to first yield aims at */
/* A mechanism keeps less than this share of the first stiffness while the motion doubles. */
#define FLAT 0.02
/* Or it falls below this share, moves on by a quarter, and stiffens by half: as a net, now. */
#define SOFT 0.1

SwFollower *sw_follower_new(SwEquilibrium *equilibrium, SwCollapsePath *path,
                            const SwCollapseRequest *request, const SwTask *task)
{
    SwFollower *follower = g_new(SwFollower, 1);
    *follower = (SwFollower){.stepper = sw_stepper_new(equilibrium),
                             .path = path,
                             .request = request,
                             .task = task,
                             .yielded = g_new0(guint8, path->member_count)};
    return follower;
}

void sw_follower_free(SwFollower *follower)
{
    if (follower == NULL)
        return;
    sw_stepper_free(follower->stepper);
    sw_collapse_path_free(follower->path);
    g_free(follower->yielded);
    g_free(follower);
}

static const SwNodeVector *displacements(const SwFollower *self)
{
    SwEquilibrium *equilibrium = self->stepper->equilibrium;
    return sw_equilibrium_spread(equilibrium, equilibrium->settled);
}

static void record(SwFollower *self, gboolean is_stable)
{
    sw_collapse_path_append(self->path, sw_stepper_get_factor(self->stepper), is_stable,
                            displacements(self), self->yielded);
    if (self->request->on_step != NULL)
        self->request->on_step(self->path, self->request->user_data);
}

static gboolean has_moved_by(const SwFollower *self, double share)
{
    const SwCollapseMesh *mesh = self->stepper->equilibrium->mesh;
    const SwNodeVector *field = displacements(self);
    for (int n = 0; n < mesh->frame->node_count; n++)
        if (sw_vec3_length(field[n].linear) > share * mesh->size)
            return TRUE;
    return FALSE;
}

static double fine_length(const SwFollower *self)
{
    return FINE * fmax(sw_stepper_get_distance(self->stepper), NEAREST);
}

static void accept(SwFollower *self, const SwTrial *trial)
{
    const SwEquilibrium *equilibrium = self->stepper->equilibrium;
    sw_stepper_accept(self->stepper);
    self->usage =
        fmax(self->usage, sw_equilibrium_usage(equilibrium, equilibrium->settled, self->yielded));
    const double most = trial->iterations < SLOW_ITERATIONS ? 2 : 1;
    const double growth = fmax(0.7, fmin(most, GOOD_BEND / fmax(trial->bend, G_MINDOUBLE)));
    self->length = fmin(LONGEST, fmax(growth * self->length, SHORTEST * fine_length(self)));
}

static void accept_stable(SwFollower *self, const SwTrial *trial)
{
    SwCollapsePath *path = self->path;
    const double from = sw_stepper_get_factor(self->stepper);
    const double usage = self->usage;
    accept(self, trial);
    const double to = sw_stepper_get_factor(self->stepper);
    if (usage <= 1 && self->usage > 1)
        path->yield_factor =
            self->is_recording ? from + (to - from) * (1 - usage) / (self->usage - usage) : 0;
    if (self->is_recording) {
        path->stable_factor = fmax(path->stable_factor, to);
        record(self, TRUE);
    }
}

static void aim_at_first_yield(SwFollower *self)
{
    if (self->usage > 1)
        return;
    const double usage = sw_stepper_predict_usage(self->stepper, self->length);
    if (usage > YIELD_AIM)
        self->length *= (YIELD_AIM - self->usage) / (usage - self->usage);
}

static gboolean is_mechanism(SwFollower *self)
{
    if (self->usage <= 1 ||
        sw_stepper_get_stiffness(self->stepper) > FLAT * self->first_stiffness) {
        self->flat_since = INFINITY;
        return FALSE;
    }
    const double motion = sw_stepper_get_motion(self->stepper);
    self->flat_since = fmin(self->flat_since, motion);
    return motion > 2 * self->flat_since;
}

static gboolean turns_into_net(SwFollower *self)
{
    const double stiffness = sw_stepper_get_stiffness(self->stepper);
    const double motion = sw_stepper_get_motion(self->stepper);
    if (self->usage > 1 && stiffness < SOFT * self->first_stiffness) {
        self->soft_since = fmin(self->soft_since, motion);
        self->least_stiffness = fmin(self->least_stiffness, stiffness);
    }
    return motion > 1.25 * self->soft_since && stiffness > 1.5 * self->least_stiffness;
}

static void begin_load(SwFollower *self, const SwNodeVector *loads, double estimate)
{
    sw_stepper_begin_load(self->stepper, loads, estimate);
    self->length = FIRST;
    self->bracket = self->flat_since = self->soft_since = self->least_stiffness = INFINITY;
    self->first_stiffness = sw_stepper_get_stiffness(self->stepper);
    self->tries = 0;
}

/* Whether a step failed that is too short to be halved. length: over that of a fine one. */
static gboolean is_dead_end(const SwTrial *trial, double length)
{
    if (trial->converged && trial->is_stable)
        return FALSE;
    return length <= (trial->met_instability ? 1 : SHORTEST);
}

static SwCollapseOutcome name_failure(const SwTrial *trial)
{
    if (trial->converged)
        return SW_COLLAPSE_BIFURCATION;
    return trial->met_instability ? SW_COLLAPSE_LIMIT_POINT : SW_COLLAPSE_NOT_CONVERGED;
}

/* A load that is to be held is landed on exactly. */
static SwCollapseOutcome try_to_climb(SwFollower *self)
{
    SwStepper *stepper = self->stepper;
    if (self->tries++ == MOST_TRIES || !sw_task_continue(self->task, NULL))
        return SW_COLLAPSE_NOT_CONVERGED;
    const double fine = fine_length(self);
    self->length = fmin(self->length, fmax(self->bracket / 2, fine));
    aim_at_first_yield(self);
    const double goal = self->is_recording ? INFINITY : 1;
    const double to_goal = (goal - sw_stepper_get_factor(stepper)) / sw_stepper_get_rise(stepper);
    const gboolean lands = to_goal <= self->length;
    const double length = self->length = lands ? to_goal : self->length;
    SwTrial trial = sw_stepper_try(stepper, length, lands, self->task);
    if (is_dead_end(&trial, length / fine)) {
        const SwTrial failed = trial;
        if (trial.converged && !trial.is_rising)
            return SW_COLLAPSE_LIMIT_POINT;
        if (self->usage > 1)
            trial = sw_stepper_seek_stable(stepper, length, self->task);
        if (!trial.converged || !trial.is_stable)
            return name_failure(&failed);
    }
    const gboolean overshoots = !lands && sw_equilibrium_get_factor(stepper->equilibrium) >= goal;
    if (trial.converged && !trial.is_stable) {
        self->bracket = length;
        self->length /= 2;
    } else if (!trial.converged || overshoots || (trial.bend > MOST_BEND && length > fine) ||
               (trial.met_instability && length > WARY * fine)) {
        self->length /= 2;
    } else {
        accept_stable(self, &trial);
        self->bracket = self->bracket > length ? self->bracket - length : INFINITY;
        self->is_held = self->is_held || lands;
        if (is_mechanism(self) || turns_into_net(self))
            return SW_COLLAPSE_MECHANISM;
        if (self->usage > 1 && has_moved_by(self, FARTHEST_YIELDED))
            return SW_COLLAPSE_LARGE_MOTION;
        if (has_moved_by(self, FARTHEST))
            return SW_COLLAPSE_NOT_REACHED;
    }
    return SW_COLLAPSE_UNFINISHED;
}

static gboolean is_collapse(SwCollapseOutcome outcome)
{
    return outcome == SW_COLLAPSE_LIMIT_POINT || outcome == SW_COLLAPSE_BIFURCATION ||
           outcome == SW_COLLAPSE_MECHANISM || outcome == SW_COLLAPSE_LARGE_MOTION;
}

void sw_follower_hold(SwFollower *follower, const SwNodeVector *loads, double estimate)
{
    begin_load(follower, loads, estimate);
    SwCollapseOutcome outcome = SW_COLLAPSE_UNFINISHED;
    while (outcome == SW_COLLAPSE_UNFINISHED && !follower->is_held)
        outcome = try_to_climb(follower);
    if (follower->is_held)
        return;
    follower->path->outcome = is_collapse(outcome) ? SW_COLLAPSE_UNDER_HELD_LOAD : outcome;
    follower->path->held_share = sw_stepper_get_factor(follower->stepper);
}

void sw_follower_begin_raising(SwFollower *follower, const SwNodeVector *loads, double estimate)
{
    begin_load(follower, loads, estimate);
    follower->is_recording = TRUE;
    record(follower, TRUE);
}

void sw_follower_raise(SwFollower *follower)
{
    SwCollapsePath *path = follower->path;
    path->outcome = try_to_climb(follower);
    if (!is_collapse(path->outcome))
        return;
    path->collapse_factor = path->stable_factor;
    path->collapse_step = (int)path->steps->len - 1;
    /* A straight strut buckles as it yields, so no stable state has yielded. */
    if (follower->usage <= 1 && sw_stepper_predict_usage(follower->stepper, follower->length) > 1)
        path->yield_factor = path->collapse_factor;
}

/* A state above the collapse load is never recorded. Gives FALSE once that load is regained. */
static gboolean accept_past_peak(SwFollower *self, const SwTrial *trial)
{
    accept(self, trial);
    if (sw_stepper_get_factor(self->stepper) > self->path->collapse_factor)
        return !trial->is_rising;
    record(self, trial->is_stable);
    return TRUE;
}

static gboolean turn_down(SwFollower *self)
{
    for (int i = 0; i < TURNING_TRIES; i++) {
        const double length = ldexp(fine_length(self), i);
        const SwTrial trial = sw_stepper_turn_down(self->stepper, length, self->task);
        if (trial.converged)
            return accept_past_peak(self, &trial);
    }
    return FALSE;
}

void sw_follower_descend(SwFollower *follower, int tries)
{
    SwStepper *stepper = follower->stepper;
    if (follower->path->outcome != SW_COLLAPSE_LIMIT_POINT || !turn_down(follower))
        return;
    follower->length = RESTART * fine_length(follower);
    for (; tries > 0 && !has_moved_by(follower, 2 * FARTHEST); tries--) {
        const double length = follower->length;
        const double fine = fine_length(follower);
        const SwTrial trial = sw_stepper_try(stepper, length, FALSE, follower->task);
        const gboolean turns = trial.is_rising != (sw_stepper_get_rise(stepper) > 0);
        const gboolean is_coarse = trial.bend > MOST_BEND || (turns && length > RESTART * fine);
        if (!trial.converged || (is_coarse && length > fine)) {
            if (length < SHORTEST * fine)
                return;
            follower->length /= 2;
        } else if (!accept_past_peak(follower, &trial)) {
            return;
        }
    }
}
