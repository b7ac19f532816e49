#include "frame/frame.h"

SwFrame *sw_frame_new(int nodes, int members, int sections, int swivels)
{
    SwFrame *frame = g_new(SwFrame, 1);
    *frame = (SwFrame){.node_count = nodes,
                       .member_count = members,
                       .section_count = sections,
                       .swivel_count = swivels,
                       .nodes = g_new0(SwNode, nodes),
                       .members = g_new0(SwMember, members),
                       .sections = g_new0(SwSection, sections),
                       .swivels = g_new0(SwSwivel, swivels)};
    return frame;
}

void sw_frame_add_link(SwFrame *frame, const SwLink *link)
{
    frame->links = g_renew(SwLink, frame->links, frame->link_count + 1);
    frame->links[frame->link_count++] = *link;
}

SwFrame *sw_frame_copy(const SwFrame *frame)
{
    SwFrame *copy = g_memdup2(frame, sizeof *frame);
    copy->nodes = g_memdup2(frame->nodes, sizeof(SwNode) * frame->node_count);
    copy->members = g_memdup2(frame->members, sizeof(SwMember) * frame->member_count);
    copy->sections = g_memdup2(frame->sections, sizeof(SwSection) * frame->section_count);
    copy->swivels = g_memdup2(frame->swivels, sizeof(SwSwivel) * frame->swivel_count);
    copy->links = g_memdup2(frame->links, sizeof(SwLink) * frame->link_count);
    return copy;
}

void sw_frame_free(SwFrame *frame)
{
    if (frame == NULL)
        return;
    g_free(frame->nodes);
    g_free(frame->members);
    g_free(frame->sections);
    g_free(frame->swivels);
    g_free(frame->links);
    g_free(frame);
}

gboolean sw_section_equal(const SwSection *a, const SwSection *b)
{
    return a->young_modulus == b->young_modulus && a->shear_modulus == b->shear_modulus &&
           a->area == b->area && a->inertia_y == b->inertia_y && a->inertia_z == b->inertia_z &&
           a->torsion_constant == b->torsion_constant && a->shear_area_y == b->shear_area_y &&
           a->shear_area_z == b->shear_area_z;
}

double sw_frame_member_length(const SwFrame *frame, int member)
{
    const int *ends = frame->members[member].node;
    return sw_vec3_length(
        sw_vec3_sub(frame->nodes[ends[1]].position, frame->nodes[ends[0]].position));
}

SwBox sw_frame_box(const SwFrame *frame)
{
    SwBox box = sw_box_empty();
    for (int i = 0; i < frame->node_count; i++)
        sw_box_include(&box, frame->nodes[i].position);
    return box;
}

double sw_frame_total_mass(const SwFrame *frame)
{
    double mass = 0;
    for (int i = 0; i < frame->node_count; i++)
        mass += frame->nodes[i].mass;
    return mass;
}

double sw_frame_free_mass(const SwFrame *frame, SwAxis axis)
{
    double mass = 0;
    for (int i = 0; i < frame->node_count; i++)
        if (!sw_node_is_held(&frame->nodes[i], (int)axis))
            mass += frame->nodes[i].mass;
    return mass;
}
