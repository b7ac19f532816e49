#include <shellwave/lattice-scan.h>

#include <glib/gi18n-lib.h>
#include <shellwave/parallel.h>

#define MOST_POINTS 61

typedef struct {
    SwLatticeScan *scan;
    const SwLatticeDesign *design;
    SwTask task;
} Work;

static gboolean solve_point(int index, int worker, gpointer user_data, GError **error)
{
    const Work *work = user_data;
    SwScanPoint *point = &work->scan->points[index];
    SwLatticeDesign design = *work->design;
    sw_parameter_set(work->scan->parameter, &design, point->value);
    g_autoptr(SwLatticeAnalysis) analysis = sw_lattice_analyse(&design, &work->task, NULL);

    const gboolean solved = analysis != NULL;
    for (int m = 0; m < SW_SCAN_MODES; m++) {
        const gboolean exists = solved && m < analysis->response->modes->exact_count;
        point->periods[m] = exists ? analysis->response->peaks[m].period : NAN;
        point->energy_ratios[m] = exists ? analysis->response->peaks[m].energy_ratio : NAN;
    }
    for (int d = 0; d < SW_DOMINANT_COUNT; d++) {
        point->dominant_periods[d] = solved ? analysis->dominant[d].peak.period : NAN;
        point->dominant_energy_ratios[d] = solved ? analysis->dominant[d].peak.energy_ratio : NAN;
    }
    point->cqc_moment = solved ? sw_frame_state_max_moment(analysis->response->cqc) : NAN;
    point->two_mode_moment = solved ? analysis->two_mode->max_moment : NAN;
    return sw_task_continue(&work->task, error);
}

SwLatticeScan *sw_lattice_scan_new(const SwLatticeDesign *design, const SwParameter *parameter,
                                   const SwTask *task, GError **error)
{
    g_assert(parameter->kind != SW_PARAMETER_CHOICE);
    const SwRange range = parameter->slider;
    const int count =
        parameter->kind == SW_PARAMETER_INTEGER ? (int)(range.high - range.low) + 1 : MOST_POINTS;
    g_autoptr(SwLatticeScan) scan = g_new(SwLatticeScan, 1);
    *scan = (SwLatticeScan){parameter, sw_parameter_get(parameter, design), count,
                            g_new0(SwScanPoint, count)};
    for (int i = 0; i < count; i++)
        scan->points[i].value =
            MIN(range.low + (range.high - range.low) * i / (count - 1), range.high);

    Work work = {scan, design, sw_task_quiet(task)};
    const SwLoop loop = {
        .count = count, .stage = _("Scanning the range"), .body = solve_point, .user_data = &work};
    return sw_parallel_for(&loop, task, error) ? g_steal_pointer(&scan) : NULL;
}

void sw_lattice_scan_free(SwLatticeScan *scan)
{
    if (scan == NULL)
        return;
    g_free(scan->points);
    g_free(scan);
}
