/* Response spectrum analysis of a frame for one direction of ground motion. */
#pragma once

#include <shellwave/modes.h>
#include <shellwave/spectrum.h>

typedef enum {
    SW_COMBINE_CQC,
    SW_COMBINE_SRSS,
    SW_COMBINE_ABSOLUTE,
} SwModeCombination;

typedef struct {
    double period;        /* s */
    double participation; /* β, √kg */
    double mass_ratio;    /* β² over the free mass */
    double acceleration;  /* S_A, m/s² */
    double energy_ratio;  /* share of the strain energy of all modes */
} SwModalPeak;

typedef struct {
    SwAxis direction;
    double damping;
    SwModes *modes;        /* those that this direction can excite */
    SwModalPeak *peaks;    /* per mode */
    double *amplitudes;    /* per mode: β S_A / ω² */
    double free_mass;      /* kg */
    double strain_energy;  /* J, summed over the modes */
    SwMatrix *correlation; /* modes × modes: Der Kiureghian's ρ */
    SwFrameState *cqc;     /* base_force along the direction is the base shear */
} SwResponse;

/* Borrows the solver. */
SwResponse *sw_response_new(const SwSolver *solver, const SwExcitation *excitation,
                            const SwTask *task, GError **error);
void sw_response_free(SwResponse *response);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwResponse, sw_response_free)

double sw_cqc_correlation(double omega_i, double omega_j, double damping);
SwFrameState *sw_response_combine(const SwResponse *response, SwModeCombination rule);
/* The mode's strain energy without axial terms, over the whole strain energy of all modes. */
double sw_response_bending_energy_ratio(const SwResponse *response, int mode);
