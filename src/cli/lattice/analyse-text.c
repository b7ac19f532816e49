#include "cli/lattice/analyse.h"

#include "cli/output.h"
#include "study/results.h"

#include <glib/gi18n.h>

enum {
    LINE_LETTERS = 76, /* beside the label */
    LISTED_PERIODS = 6,
};

/* A set's results on a line or a few. */
static void print_results(const char *label, const SwResultSet *set, const SwLatticeStudy *study,
                          int item)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < set->count; i++) {
        const SwResult *result = &set->results[i];
        const double value = sw_result_shown(sw_result_at(set, i, item), study);
        if (result->detail || !isfinite(value))
            continue;
        g_autofree char *text = g_strdup_printf("%s: %.*f%s%s", _(result->label), result->decimals,
                                                value, result->unit != NULL ? " " : "",
                                                result->unit != NULL ? result->unit : "");
        if (line->len > 0 &&
            g_utf8_strlen(line->str, -1) + g_utf8_strlen(text, -1) > LINE_LETTERS) {
            sw_cli_print_row(label, "%s", line->str);
            g_string_truncate(line, 0);
            label = "";
        }
        g_string_append_printf(line, "%s%s", line->len > 0 ? " · " : "", text);
    }
    if (line->len > 0)
        sw_cli_print_row(label, "%s", line->str);
}

static void print_model(const SwLatticeStudy *study)
{
    const SwLatticeDesign *design = &study->analysis->model->design;
    g_autofree char *load = sw_lattice_design_describe_load(design);
    g_autofree char *spectrum = sw_spectrum_describe(&design->excitation);
    print_results(_("Shape"), &sw_shape_results, study, 0);
    print_results(_("Steel and mass"), &sw_steel_results, study, 0);
    sw_cli_print_row(_("Dead load"), "%s", load);
    print_results(_("Factors on the dead load"), &sw_stability_results, study, 0);
    for (int i = 0; i < study->case_count; i++) {
        g_autofree char *label = g_strdup_printf(_("Load case “%s”"), study->cases[i].load->name);
        print_results(label, &sw_case_results, study, i);
    }
    sw_cli_print_row(_("Spectrum"), "%s", spectrum);
    sw_cli_print_row(_("Direction"), "%c", "XYZ"[design->excitation.direction]);
}

static void print_modes(const SwLatticeStudy *study)
{
    g_autoptr(GString) periods = g_string_new(NULL);
    for (int m = 0; m < MIN(study->lowest->count, LISTED_PERIODS); m++)
        g_string_append_printf(periods, "%s%.3g", m > 0 ? ", " : "",
                               sw_modes_period(study->lowest, m));
    sw_cli_print_row(_("Longest periods"), "%s s", periods->str);
    for (int d = 0; d < SW_DOMINANT_COUNT; d++) {
        print_results(d == SW_MODE_A ? _("Mode A") : _("Mode B"), &sw_mode_results, study, d);
        if (study->prediction != NULL) {
            const SwPredictedMode *guess = &study->prediction->modes[d];
            sw_cli_print_row("", _("predicted: %.4f s raw, %.4f s refined; raw image error %.1e"),
                             guess->raw.period, guess->refined.period, guess->error);
        }
    }
    if (study->prediction == NULL)
        sw_cli_print_row(_("Predictor off"), "%s", study->no_prediction_reason);
    print_results(_("Columns and bearings"), &sw_storey_results, study, 0);
    sw_cli_print_row(_("Test for two modes, eq. (9)"), "%s",
                     study->analysis->two_modes_suffice ? _("met") : _("not met"));
}

static void print_peaks(const SwLatticeStudy *study)
{
    print_results(_("CQC, as in the paper"), &sw_peak_results, study, SW_PEAKS_CQC);
    print_results(_("Two-mode load"), &sw_peak_results, study, SW_PEAKS_TWO_MODE);
    print_results(_("  against CQC"), &sw_ratio_results, study, SW_PEAKS_TWO_MODE);
    g_print("\n");
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        g_autofree char *label = g_strdup_printf(_("Design peaks along %c"), "XYZ"[axis]);
        print_results(label, &sw_peak_results, study, sw_peaks_along(SW_PEAKS_DESIGN, axis));
    }
    print_results(_("Envelope load"), &sw_peak_results, study, SW_PEAKS_ENVELOPE);
    print_results(_("  against design peaks"), &sw_ratio_results, study, SW_PEAKS_ENVELOPE);
}

static void print_checks(const SwLatticeStudy *study)
{
    const SwLatticeChecks *checks = study->checks;
    const SwLatticeModel *model = study->analysis->model;
    g_autofree char *directions = sw_lattice_checks_describe_directions(&model->design);
    g_autofree char *omissions = sw_lattice_checks_describe_omissions(model);
    g_autofree char *verdict = sw_verdict_describe(&checks->verdict);
    g_print("\n");
    sw_cli_print_row(_("Rules"), "%s", sw_lattice_checks_name_rules(&model->design));
    sw_cli_print_row(_("Checks for"), "%s", directions);
    for (int i = 0; i < checks->combination_count; i++)
        print_results(sw_combination_name(checks, i), &sw_check_results, study, sw_check_item(i));
    print_results(_("Bearings"), &sw_bearing_results, study, sw_check_item(SW_ALL_COMBINATIONS));
    g_print("\n%s\n\n%s\n%s\n", verdict, sw_lattice_checks_describe(&model->design), omissions);
}

void sw_analyse_print_text(const SwLatticeStudy *study)
{
    print_model(study);
    g_print("\n");
    print_modes(study);
    g_print("\n");
    print_peaks(study);
    if (study->checks != NULL)
        print_checks(study);
}
