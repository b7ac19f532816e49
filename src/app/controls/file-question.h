/* Asks for a file, then activates an action with its path as a string. The action does the work,
 * so that scripts and tests can do the same with no dialog. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *title;
    GtkFileChooserAction kind;
    const char *action;   /* as the widget sees it, such as "win.open-path" */
    const char *name;     /* suggested for saving; its ending is added to a name that has none */
    const char *filter;   /* the name of the kind of file, or NULL for any */
    const char *suffixes; /* of that kind, such as "csv tsv txt" */
} SwFileQuestion;

void sw_ask_file(GtkWidget *widget, const SwFileQuestion *question);
