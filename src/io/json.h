#pragma once

#include <json-glib/json-glib.h>

/* Text that is exactly one JSON object, in which no key is given twice. */
JsonObject *sw_json_object_parse(GBytes *bytes, GError **error);

/* The text as a JSON string, with its quotation marks. */
char *sw_json_quote(const char *text);
