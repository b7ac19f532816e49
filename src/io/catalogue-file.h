/* A user's catalogue: a table with a column of outer diameters, one of walls, and perhaps one of
 * names. Other columns are passed over. */
#pragma once

#include "structure/catalogue.h"

#define SW_CATALOGUE_MAX_ROWS 1000

/* Names the file in its errors. The encoding is as in text-file.h. */
SwCatalogue *sw_catalogue_read(const char *path, const char *encoding, GError **error);
SwCatalogue *sw_catalogue_parse(GBytes *bytes, GError **error); /* of UTF-8 */
