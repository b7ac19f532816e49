/* The roof under a recorded or an artificial ground motion. */
#pragma once

#include "app/lattice/lattice-page.h"

G_DECLARE_FINAL_TYPE(SwEarthquakePage, sw_earthquake_page, SW, EARTHQUAKE_PAGE, SwLatticePage)
