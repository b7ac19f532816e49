#include "base/error.h"
#include "base/parallel.h"
#include "cli/command.h"
#include "cli/lattice/design-options.h"
#include "cli/lattice/file-options.h"
#include "cli/lattice/resumable-file.h"
#include "cli/lattice/sweep-rows.h"
#include "cli/output.h"
#include "io/document.h"

#include <glib/gi18n.h>

/* Rows are solved in batches of about this long, between which results are written. */
#define BATCH_SECONDS 1.0
#define MOST_BATCH_ROWS 8192

typedef struct {
    char *output;
    char *shard;
    char *kept;
    char *encoding;
    int threads;
    gboolean envelope;
    gboolean checks;
} Options;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_free(options->shard);
    g_free(options->kept);
    g_free(options->encoding);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

typedef struct {
    const SwSweepLayout *layout;
    const char *encoding;
    int threads;
    int first; /* this shard has rows from first up to end */
    int end;
    int failed;
    char *first_failure; /* its message */
    SwSweepRow *batch;
} Sweep;

static void sweep_clear(Sweep *sweep)
{
    g_free(sweep->first_failure);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sweep, sweep_clear)

static void count_failure(Sweep *sweep, const char *message)
{
    if (sweep->failed++ == 0)
        sweep->first_failure = g_strdup(message);
}

static void add_to_job(GChecksum *job, const char *text)
{
    g_checksum_update(job, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* Reads the whole table once, so that a broken one is refused before any work. −1 on failure. */
static int count_rows(SwTableReader *reader, GChecksum *job, GError **error)
{
    g_autoptr(GError) failure = NULL;
    int count = 0;
    for (; sw_table_reader_next(reader, &failure); count++)
        for (int c = 0; c < sw_table_reader_get_columns(reader)->count; c++)
            add_to_job(job, sw_table_reader_get_text(reader, c));
    if (failure == NULL && count == 0)
        sw_fail(&failure, SW_ERROR_FORMAT, _("The table has no rows"));
    if (failure == NULL)
        return count;
    g_propagate_error(error, g_steal_pointer(&failure));
    return -1;
}

static gboolean choose_shard(Sweep *sweep, const char *text, int rows, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text != NULL ? text : "1/1", "/", 2);
    gint64 index = 0;
    gint64 count = 0;
    if (g_strv_length(parts) != 2 ||
        !g_ascii_string_to_signed(parts[1], 10, 1, G_MAXINT, &count, NULL) ||
        !g_ascii_string_to_signed(parts[0], 10, 1, count, &index, NULL))
        return sw_usage_fail(error, _("--shard must be I/N with I from 1 to N, not “%s”"), text);
    sweep->first = (int)(rows * (index - 1) / count);
    sweep->end = (int)(rows * index / count);
    return TRUE;
}

/* Adds all else that the results depend on, and gives the digest. */
static const char *name_job(GChecksum *job, const Sweep *sweep, const SwLatticeDesign *base)
{
    g_autofree char *settings = g_strdup_printf("%s %d %d %s", SW_VERSION, sweep->first, sweep->end,
                                                sw_sweep_layout_get_header(sweep->layout)->str);
    add_to_job(job, settings);
    g_autofree char *units = sw_sweep_layout_describe_units(sweep->layout);
    g_checksum_update(job, (const guchar *)units, -1);
    SwDocument document;
    sw_document_init(&document);
    document.lattice = *base;
    g_autoptr(GBytes) bytes = sw_document_to_bytes(&document);
    g_checksum_update(job, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    return g_checksum_get_string(job);
}

static gboolean solve_row(int index, int worker, gpointer user_data, GError **error)
{
    const Sweep *sweep = user_data;
    sw_sweep_row_solve(&sweep->batch[index], sweep->layout);
    return TRUE;
}

static gboolean next_row(SwTableReader *reader, GError **error)
{
    return sw_table_reader_next(reader, NULL) ||
           sw_fail(error, SW_ERROR_FORMAT, _("The table changed while it was being read"));
}

static gboolean run_batch(Sweep *sweep, SwTableReader *reader, int count, SwResumableFile *file,
                          GError **error)
{
    g_autoptr(GArray) rows = g_array_sized_new(FALSE, TRUE, sizeof(SwSweepRow), count);
    g_array_set_clear_func(rows, (GDestroyNotify)sw_sweep_row_clear);
    for (int i = 0; i < count; i++) {
        if (!next_row(reader, error))
            return FALSE;
        SwSweepRow row;
        sw_sweep_row_read(&row, sweep->layout, reader);
        g_array_append_val(rows, row);
    }
    sweep->batch = &g_array_index(rows, SwSweepRow, 0);
    const SwLoop loop = {
        .count = count, .threads = sweep->threads, .body = solve_row, .user_data = sweep};
    if (!sw_parallel_for(&loop, NULL, error))
        return FALSE;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_string_append(text, sweep->batch[i].text->str);
        if (sweep->batch[i].error != NULL)
            count_failure(sweep, sweep->batch[i].error->message);
    }
    return sw_resumable_file_append(file, text, count, error);
}

/* A checkpoint does not count the rows that failed, but their last cell tells. */
static void count_resumed_failures(Sweep *sweep, const SwResumableFile *file)
{
    g_autoptr(SwTableReader) reader =
        sw_table_reader_open(sw_resumable_file_get_partial_path(file), NULL, NULL);
    const int column =
        reader != NULL ? sw_columns_find(sw_table_reader_get_columns(reader), "error", NULL) : -1;
    while (column >= 0 && sw_table_reader_next(reader, NULL))
        if (*sw_table_reader_get_text(reader, column) != '\0')
            count_failure(sweep, sw_table_reader_get_text(reader, column));
}

static gboolean run_rows(Sweep *sweep, const char *path, SwResumableFile *file, GError **error)
{
    const int resumed = sw_resumable_file_get_resumed_rows(file);
    const int total = sweep->end - sweep->first;
    if (resumed > 0) {
        g_printerr(_("Resuming after row %d of %d\n"), resumed, total);
        count_resumed_failures(sweep, file);
    } else if (!sw_resumable_file_append(file, sw_sweep_layout_get_header(sweep->layout), 0,
                                         error)) {
        return FALSE;
    }
    g_autoptr(SwTableReader) reader = sw_table_reader_open(path, sweep->encoding, error);
    if (reader == NULL)
        return FALSE;
    for (int row = 0; row < sweep->first + resumed; row++)
        if (!next_row(reader, error))
            return FALSE;

    const SwTask *task = sw_cli_task();
    g_autoptr(GTimer) timer = g_timer_new();
    for (int done = resumed, size = 4 * sweep->threads; done < total;) {
        const int count = MIN(size, total - done);
        g_timer_start(timer);
        if (!run_batch(sweep, reader, count, file, error))
            return FALSE;
        done += count;
        sw_task_report(task, _("Sweep"), (double)done / total);
        const double fitting = count * fmin(BATCH_SECONDS / g_timer_elapsed(timer, NULL), 16);
        size = (int)CLAMP(fitting, 4 * sweep->threads, MOST_BATCH_ROWS);
    }
    return TRUE;
}

static gboolean finish(const Sweep *sweep, SwResumableFile *file, GError **error)
{
    const int total = sweep->end - sweep->first;
    if (!sw_resumable_file_finish(file, error))
        return FALSE;
    if (total > 0 && sweep->failed == total)
        return sw_fail(error, SW_ERROR_INPUT, _("Every row failed. The first: %s"),
                       sweep->first_failure);
    sw_cli_print_row(_("Rows written"), "%d", total);
    sw_cli_print_row(_("Rows that failed"), "%d", sweep->failed);
    return TRUE;
}

static gboolean sweep_table(const SwArguments *arguments, const SwLatticeDesign *base,
                            const Options *options, GError **error)
{
    const char *path = sw_arguments_get_operand(arguments, 0);
    g_autoptr(SwTableReader) reader = sw_table_reader_open(path, options->encoding, error);
    if (reader == NULL) {
        g_prefix_error(error, "%s: ", path);
        return FALSE;
    }
    if (sw_columns_find(sw_table_reader_get_columns(reader), "spectrum", NULL) < 0 &&
        !sw_check_design_options(arguments, base, error))
        return FALSE;
    const SwStudyParts parts =
        (options->envelope ? SW_STUDY_ENVELOPE : 0) | (options->checks ? SW_STUDY_CHECKS : 0);
    g_autoptr(SwSweepLayout) layout =
        sw_sweep_layout_new(sw_table_reader_get_columns(reader), base, parts, options->kept, error);
    g_autoptr(GChecksum) job = g_checksum_new(G_CHECKSUM_SHA256);
    const int rows = layout != NULL ? count_rows(reader, job, error) : -1;
    if (rows < 0) {
        g_prefix_error(error, "%s: ", path);
        return FALSE;
    }
    g_auto(Sweep) sweep = {.layout = layout,
                           .encoding = options->encoding,
                           .threads = sw_parallel_threads(options->threads)};
    if (!choose_shard(&sweep, options->shard, rows, error))
        return FALSE;
    g_autoptr(SwResumableFile) file =
        sw_resumable_file_open(options->output, name_job(job, &sweep, base), error);
    return file != NULL && run_rows(&sweep, path, file, error) && finish(&sweep, file, error);
}

static gboolean run(SwArguments *arguments, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
         N_("Write the results here (default results.csv; - for standard output)"), N_("FILE")},
        {"threads", 0, 0, G_OPTION_ARG_INT, &options.threads,
         N_("Rows to solve at once (default: one per processor)"), "N"},
        {"shard", 0, 0, G_OPTION_ARG_STRING, &options.shard,
         N_("Solve only block I of N equal blocks of rows, counting from 1"), "I/N"},
        {"envelope", 0, 0, G_OPTION_ARG_NONE, &options.envelope, N_("Add the envelope load"), NULL},
        {"checks", 0, 0, G_OPTION_ARG_NONE, &options.checks, N_("Add the member checks"), NULL},
        {"keep", 0, 0, G_OPTION_ARG_STRING, &options.kept,
         N_("Copy these further columns to the results"), "A,B,…"},
        G_OPTION_ENTRY_NULL};
    sw_arguments_add_options(arguments, entries);
    sw_arguments_set_description(
        arguments,
        _("Any design option can be a column, with “_” for “-”. The options give the values "
          "that the table does not.\nRun the same command again to resume after an interruption."));
    g_auto(SwLatticeDesign) base;
    if (!sw_parse_base_design(arguments, 1, &base, &options.encoding, error))
        return FALSE;
    if (options.threads < 0 || options.threads > SW_MAX_THREADS)
        return sw_usage_fail(error, _("--threads must be from 1 to %d"), SW_MAX_THREADS);
    if (options.output == NULL)
        options.output = g_strdup("results.csv");

    const char *path = sw_arguments_get_operand(arguments, 0);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return sw_usage_fail(error, _("“%s” must be a regular file, since it is read twice"), path);
    const gboolean is_done = sweep_table(arguments, &base, &options, error);
    sw_name_encoding_option(error);
    return is_done;
}

const SwCommand sw_command_sweep = {"sweep", "DESIGNS.csv",
                                    N_("Analyse every lattice shell in a table"), run};
