#include "figure-support.h"

#include "figure/lattice/kinds.h"
#include "figure/report/report.h"

#include <pango/pango.h>

static SwLatticeStudy *new_study(int nx, int ny, SwAxis direction, SwStudyParts parts)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.nx = nx;
    design.ny = ny;
    design.excitation.direction = direction;
    design.record = sw_motion_new("<b>地震 & \"co\"", 200, 0.01, NULL);
    for (int i = 0; i < design.record->count; i++)
        design.record->acceleration[i] = sin(0.2 * i);
    g_autoptr(GError) error = NULL;
    SwLatticeStudy *study =
        sw_lattice_study_new(&(SwStudyRequest){.design = &design, .parts = parts}, NULL, &error);
    g_assert_no_error(error);
    return study;
}

/* Draws it, and returns its numbers. */
static char *check_figure(SwLatticeFigure kind, const SwLatticeSubject *subject)
{
    g_autoptr(SwFigure) figure = sw_lattice_figure_new(kind, subject);
    g_assert_cmpstr(sw_figure_get_title(figure), !=, "");
    g_assert_cmpstr(sw_figure_get_description(figure), !=, "");
    g_assert_null(strstr(sw_figure_get_description(figure), "</"));
    g_autoptr(Image) image = figure_image(figure, TEST_SIZE, NULL);
    g_assert_cmpint(image_count(image, SW_INK_PAPER), <, 0.98 * TEST_SIZE.width * TEST_SIZE.height);
    for (int x = 40; x < TEST_SIZE.width; x += 80) {
        g_auto(SwPick) pick = figure_pick(figure, NULL, x, 190);
        g_assert_true(pick.text == NULL ||
                      pango_parse_markup(pick.text, -1, 0, NULL, NULL, NULL, NULL));
    }
    return figure_csv(figure);
}

/* The smallest shell, one with a single mirror plane, and one of the paper's, each pinned beside
 * the next. A study that has only what its kind asks for must be enough. */
static void test_every_kind(void)
{
    static const int shells[][3] = {{3, 3, SW_Z}, {5, 7, SW_X}, {10, 8, SW_Y}};
    g_autoptr(SwLatticeStudy) baseline = new_study(6, 4, SW_Y, SW_STUDY_ANALYSIS);
    for (gsize i = 0; i < G_N_ELEMENTS(shells); i++) {
        const int *shell = shells[i];
        for (int kind = 0; kind < SW_LATTICE_FIGURE_COUNT; kind++) {
            g_autoptr(SwLatticeStudy) study = new_study(shell[0], shell[1], (SwAxis)shell[2],
                                                        sw_lattice_figure_kinds[kind].parts);
            g_autofree char *csv =
                check_figure((SwLatticeFigure)kind, &(SwLatticeSubject){.study = study,
                                                                        .baseline = baseline,
                                                                        .mode = 500,
                                                                        .combination_number = 1,
                                                                        .load_case = 500});
            g_assert_cmpuint(strlen(csv), >, 20);
        }
        sw_lattice_study_unref(baseline);
        baseline = new_study(shell[0], shell[1], (SwAxis)shell[2], SW_STUDY_EVERYTHING);
    }
}

static void test_moments(void)
{
    g_autoptr(SwLatticeStudy) study = new_study(10, 8, SW_X, SW_STUDY_PREDICTION);
    g_autofree char *csv =
        check_figure(SW_LATTICE_FIGURE_MOMENTS, &(SwLatticeSubject){.study = study});
    g_auto(GStrv) rows = g_strsplit(g_strchomp(csv), "\n", 0);
    const SwFrameState *cqc = study->analysis->response->cqc;
    g_assert_cmpuint(g_strv_length(rows), ==, cqc->member_count + 1);
    int marked = 0;
    for (char **row = rows + 1; *row != NULL; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, ",", 0);
        const int member = (int)g_ascii_strtod(cells[1], NULL) - 1;
        const double exact = sw_member_moment(&cqc->forces[member]);
        const double two_mode = study->analysis->two_mode->moments[member];
        assert_close(g_ascii_strtod(cells[2], NULL), exact / 1000, 1e-12);
        assert_close(g_ascii_strtod(cells[3], NULL), two_mode / 1000, 1e-12);
        if (fabs(two_mode - exact) > 0.1)
            g_assert_cmpint(g_str_equal(cells[0], "Underestimated"), ==, two_mode < exact);
        marked += two_mode < exact;
    }
    g_assert_cmpint(marked, >, 0);
}

static void test_users_text(void)
{
    g_autoptr(SwLatticeStudy) study = new_study(6, 4, SW_Y, SW_STUDY_HISTORY);
    const SwLatticeFigure kinds[] = {SW_LATTICE_FIGURE_SHAKING, SW_LATTICE_FIGURE_HISTORY,
                                     SW_LATTICE_FIGURE_RECORD_SPECTRUM};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(SwFigure) figure =
            sw_lattice_figure_new(kinds[i], &(SwLatticeSubject){.study = study});
        g_assert_nonnull(strstr(sw_figure_get_description(figure), "<b>地震 & \"co\""));
    }
}

static void test_outlives_its_study(void)
{
    SwLatticeStudy *study = new_study(6, 4, SW_Y, SW_STUDY_HISTORY);
    g_autoptr(SwFigure) figure =
        sw_lattice_figure_new(SW_LATTICE_FIGURE_SHAKING, &(SwLatticeSubject){.study = study});
    g_autoptr(Image) before = figure_image(figure, TEST_SIZE, NULL);
    sw_lattice_study_unref(study);
    g_autoptr(Image) after = figure_image(figure, TEST_SIZE, NULL);
    g_assert_cmpfloat(image_difference(before, after), ==, 0);
    assert_close(sw_figure_get_duration(figure), 1.99, 1e-9);
}

static void cancel(const char *stage, double fraction, gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
}

static void test_cancelling_keeps_the_old_file(void)
{
    g_autoptr(SwLatticeStudy) study = new_study(6, 4, SW_Y, SW_REPORT_PARTS);
    g_autoptr(SwFigure) figure =
        sw_lattice_figure_new(SW_LATTICE_FIGURE_MODE, &(SwLatticeSubject){.study = study});
    const SwExport options = {200, 150, .view = sw_view_default()};
    for (int report = 0; report < 2; report++) {
        g_autofree char *path = test_scratch_file(report ? "old.pdf" : "old.gif", "old");
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        const SwTask task = {cancellable, cancel, cancellable};
        g_autoptr(GError) error = NULL;
        g_assert_false(report ? sw_lattice_report_write(study, NULL, path, &task, &error)
                              : sw_figure_export(figure, path, &options, &task, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
        g_autofree char *contents = test_read_file(path);
        g_assert_cmpstr(contents, ==, "old");
    }
}

static void test_report_of_a_fine_mesh(void)
{
    g_autoptr(SwLatticeStudy) study = new_study(32, 16, SW_Y, SW_REPORT_PARTS);
    g_autofree char *path = test_scratch_path("fine.pdf");
    g_assert_true(sw_lattice_report_write(study, NULL, path, NULL, NULL));
    g_autofree char *contents = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    for (gsize i = 0; i < size; i++) /* so that it can be searched as text */
        if (contents[i] == '\0')
            contents[i] = ' ';
    g_assert_nonnull(strstr(contents, "/Width 1342")); /* the text's width at 200 dpi */
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lattice-figures/every-kind", test_every_kind);
    g_test_add_func("/lattice-figures/moments", test_moments);
    g_test_add_func("/lattice-figures/users-text", test_users_text);
    g_test_add_func("/lattice-figures/outlives-its-study", test_outlives_its_study);
    g_test_add_func("/lattice-figures/cancelling", test_cancelling_keeps_the_old_file);
    g_test_add_func("/lattice-figures/fine-report", test_report_of_a_fine_mesh);
    return g_test_run();
}
