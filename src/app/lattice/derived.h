/* What the sidebar says about the shell that is shown. */
#pragma once

#include "app/workspace/workspace.h"
#include "figure/lattice/kinds.h"

/* Derived values, warnings, and the tube that the program chose. The study may be NULL. */
void sw_derived_show(SwWorkspace *workspace, const SwLatticeSubject *subject);
