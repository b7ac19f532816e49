#include "gridshell/compass.h"

#include <stdlib.h>

#define BISECTIONS 50
#define NEWTON_STEPS 30

static SwVec3 nowhere(void)
{
    return sw_vec3(NAN, NAN, NAN);
}

static SwVec3 *node_at(const SwCompassNet *net, int i, int j)
{
    return &net->nodes[(i + net->reach) * (net->reach + 1) + j];
}

/* The point one chord further along the vertical cut in the plan direction (dx, dy). */
static SwVec3 step_along_cut(const SwSurface *surface, SwVec3 from, int dx, int dy, double chord)
{
    SwVec3 point = from;
    double low = 0;
    double high = chord;
    for (int i = 0; i < BISECTIONS; i++) {
        const double run = (low + high) / 2;
        point.x = from.x + run * dx;
        point.y = from.y + run * dy;
        point.z = sw_surface_height(surface, point.x, point.y).z;
        const double rise = point.z - from.z;
        if (run * run + rise * rise > chord * chord)
            high = run;
        else
            low = run;
    }
    return point;
}

/* The point of the surface one chord from both p and q, by Newton's method from the guess. */
static SwVec3 intersect(const SwSurface *surface, SwVec3 p, SwVec3 q, SwVec3 guess, double chord)
{
    SwVec3 point = guess;
    for (int step = 0; step < NEWTON_STEPS; step++) {
        const SwSurfaceHeight height = sw_surface_height(surface, point.x, point.y);
        point.z = height.z;
        const SwVec3 a = sw_vec3_sub(point, p);
        const SwVec3 b = sw_vec3_sub(point, q);
        const double miss_a = (sw_vec3_dot(a, a) - chord * chord) / 2;
        const double miss_b = (sw_vec3_dot(b, b) - chord * chord) / 2;
        if (fabs(miss_a) + fabs(miss_b) < 1e-12 * chord * chord)
            return point;

        const double a_x = a.x + a.z * height.slope_x;
        const double a_y = a.y + a.z * height.slope_y;
        const double b_x = b.x + b.z * height.slope_x;
        const double b_y = b.y + b.z * height.slope_y;
        const double determinant = a_x * b_y - a_y * b_x;
        if (!(fabs(determinant) >= 1e-14))
            break;
        const double dx = (b_y * miss_a - a_y * miss_b) / determinant;
        const double dy = (a_x * miss_b - b_x * miss_a) / determinant;
        const double damping = fmin(1, chord / 2 / sqrt(dx * dx + dy * dy));
        point.x -= damping * dx;
        point.y -= damping * dy;
    }
    return nowhere();
}

/* side is the sign of x. Each node closes the cell of three earlier ones. */
static void fill_quadrant(SwCompassNet *net, const SwSurface *surface, double chord, int side)
{
    for (int i = side; abs(i) <= net->reach; i += side) {
        *node_at(net, i, 0) = step_along_cut(surface, *node_at(net, i - side, 0), side, 0, chord);
        for (int j = 1; j <= net->reach; j++) {
            const SwVec3 p = *node_at(net, i - side, j);
            const SwVec3 q = *node_at(net, i, j - 1);
            const SwVec3 guess = sw_vec3_sub(sw_vec3_add(p, q), *node_at(net, i - side, j - 1));
            const SwVec3 node = isnan(guess.x) ? guess : intersect(surface, p, q, guess, chord);
            const double turn = sw_vec3_cross(sw_vec3_sub(q, node), sw_vec3_sub(p, node)).z;
            const gboolean keeps_orientation = side * turn < 0;
            *node_at(net, i, j) = keeps_orientation ? node : nowhere();
        }
    }
}

SwCompassNet *sw_compass_net_new(const SwSurface *surface, double chord, int reach)
{
    SwCompassNet *net = g_new(SwCompassNet, 1);
    net->reach = reach;
    net->nodes = g_new(SwVec3, (2 * reach + 1) * (reach + 1));
    *node_at(net, 0, 0) = sw_vec3(0, 0, sw_surface_height(surface, 0, 0).z);
    for (int j = 1; j <= reach; j++)
        *node_at(net, 0, j) = step_along_cut(surface, *node_at(net, 0, j - 1), 0, 1, chord);
    fill_quadrant(net, surface, chord, -1);
    fill_quadrant(net, surface, chord, 1);
    return net;
}

void sw_compass_net_free(SwCompassNet *net)
{
    g_free(net->nodes);
    g_free(net);
}

SwVec3 sw_compass_net_node(const SwCompassNet *net, int i, int j)
{
    if (abs(i) > net->reach || abs(j) > net->reach)
        return nowhere();
    const SwVec3 node = *node_at(net, i, abs(j));
    return sw_vec3(node.x, j < 0 ? -node.y : node.y, node.z);
}
