/* What tests of the real window share. They run under Xvfb, and any warning is fatal. */
#pragma once

#include "app/view/figure-view.h"
#include "app/window/window.h"
#include "support.h"

/* In the place of test_init() and g_test_run(). */
void gui_init(int *argc, char ***argv);
int gui_run(void);

/* A window of 1280 × 720 on a page, paused, with its results drawn. */
SwWindow *gui_open(const char *page);
void gui_close(SwWindow *window); /* with no question */
typedef SwWindow GuiWindow;       /* g_autoptr(GuiWindow) closes it */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GuiWindow, gui_close)

/* Runs the main loop until no job is left and the window has been drawn. */
void gui_settle(SwWindow *window);
/* Runs the main loop for a time. */
void gui_pump(int milliseconds);
#define gui_wait_until(condition)                                                                  \
    for (const gint64 gui_end = g_get_monotonic_time() + 120 * G_TIME_SPAN_SECOND; !(condition);   \
         gui_pump(5))                                                                              \
    g_assert_cmpint(g_get_monotonic_time(), <, gui_end)

/* Activates an action that the widget can see, such as "win.page::modes" or "win.step(1)". */
void gui_do(gpointer widget, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The index-th mapped widget of a type, or the mapped widget with a name or an id in its template.
 * It must exist. */
gpointer gui_find(gpointer root, GType type, int index);
gpointer gui_named(gpointer root, const char *name);
gpointer gui_lookup(gpointer root, const char *name); /* the same, or NULL */
/* Whether a mapped label contains the text. */
gboolean gui_shows_text(gpointer root, const char *text);
/* The open message dialog, or NULL; and a press on one of its buttons. */
AdwMessageDialog *gui_dialog(void);
void gui_answer(const char *response);

/* Move the slider of a parameter, in stored units, or type in its entry. Its group is opened. */
void gui_slide(SwWindow *window, const char *parameter, double value);
void gui_type(SwWindow *window, const char *parameter, const char *text);

char *gui_figure_csv(SwFigureView *view);
GdkTexture *gui_capture(SwWindow *window);
void gui_screenshot(SwWindow *window, const char *path);
