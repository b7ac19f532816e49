/* One group's own tube on two sliders, below a list of the steel groups, and then all such tubes.
 * The chosen group is lit in the figures. A tube has a diameter and a wall or neither, so both
 * sliders leave Auto together. */
#pragma once

#include "app/workspace/workspace.h"

#define SW_TYPE_GROUP_TUBES (sw_group_tubes_get_type())
G_DECLARE_FINAL_TYPE(SwGroupTubes, sw_group_tubes, SW, GROUP_TUBES, GtkBox)

/* For the lattice's workspace, which it must be put in. */
GtkWidget *sw_group_tubes_new(SwWorkspace *workspace);
