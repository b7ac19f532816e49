#pragma once

#include "frame/collapse/collapse.h"

/* Must succeed. Also asserts what holds of every path. */
SwCollapsePath *push(const SwFrame *frame, const SwYieldingTube *tubes,
                     const SwCollapseRequest *request);
/* Zeros, but for one force. */
SwNodeVector *point_load(const SwFrame *frame, const SwNode *node, SwVec3 force);
