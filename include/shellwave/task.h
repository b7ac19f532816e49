/* Cancellation and progress of long work. Every function that takes a task accepts NULL. */
#pragma once

#include <gio/gio.h>

/* fraction runs from 0 to 1 within a stage. May be called from any thread, also at once. */
typedef void (*SwProgressFunc)(const char *stage, double fraction, gpointer user_data);

typedef struct {
    GCancellable *cancellable;
    SwProgressFunc progress;
    gpointer user_data;
} SwTask;

/* FALSE, with G_IO_ERROR_CANCELLED, once the task is cancelled. */
gboolean sw_task_continue(const SwTask *task, GError **error);
void sw_task_report(const SwTask *task, const char *stage, double fraction);

/* The same cancellation with no progress, for the inner steps of work that reports its own. */
SwTask sw_task_quiet(const SwTask *task);
