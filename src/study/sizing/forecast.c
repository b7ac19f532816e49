#include "study/sizing/forecast.h"

/* A member's forces under one combination. */
typedef struct {
    int member;
    SwMemberForces steady;
    SwMemberForces swing;
    SwMemberDemand demand;
} Witness;

static void add_witness(GArray *witnesses, const SwLatticeChecks *checks, int combination,
                        int member)
{
    const SwMemberCheck *check = &checks->extremes[combination]->members[member];
    Witness witness = {.member = member,
                       .demand = sw_arrangement_demand(checks, check->arrangement, member, NULL)};
    witness.steady.at[SW_AXIAL] = (check->tension - check->compression) / 2;
    witness.steady.at[SW_MOMENT_Y_START] = check->moment;
    witness.swing.at[SW_AXIAL] = (check->tension + check->compression) / 2;
    g_array_append_val(witnesses, witness);
}

/* Under each combination: the worst member, and the one that would buckle first if it were slender.
 */
static GArray *find_witnesses(const SwTrial *trial, int group)
{
    const SwFrame *frame = trial->model->frame;
    GArray *witnesses = g_array_new(FALSE, FALSE, sizeof(Witness));
    for (int c = 0; c < trial->checks->combination_count; c++) {
        const SwExtremes *extremes = trial->checks->extremes[c];
        const int worst = extremes->groups[group].worst_member;
        int strut = worst;
        double most = 0;
        for (int m = 0; m < frame->member_count; m++) {
            if (frame->members[m].section != group)
                continue;
            const double need =
                extremes->members[m].compression * pow(sw_frame_member_length(frame, m), 2);
            if (need > most) {
                most = need;
                strut = m;
            }
        }
        add_witness(witnesses, trial->checks, c, worst);
        if (strut != worst)
            add_witness(witnesses, trial->checks, c, strut);
    }
    return witnesses;
}

/* The logarithm of their largest utilisation with the section that the model has now. */
static double ask_witnesses(const GArray *witnesses, const SwLatticeModel *model)
{
    double most = 1e-9;
    for (guint i = 0; i < witnesses->len; i++) {
        const Witness *witness = &g_array_index(witnesses, Witness, i);
        const SwMemberStrength strength = sw_member_strength(model, witness->member);
        SwMemberDemand demand = witness->demand;
        demand.forces = &witness->steady;
        demand.peaks = &witness->swing;
        demand.peak_factor = 1;
        most = fmax(most, sw_member_check(&strength, &demand, NULL).utilisation);
    }
    return log(most);
}

/* The stability usage that a hinged member gives the roof by buckling on its own. */
static double find_strut_usage(const GArray *witnesses, const SwLatticeModel *model)
{
    double most = 0;
    for (guint i = 0; i < witnesses->len; i++) {
        const Witness *witness = &g_array_index(witnesses, Witness, i);
        const SwMember *member = &model->frame->members[witness->member];
        const SwSection *section = &model->frame->sections[member->section];
        if (member->end_flexibility[0].y != SW_HINGE || member->end_flexibility[1].y != SW_HINGE)
            continue;
        const double euler = section->young_modulus * section->inertia_y *
                             pow(G_PI / sw_frame_member_length(model->frame, witness->member), 2);
        most = fmax(most, (witness->swing.at[SW_AXIAL] - witness->steady.at[SW_AXIAL]) / euler);
    }
    return most / model->knockdown;
}

/* The change in a group's usage under the trial's forces. The model is left as it was. */
static double own_change(const SwTrial *trial, const GArray *witnesses, int group, SwTube tube,
                         double *flaw)
{
    const SwTube present = sw_group_tube(&trial->model->structure->groups[group]);
    const double before = ask_witnesses(witnesses, trial->model);
    sw_model_suppose_tube(trial->model, group, tube);
    const double change = ask_witnesses(witnesses, trial->model) - before;
    const double usage = fmax(sw_group_flaw_usage(trial->checks, trial->model, group),
                              find_strut_usage(witnesses, trial->model));
    *flaw = log(fmax(usage / SW_FLAWLESS, 1));
    sw_model_suppose_tube(trial->model, group, present);
    return change;
}

SwForecast *sw_forecast_new(const SwSpace *space, const SwPicks *picks, int threads,
                            const SwTask *task, GError **error)
{
    const SwLatticeDesign design = sw_space_design(space, picks);
    SwTrial *trial = sw_trial_new(space, &design, threads, task, error);
    if (trial == NULL)
        return NULL;
    SwForecast *forecast = g_rc_box_new0(SwForecast);
    *forecast = (SwForecast){.space = space,
                             .picks = *picks,
                             .passes = trial->passes,
                             .mass = sw_space_mass(space, picks),
                             .usage_count = SW_USAGE_FIRST_GROUP + space->count,
                             .trial = trial};
    sw_trial_measure(trial, space, forecast->usages);
    for (int g = 0; g < space->count; g++) {
        const SwSizedGroup *sized = &space->groups[g];
        g_autoptr(GArray) witnesses = find_witnesses(trial, sized->index);
        forecast->own[g] = g_new(double, sized->count);
        forecast->flaws[g] = g_new(double, sized->count);
        for (int o = 0; o < sized->count; o++)
            forecast->own[g][o] = own_change(trial, witnesses, sized->index, sized->options[o].tube,
                                             &forecast->flaws[g][o]);
        forecast->excess += forecast->flaws[g][picks->at[g]];
    }
    for (int u = 0; u < forecast->usage_count; u++)
        forecast->excess += fmax(forecast->usages[u], 0);
    return forecast;
}

SwForecast *sw_forecast_ref(SwForecast *forecast)
{
    return g_rc_box_acquire(forecast);
}

static void clear(gpointer data)
{
    SwForecast *forecast = data;
    for (int g = 0; g < forecast->space->count; g++) {
        g_free(forecast->own[g]);
        g_free(forecast->flaws[g]);
    }
    sw_trial_free(forecast->trial);
}

void sw_forecast_unref(SwForecast *forecast)
{
    g_rc_box_release_full(forecast, clear);
}

void sw_forecast_keep(SwForecast **slot, SwForecast *forecast)
{
    g_autoptr(SwForecast) before = *slot;
    *slot = sw_forecast_ref(forecast);
}

double sw_forecast_own_change(const SwForecast *forecast, int group, SwTube tube)
{
    const int index = forecast->space->groups[group].index;
    g_autoptr(GArray) witnesses = find_witnesses(forecast->trial, index);
    double flaw = 0;
    return own_change(forecast->trial, witnesses, index, tube, &flaw);
}

gboolean sw_forecast_is_better(const SwForecast *forecast, const SwForecast *other)
{
    if (other != NULL && other->passes)
        return forecast->passes && forecast->mass < other->mass;
    return other == NULL || forecast->passes || forecast->excess < other->excess;
}
