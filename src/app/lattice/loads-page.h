/* The envelope load and the two-mode load, each against CQC. */
#pragma once

#include "app/lattice/lattice-page.h"

G_DECLARE_FINAL_TYPE(SwLoadsPage, sw_loads_page, SW, LOADS_PAGE, SwLatticePage)
