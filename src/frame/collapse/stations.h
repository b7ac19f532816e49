/* How a member bends between its nodes.
 *
 * In each plane, k = curvature × length is a polynomial in ξ = x / L, fixed by its values at the
 * stations of Lobatto's rule, whose weights w add to 1. The slope from the chord is θ(ξ), with
 * θ′ = k and a mean of 0. The coordinates a are those of a pinned strut's buckling modes, in which
 * both sums of squares fall apart: Σ w k² = Σ a², and ∫θ² dξ = Σ g a². */
#pragma once

#include <glib.h>

#define SW_STATIONS 7

typedef struct {
    double weight[SW_STATIONS];                 /* w */
    double curvature[SW_STATIONS][SW_STATIONS]; /* station × mode: k */
    double bowing[SW_STATIONS];                 /* per mode: g */
    double end_slope[2][SW_STATIONS];           /* end × mode */
    /* term × mode: θ in the Legendre polynomials from P₁ on, each scaled to a mean square of 1. */
    double slope[SW_STATIONS][SW_STATIONS];
} SwStations;

gboolean sw_stations_init(SwStations *stations, GError **error);
/* The distance from the chord at ξ, over the length, in the direction that the slope leads. */
double sw_stations_deflection(const SwStations *stations, const double modes[SW_STATIONS],
                              double place);
