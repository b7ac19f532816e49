/* Why no tubes pass, and what the user could change. All set the error and return FALSE. */
#pragma once

#include "study/sizing/trial.h"

/* For a group whose every tube is too slender or too thin. Its section in the model is changed. */
gboolean sw_obstacle_of_shape(const SwSpace *space, const SwSizedGroup *sized,
                              SwLatticeModel *model, GError **error);
/* For the trial that came nearest. */
gboolean sw_obstacle_of_trial(const SwSpace *space, const SwTrial *trial, GError **error);
/* For tubes that collapse analysis failed, when no others were found. */
gboolean sw_obstacle_of_collapse(const SwSpace *space, const SwLatticeModel *model,
                                 const char *cause, GError **error);
