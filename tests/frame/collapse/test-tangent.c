/* The tangent stiffness against finite differences, and against linear analysis at rest. */
#include "../domes.h"
#include "frame/collapse/equilibrium.h"
#include "support.h"

#include <cblas.h>

static SwFrame *mixed_dome_new(guint32 seed)
{
    SwFrame *dome = dome_new(2);
    dome_mix(dome, seed);
    return dome;
}

static double *random_motion(const SwEquilibrium *equilibrium, GRand *random)
{
    double *motion = g_new0(double, equilibrium->size);
    for (int e = 0; e < equilibrium->equation_count; e++)
        motion[e] = g_rand_double_range(random, -1, 1);
    return motion;
}

/* Brings every span to equilibrium with its nodes held. */
static void relax_spans(SwEquilibrium *equilibrium)
{
    g_autofree double *change = g_new0(double, equilibrium->size);
    SwSpanState *spans = (SwSpanState *)(change + equilibrium->equation_count);
    for (int pass = 0; pass < 12; pass++) {
        sw_equilibrium_linearise(equilibrium);
        for (int m = 0; m < equilibrium->mesh->frame->member_count; m++)
            sw_span_recover(&equilibrium->spans[m], &equilibrium->tangents[m],
                            (double[SW_DEFORMATIONS]){0}, 1, &spans[m]);
        sw_equilibrium_move(equilibrium, 1, change);
    }
    sw_equilibrium_linearise(equilibrium);
}

static double *forces_at(SwEquilibrium *equilibrium, double scale, const double *motion)
{
    sw_equilibrium_revert(equilibrium);
    sw_equilibrium_move(equilibrium, scale, motion);
    relax_spans(equilibrium);
    return g_memdup2(equilibrium->unbalanced, sizeof(double) * equilibrium->equation_count);
}

/* Rotations do not commute, so away from equilibrium the moments' derivative has a skew part, of
 * half their cross product with the spin. */
static void add_skew_part(SwEquilibrium *equilibrium, const double *motion, double *product)
{
    const SwCollapseMesh *mesh = equilibrium->mesh;
    g_autofree SwNodeVector *skew = g_new0(SwNodeVector, mesh->frame->node_count);
    const SwNodeVector *spins = sw_equilibrium_spread(equilibrium, motion);
    for (int m = 0; m < mesh->frame->member_count; m++) {
        SwNodeVector loads[2];
        sw_chord_end_loads(&equilibrium->chords[m], equilibrium->tangents[m].response.forces,
                           loads);
        for (int end = 0; end < 2; end++) {
            const int n = mesh->frame->members[m].node[end];
            skew[n].angular =
                sw_vec3_add(skew[n].angular, sw_vec3_cross(spins[n].angular, loads[end].angular));
        }
    }
    g_autofree double *gathered = g_new0(double, equilibrium->equation_count);
    sw_freedoms_gather(mesh->system->freedoms, skew, gathered);
    cblas_daxpy(equilibrium->equation_count, 0.5, gathered, 1, product, 1);
}

static void assert_alike(const double *actual, const double *expected, int count, double tolerance)
{
    const double largest = fabs(expected[cblas_idamax(count, expected, 1)]);
    for (int e = 0; e < count; e++)
        g_assert_cmpfloat_with_epsilon(actual[e], expected[e], tolerance * largest);
}

static void assert_derivative(SwEquilibrium *equilibrium, GRand *random)
{
    const int count = equilibrium->equation_count;
    const double step = 1e-8;
    g_autofree double *motion = random_motion(equilibrium, random);
    g_autofree double *product = g_new0(double, count);
    g_clear_pointer(&equilibrium->steadying, g_free);
    sw_equilibrium_linearise(equilibrium);
    sw_stiffness_multiply(equilibrium->stiffness, motion, product);
    add_skew_part(equilibrium, motion, product);
    g_autofree double *ahead = forces_at(equilibrium, step, motion);
    g_autofree double *behind = forces_at(equilibrium, -step, motion);
    for (int e = 0; e < count; e++)
        behind[e] = (behind[e] - ahead[e]) / (2 * step);
    assert_alike(behind, product, count, 1e-6);
}

/* In small steps, to a random state. It is left settled, but for the last step's yielding. */
static void distort(SwEquilibrium *equilibrium, GRand *random, double shift, double turn)
{
    g_autofree double *motion = random_motion(equilibrium, random);
    g_autofree double *metric = sw_equilibrium_new_metric(equilibrium);
    for (int e = 0; e < equilibrium->equation_count; e++)
        motion[e] *= metric[e] == 1 ? shift : turn;
    for (int step = 0; step < 10; step++) {
        sw_equilibrium_settle(equilibrium);
        sw_equilibrium_move(equilibrium, 0.1, motion);
        relax_spans(equilibrium);
    }
    memcpy(equilibrium->settled, equilibrium->unknowns, sizeof(double) * equilibrium->size);
    memcpy(equilibrium->settled_rotations, equilibrium->rotations,
           sizeof(SwRotation) * equilibrium->mesh->frame->node_count);
}

static void test_differences(gconstpointer data)
{
    const gboolean yields = GPOINTER_TO_INT(data);
    const SwYieldingTube tube = {.outer_diameter = 0.2, .thickness = 0.006, .yield_stress = 235e6};
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(SwFrame) dome = mixed_dome_new(seed);
        g_autoptr(SwCollapseMesh) mesh = sw_collapse_mesh_new(
            dome, yields ? (SwYieldingTube[]){tube, tube, tube} : NULL, NULL, NULL);
        g_autoptr(SwEquilibrium) equilibrium = sw_equilibrium_new(mesh, NULL, 0);
        for (int m = 0; m < dome->member_count; m++)
            equilibrium->spans[m].rest.at[m % 2][m % 3] = 0.01;
        distort(equilibrium, random, yields ? 0.0005 : 0.01, yields ? 0.008 : 0.2);
        if (yields)
            g_assert_cmpfloat(sw_equilibrium_usage(equilibrium, equilibrium->unknowns, NULL), >,
                              1.5);
        assert_derivative(equilibrium, random);
    }
}

static void test_at_rest(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SwFrame) dome = mixed_dome_new(7);
    g_autoptr(SwCollapseMesh) mesh = sw_collapse_mesh_new(dome, NULL, NULL, NULL);
    g_autoptr(SwEquilibrium) equilibrium = sw_equilibrium_new(mesh, NULL, 0);
    g_autofree double *motion = random_motion(equilibrium, random);
    g_autofree double *actual = g_new0(double, equilibrium->equation_count);
    g_autofree double *expected = g_new0(double, equilibrium->equation_count);
    g_clear_pointer(&equilibrium->steadying, g_free);
    sw_equilibrium_linearise(equilibrium);
    sw_stiffness_multiply(equilibrium->stiffness, motion, actual);
    sw_stiffness_multiply(mesh->system->stiffness, motion, expected);
    assert_alike(actual, expected, equilibrium->equation_count, 1e-9);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/collapse/tangent/at-rest", test_at_rest);
    g_test_add_data_func("/collapse/tangent/elastic", GINT_TO_POINTER(FALSE), test_differences);
    g_test_add_data_func("/collapse/tangent/yielded", GINT_TO_POINTER(TRUE), test_differences);
    return g_test_run();
}
