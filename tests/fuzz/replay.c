/* Runs a fuzz target on each file of a folder, with any compiler. */
#include "fuzz.h"

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GDir) folder = g_dir_open(argv[1], 0, NULL);
    g_assert_nonnull(folder);
    const char *name = NULL;
    while ((name = g_dir_read_name(folder)) != NULL) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *contents = NULL;
        gsize size = 0;
        g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
        g_print("%s\n", name);
        LLVMFuzzerTestOneInput((const uint8_t *)contents, size);
    }
    return 0;
}
