#include "io-support.h"

#include "io/document.h"
#include "seismic/motion/motion.h"

#include <locale.h>

#define START "{\"format\": \"shellwave-design\", \"version\": 3"
#define LATTICE(members) START ", \"lattice\": {" members "}}"
#define TUBE(wall) "{\"group\": \"a\", \"outer_diameter_m\": 0.2, \"thickness_m\": " wall "}"

static void randomise(GRand *random, const SwParameterSet *set, gpointer values)
{
    for (const SwParameter *parameter = set->items; parameter < set->items + set->count;
         parameter++) {
        const double value =
            parameter->kind == SW_PARAMETER_CHOICE
                ? g_rand_int_range(random, 0, 2)
                : g_rand_double_range(random, parameter->limits.low, parameter->limits.high);
        sw_parameter_set(parameter, values, value);
    }
}

static void test_save_then_open(void)
{
    setlocale(LC_NUMERIC, "de_DE.UTF-8"); /* where it is installed */
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autofree char *path = test_scratch_path("any name.txt");
    for (int round = 0; round < 20; round++) {
        g_auto(SwDocument) saved;
        sw_document_init(&saved);
        randomise(random, &sw_lattice_parameters, &saved.lattice);
        randomise(random, &sw_gridshell_parameters, &saved.gridshell);
        saved.lattice.weather.wind_coefficients[round % SW_WIND_ZONES] = NAN;
        g_assert_true(sw_lattice_design_add_combination(&saved.lattice, "1,2g - \"=積雪\"", NULL));
        SwSeries *record = saved.lattice.record =
            sw_motion_new("=\"<地震>\\\n", 50, g_rand_double_range(random, 0.001, 0.1), NULL);
        SwSeries *table = saved.lattice.excitation.spectrum.table = sw_series_new("", 50);
        for (int i = 0; i < 50; i++) {
            record->acceleration[i] = g_rand_double_range(random, -1, 1) * pow(10, -i);
            table->seconds[i] = i + g_rand_double(random);
            table->acceleration[i] = g_rand_double(random);
        }
        record->acceleration[1] = 1e-10; /* an exponent with no decimal point */
        g_auto(SwDocument) opened;
        sw_document_init(&opened);
        g_assert_false(sw_document_equal(&saved, &opened));
        g_autoptr(GError) error = NULL;
        g_assert_true(sw_document_write(&saved, path, NULL));
        sw_document_read(&opened, path, &error);
        g_assert_no_error(error);
        g_assert_true(sw_document_equal(&saved, &opened));
    }
    setlocale(LC_NUMERIC, "C");
}

static void test_version_1(void)
{
    g_auto(SwDocument) document;
    sw_document_init(&document);
    g_assert_true(sw_document_read(&document, test_data_path("version-1.shellwave"), NULL));
    g_assert_cmpfloat(document.lattice.span, ==, 32.5);
    g_assert_cmpint(document.lattice.excitation.direction, ==, SW_X);
    g_assert_cmpfloat(sw_spectrum_acceleration(&document.lattice.excitation, 0.16), ==, 2.4);
    assert_close(sw_motion_peak(document.lattice.record), 0.1, 1e-12);
    g_assert_cmpfloat(document.gridshell.grid, ==, 1.25);
}

static void test_missing_keys_take_defaults(void)
{
    g_auto(SwDocument) expected;
    sw_document_init(&expected);
    expected.lattice.excitation.spectrum.japan.soil = SW_JAPAN_SOIL_III;
    g_auto(SwDocument) document;
    sw_document_init(&document);
    document.gridshell.length += 1;
    g_autoptr(GBytes) bytes =
        bytes_of("\xef\xbb\xbf" LATTICE("\"japan_soil\": 3, \"record\": null"));
    g_assert_true(sw_document_parse(&document, bytes, NULL));
    g_assert_true(sw_document_equal(&document, &expected));
}

static void test_refusals(void)
{
    g_autofree char *deep = g_strnfill(100000, '[');
    const char *const cases[][2] = {
        {"", "empty"},
        {"[1]", "not a Shellwave design"},
        {deep, "not a Shellwave design"},
        {START, "damaged"},
        {START ", \"\\ud800\": 1}", "Line 1"},
        {START ", \"\\ud842\\udfb7\": 1}", "“𠮷” is unknown"},
        {START "}\n{}", "Line 2"},
        {LATTICE("\"span\": 30, \"span\": 31"), "duplicate object key near '\"span\"'"},
        {"{\"format\": \"shellwave-design\", \"version\": 4, \"new\": 1}",
         "version 4, from a newer"},
        {"{\"format\": \"shellwave-design\"}", "“version”"},
        {START ", \"latice\": {}}", "“latice” is unknown"},
        {START ", \"gridshell\": 3}", "“gridshell” must be an object"},
        {START ", \"gridshell\": {\"span\": 3}}", "gridshell: The key “span”"},
        {LATTICE("\"Half-Angle\": 30"), "spelt “half_angle”"},
        {LATTICE("\"span\": \"30\""), "“span” must be a number"},
        {LATTICE("\"span\": 31, \"nx\": 2.5"), "nx must be a whole number"},
        {LATTICE("\"dead_load\": 900, \"finishes\": 700"), "not both"},
        {LATTICE("\"combinations\": [\"G + Q\"]"), "“+ Q” is not understood"},
        {LATTICE("\"combinations\": [1]"), "list of texts"},
        {LATTICE("\"span\": 1e9"), "span must be a number from"},
        {LATTICE("\"direction\": [1]"), "direction must be one of"},
        {LATTICE("\"model\": {\"name\": \"a\"}"), "lattice: model: This is not a Shellwave frame"},
        {LATTICE("\"group_tubes\": [" TUBE("0.2") "]"), "group_tubes 1: "},
        {LATTICE("\"group_tubes\": [" TUBE("0.01") ", " TUBE("0.02") "]"), "the same group"},
        {LATTICE("\"record\": {\"dt_s\": 0.01, \"acceleration_m_s2\": [1, true]}"),
         "list of numbers"},
        {LATTICE("\"spectrum_table\": {\"period_s\": [1], \"acceleration_m_s2\": [1, 2]}"),
         "length"},
        {LATTICE("\"spectrum_table\": {\"period_s\": [2, 1], \"acceleration_m_s2\": [1, 2]}"),
         "rise"},
    };
    g_auto(SwDocument) before;
    sw_document_init(&before);
    before.lattice.span = 25;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(SwDocument) document;
        sw_document_init_copy(&document, &before);
        g_autoptr(GBytes) bytes = bytes_of(cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_false(sw_document_parse(&document, bytes, &error));
        assert_message(error, cases[i][1]);
        g_assert_true(sw_document_equal(&document, &before));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/document/save-then-open", test_save_then_open);
    g_test_add_func("/document/version-1", test_version_1);
    g_test_add_func("/document/missing-keys-take-defaults", test_missing_keys_take_defaults);
    g_test_add_func("/document/refusals", test_refusals);
    return g_test_run();
}
