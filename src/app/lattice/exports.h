/* The lattice shell's files for other programs, its report, and all of its figures at once. */
#pragma once

#include "app/lattice/lattice-workspace.h"

/* Adds export (s: NAME), which asks where, and export-NAME (s: path) for each name among
 * sw_export_kinds and for report, figures and mode-image. Fills the workspace's export menu. */
void sw_exports_set_up(SwLatticeWorkspace *workspace, GActionMap *window);
