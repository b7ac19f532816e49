#include "builder.h"

enum {
    ROOM = 400
};

SwFrame *frame_begin(SwSection section)
{
    SwFrame *frame = sw_frame_new(ROOM, ROOM, 1, 1);
    frame->node_count = frame->member_count = frame->swivel_count = 0;
    frame->sections[0] = section;
    return frame;
}

SwNode *frame_node(SwFrame *frame, SwVec3 position)
{
    for (int n = frame->node_count - 1; n >= 0; n--)
        if (sw_vec3_length(sw_vec3_sub(frame->nodes[n].position, position)) < 1e-9)
            return &frame->nodes[n];
    g_assert_cmpint(frame->node_count, <, ROOM);
    frame->nodes[frame->node_count].position = position;
    return &frame->nodes[frame->node_count++];
}

void frame_add_run(SwFrame *frame, SwVec3 start, SwVec3 end, int parts, double mass_per_length)
{
    const SwVec3 step = sw_vec3_scale(sw_vec3_sub(end, start), 1.0 / parts);
    for (int part = 0; part < parts; part++) {
        g_assert_cmpint(frame->member_count, <, ROOM);
        SwMember *member = &frame->members[frame->member_count++];
        for (int side = 0; side < 2; side++) {
            SwNode *node = frame_node(frame, sw_vec3_add(start, sw_vec3_scale(step, part + side)));
            node->mass += mass_per_length * sw_vec3_length(step) / 2;
            member->node[side] = (int)(node - frame->nodes);
        }
    }
}

void frame_hold_all(SwFrame *frame, SwRestraint restraint)
{
    for (int n = 0; n < frame->node_count; n++)
        frame->nodes[n].restraint |= restraint;
}
