#include "app/lattice/verdict-label.h"

#include "app/controls/widgets.h"

void sw_verdict_label_show(GtkLabel *label, const SwVerdict *verdict)
{
    g_autofree char *text = verdict != NULL ? sw_verdict_describe(verdict) : g_strdup("");
    if (strcmp(text, gtk_label_get_text(label)) != 0)
        gtk_label_set_text(label, text);
    sw_widget_set_css_class(GTK_WIDGET(label), "standing", verdict != NULL);
    sw_widget_set_css_class(GTK_WIDGET(label), "failed",
                            verdict != NULL && !verdict->passes && verdict->kind != SW_CAUSE_GAP);
    sw_widget_set_css_class(GTK_WIDGET(label), "incomplete",
                            verdict != NULL && verdict->kind == SW_CAUSE_GAP);
}
