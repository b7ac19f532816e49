/* Brings a user's spectrum or ground-motion record into the design. */
#pragma once

#include "app/lattice/lattice-workspace.h"

/* Adds import (s: spectrum or record), which asks for a file; import-spectrum (s: path) and
 * import-record (s: path); import-path (s: path), which asks which it is; and clear-record. */
void sw_imports_set_up(SwLatticeWorkspace *workspace, GActionMap *window);
