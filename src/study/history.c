#include "study/history.h"

#include <glib/gi18n-lib.h>

SwHistory *sw_lattice_history_new(const SwLatticeAnalysis *analysis, const SwTask *task,
                                  GError **error)
{
    const SwLatticeDesign *design = &analysis->model->design;
    const SwExcitation elastic = sw_excitation_elastic(&design->excitation);
    double misfit = 0;
    g_autoptr(SwSeries) motion =
        design->record != NULL
            ? sw_series_ref(design->record)
            : sw_motion_artificial(&elastic, design->record_seed, &misfit, task, error);
    if (motion == NULL)
        return NULL;
    SwHistory *history =
        sw_history_new(analysis->response, motion, design->record_scale, task, error);
    if (history != NULL && misfit > SW_FIT_TOLERANCE)
        history->warning = g_strdup_printf(
            _("The artificial motion differs from the spectrum by up to %.0f %% between %g and "
              "%g s. A smoother spectrum or another seed may fit better."),
            100 * misfit, SW_FIT_SHORTEST_PERIOD, SW_FIT_LONGEST_PERIOD);
    return history;
}
