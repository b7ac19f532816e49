/* Takes pictures of the real window.
 *   screenshots FOLDER                 those of the manual
 *   screenshots FOLDER WIDTHxHEIGHT NAME=ACTION,ACTION… …
 * Run it through with-display.sh. Actions add up from one picture to the next. */
#include "gui-support.h"

static const char *const manual[] = {
    "overview=win.page::overview",
    "modes=win.page::modes",
    "loads=win.page::loads",
    "members=win.page::members",
    "earthquake=win.page::earthquake",
    "compare=win.page::overview,win.pin,win.paper-model(2),win.range-plot::half_angle",
    "presentation=win.pin,win.range-plot::half_angle,app.style::dark,win.present,slides.pair",
    NULL,
};

static void take(SwWindow *window, const char *folder, const char *recipe)
{
    g_auto(GStrv) words = g_strsplit_set(recipe, "=,", -1);
    for (char **action = words + 1; *action != NULL; action++) {
        GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
        g_auto(GStrv) typed = g_strsplit(*action, " ", 2);
        if (typed[1] != NULL) /* "span 35" types a value */
            gui_type(window, typed[0], typed[1]);
        else
            gui_do(g_str_has_prefix(*action, "slides.") ? focus : GTK_WIDGET(window), "%s",
                   *action);
        gui_settle(window);
    }
    g_autofree char *path = g_strdup_printf("%s/window-%s.png", folder, words[0]);
    gui_pump(100);
    gui_screenshot(window, path);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_assert_cmpint(argc, >=, 2);
    SwWindow *window = gui_open("overview");
    if (argc > 2) {
        char *end = NULL;
        const int width = (int)g_ascii_strtoll(argv[2], &end, 10);
        gtk_window_set_default_size(GTK_WINDOW(window), width,
                                    (int)g_ascii_strtoll(end + 1, NULL, 10));
    }
    for (const char *const *recipe = argc > 2 ? (const char *const *)argv + 3 : manual;
         *recipe != NULL; recipe++)
        take(window, argv[1], *recipe);
    gui_close(window);
    return 0;
}
