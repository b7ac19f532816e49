/* Single members, against closed forms. */
#include "../builder.h"
#include "base/error.h"
#include "push.h"
#include "support.h"

#define MODULUS 205e9
#define YIELD 235e6
#define OUTER 0.2
#define INNER 0.188
#define AREA (G_PI / 4 * (OUTER * OUTER - INNER * INNER))
#define INERTIA (G_PI / 64 * (pow(OUTER, 4) - pow(INNER, 4)))
#define PLASTIC_MOMENT (YIELD * (pow(OUTER, 3) - pow(INNER, 3)) / 6)
#define GUIDED (SW_CLAMPED & ~(1 << SW_Z))

static const SwYieldingTube tube = {
    .outer_diameter = OUTER, .thickness = (OUTER - INNER) / 2, .yield_stress = YIELD};

static double euler_load(double length)
{
    return pow(G_PI / length, 2) * MODULUS * INERTIA;
}

/* Clamped at its foot, node 0. Of many, only the first is loaded, and none is cut into spans. */
static SwFrame *columns_new(int count, double length, SwRestraint head)
{
    SwFrame *frame = frame_begin((SwSection){.young_modulus = MODULUS,
                                             .shear_modulus = 79e9,
                                             .area = AREA,
                                             .inertia_y = INERTIA,
                                             .inertia_z = INERTIA,
                                             .torsion_constant = 2 * INERTIA});
    for (int i = 0; i < count; i++) {
        frame_add_run(frame, sw_vec3(0.01 * i, 0, 0), sw_vec3(0.01 * i, 0, length), 1, 0);
        frame->nodes[2 * i].restraint = SW_CLAMPED;
        frame->nodes[2 * i + 1].restraint = head;
    }
    return frame;
}

static void set_ends(SwFrame *frame, double flexibility)
{
    for (int end = 0; end < 2; end++)
        frame->members[0].end_flexibility[end] = sw_vec3(0, flexibility, flexibility);
}

static SwCollapsePath *press(const SwFrame *frame, const SwYieldingTube *tubes, double imperfection)
{
    g_autofree SwNodeVector *loads = point_load(frame, &frame->nodes[1], sw_vec3(0, 0, -1));
    return push(frame, tubes, &(SwCollapseRequest){.raised = loads, .imperfection = imperfection});
}

static void assert_bifurcates(const SwFrame *frame, double load)
{
    g_autoptr(SwCollapsePath) path = press(frame, NULL, 0);
    g_assert_cmpint(path->outcome, ==, SW_COLLAPSE_BIFURCATION);
    assert_close(path->collapse_factor, load, 0.005);
    assert_close(path->linear_factor, load, 0.002);
    g_assert_cmpint(path->collapse_step, ==, (int)path->steps->len - 1);
}

static void test_euler(gconstpointer data)
{
    const double length = 12;
    g_autoptr(SwFrame) frame = columns_new(GPOINTER_TO_INT(data), length, GUIDED);
    assert_bifurcates(frame, 4 * euler_load(length));
    /* With springs k, u cot u = −kL / 2EI and the load is (2u / π)² times Euler's. */
    set_ends(frame, -length * tan(2) / (4 * MODULUS * INERTIA));
    assert_bifurcates(frame, pow(4 / G_PI, 2) * euler_load(length));
    set_ends(frame, SW_HINGE);
    assert_bifurcates(frame, euler_load(length));
    SwSection *section = &frame->sections[0];
    section->shear_area_y = section->shear_area_z = 4 * euler_load(length) / section->shear_modulus;
    assert_bifurcates(frame, 0.8 * euler_load(length)); /* Engesser's */
}

/* Perry's formula: the load at which a pinned strut with a bow starts to yield. */
static double perry_load(double length, double bow)
{
    const double squash = YIELD * AREA;
    const double half = (squash + (1 + bow * OUTER / 2 * AREA / INERTIA) * euler_load(length)) / 2;
    return half - sqrt(half * half - squash * euler_load(length));
}

/* Its head's shift and its bow must make up one shape. */
static void test_leaning_column(gconstpointer data)
{
    g_autoptr(SwFrame) frame = columns_new(GPOINTER_TO_INT(data), 4, SW_FREE);
    g_autoptr(SwCollapsePath) path = press(frame, &tube, 0.02);
    assert_close(path->yield_factor, perry_load(2 * 4, 0.02), 0.003);
}

/* Its nodes do not move in its buckling mode. */
static void test_bowed_strut(void)
{
    const double length = 6;
    const double bow = 0.02;
    g_autoptr(SwFrame) frame = columns_new(1, length, GUIDED);
    set_ends(frame, SW_HINGE);
    g_autoptr(SwCollapsePath) path = press(frame, &tube, bow);
    const double perry = perry_load(length, bow);
    g_assert_cmpint(path->outcome, ==, SW_COLLAPSE_LIMIT_POINT);
    assert_close(path->yield_factor, perry, 0.003);
    assert_close(path->squash_factor, YIELD * AREA, 1e-9);
    g_assert_cmpfloat(path->collapse_factor, >, perry);
    g_assert_cmpfloat(path->collapse_factor, <, 1.15 * perry);
    g_assert_false(sw_collapse_path_get_step(path, 1)->yielded[0]);
    g_assert_true(sw_collapse_path_get_step(path, path->collapse_step)->yielded[0]);
}

static void test_straight_strut_squashes(void)
{
    g_autoptr(SwFrame) frame = columns_new(1, 3, GUIDED);
    set_ends(frame, SW_HINGE);
    g_autoptr(SwCollapsePath) path = press(frame, &tube, 0);
    assert_close(path->collapse_factor, YIELD * AREA, 0.005);
    assert_close(path->yield_factor, YIELD * AREA, 0.005);
}

static void test_plastic_hinge(gconstpointer data)
{
    const double length = 2;
    g_autoptr(SwFrame) frame = columns_new(GPOINTER_TO_INT(data), length, SW_FREE);
    g_autofree SwNodeVector *loads = point_load(frame, &frame->nodes[1], sw_vec3(0.6, 0.8, 0));
    g_autoptr(SwCollapsePath) path = push(frame, &tube, &(SwCollapseRequest){.raised = loads});
    g_assert_cmpint(path->outcome, ==, SW_COLLAPSE_MECHANISM);
    assert_close(path->collapse_factor, PLASTIC_MOMENT / length, 0.02);
    assert_close(path->yield_factor, YIELD * INERTIA / (OUTER / 2) / length, 0.002);
}

static void test_held_load(void)
{
    const double load = euler_load(2 * 6);
    g_autoptr(SwFrame) frame = columns_new(1, 6, SW_FREE);
    g_autofree SwNodeVector *held = point_load(frame, &frame->nodes[1], sw_vec3(0, 0, -0.6 * load));
    g_autofree SwNodeVector *raised = point_load(frame, &frame->nodes[1], sw_vec3(0, 0, -load));
    const SwCollapseRequest request = {.held = held, .raised = raised};
    g_autoptr(SwCollapsePath) pressed = push(frame, NULL, &request);
    assert_close(pressed->collapse_factor, 0.4, 0.005);
    assert_close(pressed->linear_factor, 0.4, 0.001);
    assert_close(sw_collapse_path_get_step(pressed, 0)->displacements[1].z,
                 -0.6 * load * 6 / (MODULUS * AREA), 1e-6);

    /* The held load magnifies the foot's moment by tan u / u. */
    raised[1].linear = sw_vec3(1, 0, 0);
    g_autoptr(SwCollapsePath) swayed = push(frame, &tube, &request);
    const double u = G_PI / 2 * sqrt(0.6);
    const double moment = (YIELD - 0.6 * load / AREA) * INERTIA / (OUTER / 2);
    g_assert_cmpint(swayed->outcome, ==, SW_COLLAPSE_LIMIT_POINT);
    assert_close(swayed->yield_factor, moment / 6 * u / tan(u), 0.005);

    held[1].linear.z = -2 * load;
    g_autoptr(SwCollapsePath) crushed = push(frame, NULL, &request);
    g_assert_cmpint(crushed->outcome, ==, SW_COLLAPSE_UNDER_HELD_LOAD);
    g_assert_true(isnan(crushed->collapse_factor));
    assert_close(crushed->held_share, 0.5, 0.005);
}

static void test_elastic_tie_never_collapses(void)
{
    g_autoptr(SwFrame) frame = columns_new(1, 3, GUIDED);
    g_autofree SwNodeVector *loads = point_load(frame, &frame->nodes[1], sw_vec3(0, 0, 1));
    g_autoptr(SwCollapsePath) path =
        push(frame, NULL, &(SwCollapseRequest){.raised = loads, .imperfection = 0.01});
    g_assert_cmpint(path->outcome, ==, SW_COLLAPSE_NOT_REACHED);
    g_assert_true(isnan(path->collapse_factor) && isinf(path->linear_factor));
}

static void test_refusals(void)
{
    g_autoptr(SwFrame) frame = columns_new(1, 3, GUIDED);
    g_autoptr(GError) error = NULL;
    g_autoptr(SwCollapseMesh) mesh = sw_collapse_mesh_new(frame, NULL, NULL, NULL);
    g_autofree SwNodeVector *loads = point_load(frame, &frame->nodes[0], sw_vec3(0, 0, 1));
    g_assert_null(sw_collapse_follow(mesh, &(SwCollapseRequest){.raised = loads}, NULL, &error));
    g_assert_error(error, SW_ERROR, SW_ERROR_INPUT);
    g_clear_error(&error);
    frame->swivel_count = 1;
    g_assert_null(sw_collapse_mesh_new(frame, NULL, NULL, &error));
    g_assert_error(error, SW_ERROR, SW_ERROR_INPUT);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/collapse/euler/many-spans", GINT_TO_POINTER(1), test_euler);
    g_test_add_data_func("/collapse/euler/one-span", GINT_TO_POINTER(40), test_euler);
    g_test_add_data_func("/collapse/leaning/many-spans", GINT_TO_POINTER(1), test_leaning_column);
    g_test_add_data_func("/collapse/leaning/one-span", GINT_TO_POINTER(40), test_leaning_column);
    g_test_add_func("/collapse/bowed-strut", test_bowed_strut);
    g_test_add_func("/collapse/straight-strut-squashes", test_straight_strut_squashes);
    g_test_add_data_func("/collapse/hinge/many-spans", GINT_TO_POINTER(1), test_plastic_hinge);
    g_test_add_data_func("/collapse/hinge/one-span", GINT_TO_POINTER(40), test_plastic_hinge);
    g_test_add_func("/collapse/held-load", test_held_load);
    g_test_add_func("/collapse/elastic-tie", test_elastic_tie_never_collapses);
    g_test_add_func("/collapse/refusals", test_refusals);
    return g_test_run();
}
