/* Keeps a copy of unsaved work in $XDG_STATE_HOME/shellwave/recovery, so that it survives a crash.
 * ID.shellwave is the copy. ID.origin holds the path of the design's own file, and is locked for as
 * long as its window lives. Both go when the work is saved, or when the object is freed.
 * Signal "failed" (const GError *): the copy could not be written; said once. */
#pragma once

#include "app/document/editor.h"

#define SW_TYPE_RECOVERY (sw_recovery_get_type())
G_DECLARE_FINAL_TYPE(SwRecovery, sw_recovery, SW, RECOVERY, GObject)

SwRecovery *sw_recovery_new(SwEditor *editor);

/* Takes over one copy that no running program holds, and puts it in the editor as an unsaved change
 * to its own file. FALSE if there is none. */
gboolean sw_recovery_restore(SwRecovery *self);
gboolean sw_recovery_is_pending(void); /* whether there is such a copy */
