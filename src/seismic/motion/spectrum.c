#include "seismic/motion/spectrum.h"

#include "base/error.h"
#include "seismic/motion/motion.h"

#include <glib/gi18n-lib.h>

#define REFERENCE_DAMPING 0.05
#define LEAST_PLAUSIBLE_PEAK 0.01 /* g */
#define GB_LONGEST_PERIOD 6.0     /* s */
#define EUROCODE_LONGEST_PERIOD 4.0
#define MOST_VERTICAL_BEHAVIOUR 1.5
#define LATEST_TABLE_START 0.05 /* s: by then a spectrum is close to the ground's own peak */
/* A gap in a table is wide from this ratio of its periods, if it is also this long in s. */
#define WIDE_GAP_RATIO 3.0
#define WIDE_GAP 0.3

static double japan_soil_factor(SwJapanSoil soil, double period)
{
    if (soil == SW_JAPAN_SOIL_I)
        return CLAMP(0.864 / MAX(period, 0.1), 1.35, 1.5);
    return CLAMP(1.5 * period / 0.64, 1.5, soil == SW_JAPAN_SOIL_II ? 2.025 : 2.7);
}

static double japan_damping_factor(const SwExcitation *excitation)
{
    if (excitation->spectrum.japan.damping_rule == SW_JAPAN_DAMPING_PAPER)
        return sqrt(4.75 / (1 + 75 * excitation->damping));
    return 1.5 / (1 + 10 * excitation->damping);
}

static double japan(const SwExcitation *excitation, double period)
{
    const SwSpectrum *spectrum = &excitation->spectrum;
    const double bedrock = period < 0.16 ? 0.64 + 6 * period : MIN(1.6, 1.024 / period);
    const double level =
        spectrum->japan.limit == SW_JAPAN_SAFETY_LIMIT ? SW_JAPAN_SAFETY_OVER_DAMAGE : 1;
    return spectrum->japan.zone * japan_soil_factor(spectrum->japan.soil, period) *
           japan_damping_factor(excitation) * level * bedrock;
}

static double eurocode_eta(double damping)
{
    return MAX(sqrt(10 / (5 + 100 * damping)), 0.55);
}

/* A straight rise to a plateau, then constant velocity, then constant displacement. */
typedef struct {
    double ground, plateau;
    double tb, tc, td; /* s: where each of the first three branches ends */
} FourBranches;

static double four_branches(FourBranches shape, double period)
{
    if (period < shape.tb)
        return shape.ground + (shape.plateau - shape.ground) * period / shape.tb;
    if (period <= shape.tc)
        return shape.plateau;
    return shape.plateau * shape.tc / period * MIN(1, shape.td / period);
}

double sw_spectrum_behaviour_factor(const SwExcitation *excitation)
{
    if (excitation->spectrum.code != SW_SPECTRUM_EUROCODE8)
        return 1;
    const double q = fmax(excitation->spectrum.eurocode.behaviour, 1);
    return excitation->direction == SW_Z ? fmin(q, MOST_VERTICAL_BEHAVIOUR) : q;
}

SwExcitation sw_excitation_elastic(const SwExcitation *excitation)
{
    SwExcitation elastic = *excitation;
    elastic.spectrum.eurocode.behaviour = 1;
    return elastic;
}

static double eurocode(const SwExcitation *excitation, double period)
{
    static const FourBranches horizontal[2][5] = {
        {{1.0, 2.5, 0.15, 0.4, 2.0},
         {1.2, 2.5, 0.15, 0.5, 2.0},
         {1.15, 2.5, 0.20, 0.6, 2.0},
         {1.35, 2.5, 0.20, 0.8, 2.0},
         {1.4, 2.5, 0.15, 0.5, 2.0}},
        {{1.0, 2.5, 0.05, 0.25, 1.2},
         {1.35, 2.5, 0.05, 0.25, 1.2},
         {1.5, 2.5, 0.10, 0.25, 1.2},
         {1.8, 2.5, 0.10, 0.30, 1.2},
         {1.6, 2.5, 0.05, 0.25, 1.2}},
    };
    static const FourBranches vertical[2] = {{0.90, 3.0, 0.05, 0.15, 1.0},
                                             {0.45, 3.0, 0.05, 0.15, 1.0}};
    const SwSpectrum *spectrum = &excitation->spectrum;
    FourBranches shape = excitation->direction == SW_Z
                             ? vertical[spectrum->eurocode.type]
                             : horizontal[spectrum->eurocode.type][spectrum->eurocode.ground];
    const double q = sw_spectrum_behaviour_factor(excitation);
    double least = 0;
    if (q > 1) {
        /* 3.2.2.5: vertical motion takes the same formulas, on its own ground value. */
        least = period > shape.tc ? 0.2 * (excitation->direction == SW_Z ? shape.ground : 1) : 0;
        shape.plateau = shape.ground * 2.5 / q;
        shape.ground *= 2.0 / 3;
    } else {
        /* The tables give the plateau as a multiple of the ground value. */
        shape.plateau *= shape.ground * eurocode_eta(excitation->damping);
    }
    return SW_GRAVITY * spectrum->eurocode.ag * fmax(four_branches(shape, period), least);
}

/* Over C_v S_DS, which is two thirds of C_v S_MS. */
static double asce_vertical_shape(double period)
{
    if (period <= 0.15)
        return CLAMP(0.3 + 20 * (period - 0.025), 0.3, 0.8);
    return 0.8 * pow(0.15 / period, 0.75);
}

static double asce(const SwExcitation *excitation, double period)
{
    const SwSpectrum *spectrum = &excitation->spectrum;
    const double sds = spectrum->asce.sds;
    const double ts = spectrum->asce.sd1 / sds;
    const FourBranches shape = {0.4 * sds, sds, 0.2 * ts, ts, spectrum->asce.tl};
    double value = four_branches(shape, period);
    /* Section 11.9 keeps the vertical spectrum above half of the horizontal one. */
    if (excitation->direction == SW_Z && sw_spectrum_has_vertical(spectrum))
        value = fmax(spectrum->asce.cv * sds * asce_vertical_shape(period), value / 2);
    return SW_GRAVITY * eurocode_eta(excitation->damping) * value;
}

static double gb(const SwExcitation *excitation, double period)
{
    const double damping = excitation->damping;
    const double shortfall = REFERENCE_DAMPING - damping;
    const double gamma = 0.9 + shortfall / (0.3 + 6 * damping);
    const double eta1 = MAX(0, 0.02 + shortfall / (4 + 32 * damping));
    const double eta2 = MAX(0.55, 1 + shortfall / (0.08 + 1.6 * damping));
    const double tg = excitation->spectrum.gb.tg;
    double shape = eta2;
    if (period < 0.1)
        shape = 0.45 + (eta2 - 0.45) * period / 0.1;
    else if (period > 5 * tg)
        shape = eta2 * pow(0.2, gamma) - eta1 * (period - 5 * tg);
    else if (period > tg)
        shape = eta2 * pow(tg / period, gamma);
    return SW_GRAVITY * excitation->spectrum.gb.alpha_max * shape;
}

/* The row that starts the interval in which a period lies. */
static int row_below(const SwSeries *series, double period)
{
    int low = 0;
    int high = series->count - 1;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        *(series->seconds[middle] < period ? &low : &high) = middle;
    }
    return low;
}

static double table(const SwSeries *series, double period)
{
    if (period <= series->seconds[0])
        return series->acceleration[0];
    const int low = row_below(series, period);
    const int high = low + 1;
    const double share =
        (period - series->seconds[low]) / (series->seconds[high] - series->seconds[low]);
    return (1 - share) * series->acceleration[low] + share * series->acceleration[high];
}

static double unscaled(const SwExcitation *excitation, double period)
{
    switch (excitation->spectrum.code) {
    case SW_SPECTRUM_JAPAN:
        return japan(excitation, period);
    case SW_SPECTRUM_EUROCODE8:
        return eurocode(excitation, period);
    case SW_SPECTRUM_ASCE7:
        return asce(excitation, period);
    case SW_SPECTRUM_GB50011:
        return gb(excitation, period);
    case SW_SPECTRUM_TABLE:
        return table(excitation->spectrum.table, period);
    }
    g_assert_not_reached();
}

gboolean sw_spectrum_has_vertical(const SwSpectrum *spectrum)
{
    return spectrum->code == SW_SPECTRUM_EUROCODE8 ||
           (spectrum->code == SW_SPECTRUM_ASCE7 && spectrum->asce.vertical == SW_ASCE_OWN_VERTICAL);
}

static gboolean takes_vertical_ratio(const SwExcitation *excitation)
{
    return excitation->direction == SW_Z && !sw_spectrum_has_vertical(&excitation->spectrum);
}

double sw_spectrum_acceleration(const SwExcitation *excitation, double period)
{
    const double ratio = takes_vertical_ratio(excitation) ? excitation->spectrum.vertical_ratio : 1;
    return ratio * unscaled(excitation, period);
}

double sw_spectrum_longest_period(const SwSpectrum *spectrum)
{
    if (spectrum->code == SW_SPECTRUM_TABLE)
        return spectrum->table != NULL ? spectrum->table->seconds[spectrum->table->count - 1] : 0;
    if (spectrum->code == SW_SPECTRUM_EUROCODE8)
        return EUROCODE_LONGEST_PERIOD;
    return spectrum->code == SW_SPECTRUM_GB50011 ? GB_LONGEST_PERIOD : INFINITY;
}

gboolean sw_spectrum_check_period(const SwSpectrum *spectrum, double period, GError **error)
{
    if (spectrum->code == SW_SPECTRUM_TABLE && spectrum->table == NULL)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("The design asks for its own spectrum, but no table has been imported"));
    const double longest = sw_spectrum_longest_period(spectrum);
    if (period > longest)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("A period of %.4g s lies beyond the spectrum, which ends at %g s"), period,
                       longest);
    return TRUE;
}

gboolean sw_spectrum_check_start(const SwSpectrum *spectrum, double shortest, GError **error)
{
    const SwSeries *series = spectrum->table;
    if (spectrum->code != SW_SPECTRUM_TABLE || series->seconds[0] <= LATEST_TABLE_START ||
        (series->count > 1 && series->acceleration[1] >= series->acceleration[0]))
        return TRUE;
    return sw_fail(error, SW_ERROR_INPUT,
                   _("Periods from %.3g to %g s lie below the spectrum, which starts at %g s and "
                     "falls from there, so its peak is unknown. Add its rows from period 0"),
                   shortest < series->seconds[0] ? shortest : 0, series->seconds[0],
                   series->seconds[0]);
}

typedef struct {
    double acceleration;
    double velocity; /* S_A T */
} Highest;

static void raise_highest(Highest *highest, const SwExcitation *excitation, double period)
{
    const SwExcitation elastic = sw_excitation_elastic(excitation);
    const double acceleration = unscaled(&elastic, period);
    highest->acceleration = MAX(highest->acceleration, acceleration);
    highest->velocity = MAX(highest->velocity, acceleration * period);
}

/* A code's curve has both largest values on a plateau or a smooth top, so few samples find them. A
 * table's can be at any row. */
double sw_spectrum_rigid_onset(const SwExcitation *excitation)
{
    enum {
        SAMPLES = 200
    };
    const SwSpectrum *spectrum = &excitation->spectrum;
    const double longest = fmin(4, sw_spectrum_longest_period(spectrum));
    const double step = pow(0.01 / longest, 1.0 / SAMPLES);
    Highest highest = {0};
    double period = longest;
    for (int i = 0; i <= SAMPLES; i++, period *= step)
        raise_highest(&highest, excitation, period);
    for (int i = 0; spectrum->code == SW_SPECTRUM_TABLE && i < spectrum->table->count; i++)
        raise_highest(&highest, excitation, fmin(spectrum->table->seconds[i], longest));
    return highest.acceleration / highest.velocity;
}

gboolean sw_spectrum_warn_of_gap(const SwSpectrum *spectrum, double period, GPtrArray *notes)
{
    const SwSeries *series = spectrum->table;
    if (spectrum->code != SW_SPECTRUM_TABLE)
        return FALSE;
    const gboolean held = period <= series->seconds[0];
    const int row = row_below(series, period);
    const double start = held ? 0 : series->seconds[row];
    const double end = series->seconds[held ? 0 : row + 1];
    const gboolean plateau = !held && series->acceleration[row] == series->acceleration[row + 1];
    if (plateau || end < WIDE_GAP_RATIO * start || end - start < WIDE_GAP)
        return FALSE;
    g_ptr_array_add(
        notes, g_strdup_printf(_("A dominant mode, at %.3g s, lies in one wide interval of the "
                                 "spectrum table, from %g to %g s. If the true spectrum peaks "
                                 "in there, the forces are too low: add rows."),
                               period, start, end));
    return TRUE;
}

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} Decimal;

/* Descriptions go into exported files, so their numbers have a decimal point in every locale. */
static Decimal decimal(double value)
{
    Decimal number;
    g_ascii_formatd(number.text, sizeof number.text, "%.4g", value);
    return number;
}

static char *describe_japan(const SwExcitation *excitation)
{
    static const char *const soils[] = {"I", "II", "III"};
    const SwSpectrum *spectrum = &excitation->spectrum;
    return g_strdup_printf(
        spectrum->japan.limit == SW_JAPAN_DAMAGE_LIMIT
            ? _("Japan, damage limit, soil %s, zone factor %s, damping factor %s")
            : _("Japan, safety limit, soil %s, zone factor %s, damping factor %s"),
        soils[spectrum->japan.soil], decimal(spectrum->japan.zone).text,
        decimal(japan_damping_factor(excitation)).text);
}

static char *describe_code(const SwExcitation *excitation)
{
    const SwSpectrum *spectrum = &excitation->spectrum;
    switch (spectrum->code) {
    case SW_SPECTRUM_JAPAN:
        return describe_japan(excitation);
    case SW_SPECTRUM_EUROCODE8:
        if (excitation->direction == SW_Z)
            return g_strdup_printf(_("Eurocode 8, vertical, type %d, ground acceleration %s g"),
                                   (int)spectrum->eurocode.type + 1,
                                   decimal(spectrum->eurocode.ag).text);
        return g_strdup_printf(_("Eurocode 8, type %d, ground %c, ground acceleration %s g"),
                               (int)spectrum->eurocode.type + 1,
                               'A' + (int)spectrum->eurocode.ground,
                               decimal(spectrum->eurocode.ag).text);
    case SW_SPECTRUM_ASCE7:
        if (excitation->direction == SW_Z && sw_spectrum_has_vertical(spectrum))
            return g_strdup_printf(_("ASCE 7-16, vertical, SDS = %s g, Cv = %s"),
                                   decimal(spectrum->asce.sds).text,
                                   decimal(spectrum->asce.cv).text);
        return g_strdup_printf(_("ASCE 7-16, SDS = %s g, SD1 = %s g, TL = %s s"),
                               decimal(spectrum->asce.sds).text, decimal(spectrum->asce.sd1).text,
                               decimal(spectrum->asce.tl).text);
    case SW_SPECTRUM_GB50011:
        return g_strdup_printf(_("GB 50011, αmax = %s, Tg = %s s"),
                               decimal(spectrum->gb.alpha_max).text, decimal(spectrum->gb.tg).text);
    case SW_SPECTRUM_TABLE:
        if (spectrum->table == NULL)
            return g_strdup(_("Own table"));
        return g_strdup_printf(_("Own table “%s”, peak %s g"), spectrum->table->name,
                               decimal(sw_motion_peak(spectrum->table) / SW_GRAVITY).text);
    }
    g_assert_not_reached();
}

char *sw_spectrum_describe(const SwExcitation *excitation)
{
    g_autofree char *code = describe_code(excitation);
    const double q = sw_spectrum_behaviour_factor(excitation);
    if (q > 1)
        return g_strdup_printf(_("%s, behaviour factor %s"), code, decimal(q).text);
    if (!takes_vertical_ratio(excitation))
        return g_steal_pointer(&code);
    return g_strdup_printf(_("%s; vertical motion takes %s times the horizontal spectrum"), code,
                           decimal(excitation->spectrum.vertical_ratio).text);
}

void sw_spectrum_add_notes(const SwExcitation *excitation, GPtrArray *notes)
{
    const SwSpectrum *spectrum = &excitation->spectrum;
    const SwSpectrumCode code = spectrum->code;
    if (code == SW_SPECTRUM_TABLE && spectrum->table != NULL &&
        sw_motion_peak(spectrum->table) < LEAST_PLAUSIBLE_PEAK * SW_GRAVITY)
        g_ptr_array_add(
            notes, g_strdup_printf(_("The spectrum table peaks at only %s g. Is its unit right?"),
                                   decimal(sw_motion_peak(spectrum->table) / SW_GRAVITY).text));
    if (code == SW_SPECTRUM_ASCE7 && spectrum->asce.sd1 > spectrum->asce.sds * spectrum->asce.tl)
        g_ptr_array_add(notes, g_strdup(_("SD1/SDS is longer than TL, which ASCE 7 does not "
                                          "foresee. Check the three values.")));
    if (code == SW_SPECTRUM_ASCE7 && fabs(excitation->damping - REFERENCE_DAMPING) > 1e-9)
        g_ptr_array_add(notes,
                        g_strdup_printf(_("ASCE 7 gives its spectrum for 5 %% damping. It is "
                                          "corrected to %s %% by Eurocode 8’s factor η = %s."),
                                        decimal(100 * excitation->damping).text,
                                        decimal(eurocode_eta(excitation->damping)).text));
    if (code == SW_SPECTRUM_ASCE7 && !sw_spectrum_has_vertical(spectrum))
        g_ptr_array_add(notes, g_strdup(_("Vertical motion takes the horizontal spectrum. ASCE 7’s "
                                          "own vertical spectrum can be higher.")));
    if (code == SW_SPECTRUM_EUROCODE8 && spectrum->eurocode.behaviour > 2)
        g_ptr_array_add(notes,
                        g_strdup(_("A behaviour factor above 2 needs dissipative details and "
                                   "capacity design, which are not checked.")));
    if (code == SW_SPECTRUM_TABLE)
        g_ptr_array_add(notes, g_strdup(_("The spectrum table is used as given, with no correction "
                                          "for damping.")));
}
