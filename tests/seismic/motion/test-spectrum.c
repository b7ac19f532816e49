#include "support.h"

#include "base/error.h"
#include "seismic/motion/spectrum.h"

static void assert_values(const SwExcitation *excitation, double unit, const double *periods,
                          const double *expected, int count)
{
    for (int i = 0; i < count; i++)
        assert_close(sw_spectrum_acceleration(excitation, periods[i]) / unit, expected[i], 2e-5);
}

static void test_japan(void)
{
    static const double periods[] = {0, 0.1, 0.3, 0.6, 0.8, 1.0, 2.0};
    static const double expected[3][7] = {{0.96, 1.86, 2.4, 2.304, 1.728, 1.3824, 0.6912},
                                          {0.96, 1.86, 2.4, 2.4, 2.4, 2.0736, 1.0368},
                                          {0.96, 1.86, 2.4, 2.4, 2.4, 2.4, 1.3824}};
    SwExcitation excitation = {.spectrum.japan.zone = 1, .damping = 0.05};
    for (SwJapanSoil soil = SW_JAPAN_SOIL_I; soil <= SW_JAPAN_SOIL_III; soil++) {
        excitation.spectrum.japan.soil = soil;
        assert_values(&excitation, 1, periods, expected[soil], 7);
    }
    excitation.damping = 0.02;
    assert_close(sw_spectrum_acceleration(&excitation, 0.3), 2.4 * 1.378, 5e-4);
    excitation.spectrum.japan.damping_rule = SW_JAPAN_DAMPING_NOTIFICATION;
    excitation.spectrum.japan.limit = SW_JAPAN_SAFETY_LIMIT;
    excitation.spectrum.japan.zone = 0.8;
    assert_close(sw_spectrum_acceleration(&excitation, 0.3), 2.4 * 1.25 * 5 * 0.8, 1e-12);
}

static void test_eurocode(void)
{
    SwExcitation excitation = {.spectrum = {.code = SW_SPECTRUM_EUROCODE8,
                                            .eurocode = {.ground = SW_EUROCODE_GROUND_C, .ag = 1}},
                               .damping = 0.05};
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.4, 1, 3},
                  (double[]){1.15, 2.875, 1.725, 0.38333}, 4);
    excitation.direction = SW_Z;
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.1, 0.5, 2},
                  (double[]){0.9, 2.7, 0.81, 0.10125}, 4);
    excitation.direction = SW_X;
    excitation.spectrum.eurocode.type = SW_EUROCODE_TYPE_2;
    excitation.damping = 0.3; /* η is at its floor */
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.2}, (double[]){1.5, 3.75 * 0.55}, 2);
    g_assert_true(sw_spectrum_check_period(&excitation.spectrum, 4, NULL));
    g_assert_false(sw_spectrum_check_period(&excitation.spectrum, 4.01, NULL));
}

/* Neither shape takes a damping correction, and the vertical one no more than q = 1.5. */
static void test_eurocode_design(void)
{
    SwExcitation excitation = {
        .spectrum = {.code = SW_SPECTRUM_EUROCODE8,
                     .eurocode = {.ground = SW_EUROCODE_GROUND_C, .ag = 1, .behaviour = 2.5}},
        .damping = 0.02};
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.1, 0.4, 1, 3},
                  (double[]){0.766667, 0.958333, 1.15, 0.69, 0.2}, 5);
    excitation.direction = SW_Z;
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.1, 0.5, 2},
                  (double[]){0.6, 1.5, 0.45, 0.18}, 4);
}

static void test_asce(void)
{
    SwExcitation excitation = {
        .spectrum = {.code = SW_SPECTRUM_ASCE7, .asce = {.sds = 1, .sd1 = 0.6, .tl = 8, .cv = 1.5}},
        .damping = 0.05};
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.06, 0.3, 1, 10},
                  (double[]){0.4, 0.7, 1, 0.6, 0.048}, 5);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    sw_spectrum_add_notes(&excitation, notes);
    g_assert_cmpint(notes->len, ==, 0);

    /* The last is half of the horizontal spectrum. */
    excitation.direction = SW_Z;
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.025, 0.04, 0.1, 0.3, 0.6},
                  (double[]){0.45, 0.45, 0.9, 1.2, 0.713524, 0.5}, 6);

    excitation.damping = 0.02;
    excitation.spectrum.asce.vertical = SW_ASCE_SCALED_HORIZONTAL;
    excitation.spectrum.vertical_ratio = 0.6;
    assert_close(sw_spectrum_acceleration(&excitation, 0.3), 0.6 * SW_GRAVITY * sqrt(10 / 7.0),
                 1e-12);
    sw_spectrum_add_notes(&excitation, notes);
    g_assert_cmpint(notes->len, ==, 2);
    g_assert_nonnull(strstr(notes->pdata[0], "Eurocode 8"));
    g_assert_nonnull(strstr(notes->pdata[1], "can be higher"));

    excitation.spectrum.asce.sds = 0.05;
    sw_spectrum_add_notes(&excitation, notes);
    g_assert_nonnull(strstr(notes->pdata[2], "longer than TL"));
}

static void test_gb(void)
{
    SwExcitation excitation = {.spectrum = {.code = SW_SPECTRUM_GB50011, .gb = {0.16, 0.35}},
                               .damping = 0.05};
    assert_values(&excitation, SW_GRAVITY, (double[]){0, 0.2, 1, 3},
                  (double[]){0.072, 0.16, 0.062199, 0.033588}, 4);
    excitation.damping = 0.02;
    assert_values(&excitation, SW_GRAVITY, (double[]){1, 3}, (double[]){0.073162, 0.037188}, 2);
    g_assert_false(sw_spectrum_check_period(&excitation.spectrum, 6.1, NULL));
}

static void test_table(void)
{
    SwExcitation excitation = {.spectrum.code = SW_SPECTRUM_TABLE, .damping = 0.02};
    g_assert_false(sw_spectrum_check_period(&excitation.spectrum, 0.1, NULL));

    g_autoptr(SwSeries) table = excitation.spectrum.table = sw_series_new("site", 3);
    memcpy(table->seconds, (double[]){0.1, 0.5, 2}, 3 * sizeof(double));
    memcpy(table->acceleration, (double[]){2, 4, 1}, 3 * sizeof(double));
    assert_values(&excitation, 1, (double[]){0, 0.2, 0.5, 1.5, 2}, (double[]){2, 2.5, 4, 2, 1}, 5);

    g_autoptr(GError) error = NULL;
    g_assert_true(sw_spectrum_check_period(&excitation.spectrum, 2, NULL));
    g_assert_false(sw_spectrum_check_period(&excitation.spectrum, 2.25, &error));
    g_assert_error(error, SW_ERROR, SW_ERROR_INPUT);
    g_assert_nonnull(strstr(error->message, "2.25 s"));
    g_autofree char *description = sw_spectrum_describe(&excitation);
    g_assert_cmpstr(description, ==, "Own table “site”, peak 0.4079 g");

    memcpy(table->acceleration, (double[]){0.004, 0.01, 0.002}, 3 * sizeof(double));
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    sw_spectrum_add_notes(&excitation, notes);
    g_assert_nonnull(strstr(notes->pdata[0], "unit"));
}

static void test_table_gaps(void)
{
    SwExcitation excitation = {.spectrum.code = SW_SPECTRUM_TABLE};
    const SwSpectrum *spectrum = &excitation.spectrum;
    g_autoptr(SwSeries) table = excitation.spectrum.table = sw_series_new("site", 3);
    memcpy(table->seconds, (double[]){0.6, 1, 4}, 3 * sizeof(double));
    memcpy(table->acceleration, (double[]){2, 1.5, 0.4}, 3 * sizeof(double));
    g_autoptr(GError) error = NULL;
    g_assert_false(sw_spectrum_check_start(spectrum, 0.012, &error));
    g_assert_nonnull(strstr(error->message, "0.012 to 0.6 s"));
    table->acceleration[1] = 2;
    g_assert_true(sw_spectrum_check_start(spectrum, 0.012, NULL));
    table->acceleration[1] = 1.5;
    table->seconds[0] = 0.05;
    g_assert_true(sw_spectrum_check_start(spectrum, 0.012, NULL));

    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_assert_true(sw_spectrum_warn_of_gap(spectrum, 0.45, notes));
    g_assert_nonnull(strstr(notes->pdata[0], "from 0.05 to 1 s"));
    table->acceleration[1] = 2; /* a plateau needs no rows within it */
    g_assert_false(sw_spectrum_warn_of_gap(spectrum, 0.45, notes));
}

/* Soil II has a plateau of 2.4 and a constant S_A T of 2.0736. A table's corner is at a row. */
static void test_rigid_onset(void)
{
    SwExcitation excitation = {.spectrum.japan = {.soil = SW_JAPAN_SOIL_II, .zone = 1},
                               .damping = 0.02};
    assert_close(sw_spectrum_rigid_onset(&excitation), 2.4 / 2.0736, 1e-12);
    excitation.spectrum.code = SW_SPECTRUM_TABLE;
    g_autoptr(SwSeries) table = excitation.spectrum.table = sw_series_new("spike", 4);
    memcpy(table->seconds, (double[]){0, 0.301, 0.302, 9}, 4 * sizeof(double));
    memcpy(table->acceleration, (double[]){1, 5, 0.1, 0.1}, 4 * sizeof(double));
    assert_close(sw_spectrum_rigid_onset(&excitation), 1 / 0.301, 1e-12);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/spectrum/japan", test_japan);
    g_test_add_func("/spectrum/eurocode", test_eurocode);
    g_test_add_func("/spectrum/eurocode-design", test_eurocode_design);
    g_test_add_func("/spectrum/asce", test_asce);
    g_test_add_func("/spectrum/gb", test_gb);
    g_test_add_func("/spectrum/table", test_table);
    g_test_add_func("/spectrum/table-gaps", test_table_gaps);
    g_test_add_func("/spectrum/rigid-onset", test_rigid_onset);
    return g_test_run();
}
