/* One structure's sidebar and pages. */
#pragma once

#include "app/workspace/page.h"
#include "app/workspace/sidebar.h"

#define SW_TYPE_WORKSPACE (sw_workspace_get_type())
G_DECLARE_DERIVABLE_TYPE(SwWorkspace, sw_workspace, SW, WORKSPACE, AdwBin)

struct _SwWorkspaceClass {
    AdwBinClass parent_class;
    /* Binds the sidebar, once the editor is known. The default suits the gridshell. */
    void (*set_up)(SwWorkspace *workspace);
    /* The design or the page changed. By default a new page starts with an empty sidebar. */
    void (*refresh)(SwWorkspace *workspace, gboolean new_page);
};

/* For pages. */

SwWorkspace *sw_workspace_of(gpointer widget);
SwEditor *sw_workspace_get_editor(SwWorkspace *self);
SwSidebar *sw_workspace_get_sidebar(SwWorkspace *self);
/* The workspace's one object of a GObject type, made on first use: state that pages share. */
gpointer sw_workspace_get_shared(SwWorkspace *self, GType type);
/* Shows why the design has no result beside the sliders, and marks the page as out of date.
 * A cancellation offers to try again. NULL clears it. */
void sw_workspace_set_problem(SwWorkspace *self, const GError *error);

/* For the window. */

void sw_workspace_set_up(SwWorkspace *self, SwEditor *editor, SwStructure structure);
void sw_workspace_add_page(SwWorkspace *self, const SwPageInfo *info);
AdwViewStack *sw_workspace_get_pages(SwWorkspace *self);
void sw_workspace_refresh(SwWorkspace *self);
/* What lies over the pages, such as a presentation, and the bar below them. */
GtkOverlay *sw_workspace_get_overlay(SwWorkspace *self);
GtkBox *sw_workspace_get_tools(SwWorkspace *self);
void sw_workspace_set_bar_visible(SwWorkspace *self, gboolean visible);
