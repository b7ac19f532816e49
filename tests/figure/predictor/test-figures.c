#include "figure/export.h"
#include "figure/predictor/figures.h"
#include "support.h"

static const SwShellScore scores[] = {
    {.energy_gap = -0.5, .modes = {{1e-6, 0.4, {0.39, 0.4}, 0}, {2e-6, 0.2, {0.2, 0.2}, 0}}},
    {.energy_gap = 0.875,
     .modes = {{1e-6, 0.7, {0.7, 0.7}, 0}, {0.03125, 0.3, {0.25, 0.3}, 0}},
     .outcome = SW_OUTCOME_WEAKER_WRONG},
};
static const SwCurvePoint curve[] = {{1, 0.75, NAN}, {2, 0.0625, NAN}};
static const SwScoreSubject subject = {scores, 2, curve, 2};

static void test_numbers(void)
{
    static const char *const expected[SW_SCORE_FIGURE_COUNT] = {"0.875,0.03125", "0.3,0.25",
                                                                "2,0.0625", "Weaker mode wrong"};
    for (int kind = 0; kind < SW_SCORE_FIGURE_COUNT; kind++) {
        g_autoptr(SwFigure) figure = sw_score_figure_new(kind, &subject);
        g_autoptr(GBytes) csv = sw_figure_to_csv(figure);
        g_assert_nonnull(g_strstr_len(g_bytes_get_data(csv, NULL), (gssize)g_bytes_get_size(csv),
                                      expected[kind]));
    }
}

/* Scanning the period chart from the left meets the shells in the order of their periods. */
static void test_points_name_their_shells(void)
{
    g_autoptr(SwFigure) figure = sw_score_figure_new(SW_SCORE_FIGURE_PERIODS, &subject);
    const SwView view = sw_view_default();
    int first = -1, last = -1;
    for (int x = 0; x < 300; x += 10) {
        for (int y = 0; y < 300; y += 10) {
            g_auto(SwPick) pick =
                sw_figure_pick(figure, (SwSize){300, 300}, &view, &(SwStyle){0}, x, y);
            if (pick.item.kind == SW_ITEM_ROW) {
                last = pick.item.index;
                first = first < 0 ? last : first;
            }
        }
    }
    g_assert_cmpint(first, ==, 0);
    g_assert_cmpint(last, ==, 1);
}

static void test_draws_with_no_results_yet(void)
{
    g_autoptr(SwFigure) figure = sw_score_overview_new(&(SwScoreSubject){0});
    const SwExport options = sw_export_default();
    cairo_surface_t *image = sw_figure_export_image(figure, &options);
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(image);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/figure/predictor/numbers", test_numbers);
    g_test_add_func("/figure/predictor/points-name-their-shells", test_points_name_their_shells);
    g_test_add_func("/figure/predictor/no-results-yet", test_draws_with_no_results_yet);
    return g_test_run();
}
