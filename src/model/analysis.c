#include "model/analysis.h"

#include <glib/gi18n-lib.h>

/* Eq. (9). */
#define ENOUGH_ENERGY 0.8
#define ENOUGH_BENDING_ENERGY 0.2

static int most_energetic(const SwResponse *response, int other_than)
{
    int best = other_than == 0 && response->modes->count > 1 ? 1 : 0;
    for (int m = 0; m < response->modes->count; m++)
        if (m != other_than && response->peaks[m].energy_ratio > response->peaks[best].energy_ratio)
            best = m;
    return best;
}

/* A frame with one mode has it as both. */
static int dominant_index(const SwResponse *response, SwDominant which)
{
    const int first = most_energetic(response, -1);
    const int second = most_energetic(response, first);
    return which == SW_MODE_A ? MIN(first, second) : MAX(first, second);
}

SwStaticLoad *sw_lattice_two_mode_load_new(const SwLatticeModel *model, const SwResponse *response,
                                           GError **error)
{
    const int nodes = model->frame->node_count;
    g_autofree SwNodeVector *shapes = g_new(SwNodeVector, SW_DOMINANT_COUNT * nodes);
    SwLoadMode modes[SW_DOMINANT_COUNT];
    for (int d = 0; d < SW_DOMINANT_COUNT; d++) {
        const int index = dominant_index(response, (SwDominant)d);
        sw_modes_shape(response->modes, index, shapes + d * nodes);
        modes[d] = (SwLoadMode){.shape = shapes + d * nodes,
                                .acceleration = response->peaks[index].acceleration,
                                .weight = d < response->modes->count ? model->design.eta[d] : 0};
    }
    return sw_two_mode_load_new(model->solver, response, modes, error);
}

static void find_dominant_modes(SwLatticeAnalysis *analysis)
{
    const SwResponse *response = analysis->response;
    double energy = 0;
    double bending_energy = 0;
    for (int d = 0; d < SW_DOMINANT_COUNT; d++) {
        const int index = dominant_index(response, (SwDominant)d);
        SwDominantMode *mode = &analysis->dominant[d];
        *mode = (SwDominantMode){index, response->peaks[index],
                                 sw_response_bending_energy_ratio(response, index),
                                 g_new(SwNodeVector, analysis->model->frame->node_count)};
        sw_modes_shape(response->modes, index, mode->shape);
        if (d >= response->modes->count)
            mode->peak.energy_ratio = mode->bending_energy_ratio = 0; /* counted already */
        energy += mode->peak.energy_ratio;
        bending_energy += mode->bending_energy_ratio;
    }
    analysis->two_modes_suffice =
        energy >= ENOUGH_ENERGY && bending_energy >= ENOUGH_BENDING_ENERGY;
}

static void warn_of_tube(const SwLatticeModel *model, GPtrArray *warnings)
{
    const int thinnest = sw_lattice_thinnest_group(model);
    if (thinnest >= 0) {
        const SwGroup *group = &model->structure->groups[thinnest];
        g_ptr_array_add(
            warnings,
            g_strdup_printf(_("The wall is too thin against local buckling: the outer "
                              "diameter is %.0f times the wall, above the limit of %.0f."),
                            ceil(group->outer_diameter / group->thickness),
                            floor(group->outer_diameter / group->thickness /
                                  sw_lattice_wall_usage(model, thinnest))));
    }
    if (model->diameter < 9 * model->thickness)
        g_ptr_array_add(warnings, g_strdup(_("The wall is so thick that the thin-walled formulas "
                                             "understate the tube’s bending stiffness.")));
    const double steel_share = sw_lattice_steel_share(model);
    if (steel_share > 1)
        g_ptr_array_add(
            warnings, g_strdup_printf(_("The steel alone weighs %.2f times the dead load, which is "
                                        "meant to include it. Give the finishes in its place."),
                                      steel_share));
    if (model->ultimate_factor < 1 - 1e-9)
        g_ptr_array_add(
            warnings, g_strdup_printf(_("The roof cannot carry its dead load: its ultimate load is "
                                        "%.2f times that."),
                                      model->ultimate_factor));
}

static void add_warnings(SwLatticeAnalysis *analysis)
{
    warn_of_tube(analysis->model, analysis->warnings);
    if (analysis->dominant[SW_MODE_B].index >= analysis->response->modes->exact_count)
        g_ptr_array_add(analysis->warnings,
                        g_strdup(_("Mode B lies among the high modes that a shell of this size "
                                   "gets only in groups: its period and shape are approximate.")));
    const SwExcitation *excitation = &analysis->model->design.excitation;
    sw_spectrum_add_notes(excitation, analysis->warnings);
    for (int d = 0; d < SW_DOMINANT_COUNT; d++)
        if (sw_spectrum_warn_of_gap(&excitation->spectrum, analysis->dominant[d].peak.period,
                                    analysis->warnings))
            break;
    for (GStrv note = analysis->model->structure->notes; note != NULL && *note != NULL; note++)
        g_ptr_array_add(analysis->warnings, g_strdup(*note));
}

SwLatticeAnalysis *sw_lattice_analyse(const SwLatticeDesign *design, const SwTask *task,
                                      GError **error)
{
    g_autoptr(SwLatticeAnalysis) analysis = g_atomic_rc_box_new0(SwLatticeAnalysis);
    analysis->warnings = g_ptr_array_new_with_free_func(g_free);
    analysis->model = sw_lattice_model_new(design, task, error);
    if (analysis->model == NULL)
        return NULL;
    const SwSolver *solver = analysis->model->solver;
    analysis->response = sw_response_new(solver, &design->excitation, task, error);
    if (analysis->response == NULL)
        return NULL;
    find_dominant_modes(analysis);
    analysis->two_mode = sw_lattice_two_mode_load_new(analysis->model, analysis->response, error);
    if (analysis->two_mode == NULL)
        return NULL;
    add_warnings(analysis);
    return g_steal_pointer(&analysis);
}

SwLatticeAnalysis *sw_lattice_analysis_ref(SwLatticeAnalysis *analysis)
{
    return g_atomic_rc_box_acquire(analysis);
}

static void clear(gpointer data)
{
    SwLatticeAnalysis *analysis = data;
    for (int d = 0; d < SW_DOMINANT_COUNT; d++)
        g_free(analysis->dominant[d].shape);
    sw_static_load_free(analysis->two_mode);
    sw_response_free(analysis->response);
    sw_lattice_model_free(analysis->model);
    g_ptr_array_unref(analysis->warnings);
}

void sw_lattice_analysis_unref(SwLatticeAnalysis *analysis)
{
    g_atomic_rc_box_release_full(analysis, clear);
}
