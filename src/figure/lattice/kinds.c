#include "figure/lattice/builders.h"

#include "base/parallel.h"

const SwLatticeFigureKind sw_lattice_figure_kinds[SW_LATTICE_FIGURE_COUNT] = {
    [SW_LATTICE_FIGURE_MODES] = {"modes", N_("Modes A and B"), SW_STUDY_PREDICTION,
                                 sw_dominant_modes_figure},
    [SW_LATTICE_FIGURE_MODE_A] = {"mode-a", N_("Mode A"), SW_STUDY_PREDICTION, sw_mode_a_figure},
    [SW_LATTICE_FIGURE_MODE_B] = {"mode-b", N_("Mode B"), SW_STUDY_PREDICTION, sw_mode_b_figure},
    [SW_LATTICE_FIGURE_IMAGES] = {"images", N_("Mode images"), SW_STUDY_PREDICTION,
                                  sw_images_figure},
    [SW_LATTICE_FIGURE_MOMENTS] = {"moments", N_("Two-mode moments against CQC"),
                                   SW_STUDY_PREDICTION, sw_moments_figure},
    [SW_LATTICE_FIGURE_SPECTRUM] = {"spectrum", N_("Modes on the spectrum"), SW_STUDY_ANALYSIS,
                                    sw_spectrum_figure},
    [SW_LATTICE_FIGURE_MODE] = {"mode", N_("Any one mode"), SW_STUDY_ANALYSIS, sw_one_mode_figure},
    [SW_LATTICE_FIGURE_GALLERY] = {"gallery", N_("The first twelve modes"), SW_STUDY_LOWEST,
                                   sw_gallery_figure},
    [SW_LATTICE_FIGURE_BUILD_UP] = {"build-up", N_("The response, mode by mode"), SW_STUDY_ANALYSIS,
                                    sw_build_up_figure},
    [SW_LATTICE_FIGURE_CORRELATION] = {"correlation", N_("Correlation between modes"),
                                       SW_STUDY_ANALYSIS, sw_correlation_figure},
    [SW_LATTICE_FIGURE_COMBINATIONS] = {"combinations", N_("CQC, SRSS and absolute sum"),
                                        SW_STUDY_ANALYSIS, sw_combinations_figure},
    [SW_LATTICE_FIGURE_TWO_MODE_LOADS] = {"two-mode-loads", N_("Two-mode load"), SW_STUDY_ANALYSIS,
                                          sw_two_mode_loads_figure},
    [SW_LATTICE_FIGURE_ENVELOPE_LOADS] = {"envelope-loads", N_("Envelope load"), SW_STUDY_ENVELOPE,
                                          sw_envelope_loads_figure},
    [SW_LATTICE_FIGURE_TWO_MODE_FORCES] = {"two-mode-forces", N_("Two-mode load against CQC"),
                                           SW_STUDY_ANALYSIS, sw_two_mode_forces_figure},
    [SW_LATTICE_FIGURE_ENVELOPE_FORCES] = {"envelope-forces",
                                           N_("Envelope load against design peaks"),
                                           SW_STUDY_ENVELOPE, sw_envelope_forces_figure},
    [SW_LATTICE_FIGURE_LOAD_CASE] = {.name = "load-case",
                                     .title = N_("One load case"),
                                     .build = sw_load_case_figure},
    [SW_LATTICE_FIGURE_CASE_DEFLECTION] = {.name = "case-deflection",
                                           .title = N_("Its deflection"),
                                           .build = sw_case_deflection_figure},
    [SW_LATTICE_FIGURE_CASE_FORCES] = {.name = "case-forces",
                                       .title = N_("Its axial forces and moments"),
                                       .build = sw_case_forces_figure},
    [SW_LATTICE_FIGURE_UTILISATION] = {"utilisation", N_("Utilisation"), SW_STUDY_CHECKS,
                                       sw_utilisation_figure},
    [SW_LATTICE_FIGURE_SHAKING] = {"shaking", N_("The roof in motion"), SW_STUDY_HISTORY,
                                   sw_shaking_figure},
    [SW_LATTICE_FIGURE_HISTORY] = {"history", N_("Ground motion and response"), SW_STUDY_HISTORY,
                                   sw_history_figure},
    [SW_LATTICE_FIGURE_RECORD_SPECTRUM] = {"record-spectrum", N_("The motion’s own spectrum"),
                                           SW_STUDY_HISTORY, sw_record_spectrum_figure},
    [SW_LATTICE_FIGURE_HISTORY_PEAKS] = {"history-peaks", N_("Time history against design peaks"),
                                         SW_STUDY_HISTORY, sw_history_peaks_figure},
};

SwFigure *sw_lattice_figure_new(SwLatticeFigure kind, const SwLatticeSubject *subject)
{
    /* A figure can do without a prediction, its own or the baseline's. */
    const guint needed = sw_lattice_figure_kinds[kind].parts & ~SW_STUDY_PREDICTION;
    g_assert((subject->study->parts & needed) == needed);
    SwLatticeSubject usable = *subject;
    if (usable.baseline != NULL && (usable.baseline->parts & needed) != needed)
        usable.baseline = NULL;
    return sw_lattice_figure_kinds[kind].build(&usable);
}

typedef struct {
    const SwLatticeSubject *subject;
    const char *folder;
    const char *ending;
    const SwExport *options;
} Batch;

static gboolean export_kind(int kind, int worker, gpointer user_data, GError **error)
{
    const Batch *batch = user_data;
    g_autoptr(SwFigure) figure = sw_lattice_figure_new((SwLatticeFigure)kind, batch->subject);
    g_autofree char *stem =
        g_build_filename(batch->folder, sw_lattice_figure_kinds[kind].name, NULL);
    g_autofree char *picture = g_strconcat(stem, ".", batch->ending, NULL);
    g_autofree char *numbers = g_strconcat(stem, ".csv", NULL);
    return sw_figure_export(figure, picture, batch->options, NULL, error) &&
           sw_figure_export(figure, numbers, batch->options, NULL, error);
}

gboolean sw_lattice_figures_export_all(const SwLatticeSubject *subject, const char *folder,
                                       const char *ending, const SwExport *options,
                                       const SwTask *task, GError **error)
{
    Batch batch = {subject, folder, ending, options};
    const SwLoop loop = {.count = SW_LATTICE_FIGURE_COUNT,
                         .stage = _("Drawing figures"),
                         .body = export_kind,
                         .user_data = &batch};
    g_autofree char *image = g_build_filename(folder, "mode-image.png", NULL);
    return sw_export_check(options, NULL, error) && sw_export_make_folder(folder, error) &&
           sw_parallel_for(&loop, task, error) &&
           sw_mode_images_write_png(subject->study->analysis, image, error);
}
