/* Elastic design spectra. */
#pragma once

#include <shellwave/series.h>
#include <shellwave/vec3.h>

typedef enum {
    SW_SPECTRUM_JAPAN,
    SW_SPECTRUM_EUROCODE8,
    SW_SPECTRUM_ASCE7,
    SW_SPECTRUM_GB50011,
    SW_SPECTRUM_TABLE,
} SwSpectrumCode;

typedef enum {
    SW_JAPAN_DAMAGE_LIMIT,
    SW_JAPAN_SAFETY_LIMIT,
} SwJapanLimit;

#define SW_JAPAN_SAFETY_OVER_DAMAGE 5.0

typedef enum {
    SW_JAPAN_SOIL_I,
    SW_JAPAN_SOIL_II,
    SW_JAPAN_SOIL_III,
} SwJapanSoil;

typedef enum {
    SW_JAPAN_DAMPING_PAPER,        /* √(4.75 / (1 + 75h)) */
    SW_JAPAN_DAMPING_NOTIFICATION, /* 1.5 / (1 + 10h) */
} SwJapanDampingRule;

typedef enum {
    SW_EUROCODE_TYPE_1,
    SW_EUROCODE_TYPE_2,
} SwEurocodeType;

typedef enum {
    SW_EUROCODE_GROUND_A,
    SW_EUROCODE_GROUND_B,
    SW_EUROCODE_GROUND_C,
    SW_EUROCODE_GROUND_D,
    SW_EUROCODE_GROUND_E,
} SwEurocodeGround;

typedef struct {
    SwSpectrumCode code;
    struct {
        SwJapanLimit limit;
        SwJapanSoil soil;
        SwJapanDampingRule damping_rule;
        double zone;
    } japan;
    struct {
        SwEurocodeType type;
        SwEurocodeGround ground;
        double ag; /* g */
    } eurocode;
    struct {
        double sds; /* g */
        double sd1; /* g */
        double tl;  /* s */
    } asce;
    struct {
        double alpha_max; /* g */
        double tg;        /* s */
    } gb;
    SwSeries *table; /* for SW_SPECTRUM_TABLE; held by whoever holds the spectrum */
} SwSpectrum;

/* The ground motion that a structure is analysed for. */
typedef struct {
    SwSpectrum spectrum;
    double damping; /* ratio of critical */
    SwAxis direction;
} SwExcitation;

/* Pseudo-acceleration in m/s² at a period in s, which must not pass the longest period. */
double sw_spectrum_acceleration(const SwExcitation *excitation, double period);
/* Where the spectrum ends, in s; INFINITY if it does not. */
double sw_spectrum_longest_period(const SwSpectrum *spectrum);
/* Fails, naming the period, if the spectrum does not reach it or its table is missing. */
gboolean sw_spectrum_check_period(const SwSpectrum *spectrum, double period, GError **error);

/* One translated line of plain text that names the code, its level and its values. */
char *sw_spectrum_describe(const SwExcitation *excitation);
/* Appends newly allocated, translated sentences on what was assumed: a damping correction
 * from another code, or the horizontal spectrum used for vertical motion. */
void sw_spectrum_add_notes(const SwExcitation *excitation, GPtrArray *notes);
