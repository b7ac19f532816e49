#include <shellwave/frame.h>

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

void sw_frame_free(SwFrame *frame)
{
    if (frame == NULL)
        return;
    g_free(frame->nodes);
    g_free(frame->members);
    g_free(frame->sections);
    g_free(frame->swivels);
    g_free(frame);
}

double sw_frame_member_length(const SwFrame *frame, int member)
{
    const int *ends = frame->members[member].node;
    return sw_vec3_length(
        sw_vec3_sub(frame->nodes[ends[1]].position, frame->nodes[ends[0]].position));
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
