#include "support.h"

#include <gio/gio.h>
#include <shellwave/table.h>

static char *write_designs(int rows)
{
    g_autoptr(GString) text = g_string_new("span,nx,ny\n");
    for (int i = 0; i < rows; i++)
        g_string_append_printf(text, "%d.%03d,%d,%d\n", 20 + i / 1000, i % 1000, 8 + i % 3,
                               6 + i % 2);
    return test_scratch_file("designs.csv", text->str);
}

static char *sweep(const char *input, const char *options)
{
    g_autofree char *output = test_scratch_path("results.csv");
    g_autoptr(CliRun) run = cli_run("sweep '%s' -o '%s' %s", input, output, options);
    g_assert_cmpint(run->status, ==, 0);
    return test_read_file(output);
}

static void test_rows_and_errors(void)
{
    g_autofree char *input = test_scratch_file(
        "in.csv",
        "\xef\xbb\xbfMy roofs\n\nName;Span;Half angle;nx;ny;slenderness;safety_factor\n"
        "=1+1;29,8;31,8;10;8;30,5;5,8\nbad;-1;45;10;8;45;4\n;;;;;;\n屋根;30;;10;8;45;4\n");
    g_autofree char *text = sweep(input, "--envelope --checks");
    g_assert_nonnull(strstr(text, "'=1+1"));
    g_assert_nonnull(strstr(text, "span must be"));
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(SwTable) table = sw_table_parse(bytes, NULL);
    const int moment = sw_columns_find(&table->columns, "cqc_max_moment_Nm", NULL);
    const int angle = sw_columns_find(&table->columns, "half_angle", NULL);
    g_assert_cmpint(table->values->rows, ==, 3);
    assert_close(sw_matrix_row(table->values, 0)[moment], 4923.045494, 1e-8);
    g_assert_true(isnan(sw_matrix_row(table->values, 1)[moment]));
    g_assert_cmpfloat(sw_matrix_row(table->values, 2)[angle], ==, 45);
}

static void test_other_spectrum(void)
{
    g_autofree char *input =
        test_scratch_file("in.csv", "nx,spectrum,eurocode_ag\n6,japan,0.3\n7,,0.3\n");
    g_autofree char *text = sweep(input, "");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_assert_null(strstr(lines[1], "another spectrum"));
    g_assert_nonnull(strstr(lines[2], "another spectrum"));
}

static void test_refusals(void)
{
    const char *const cases[][3] = {{"spam,nx\n30,8\n", "", "spam"},
                                    {"span,SPAN\n30,31\n", "", "span"},
                                    {"span,nx\n", "", "no rows"},
                                    {"span,nx\n30,8\n", "--shard 0/2", "--shard"}};
    g_autofree char *output = test_scratch_file("results.csv", "before");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *input = test_scratch_file("in.csv", cases[i][0]);
        g_autoptr(CliRun) run = cli_run("sweep '%s' -o '%s' %s", input, output, cases[i][1]);
        cli_assert_refused(run, cases[i][2]);
    }
    g_autoptr(CliRun) onto_itself = cli_run("sweep '%s' -o '%s'", output, output);
    cli_assert_refused(onto_itself, "replace the input");
    cli_assert_script("test \"$(cat results.csv*)\" = before");
}

static void test_threads_and_shards(void)
{
    g_autofree char *input = write_designs(41);
    g_autofree char *single = sweep(input, "--threads 1");
    g_autofree char *several = sweep(input, "--threads 3");
    g_assert_cmpstr(several, ==, single);
    cli_assert_script("parallel --will-cite \"'$0'\" sweep designs.csv --threads 1 --shard {}/3 -o "
                      "part{}.csv ::: 1 2 3 &&"
                      "awk 'NR == 1 || FNR > 1' part1.csv part2.csv part3.csv | cmp - results.csv");
}

static void test_resumes_after_kill(void)
{
    g_autofree char *input = write_designs(1500);
    g_autofree char *whole = sweep(input, "");
    cli_assert_script("echo before > out.csv\n"
                      "\"$0\" sweep designs.csv -o out.csv --threads 1 & job=$!\n"
                      /* A pause brings the first checkpoint forward on any machine. */
                      "until [ -e out.csv.partial ]; do sleep 0.01; done\n"
                      "kill -STOP $job; sleep 0.6; kill -CONT $job\n"
                      "until grep -qs 'rows=[1-9]' out.csv.checkpoint; do kill -0 $job || exit 9; "
                      "sleep 0.01; done\n"
                      "kill -KILL $job; wait\n"
                      "test \"$(cat out.csv)\" = before && printf 'torn,ro' >> out.csv.partial &&\n"
                      "\"$0\" sweep designs.csv -o out.csv 2>log && grep -q Resuming log &&\n"
                      "cmp out.csv results.csv && ! ls out.csv.* 2>/dev/null");
}

/* A limit on file size fails writes as a full disk does. */
static void test_full_disk(void)
{
    g_autofree char *input = write_designs(200);
    cli_assert_script(
        "echo before > out.csv; trap '' XFSZ; ulimit -f 8\n"
        "! \"$0\" sweep designs.csv -o out.csv 2>log && grep -q 'Cannot write' log &&\n"
        "test \"$(cat out.csv)\" = before");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sweep/rows-and-errors", test_rows_and_errors);
    g_test_add_func("/sweep/other-spectrum", test_other_spectrum);
    g_test_add_func("/sweep/refusals", test_refusals);
    g_test_add_func("/sweep/threads-and-shards", test_threads_and_shards);
    g_test_add_func("/sweep/resumes-after-kill", test_resumes_after_kill);
    g_test_add_func("/sweep/full-disk", test_full_disk);
    return g_test_run();
}
