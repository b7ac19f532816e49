/* Shows a workspace's figures one or two at a time, enlarged. The pages go on working unseen behind
 * it, and it mirrors their views.
 * Actions: slides.turn (i: forwards or back), slides.pair (a toggle), slides.blank. */
#pragma once

#include "app/workspace/workspace.h"

#define SW_TYPE_PRESENTER (sw_presenter_get_type())
G_DECLARE_FINAL_TYPE(SwPresenter, sw_presenter, SW, PRESENTER, GtkBox)

/* Starts on the figure that has the focus, else on the first in sight. */
SwPresenter *sw_presenter_open(SwWorkspace *workspace);
void sw_presenter_close(SwPresenter *self);
