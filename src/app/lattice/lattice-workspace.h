/* The lattice shell's workspace. One job analyses the design and builds whichever SwLatticeViews
 * are in sight, so that they always change together. */
#pragma once

#include "app/lattice/study-job.h"
#include "app/workspace/workspace.h"

#define SW_TYPE_LATTICE_WORKSPACE (sw_lattice_workspace_get_type())
G_DECLARE_FINAL_TYPE(SwLatticeWorkspace, sw_lattice_workspace, SW, LATTICE_WORKSPACE, SwWorkspace)

SwLatticeWorkspace *sw_lattice_workspace_of(gpointer widget);
const SwLatticeDesign *sw_lattice_workspace_get_design(SwLatticeWorkspace *self);
/* What the figures show, until the next result; NULL before the first. */
const SwLatticeSubject *sw_lattice_workspace_get_shown(SwLatticeWorkspace *self);
/* For the design on the sliders, with no figure wanted yet. */
SwStudyJob *sw_lattice_workspace_new_job(SwLatticeWorkspace *self);

/* Brings what is in sight up to date. */
void sw_lattice_workspace_request(SwLatticeWorkspace *self);

/* Adds a reference to a study whose verdict rests on collapse analysis. The pages show that verdict
 * for as long as the design is the same. */
void sw_lattice_workspace_confirm(SwLatticeWorkspace *self, SwLatticeStudy *study);
/* Adds a reference; NULL: the shipped one. */
void sw_lattice_workspace_set_predictor(SwLatticeWorkspace *self, SwPredictor *predictor);
/* As in SwLatticeSubject. A mode below 0 is mode A. */
void sw_lattice_workspace_choose_mode(SwLatticeWorkspace *self, int mode);
/* While the design has none of that name, or for NULL: all combinations, and the first case. */
void sw_lattice_workspace_choose_combination(SwLatticeWorkspace *self, const char *name);
void sw_lattice_workspace_choose_case(SwLatticeWorkspace *self, const char *name);
