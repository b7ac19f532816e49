#include "push.h"

SwCollapsePath *push(const SwFrame *frame, const SwYieldingTube *tubes,
                     const SwCollapseRequest *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SwCollapseMesh) mesh = sw_collapse_mesh_new(frame, tubes, NULL, &error);
    g_assert_no_error(error);
    SwCollapsePath *path = sw_collapse_follow(mesh, request, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(path->outcome, !=, SW_COLLAPSE_UNFINISHED);
    g_assert_cmpint(path->collapse_step >= 0, ==, isfinite(path->collapse_factor) != 0);
    for (int i = 0; i < (int)path->steps->len; i++) {
        const SwCollapseStep *step = sw_collapse_path_get_step(path, i);
        g_assert_cmpfloat(step->factor, <=, path->stable_factor);
        g_assert_true(isfinite(step->displacement));
        g_assert_true(step->is_stable || i > path->collapse_step);
    }
    return path;
}

SwNodeVector *point_load(const SwFrame *frame, const SwNode *node, SwVec3 force)
{
    SwNodeVector *loads = g_new0(SwNodeVector, frame->node_count);
    loads[node - frame->nodes].linear = force;
    return loads;
}
