#include "study/collapse/model.h"

#include "base/sort.h"

#include <glib/gi18n-lib.h>

SwCollapseMesh *sw_lattice_collapse_mesh_new(const SwLatticeModel *model, SwYielding yielding,
                                             const SwTask *task, GError **error)
{
    g_autofree SwYieldingTube *tubes = g_new0(SwYieldingTube, model->frame->section_count);
    for (int g = 0; g < model->frame->section_count && yielding == SW_TUBES_YIELD; g++) {
        const SwGroup *group = &model->structure->groups[g];
        tubes[g] = (SwYieldingTube){.outer_diameter = group->outer_diameter,
                                    .thickness = group->thickness,
                                    .yield_stress = group->yield_stress};
    }
    return sw_collapse_mesh_new(model->frame, tubes, task, error);
}

double sw_lattice_equivalent_thickness(const SwLatticeModel *model)
{
    const SwFrame *frame = model->frame;
    g_autofree double *thicknesses = g_new0(double, model->roof_member_count);
    for (int m = 0; m < model->roof_member_count; m++) {
        const SwSection *section = &frame->sections[frame->members[m].section];
        thicknesses[m] = sqrt(12 * section->inertia_y / section->area);
    }
    g_autofree int *order = sw_descending_order(thicknesses, model->roof_member_count);
    return thicknesses[order[(model->roof_member_count - 1) / 2]];
}

SwCollapseRequest sw_lattice_collapse_request(const SwLatticeModel *model, const SwNodeVector *held,
                                              const SwNodeVector *raised)
{
    return (SwCollapseRequest){.held = held,
                               .raised = raised,
                               .imperfection = model->design.imperfection *
                                               sw_lattice_equivalent_thickness(model)};
}

double sw_lattice_dunkerley_factor(const SwLatticeModel *model, const SwCollapsePath *path)
{
    return sw_dunkerley_factor(model->knockdown * path->linear_factor, path->squash_factor);
}

gboolean sw_collapse_path_is_weaker(const SwCollapsePath *path, const SwCollapsePath *other)
{
    if (path->held_share != other->held_share)
        return path->held_share < other->held_share;
    return SW_COLLAPSE_TIE * path->stable_factor < other->stable_factor;
}

const char *sw_collapse_outcome_key(SwCollapseOutcome outcome)
{
    static const char *const keys[] = {
        [SW_COLLAPSE_UNFINISHED] = "unfinished",
        [SW_COLLAPSE_LIMIT_POINT] = "limit_point",
        [SW_COLLAPSE_BIFURCATION] = "bifurcation",
        [SW_COLLAPSE_MECHANISM] = "mechanism",
        [SW_COLLAPSE_LARGE_MOTION] = "large_motion",
        [SW_COLLAPSE_UNDER_HELD_LOAD] = "under_held_load",
        [SW_COLLAPSE_NOT_REACHED] = "not_reached",
        [SW_COLLAPSE_NOT_CONVERGED] = "not_converged",
    };
    return keys[outcome];
}

char *sw_collapse_describe_outcome(const SwCollapsePath *path)
{
    switch (path->outcome) {
    case SW_COLLAPSE_LIMIT_POINT:
        return g_strdup(_("The load reaches a peak"));
    case SW_COLLAPSE_BIFURCATION:
        return g_strdup(_("The frame buckles into another shape"));
    case SW_COLLAPSE_MECHANISM:
        return g_strdup(_("Yielding makes a mechanism"));
    case SW_COLLAPSE_LARGE_MOTION:
        return g_strdup(_("The frame yields, and moves by a tenth of its size with no peak"));
    case SW_COLLAPSE_UNDER_HELD_LOAD:
        return g_strdup_printf(_("The frame collapses under %.3g times the load that is held"),
                               path->held_share);
    case SW_COLLAPSE_NOT_REACHED:
        if (path->held_share < 1)
            return g_strdup_printf(
                _("The frame moves by half its size under %.3g times the load that is held"),
                path->held_share);
        return g_strdup_printf(
            _("No collapse up to a factor of %.4g, where the frame has moved by half its size"),
            path->stable_factor);
    case SW_COLLAPSE_NOT_CONVERGED:
        if (path->held_share < 1)
            return g_strdup_printf(
                _("The analysis stopped converging at %.3g times the load that is held"),
                path->held_share);
        return g_strdup_printf(
            _("The analysis stopped converging at a factor of %.4g, which is not a collapse load"),
            path->stable_factor);
    case SW_COLLAPSE_UNFINISHED:
        break;
    }
    return g_strdup_printf(_("Stable so far, at a factor of %.4g"), path->stable_factor);
}
