#include <shellwave/file.h>

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>
#include <stdlib.h>

char *sw_file_resolve_target(const char *path, GError **error)
{
    char *resolved = realpath(path, NULL);
    if (resolved == NULL && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *folder = g_path_get_dirname(path);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR))
            return g_strdup(path);
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                    _("Cannot write “%s”: there is no folder “%s”"), path, folder);
        return NULL;
    }
    if (resolved != NULL && g_file_test(resolved, G_FILE_TEST_IS_REGULAR))
        return resolved;
    g_free(resolved);
    sw_fail(error, SW_ERROR_INPUT, _("Cannot write “%s”: it is not a regular file"), path);
    return NULL;
}

gboolean sw_file_write(const char *path, const void *data, gsize size, GError **error)
{
    g_autofree char *target = sw_file_resolve_target(path, error);
    if (target == NULL)
        return FALSE;
    if (g_file_set_contents_full(target, size > 0 ? data : "", (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                 error))
        return TRUE;
    g_prefix_error(error, _("Cannot write “%s”: "), path);
    return FALSE;
}

gboolean sw_file_write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return sw_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

GBytes *sw_file_read(const char *path, gsize max_size, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    if (stream == NULL)
        return NULL;

    g_autoptr(GByteArray) contents = g_byte_array_new();
    guint8 chunk[1 << 16];
    gssize size = 0;
    while ((size = g_input_stream_read(G_INPUT_STREAM(stream), chunk, sizeof chunk, NULL, error)) >
           0) {
        if (contents->len + (gsize)size > max_size) {
            g_autofree char *limit = g_format_size(max_size);
            sw_fail(error, SW_ERROR_LIMIT, _("“%s” is larger than the limit of %s"), path, limit);
            return NULL;
        }
        g_byte_array_append(contents, chunk, (guint)size);
    }
    return size < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}
