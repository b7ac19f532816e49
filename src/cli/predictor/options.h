/* Options that the predictor's commands share. */
#pragma once

#include "cli/arguments.h"

#include <json-glib/json-glib.h>
#include <shellwave/predictor-training.h>

#define SW_DEFAULT_DATASET "shells.dataset"

typedef struct {
    int threads;
    gboolean json;
} SwRunOptions;

/* Adds --threads and --json, then parses. The commands take no operands. */
gboolean sw_run_options_parse(SwRunOptions *options, SwArguments *arguments, GError **error);

/* Refuses, before long work, a path whose folder is missing or cannot be written. */
gboolean sw_check_output_folder(const char *path, GError **error);
/* Names the file in its error. */
SwDataset *sw_cli_load_dataset(const char *path, GError **error);

/* Adds --dataset and the training settings, parses, and fills the job. Gives the job's dataset. */
SwDataset *sw_training_options_parse(SwTrainingJob *job, SwRunOptions *options,
                                     SwArguments *arguments, GError **error);

void sw_json_training_settings(JsonBuilder *json, const SwTrainingSettings *settings);
