/* Results go to standard output; progress and warnings go to standard error. */
#pragma once

#include "base/task.h"
#include "io/json-write.h"

/* Shows progress once work has lasted a second. */
const SwTask *sw_cli_task(void);
/* Takes the progress line off a terminal, before anything else is printed. */
void sw_cli_end_progress(void);
void sw_cli_warn(const char *message);
/* Leaves standard output to a file's contents: g_print() goes to standard error from now on. */
void sw_cli_yield_standard_output(void);

/* Closes the root object, and prints all of it. */
void sw_json_print(SwJson *json);

int sw_cli_text_width(const char *text); /* in a terminal's columns */
/* A line of a readable summary: a label padded to a column, then its value. */
void sw_cli_print_row(const char *label, const char *format, ...) G_GNUC_PRINTF(2, 3);
