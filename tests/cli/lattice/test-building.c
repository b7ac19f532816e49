/* The roof on its building, through the command line. */
#include "support.h"

#include "io/table.h"

#define BUILDING                                                                                   \
    "--span 24 --length 30 --rise 4 --nx 6 --ny 6 --finishes 600 --tube-diameter 0.2674 "          \
    "--tube-thickness 0.008 --snow-depth 1.5 --wind 1000 --column-height 6 --supports bearings "   \
    "--ties across"

typedef struct {
    const char *path;
    double value;
    double tolerance;
} Expected;

static void assert_results(const char *options, const Expected *expected, gsize count)
{
    g_autoptr(CliRun) run = cli_run("analyse %s --json", options);
    g_autoptr(JsonNode) json = cli_run_json(run);
    for (gsize i = 0; i < count; i++)
        assert_close(json_number_at(json, expected[i].path), expected[i].value,
                     expected[i].tolerance);
}

/* From the reference program, run on the exported frame file. */
static void test_reference(void)
{
    const Expected expected[] = {
        {"periods_s.0", 0.5604285842, 1e-7},
        {"periods_s.2", 0.3724028116, 1e-7},
        {"total_mass_kg", 703271.98987, 1e-9},
        {"design_peaks.base_shear_N", 1132488.693, 1e-6},
        {"design_peaks.max_moment_Nm", 283424.7994, 1e-6},
        {"load_cases.2.max_displacement_m", 0.080169308, 1e-7},
        {"load_cases.2.buckling_factor", 11.67988, 3e-3},
        {"load_cases.4.max_moment_Nm", 83909.3856, 1e-7},
        {"load_cases.4.buckling_factor", 0.232742, 3e-3},
    };
    assert_results(BUILDING, expected, G_N_ELEMENTS(expected));
}

/* The file and the numbers are release 1.1.0's. */
static void test_version_2(void)
{
    const Expected expected[] = {
        {"checks.max_utilisation", 0.464670155175, 1e-9},
        {"checks.levels.0.elastic_buckling_factor", 3.919464016683, 1e-6},
    };
    g_autofree char *options =
        g_strdup_printf("--design '%s'", test_data_path("version-2.shellwave"));
    assert_results(options, expected, G_N_ELEMENTS(expected));
}

static void test_saved_whole(void)
{
    cli_assert_script("\"$0\" analyse " BUILDING
                      " --wind-middle 0 --tube ties=0.2x0.005 --combination '1.2G + 1.6S' "
                      "--save-design a.shellwave --json > a.json && "
                      "\"$0\" analyse --design a.shellwave --json > b.json && cmp a.json b.json && "
                      "grep -q '1.2G + 1.6S' b.json");
}

static double extreme_of(const char *kind, const char *rows, const char *name, double sign)
{
    g_autoptr(CliRun) run =
        cli_run_script("\"$0\" export %s " BUILDING " -o - | grep -E '^node|%s'", kind, rows);
    g_autoptr(GBytes) bytes = g_bytes_new(run->out, strlen(run->out));
    g_autoptr(SwTable) table = sw_table_parse(bytes, NULL);
    const int column = sw_columns_find(&table->columns, name, NULL);
    double most = -INFINITY;
    for (int row = 0; row < table->values->rows; row++)
        most = fmax(most, sign * sw_matrix_row(table->values, row)[column]);
    return sign * most;
}

static void test_reactions(void)
{
    const Expected expected[] = {
        {"checks.all.highest_reaction_N.2", extreme_of("reactions", ",support,", "max_rz_N", 1),
         1e-8},
        {"checks.all.highest_reaction_N.2", extreme_of("foundations", ",max_rz,", "rz_N", 1), 1e-8},
        {"checks.all.lowest_reaction_N.1", extreme_of("foundations", ",min_ry,", "ry_N", -1), 1e-8},
        {"checks.combinations.2.highest_reaction_N.2",
         extreme_of("reactions", ",support,.*,G \\+ S ", "max_rz_N", 1), 1e-8},
    };
    assert_results(BUILDING, expected, G_N_ELEMENTS(expected));
}

static void test_refusals(void)
{
    const char *const cases[][2] = {
        {"--combination '1.2G + Q'", "“+ Q” is not understood"},
        {"--combination 'G + \"crane\"'", "no load case “crane”"},
        {"--snow -1", "snow must be a number from 0"},
        {"--wind 1000 --wind-middle much", "or auto"},
        {"--column-height 5 --column-material steel --column-size 0.1 --column-wall 0.06",
         "would fill a column"},
        {"--column-height 5 --ties across --tube columns=0.3x0.01",
         "It has: chords, diagonals, edges, ties"},
        {"--behaviour-factor 1.5", "another spectrum"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CliRun) run = cli_run("analyse --nx 4 --ny 4 %s", cases[i][0]);
        cli_assert_refused(run, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli-building/reference", test_reference);
    g_test_add_func("/cli-building/version-2", test_version_2);
    g_test_add_func("/cli-building/saved-whole", test_saved_whole);
    g_test_add_func("/cli-building/reactions", test_reactions);
    g_test_add_func("/cli-building/refusals", test_refusals);
    return g_test_run();
}
