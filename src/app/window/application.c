#include "app/window/application.h"

#include "app/window/window.h"

struct _SwApplication {
    AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(SwApplication, sw_application, ADW_TYPE_APPLICATION)

GApplication *sw_application_new(GApplicationFlags flags)
{
    return g_object_new(SW_TYPE_APPLICATION, "application-id", SW_APP_ID, "flags", flags, NULL);
}

static void sw_application_activate(GApplication *application)
{
    gtk_window_present(GTK_WINDOW(sw_window_new(GTK_APPLICATION(application))));
}

static void sw_application_class_init(SwApplicationClass *class)
{
    G_APPLICATION_CLASS(class)->activate = sw_application_activate;
}

static void sw_application_init(SwApplication *self)
{
}
