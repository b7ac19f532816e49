/* Every mode on the spectrum and in a table, the gallery, and how modes combine. */
#pragma once

#include "app/lattice/lattice-page.h"

G_DECLARE_FINAL_TYPE(SwModesPage, sw_modes_page, SW, MODES_PAGE, SwLatticePage)
