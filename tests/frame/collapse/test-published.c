/* Four classic limit points, each in its own units. */
#include "../builder.h"
#include "push.h"
#include "support.h"

#define TOLERANCE 0.01
#define IN_PLANE (1 << SW_Y | 1 << (3 + SW_X) | 1 << (3 + SW_Z))

static SwCollapsePath *press(SwFrame *frame, SwVec3 place)
{
    g_autofree SwNodeVector *loads = point_load(frame, frame_node(frame, place), sw_vec3(0, 0, -1));
    SwCollapsePath *path = push(frame, NULL, &(SwCollapseRequest){.raised = loads});
    g_assert_cmpint(path->outcome, ==, SW_COLLAPSE_LIMIT_POINT);
    return path;
}

static void assert_peak(const SwCollapsePath *path, double factor, double displacement)
{
    assert_close(path->collapse_factor, factor, TOLERANCE);
    assert_close(sw_collapse_path_get_step(path, path->collapse_step)->displacement, displacement,
                 TOLERANCE);
}

static double trough(const SwCollapsePath *path)
{
    double least = INFINITY;
    for (int i = path->collapse_step; i < (int)path->steps->len; i++)
        least = fmin(least, sw_collapse_path_get_step(path, i)->factor);
    return least;
}

static void test_williams_toggle(gconstpointer data)
{
    const double width = 0.753;
    const double depth = 0.243;
    g_autoptr(SwFrame) frame = frame_begin((SwSection){.young_modulus = 10.3e6,
                                                       .shear_modulus = 4e6,
                                                       .area = width * depth,
                                                       .inertia_y = width * pow(depth, 3) / 12,
                                                       .inertia_z = depth * pow(width, 3) / 12,
                                                       .torsion_constant = 0.003});
    const SwVec3 crown = sw_vec3(0, 0, 0.386);
    for (int side = -1; side <= 1; side += 2) {
        frame_add_run(frame, sw_vec3(side * 12.943, 0, 0), crown, GPOINTER_TO_INT(data), 0);
        frame_node(frame, sw_vec3(side * 12.943, 0, 0))->restraint = SW_CLAMPED;
    }
    g_autoptr(SwCollapsePath) path = press(frame, crown);
    assert_peak(path, 33.9, 0.2325);
    assert_close(trough(path), 31.3, TOLERANCE);
}

static SwVec3 on_ring(double radius, double sixths, double height)
{
    return sw_vec3(radius * cos(sixths * G_PI / 3), radius * sin(sixths * G_PI / 3), height);
}

static void test_star_dome(void)
{
    g_autoptr(SwFrame) frame = frame_begin((SwSection){.young_modulus = 3.03e5,
                                                       .shear_modulus = 1.096e5,
                                                       .area = 3.17,
                                                       .inertia_y = 0.837,
                                                       .inertia_z = 0.837,
                                                       .torsion_constant = 1.411});
    const SwVec3 crown = sw_vec3(0, 0, 8.216);
    for (int i = 0; i < 6; i++) {
        const SwVec3 ends[] = {crown, on_ring(25, i + 1, 6.216), on_ring(50, i - 0.5, 0),
                               on_ring(50, i + 0.5, 0)};
        for (gsize k = 0; k < G_N_ELEMENTS(ends); k++)
            frame_add_run(frame, on_ring(25, i, 6.216), ends[k], 1, 0);
        frame_node(frame, ends[3])->restraint = SW_PINNED;
    }
    for (int i = 0; i < 2 * frame->member_count; i++)
        frame->members[i / 2].end_flexibility[i % 2] = sw_vec3(0, SW_HINGE, SW_HINGE);
    g_autoptr(SwCollapsePath) path = press(frame, crown);
    assert_peak(path, 303.2, 0.769);
}

static void test_hexagonal_frame(void)
{
    g_autoptr(SwFrame) frame = frame_begin((SwSection){.young_modulus = 439800,
                                                       .shear_modulus = 159000,
                                                       .area = 0.494,
                                                       .inertia_y = 0.02,
                                                       .inertia_z = 0.02,
                                                       .torsion_constant = 0.0331});
    const SwVec3 crown = sw_vec3(0, 0, 1.75);
    for (int i = 0; i < 6; i++) {
        frame_add_run(frame, on_ring(24, i, 0), crown, 1, 0);
        frame_add_run(frame, on_ring(24, i, 0), on_ring(24, i + 1, 0), 1, 0);
        frame_node(frame, on_ring(24, i, 0))->restraint = 1 << SW_Z;
    }
    frame_node(frame, crown)->restraint = 1 << SW_X | 1 << SW_Y | 1 << (3 + SW_Z);
    g_autoptr(SwCollapsePath) path = press(frame, crown);
    assert_peak(path, 57.0, 0.769);
}

static void test_lee_frame(gconstpointer data)
{
    const int parts = GPOINTER_TO_INT(data);
    g_autoptr(SwFrame) frame = frame_begin((SwSection){.young_modulus = 720,
                                                       .shear_modulus = 277,
                                                       .area = 6,
                                                       .inertia_y = 2,
                                                       .inertia_z = 2,
                                                       .torsion_constant = 4});
    const SwVec3 points[] = {sw_vec3(0, 0, 0), sw_vec3(0, 0, 120), sw_vec3(24, 0, 120),
                             sw_vec3(120, 0, 120)};
    frame_add_run(frame, points[0], points[1], parts, 0);
    frame_add_run(frame, points[1], points[2], MAX(1, parts / 5), 0);
    frame_add_run(frame, points[2], points[3], MAX(1, 4 * parts / 5), 0);
    frame_node(frame, points[0])->restraint = frame_node(frame, points[3])->restraint = SW_PINNED;
    frame_hold_all(frame, IN_PLANE);
    g_autoptr(SwCollapsePath) path = press(frame, points[2]);
    assert_close(path->collapse_factor, 1.856, TOLERANCE);
    assert_close(trough(path), -0.943, TOLERANCE);
    gboolean snaps_back = FALSE;
    for (int i = 1; i < (int)path->steps->len; i++)
        snaps_back |= sw_collapse_path_get_step(path, i)->displacement <
                      sw_collapse_path_get_step(path, i - 1)->displacement;
    g_assert_true(snaps_back);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/collapse/williams-toggle/1", GINT_TO_POINTER(1), test_williams_toggle);
    g_test_add_data_func("/collapse/williams-toggle/20", GINT_TO_POINTER(20), test_williams_toggle);
    g_test_add_func("/collapse/star-dome", test_star_dome);
    g_test_add_func("/collapse/hexagonal-frame", test_hexagonal_frame);
    g_test_add_data_func("/collapse/lee-frame/1", GINT_TO_POINTER(1), test_lee_frame);
    g_test_add_data_func("/collapse/lee-frame/20", GINT_TO_POINTER(20), test_lee_frame);
    return g_test_run();
}
