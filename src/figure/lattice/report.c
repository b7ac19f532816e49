#include "figure/lattice/report.h"

#include "figure/lattice/builders.h"
#include "figure/lattice/report-tables.h"

/* Above this many members the views of modes and loads, several to a page, are set in pixels. */
#define MAX_DRAWN_MEMBERS 1500

static void add_text(SwPages *pages, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    sw_pages_paragraph(pages, markup);
}

static void add_figure_at(SwPages *pages, SwLatticeStudy *study, SwLatticeFigure kind, int level,
                          double aspect)
{
    const SwLatticeSubject subject = {.study = study, .combination = level};
    g_autoptr(SwFigure) figure =
        sw_pages_are_drawn(pages) ? sw_lattice_figure_new(kind, &subject) : NULL;
    SwView view = sw_view_default();
    /* In plan no member hides another. */
    if (kind == SW_LATTICE_FIGURE_UTILISATION)
        view.camera = sw_camera_preset(SW_CAMERA_PLAN);
    if ((kind == SW_LATTICE_FIGURE_MODES || kind == SW_LATTICE_FIGURE_ENVELOPE_LOADS) &&
        sw_study_frame(study)->member_count > MAX_DRAWN_MEMBERS)
        sw_pages_image(pages, figure, &view, aspect);
    else
        sw_pages_figure(pages, figure, &view, aspect);
}

static void add_figure(SwPages *pages, SwLatticeStudy *study, SwLatticeFigure kind, double aspect)
{
    add_figure_at(pages, study, kind, SW_ALL_COMBINATIONS, aspect);
}

/* Plain sentences. */
static GPtrArray *collect_warnings(const SwLatticeStudy *study)
{
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < study->warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(study->warnings->pdata[i]));
    if (study->analysis->two_mode->min_ratio < 0.995)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(_("The two-mode load gives as little as %s times CQC. Design with the "
                              "envelope load."),
                            sw_number_fixed(study->analysis->two_mode->min_ratio, 2).text));
    return warnings;
}

static void write_summary(SwPages *pages, SwLatticeStudy *study)
{
    const SwLatticeModel *model = study->analysis->model;
    const SwPageColumn signatures[] = {{NULL, 2, FALSE}, {NULL, 1, FALSE}};
    sw_pages_table(pages, signatures, G_N_ELEMENTS(signatures));
    sw_pages_row(pages, (const char *const[]){_("Prepared by"), _("Date")});
    sw_pages_row(pages, (const char *const[]){_("Checked by"), _("Date")});

    sw_pages_heading(pages, _("Verdict"));
    const SwVerdict *verdict = &study->checks->verdict;
    g_autofree char *sentence = sw_verdict_describe(verdict);
    g_autofree char *bold = g_markup_printf_escaped("<b>%s</b>", sentence);
    sw_pages_point(pages, bold,
                   verdict->passes                 ? SW_INK_GREEN
                   : verdict->kind == SW_CAUSE_GAP ? SW_INK_ORANGE
                                                   : SW_INK_RED);
    g_autofree char *spectrum = sw_spectrum_describe(
        &study->checks->levels[study->checks->level_count - 1].earthquake.excitation);
    g_autofree char *directions = sw_lattice_checks_describe_directions(&model->design);
    g_autofree char *load = sw_lattice_design_describe_load(&model->design);
    g_autofree char *text = g_strdup_printf(
        _("A roof of %s m span and %s m length, whose members weigh %s t. It is checked "
          "elastically "
          "under its dead load (%s) plus the earthquake, %s. Spectrum: %s."),
        sw_number_fixed(model->geometry.span, 1).text,
        sw_number_fixed(model->geometry.length, 1).text,
        sw_number_fixed(model->steel_mass / KILO, 1).text, load, directions, spectrum);
    add_text(pages, text);
    sw_report_summary(pages, study);
    g_autofree char *omissions = sw_lattice_checks_describe_omissions(model);
    add_text(pages, omissions);

    sw_pages_heading(pages, _("Warnings"));
    g_autoptr(GPtrArray) warnings = collect_warnings(study);
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *markup = g_markup_escape_text(warnings->pdata[i], -1);
        sw_pages_point(pages, markup, SW_INK_RED);
    }
    if (warnings->len == 0)
        sw_pages_paragraph(
            pages, _("There are none. The assumptions and the limits of the checks still apply."));

    SwScene *scene = sw_scene_new(
        &(SwSceneSpec){.caption = {.subtitle = _("The model. Triangles mark the supports.")}});
    sw_scene_add(scene, &(SwSceneLayer){.frame = model->frame, .faces = model->structure->faces});
    g_autoptr(SwFigure) figure = sw_scene_finish(scene);
    const SwView view = sw_view_default();
    sw_pages_figure(pages, figure, &view, 2.6);
}

static void write_inputs(SwPages *pages, SwLatticeStudy *study)
{
    sw_pages_heading(pages, _("Inputs"));
    sw_report_inputs(pages, &study->analysis->model->design);
    sw_pages_heading(pages, _("Derived values"));
    sw_report_derived_values(pages, study);
    sw_pages_heading(pages, _("Groups and load cases"));
    sw_report_groups(pages, study->analysis->model->structure);
    sw_pages_paragraph(pages, _("Each load case on its own, with no factor:"));
    sw_report_cases(pages, study);
}

static void write_assumptions(SwPages *pages)
{
    static const char *const assumptions[] = {
        N_("Z is up. Nodes and members are numbered from 1, as in the exported files."),
        N_("Each member is one linear elastic beam, which deforms in shear only if its section has "
           "shear areas. Its ends are rigid unless the joint fixity or the model says otherwise."),
        N_("All supports move with the ground. Whatever lies below them is not modelled, and can "
           "amplify the roof’s motion."),
        N_("A dead load includes the steel; to finishes the steel’s weight is added. Either acts "
           "on the curved surface, and all mass is lumped at the nodes, in the three "
           "translations."),
        N_("An automatic diameter follows from the slenderness. An automatic wall makes the "
           "ultimate "
           "load, by the modified Dunkerley rule, the safety factor times the dead load."),
        N_("The spectrum is elastic, with no reduction for ductility, and every mode has the same "
           "damping. CQC combines each force component over all modes, with Der Kiureghian’s "
           "coefficient. A member’s moment is the resultant at its worse end."),
        N_("A design peak is the larger of CQC and Gupta’s rule, by which stiff modes and the mass "
           "on the supports move in step with the ground. The checks, the reactions and the "
           "envelope load use design peaks."),
        N_("The two-mode load is that of Takiuchi et al., “Machine learning-based prediction of "
           "statically equivalent seismic forces in pin-supported cylindrical reticulated shells”. "
           "The envelope load and the checks are this program’s own."),
        N_("Every load, force and check here comes from the finite-element analysis, and none from "
           "the neural network."),
    };
    sw_pages_heading(pages, _("Assumptions"));
    for (gsize i = 0; i < G_N_ELEMENTS(assumptions); i++)
        sw_pages_point(pages, _(assumptions[i]), SW_INK_MUTED);
}

static void write_modes(SwPages *pages, SwLatticeStudy *study)
{
    const SwModes *modes = study->analysis->response->modes;
    sw_pages_heading(pages, _("Modes"));
    sw_pages_paragraph(
        pages, _("Only modes that this ground motion can excite are counted. Those with at least "
                 "0.5 % of the mass or of the strain energy are listed. A and B are the two with "
                 "most strain energy."));
    if (modes->exact_count < modes->count) {
        g_autofree char *text = g_strdup_printf(_("The first %d are exact. Further Ritz vectors "
                                                  "stand in for the higher modes and carry "
                                                  "the rest of the mass."),
                                                modes->exact_count);
        sw_pages_paragraph(pages, text);
    }
    sw_report_modes(pages, study->analysis);
    add_figure(pages, study, SW_LATTICE_FIGURE_SPECTRUM, 2.4);
    add_figure(pages, study, SW_LATTICE_FIGURE_MODES, 2.6);
}

static void write_loads(SwPages *pages, SwLatticeStudy *study)
{
    const SwStaticLoad *envelope = study->envelope;
    sw_pages_heading(pages, _("Seismic forces and static loads"));
    const SwCheckLevel *level = &study->checks->levels[study->checks->design_level];
    g_autofree char *text = g_strdup_printf(
        _("%s, without the dead load. The envelope load gives every result at least its design "
          "peak. "
          "Its ratios are to those peaks, and the two-mode load’s are to CQC. They are taken over "
          "the significant results: the base shear, and the moments, axial forces and reactions "
          "above 30 %% of the largest of their kind."),
        level->earthquake.name);
    add_text(pages, text);
    sw_report_loads(pages, study);
    sw_pages_paragraph(
        pages, study->analysis->two_modes_suffice
                   ? _("Modes A and B meet the paper’s test for a two-mode load, eq. (9).")
                   : _("Modes A and B do not meet the paper’s test for a two-mode load, eq. (9)."));
    add_figure(pages, study, SW_LATTICE_FIGURE_ENVELOPE_LOADS,
               envelope->pattern_count > 2 ? 1.5 : 2.5);
    add_figure(pages, study, SW_LATTICE_FIGURE_ENVELOPE_FORCES, 2.1);
    add_figure(pages, study, SW_LATTICE_FIGURE_TWO_MODE_FORCES, 2.1);
}

static void write_checks(SwPages *pages, SwLatticeStudy *study)
{
    sw_pages_reserve(pages, 0.64); /* for the text, and the first plan with its members */
    sw_pages_heading(pages, _("Checks"));
    add_text(pages, sw_lattice_checks_describe(&study->analysis->model->design));
    sw_pages_paragraph(
        pages, _("Below each plan are its most used members, without their mirror images."));
    for (int level = 0; level < study->checks->combination_count; level++) {
        sw_pages_reserve(pages, 0.49);
        add_figure_at(pages, study, SW_LATTICE_FIGURE_UTILISATION, level, 2.4);
        sw_report_worst_members(pages, sw_study_frame(study), study->checks->extremes[level]);
    }
}

static void write_reactions(SwPages *pages, const SwLatticeStudy *study)
{
    sw_pages_reserve(pages, 0.1 + 0.18 * study->checks->level_count);
    sw_pages_heading(pages, _("Reactions"));
    sw_pages_paragraph(
        pages, _("What the supports exert on the roof under dead load plus earthquake, in kN. A "
                 "negative Z is uplift. A total is less than the sum of its supports’ extremes, "
                 "which do not occur together."));
    if (study->analysis->model->structure->edge_count > 0)
        sw_pages_paragraph(pages, _("The corners count with the eaves."));
    sw_report_reactions(pages, study->analysis->model->structure, study->checks->overall);
}

static void write_history(SwPages *pages, SwLatticeStudy *study)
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
    add_figure(pages, study, SW_LATTICE_FIGURE_HISTORY, 1.95);
    add_figure(pages, study, SW_LATTICE_FIGURE_RECORD_SPECTRUM, 3.1);
    add_figure(pages, study, SW_LATTICE_FIGURE_HISTORY_PEAKS, 2.6);
}

static void compose(SwPages *pages, gconstpointer subject)
{
    SwLatticeStudy *study = ((const SwLatticeSubject *)subject)->study;
    write_summary(pages, study);
    write_inputs(pages, study);
    write_assumptions(pages);
    write_modes(pages, study);
    write_loads(pages, study);
    write_checks(pages, study);
    write_reactions(pages, study);
    write_history(pages, study);
}

gboolean sw_lattice_report_write(SwLatticeStudy *study, const char *name, const char *path,
                                 const SwTask *task, GError **error)
{
    g_assert((study->parts & SW_REPORT_PARTS) == SW_REPORT_PARTS);
    const char *kind = _("Seismic analysis of a lattice roof");
    g_autofree char *valid = g_utf8_make_valid(name != NULL ? name : kind, -1);
    g_autofree char *title = g_markup_escape_text(valid, -1);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%F");
    g_autofree char *origin = g_strdup_printf("Shellwave %s · %s", SW_VERSION, date);
    g_autofree char *subtitle =
        name != NULL ? g_strjoin(" · ", kind, origin, NULL) : g_strdup(origin);
    g_autofree char *footer = g_strjoin(" · ", origin, title, NULL);
    return sw_pages_write_pdf(path, &(SwPageTitles){title, subtitle, footer}, compose,
                              &(SwLatticeSubject){.study = study}, task, error);
}
