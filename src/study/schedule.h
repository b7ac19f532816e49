/* The steel that a roof needs, group by group. */
#pragma once

#include "model/model.h"

typedef struct {
    int count;      /* of members */
    double length;  /* m, between nodes, in all */
    double longest; /* m */
    double mass;    /* kg */
} SwScheduleRow;

typedef struct {
    int group_count;
    SwScheduleRow *rows; /* per group, those that are no tubes too */
    double tube_mass;    /* kg, of the groups that are tubes */
    double plan_area;    /* m², under the faces; NAN if there are none */
} SwSchedule;

SwSchedule *sw_schedule_new(const SwStructure *structure);
void sw_schedule_free(SwSchedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwSchedule, sw_schedule_free)
