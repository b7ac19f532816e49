/* The layout is written here because json-glib 1.6 prints 1e-10 as "1e-10.0", which no reader
 * takes, and 0.2 with seventeen digits. */
#include <shellwave/document.h>

#include "io/document-keys.h"
#include "io/json.h"

#include <shellwave/file.h>
#include <shellwave/motion.h>

enum {
    NUMBERS_PER_LINE = 4
};

typedef struct {
    GString *text;
    int depth;
} Writer;

static void new_line(Writer *writer)
{
    g_string_append_printf(writer->text, "\n%*s", 2 * writer->depth, "");
}

static void add_member(Writer *writer, const char *key, const char *value)
{
    if (writer->text->str[writer->text->len - 1] != '{')
        g_string_append_c(writer->text, ',');
    new_line(writer);
    g_string_append_printf(writer->text, "\"%s\": %s", key, value);
}

static void begin(Writer *writer, const char *key, const char *bracket)
{
    add_member(writer, key, bracket);
    writer->depth++;
}

static void end(Writer *writer, const char *bracket)
{
    writer->depth--;
    new_line(writer);
    g_string_append(writer->text, bracket);
}

static void add_text(Writer *writer, const char *key, const char *text)
{
    g_autofree char *quoted = sw_json_quote(text);
    add_member(writer, key, quoted);
}

static void append_number(Writer *writer, double value)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(writer->text, g_ascii_dtostr(number, sizeof number, value));
}

static void add_numbers(Writer *writer, const char *key, const double *values, int count)
{
    begin(writer, key, "[");
    for (int i = 0; i < count; i++) {
        if (i > 0)
            g_string_append_c(writer->text, ',');
        if (i % NUMBERS_PER_LINE == 0)
            new_line(writer);
        else
            g_string_append_c(writer->text, ' ');
        append_number(writer, values[i]);
    }
    end(writer, "]");
}

static void add_parameters(Writer *writer, const SwParameterSet *set, gconstpointer values)
{
    for (int i = 0; i < set->count; i++) {
        g_autofree char *value = sw_parameter_format(&set->items[i], values);
        if (set->items[i].kind == SW_PARAMETER_CHOICE)
            add_text(writer, set->items[i].name, value);
        else
            add_member(writer, set->items[i].name, value);
    }
}

static void add_series(Writer *writer, const char *key, const SwSeries *series)
{
    if (series == NULL)
        return;
    begin(writer, key, "{");
    add_text(writer, SW_KEY_NAME, series->name);
    if (g_str_equal(key, SW_KEY_RECORD)) {
        add_member(writer, SW_KEY_STEP, "");
        append_number(writer, sw_motion_step(series));
    } else {
        add_numbers(writer, SW_KEY_PERIODS, series->seconds, series->count);
    }
    add_numbers(writer, SW_KEY_ACCELERATIONS, series->acceleration, series->count);
    end(writer, "}");
}

GBytes *sw_document_to_bytes(const SwDocument *document)
{
    Writer writer = {g_string_new("{"), 1};
    add_text(&writer, SW_KEY_FORMAT, SW_FORMAT_NAME);
    add_member(&writer, SW_KEY_VERSION, G_STRINGIFY(SW_DOCUMENT_VERSION));
    begin(&writer, SW_KEY_LATTICE, "{");
    add_parameters(&writer, &sw_lattice_parameters, &document->lattice);
    add_series(&writer, SW_KEY_SPECTRUM_TABLE, document->lattice.excitation.spectrum.table);
    add_series(&writer, SW_KEY_RECORD, document->lattice.record);
    end(&writer, "}");
    begin(&writer, SW_KEY_GRIDSHELL, "{");
    add_parameters(&writer, &sw_gridshell_parameters, &document->gridshell);
    end(&writer, "}");
    end(&writer, "}\n");
    return g_string_free_to_bytes(writer.text);
}

gboolean sw_document_write(const SwDocument *document, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = sw_document_to_bytes(document);
    return sw_file_write_bytes(path, bytes, error);
}
