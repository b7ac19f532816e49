#include "figure/report/sections.h"

/* Above this many members the views of modes and loads, several to a page, are set in pixels. */
#define MAX_DRAWN_MEMBERS 1500

void sw_report_text(SwPages *pages, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    sw_pages_paragraph(pages, markup);
}

void sw_report_figure(SwPages *pages, const SwLatticeSubject *subject, SwLatticeFigure kind,
                      double aspect)
{
    g_autoptr(SwFigure) figure =
        sw_pages_are_drawn(pages) ? sw_lattice_figure_new(kind, subject) : NULL;
    SwView view = sw_view_default();
    /* In plan no member of a bare roof hides another. */
    if (kind == SW_LATTICE_FIGURE_UTILISATION &&
        subject->study->analysis->model->design.building.column_height == 0)
        view.camera = sw_camera_preset(SW_CAMERA_PLAN);
    if ((kind == SW_LATTICE_FIGURE_MODES || kind == SW_LATTICE_FIGURE_LOAD_CASE ||
         kind == SW_LATTICE_FIGURE_ENVELOPE_LOADS) &&
        sw_study_frame(subject->study)->member_count > MAX_DRAWN_MEMBERS)
        sw_pages_image(pages, figure, &view, aspect);
    else
        sw_pages_figure(pages, figure, &view, aspect);
}

SwNumber sw_report_kilo(double value)
{
    return sw_number_fixed(value / KILO, fabs(value) < 999.95 * KILO ? 1 : 0);
}

char *sw_report_cell(SwResultPlace place, const SwLatticeStudy *study)
{
    const double value = sw_result_shown(place, study);
    if (!isfinite(value))
        return g_strdup(isinf(value) ? "∞" : "");
    const SwNumber number = sw_number_fixed(value, place.result->decimals);
    return sw_result_is_unsafe(place, study) ? g_strdup_printf("<b>⚠ %s</b>", number.text)
                                             : g_strdup(number.text);
}

static char *result_heading(const SwResult *result)
{
    return sw_label_with_unit(_(result->label), result->unit);
}

void sw_report_row(SwPages *pages, GPtrArray *cells)
{
    sw_pages_row(pages, (const char *const *)cells->pdata);
    g_ptr_array_set_size(cells, 0);
}

void sw_report_begin_results(SwPages *pages, const SwPageColumn *leading, int count,
                             const SwResultSet *const *sets)
{
    SwPageColumn columns[SW_PAGE_MAX_COLUMNS];
    memcpy(columns, leading, sizeof *leading * count);
    for (; *sets != NULL; sets++) {
        for (int i = 0; i < (*sets)->count; i++) {
            if ((*sets)->results[i].detail)
                continue;
            g_assert(count < SW_PAGE_MAX_COLUMNS);
            g_autofree char *heading = result_heading(&(*sets)->results[i]);
            columns[count++] =
                (SwPageColumn){.heading = g_intern_string(heading), .share = 3, .numeric = TRUE};
        }
    }
    sw_pages_table(pages, columns, count);
}

void sw_report_add_results(GPtrArray *cells, const SwResultSet *const *sets,
                           const SwLatticeStudy *study, int item)
{
    for (; *sets != NULL; sets++)
        for (int i = 0; i < (*sets)->count; i++)
            if (!(*sets)->results[i].detail)
                g_ptr_array_add(cells, sw_report_cell(sw_result_at(*sets, i, item), study));
}
