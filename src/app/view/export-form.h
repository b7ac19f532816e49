/* Asks for the size and colours of an exported figure, then for its file. */
#pragma once

#include "app/view/figure-view.h"

#include <adwaita.h>

#define SW_TYPE_EXPORT_FORM (sw_export_form_get_type())
G_DECLARE_FINAL_TYPE(SwExportForm, sw_export_form, SW, EXPORT_FORM, GtkBox)

/* format: png, svg, pdf, csv, gif or frames. */
void sw_export_form_ask(SwFigureView *view, const char *format);
/* The figure's title as a file name, such as "mode-a.png". */
char *sw_export_form_suggest_name(const SwFigure *figure, const char *format);
/* The view's camera and moment, with the size and colours last chosen in its window. */
SwExport sw_export_form_get_options(SwFigureView *view, gboolean moving);
