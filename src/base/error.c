#include <shellwave/error.h>

G_DEFINE_QUARK(shellwave_error, sw_error)

gboolean sw_fail(GError **error, SwError code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(SW_ERROR, (int)code, format, values));
    va_end(values);
    return FALSE;
}
