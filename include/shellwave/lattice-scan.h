/* A design's main results across the whole range of one slider. */
#pragma once

#include <shellwave/lattice-analysis.h>

#define SW_SCAN_MODES 8

/* Every result is NAN where the design is impossible, or has fewer modes. */
typedef struct {
    double value;                        /* of the parameter */
    double periods[SW_SCAN_MODES];       /* s: the longest that the ground motion can excite */
    double energy_ratios[SW_SCAN_MODES]; /* of the same modes */
    double dominant_periods[SW_DOMINANT_COUNT];
    double dominant_energy_ratios[SW_DOMINANT_COUNT];
    double cqc_moment; /* N·m, the largest */
    double two_mode_moment;
} SwScanPoint;

typedef struct {
    const SwParameter *parameter;
    double design_value; /* where the design itself stands; NAN leaves it unmarked */
    int count;
    SwScanPoint *points;
} SwLatticeScan;

/* parameter is a number among sw_lattice_parameters. */
SwLatticeScan *sw_lattice_scan_new(const SwLatticeDesign *design, const SwParameter *parameter,
                                   const SwTask *task, GError **error);
void sw_lattice_scan_free(SwLatticeScan *scan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwLatticeScan, sw_lattice_scan_free)
