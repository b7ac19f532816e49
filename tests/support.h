/* What every test program shares: tolerances, data files and the command line. */
#pragma once

#include <json-glib/json-glib.h>
#include <math.h>

#define assert_close(actual, expected, relative)                                                   \
    g_assert_cmpfloat_with_epsilon(actual, expected,                                               \
                                   fabs((double)(expected)) * (relative) + G_MINDOUBLE)

/* Starts GLib's test runner and the core. */
void test_init(int *argc, char ***argv);

/* A file of tests/data, and a path in a folder that is removed after the current test. */
const char *test_data_path(const char *name);
char *test_scratch_path(const char *name);
char *test_scratch_file(const char *name, const char *contents);
char *test_read_file(const char *path);
int test_count_files(const char *folder);

typedef struct {
    int status;
    char *out;
    char *err;
} CliRun;

/* Runs shellwave-cli; the formatted text is split into arguments as a shell would. */
CliRun *cli_run(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Runs a shell script in the scratch folder, with shellwave-cli in $0. */
CliRun *cli_run_script(const char *format, ...) G_GNUC_PRINTF(1, 2);
void cli_assert_script(const char *script); /* the same, and it must succeed */
void cli_run_free(CliRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliRun, cli_run_free)

/* Asserts success and parses standard output. */
JsonNode *cli_run_json(const CliRun *run);
/* Asserts a refusal whose message contains cause. */
void cli_assert_refused(const CliRun *run, const char *cause);

/* The value at a dotted path such as "mode_a.period_s" or "periods_s.0"; it must exist. */
JsonNode *json_at(JsonNode *root, const char *path);
double json_number_at(JsonNode *root, const char *path);
