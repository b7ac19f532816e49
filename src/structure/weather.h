/* Snow and wind as load cases on a structure's faces. docs/loads.md gives their shapes. */
#pragma once

#include "structure/building.h"

#include <shellwave/checking.h>

typedef enum {
    SW_SHAPES_JAPAN,
    SW_SHAPES_EUROCODE,
} SwLoadShapes;

/* Adds the uniform case, whose loads it returns, and then the uneven ones: across Y and, unless the
 * roof spans one way, across X. ground is in Pa. */
const SwNodeVector *sw_snow_add_cases(SwStructure *structure, SwLoadShapes shapes, double ground,
                                      gboolean one_way);

/* Coefficients of pressure. */
typedef struct {
    double outside[2][SW_WIND_ZONES]; /* the two differ only to windward, if at all */
    double inside[2];
} SwWindShape;

/* For the rise and the height of the eaves, each over the span. */
SwWindShape sw_wind_shape(SwLoadShapes shapes, double rise, double height);
/* Adds a case for each sense along Y, windward coefficient and inside pressure, and returns the
 * coefficients that it took. walls are of SwWall. */
SwWindShape sw_wind_add_cases(SwStructure *structure, SwLoadShapes shapes, const SwWeather *weather,
                              const GArray *walls);
