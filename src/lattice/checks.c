#include <shellwave/lattice-checks.h>

#include <glib/gi18n-lib.h>

#define COLUMN_IMPERFECTION 0.49 /* EN 1993-1-1, buckling curve c: cold-formed hollow sections */

const char *sw_lattice_checks_describe(void)
{
    return _("These are elastic checks under dead load plus the CQC earthquake, with no load or "
             "resistance factors. Stress is N/A + M/W over the yield stress. Member buckling is "
             "compression over the column strength (Eurocode 3 curve c, on the member’s length) "
             "plus M/W over the yield stress. Overall buckling is the linear factor, times the "
             "knockdown α₀, with every member at its largest compression at once. Joints, shear, "
             "local buckling, snow and wind are not checked. They are no code certificate.");
}

static double combine(SwDirectionRule rule, double x, double y, double z)
{
    if (rule == SW_DIRECTIONS_SRSS)
        return sqrt(x * x + y * y + z * z);
    return 0.3 * (x + y + z) + 0.7 * fmax(x, fmax(y, z));
}

/* scale × the peaks, over the directions: one alone stands in x, with zeros in y and z. */
static SwFrameState *combine_states(const SwFrame *frame, SwDirectionRule rule,
                                    const SwFrameState *const along[3], double scale)
{
    SwFrameState *state = sw_frame_state_new(frame);
#define COMBINE(field)                                                                             \
    (state->field = scale * combine(rule, along[0]->field, along[1]->field, along[2]->field))
    for (int n = 0; n < frame->node_count; n++) {
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            COMBINE(displacements[n].at[k]);
        for (int k = 0; k < 3; k++)
            COMBINE(reactions[n].at[k]);
    }
    for (int m = 0; m < frame->member_count; m++)
        for (int k = 0; k < SW_FORCE_COUNT; k++)
            COMBINE(forces[m].at[k]);
    for (int k = 0; k < 3; k++)
        COMBINE(base_force.at[k]);
#undef COMBINE
    return state;
}

static double column_strength(const SwLatticeModel *model, double length)
{
    const SwSection *section = &model->frame->sections[0];
    const double squash = model->design.yield_stress * section->area;
    const double euler = pow(G_PI / length, 2) * section->young_modulus * section->inertia;
    const double slenderness = sqrt(squash / euler);
    const double phi = (1 + COLUMN_IMPERFECTION * (slenderness - 0.2) + squash / euler) / 2;
    return squash * fmin(1, 1 / (phi + sqrt(phi * phi - squash / euler)));
}

static SwMemberCheck check_member(const SwLatticeModel *model, int member,
                                  const SwMemberForces *seismic)
{
    const SwMemberForces *dead = &model->dead->forces[member];
    SwMemberForces sum;
    for (int k = 0; k < SW_FORCE_COUNT; k++)
        sum.at[k] = fabs(dead->at[k]) + seismic->at[k];
    SwMemberCheck check = {.compression = fmax(seismic->at[SW_AXIAL] - dead->at[SW_AXIAL], 0),
                           .tension = fmax(seismic->at[SW_AXIAL] + dead->at[SW_AXIAL], 0),
                           .moment = sw_member_moment(&sum)};

    const SwSection *section = &model->frame->sections[0];
    const double yield = model->design.yield_stress;
    const double modulus = 2 * section->inertia / (model->diameter + model->thickness);
    const double bending = check.moment / (modulus * yield);
    const double strength = column_strength(model, sw_frame_member_length(model->frame, member));
    check.stress = sum.at[SW_AXIAL] / (section->area * yield) + bending;
    check.buckling = check.compression > 0 ? check.compression / strength + bending : 0;
    check.utilisation = fmax(check.stress, check.buckling);
    return check;
}

static SwVec3 worst_sum(SwVec3 dead, SwVec3 seismic)
{
    return sw_vec3_add(sw_vec3(fabs(dead.x), fabs(dead.y), fabs(dead.z)), seismic);
}

static gboolean check_level(SwCheckLevel *level, const SwLatticeModel *model, const SwTask *task,
                            GError **error)
{
    const SwFrame *frame = model->frame;
    level->reactions = g_new(SwVec3, frame->node_count);
    for (int n = 0; n < frame->node_count; n++) {
        const SwVec3 motion = worst_sum(model->dead->displacements[n].linear,
                                        level->seismic->displacements[n].linear);
        level->deflection = fmax(level->deflection, sw_vec3_length(motion));
        level->reactions[n] = worst_sum(model->dead->reactions[n], level->seismic->reactions[n]);
        for (int k = 0; k < 3; k++)
            level->max_reaction.at[k] = fmax(level->max_reaction.at[k], level->reactions[n].at[k]);
    }

    level->members = g_new0(SwMemberCheck, frame->member_count);
    g_autoptr(SwFrameState) compressed = sw_frame_state_new(frame);
    for (int m = 0; m < frame->member_count; m++) {
        const SwMemberForces *seismic = &level->seismic->forces[m];
        level->members[m] = check_member(model, m, seismic);
        level->failed_count += level->members[m].utilisation > 1;
        /* Of mirror images, which differ by rounding, the first is named. */
        if (level->members[m].utilisation >
            (1 + 1e-9) * level->members[level->worst_member].utilisation)
            level->worst_member = m;
        compressed->forces[m].at[SW_AXIAL] =
            model->dead->forces[m].at[SW_AXIAL] - seismic->at[SW_AXIAL];
    }
    if (!sw_solver_buckling(model->solver, compressed, &level->buckling_factor, NULL, task, error))
        return FALSE;
    level->buckling_factor *= model->knockdown;
    return TRUE;
}

static gboolean check_levels(SwLatticeChecks *checks, const SwLatticeModel *model,
                             const SwFrameState *const along[3], const SwTask *task, GError **error)
{
    const SwSpectrum *spectrum = &model->design.excitation.spectrum;
    const gboolean japan = spectrum->code == SW_SPECTRUM_JAPAN;
    const char *const names[] = {japan ? _("Damage limit") : _("Design earthquake"),
                                 _("Safety limit")};
    checks->level_count = japan ? 2 : 1;
    checks->design_level = japan ? (int)spectrum->japan.limit : 0;
    for (int i = 0; i < (japan ? 2 : 1); i++) {
        SwCheckLevel *level = &checks->levels[i];
        level->name = g_strdup(names[i]);
        level->seismic = combine_states(model->frame, model->design.direction_rule, along,
                                        pow(SW_JAPAN_SAFETY_OVER_DAMAGE, i - checks->design_level));
        if (!check_level(level, model, task, error))
            return FALSE;
    }
    return TRUE;
}

SwLatticeChecks *sw_lattice_checks_new(const SwLatticeAnalysis *analysis, const SwTask *task,
                                       GError **error)
{
    const SwLatticeModel *model = analysis->model;
    g_autoptr(SwFrameState) still = sw_frame_state_new(model->frame);
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func((GDestroyNotify)sw_response_free);
    const SwFrameState *along[3] = {analysis->response->cqc, still, still};
    for (int i = 1; i < 3 && model->design.direction_rule != SW_DIRECTIONS_SINGLE; i++) {
        SwExcitation excitation = model->design.excitation;
        excitation.direction = (excitation.direction + i) % 3;
        SwResponse *response = sw_response_new(model->solver, &excitation, task, error);
        if (response == NULL)
            return NULL;
        g_ptr_array_add(others, response);
        along[i] = response->cqc;
    }

    g_autoptr(SwLatticeChecks) checks = g_new0(SwLatticeChecks, 1);
    for (int n = 0; n < model->frame->node_count; n++)
        checks->dead_deflection =
            fmax(checks->dead_deflection, sw_vec3_length(model->dead->displacements[n].linear));
    return check_levels(checks, model, along, task, error) ? g_steal_pointer(&checks) : NULL;
}

void sw_lattice_checks_free(SwLatticeChecks *checks)
{
    if (checks == NULL)
        return;
    for (int i = 0; i < checks->level_count; i++) {
        g_free(checks->levels[i].name);
        sw_frame_state_free(checks->levels[i].seismic);
        g_free(checks->levels[i].members);
        g_free(checks->levels[i].reactions);
    }
    g_free(checks);
}
