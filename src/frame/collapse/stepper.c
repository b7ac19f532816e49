#include "frame/collapse/stepper.h"

#include "base/simd.h"

#include <cblas.h>

#define MOST_ITERATIONS 12
#define LEAST_STRAIN 2        /* over the yield strain: what a correction may always add */
#define MOST_UNDONE 0.5       /* of the correction before */
#define TOLERANCE 2e-3        /* on the last correction, over the step's length */
#define STRAIN_TOLERANCE 0.05 /* and on its strains, over the most that it may add */
#define RUNAWAY 4             /* a correction over the step's length */
#define SHORT_STEP 0.005      /* the least length that counts there, since a corner needs room */
#define MOST_RELAPSES 2       /* from a stable iteration to an unstable one */
/* In the search for a stable state. */
#define MOST_SEEKING 60
#define NEARBY 0.05 /* a length: a longer jump is a snap */
#define LEAST_STIFFENING 1e-3
#define STIFFER 3

SwStepper *sw_stepper_new(SwEquilibrium *equilibrium)
{
    SwStepper *stepper = g_new(SwStepper, 1);
    *stepper = (SwStepper){.equilibrium = equilibrium,
                           .metric = sw_equilibrium_new_metric(equilibrium),
                           .origin = g_new0(double, equilibrium->size),
                           .tangent = g_new0(double, equilibrium->size),
                           .next_tangent = g_new0(double, equilibrium->size),
                           .last_correction = g_new0(double, equilibrium->size),
                           .scratch = g_new0(double, equilibrium->size)};
    return stepper;
}

void sw_stepper_free(SwStepper *stepper)
{
    if (stepper == NULL)
        return;
    sw_equilibrium_free(stepper->equilibrium);
    g_free(stepper->metric);
    g_free(stepper->origin);
    g_free(stepper->tangent);
    g_free(stepper->next_tangent);
    g_free(stepper->last_correction);
    g_free(stepper->scratch);
    g_free(stepper);
}

static int last(const SwStepper *self)
{
    return self->equilibrium->size - 1;
}

SW_WIDE_LOOP static double motion_dot(const SwStepper *self, const double *a, const double *b)
{
    const int count = last(self);
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < count; i++)
        sum += self->metric[i] * a[i] * b[i];
    return sum;
}

static double dot(const SwStepper *self, const double *a, const double *b)
{
    return motion_dot(self, a, b) / pow(self->motion_scale, 2) +
           a[last(self)] * b[last(self)] / pow(self->factor_scale, 2);
}

static double norm(const SwStepper *self, const double *vector)
{
    return sqrt(dot(self, vector, vector));
}

static void normalise(const SwStepper *self, double sign, double *vector)
{
    cblas_dscal(self->equilibrium->size, copysign(1 / norm(self, vector), sign), vector, 1);
}

static const double *difference(SwStepper *self, const double *to, const double *from)
{
    for (int i = 0; i <= last(self); i++)
        self->scratch[i] = to[i] - from[i];
    return self->scratch;
}

void sw_stepper_begin_load(SwStepper *stepper, const SwNodeVector *loads, double estimate)
{
    SwEquilibrium *equilibrium = stepper->equilibrium;
    sw_equilibrium_begin_load(equilibrium, loads);
    memcpy(stepper->origin, equilibrium->unknowns, sizeof(double) * equilibrium->size);
    if (equilibrium->factor.values == NULL) { /* else the last step's tangent still holds */
        sw_equilibrium_linearise(equilibrium);
        sw_equilibrium_factor(equilibrium);
    }
    sw_equilibrium_respond(equilibrium, stepper->tangent);
    stepper->factor_scale = estimate;
    stepper->motion_scale =
        estimate * sqrt(motion_dot(stepper, stepper->tangent, stepper->tangent));
    normalise(stepper, 1, stepper->tangent);
}

static void judge(SwStepper *self, SwTrial *trial)
{
    const double *chord = difference(self, self->equilibrium->unknowns, self->equilibrium->settled);
    normalise(self, dot(self, chord, self->next_tangent), self->next_tangent);
    trial->is_rising = self->next_tangent[last(self)] > 0;
    /* A load that falls while the frame is stable is being taken off: that is another path. */
    trial->converged = trial->is_rising || !trial->is_stable;
    /* By way of the chord, so that a step across a whole S is seen to bend. */
    const double per_length = 1 / norm(self, chord);
    trial->bend = acos(fmin(1, dot(self, self->tangent, chord) * per_length)) +
                  acos(fmin(1, dot(self, self->next_tangent, chord) * per_length));
}

/* The share of a correction to take. A section whose every fibre yields has hardly any stiffness,
 * so a whole correction would throw it far into the opposite yield, and the next one back again. */
static double damp(const SwStepper *self, const double *correction, double strain,
                   double most_strain, gboolean is_first)
{
    double share = fmin(1, most_strain / strain);
    if (!is_first && strain > 0) {
        const double *before = self->last_correction;
        const double undone = -dot(self, correction, before) / dot(self, before, before);
        if (undone > MOST_UNDONE)
            share = fmin(share, MOST_UNDONE / undone);
    }
    return share;
}

static void apply(SwStepper *self, const double *correction, double share)
{
    for (int i = 0; i <= last(self); i++)
        self->last_correction[i] = share * correction[i];
    sw_equilibrium_move(self->equilibrium, 1, self->last_correction);
}

/* normal: of the plane that the corrections keep to, or NULL to keep the load. */
static SwTrial step(SwStepper *stepper, double length, const double *direction,
                    const double *normal, const SwTask *task)
{
    SwEquilibrium *equilibrium = stepper->equilibrium;
    double *correction = stepper->scratch;
    double *response = stepper->next_tangent;
    sw_equilibrium_revert(equilibrium);
    sw_equilibrium_move(equilibrium, length, direction);
    const double most_strain =
        fmax(LEAST_STRAIN, length * sw_equilibrium_usage(equilibrium, direction, NULL));
    SwTrial trial = {0};
    int relapses = 0;
    while (trial.iterations++ < MOST_ITERATIONS && sw_task_continue(task, NULL)) {
        sw_equilibrium_linearise(equilibrium);
        const gboolean was_stable = trial.is_stable;
        trial.is_stable = sw_equilibrium_factor(equilibrium) == 0;
        trial.met_instability |= !trial.is_stable;
        relapses += was_stable && !trial.is_stable;
        if (relapses == MOST_RELAPSES)
            break;
        sw_equilibrium_correct(equilibrium, correction);
        sw_equilibrium_respond(equilibrium, response);
        if (normal != NULL) {
            const double rise = -dot(stepper, normal, correction) / dot(stepper, normal, response);
            cblas_daxpy(equilibrium->size, rise, response, 1, correction, 1);
        }
        const double size = norm(stepper, correction) / length;
        const double strain = sw_equilibrium_usage(equilibrium, correction, NULL);
        const gboolean is_small = size < TOLERANCE && strain < STRAIN_TOLERANCE * most_strain;
        const double share =
            is_small ? 1 : damp(stepper, correction, strain, most_strain, trial.iterations == 1);
        if (!(share * size < RUNAWAY * fmax(1, SHORT_STEP / length)))
            break;
        apply(stepper, correction, share);
        if (is_small) {
            judge(stepper, &trial);
            break;
        }
    }
    return trial;
}

SwTrial sw_stepper_try(SwStepper *stepper, double length, gboolean fixes_load, const SwTask *task)
{
    return step(stepper, length, stepper->tangent, fixes_load ? NULL : stepper->tangent, task);
}

/* Levenberg and Marquardt's way: yielded fibres are stiffened until the tangent is stable. */
static gboolean factor_stiffened(SwEquilibrium *equilibrium, double *stiffening, int *iterations)
{
    sw_equilibrium_linearise(equilibrium);
    gboolean is_stable = sw_equilibrium_factor(equilibrium) == 0;
    if (is_stable)
        return TRUE;
    for (*stiffening /= STIFFER * STIFFER; !is_stable && *stiffening < 1; ++*iterations) {
        equilibrium->stiffening = *stiffening = fmax(STIFFER * *stiffening, LEAST_STIFFENING);
        sw_equilibrium_linearise(equilibrium);
        is_stable = sw_equilibrium_factor(equilibrium) == 0;
    }
    equilibrium->stiffening = 0;
    return FALSE;
}

SwTrial sw_stepper_seek_stable(SwStepper *stepper, double length, const SwTask *task)
{
    SwEquilibrium *equilibrium = stepper->equilibrium;
    double *correction = stepper->scratch;
    sw_equilibrium_revert(equilibrium);
    sw_equilibrium_move(equilibrium, length, stepper->tangent);
    SwTrial trial = {0};
    double stiffening = 0;
    while (trial.iterations++ < MOST_SEEKING && sw_task_continue(task, NULL)) {
        const gboolean is_first = trial.iterations == 1;
        trial.is_stable = factor_stiffened(equilibrium, &stiffening, &trial.iterations);
        trial.met_instability |= !trial.is_stable;
        sw_equilibrium_correct(equilibrium, correction);
        const double strain = sw_equilibrium_usage(equilibrium, correction, NULL);
        const double size = norm(stepper, correction);
        if (trial.is_stable && size < TOLERANCE * length) {
            sw_equilibrium_respond(equilibrium, stepper->next_tangent);
            normalise(stepper, 1, stepper->next_tangent);
            trial.converged = trial.is_rising = TRUE;
            break;
        }
        apply(stepper, correction, damp(stepper, correction, strain, LEAST_STRAIN, is_first));
        const double *chord = difference(stepper, equilibrium->unknowns, equilibrium->settled);
        if (!(norm(stepper, chord) < NEARBY))
            break;
    }
    return trial;
}

void sw_stepper_accept(SwStepper *stepper)
{
    sw_equilibrium_settle(stepper->equilibrium);
    stepper->motion_scale = fmax(stepper->motion_scale, sw_stepper_get_motion(stepper));
    stepper->factor_scale = fmax(stepper->factor_scale, fabs(sw_stepper_get_factor(stepper)));
    memcpy(stepper->tangent, stepper->next_tangent, sizeof(double) * stepper->equilibrium->size);
    normalise(stepper, 1, stepper->tangent);
}

/* In a sharp snap-back, the falling branch runs close beside plain unloading. A plane square to the
 * sum of the rising and the falling tangents cuts only the first. */
SwTrial sw_stepper_turn_down(SwStepper *stepper, double length, const SwTask *task)
{
    SwEquilibrium *equilibrium = stepper->equilibrium;
    SwTrial trial = sw_stepper_try(stepper, length, FALSE, task);
    if (trial.converged && !trial.is_rising)
        return trial;
    g_autofree double *falling = g_new(double, equilibrium->size);
    g_autofree double *normal = g_new(double, equilibrium->size);
    sw_equilibrium_revert(equilibrium);
    sw_equilibrium_move(equilibrium, length, stepper->tangent);
    sw_equilibrium_linearise(equilibrium);
    sw_equilibrium_factor(equilibrium);
    sw_equilibrium_respond(equilibrium, falling);
    normalise(stepper, -1, falling);
    for (int i = 0; i < equilibrium->size; i++)
        normal[i] = falling[i] + stepper->tangent[i];
    trial = step(stepper, length, falling, normal, task);
    trial.converged = trial.converged && !trial.is_rising;
    return trial;
}

double sw_stepper_get_factor(const SwStepper *stepper)
{
    return stepper->equilibrium->settled[last(stepper)];
}

double sw_stepper_get_rise(const SwStepper *stepper)
{
    return stepper->tangent[last(stepper)];
}

double sw_stepper_get_distance(SwStepper *stepper)
{
    return norm(stepper, difference(stepper, stepper->equilibrium->settled, stepper->origin));
}

double sw_stepper_get_motion(SwStepper *stepper)
{
    const double *moved = difference(stepper, stepper->equilibrium->settled, stepper->origin);
    return sqrt(motion_dot(stepper, moved, moved));
}

double sw_stepper_get_stiffness(const SwStepper *stepper)
{
    const SwEquilibrium *equilibrium = stepper->equilibrium;
    return sw_stepper_get_rise(stepper) /
           cblas_ddot(equilibrium->equation_count, equilibrium->raised, 1, stepper->tangent, 1);
}

double sw_stepper_predict_usage(SwStepper *stepper, double length)
{
    for (int i = 0; i <= last(stepper); i++)
        stepper->scratch[i] = stepper->equilibrium->settled[i] + length * stepper->tangent[i];
    return sw_equilibrium_usage(stepper->equilibrium, stepper->scratch, NULL);
}
