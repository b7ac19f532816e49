#pragma once

#include <math.h>
#include <shellwave/axis.h>

#define SW_GRAVITY 9.80665 /* m/s² */

typedef union {
    struct {
        double x, y, z;
    };
    double at[3]; /* by SwAxis */
} SwVec3;

static inline SwVec3 sw_vec3(double x, double y, double z)
{
    return (SwVec3){.at = {x, y, z}};
}

static inline SwVec3 sw_vec3_add(SwVec3 a, SwVec3 b)
{
    return sw_vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline SwVec3 sw_vec3_sub(SwVec3 a, SwVec3 b)
{
    return sw_vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline SwVec3 sw_vec3_scale(SwVec3 a, double factor)
{
    return sw_vec3(a.x * factor, a.y * factor, a.z * factor);
}

static inline double sw_vec3_dot(SwVec3 a, SwVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline SwVec3 sw_vec3_cross(SwVec3 a, SwVec3 b)
{
    return sw_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double sw_vec3_length(SwVec3 a)
{
    return sqrt(sw_vec3_dot(a, a));
}

static inline SwVec3 sw_vec3_unit(SwVec3 a)
{
    return sw_vec3_scale(a, 1 / sw_vec3_length(a));
}

/* Square to the axes. */
typedef struct {
    SwVec3 low;
    SwVec3 high;
} SwBox;

static inline SwBox sw_box_empty(void)
{
    return (SwBox){.low = sw_vec3(INFINITY, INFINITY, INFINITY),
                   .high = sw_vec3(-INFINITY, -INFINITY, -INFINITY)};
}

static inline void sw_box_include(SwBox *box, SwVec3 point)
{
    for (int k = 0; k < 3; k++) {
        box->low.at[k] = point.at[k] < box->low.at[k] ? point.at[k] : box->low.at[k];
        box->high.at[k] = point.at[k] > box->high.at[k] ? point.at[k] : box->high.at[k];
    }
}

static inline SwVec3 sw_box_middle(SwBox box)
{
    return sw_vec3_scale(sw_vec3_add(box.low, box.high), 0.5);
}
