#pragma once

#include "model/model.h"

/* Brings the analysed frame and the dead loads up to date with the structure's sections. */
void sw_model_follow_sections(SwLatticeModel *model);
/* The same, then solves for the dead load and its factors. */
gboolean sw_model_solve(SwLatticeModel *model, const SwTask *task, GError **error);
/* Snow and wind as load cases, and heavy snow as mass. walls are of SwWall. */
gboolean sw_model_add_weather(SwLatticeModel *model, const GArray *walls, GError **error);
/* Gives the design's tube to the groups that have no section, and leaves the model solved. */
gboolean sw_model_size(SwLatticeModel *model, const SwTask *task, GError **error);
