#include "figure/report/report.h"

#include "figure/collapse/figures.h"
#include "figure/report/sections.h"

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

static void describe_job(SwPages *pages, const SwLatticeStudy *study)
{
    const SwLatticeModel *model = study->analysis->model;
    const SwLatticeDesign *design = &model->design;
    g_autofree char *spectrum = sw_spectrum_describe(
        &study->checks->levels[study->checks->level_count - 1].earthquake.excitation);
    g_autofree char *directions = sw_lattice_checks_describe_directions(design);
    g_autofree char *load = sw_lattice_design_describe_load(design);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("A roof of %s m span and %s m length, with %s t of steel."),
                    sw_number_fixed(model->geometry.span, 1).text,
                    sw_number_fixed(model->geometry.length, 1).text,
                    sw_number_fixed(model->steel_mass / KILO, 1).text);
    const struct {
        const char *format;
        double value;
    } facts[] = {{_("It stands on columns of %s m."), design->building.column_height},
                 {_("Snow S: %s kN/m²."), sw_lattice_design_snow(design) / KILO},
                 {_("Wind W: %s kN/m²."), design->weather.wind / KILO}};
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++) {
        if (facts[i].value > 0) {
            g_string_append(text, " ");
            g_string_append(text, facts[i].format);
            g_string_replace(text, "%s", sw_number_short(facts[i].value, 4).text, 1);
        }
    }
    g_string_append(text, " ");
    g_string_append_printf(text, _("Dead load G: %s. Earthquake: %s; %s. Rules: %s."), load,
                           spectrum, directions, sw_lattice_checks_name_rules(design));
    sw_report_text(pages, text->str);
}

static void describe_collapse(SwPages *pages, const SwCollapseChecks *collapse)
{
    if (collapse == NULL || collapse->count == 0)
        return;
    const SwCollapseCheck *worst = &collapse->items[collapse->worst];
    g_autofree char *text = g_strdup_printf(
        _("Collapse analysis takes the place of the estimate. The least margin is under %s: the "
          "roof stands a factor of %s, and needs %s."),
        worst->load, sw_number_fixed(sw_collapse_factor_shown(worst->path->stable_factor), 2).text,
        sw_number_short(worst->required, 2).text);
    sw_report_text(pages, text);
}

static void describe_deflection(SwPages *pages, const SwDeflection *deflection)
{
    const SwNumber value = sw_number_fixed(KILO * deflection->value, 1);
    g_autofree char *text =
        isfinite(deflection->limit)
            ? g_strdup_printf(
                  _("In service the roof deflects by %s mm, under %s. The limit is %s mm."),
                  value.text, deflection->arrangement,
                  sw_number_fixed(KILO * deflection->limit, 1).text)
            : g_strdup_printf(
                  _("In service the roof deflects by %s mm, under %s. No limit is set."),
                  value.text, deflection->arrangement);
    sw_report_text(pages, text);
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
    describe_job(pages, study);
    sw_report_list_combinations(pages, study);
    describe_collapse(pages, study->collapse);
    describe_deflection(pages, &study->checks->deflection);
    g_autofree char *omissions = sw_lattice_checks_describe_omissions(model);
    sw_report_text(pages, omissions);

    sw_pages_heading(pages, _("Warnings"));
    g_autoptr(GPtrArray) warnings = collect_warnings(study);
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *markup = g_markup_escape_text(warnings->pdata[i], -1);
        sw_pages_point(pages, markup, SW_INK_RED);
    }
    if (warnings->len == 0)
        sw_pages_paragraph(
            pages, _("There are none. The assumptions and the limits of the checks still apply."));

    SwScene *scene =
        sw_scene_new(&(SwSceneSpec){.caption = {.subtitle = _("The model, with its supports")}});
    sw_scene_add_study(scene, study, (SwSceneLayer){0});
    g_autoptr(SwFigure) figure = sw_scene_finish(scene);
    const SwView view = sw_view_default();
    sw_pages_figure(pages, figure, &view, 2.6);
}

static void write_assumptions(SwPages *pages)
{
    static const char *const assumptions[] = {
        N_("Z is up. Nodes and members are numbered from 1, as in the exported files."),
        N_("Outside the collapse analysis, each member is one linear elastic beam, which deforms "
           "in shear only if its section has "
           "shear areas. Its ends are rigid unless the joint fixity or the model says otherwise."),
        N_("All supports move with the ground. Whatever lies below them is not modelled, and can "
           "amplify the roof’s motion."),
        N_("Columns are clamped at the ground, and hinged to the roof. Two crossed struts in each "
           "bay stand for its wall or braces. Half of a wall’s weight moves with the eaves."),
        N_("Snow and wind act on the faces, and go to the nodes in equal shares. Each combination "
           "is checked with every snow case and every wind case in turn."),
        N_("A dead load includes the steel; to finishes the steel’s weight is added. Either acts "
           "on the curved surface, and all mass is lumped at the nodes, in the three "
           "translations."),
        N_("An automatic diameter follows from the slenderness. An automatic wall makes the "
           "ultimate "
           "load, by the modified Dunkerley rule, the safety factor times the dead load, with the "
           "roof on pins."),
        N_("The spectrum is elastic unless a behaviour factor is given, and every mode has the "
           "same "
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

static void compose(SwPages *pages, gconstpointer subject)
{
    SwLatticeStudy *study = ((const SwLatticeSubject *)subject)->study;
    write_summary(pages, study);
    sw_report_write_inputs(pages, study);
    write_assumptions(pages);
    sw_report_write_seismic(pages, study);
    sw_report_write_checks(pages, study);
    sw_report_write_collapse(pages, study);
    sw_report_write_reactions(pages, study);
    sw_report_write_history(pages, study);
}

gboolean sw_lattice_report_write(SwLatticeStudy *study, const char *name, const char *path,
                                 const SwTask *task, GError **error)
{
    g_assert((study->parts & SW_REPORT_PARTS) == SW_REPORT_PARTS);
    const char *kind = _("Structural analysis of a lattice roof");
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
