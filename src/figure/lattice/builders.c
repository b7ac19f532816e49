#include "figure/lattice/builders.h"

const char *sw_dominant_letter(const SwLatticeAnalysis *analysis, int mode)
{
    if (mode == analysis->dominant[SW_MODE_A].index)
        return "A";
    return mode == analysis->dominant[SW_MODE_B].index ? "B" : NULL;
}

double *sw_scaled_copy(const double *values, int count, double factor)
{
    double *scaled = g_new(double, count);
    for (int i = 0; i < count; i++)
        scaled[i] = factor * values[i];
    return scaled;
}

static double member_result(const SwMemberForces *forces, SwMemberResult result)
{
    return (result == SW_RESULT_MOMENT ? sw_member_moment(forces) : fabs(forces->at[SW_AXIAL])) /
           KILO;
}

double *sw_member_results(const SwFrameState *state, SwMemberResult result)
{
    double *values = g_new(double, state->member_count);
    for (int i = 0; i < state->member_count; i++)
        values[i] = member_result(&state->forces[i], result);
    return values;
}

double sw_roof_largest(const SwLatticeModel *model, const SwFrameState *state,
                       SwMemberResult result)
{
    double largest = 0;
    for (int i = 0; i < model->roof_member_count; i++)
        largest = fmax(largest, member_result(&state->forces[i], result));
    return largest;
}

void sw_scene_add_study(SwScene *scene, const SwLatticeStudy *study, SwSceneLayer layer)
{
    const SwStructure *structure = study->analysis->model->structure;
    layer.frame = sw_study_frame(study);
    layer.faces = structure->faces;
    layer.groups = structure->groups;
    sw_scene_add(scene, &layer);
}

void sw_scene_add_baseline(SwScene *scene, const SwLatticeSubject *subject,
                           const SwNodeVector *shape)
{
    if (subject->baseline != NULL)
        sw_scene_add_study(
            scene, subject->baseline,
            (SwSceneLayer){.role = SW_LAYER_GHOST, .name = _("Pinned"), .shape = shape});
}
