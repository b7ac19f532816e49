/* Figures of a roof on its building, under snow and wind. */
#include "figure-support.h"

#include "design-support.h"
#include "figure/lattice/kinds.h"
#include "figure/range.h"

#define BUILDING GYMNASIUM "column_height=7 snow=2000 wind=1000 "

static char *numbers_of(SwLatticeFigure kind, const SwLatticeSubject *subject)
{
    g_autoptr(SwFigure) figure = sw_lattice_figure_new(kind, subject);
    return figure_csv(figure);
}

static int count_rows(const char *csv)
{
    int count = -1;
    for (const char *at = csv; *at != '\0'; at++)
        count += *at == '\n';
    return count;
}

/* Rows and columns are counted from 0, below the header. */
static char *cell_of(const char *csv, int row, int column)
{
    g_auto(GStrv) rows = g_strsplit(csv, "\n", 0);
    g_auto(GStrv) cells = g_strsplit(rows[row + 1], ",", 0);
    return g_strdup(g_strchomp(cells[column]));
}

static double number_of(const char *csv, int row, int column)
{
    g_autofree char *text = cell_of(csv, row, column);
    return g_ascii_strtod(text, NULL);
}

static void test_zero_means_all_combinations(void)
{
    g_autoptr(SwLatticeStudy) study = study_options(BUILDING, SW_STUDY_CHECKS);
    const SwLatticeChecks *checks = study->checks;
    const int worst = checks->overall->worst_member;
    g_autoptr(SwFigure) figure =
        sw_lattice_figure_new(SW_LATTICE_FIGURE_UTILISATION, &(SwLatticeSubject){.study = study});
    g_assert_nonnull(
        strstr(sw_figure_get_description(figure),
               sw_arrangement_name(checks, checks->overall->members[worst].arrangement)));
    g_autofree char *all = figure_csv(figure);
    assert_close(number_of(all, worst, 9), checks->overall->utilisation, 1e-9);
    g_autofree char *column = cell_of(all, study->analysis->model->roof_member_count, 9);
    g_assert_cmpstr(column, ==, ""); /* not 0 */

    g_autofree char *first =
        numbers_of(SW_LATTICE_FIGURE_UTILISATION,
                   &(SwLatticeSubject){.study = study, .combination_number = 1});
    assert_close(number_of(first, worst, 9), checks->extremes[0]->members[worst].utilisation, 1e-9);
}

static void test_cases(void)
{
    g_autoptr(SwLatticeStudy) study = study_options(BUILDING, SW_STUDY_ANALYSIS);
    const SwLatticeModel *model = study->analysis->model;
    const SwLatticeSubject subject = {
        .study = study, .load_case = sw_structure_find_case(model->structure, "snow", NULL)};
    g_autoptr(SwFrameState) state = sw_lattice_solve_case(model, subject.load_case, NULL);
    g_autoptr(SwFigure) figure = sw_lattice_figure_new(SW_LATTICE_FIGURE_LOAD_CASE, &subject);
    g_autofree char *total = g_strdup_printf("In all %.1f kN down\n", 1e-3 * state->base_force.z);
    g_assert_nonnull(strstr(sw_figure_get_description(figure), total));

    const int node = model->roof_node_count / 2;
    g_autofree char *shape = numbers_of(SW_LATTICE_FIGURE_CASE_DEFLECTION, &subject);
    assert_close(number_of(shape, node, 7), state->displacements[node].linear.z, 1e-9);
    g_autofree char *forces = numbers_of(SW_LATTICE_FIGURE_CASE_FORCES, &subject);
    const int member = model->roof_member_count / 2;
    assert_close(number_of(strstr(forces, "Member,"), member, 9),
                 1e-3 * state->forces[member].at[SW_AXIAL], 1e-9);
}

static void test_columns_are_not_compared(void)
{
    g_autoptr(SwLatticeStudy) study = study_options(BUILDING, SW_STUDY_PREDICTION);
    g_autofree char *csv =
        numbers_of(SW_LATTICE_FIGURE_MOMENTS, &(SwLatticeSubject){.study = study});
    g_assert_cmpint(count_rows(csv), ==, study->analysis->model->roof_member_count);
}

/* Every kind draws each kind of building, and leaves the picture's sides clear. */
static void test_every_kind(void)
{
    static const char *const designs[] = {
        BUILDING "supports=bearings",
        BUILDING "supports=rollers ties=across gables=free column_material=steel wall_stiffness=0",
        "form=dome rings=3 column_height=5 wind=1000",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(designs); i++) {
        g_autoptr(SwLatticeStudy) study = study_options(designs[i], SW_STUDY_EVERYTHING);
        const SwLatticeSubject subject = {
            .study = study,
            .baseline = study,
            .load_case = (int)study->analysis->model->structure->cases->len - 1};
        for (SwLatticeFigure kind = 0; kind < SW_LATTICE_FIGURE_COUNT; kind++) {
            g_autoptr(SwFigure) figure = sw_lattice_figure_new(kind, &subject);
            g_autoptr(Image) image = figure_image(figure, TEST_SIZE, NULL);
            g_assert_cmpint(image_count(image, SW_INK_PAPER), <,
                            0.98 * TEST_SIZE.width * TEST_SIZE.height);
            for (int y = 0; y < TEST_SIZE.height; y++)
                g_assert_true(pixel_is(image_pixel(image, 1, y), SW_INK_PAPER));
        }
    }
}

static void test_range_of_a_column(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(&design, "nx=4 ny=4 column_height=7");
    const SwRangeRequest request = {.plot = &sw_lattice_range_plot,
                                    .design = &design,
                                    .parameter =
                                        sw_parameters_find(&sw_lattice_parameters, "column_size")};
    g_autoptr(SwFigure) figure = sw_range_figure_new(&request, NULL, NULL);
    g_autofree char *csv = figure_csv(figure);
    design.building.column_size = request.parameter->slider.low;
    g_autoptr(SwLatticeStudy) study = study_design(&design, SW_STUDY_STOREY);
    assert_close(number_of(strstr(csv, "Amplification"), 0, 2), study->storey->amplification, 1e-6);
    assert_close(number_of(strstr(csv, "Period ratio"), 0, 2),
                 study->storey->period / study->storey->roof_period, 1e-6);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/building-figures/all-combinations", test_zero_means_all_combinations);
    g_test_add_func("/building-figures/cases", test_cases);
    g_test_add_func("/building-figures/roof-alone", test_columns_are_not_compared);
    g_test_add_func("/building-figures/every-kind", test_every_kind);
    g_test_add_func("/building-figures/range", test_range_of_a_column);
    return g_test_run();
}
