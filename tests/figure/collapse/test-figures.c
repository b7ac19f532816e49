#include "design-support.h"
#include "figure/figure-support.h"

#include "figure/collapse/figures.h"
#include "figure/export.h"

#define SIZE ((SwSize){640, 420})

typedef struct {
    SwLatticeModel *model;
    SwCollapseCase *item;
    SwCollapseRuns *runs;
    SwCollapsePath *path;
    SwCollapseSubject subject;
} Roof;

static void roof_clear(Roof *roof)
{
    sw_collapse_runs_free(roof->runs);
    sw_collapse_case_free(roof->item);
    sw_lattice_model_free(roof->model);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Roof, roof_clear)

static Roof collapse_roof(const char *name)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(&design, "nx=6 ny=4");
    Roof roof = {.model = sw_lattice_model_new(&design, NULL, NULL)};
    roof.item = sw_collapse_case_new(roof.model, name, SW_PATTERNS_TWO_MODE, NULL, NULL);
    roof.runs = sw_collapse_runs_new(
        &(SwCollapseRunsRequest){.model = roof.model, .item = roof.item}, NULL, NULL);
    roof.path = roof.runs->paths[roof.runs->worst];
    roof.subject = sw_collapse_subject_of_runs(roof.model, roof.item, roof.runs);
    g_assert_cmpint(roof.path->collapse_step, >, 0);
    return roof;
}

/* The last cell of the first row that starts with the name; NAN if there is no such row. */
static double factor_named(const SwFigure *figure, const char *name)
{
    g_autofree char *csv = figure_csv(figure);
    g_auto(GStrv) rows = g_strsplit(csv, "\n", -1);
    g_autofree char *start = g_strconcat(name, ",", NULL);
    for (char **row = rows; *row != NULL; row++)
        if (g_str_has_prefix(*row, start))
            return g_ascii_strtod(strrchr(*row, ',') + 1, NULL);
    return NAN;
}

static int count_ink(const SwFigure *figure, double time, SwInk ink)
{
    SwView view = sw_view_default();
    view.time = time;
    g_autoptr(Image) image = figure_image(figure, SIZE, &view);
    return image_count(image, ink);
}

static void test_curve_has_the_results(void)
{
    g_auto(Roof) roof = collapse_roof(SW_EARTHQUAKE_CASE);
    roof.subject.required = 1.5;
    g_autoptr(SwFigure) curve = sw_collapse_curve_figure(&roof.subject);
    assert_close(factor_named(curve, "Collapse"), roof.path->collapse_factor, 1e-12);
    assert_close(factor_named(curve, "First yield"), roof.path->yield_factor, 1e-12);
    assert_close(factor_named(curve, "Linear buckling"), roof.path->linear_factor, 1e-12);
    assert_close(factor_named(curve, "Dunkerley estimate"),
                 sw_lattice_dunkerley_factor(roof.model, roof.path), 1e-12);
    g_assert_cmpfloat(factor_named(curve, "Needed"), ==, 1.5);
    g_assert_cmpfloat(factor_named(curve, "Other loads"), ==, 0);
    g_autofree char *csv = figure_csv(curve);
    g_assert_nonnull(strstr(csv, " (mm),Multiple of the earthquake"));
    g_assert_cmpint(count_ink(curve, NAN, SW_INK_RED), >, 0);
}

static void test_a_high_rule_leaves_the_curve_its_room(void)
{
    g_auto(Roof) roof = collapse_roof(NULL);
    roof.path->linear_factor = 30 * roof.path->collapse_factor;
    roof.path->squash_factor = INFINITY;
    g_autoptr(SwFigure) high = sw_collapse_curve_figure(&roof.subject);
    roof.path->linear_factor = INFINITY;
    g_autoptr(SwFigure) none = sw_collapse_curve_figure(&roof.subject);
    assert_close(count_ink(high, NAN, SW_INK_BLUE), count_ink(none, NAN, SW_INK_BLUE), 0.15);
    g_autoptr(Image) named = figure_image(high, SIZE, NULL);
    g_autoptr(Image) plain = figure_image(none, SIZE, NULL);
    g_assert_cmpfloat(image_difference(named, plain), >, 0);
    g_assert_true(isnan(factor_named(none, "Linear buckling")));
}

static void test_no_convergence_is_no_collapse(void)
{
    g_auto(Roof) roof = collapse_roof(NULL);
    g_array_set_size(roof.path->steps, 3);
    roof.path->outcome = SW_COLLAPSE_NOT_CONVERGED;
    roof.path->collapse_step = -1;
    roof.path->collapse_factor = roof.path->yield_factor = NAN;
    roof.path->stable_factor = sw_collapse_path_get_step(roof.path, 2)->factor;
    g_autoptr(SwFigure) curve = sw_collapse_curve_figure(&roof.subject);
    g_assert_true(isnan(factor_named(curve, "Collapse")));
    assert_close(factor_named(curve, "Stopped at"), roof.path->stable_factor, 1e-12);
    g_assert_cmpint(count_ink(curve, NAN, SW_INK_RED), ==, 0);
    g_assert_nonnull(strstr(sw_figure_get_description(curve), "not a collapse load"));
}

static void test_short_paths_are_drawn(void)
{
    g_auto(Roof) roof = collapse_roof(NULL);
    roof.subject.load = "<b> & =1";
    roof.path->collapse_step = -1;
    for (int count = 1; count >= 0; count--) {
        g_array_set_size(roof.path->steps, count);
        roof.path->outcome = count > 0 ? SW_COLLAPSE_UNFINISHED : SW_COLLAPSE_UNDER_HELD_LOAD;
        g_autoptr(SwFigure) curve = sw_collapse_curve_figure(&roof.subject);
        g_autoptr(SwFigure) shape = sw_collapse_shape_figure(&roof.subject);
        g_assert_cmpint(count_ink(curve, 1, SW_INK_RED) + count_ink(shape, 1, SW_INK_RED), ==, 0);
        g_assert_nonnull(strstr(sw_figure_get_description(curve), "<b> & =1"));
        g_assert_nonnull(strstr(sw_figure_get_description(shape), "<b> & =1"));
    }
}

static void test_picks_run_along_the_curve(void)
{
    g_auto(Roof) roof = collapse_roof(NULL);
    g_autoptr(SwFigure) curve = sw_collapse_curve_figure(&roof.subject);
    g_autoptr(SwFigure) shape = sw_collapse_shape_figure(&roof.subject);
    g_auto(SwPick) start = figure_pick(curve, NULL, 12, TEST_SIZE.height - 30);
    g_auto(SwPick) end = figure_pick(curve, NULL, TEST_SIZE.width - 12, TEST_SIZE.height / 2);
    g_assert_true(start.is_time && end.is_time);
    g_assert_cmpfloat(start.x, ==, 0);
    g_assert_cmpfloat(end.x, >, 0.7 * sw_figure_get_duration(curve));
    g_assert_cmpfloat(sw_figure_get_duration(curve), ==, sw_figure_get_duration(shape));
    /* At the start, only the legend is lit. */
    g_assert_cmpint(count_ink(shape, end.x, SW_INK_ORANGE), >,
                    2 * count_ink(shape, start.x, SW_INK_ORANGE));
}

static void test_shape_lists_the_yielded(void)
{
    g_auto(Roof) roof = collapse_roof(NULL);
    g_autoptr(SwFigure) shape = sw_collapse_shape_figure(&roof.subject);
    g_autofree char *csv = figure_csv(shape);
    g_auto(GStrv) rows = g_strsplit(strstr(csv, "Yielded member"), "\n", -1);
    const guint8 *yielded = sw_collapse_path_get_step(roof.path, roof.path->collapse_step)->yielded;
    int count = 0;
    for (int m = 0; m < roof.path->member_count; m++)
        if (yielded[m])
            g_assert_cmpint(g_ascii_strtoll(rows[++count], NULL, 10), ==, m + 1);
    g_assert_cmpint(count, >, 0);
    g_assert_cmpstr(rows[count + 1], ==, "");
}

static void test_exports(void)
{
    g_auto(Roof) roof = collapse_roof(NULL);
    SwSensitivity sensitivity;
    g_assert_true(
        sw_collapse_sensitivity(&(SwCollapseRunsRequest){.model = roof.model, .item = roof.item}, 0,
                                &sensitivity, NULL, NULL));
    SwFigure *figures[] = {sw_collapse_sensitivity_figure(&roof.subject, &sensitivity),
                           sw_collapse_curve_figure(&roof.subject),
                           sw_collapse_shape_figure(&roof.subject)};
    assert_close(factor_named(figures[0], "This design"), roof.path->collapse_factor, 1e-9);
    static const char *const names[] = {"a.png", "a.svg", "a.pdf", "a.csv", "a.gif"};
    SwExport options = sw_export_default();
    options.width = 360;
    options.height = 260;
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        for (gsize k = 0; k < G_N_ELEMENTS(names) - (i == 0); k++) {
            g_autofree char *path = test_scratch_path(names[k]);
            g_assert_true(sw_figure_export(figures[i], path, &options, NULL, NULL));
        }
        sw_figure_unref(figures[i]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/figure/collapse/results", test_curve_has_the_results);
    g_test_add_func("/figure/collapse/high-rule", test_a_high_rule_leaves_the_curve_its_room);
    g_test_add_func("/figure/collapse/no-convergence", test_no_convergence_is_no_collapse);
    g_test_add_func("/figure/collapse/short-paths", test_short_paths_are_drawn);
    g_test_add_func("/figure/collapse/picks", test_picks_run_along_the_curve);
    g_test_add_func("/figure/collapse/yielded", test_shape_lists_the_yielded);
    g_test_add_func("/figure/collapse/exports", test_exports);
    return g_test_run();
}
