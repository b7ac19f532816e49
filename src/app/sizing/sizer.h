/* The window's sizing: which catalogue it uses, and the job. A change to the design stops the job,
 * whose tubes would be another roof's.
 * Signal "changed": the catalogue. */
#pragma once

#include "app/workspace/workspace.h"

#define SW_TYPE_SIZER (sw_sizer_get_type())
G_DECLARE_FINAL_TYPE(SwSizer, sw_sizer, SW, SIZER, GObject)

/* For the lattice's workspace. Adds size-tubes, catalogue (s: jis, en10210 or own), ask-catalogue
 * and read-catalogue (s: path), and makes SwSizingButton known to templates. */
void sw_sizer_set_up(SwWorkspace *workspace, GActionMap *window);
SwSizer *sw_sizer_of(SwWorkspace *workspace);

SwRunner *sw_sizer_get_runner(SwSizer *self);
const char *sw_sizer_get_title(SwSizer *self); /* of the catalogue */
GMenuModel *sw_sizer_get_menu(SwSizer *self);  /* of catalogues */
