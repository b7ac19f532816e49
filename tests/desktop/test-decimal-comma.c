/* A program that links the libraries may run under a decimal comma. Its files must not change. */
#include "figure/lattice/kinds.h"
#include "io/document.h"
#include "io/export.h"
#include "io/series-file.h"
#include "learn/regression/regression.h"
#include "support.h"

#include <locale.h>

#define COMMA_LOCALE "de_DE.UTF-8"

/* Returns the text of a file, or of results. */
typedef char *(*Writer)(int kind);

static void build_locale(void)
{
    const char *folder = g_test_get_dir(G_TEST_BUILT);
    g_autofree char *path = g_build_filename(folder, COMMA_LOCALE, NULL);
    g_autoptr(GSubprocess) localedef = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "localedef",
                                                        "-i", "de_DE", "-f", "UTF-8", path, NULL);
    g_assert_true(g_subprocess_wait_check(localedef, NULL, NULL));
    g_setenv("LOCPATH", folder, TRUE);
}

static void assert_same(Writer write, int kind, const char *name)
{
    g_autofree char *expected = write(kind);
    g_assert_nonnull(setlocale(LC_NUMERIC, COMMA_LOCALE));
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    g_autofree char *actual = write(kind);
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
    g_assert_nonnull(strchr(expected, '.'));
    if (!g_str_equal(actual, expected)) {
        g_test_message("%s changes under a decimal comma", name);
        g_test_fail();
    }
}

static SwLatticeStudy *new_study(SwStudyParts parts)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.span = 24.5;
    design.nx = 8;
    design.ny = 8;
    design.excitation.spectrum.japan.zone = 0.9;
    return sw_lattice_study_new(&(SwStudyRequest){.design = &design, .parts = parts}, NULL, NULL);
}

static char *write_export(int kind)
{
    g_autoptr(SwLatticeStudy) study = new_study(sw_export_kinds[kind].parts);
    GString *text = g_string_new(NULL);
    g_assert_true(sw_export_kinds[kind].write(study, text, NULL, NULL));
    return g_string_free(text, FALSE);
}

static void test_exports(void)
{
    for (int kind = 0; sw_export_kinds[kind].name != NULL; kind++)
        assert_same(write_export, kind, sw_export_kinds[kind].name);
}

/* Its CSV, then its SVG. */
static char *write_figure(int kind)
{
    g_autoptr(SwLatticeStudy) study = new_study(sw_lattice_figure_kinds[kind].parts);
    g_autoptr(SwFigure) figure = sw_lattice_figure_new(kind, &(SwLatticeSubject){.study = study});
    const SwExport options = sw_export_default();
    g_autofree char *csv_path = test_scratch_path("figure.csv");
    g_autofree char *svg_path = test_scratch_path("figure.svg");
    g_assert_true(sw_figure_export(figure, csv_path, &options, NULL, NULL));
    g_assert_true(sw_figure_export(figure, svg_path, &options, NULL, NULL));
    g_autofree char *csv = test_read_file(csv_path);
    g_autofree char *svg = test_read_file(svg_path);
    /* cairo numbers its surfaces across the whole process. */
    g_autoptr(GRegex) serial =
        g_regex_new("(surface|image)\\d+", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    g_autofree char *drawing = g_regex_replace(serial, svg, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
    return g_strconcat(csv, drawing, NULL);
}

static void test_figures(void)
{
    for (int kind = 0; kind < SW_LATTICE_FIGURE_COUNT; kind++)
        assert_same(write_figure, kind, sw_lattice_figure_kinds[kind].name);
}

/* Reads a design and a record, and saves the two as one design. */
static char *write_design(int kind)
{
    g_auto(SwDocument) document;
    sw_document_init(&document);
    g_assert_true(sw_document_read(&document, test_data_path("version-1.shellwave"), NULL));
    g_autofree char *record = test_scratch_file("record.csv", "0,0.25\n0.01,-1.5\n0.02,0.75\n");
    g_clear_pointer(&document.lattice.record, sw_series_unref);
    g_auto(SwSeriesReading) reading = {0};
    sw_series_read(record, &(SwSeriesRequest){.is_record = TRUE, .unit = SW_UNIT_M_S2}, &reading,
                   NULL);
    document.lattice.record = g_steal_pointer(&reading.series);
    g_assert_cmpfloat(document.lattice.record->acceleration[1], ==, -1.5);
    g_autoptr(GBytes) bytes = sw_document_to_bytes(&document);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_design(void)
{
    assert_same(write_design, 0, "A design");
}

/* XGBoost takes its settings, and gives its trees, as text. */
static char *write_prediction(int kind)
{
    double target[SW_SAMPLES_MIN_ROWS];
    g_autoptr(SwMatrix) inputs = sw_matrix_new(SW_SAMPLES_MIN_ROWS, 1);
    for (int row = 0; row < SW_SAMPLES_MIN_ROWS; row++) {
        inputs->data[row] = 0.3 * row;
        target[row] = sin(0.3 * row);
    }
    g_autoptr(SwSamples) samples =
        sw_samples_new((const char *const[]){"x", NULL}, inputs, "y", target, NULL);
    const SwRecipe recipe = sw_recipe_default(kind);
    g_autoptr(SwModel) model = sw_model_fit(&recipe, samples, NULL, NULL);
    double prediction = 0;
    sw_model_predict(model, (const double[]){1.25}, 1, &prediction);
    return g_ascii_dtostr(g_malloc(G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, prediction);
}

static void test_xgboost(void)
{
    assert_same(write_prediction, SW_MODEL_XGBOOST, "XGBoost");
}

static void test_command_line(void)
{
    g_autofree char *table = test_scratch_file("designs.csv", "span,nx,ny\n24.5,8,8\n");
    g_autofree char *results = test_scratch_path("results.csv");
    g_autoptr(GPtrArray) outputs = g_ptr_array_new_with_free_func(g_free);
    for (int comma = 1; comma >= 0; comma--) {
        g_setenv("LC_ALL", comma ? COMMA_LOCALE : "C.UTF-8", TRUE);
        g_autoptr(CliRun) analyse = cli_run("analyse --span 24.5 --json --shapes");
        g_autoptr(CliRun) gridshell = cli_run("gridshell --grid 2.5 --json");
        g_autoptr(CliRun) sweep = cli_run("sweep '%s' -o '%s'", table, results);
        g_assert_cmpint(analyse->status | gridshell->status | sweep->status, ==, 0);
        g_autofree char *rows = test_read_file(results);
        g_ptr_array_add(outputs, g_strconcat(analyse->out, gridshell->out, rows, NULL));
    }
    g_assert_cmpstr(outputs->pdata[0], ==, outputs->pdata[1]);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_set_nonfatal_assertions();
    build_locale();
    g_test_add_func("/decimal-comma/exports", test_exports);
    g_test_add_func("/decimal-comma/figures", test_figures);
    g_test_add_func("/decimal-comma/design", test_design);
    g_test_add_func("/decimal-comma/xgboost", test_xgboost);
    g_test_add_func("/decimal-comma/command-line", test_command_line);
    return g_test_run();
}
