#include "figure/chart.h"
#include "figure/collapse/figures.h"
#include "figure/number.h"
#include "figure/picture.h"

#include <glib/gi18n-lib.h>

static void mark_design(SwChart *chart, const SwSensitivity *sensitivity, double own)
{
    for (int i = 0; i < SW_SENSITIVITY_POINTS; i++) {
        if (sensitivity->imperfections[i] != own || isnan(sensitivity->factors[i]))
            continue;
        g_autofree char *label = g_strdup_printf(
            "<b>%s</b>",
            sw_number_fixed(sw_collapse_factor_shown(sensitivity->factors[i]), 2).text);
        sw_chart_add(chart, &(SwChartSeries){.name = _("This design"),
                                             .count = 1,
                                             .x = &own,
                                             .y = &sensitivity->factors[i],
                                             .ink = SW_INK_RED,
                                             .weight = 1.4,
                                             .labels = (const char *const[]){label}});
    }
}

SwFigure *sw_collapse_sensitivity_figure(const SwCollapseSubject *subject,
                                         const SwSensitivity *sensitivity)
{
    g_autofree char *subtitle = g_markup_printf_escaped(
        _("%s · equivalent thickness %.0f mm"), subject->load, 1000 * sensitivity->thickness);
    const SwCaption caption = {
        .title = _("Sensitivity to imperfection"),
        .subtitle = subtitle,
        .description = _("The collapse factor against the size of an imperfection in the shape of "
                         "the buckling mode.")};
    double highest = NAN;
    for (int i = 0; i < SW_SENSITIVITY_POINTS; i++)
        highest = fmax(highest, sensitivity->factors[i]);
    if (isnan(highest))
        return sw_message_new(&caption, _("No size of imperfection gave a collapse factor."));
    SwChart *chart = sw_chart_new(&(SwChartSpec){
        .caption = caption,
        .x = {.label = _("Imperfection"), .unit = _("equivalent thicknesses"), .from_zero = TRUE},
        .y = {.label = _("Collapse factor"), .high = 1.25 * fmax(highest, subject->required)}});
    sw_chart_add(chart, &(SwChartSeries){.kind = SW_SERIES_LINE_POINTS,
                                         .name = _("Collapse"),
                                         .count = SW_SENSITIVITY_POINTS,
                                         .x = sensitivity->imperfections,
                                         .y = sensitivity->factors,
                                         .weight = 0.85});
    mark_design(chart, sensitivity, subject->model->design.imperfection);
    if (subject->required > 0)
        sw_chart_add_rule(chart, &(SwChartRule){.kind = SW_RULE_HORIZONTAL,
                                                .value = subject->required,
                                                .name = _("Needed")});
    return sw_chart_finish(chart);
}
