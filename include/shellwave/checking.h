/* The weather that a roof must stand, and the rules that it is checked by. */
#pragma once

typedef enum {
    SW_WIND_WINDWARD,
    SW_WIND_MIDDLE,
    SW_WIND_LEEWARD,
    SW_WIND_ZONES,
} SwWindZone;

typedef struct {
    double snow;        /* Pa on the ground */
    double snow_depth;  /* m, in the place of that; 0: not given */
    double snow_weight; /* N/m³; 0: by the rules */
    double wind;        /* Pa: velocity pressure */
    /* Outside, + presses; NAN: by the rules. */
    double wind_coefficients[SW_WIND_ZONES];
} SwWeather;

typedef enum {
    SW_RULES_AUTOMATIC, /* by the spectrum and the snow */
    SW_RULES_JAPAN,
    SW_RULES_JAPAN_HEAVY_SNOW,
    SW_RULES_EUROCODE,
    SW_RULES_ELASTIC,
} SwRules;

typedef enum {
    SW_CHECK_BOTH_LIMITS,
    SW_CHECK_DAMAGE_LIMIT,
} SwCheckedLimits;

typedef enum {
    SW_TUBES_COLD_FORMED,
    SW_TUBES_HOT_FINISHED,
} SwTubeFinish;

#define SW_MAX_OWN_COMBINATIONS 32

typedef struct {
    SwRules rules;
    SwCheckedLimits limits; /* of the Japanese spectrum */
    SwTubeFinish tube_finish;
    double deflection_limit; /* the span over it; 0: none */
    int combination_count;
    const char *combinations[SW_MAX_OWN_COMBINATIONS]; /* the user's formulas, interned */
} SwChecking;
