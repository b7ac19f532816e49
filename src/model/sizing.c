/* The design's own tube: a diameter from the slenderness, and a wall that makes the ultimate load
 * the safety factor times the dead load. */
#include "model/model-private.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define UNLOADED_WALL_RATIO                                                                        \
    30 /* mean diameter over wall, with no load but the steel to size it for */
#define MOST_PASSES 200

typedef struct {
    SwLatticeModel *model;
    gboolean *takes_tube; /* per group */
    const SwTask *task;
} Sizing;

static void sizing_clear(Sizing *sizing)
{
    g_free(sizing->takes_tube);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sizing, sizing_clear)

static double mean_diameter(const SwLatticeModel *model, double wall)
{
    const SwLatticeDesign *design = &model->design;
    if (design->tube_diameter > 0)
        return design->tube_diameter - wall;
    return 2 * G_SQRT2 * model->geometry.panel_length / design->slenderness;
}

static gboolean refuse_wall(double wall, GError **error)
{
    return sw_fail(error, SW_ERROR_INPUT,
                   _("A wall of %.1f mm would fill the tube. Choose a larger tube (a lower "
                     "slenderness) or a thinner wall (a lower safety factor or dead load), or "
                     "stiffen the joints if they give"),
                   1e3 * wall);
}

/* A thin-walled tube: at a fixed mean diameter every stiffness is proportional to the wall. */
static gboolean set_wall(const Sizing *sizing, double wall, GError **error)
{
    SwLatticeModel *model = sizing->model;
    const SwLatticeDesign *design = &model->design;
    const double diameter = model->diameter = mean_diameter(model, wall);
    const double inertia = G_PI * pow(diameter, 3) * wall / 8;
    model->thickness = wall;
    for (int g = 0; g < model->structure->frame->section_count; g++) {
        if (!sizing->takes_tube[g])
            continue;
        model->structure->frame->sections[g] = (SwSection){.area = G_PI * diameter * wall,
                                                           .inertia_y = inertia,
                                                           .inertia_z = inertia,
                                                           .torsion_constant = 2 * inertia};
        SwGroup *group = &model->structure->groups[g];
        *group = (SwGroup){.name = group->name,
                           .outer_diameter = diameter + wall,
                           .thickness = wall,
                           .modulus_y = 2 * inertia / (diameter + wall),
                           .modulus_z = 2 * inertia / (diameter + wall)};
        sw_structure_set_steel(model->structure, g, sw_lattice_design_steel(design));
    }
    return wall < diameter || refuse_wall(wall, error);
}

static gboolean try_wall(const Sizing *sizing, double wall, GError **error)
{
    return set_wall(sizing, wall, error) && sw_model_solve(sizing->model, sizing->task, error);
}

/* At a fixed mean diameter and load the forces stay as they are, and all else scales with the wall.
 */
static gboolean size_in_one_step(const Sizing *sizing, GError **error)
{
    SwLatticeModel *model = sizing->model;
    if (!try_wall(sizing, mean_diameter(model, 0) / 100, error))
        return FALSE;
    const double factor = model->design.safety_factor / model->ultimate_factor;
    if (!set_wall(sizing, factor * model->thickness, error))
        return FALSE;
    sw_model_follow_sections(model);
    sw_solver_scale_stiffness(model->solver, factor);
    model->buckling_factor *= factor;
    model->ultimate_factor *= factor;
    for (int n = 0; n < model->frame->node_count; n++)
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            model->dead->displacements[n].at[k] /= factor;
    return TRUE;
}

/* A thicker wall moves the mean diameter in if the outer one is given, and adds load if its weight
 * is added, so the one-step rule is repeated. The wall grows from the least, by secant steps,
 * towards the thinnest that will do, or until it fills the tube. */
static gboolean size_by_passes(const Sizing *sizing, double least, GError **error)
{
    const SwLatticeModel *model = sizing->model;
    double wall = least;
    double last_wall = 0;
    double last_lack = 0;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        if (!try_wall(sizing, wall, error))
            return FALSE;
        const double lack = wall * (model->design.safety_factor / model->ultimate_factor - 1);
        if (fabs(lack) < 1e-7 * wall || (wall == least && lack < 0))
            return TRUE;
        const double slope = (last_lack - lack) / (wall - last_wall);
        last_wall = wall;
        last_lack = lack;
        wall += slope > 0 && wall + lack / slope > least ? lack / slope : lack;
    }
    return refuse_wall(wall, error);
}

static gboolean carries_load(const SwStructure *structure)
{
    const SwLoadCase *dead = sw_structure_find_dead_case(structure);
    for (int n = 0; dead != NULL && n < structure->frame->node_count; n++)
        if (sw_vec3_length(dead->loads[n].linear) > 0)
            return TRUE;
    return FALSE;
}

/* Beyond the paper, a wall is never so thin that it would buckle locally. */
static double least_wall(const SwLatticeModel *model)
{
    const SwLatticeDesign *design = &model->design;
    if (sw_form_of(design)->follows_paper)
        return 1e-6 * mean_diameter(model, 0);
    const double limit =
        fmin(sw_wall_ratio_limit(SW_RULES_JAPAN, sw_lattice_design_steel(design)),
             sw_wall_ratio_limit(SW_RULES_EUROCODE, sw_lattice_design_steel(design)));
    return design->tube_diameter > 0 ? design->tube_diameter / limit
                                     : mean_diameter(model, 0) / (limit - 1);
}

gboolean sw_model_size(SwLatticeModel *model, const SwTask *task, GError **error)
{
    const SwLatticeDesign *design = &model->design;
    if (design->tube_diameter > 0 && 2 * design->tube_thickness >= design->tube_diameter)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("A wall of %.1f mm would fill a tube of %.1f mm outer diameter"),
                       1e3 * design->tube_thickness, 1e3 * design->tube_diameter);
    const int groups = model->structure->frame->section_count;
    g_auto(Sizing) sizing = {.model = model, .takes_tube = g_new0(gboolean, groups), .task = task};
    for (int g = 0; g < groups; g++)
        sizing.takes_tube[g] = model->structure->frame->sections[g].area == 0;

    if (design->tube_thickness > 0)
        return try_wall(&sizing, design->tube_thickness, error);
    if (!carries_load(model->structure))
        return try_wall(&sizing, mean_diameter(model, 0) / UNLOADED_WALL_RATIO, error);
    if (model->structure->self_weight || design->tube_diameter > 0 ||
        !sw_form_of(design)->follows_paper)
        return size_by_passes(&sizing, least_wall(model), error);
    return size_in_one_step(&sizing, error);
}
