#include "seismic/motion/oscillator.h"

/* A cubic follows the motion to 0.3 % over this angle. */
#define LARGEST_ANGLE 1.0
/* Within that angle a peak stands less than this far above the nearer end. */
#define LARGEST_OVERSHOOT 1.3

enum {
    MAX_SUBSTEPS = 64
};

static SwOscillatorState solve(SwOscillatorState state, double start, double end, double angle,
                               double damping)
{
    const double slope = (end - start) / angle;
    const SwOscillatorState free = sw_oscillator_free_part(state, start, slope, damping);
    const double root = sqrt(1 - damping * damping);
    const double cosine = exp(-damping * angle) * cos(root * angle);
    const double sine = exp(-damping * angle) * sin(root * angle) / root;
    return (SwOscillatorState){(cosine + damping * sine) * free.p + sine * free.w - end +
                                   2 * damping * slope,
                               (cosine - damping * sine) * free.w - sine * free.p - slope};
}

SwOscillatorStep sw_oscillator_step(double angle, double damping)
{
    return (SwOscillatorStep){solve((SwOscillatorState){1, 0}, 0, 0, angle, damping),
                              solve((SwOscillatorState){0, 1}, 0, 0, angle, damping),
                              solve((SwOscillatorState){0, 0}, 1, 0, angle, damping),
                              solve((SwOscillatorState){0, 0}, 0, 1, angle, damping)};
}

/* The value of the cubic through both states where it turns, or else at the step's end. Its time
 * is a share of the step. */
static SwOscillatorPeak peak_in_step(SwOscillatorState before, SwOscillatorState after,
                                     double angle)
{
    if (before.w * after.w >= 0)
        return (SwOscillatorPeak){after.p, 1};
    const double s = before.w / (before.w - after.w);
    const double rise = after.p - before.p;
    const double bulge = (1 - s) * (angle * before.w - rise) - s * (angle * after.w - rise);
    return (SwOscillatorPeak){before.p + s * rise + s * (1 - s) * bulge, s};
}

SwOscillatorPeak sw_oscillator_peak(const SwSeries *motion, double omega, double damping)
{
    const double dt = sw_motion_step(motion);
    const int substeps = (int)MIN(ceil(omega * dt / LARGEST_ANGLE), MAX_SUBSTEPS);
    const double share = 1.0 / substeps;
    const double angle = omega * dt * share;
    const SwOscillatorStep step = sw_oscillator_step(angle, damping);
    const double *ground = motion->acceleration;

    SwOscillatorPeak peak = {0};
    double worth_a_look = 0;
    SwOscillatorState state = {0};
    for (int i = 0; i + 1 < motion->count; i++) {
        const double change = (ground[i + 1] - ground[i]) * share;
        for (int k = 0; k < substeps; k++) {
            const double start = ground[i] + k * change;
            const SwOscillatorState before = state;
            state = sw_oscillator_advance(&step, before, start, start + change);
            if (fabs(before.p) <= worth_a_look && fabs(state.p) <= worth_a_look)
                continue;
            const SwOscillatorPeak found = angle <= LARGEST_ANGLE
                                               ? peak_in_step(before, state, angle)
                                               : (SwOscillatorPeak){state.p, 1};
            if (fabs(found.value) > fabs(peak.value)) {
                peak = (SwOscillatorPeak){found.value, (i + (k + found.time) * share) * dt};
                worth_a_look = fabs(peak.value) / LARGEST_OVERSHOOT;
            }
        }
    }
    return peak;
}
