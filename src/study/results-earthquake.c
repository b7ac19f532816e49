/* The results of modes A and B, of each way to combine the modes, and of the static loads. */
#include "study/results-private.h"

static gboolean has_mode(const SwLatticeStudy *study, int item)
{
    return item >= 0 && item < MIN(SW_DOMINANT_COUNT, study->analysis->response->modes->count);
}

static SwAxis axis_of(const SwLatticeStudy *study, int item)
{
    if (item < SW_PEAKS_COUNT)
        return study->analysis->response->direction;
    return (SwAxis)(item / SW_PEAKS_COUNT - 1);
}

static const SwStaticLoad *load_of(const SwLatticeStudy *study, int item)
{
    if (item % SW_PEAKS_COUNT == SW_PEAKS_ENVELOPE)
        return study->envelopes[axis_of(study, item)];
    return item == SW_PEAKS_TWO_MODE ? study->analysis->two_mode : NULL;
}

/* NULL for a time history, and for what the study lacks. */
static const SwFrameState *peaks_of(const SwLatticeStudy *study, int item)
{
    const SwResponse *response = study->responses[axis_of(study, item)];
    const SwStaticLoad *load = load_of(study, item);
    if (load != NULL)
        return load->peaks;
    switch (item % SW_PEAKS_COUNT) {
    case SW_PEAKS_DESIGN:
        return response != NULL ? response->design : NULL;
    case SW_PEAKS_CQC:
        return response != NULL ? response->cqc : NULL;
    case SW_PEAKS_SRSS:
        return study->srss;
    case SW_PEAKS_ABSOLUTE_SUM:
        return study->absolute_sum;
    default:
        return NULL;
    }
}

static gboolean has_peaks(const SwLatticeStudy *study, int item)
{
    return item == SW_PEAKS_HISTORY ? study->history != NULL : peaks_of(study, item) != NULL;
}

static gboolean has_load(const SwLatticeStudy *study, int item)
{
    return load_of(study, item) != NULL;
}

static double base_shear(const SwLatticeStudy *study, int item)
{
    if (item == SW_PEAKS_HISTORY)
        return study->history->base_shear.peak;
    return peaks_of(study, item)->base_force.at[axis_of(study, item)];
}

/* A load's two moments peak under one pattern, and so are combined before the patterns are. */
static double moment(const SwLatticeStudy *study, int item)
{
    if (item == SW_PEAKS_HISTORY)
        return study->history->moment.peak;
    const SwStaticLoad *load = load_of(study, item);
    return load != NULL ? load->max_moment : sw_frame_state_max_moment(peaks_of(study, item));
}

static double axial(const SwLatticeStudy *study, int item)
{
    if (item == SW_PEAKS_HISTORY)
        return study->history->max_axial;
    return sw_frame_state_max_axial(peaks_of(study, item));
}

// clang-format off
GETTER(period, study->analysis->dominant[item].peak.period)
GETTER(participation, study->analysis->dominant[item].peak.participation)
GETTER(mass_ratio, study->analysis->dominant[item].peak.mass_ratio)
GETTER(acceleration, study->analysis->dominant[item].peak.acceleration)
GETTER(energy_ratio, study->analysis->dominant[item].peak.energy_ratio)
GETTER(bending_energy_ratio, study->analysis->dominant[item].bending_energy_ratio)
GETTER(storey_period, study->storey->period)
GETTER(roof_period, study->storey->roof_period)
GETTER(period_ratio, study->storey->period / study->storey->roof_period)
GETTER(storey_mass_ratio, study->storey->mass_ratio)
GETTER(amplification, study->storey->amplification)
GETTER(patterns, load_of(study, item)->pattern_count)
GETTER(min_ratio, load_of(study, item)->min_ratio)
GETTER(max_ratio, load_of(study, item)->max_ratio)
GETTER(minor_min_ratio, load_of(study, item)->minor_min_ratio)
GETTER(minor_shortfall, load_of(study, item)->minor_shortfall)
GETTER(overshoot, load_of(study, item)->overshoot)
// clang-format on

static const SwResult mode[] = {
    {.key = "period_s", .label = N_("Period"), .unit = "s", .decimals = 4, .get = period},
    {.key = "participation_sqrt_kg",
     .label = N_("Participation factor"),
     .unit = "√kg",
     .decimals = 1,
     .detail = TRUE,
     .get = participation},
    {.key = "mass_ratio", .label = N_("Mass ratio"), .decimals = 3, .get = mass_ratio},
    {.key = "acceleration_m_s2",
     .label = N_("Acceleration"),
     .unit = "m/s²",
     .decimals = 3,
     .detail = TRUE,
     .get = acceleration},
    {.key = "energy_ratio", .label = N_("Energy ratio"), .decimals = 3, .get = energy_ratio},
    {.key = "bending_energy_ratio",
     .label = N_("Bending energy ratio"),
     .decimals = 3,
     .get = bending_energy_ratio},
};

static const SwResult peaks[] = {
    {.key = "base_shear_N",
     .label = N_("Base shear"),
     .help = N_("The sum of the reactions along the ground motion"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = base_shear},
    {.key = "max_moment_Nm",
     .label = N_("Largest moment"),
     .unit = "kN·m",
     .display_scale = 1e-3,
     .decimals = 3,
     .get = moment},
    {.key = "max_axial_N",
     .label = N_("Largest axial force"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = axial},
};

static const SwResult ratios[] = {
    {.key = "patterns",
     .label = N_("Patterns"),
     .help = N_("Each pattern acts with both signs"),
     .kind = SW_VALUE_INTEGER,
     .get = patterns},
    {.key = "min_ratio",
     .label = N_("Lowest ratio"),
     .help = N_("Static result over its peak, among the base shear and the moments, axial forces "
                "and reactions above 30 % of the largest of their kind. Below 1 is unsafe."),
     .decimals = 3,
     .safe = {0.9995, INFINITY},
     .get = min_ratio},
    {.key = "max_ratio",
     .label = N_("Highest ratio"),
     .help = N_("Among the same results"),
     .decimals = 3,
     .get = max_ratio},
    {.key = "minor_min_ratio",
     .label = N_("Lowest minor ratio"),
     .help = N_("The same for the smaller results"),
     .decimals = 3,
     .safe = {0.9995, INFINITY},
     .detail = TRUE,
     .get = minor_min_ratio},
    {.key = "minor_shortfall",
     .label = N_("Minor shortfall"),
     .help = N_("The most that a smaller result falls below its peak, as a share of the largest "
                "result of its kind"),
     .unit = "%",
     .display_scale = 100,
     .decimals = 1,
     .detail = TRUE,
     .get = minor_shortfall},
    {.key = "overshoot",
     .label = N_("Overshoot"),
     .help = N_("The most that any result passes its peak, over that peak or, if it is more, over "
                "30 % of the largest of its kind. The envelope aims at 20 % or less."),
     .unit = "%",
     .display_scale = 100,
     .decimals = 1,
     .safe = {0, SW_ENVELOPE_OVERSHOOT},
     .detail = TRUE,
     .get = overshoot},
};

static gboolean has_storey(const SwLatticeStudy *study, int item)
{
    return study->storey != NULL;
}

static const SwResult storey[] = {
    {.key = "period_s",
     .label = N_("Storey’s period"),
     .short_label = N_("Storey <i>T</i>"),
     .help = N_("Period of the columns and bearings, with the roof taken as rigid"),
     .symbol = "<i>T</i><sub>S</sub>",
     .unit = "s",
     .decimals = 3,
     .get = storey_period},
    {.key = "roof_period_s",
     .label = N_("Roof’s period on the ground"),
     .help = N_("Period of mode A of the same roof, with no columns and no bearings"),
     .symbol = "<i>T</i><sub>R</sub>",
     .unit = "s",
     .decimals = 3,
     .detail = TRUE,
     .get = roof_period},
    {.key = "period_ratio",
     .label = N_("Period ratio"),
     .help = N_("The storey’s period over the roof’s own. They resonate as it nears 1, or a higher "
                "mode’s share of it"),
     .symbol = "<i>R</i><sub>T</sub>",
     .decimals = 2,
     .get = period_ratio},
    {.key = "mass_ratio",
     .label = N_("Mass ratio of the storey"),
     .short_label = N_("Mass <i>R</i><sub>M</sub>"),
     .help = N_("All the mass that sways, over the roof’s"),
     .symbol = "<i>R</i><sub>M</sub>",
     .decimals = 2,
     .get = storey_mass_ratio},
    {.key = "amplification",
     .label = N_("Amplification"),
     .help = N_("The roof’s largest seismic moment, over that of the same roof on the ground"),
     .decimals = 2,
     .get = amplification},
};

const SwResultSet sw_storey_results = RESULT_SET(storey, has_storey);
const SwResultSet sw_mode_results = RESULT_SET(mode, has_mode);
const SwResultSet sw_peak_results = RESULT_SET(peaks, has_peaks);
const SwResultSet sw_ratio_results = RESULT_SET(ratios, has_load);
