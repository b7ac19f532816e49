#pragma once

#include "study/sizing/space.h"

/* The lightest picks found that pass. They do not depend on the number of threads. */
gboolean sw_space_search(const SwSpace *space, int threads, SwPicks *picks, const SwTask *task,
                         GError **error);
