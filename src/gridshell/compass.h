/* The compass method: a net of equal chords, stepped out over a surface from its crown. */
#pragma once

#include "gridshell/surface.h"

/* Node (i, j) is i steps along x and j along y from the crown; both run from −reach to reach. */
typedef struct {
    int reach;
    SwVec3 *nodes; /* the half with j ≥ 0; the other is its mirror image */
} SwCompassNet;

SwCompassNet *sw_compass_net_new(const SwSurface *surface, double chord, int reach);
void sw_compass_net_free(SwCompassNet *net);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCompassNet, sw_compass_net_free)

/* NaN where the net folds over, and beyond its reach. */
SwVec3 sw_compass_net_node(const SwCompassNet *net, int i, int j);
