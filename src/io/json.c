#include "io/json.h"

#include "io/text.h"

#include <glib/gi18n-lib.h>
#include <shellwave/error.h>

enum {
    MAX_DEPTH = 32,
    UNIT_ESCAPE_SIZE = 6,
};

/* The UTF-16 unit of a whole \u escape at this place, or -1. */
static int escaped_unit(const char *at, const char *end)
{
    if (end - at < UNIT_ESCAPE_SIZE || at[0] != '\\' || at[1] != 'u')
        return -1;
    int unit = 0;
    for (int i = 2; i < UNIT_ESCAPE_SIZE && unit >= 0; i++)
        unit = g_ascii_isxdigit(at[i]) ? 16 * unit + g_ascii_xdigit_value(at[i]) : -1;
    return unit;
}

/* The bytes of the escape that starts here, or 0 if it is cut short or half a surrogate pair. */
static int escape_size(const char *at, const char *end)
{
    if (end - at < 2)
        return 0;
    if (at[1] != 'u')
        return 2;
    const int unit = escaped_unit(at, end);
    if (unit >= 0xd800 && unit < 0xdc00) {
        const int second = escaped_unit(at + UNIT_ESCAPE_SIZE, end);
        return second >= 0xdc00 && second < 0xe000 ? 2 * UNIT_ESCAPE_SIZE : 0;
    }
    return unit < 0 || (unit >= 0xdc00 && unit < 0xe000) ? 0 : UNIT_ESCAPE_SIZE;
}

/* json-glib 1.6 recurses with no limit, passes over whatever follows the first value, and leaks at
 * a broken escape. Gives the first place at which the text could lead to one of these, or NULL. */
static const char *find_stray(const char *text, const char *end)
{
    int depth = 0;
    gboolean started = FALSE;
    gboolean quoted = FALSE;
    for (const char *at = text; at < end; at++) {
        if (quoted && *at == '\\') {
            const int size = escape_size(at, end);
            if (size == 0)
                return at;
            at += size - 1;
        } else if (quoted) {
            quoted = *at != '"';
        } else if (!g_ascii_isspace(*at)) {
            if ((depth == 0 && (started || *at != '{')) || depth > MAX_DEPTH ||
                strchr("'/#", *at) != NULL)
                return at;
            started = TRUE;
            quoted = *at == '"';
            depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        }
    }
    return NULL;
}

typedef struct {
    GHashTable *seen; /* each object's address with each of its keys */
    char *repeated;
} Keys;

static void note_key(JsonParser *parser, JsonObject *object, const char *key, Keys *keys)
{
    if (!g_hash_table_add(keys->seen, g_strdup_printf("%p %s", (gpointer)object, key)) &&
        keys->repeated == NULL)
        keys->repeated = sw_text_excerpt(key);
}

static JsonObject *load(const char *text, gsize size, GError **error)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Keys keys = {seen, NULL};
    g_signal_connect(parser, "object-member", G_CALLBACK(note_key), &keys);
    g_autoptr(GError) failure = NULL;
    const gboolean loaded = json_parser_load_from_data(parser, text, (gssize)size, &failure);
    g_autofree char *repeated = keys.repeated;
    if (!loaded) {
        /* The message starts with "<data>:line:column:". */
        g_autofree char *reason = g_utf8_make_valid(failure->message, -1);
        if (g_str_has_prefix(reason, "<data>:"))
            sw_fail(error, SW_ERROR_FORMAT, _("Line %s"), reason + strlen("<data>:"));
        else
            sw_fail(error, SW_ERROR_FORMAT, "%s", reason);
    } else if (repeated != NULL) {
        sw_fail(error, SW_ERROR_FORMAT, _("The key “%s” is given twice"), repeated);
    } else if (json_parser_get_root(parser) == NULL) {
        sw_fail(error, SW_ERROR_FORMAT, _("The file is empty"));
    } else {
        return json_node_dup_object(json_parser_get_root(parser));
    }
    return NULL;
}

JsonObject *sw_json_object_parse(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const gsize mark_size = sw_byte_order_mark_size(data, size);
    const char *text = size > 0 ? data + mark_size : "";
    const char *end = text + (size - mark_size);
    const char *stray = find_stray(text, end);
    if (stray == NULL)
        return load(text, end - text, error);
    g_autofree char *rest = g_strndup(stray, MIN(end - stray, 200));
    g_autofree char *shown = sw_text_excerpt(g_strdelimit(rest, "\r\n", '\0'));
    sw_fail(error, SW_ERROR_FORMAT, _("Line %d: “%s” is not part of one JSON object in UTF-8"),
            sw_text_line_at(text, stray), shown);
    return NULL;
}

char *sw_json_quote(const char *text)
{
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), text);
    return json_to_string(node, FALSE);
}
