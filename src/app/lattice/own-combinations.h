/* A button whose popover adds and removes the user's combinations. It follows the design and not
 * its results, so that one which cannot be checked can still be removed. */
#pragma once

#include "app/lattice/lattice-workspace.h"

#define SW_TYPE_OWN_COMBINATIONS (sw_own_combinations_get_type())
G_DECLARE_FINAL_TYPE(SwOwnCombinations, sw_own_combinations, SW, OWN_COMBINATIONS, AdwBin)

/* Call once. */
void sw_own_combinations_bind(SwOwnCombinations *self, SwLatticeWorkspace *workspace);
