#include "study/schedule.h"

SwSchedule *sw_schedule_new(const SwStructure *structure)
{
    const SwFrame *frame = structure->frame;
    SwSchedule *schedule = g_new(SwSchedule, 1);
    *schedule = (SwSchedule){.group_count = frame->section_count,
                             .rows = g_new0(SwScheduleRow, frame->section_count)};
    for (int m = 0; m < frame->member_count; m++) {
        const int group = frame->members[m].section;
        const double length = sw_frame_member_length(frame, m);
        const double mass = sw_structure_member_mass(structure, m);
        SwScheduleRow *row = &schedule->rows[group];
        row->count++;
        row->length += length;
        row->longest = fmax(row->longest, length);
        row->mass += mass;
        if (structure->groups[group].thickness > 0)
            schedule->tube_mass += mass;
    }
    for (guint f = 0; f < structure->faces->len; f++)
        schedule->plan_area +=
            fabs(sw_face_normal(frame, &g_array_index(structure->faces, SwFace, f)).z) / 2;
    if (schedule->plan_area == 0)
        schedule->plan_area = NAN;
    return schedule;
}

void sw_schedule_free(SwSchedule *schedule)
{
    if (schedule != NULL)
        g_free(schedule->rows);
    g_free(schedule);
}
