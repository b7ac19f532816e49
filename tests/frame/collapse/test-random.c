/* Seeded domes with every feature of a frame. */
#include "../domes.h"
#include "base/parallel.h"
#include "push.h"
#include "support.h"

#define SEEDS 24
#define CASES 4

static const SwYieldingTube tubes[] = {
    {.outer_diameter = 0.2, .thickness = 0.006, .yield_stress = 235e6},
    {.outer_diameter = 0.15, .thickness = 0.01, .yield_stress = 355e6},
    {.yield_stress = 0}};

static SwFrame *seeded_dome_new(guint32 seed)
{
    SwFrame *dome = dome_new(2 + (int)seed % 2);
    if (seed % 3 > 0)
        dome_mix(dome, seed);
    else
        dome_jitter(dome, 0.05, seed);
    return dome;
}

/* Per kilogram. */
static SwNodeVector *inertia_loads(const SwFrame *frame, SwVec3 force)
{
    SwNodeVector *loads = g_new0(SwNodeVector, frame->node_count);
    for (int n = 0; n < frame->node_count; n++)
        loads[n].linear = sw_vec3_scale(force, frame->nodes[n].mass);
    return loads;
}

static void test_all_collapse(void)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(SwFrame) dome = seeded_dome_new(seed);
        g_autofree SwNodeVector *weight = inertia_loads(dome, sw_vec3(0, 0, -9.8));
        g_autofree SwNodeVector *quake = inertia_loads(dome, sw_vec3(cos(seed), sin(seed), 0));
        const gboolean shakes = seed % 4 >= 2;
        const SwCollapseRequest request = {.held = shakes ? weight : NULL,
                                           .raised = shakes ? quake : weight,
                                           .imperfection = 0.02 * (seed % 5)};
        g_autoptr(SwCollapsePath) path = push(dome, tubes, &request);
        g_test_message("seed %u: outcome %d at %g", seed, path->outcome, path->stable_factor);
        g_assert_cmpfloat(path->collapse_factor, >, 0);
        g_assert_false(path->yield_factor > path->collapse_factor);
    }
}

static void test_worse_sign(void)
{
    g_autoptr(SwFrame) dome = seeded_dome_new(3);
    g_autofree SwNodeVector *weight = inertia_loads(dome, sw_vec3(0, 0, -9.8));
    SwCollapseRequest request = {.raised = weight};
    g_autoptr(SwCollapsePath) perfect = push(dome, tubes, &request);
    request.imperfection = 0.05;
    g_autoptr(SwCollapsePath) one = push(dome, tubes, &request);
    request.imperfection = -0.05;
    g_autoptr(SwCollapsePath) other = push(dome, tubes, &request);
    g_assert_cmpfloat(one->collapse_factor, <, 0.95 * perfect->collapse_factor);
    g_assert_cmpfloat(one->collapse_factor, ==, other->collapse_factor);
    g_assert_cmpfloat(one->imperfection, ==, other->imperfection);

    request.enough = one->collapse_factor / 2;
    g_autoptr(SwCollapseMesh) mesh = sw_collapse_mesh_new(dome, tubes, NULL, NULL);
    g_autoptr(SwCollapsePath) part = sw_collapse_follow(mesh, &request, NULL, NULL);
    g_assert_cmpint(part->outcome, ==, SW_COLLAPSE_UNFINISHED);
    g_assert_cmpfloat(part->stable_factor, >=, request.enough);
    g_assert_true(isnan(part->collapse_factor));
}

typedef struct {
    const SwFrame *frame;
    const SwCollapseMesh *mesh;
    double factors[CASES];
} Cases;

static gboolean push_case(int index, int worker, gpointer user_data, GError **error)
{
    Cases *cases = user_data;
    g_autofree SwNodeVector *loads = inertia_loads(cases->frame, sw_vec3(index, 0, -9.8));
    const SwCollapseRequest request = {.raised = loads, .imperfection = 0.03};
    g_autoptr(SwCollapsePath) path = sw_collapse_follow(cases->mesh, &request, NULL, error);
    cases->factors[index] = path != NULL ? path->collapse_factor : NAN;
    return path != NULL;
}

static void test_side_by_side(void)
{
    g_autoptr(SwFrame) dome = seeded_dome_new(1);
    g_autoptr(SwCollapseMesh) mesh = sw_collapse_mesh_new(dome, tubes, NULL, NULL);
    Cases runs[] = {{.frame = dome, .mesh = mesh}, {.frame = dome, .mesh = mesh}};
    for (int i = 0; i < 2; i++) {
        const SwLoop loop = {
            .count = CASES, .threads = 1 + 3 * i, .body = push_case, .user_data = &runs[i]};
        g_assert_true(sw_parallel_for(&loop, NULL, NULL));
    }
    for (int c = 0; c < CASES; c++)
        g_assert_cmpfloat(runs[0].factors[c], ==, runs[1].factors[c]);
}

typedef struct {
    GCancellable *cancellable;
    guint calls;
} Watcher;

static void cancel_at_third_step(const SwCollapsePath *path, gpointer user_data)
{
    Watcher *watcher = user_data;
    g_assert_cmpuint(path->steps->len, ==, ++watcher->calls);
    g_assert_true(isnan(path->collapse_factor));
    if (watcher->calls == 3)
        g_cancellable_cancel(watcher->cancellable);
}

static void test_watch_and_cancel(void)
{
    g_autoptr(SwFrame) dome = seeded_dome_new(0);
    g_autoptr(SwCollapseMesh) mesh = sw_collapse_mesh_new(dome, tubes, NULL, NULL);
    g_autofree SwNodeVector *weight = inertia_loads(dome, sw_vec3(0, 0, -9.8));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watcher watcher = {.cancellable = cancellable};
    const SwCollapseRequest request = {
        .raised = weight, .on_step = cancel_at_third_step, .user_data = &watcher};
    g_autoptr(GError) error = NULL;
    g_assert_null(
        sw_collapse_follow(mesh, &request, &(SwTask){.cancellable = cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(watcher.calls, ==, 3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/collapse/random/all-collapse", test_all_collapse);
    g_test_add_func("/collapse/random/worse-sign", test_worse_sign);
    g_test_add_func("/collapse/random/side-by-side", test_side_by_side);
    g_test_add_func("/collapse/random/watch-and-cancel", test_watch_and_cancel);
    return g_test_run();
}
