#include <shellwave/error.h>

#include <pthread.h>

static GQuark quark;

static void make_quark(void)
{
    quark = g_quark_from_static_string("shellwave-error");
}

/* Not G_DEFINE_QUARK, which races when two threads are the first to fail. */
GQuark sw_error_quark(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_quark);
    return quark;
}

gboolean sw_fail(GError **error, SwError code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(SW_ERROR, (int)code, format, values));
    va_end(values);
    return FALSE;
}
