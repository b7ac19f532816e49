/* One step along the path, by Riks's arc-length method: a move along the tangent, and then Newton's
 * corrections in the plane square to it.
 *
 * Lengths are in a metric that divides the motion, between the nodes too, and the load factor each
 * by its own scale. The scales start at a linear estimate of collapse and grow with the path, so a
 * length of 0.1 is always about a tenth of the way. */
#pragma once

#include "frame/collapse/equilibrium.h"

typedef struct {
    SwEquilibrium *equilibrium;
    double motion_scale; /* m */
    double factor_scale;
    /* These are vectors of unknowns. */
    double *metric;
    double *origin;       /* where the present load began */
    double *tangent;      /* of unit length, at the last step that was accepted */
    double *next_tangent; /* at the last that was tried */
    double *last_correction;
    double *scratch;
} SwStepper;

typedef struct {
    gboolean converged;
    gboolean met_instability; /* at any of its iterations */
    int iterations;
    /* If it converged. */
    gboolean is_stable;
    gboolean is_rising;
    double bend; /* rad: how far the path turned */
} SwTrial;

/* Takes the equilibrium. */
SwStepper *sw_stepper_new(SwEquilibrium *equilibrium);
void sw_stepper_free(SwStepper *stepper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwStepper, sw_stepper_free)

/* Holds the present load, and sets out to raise another. estimate: of its factor at collapse. */
void sw_stepper_begin_load(SwStepper *stepper, const SwNodeVector *loads, double estimate);
/* From the last step that was accepted. With fixes_load, the corrections leave the factor alone. A
 * task that is cancelled keeps it from converging. */
SwTrial sw_stepper_try(SwStepper *stepper, double length, gboolean fixes_load, const SwTask *task);
/* Where Newton's method is drawn to an unstable state, a stable one may yet lie close by, in which
 * some fibres unload. This seeks it downhill in energy, at the load a length ahead. */
SwTrial sw_stepper_seek_stable(SwStepper *stepper, double length, const SwTask *task);
void sw_stepper_accept(SwStepper *stepper);
/* Tries to step from a peak onto the falling branch. */
SwTrial sw_stepper_turn_down(SwStepper *stepper, double length, const SwTask *task);

/* These are of the last step that was accepted. */
double sw_stepper_get_factor(const SwStepper *stepper);
double sw_stepper_get_rise(const SwStepper *stepper);      /* of the factor, per length */
double sw_stepper_get_distance(SwStepper *stepper);        /* from the origin */
double sw_stepper_get_motion(SwStepper *stepper);          /* m, likewise */
double sw_stepper_get_stiffness(const SwStepper *stepper); /* the factor per work of its load */
/* sw_equilibrium_usage() a length along the tangent. */
double sw_stepper_predict_usage(SwStepper *stepper, double length);
