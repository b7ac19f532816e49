#pragma once

#include <glib.h>

/* The file that writing to path should replace: a link's target, and never a folder, device or
 * pipe. */
char *sw_file_resolve_target(const char *path, GError **error);

/* Replaces the file atomically and durably: after any failure the old contents are whole. */
gboolean sw_file_write(const char *path, const void *data, gsize size, GError **error);
gboolean sw_file_write_bytes(const char *path, GBytes *bytes, GError **error);

/* Refuses a file of more than max_size bytes without reading it all. */
GBytes *sw_file_read(const char *path, gsize max_size, GError **error);
