/* The checks of the members and of the whole roof, at each level of earthquake. */
#pragma once

#include "app/lattice/lattice-page.h"

G_DECLARE_FINAL_TYPE(SwMembersPage, sw_members_page, SW, MEMBERS_PAGE, SwLatticePage)
