#include "structure/equal.h"

#include <float.h>

static gboolean values_equal(const double *a, const double *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return FALSE;
    return TRUE;
}

/* A file holds rolls in degrees and flexibilities as stiffnesses, each to 15 digits. */
static gboolean converted_equal(double a, double b)
{
    return a == b || fabs(a - b) <= 1e-14 * fmin(fabs(a), fabs(b)) + DBL_MIN;
}

static gboolean nodes_equal(const SwNode *a, const SwNode *b)
{
    return values_equal(a->position.at, b->position.at, 3) && a->mass == b->mass &&
           a->restraint == b->restraint && values_equal(a->springs, b->springs, SW_NODE_FREEDOMS);
}

static gboolean members_equal(const SwMember *a, const SwMember *b)
{
    for (int end = 0; end < 2; end++)
        for (int axis = 0; axis < 3; axis++)
            if (!converted_equal(a->end_flexibility[end].at[axis],
                                 b->end_flexibility[end].at[axis]))
                return FALSE;
    return a->node[0] == b->node[0] && a->node[1] == b->node[1] && a->section == b->section &&
           converted_equal(a->roll, b->roll);
}

static gboolean sections_equal(const SwSection *a, const SwSection *b)
{
    return a->young_modulus == b->young_modulus && a->shear_modulus == b->shear_modulus &&
           a->area == b->area && a->inertia_y == b->inertia_y && a->inertia_z == b->inertia_z &&
           a->torsion_constant == b->torsion_constant && a->shear_area_y == b->shear_area_y &&
           a->shear_area_z == b->shear_area_z;
}

static gboolean links_equal(const SwLink *a, const SwLink *b)
{
    return a->node[0] == b->node[0] && a->node[1] == b->node[1] &&
           values_equal(a->stiffness, b->stiffness, SW_NODE_FREEDOMS);
}

static gboolean frames_equal(const SwFrame *a, const SwFrame *b)
{
    gboolean equal = a->node_count == b->node_count && a->member_count == b->member_count &&
                     a->section_count == b->section_count && a->link_count == b->link_count;
    for (int i = 0; equal && i < a->node_count; i++)
        equal = nodes_equal(&a->nodes[i], &b->nodes[i]);
    for (int i = 0; equal && i < a->member_count; i++)
        equal = members_equal(&a->members[i], &b->members[i]);
    for (int i = 0; equal && i < a->section_count; i++)
        equal = sections_equal(&a->sections[i], &b->sections[i]);
    for (int i = 0; equal && i < a->link_count; i++)
        equal = links_equal(&a->links[i], &b->links[i]);
    return equal;
}

static gboolean groups_equal(const SwGroup *a, const SwGroup *b)
{
    return g_strcmp0(a->name, b->name) == 0 && a->outer_diameter == b->outer_diameter &&
           a->thickness == b->thickness && a->density == b->density &&
           a->yield_stress == b->yield_stress && a->modulus_y == b->modulus_y &&
           a->modulus_z == b->modulus_z && a->role == b->role;
}

static gboolean faces_equal(const SwFace *a, const SwFace *b)
{
    return a->count == b->count && memcmp(a->nodes, b->nodes, sizeof(int) * a->count) == 0;
}

static gboolean cases_equal(const SwLoadCase *a, const SwLoadCase *b, int node_count)
{
    for (int n = 0; n < node_count; n++)
        if (!values_equal(a->loads[n].at, b->loads[n].at, SW_NODE_FREEDOMS))
            return FALSE;
    return g_str_equal(a->name, b->name) && a->kind == b->kind;
}

gboolean sw_structure_equal(const SwStructure *a, const SwStructure *b)
{
    if (a == b || a == NULL || b == NULL)
        return a == b;
    gboolean equal = g_strcmp0(a->name, b->name) == 0 && !a->self_weight == !b->self_weight &&
                     !a->lumped_loads == !b->lumped_loads && a->faces->len == b->faces->len &&
                     a->cases->len == b->cases->len && frames_equal(a->frame, b->frame);
    for (int i = 0; equal && i < a->frame->section_count; i++)
        equal = groups_equal(&a->groups[i], &b->groups[i]);
    for (guint i = 0; equal && i < a->faces->len; i++)
        equal =
            faces_equal(&g_array_index(a->faces, SwFace, i), &g_array_index(b->faces, SwFace, i));
    for (guint i = 0; equal && i < a->cases->len; i++)
        equal = cases_equal(&g_array_index(a->cases, SwLoadCase, i),
                            &g_array_index(b->cases, SwLoadCase, i), a->frame->node_count);
    return equal;
}
