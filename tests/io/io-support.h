#pragma once

#include "support.h"

static inline GBytes *bytes_of(const char *text)
{
    return g_bytes_new(text, strlen(text));
}

static inline void assert_message(const GError *error, const char *cause)
{
    if (error == NULL || strstr(error->message, cause) == NULL)
        g_error("expected “%s”, got “%s”", cause, error != NULL ? error->message : "success");
}
