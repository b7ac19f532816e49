/* What the program remembers between runs, in $XDG_STATE_HOME/shellwave/window.ini. */
#pragma once

#include <gio/gio.h>

typedef struct {
    int width;
    int height;
    gboolean maximised;
    gboolean sidebar;
    char *page;
    char *style;        /* "system", "light" or "dark" */
    GPtrArray *recent;  /* paths, newest first */
    GMenu *recent_menu; /* of the same, for win.open-path */
} SwSettings;

/* Whatever is missing or damaged takes its default. */
void sw_settings_load(SwSettings *settings);
gboolean sw_settings_save(const SwSettings *settings, GError **error);
void sw_settings_clear(SwSettings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwSettings, sw_settings_clear)
void sw_settings_add_recent(SwSettings *settings, const char *path);

/* A path in the program's state folder, which need not exist yet. */
char *sw_state_path(const char *name);
