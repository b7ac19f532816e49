/* Modes A and B, their images, and the two-mode load against CQC, at a glance. */
#pragma once

#include "app/lattice/lattice-page.h"

G_DECLARE_FINAL_TYPE(SwOverviewPage, sw_overview_page, SW, OVERVIEW_PAGE, SwLatticePage)
