#include "gridshell/surface.h"

#define PROJECTION_STEPS 6
#define PROJECTION_TOLERANCE 1e-11 /* m */

static SwSpline spline_through(double a, double b, double c, double d, double e)
{
    /* The three inner knots' equations, tridiagonal (1, 4, 1), solved in closed form. */
    const double first = a - 2 * b + c;
    const double last = c - 2 * d + e;
    const double middle = (4 * (b - 2 * c + d) - first - last) / 14;
    return (SwSpline){{a, b, c, d, e}, {0, (first - middle) / 4, middle, (last - middle) / 4, 0}};
}

/* position and slope count in knot spacings from the first knot. */
static double spline_at(const SwSpline *spline, double position, double *slope)
{
    const double inside = position > 0 ? MIN(position, SW_SPLINE_KNOTS - 1) : 0;
    const int knot = MIN((int)inside, SW_SPLINE_KNOTS - 2);
    const double *value = &spline->value[knot];
    const double *bend = &spline->bend[knot];
    const double b = inside - knot;
    const double a = 1 - b;
    *slope = value[1] - value[0] + (1 - 3 * a * a) * bend[0] + (3 * b * b - 1) * bend[1];
    return a * (value[0] + (a * a - 1) * bend[0]) + b * (value[1] + (b * b - 1) * bend[1]) +
           *slope * (position - inside);
}

SwSurface sw_surface_of(const SwGridshellDesign *design)
{
    const double *height = design->height;
    double q[SW_GRIDSHELL_SECTIONS];
    for (int i = 0; i < SW_GRIDSHELL_SECTIONS; i++)
        q[i] = log(4 * height[i] / (design->width[i] * design->width[i]));
    return (SwSurface){.spacing = design->length / (SW_SPLINE_KNOTS - 1),
                       .ridge = spline_through(0, height[0], height[1], height[2], 0),
                       .fall = spline_through(q[0], q[0], q[1], q[2], q[2])};
}

SwSurfaceHeight sw_surface_height(const SwSurface *surface, double x, double y)
{
    const double per_metre = 1 / surface->spacing;
    const double position = x * per_metre + (SW_SPLINE_KNOTS - 1) / 2.0;
    double ridge_slope = 0;
    double fall_slope = 0;
    const double ridge = spline_at(&surface->ridge, position, &ridge_slope);
    const double fall = exp(spline_at(&surface->fall, position, &fall_slope)) * y;
    return (SwSurfaceHeight){.z = ridge - fall * y,
                             .slope_x = (ridge_slope - fall * y * fall_slope) * per_metre,
                             .slope_y = -2 * fall};
}

SwVec3 sw_surface_project(const SwSurface *surface, SwVec3 point, SwVec3 *normal)
{
    for (int step = 0;; step++) {
        const SwSurfaceHeight height = sw_surface_height(surface, point.x, point.y);
        const SwVec3 up = sw_vec3(-height.slope_x, -height.slope_y, 1);
        const double gap = height.z - point.z;
        if (step == PROJECTION_STEPS || fabs(gap) < PROJECTION_TOLERANCE) {
            *normal = sw_vec3_unit(up);
            return sw_vec3(point.x, point.y, height.z);
        }
        point = sw_vec3_add(point, sw_vec3_scale(up, gap / sw_vec3_dot(up, up)));
    }
}

void sw_surface_drape(const SwSurface *surface, SwVec3 start, SwVec3 end, int parts, SwVec3 *points,
                      SwVec3 *normals)
{
    const SwVec3 chord = sw_vec3_sub(end, start);
    /* A support lies on the chord and not on the surface. Its offset fades towards the start. */
    const SwVec3 offset = sw_vec3_sub(end, sw_surface_project(surface, end, &normals[parts]));
    points[parts] = end;
    for (int i = 0; i < parts; i++) {
        const double along = (double)i / parts;
        const SwVec3 on_chord = sw_vec3_add(start, sw_vec3_scale(chord, along));
        points[i] = sw_vec3_add(sw_surface_project(surface, on_chord, &normals[i]),
                                sw_vec3_scale(offset, along));
    }
}
