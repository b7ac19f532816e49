#include "study/sizing/obstacle.h"

#include "base/error.h"
#include "study/collapse/model.h"

#include <glib/gi18n-lib.h>

#define MOST_LISTED 6

gboolean sw_obstacle_of_shape(const SwSpace *space, const SwSizedGroup *sized,
                              SwLatticeModel *model, GError **error)
{
    double least = INFINITY;
    for (int t = 0; t < sw_catalogue_count(space->catalogue); t++) {
        sw_model_suppose_tube(model, sized->index, sw_catalogue_tube(space->catalogue, t));
        least = fmin(least, sw_lattice_wall_usage(model, sized->index));
    }
    const char *group = sw_group_label(&model->design, model->structure, sized->index);
    if (least > SW_FLAWLESS)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("No tubes of %s pass. In “%s”, every wall is too thin against local "
                         "buckling: D/t is at least %.2f times its limit. Use a catalogue with "
                         "thicker walls."),
                       space->catalogue->title, group, least);
    return sw_fail(error, SW_ERROR_INPUT,
                   _("No tubes of %s pass. In “%s”, with members of up to %.1f m, every tube whose "
                     "wall is thick enough has a slenderness above %.0f. Use shorter members, or a "
                     "catalogue with larger tubes."),
                   space->catalogue->title, group, sized->longest, SW_JAPAN_MOST_SLENDERNESS);
}

static char *list_tubes(const SwSpace *space, const SwLatticeModel *model)
{
    GString *list = g_string_new(NULL);
    for (int g = 0; g < MIN(space->count, MOST_LISTED); g++) {
        const int index = space->groups[g].index;
        g_autofree char *tube = sw_tube_describe(sw_group_tube(&model->structure->groups[index]));
        g_string_append_printf(list, "%s%s %s", g > 0 ? ", " : "",
                               sw_group_label(&model->design, model->structure, index), tube);
    }
    if (space->count > MOST_LISTED)
        g_string_append(list, ", …");
    return g_string_free(list, FALSE);
}

static char *advise_on_group(const SwSpace *space, const SwLatticeModel *model, int index)
{
    const SwGroup *group = &model->structure->groups[index];
    const char *label = sw_group_label(&model->design, model->structure, index);
    gboolean is_sized = FALSE;
    for (int g = 0; g < space->count; g++)
        is_sized |= space->groups[g].index == index;
    if (!is_sized)
        return g_strdup_printf(_("It is in “%s”, which is not a tube and is not sized. Give that "
                                 "group a stronger section, or a tube."),
                               label);
    g_autofree char *tube = sw_tube_describe(sw_group_tube(group));
    return g_strdup_printf(_("It is in “%s”, of %s mm. Try a stronger steel, shorter members, "
                             "lighter loads or a catalogue with larger tubes."),
                           label, tube);
}

/* The group with the largest flaw above 1, or −1. */
static int find_flawed_group(const SwTrial *trial)
{
    int flawed = -1;
    double most = SW_FLAWLESS;
    for (int index = 0; index < trial->model->frame->section_count; index++) {
        const double usage = sw_group_flaw_usage(trial->checks, trial->model, index);
        if (usage > most) {
            most = usage;
            flawed = index;
        }
    }
    return flawed;
}

static const char *advise_on_stability(void)
{
    return _("Try a higher rise, stiffer joints or supports, lighter loads or a catalogue with "
             "larger tubes.");
}

static char *advise(const SwSpace *space, const SwTrial *trial)
{
    const SwLatticeModel *model = trial->model;
    const SwCause kind = trial->checks->verdict.kind;
    if (kind == SW_CAUSE_MEMBER)
        return advise_on_group(space, model,
                               model->frame->members[trial->checks->overall->worst_member].section);
    if (kind == SW_CAUSE_DEFLECTION)
        return g_strdup(_("Try a higher rise, stiffer supports or ties, a looser limit on "
                          "deflection, or a catalogue with larger tubes."));
    if (kind != SW_CAUSE_STABILITY && sw_lattice_steel_share(model) > 1)
        return g_strdup(_("Give the finishes in the place of the dead load, so that the steel’s "
                          "weight is added."));
    const int flawed = kind != SW_CAUSE_STABILITY ? find_flawed_group(trial) : -1;
    if (flawed >= 0)
        return advise_on_group(space, model, flawed);
    return g_strdup(advise_on_stability());
}

static gboolean refuse(const SwSpace *space, const SwLatticeModel *model, const char *cause,
                       const char *advice, GError **error)
{
    g_autofree char *tubes = list_tubes(space, model);
    return sw_fail(error, SW_ERROR_INPUT,
                   _("No tubes of %s pass. The best found (%s) are stopped by this — %s. %s"),
                   space->catalogue->title, tubes, cause, advice);
}

gboolean sw_obstacle_of_trial(const SwSpace *space, const SwTrial *trial, GError **error)
{
    g_autofree char *advice = advise(space, trial);
    return refuse(space, trial->model, trial->checks->verdict.cause, advice, error);
}

gboolean sw_obstacle_of_collapse(const SwSpace *space, const SwLatticeModel *model,
                                 const char *cause, GError **error)
{
    g_autofree char *advice =
        g_strdup_printf(_("%s The imperfection grows with the tubes, and is %.0f mm here: lower it "
                          "if the roof will "
                          "be built more truly."),
                        advise_on_stability(),
                        1e3 * model->design.imperfection * sw_lattice_equivalent_thickness(model));
    return refuse(space, model, cause, advice, error);
}
