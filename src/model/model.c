#include "model/model-private.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

/* Eq. (4), rounded to two decimals as the paper rounds it. */
static double knockdown(double imperfection)
{
    return round(70.6 * exp(-0.621 * imperfection + 0.081 * imperfection * imperfection)) / 100;
}

double sw_dunkerley_factor(double elastic, double yield)
{
    return 2 / (hypot(1 / elastic, 2 / yield) + 1 / elastic);
}

double sw_lattice_ultimate_factor(const SwLatticeModel *model, const SwFrameState *state,
                                  double buckling_factor)
{
    const SwFrame *frame = model->frame;
    double per_squash = 0;
    for (int m = 0; m < frame->member_count; m++) {
        const int group = frame->members[m].section;
        const double squash =
            model->structure->groups[group].yield_stress * frame->sections[group].area;
        if (squash > 0)
            per_squash = MAX(per_squash, -state->forces[m].at[SW_AXIAL] / squash);
    }
    return sw_dunkerley_factor(model->knockdown * buckling_factor, 1 / per_squash);
}

/* A fixity r stands for an end spring of 3EI/l × r/(1 − r), and slack for l(1 − r)/3E. An end that
 * gives already stays as it is. */
static double loosened(double own, double slack, double fixity, double inertia)
{
    if (own > 0)
        return own;
    return fixity > 0 ? slack / (fixity * inertia) : SW_HINGE;
}

static void loosen_joints(SwFrame *frame, int count, const SwFrame *source, double fixity)
{
    for (int m = 0; m < count; m++) {
        const SwSection *section = &frame->sections[frame->members[m].section];
        const double slack =
            sw_frame_member_length(frame, m) * (1 - fixity) / (3 * section->young_modulus);
        for (int end = 0; end < 2; end++) {
            const SwVec3 own =
                source != NULL ? source->members[m].end_flexibility[end] : sw_vec3(0, 0, 0);
            SwVec3 *flexibility = &frame->members[m].end_flexibility[end];
            flexibility->y = loosened(own.y, slack, fixity, section->inertia_y);
            flexibility->z = loosened(own.z, slack, fixity, section->inertia_z);
        }
    }
}

/* Half to each end, as mass and as weight. */
static void lump_on_ends(SwFrame *frame, SwNodeVector *dead_loads, int member, double mass)
{
    for (int end = 0; end < 2; end++) {
        const int node = frame->members[member].node[end];
        frame->nodes[node].mass += mass / 2;
        dead_loads[node].linear.z -= mass / 2 * SW_GRAVITY;
    }
}

void sw_model_follow_sections(SwLatticeModel *model)
{
    const SwLatticeDesign *design = &model->design;
    const SwStructure *structure = model->structure;
    if (design->joint_fixity < 1)
        loosen_joints(structure->frame, model->roof_member_count,
                      design->form == SW_FORM_IMPORTED ? design->imported->frame : NULL,
                      design->joint_fixity);

    if (model->frame == NULL) {
        model->frame = sw_frame_copy(structure->frame);
        model->dead_loads = g_renew(SwNodeVector, model->dead_loads, model->frame->node_count);
        memset(model->dead_loads, 0, sizeof(SwNodeVector) * model->frame->node_count);
    }
    SwFrame *frame = model->frame;
    memcpy(frame->nodes, structure->frame->nodes, sizeof(SwNode) * frame->node_count);
    memcpy(frame->members, structure->frame->members, sizeof(SwMember) * frame->member_count);
    memcpy(frame->sections, structure->frame->sections, sizeof(SwSection) * frame->section_count);
    const SwLoadCase *dead = sw_structure_find_dead_case(structure);
    if (dead != NULL)
        memcpy(model->dead_loads, dead->loads, sizeof(SwNodeVector) * frame->node_count);
    model->steel_mass = 0;
    for (int m = 0; m < frame->member_count; m++) {
        const double mass = sw_structure_member_mass(structure, m);
        if (structure->groups[frame->members[m].section].role != SW_ROLE_CONCRETE)
            model->steel_mass += mass;
        if (structure->self_weight)
            lump_on_ends(frame, model->dead_loads, m, mass);
    }
}

static gboolean solve_statics(SwLatticeModel *model, const SwTask *task, GError **error)
{
    g_clear_pointer(&model->solver, sw_solver_free);
    g_clear_pointer(&model->dead, sw_frame_state_free);
    sw_model_follow_sections(model);
    model->solver = sw_solver_new(model->frame, SW_USE_SYMMETRY, task, error);
    if (model->solver == NULL)
        return FALSE;
    model->dead = sw_solver_static(model->solver, model->dead_loads, error);
    model->buckling_factor = model->ultimate_factor = NAN;
    return model->dead != NULL;
}

gboolean sw_lattice_model_add_factors(SwLatticeModel *model, const SwTask *task, GError **error)
{
    if (!isnan(model->buckling_factor))
        return TRUE;
    if (!sw_solver_buckling(model->solver, model->dead, model->buckling_model,
                            &model->buckling_factor, NULL, task, error))
        return FALSE;
    model->ultimate_factor = sw_lattice_ultimate_factor(model, model->dead, model->buckling_factor);
    return TRUE;
}

gboolean sw_model_solve(SwLatticeModel *model, const SwTask *task, GError **error)
{
    return solve_statics(model, task, error) && sw_lattice_model_add_factors(model, task, error);
}

static gboolean load_surface(SwStructure *structure, const SwLatticeDesign *design, GError **error)
{
    const gboolean adds_steel = sw_lattice_design_adds_steel(design);
    const double pressure = adds_steel ? design->finishes : design->dead_load;
    structure->self_weight = structure->self_weight && adds_steel;
    if (pressure > 0 && structure->faces->len == 0)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("The model has no faces to carry a load per area. Set the finishes to 0"));
    if (pressure == 0 && !structure->self_weight)
        return TRUE;
    g_autofree double *areas = sw_structure_node_areas(structure);
    for (int n = 0; n < structure->frame->node_count; n++)
        sw_structure_add_weight(structure, n, pressure * areas[n]);
    return TRUE;
}

/* Where the loads already hold the members' weight, they lack that of the building, and what a
 * heavier tube adds to an imported model. */
static void add_missing_weight(const SwLatticeModel *model)
{
    SwStructure *structure = model->structure;
    const SwStructure *source = model->design.imported;
    const gboolean weighed = model->design.form == SW_FORM_IMPORTED && !source->self_weight;
    for (int m = weighed ? 0 : model->roof_member_count; m < structure->frame->member_count; m++) {
        const double before =
            m < model->roof_member_count ? sw_structure_member_mass(source, m) : 0;
        const double extra = sw_structure_member_mass(structure, m) - before;
        if (extra > 0)
            lump_on_ends(structure->frame, sw_structure_get_dead_loads(structure), m, extra);
    }
}

/* Returns whether there was any. */
static gboolean apply_group_tubes(SwStructure *structure, const SwLatticeDesign *design)
{
    gboolean any = FALSE;
    for (int i = 0; i < design->group_tube_count; i++) {
        const SwGroupTube *tube = &design->group_tubes[i];
        const int group = sw_structure_find_group(structure, tube->group);
        if (group < 0 || sw_group_is_builders_work(&structure->groups[group]))
            continue;
        if (structure->frame->sections[group].area == 0)
            sw_structure_set_steel(structure, group, sw_lattice_design_steel(design));
        sw_structure_set_tube(structure, group, tube->diameter, tube->thickness);
        any = TRUE;
    }
    return any;
}

/* All that follows the design's own tube. */
static gboolean complete(SwLatticeModel *model, const SwTask *task, GError **error)
{
    const SwLatticeDesign *design = &model->design;
    SwStructure *structure = model->structure;
    SwBuilding building = design->building;
    if (structure->gable_count == 0)
        building.gables = SW_GABLES_SUPPORTED;
    const gboolean plain = sw_building_is_plain(&building);
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(SwWall));
    if (!plain &&
        !sw_building_add(structure, &building, sw_lattice_design_steel(design), walls, error))
        return FALSE;
    const double mass = sw_frame_total_mass(structure->frame);
    if (!sw_model_add_weather(model, walls, error))
        return FALSE;
    const gboolean changed = apply_group_tubes(structure, design) || !plain;
    if (model->solver != NULL && !changed && sw_frame_total_mass(structure->frame) == mass)
        return TRUE;
    if (changed && !structure->self_weight)
        add_missing_weight(model);
    if (!plain)
        model->buckling_model = SW_BUCKLING_BETWEEN_NODES;
    g_clear_pointer(&model->solver, sw_solver_free);
    g_clear_pointer(&model->frame, sw_frame_free);
    return solve_statics(model, task, error);
}

SwLatticeModel *sw_lattice_model_new_static(const SwLatticeDesign *design, const SwTask *task,
                                            GError **error)
{
    g_autoptr(SwLatticeModel) model = g_new0(SwLatticeModel, 1);
    model->structure = sw_form_build(design, error);
    if (model->structure == NULL || !load_surface(model->structure, design, error))
        return NULL;
    const SwForm *form = sw_form_of(design);
    sw_lattice_design_init_copy(&model->design, design);
    model->geometry = form->measure(design, model->structure);
    model->roof_node_count = model->structure->frame->node_count;
    model->roof_member_count = model->structure->frame->member_count;
    model->surface_mass = sw_frame_total_mass(model->structure->frame);
    model->knockdown = knockdown(design->imperfection);
    model->buckling_model = form->follows_paper && design->joint_fixity == 1
                                ? SW_BUCKLING_ONE_ELEMENT
                                : SW_BUCKLING_BETWEEN_NODES;
    model->diameter = model->thickness = NAN;

    /* The design's tube is sized on the form's own supports, and as if no group had its own tube.
     * So a change to one part moves no other. */
    if (sw_form_needs_tube(design) && !sw_model_size(model, task, error))
        return NULL;
    return complete(model, task, error) ? g_steal_pointer(&model) : NULL;
}

SwLatticeModel *sw_lattice_model_new(const SwLatticeDesign *design, const SwTask *task,
                                     GError **error)
{
    g_autoptr(SwLatticeModel) model = sw_lattice_model_new_static(design, task, error);
    if (model == NULL || !sw_lattice_model_add_factors(model, task, error))
        return NULL;
    return g_steal_pointer(&model);
}

void sw_lattice_model_free(SwLatticeModel *model)
{
    if (model == NULL)
        return;
    sw_lattice_design_clear(&model->design);
    sw_solver_free(model->solver);
    sw_frame_free(model->frame);
    sw_structure_unref(model->structure);
    g_free(model->dead_loads);
    sw_frame_state_free(model->dead);
    g_free(model);
}

const SwNodeVector *sw_lattice_acting_loads(const SwLatticeModel *model,
                                            const SwLoadCase *load_case)
{
    return load_case->kind == SW_LOAD_DEAD ? model->dead_loads : load_case->loads;
}

SwFrameState *sw_lattice_solve_case(const SwLatticeModel *model, int index, GError **error)
{
    const SwLoadCase *load_case = &g_array_index(model->structure->cases, SwLoadCase, index);
    SwFrameState *state =
        sw_solver_static(model->solver, sw_lattice_acting_loads(model, load_case), error);
    if (state == NULL)
        g_prefix_error(error, _("Load case “%s”: "), load_case->name);
    return state;
}

SwSteel sw_lattice_design_steel(const SwLatticeDesign *design)
{
    return (SwSteel){.young_modulus = design->young_modulus, .yield_stress = design->yield_stress};
}

/* Japan's 0.114 E/F, or the 90 ε² of EN 1993-1-1, table 5.2. */
double sw_wall_ratio_limit(SwRules rules, SwSteel steel)
{
    if (sw_rules_are_japanese(rules))
        return 0.114 * steel.young_modulus / steel.yield_stress;
    return 90 * 235e6 / steel.yield_stress;
}

double sw_lattice_wall_usage(const SwLatticeModel *model, int group)
{
    const SwGroup *tube = &model->structure->groups[group];
    if (tube->thickness == 0 || tube->yield_stress == 0)
        return 0;
    const SwSteel steel = {.young_modulus = model->frame->sections[group].young_modulus,
                           .yield_stress = tube->yield_stress};
    return tube->outer_diameter / tube->thickness /
           sw_wall_ratio_limit(sw_lattice_design_rules(&model->design), steel);
}

int sw_lattice_thinnest_group(const SwLatticeModel *model)
{
    int thinnest = -1;
    double most = 1 + 1e-9;
    for (int m = 0; m < model->frame->member_count; m++) {
        const int group = model->frame->members[m].section;
        const double usage = sw_lattice_wall_usage(model, group);
        if (usage > most) {
            most = usage;
            thinnest = group;
        }
    }
    return thinnest;
}

double sw_lattice_steel_share(const SwLatticeModel *model)
{
    if (sw_lattice_design_adds_steel(&model->design))
        return 0;
    double steel = 0;
    for (int m = 0; m < model->roof_member_count; m++)
        steel += sw_structure_member_mass(model->structure, m);
    return steel / model->surface_mass;
}
