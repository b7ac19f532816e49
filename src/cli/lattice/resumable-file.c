#include "cli/lattice/resumable-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <shellwave/error.h>
#include <shellwave/file.h>
#include <stdio.h>
#include <sys/file.h>

#define GROUP "checkpoint"
#define CHECKPOINT_INTERVAL (G_USEC_PER_SEC / 2)

struct SwResumableFile {
    char *path;
    char *partial_path;
    char *checkpoint_path;
    GKeyFile *checkpoint;
    FILE *stream;
    int resumed_rows;
    int rows;
    gint64 checkpoint_time;
};

static gboolean fail_to_write(const char *path, GError **error)
{
    const int cause = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), _("Cannot write “%s”: %s"),
                path, g_strerror(cause));
    return FALSE;
}

/* The bytes to keep. */
static gint64 read_checkpoint(SwResumableFile *file, const char *job)
{
    g_key_file_load_from_file(file->checkpoint, file->checkpoint_path, G_KEY_FILE_NONE, NULL);
    g_autofree char *earlier = g_key_file_get_string(file->checkpoint, GROUP, "job", NULL);
    const gint64 size = g_key_file_get_int64(file->checkpoint, GROUP, "bytes", NULL);
    const int rows = g_key_file_get_integer(file->checkpoint, GROUP, "rows", NULL);
    g_key_file_set_string(file->checkpoint, GROUP, "job", job);
    GStatBuf status;
    if (g_strcmp0(earlier, job) != 0 || rows <= 0 || g_stat(file->partial_path, &status) != 0 ||
        status.st_size < size) {
        g_unlink(file->checkpoint_path);
        return 0;
    }
    file->rows = file->resumed_rows = rows;
    return size;
}

SwResumableFile *sw_resumable_file_open(const char *path, const char *job, GError **error)
{
    g_autoptr(SwResumableFile) file = g_new0(SwResumableFile, 1);
    file->checkpoint = g_key_file_new();
    file->path = sw_file_resolve_target(path, error);
    if (file->path == NULL)
        return NULL;
    file->partial_path = g_strconcat(file->path, ".partial", NULL);
    file->checkpoint_path = g_strconcat(file->path, ".checkpoint", NULL);
    file->checkpoint_time = g_get_monotonic_time();
    file->stream = fopen(file->partial_path, "abe");
    if (file->stream == NULL) {
        fail_to_write(path, error);
        return NULL;
    }
    if (flock(fileno(file->stream), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        sw_fail(error, SW_ERROR_INPUT, _("Another run is writing “%s”"), path);
        return NULL;
    }
    if (ftruncate(fileno(file->stream), read_checkpoint(file, job)) != 0 ||
        fseek(file->stream, 0, SEEK_END) != 0) {
        fail_to_write(path, error);
        return NULL;
    }
    return g_steal_pointer(&file);
}

void sw_resumable_file_free(SwResumableFile *file)
{
    if (file->stream != NULL) {
        if (!g_file_test(file->checkpoint_path, G_FILE_TEST_EXISTS) && ftell(file->stream) > 0)
            g_unlink(file->partial_path); /* nothing could resume it */
        fclose(file->stream);
    }
    g_free(file->path);
    g_free(file->partial_path);
    g_free(file->checkpoint_path);
    g_key_file_unref(file->checkpoint);
    g_free(file);
}

int sw_resumable_file_get_resumed_rows(const SwResumableFile *file)
{
    return file->resumed_rows;
}

static gboolean flush_to_disk(const SwResumableFile *file, GError **error)
{
    return (fflush(file->stream) == 0 && g_fsync(fileno(file->stream)) == 0) ||
           fail_to_write(file->path, error);
}

gboolean sw_resumable_file_append(SwResumableFile *file, const GString *text, int rows,
                                  GError **error)
{
    if (fwrite(text->str, 1, text->len, file->stream) != text->len)
        return fail_to_write(file->path, error);
    file->rows += rows;
    if (g_get_monotonic_time() - file->checkpoint_time < CHECKPOINT_INTERVAL)
        return TRUE;
    if (!flush_to_disk(file, error))
        return FALSE;
    file->checkpoint_time = g_get_monotonic_time();
    g_key_file_set_integer(file->checkpoint, GROUP, "rows", file->rows);
    g_key_file_set_int64(file->checkpoint, GROUP, "bytes", ftell(file->stream));
    gsize size = 0;
    g_autofree char *contents = g_key_file_to_data(file->checkpoint, &size, NULL);
    return sw_file_write(file->checkpoint_path, contents, size, error);
}

gboolean sw_resumable_file_finish(SwResumableFile *file, GError **error)
{
    if (!flush_to_disk(file, error))
        return FALSE;
    if (g_rename(file->partial_path, file->path) != 0)
        return fail_to_write(file->path, error);
    g_unlink(file->checkpoint_path);
    return TRUE;
}
