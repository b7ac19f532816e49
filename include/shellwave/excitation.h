/* The earthquake that a roof is analysed for. */
#pragma once

#include <shellwave/axis.h>

typedef struct SwSeries SwSeries; /* a spectrum table or a record */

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

typedef enum {
    SW_ASCE_OWN_VERTICAL,      /* section 11.9 */
    SW_ASCE_SCALED_HORIZONTAL, /* times the vertical ratio */
} SwAsceVertical;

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
        double ag;        /* g */
        double behaviour; /* q; 1: the elastic spectrum */
    } eurocode;
    struct {
        double sds; /* g */
        double sd1; /* g */
        double tl;  /* s */
        SwAsceVertical vertical;
        double cv;
    } asce;
    struct {
        double alpha_max; /* g */
        double tg;        /* s */
    } gb;
    double vertical_ratio; /* on the horizontal spectrum, where there is no vertical one */
    SwSeries *table;       /* for SW_SPECTRUM_TABLE; held by whoever holds the spectrum */
} SwSpectrum;

/* The ground motion that a structure is analysed for. */
typedef struct {
    SwSpectrum spectrum;
    double damping; /* ratio of critical */
    SwAxis direction;
} SwExcitation;
