#include "frame/collapse/path.h"

static void step_clear(gpointer data)
{
    SwCollapseStep *step = data;
    g_free(step->displacements);
    g_free(step->yielded);
}

SwCollapsePath *sw_collapse_path_new(const SwCollapsePath *outline)
{
    SwCollapsePath *path = g_memdup2(outline, sizeof *outline);
    path->steps = g_array_new(FALSE, FALSE, sizeof(SwCollapseStep));
    g_array_set_clear_func(path->steps, step_clear);
    return path;
}

void sw_collapse_path_free(SwCollapsePath *path)
{
    if (path == NULL)
        return;
    g_array_unref(path->steps);
    g_free(path);
}

void sw_collapse_path_append(SwCollapsePath *path, double factor, gboolean is_stable,
                             const SwNodeVector *displacements, const guint8 *yielded)
{
    SwCollapseStep step = {.factor = factor,
                           .is_stable = is_stable,
                           .displacements = g_new(SwVec3, path->node_count),
                           .yielded = g_memdup2(yielded, path->member_count)};
    for (int n = 0; n < path->node_count; n++)
        step.displacements[n] = displacements[n].linear;
    if (path->steps->len > 0) {
        const SwVec3 start = sw_collapse_path_get_step(path, 0)->displacements[path->watched_node];
        step.displacement = sw_vec3_dot(
            path->watched_direction, sw_vec3_sub(displacements[path->watched_node].linear, start));
    }
    g_array_append_val(path->steps, step);
}
