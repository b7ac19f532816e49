#include "study/collapse/runs.h"

#include "base/parallel.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const SwCollapseRunsRequest *request;
    const SwCollapseMesh *mesh;
    SwTask task; /* of one run */
    SwCollapseRuns *runs;
    int load; /* these two are for a sensitivity */
    SwSensitivity *sensitivity;
} Work;

typedef struct {
    const SwCollapseRunsRequest *request;
    int load;
} Watch;

static void pass_step_on(const SwCollapsePath *path, gpointer user_data)
{
    const Watch *watch = user_data;
    watch->request->on_step(watch->load, path, watch->request->user_data);
}

static gboolean run_load(int index, int worker, gpointer user_data, GError **error)
{
    const Work *work = user_data;
    const SwCollapseLoad *load = &g_array_index(work->request->item->loads, SwCollapseLoad, index);
    Watch watch = {.request = work->request, .load = index};
    SwCollapseRequest request =
        sw_lattice_collapse_request(work->request->model, load->held, load->raised);
    request.follow = work->request->follow;
    request.on_step = work->request->on_step != NULL ? pass_step_on : NULL;
    request.user_data = &watch;
    work->runs->paths[index] = sw_collapse_follow(work->mesh, &request, &work->task, error);
    return work->runs->paths[index] != NULL;
}

/* A single run reports its own progress. */
static gboolean run_all(Work *work, int count, SwLoopBody body, const SwTask *task, GError **error)
{
    const SwCollapseRunsRequest *request = work->request;
    g_autoptr(SwCollapseMesh) mesh =
        sw_lattice_collapse_mesh_new(request->model, request->yielding, task, error);
    work->mesh = mesh;
    work->task = count == 1 && task != NULL ? *task : sw_task_quiet(task);
    const SwLoop loop = {.count = count,
                         .threads = request->threads,
                         .stage = count > 1 ? _("Raising the load") : NULL,
                         .body = body,
                         .user_data = work};
    return mesh != NULL && sw_parallel_for(&loop, task, error);
}

SwCollapseRuns *sw_collapse_runs_new(const SwCollapseRunsRequest *request, const SwTask *task,
                                     GError **error)
{
    const int count = (int)request->item->loads->len;
    g_autoptr(SwCollapseRuns) runs = g_new(SwCollapseRuns, 1);
    *runs = (SwCollapseRuns){
        .count = count, .paths = g_new0(SwCollapsePath *, count), .yield_factor = NAN};
    if (!run_all(&(Work){.request = request, .runs = runs}, count, run_load, task, error))
        return NULL;
    for (int i = 0; i < count; i++) {
        if (sw_collapse_path_is_weaker(runs->paths[i], runs->paths[runs->worst]))
            runs->worst = i;
        runs->yield_factor = fmin(runs->yield_factor, runs->paths[i]->yield_factor);
    }
    return g_steal_pointer(&runs);
}

void sw_collapse_runs_free(SwCollapseRuns *runs)
{
    if (runs == NULL)
        return;
    for (int i = 0; i < runs->count; i++)
        sw_collapse_path_free(runs->paths[i]);
    g_free(runs->paths);
    g_free(runs);
}

static gboolean run_depth(int index, int worker, gpointer user_data, GError **error)
{
    const Work *work = user_data;
    SwSensitivity *sensitivity = work->sensitivity;
    const SwCollapseLoad *load =
        &g_array_index(work->request->item->loads, SwCollapseLoad, work->load);
    const SwCollapseRequest request = {.held = load->held,
                                       .raised = load->raised,
                                       .imperfection = sensitivity->imperfections[index] *
                                                       sensitivity->thickness,
                                       .follow = SW_FOLLOW_NO_FURTHER};
    g_autoptr(SwCollapsePath) path = sw_collapse_follow(work->mesh, &request, &work->task, error);
    if (path != NULL)
        sensitivity->factors[index] = path->collapse_factor;
    return path != NULL;
}

gboolean sw_collapse_sensitivity(const SwCollapseRunsRequest *request, int load,
                                 SwSensitivity *sensitivity, const SwTask *task, GError **error)
{
    *sensitivity = (SwSensitivity){.imperfections = {0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1},
                                   .thickness = sw_lattice_equivalent_thickness(request->model)};
    const double own = request->model->design.imperfection;
    double *depths = sensitivity->imperfections;
    int nearest = 1;
    for (int i = 2; i < SW_SENSITIVITY_POINTS; i++)
        if (fabs(depths[i] - own) < fabs(depths[nearest] - own))
            nearest = i;
    if (own > 0)
        depths[nearest] = own;
    Work work = {.request = request, .load = load, .sensitivity = sensitivity};
    return run_all(&work, SW_SENSITIVITY_POINTS, run_depth, task, error);
}
