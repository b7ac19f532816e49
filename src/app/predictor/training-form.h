/* The settings of a dataset and of a training, with a button for the action predictor.train. */
#pragma once

#include "app/predictor/jobs.h"

#include <adwaita.h>

#define SW_TYPE_TRAINING_FORM (sw_training_form_get_type())
G_DECLARE_FINAL_TYPE(SwTrainingForm, sw_training_form, SW, TRAINING_FORM, AdwBin)

/* With no earlier dataset. */
SwTrainingOrder *sw_training_form_dup_order(SwTrainingForm *self);
