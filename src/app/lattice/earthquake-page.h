/* The roof under a recorded or an artificial ground motion. */
#pragma once

#include "app/lattice/lattice-page.h"

#define SW_TYPE_EARTHQUAKE_PAGE (sw_earthquake_page_get_type())
G_DECLARE_FINAL_TYPE(SwEarthquakePage, sw_earthquake_page, SW, EARTHQUAKE_PAGE, SwLatticePage)
