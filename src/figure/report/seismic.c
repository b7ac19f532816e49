/* The modes, the static seismic loads and the time history. */
#include "figure/report/sections.h"

/* A mode is listed from this share of the mass or of the strain energy. */
#define LISTED_SHARE 0.005

static SwNumber percent(double share)
{
    return sw_number_fixed(100 * share, 1);
}

static void write_modes_table(SwPages *pages, const SwLatticeAnalysis *analysis)
{
    const SwResponse *response = analysis->response;
    const SwPageColumn columns[] = {
        {_("Mode"), 2, FALSE},
        {_("Period (s)"), 3, TRUE},
        {_("<i>S</i><sub>A</sub> (m/s²)"), 3, TRUE},
        {_("Effective mass (%)"), 3, TRUE},
        {_("Mass up to here (%)"), 3, TRUE},
        {_("Strain energy (%)"), 3, TRUE},
        {_("Bending energy (%)"), 3, TRUE},
    };
    sw_pages_table(pages, columns, G_N_ELEMENTS(columns));
    double mass = 0;
    for (int mode = 0; mode < response->modes->exact_count; mode++) {
        const SwModalPeak *peak = &response->peaks[mode];
        const char *letter = sw_dominant_letter(analysis, mode);
        mass += peak->mass_ratio;
        if (mode > 0 && letter == NULL && fmax(peak->mass_ratio, peak->energy_ratio) < LISTED_SHARE)
            continue;
        g_autofree char *name =
            g_strdup_printf("%d  <b>%s</b>", mode + 1, letter != NULL ? letter : "");
        ROW(pages, name, sw_number_fixed(peak->period, 4).text,
            sw_number_fixed(peak->acceleration, 3).text, percent(peak->mass_ratio).text,
            percent(mass).text, percent(peak->energy_ratio).text,
            percent(sw_response_bending_energy_ratio(response, mode)).text);
    }
}

static const SwResultSet *const load_sets[] = {&sw_peak_results, &sw_ratio_results, NULL};

static void add_peaks(SwPages *pages, const char *name, const SwLatticeStudy *study, int item,
                      SwAxis axis)
{
    if (!sw_peak_results.has(study, item))
        return;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(cells, g_strdup(name));
    g_ptr_array_add(cells, g_strdup(sw_axis_name(axis)));
    sw_report_add_results(cells, load_sets, study, item);
    sw_report_row(pages, cells);
}

static void write_loads_table(SwPages *pages, const SwLatticeStudy *study)
{
    const SwPageColumn leading[] = {{_("Method"), 5, FALSE}, {_("Along"), 2, FALSE}};
    sw_report_begin_results(pages, leading, G_N_ELEMENTS(leading), load_sets);
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        add_peaks(pages, _("Design peaks"), study, sw_peaks_along(SW_PEAKS_DESIGN, axis), axis);
        add_peaks(pages, _("Envelope load"), study, sw_peaks_along(SW_PEAKS_ENVELOPE, axis), axis);
    }
    const SwAxis own = study->analysis->response->direction;
    const gboolean recorded = study->analysis->model->design.record != NULL;
    add_peaks(pages, recorded ? _("Time history") : _("Artificial motion"), study, SW_PEAKS_HISTORY,
              own);
    add_peaks(pages, _("CQC, as in the paper"), study, SW_PEAKS_CQC, own);
    add_peaks(pages, _("Two-mode load"), study, SW_PEAKS_TWO_MODE, own);
}

static void write_modes(SwPages *pages, SwLatticeStudy *study)
{
    const SwModes *modes = study->analysis->response->modes;
    sw_pages_heading(pages, _("Modes"));
    sw_pages_paragraph(
        pages, _("Only modes that this ground motion can excite are counted. Those with at least "
                 "0.5 % of the mass or of the strain energy are listed. A and B are the two with "
                 "most strain energy."));
    const SwLevels levels = sw_lattice_design_levels(&study->analysis->model->design);
    if (study->checks->level_count > 1) {
        g_autofree char *text = g_strdup_printf(
            _("The modes, the static loads and the time history are shown at one level: %s. The "
              "checks take both limits."),
            levels.items[levels.own].name);
        sw_report_text(pages, text);
    }
    if (modes->exact_count < modes->count) {
        g_autofree char *text = g_strdup_printf(_("The first %d are exact. Further Ritz vectors "
                                                  "stand in for the higher modes and carry "
                                                  "the rest of the mass."),
                                                modes->exact_count);
        sw_pages_paragraph(pages, text);
    }
    write_modes_table(pages, study->analysis);
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_SPECTRUM, 2.4);
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_MODES, 2.6);
}

static void write_loads(SwPages *pages, SwLatticeStudy *study)
{
    const SwStaticLoad *envelope = study->envelope;
    sw_pages_heading(pages, _("Seismic forces and static loads"));
    const SwLevels levels = sw_lattice_design_levels(&study->analysis->model->design);
    g_autofree char *text = g_strdup_printf(
        _("%s, without the dead load. The envelope load gives every result at least its design "
          "peak. "
          "Its ratios are to those peaks, and the two-mode load’s are to CQC. They are taken over "
          "the significant results: the base shear, and the moments, axial forces and reactions "
          "above 30 %% of the largest of their kind."),
        levels.items[levels.own].name);
    sw_report_text(pages, text);
    write_loads_table(pages, study);
    sw_pages_paragraph(
        pages, study->analysis->two_modes_suffice
                   ? _("Modes A and B meet the paper’s test for a two-mode load, eq. (9).")
                   : _("Modes A and B do not meet the paper’s test for a two-mode load, eq. (9)."));
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_ENVELOPE_LOADS,
                     envelope->pattern_count > 2 ? 1.5 : 2.5);
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_ENVELOPE_FORCES,
                     2.1);
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_TWO_MODE_FORCES,
                     2.1);
}

void sw_report_write_seismic(SwPages *pages, SwLatticeStudy *study)
{
    write_modes(pages, study);
    write_loads(pages, study);
}

void sw_report_write_history(SwPages *pages, SwLatticeStudy *study)
{
    sw_pages_reserve(pages, 0.5);
    sw_pages_heading(pages, _("Time history"));
    sw_pages_paragraph(
        pages,
        study->analysis->model->design.record != NULL
            ? _("The roof is shaken by the design’s record, with each mode integrated exactly. The "
                "checks do not use this result.")
            : _("The roof is shaken by one artificial motion fitted to the spectrum, with each "
                "mode "
                "integrated exactly. The checks do not use this result."));
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_HISTORY, 1.95);
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_RECORD_SPECTRUM,
                     3.1);
    sw_report_figure(pages, &(SwLatticeSubject){.study = study}, SW_LATTICE_FIGURE_HISTORY_PEAKS,
                     2.6);
}
