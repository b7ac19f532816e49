/* The governing combinations, followed to collapse. */
#include "figure/report/sections.h"

#include "figure/collapse/figures.h"

static SwNumber factor_or_dash(double factor)
{
    return isfinite(factor) ? sw_number_fixed(sw_collapse_factor_shown(factor), 2)
                            : (SwNumber){"–"};
}

static void add_check(SwPages *pages, const SwCollapseCheck *check)
{
    const SwCollapsePath *path = check->path;
    g_autofree char *outcome = sw_collapse_describe_outcome(path);
    g_autofree char *name = g_markup_printf_escaped("%s\n<i>%s</i>", check->load, outcome);
    g_autofree char *factor =
        g_strdup_printf(sw_collapse_check_usage(check) > 1 ? "<b>⚠ %s</b>" : "<b>%s</b>",
                        factor_or_dash(path->collapse_factor).text);
    ROW(pages, name, sw_number_fixed(check->required, 2).text, factor,
        factor_or_dash(check->yield_factor).text, factor_or_dash(path->linear_factor).text,
        factor_or_dash(check->estimate).text);
}

static void add_figure(SwPages *pages, SwFigure *(*build)(const SwCollapseSubject *),
                       const SwCollapseSubject *subject)
{
    g_autoptr(SwFigure) figure = sw_pages_are_drawn(pages) ? build(subject) : NULL;
    const SwView view = sw_view_default();
    sw_pages_figure(pages, figure, &view, 2.3);
}

void sw_report_write_collapse(SwPages *pages, const SwLatticeStudy *study)
{
    const SwCollapseChecks *collapse = study->collapse;
    if (collapse == NULL || collapse->count == 0)
        return;
    const SwLatticeModel *model = study->analysis->model;
    const SwPageColumn columns[] = {
        {_("Worst load"), 6, FALSE},       {_("Needed"), 1.2, TRUE},
        {_("Collapse"), 1.3, TRUE},        {_("First yield"), 1.2, TRUE},
        {_("Linear buckling"), 1.3, TRUE}, {_("Quick estimate"), 1.3, TRUE},
    };
    g_autofree char *text = g_strdup_printf(
        _("The governing combinations are raised until the roof collapses, with large "
          "displacements, "
          "buckling between nodes and yielding tubes. Each load is followed with no imperfection, "
          "and "
          "with its buckling mode %s mm deep, either way. Under the earthquake gravity is held, "
          "each "
          "envelope pattern is raised in both senses, and a factor is a multiple of that "
          "earthquake. "
          "Concrete, walls and joints stay elastic."),
        sw_number_fixed(KILO * model->design.imperfection * sw_lattice_equivalent_thickness(model),
                        0)
            .text);
    sw_pages_reserve(pages, 0.35);
    sw_pages_heading(pages, _("Collapse"));
    sw_report_text(pages, text);
    sw_pages_paragraph(
        pages, _("First yield is the lowest of all of a combination’s runs. It includes the "
                 "bending that the imperfection causes, which the members’ checks "
                 "allow for by their buckling curves, and so it can be below 1."));
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    for (int c = 0; c < collapse->count; c++)
        add_check(pages, &collapse->items[c]);

    const SwCollapseCheck *worst = &collapse->items[collapse->worst];
    const SwCollapseSubject subject = {.model = model,
                                       .path = worst->path,
                                       .load = worst->load,
                                       .seismic = worst->item->seismic,
                                       .required = worst->required};
    add_figure(pages, sw_collapse_curve_figure, &subject);
    add_figure(pages, sw_collapse_shape_figure, &subject);
}
