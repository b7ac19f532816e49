/* Design spectra. */
#pragma once

#include "base/vec3.h"
#include "seismic/series.h"

#include <shellwave/excitation.h>

/* Pseudo-acceleration in m/s² at a period in s, which must not pass the longest period. */
double sw_spectrum_acceleration(const SwExcitation *excitation, double period);
/* q, by which forces are reduced and displacements raised again; 1 for an elastic spectrum. */
double sw_spectrum_behaviour_factor(const SwExcitation *excitation);
SwExcitation sw_excitation_elastic(const SwExcitation *excitation); /* what the ground does */
gboolean sw_spectrum_has_vertical(const SwSpectrum *spectrum);
/* Where the spectrum ends, in s; INFINITY if it does not. */
double sw_spectrum_longest_period(const SwSpectrum *spectrum);
/* Fails, naming the period, if the spectrum does not reach it or its table is missing. */
gboolean sw_spectrum_check_period(const SwSpectrum *spectrum, double period, GError **error);
/* Fails, naming the periods from this shortest one up, if a table starts too late to be held level
 * below its first row. */
gboolean sw_spectrum_check_start(const SwSpectrum *spectrum, double shortest, GError **error);
/* Gupta's f₁ in Hz: the largest S_A over the largest S_A T. Modes above it start to move in step
 * with the ground. */
double sw_spectrum_rigid_onset(const SwExcitation *excitation);
/* Appends a translated sentence if the period lies between two rows of a table that are so far
 * apart that a peak could hide between them. Returns whether it did. */
gboolean sw_spectrum_warn_of_gap(const SwSpectrum *spectrum, double period, GPtrArray *notes);

/* One translated line of plain text that names the code, its level and its values. */
char *sw_spectrum_describe(const SwExcitation *excitation);
/* Appends newly allocated, translated sentences on what was assumed, such as a damping
 * correction from another code. */
void sw_spectrum_add_notes(const SwExcitation *excitation, GPtrArray *notes);
