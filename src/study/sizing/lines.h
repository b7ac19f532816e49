/* A sizing as people read it. All text is plain and translated. */
#pragma once

#include "study/sizing/sizing.h"

#define SW_SCHEDULE_COLUMNS 7
#define SW_SCHEDULE_TEXT_COLUMNS 2 /* the first; the rest are numbers */

/* Of GStrv: the headings, a row for each sized group, and their total. */
GPtrArray *sw_sizing_tabulate(const SwSizing *sizing);
/* Sentences: the catalogue and the dead load, the groups that were left, and the verdict. */
char *sw_sizing_describe(const SwSizing *sizing);
