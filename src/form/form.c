#include "form/form-private.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

const SwForm *sw_form_of(const SwLatticeDesign *design)
{
    static const SwForm *const forms[] = {[SW_FORM_VAULT] = &sw_vault_form,
                                          [SW_FORM_DOME] = &sw_dome_form,
                                          [SW_FORM_IMPORTED] = &sw_imported_form};
    return forms[design->form];
}

SwStructure *sw_form_build(const SwLatticeDesign *design, GError **error)
{
    if (!sw_parameters_check(&sw_lattice_parameters, design, error))
        return NULL;
    return sw_form_of(design)->build(design, error);
}

gboolean sw_form_needs_tube(const SwLatticeDesign *design)
{
    const char *const *names = sw_form_of(design)->groups;
    const SwStructure *model = design->imported;
    for (int g = 0; names != NULL && names[g] != NULL; g++)
        if (sw_lattice_design_find_tube(design, names[g]) == NULL)
            return TRUE;
    for (int g = 0; names == NULL && model != NULL && g < model->frame->section_count; g++)
        if (model->frame->sections[g].area == 0 &&
            sw_lattice_design_find_tube(design, model->groups[g].name) == NULL)
            return TRUE;
    return FALSE;
}

SwLatticeGeometry sw_arc_geometry(const SwLatticeDesign *design)
{
    const double degrees =
        design->rise > 0 ? 360 / G_PI * atan(2 * design->rise / design->span) : design->half_angle;
    const double angle = degrees * G_PI / 180;
    const double radius = design->span / (2 * sin(angle));
    return (SwLatticeGeometry){.span = design->span,
                               .length = NAN,
                               .rise = radius * (1 - cos(angle)),
                               .radius = radius,
                               .half_angle = degrees,
                               .panel_length = NAN,
                               .aspect_ratio = NAN};
}

gboolean sw_arc_check(const SwLatticeDesign *design, GError **error)
{
    const SwRange angles = sw_parameters_find(&sw_lattice_parameters, "half_angle")->limits;
    const double lowest = design->span / 2 * tan(angles.low * G_PI / 360);
    if (design->rise == 0 || (design->rise >= lowest && 2 * design->rise <= design->span))
        return TRUE;
    return sw_fail(error, SW_ERROR_INPUT,
                   _("With a span of %g m the rise must be from %.3g to %g m, not %g m"),
                   design->span, lowest, design->span / 2, design->rise);
}

double sw_longest_member(const SwFrame *frame)
{
    double longest = 0;
    for (int m = 0; m < frame->member_count; m++)
        longest = fmax(longest, sw_frame_member_length(frame, m));
    return longest;
}

SwStructure *sw_form_begin(int nodes, int members, const char *const *groups)
{
    int count = 0;
    while (groups[count] != NULL)
        count++;
    SwStructure *structure = sw_structure_new(NULL, sw_frame_new(nodes, members, count, 0));
    for (int g = 0; g < count; g++)
        structure->groups[g].name = g_strdup(groups[g]);
    return structure;
}
