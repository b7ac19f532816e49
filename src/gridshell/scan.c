#include <shellwave/gridshell-scan.h>

#include <glib/gi18n-lib.h>
#include <shellwave/parallel.h>

typedef struct {
    const SwGridshellDesign *design;
    SwGridshellScan *scan;
    SwTask task;
} Scanning;

static gboolean analyse_point(int index, int worker, gpointer user_data, GError **error)
{
    const Scanning *scanning = user_data;
    SwGridshellScan *scan = scanning->scan;
    const SwRange range = scan->parameter->slider;
    SwGridshellDesign design = *scanning->design;
    scan->values[index] =
        range.low + (range.high - range.low) * index / (SW_GRIDSHELL_SCAN_POINTS - 1);
    sw_parameter_set(scan->parameter, &design, scan->values[index]);
    if (!sw_gridshell_summarise(&design, &scan->summaries[index], &scanning->task, NULL))
        scan->summaries[index] = (SwGridshellSummary){0, NAN, NAN, NAN, NAN, NAN, NAN};
    return sw_task_continue(&scanning->task, error);
}

gboolean sw_gridshell_scan(const SwGridshellDesign *design, const SwParameter *parameter,
                           SwGridshellScan *scan, const SwTask *task, GError **error)
{
    scan->parameter = parameter;
    Scanning scanning = {design, scan, sw_task_quiet(task)};
    const SwLoop loop = {.count = SW_GRIDSHELL_SCAN_POINTS,
                         .stage = _("Analysing gridshells"),
                         .body = analyse_point,
                         .user_data = &scanning};
    return sw_parallel_for(&loop, task, error);
}
