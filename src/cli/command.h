#pragma once

#include "cli/arguments.h"

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them, or NULL */
    const char *summary;  /* untranslated */
    /* Declares its options on arguments, parses them, and does the work. A G_OPTION_ERROR exits
     * with 2, any other with 1. */
    gboolean (*run)(SwArguments *arguments, GError **error);
} SwCommand;
