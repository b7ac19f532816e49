/* Sets a roof on its supports and columns. The roof's own nodes, members and groups keep their
 * numbers, and the building's follow them. */
#pragma once

#include "structure/steel.h"

#include <glib/gi18n-lib.h>
#include <shellwave/building.h>

#define SW_GROUP_TIES N_("ties")
#define SW_GROUP_COLUMNS N_("columns")
#define SW_GROUP_EAVES_BEAM N_("eaves beam")

/* A panel between two columns, which takes wind. */
typedef struct {
    int nodes[4];
    SwVec3 area; /* m², outwards */
} SwWall;

/* Whether it leaves a roof as it is. */
gboolean sw_building_is_plain(const SwBuilding *building);
/* With a size in the place of each 0 that stands for one. */
SwBuilding sw_building_resolve(const SwBuilding *building);
/* Appends each SwWall to walls. Their weight goes into the masses and the dead case. */
gboolean sw_building_add(SwStructure *structure, const SwBuilding *building, SwSteel steel,
                         GArray *walls, GError **error);
