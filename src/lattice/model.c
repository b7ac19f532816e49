#include <shellwave/lattice-model.h>

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>

#define POISSON_RATIO 0.3
#define STEEL_DENSITY 7850.0 /* kg/m³ */

/* A thin-walled tube: at a fixed mean diameter every stiffness is proportional to the wall. */
static SwSection tube(const SwLatticeDesign *design, double diameter, double thickness)
{
    const double inertia = G_PI * pow(diameter, 3) * thickness / 8;
    return (SwSection){.young_modulus = design->young_modulus,
                       .shear_modulus = design->young_modulus / (2 * (1 + POISSON_RATIO)),
                       .area = G_PI * diameter * thickness,
                       .inertia = inertia,
                       .torsion_constant = 2 * inertia};
}

/* Eq. (4), rounded to two decimals as the paper rounds it. */
static double knockdown(double imperfection)
{
    return round(70.6 * exp(-0.621 * imperfection + 0.081 * imperfection * imperfection)) / 100;
}

/* The modified Dunkerley rule: λ_u / λ_elastic + (λ_u / λ_yield)² = 1. */
static double ultimate_factor(const SwLatticeModel *model)
{
    double compression = 0;
    for (int m = 0; m < model->dead->member_count; m++)
        compression = MAX(compression, -model->dead->forces[m].at[SW_AXIAL]);
    const double squash = model->design.yield_stress * model->frame->sections[0].area / compression;
    const double ratio = squash / (model->knockdown * model->buckling_factor);
    return 2 * squash / (sqrt(ratio * ratio + 4) + ratio);
}

static gboolean check_wall(double diameter, double thickness, GError **error)
{
    if (thickness < diameter)
        return TRUE;
    return sw_fail(error, SW_ERROR_INPUT,
                   _("A wall of %.1f mm would fill the tube. Choose a larger tube (a lower "
                     "slenderness) or a thinner wall (a lower safety factor or dead load)"),
                   1e3 * thickness);
}

static gboolean solve_dead_load(SwLatticeModel *model, const SwTask *task, GError **error)
{
    if (!check_wall(model->diameter, model->thickness, error))
        return FALSE;
    g_clear_pointer(&model->solver, sw_solver_free);
    g_clear_pointer(&model->dead, sw_frame_state_free);
    model->frame->sections[0] = tube(&model->design, model->diameter, model->thickness);
    model->solver = sw_solver_new(model->frame, SW_USE_SYMMETRY, task, error);
    if (model->solver == NULL)
        return FALSE;
    model->dead = sw_solver_static(model->solver, model->dead_loads, error);
    if (model->dead == NULL ||
        !sw_solver_buckling(model->solver, model->dead, &model->buckling_factor, NULL, task, error))
        return FALSE;
    model->ultimate_factor = ultimate_factor(model);
    return TRUE;
}

/* At a fixed mean diameter the forces stay as they are, and all else scales with the wall. */
static gboolean scale_wall(SwLatticeModel *model, double factor, GError **error)
{
    model->thickness *= factor;
    model->buckling_factor *= factor;
    model->ultimate_factor *= factor;
    model->frame->sections[0] = tube(&model->design, model->diameter, model->thickness);
    sw_solver_scale_stiffness(model->solver, factor);
    for (int n = 0; n < model->frame->node_count; n++)
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            model->dead->displacements[n].at[k] /= factor;
    return check_wall(model->diameter, model->thickness, error);
}

/* With the outer diameter given, a thicker wall moves the mean diameter in, so the one-step rule
 * is repeated. The wall grows towards the thinnest that will do, or until it fills the tube. */
static gboolean size_within(SwLatticeModel *model, double outer, const SwTask *task, GError **error)
{
    enum {
        MOST_PASSES = 200
    };
    double thickness = 0;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        model->diameter = outer - thickness;
        model->thickness = pass > 0 ? thickness : outer / 100;
        if (!solve_dead_load(model, task, error) ||
            !scale_wall(model, model->design.safety_factor / model->ultimate_factor, error))
            return FALSE;
        if (fabs(model->thickness - thickness) < 1e-7 * model->thickness)
            return TRUE;
        thickness = model->thickness;
    }
    return check_wall(outer / 2, outer / 2, error);
}

static gboolean size_tube(SwLatticeModel *model, const SwTask *task, GError **error)
{
    const SwLatticeDesign *design = &model->design;
    if (design->tube_diameter > 0 && 2 * design->tube_thickness >= design->tube_diameter)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("A wall of %.1f mm would fill a tube of %.1f mm outer diameter"),
                       1e3 * design->tube_thickness, 1e3 * design->tube_diameter);
    if (design->tube_diameter > 0 && design->tube_thickness == 0)
        return size_within(model, design->tube_diameter, task, error);
    model->diameter = design->tube_diameter > 0
                          ? design->tube_diameter - design->tube_thickness
                          : 2 * G_SQRT2 * model->geometry.panel_length / design->slenderness;
    model->thickness = design->tube_thickness > 0 ? design->tube_thickness : model->diameter / 100;
    return solve_dead_load(model, task, error) &&
           (design->tube_thickness > 0 ||
            scale_wall(model, design->safety_factor / model->ultimate_factor, error));
}

SwLatticeModel *sw_lattice_model_new(const SwLatticeDesign *design, const SwTask *task,
                                     GError **error)
{
    if (!sw_parameters_check(&sw_lattice_parameters, design, error))
        return NULL;
    g_autoptr(SwLatticeModel) model = g_new0(SwLatticeModel, 1);
    sw_lattice_design_init_copy(&model->design, design);
    model->geometry = sw_lattice_geometry(design);
    model->knockdown = knockdown(design->imperfection);
    const SwFrame *frame = model->frame = sw_lattice_mesh(design);
    model->dead_loads = g_new0(SwNodeVector, frame->node_count);
    for (int n = 0; n < frame->node_count; n++)
        model->dead_loads[n].linear.z = -frame->nodes[n].mass * SW_GRAVITY;
    if (!size_tube(model, task, error))
        return NULL;
    for (int m = 0; m < frame->member_count; m++)
        model->steel_mass +=
            STEEL_DENSITY * frame->sections[0].area * sw_frame_member_length(frame, m);
    return g_steal_pointer(&model);
}

void sw_lattice_model_free(SwLatticeModel *model)
{
    if (model == NULL)
        return;
    sw_lattice_design_clear(&model->design);
    sw_solver_free(model->solver);
    sw_frame_free(model->frame);
    g_free(model->dead_loads);
    sw_frame_state_free(model->dead);
    g_free(model);
}
