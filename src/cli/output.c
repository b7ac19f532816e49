#include "cli/output.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

enum {
    LABEL_COLUMNS = 30
};

static struct {
    GMutex mutex;
    gint64 next_report; /* µs */
    gboolean line_open;
} progress;

static void show_progress(const char *stage, double fraction, gpointer user_data)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress.mutex);
    const gint64 now = g_get_monotonic_time();
    if (now < progress.next_report)
        return;
    progress.line_open = isatty(STDERR_FILENO);
    g_printerr(progress.line_open ? "\r\033[K%s: %.0f %%" : "%s: %.0f %%\n", stage, 100 * fraction);
    progress.next_report = now + (progress.line_open ? G_USEC_PER_SEC / 10 : 5 * G_USEC_PER_SEC);
}

const SwTask *sw_cli_task(void)
{
    static const SwTask task = {.progress = show_progress};
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress.mutex);
    if (progress.next_report == 0)
        progress.next_report = g_get_monotonic_time() + G_USEC_PER_SEC;
    return &task;
}

void sw_cli_end_progress(void)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&progress.mutex);
    if (progress.line_open)
        g_printerr("\r\033[K");
    progress.line_open = FALSE;
}

void sw_cli_warn(const char *message)
{
    static GHashTable *given; /* a model's notes come with its import, and again with its results */
    if (given == NULL)
        given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!g_hash_table_add(given, g_strdup(message)))
        return;
    sw_cli_end_progress();
    g_printerr(_("Warning: %s\n"), message);
}

static void print_aside(const char *text)
{
    g_printerr("%s", text);
}

void sw_cli_yield_standard_output(void)
{
    g_set_print_handler(print_aside);
}

void sw_json_print(SwJson *json)
{
    sw_cli_end_progress();
    fputs(sw_json_finish(json)->str, stdout); /* JSON is UTF-8 in every locale */
}

int sw_cli_text_width(const char *text)
{
    int columns = 0;
    for (const char *letter = text; *letter != '\0'; letter = g_utf8_next_char(letter))
        columns += g_unichar_iswide(g_utf8_get_char(letter)) ? 2 : 1;
    return columns;
}

void sw_cli_print_row(const char *label, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *value = g_strdup_vprintf(format, values);
    va_end(values);

    sw_cli_end_progress();
    g_print("%s%*s%s\n", label, MAX(LABEL_COLUMNS - sw_cli_text_width(label), 1), "", value);
}
