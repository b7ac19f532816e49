#include "study/checks/private.h"

/* The shorter way across the plan; for a plane model, the only way. 0 for a mast. */
static double find_span(const SwLatticeModel *model)
{
    const SwLatticeGeometry *geometry = &model->geometry;
    if (model->design.form != SW_FORM_IMPORTED)
        return geometry->span;
    const double longer = fmax(geometry->span, geometry->length);
    const double shorter = fmin(geometry->span, geometry->length);
    if (longer < 0.01 * geometry->rise)
        return 0;
    return shorter > 0.01 * longer ? shorter : longer;
}

gboolean sw_checks_add_deflection(SwLatticeChecks *checks, const SwLatticeModel *model,
                                  GError **error)
{
    g_autoptr(SwCombinations) service = sw_combinations_in_service(model, error);
    if (service == NULL)
        return FALSE;
    const double ratio = model->design.checking.deflection_limit;
    const double span = find_span(model);
    SwDeflection *deflection = &checks->deflection;
    deflection->limit = ratio > 0 && span > 0 ? span / ratio : INFINITY;
    int worst = 0;
    for (int a = 0; a < (int)service->arrangements->len; a++) {
        g_autoptr(SwFrameState) state =
            sw_arrangement_state(sw_arrangement_at(service, a), checks, model->frame);
        for (int n = 0; n < state->node_count; n++) {
            const double value = fabs(state->displacements[n].linear.z);
            if (value > (1 + 1e-9) * deflection->value) {
                deflection->value = value;
                deflection->node = n;
                worst = a;
            }
        }
    }
    deflection->arrangement = g_strdup(sw_arrangement_at(service, worst)->name);
    return TRUE;
}
