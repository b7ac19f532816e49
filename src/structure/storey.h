#pragma once

#include "structure/building.h"
#include "structure/perimeter.h"

/* Puts a column under each support, with the beam and the walls of each bay. The building is a
 * resolved one. */
gboolean sw_storey_add(SwStructure *structure, const SwBuilding *building, SwSteel steel,
                       const GArray *bays, GArray *walls, GError **error);
