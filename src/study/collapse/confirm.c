/* Each combination with no earthquake is tried with every snow case, and with the wind that uses
 * its members most; with no snow, with every wind. Of those with an earthquake, the one of lowest
 * estimate is tried, with every snow case and pattern.
 *
 * Every load runs with the design's imperfection and without it, since a buckling mode is not
 * always the worst shape. A run stops once it is above the lowest collapse found for its
 * combination: that changes no result, in whatever order they finish. */
#include "study/collapse/confirm.h"

#include "base/parallel.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>

typedef struct {
    int check;
    int load;
    gboolean perfect;
    SwCollapsePath *path;
} Run;

typedef struct {
    const SwCollapseChecksRequest *request;
    SwCollapseChecks *result;
    SwCollapseMesh *mesh;
    SwTask task;    /* of one run */
    GArray *runs;   /* of Run */
    double *enough; /* per check */
    pthread_mutex_t lock;
} Work;

static void work_clear(Work *work)
{
    for (guint i = 0; i < work->runs->len; i++)
        sw_collapse_path_free(g_array_index(work->runs, Run, i).path);
    g_array_unref(work->runs);
    g_free(work->enough);
    sw_collapse_mesh_free(work->mesh);
    sw_collapse_checks_free(work->result);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Work, work_clear)

static void add_check(Work *work, int combination, SwCollapseCase *item)
{
    const SwLatticeChecks *checks = work->request->checks;
    SwCollapseChecks *result = work->result;
    result->items[result->count++] = (SwCollapseCheck){
        .combination = combination,
        .item = item,
        .required = sw_required_collapse_factor(
            sw_combination_at(checks->combinations, combination), &work->request->model->design),
        .estimate = checks->extremes[combination]->stability.collapse_factor,
        .yield_factor = NAN};
}

/* Whether an arrangement, by its place in the combination, is to be tried. */
static gboolean is_tried(const SwLatticeChecks *checks, int index, int place)
{
    const SwCombination *combination = sw_combination_at(checks->combinations, index);
    const SwExtremes *extremes = checks->extremes[index];
    const int worst = extremes->members[extremes->worst_member].arrangement - combination->first;
    const gboolean has_snow = combination->count > combination->wind_count;
    return (!has_snow && combination->level == SW_NO_LEVEL) ||
           place % combination->wind_count == worst % combination->wind_count;
}

static void add_combination(Work *work, int index)
{
    const SwCollapseChecksRequest *request = work->request;
    const SwLatticeChecks *checks = request->checks;
    const SwCombination *combination = sw_combination_at(checks->combinations, index);
    const gboolean seismic = combination->level != SW_NO_LEVEL;
    SwShaking shaking = {.loads = request->envelopes};
    if (seismic)
        shaking.scale =
            combination->seismic_factor * checks->levels[combination->level].earthquake.scale;
    g_autoptr(SwCollapseCase) item = sw_collapse_case_begin(combination->name, seismic);
    for (int place = 0; place < combination->count; place++)
        if (is_tried(checks, index, place))
            sw_collapse_case_add(
                item, request->model,
                sw_arrangement_at(checks->combinations, combination->first + place),
                seismic ? &shaking : NULL);
    if (item->loads->len > 0 && checks->extremes[index]->deflection > 0)
        add_check(work, index, g_steal_pointer(&item));
}

static double usage_of(const SwExtremes *extremes)
{
    return fmax(extremes->utilisation, extremes->stability.usage);
}

static void choose_checks(Work *work)
{
    const SwLatticeChecks *checks = work->request->checks;
    int seismic = -1;
    for (int c = 0; c < checks->combination_count; c++) {
        if (sw_combination_at(checks->combinations, c)->level == SW_NO_LEVEL)
            add_combination(work, c);
        else if (seismic < 0 ||
                 usage_of(checks->extremes[c]) >= usage_of(checks->extremes[seismic]))
            seismic = c;
    }
    if (seismic >= 0)
        add_combination(work, seismic);
}

/* The imperfect runs come first, since they mostly set the bound for the others. */
static void list_runs(Work *work)
{
    const SwCollapseChecks *result = work->result;
    work->enough = g_new(double, result->count + 1);
    const int kinds = work->request->model->design.imperfection > 0 ? 2 : 1;
    for (int kind = 0; kind < kinds; kind++) {
        for (int c = 0; c < result->count; c++) {
            const SwCollapseCase *item = result->items[c].item;
            work->enough[c] = work->request->only_verdict ? result->items[c].required : INFINITY;
            for (int load = 0; load < (int)item->loads->len; load++) {
                const Run run = {.check = c, .load = load, .perfect = kind == 1};
                g_array_append_val(work->runs, run);
            }
        }
    }
}

static const SwCollapseLoad *load_of(const Work *work, const Run *run)
{
    const SwCollapseCase *item = work->result->items[run->check].item;
    return &g_array_index(item->loads, SwCollapseLoad, run->load);
}

static gboolean follow_run(int index, int worker, gpointer user_data, GError **error)
{
    Work *work = user_data;
    Run *run = &g_array_index(work->runs, Run, index);
    const SwCollapseLoad *load = load_of(work, run);
    SwCollapseRequest request =
        sw_lattice_collapse_request(work->request->model, load->held, load->raised);
    request.follow = SW_FOLLOW_NO_FURTHER;
    if (run->perfect)
        request.imperfection = 0;
    pthread_mutex_lock(&work->lock);
    request.enough = work->enough[run->check];
    pthread_mutex_unlock(&work->lock);
    run->path = sw_collapse_follow(work->mesh, &request, &work->task, error);
    if (run->path == NULL) {
        g_prefix_error(error, _("Collapse under %s: "), load->name);
        return FALSE;
    }
    pthread_mutex_lock(&work->lock);
    if (run->path->outcome != SW_COLLAPSE_UNFINISHED)
        work->enough[run->check] =
            fmin(work->enough[run->check], SW_COLLAPSE_TIE * fmax(run->path->stable_factor, 1e-9));
    pthread_mutex_unlock(&work->lock);
    return TRUE;
}

static void gather(Work *work)
{
    SwCollapseChecks *result = work->result;
    result->run_count = (int)work->runs->len;
    for (guint i = 0; i < work->runs->len; i++) {
        Run *run = &g_array_index(work->runs, Run, i);
        SwCollapseCheck *check = &result->items[run->check];
        check->yield_factor = fmin(check->yield_factor, run->path->yield_factor);
        if (check->path != NULL && !sw_collapse_path_is_weaker(run->path, check->path))
            continue;
        sw_collapse_path_free(check->path);
        check->path = g_steal_pointer(&run->path);
        check->worst = run->load;
        g_free(check->load);
        const char *name = load_of(work, run)->name;
        check->load =
            run->perfect ? g_strdup_printf(_("%s, with no imperfection"), name) : g_strdup(name);
    }
    for (int c = 0; c < result->count; c++) {
        SwCollapseCheck *check = &result->items[c];
        if (check->yield_factor > check->path->stable_factor)
            check->yield_factor = NAN;
        if (sw_collapse_check_usage(check) > sw_collapse_check_usage(&result->items[result->worst]))
            result->worst = c;
    }
}

SwCollapseChecks *sw_collapse_checks_new(const SwCollapseChecksRequest *request, const SwTask *task,
                                         GError **error)
{
    g_auto(Work) work = {.request = request,
                         .result = g_new0(SwCollapseChecks, 1),
                         .task = sw_task_quiet(task),
                         .runs = g_array_new(FALSE, FALSE, sizeof(Run)),
                         .lock = PTHREAD_MUTEX_INITIALIZER};
    work.result->items = g_new0(SwCollapseCheck, request->checks->combination_count);
    choose_checks(&work);
    list_runs(&work);
    work.mesh = sw_lattice_collapse_mesh_new(request->model, SW_TUBES_YIELD, task, error);
    const SwLoop loop = {.count = (int)work.runs->len,
                         .threads = request->threads,
                         .stage = _("Following the roof to collapse"),
                         .body = follow_run,
                         .user_data = &work};
    if (work.mesh == NULL || !sw_parallel_for(&loop, task, error))
        return NULL;
    gather(&work);
    return g_steal_pointer(&work.result);
}

void sw_collapse_checks_free(SwCollapseChecks *checks)
{
    if (checks == NULL)
        return;
    for (int c = 0; c < checks->count; c++) {
        sw_collapse_case_free(checks->items[c].item);
        g_free(checks->items[c].load);
        sw_collapse_path_free(checks->items[c].path);
    }
    g_free(checks->items);
    g_free(checks);
}

double sw_collapse_check_usage(const SwCollapseCheck *check)
{
    return check->required / check->path->stable_factor;
}

void sw_collapse_checks_apply(const SwCollapseChecks *collapse, SwLatticeChecks *checks,
                              const SwLatticeModel *model)
{
    if (collapse->count == 0)
        return;
    const SwCollapseCheck *worst = &collapse->items[collapse->worst];
    const double factor = worst->path->collapse_factor;
    g_autofree char *outcome = sw_collapse_describe_outcome(worst->path);
    g_autofree char *cause =
        isnan(factor) ? g_strdup_printf(_("%s: %s"), worst->load, outcome)
                      : g_strdup_printf(_("%s: collapse, at a factor of %.2f where %.2g is needed"),
                                        worst->load, floor(100 * factor) / 100, worst->required);
    /* A run that was stopped once it had stood enough governs nothing. */
    const SwTrueStability stability = {
        .usage =
            worst->path->outcome == SW_COLLAPSE_UNFINISHED ? 0 : sw_collapse_check_usage(worst),
        .is_bound = worst->path->outcome == SW_COLLAPSE_NOT_CONVERGED,
        .governing = sw_combination_name(checks, worst->combination),
        .cause = cause};
    sw_verdict_confirm(checks, model, &stability);
}
