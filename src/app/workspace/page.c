#include "app/workspace/page.h"

#include "app/controls/facts.h"
#include "app/controls/parameter-panel.h"
#include "app/controls/table-view.h"
#include "app/jobs/progress-bar.h"
#include "app/view/figure-view.h"

G_DEFINE_ABSTRACT_TYPE(SwPage, sw_page, ADW_TYPE_BIN)

static void sw_page_class_init(SwPageClass *class)
{
    g_type_ensure(SW_TYPE_FACTS);
    g_type_ensure(SW_TYPE_FIGURE_VIEW);
    g_type_ensure(SW_TYPE_PARAMETER_PANEL);
    g_type_ensure(SW_TYPE_PROGRESS_BAR);
    g_type_ensure(SW_TYPE_TABLE_VIEW);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "page");
}

static void sw_page_init(SwPage *self)
{
}
