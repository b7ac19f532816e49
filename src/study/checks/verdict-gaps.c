/* Why a roof that fails no check may still not be said to pass. */
#include "study/checks/private.h"

#include "structure/perimeter.h"

#include <glib/gi18n-lib.h>

#define MOST_LOAD_PER_WEIGHT 1.25 /* of the dead load over the weight of the seismic mass */
#define LEAST_LOAD_PER_WEIGHT 0.5 /* the same, with all of the snow */
#define LEAST_FIXITY 0.399        /* for which the estimate of collapse was measured */
#define SLIGHT_SAG 0.1            /* of the yield stress */

/* A dead case that is a sum has the names of its parts, as in "DEAD + SDL". */
static const SwLoadCase *find_unchecked_case(const SwLatticeChecks *checks,
                                             const SwStructure *structure)
{
    const SwLoadCase *dead = sw_structure_find_dead_case(structure);
    g_auto(GStrv) parts = g_strsplit(dead != NULL ? dead->name : "", " + ", -1);
    for (guint c = 0; c < structure->cases->len; c++) {
        const SwLoadCase *load = &g_array_index(structure->cases, SwLoadCase, c);
        if (checks->cases[c] == NULL && !sw_load_case_is_pattern(load) &&
            !g_strv_contains((const char *const *)parts, load->name))
            return load;
    }
    return NULL;
}

/* The heaviest case of a kind, over the weight of the mass that is shaken. */
static double load_per_weight(const SwLatticeChecks *checks, const SwLatticeModel *model,
                              SwLoadKind kind)
{
    double load = 0;
    for (int c = 0; c < checks->case_count; c++)
        if (checks->cases[c] != NULL &&
            g_array_index(model->structure->cases, SwLoadCase, c).kind == kind)
            load = fmax(load, checks->cases[c]->base_force.z);
    return load / (sw_frame_total_mass(model->frame) * SW_GRAVITY);
}

static char *describe_odd_mass(const SwLatticeChecks *checks, const SwLatticeModel *model)
{
    const double dead = load_per_weight(checks, model, SW_LOAD_DEAD);
    const double snow = load_per_weight(checks, model, SW_LOAD_SNOW);
    if (dead > MOST_LOAD_PER_WEIGHT || dead + snow < LEAST_LOAD_PER_WEIGHT)
        return g_strdup_printf(
            _("the dead load is %.2f times the weight of the mass that is shaken"), dead);
    if (sw_lattice_design_rules(&model->design) == SW_RULES_JAPAN_HEAVY_SNOW && snow > 0 &&
        dead + SW_HEAVY_SNOW_IN_MASS * snow > 1.02)
        return g_strdup(_("the model’s masses lack the 35 % of its snow that the rules ask for"));
    return NULL;
}

/* The stress of its own weight on a simple span, over the yield stress. */
static double sag(const SwStructure *structure, int member)
{
    const SwFrame *frame = structure->frame;
    const int *ends = frame->members[member].node;
    const SwGroup *group = &structure->groups[frame->members[member].section];
    const SwVec3 along =
        sw_vec3_sub(frame->nodes[ends[1]].position, frame->nodes[ends[0]].position);
    const double moment =
        sw_structure_member_mass(structure, member) * SW_GRAVITY * hypot(along.x, along.y) / 8;
    return moment / (fmin(group->modulus_y, group->modulus_z) * group->yield_stress);
}

double sw_member_sag_usage(const SwLatticeChecks *checks, const SwStructure *structure, int member)
{
    const double utilisation = checks->overall->members[member].utilisation;
    if (isnan(utilisation) ||
        structure->groups[structure->frame->members[member].section].role == SW_ROLE_TIE)
        return 0;
    const double stress = sag(structure, member);
    return stress > SLIGHT_SAG ? utilisation + stress : 0;
}

static int find_sagging_member(const SwLatticeChecks *checks, const SwStructure *structure)
{
    for (int m = 0; m < structure->frame->member_count; m++)
        if (sw_member_sag_usage(checks, structure, m) > 1)
            return m;
    return -1;
}

int sw_find_soft_joint(const SwLatticeModel *model)
{
    const SwFrame *frame = model->frame;
    g_autofree gboolean *firm = g_new0(gboolean, frame->node_count);
    for (int i = 0; i < frame->link_count; i++)
        firm[frame->links[i].node[0]] = firm[frame->links[i].node[1]] = TRUE;
    for (int m = 0; m < frame->member_count; m++) {
        const SwMember *member = &frame->members[m];
        const SwSection *section = &frame->sections[member->section];
        const double stiffness =
            3 * section->young_modulus * section->inertia_y / sw_frame_member_length(frame, m);
        for (int end = 0; end < 2; end++)
            firm[member->node[end]] |=
                stiffness > 0 &&
                1 / (1 + stiffness * member->end_flexibility[end].y) >= LEAST_FIXITY;
    }
    for (int n = 0; n < model->roof_node_count; n++)
        if (!firm[n] && !sw_node_bears(&frame->nodes[n]))
            return n;
    return -1;
}

char *sw_verdict_describe_gap(const SwLatticeChecks *checks, const SwLatticeModel *model)
{
    const SwStructure *structure = model->structure;
    if (checks->unchecked_count > 0)
        return g_strdup_printf(_("%d members have no yield stress or no section moduli"),
                               checks->unchecked_count);
    if (structure->lumped_loads)
        return g_strdup(_("the bending from loads along members is in no check"));
    char *odd_mass = describe_odd_mass(checks, model);
    if (odd_mass != NULL)
        return odd_mass;
    const SwLoadCase *load = find_unchecked_case(checks, structure);
    if (load != NULL)
        return g_strdup_printf(_("the load case “%s” is in no combination"), load->name);
    const int member = find_sagging_member(checks, structure);
    if (member < 0)
        return NULL;
    g_autofree char *name = sw_structure_name_item(structure->member_labels, member);
    return g_strdup_printf(
        _("member %s may fail by bending under its own weight. Divide it into several"), name);
}
