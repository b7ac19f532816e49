/* Takes pictures of the real window.
 *   screenshots FOLDER                 those of the manual
 *   screenshots FOLDER WIDTHxHEIGHT NAME=ACTION,ACTION… …
 * Run it through with-display.sh. Actions add up from one picture to the next. */
#include "gui-support.h"

#include "app/controls/table-view.h"
#include "app/controls/widgets.h"
#include "app/surrogate/table-bar.h"
#include "app/view/playback.h"
#include "figure/encode.h"

#define FILM_FRAMES 48
#define FILM_SAMPLES 4
#define FILM_SCALE 0.75
#define FILM_CENTISECONDS 8

static const char *const manual[] = {
    "overview=win.page::overview",
    "modes=win.page::modes",
    "loads=win.page::loads",
    "members=win.page::members",
    "earthquake=win.page::earthquake",
    "structure=win.page::structure",
    "models=win.page::models,table.generate",
    "gymnasium-members=win.page::members,win.preset::gymnasium,members#173",
    "gymnasium-loads=win.page::loads/cases,cases#3",
    "collapse=win.page::collapse,stability.check",
    "compare=win.page::overview,win.reset,win.pin,win.paper-model(2),win.range-plot::half_angle",
    "presentation=win.pin,win.range-plot::half_angle,app.style::dark,win.present,slides.pair",
    NULL,
};

static SwWindow *open_window(void)
{
    SwWindow *window = gui_open("overview");
    gtk_widget_set_can_target(GTK_WIDGET(window), FALSE); /* the pointer rests over it */
    g_autoptr(GPtrArray) views = sw_widget_collect(GTK_WIDGET(window), SW_TYPE_FIGURE_VIEW);
    for (guint i = 0; i < views->len; i++)
        sw_figure_view_point_away(views->pdata[i]);
    return window;
}

/* "members#58" chooses a row of a table or of a list, counted from 1. */
static void choose_row(SwWindow *window, const char *action)
{
    g_auto(GStrv) parts = g_strsplit(action, "#", 2);
    gpointer widget = gui_named(window, parts[0]);
    const int row = (int)g_ascii_strtoll(parts[1], NULL, 10) - 1;
    if (SW_IS_TABLE_VIEW(widget))
        g_signal_emit_by_name(widget, "row-selected", row);
    else
        gtk_drop_down_set_selected(gui_find(widget, GTK_TYPE_DROP_DOWN, 0), row);
}

static void take(SwWindow *window, const char *folder, const char *recipe)
{
    g_auto(GStrv) words = g_strsplit_set(recipe, "=,", -1);
    for (char **action = words + 1; *action != NULL; action++) {
        GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
        g_auto(GStrv) typed = g_strsplit(*action, " ", 2);
        if (strcmp(*action, "large-text") == 0)
            g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 120 * 1024, NULL);
        else if (g_str_has_prefix(*action, "table."))
            gui_do(gui_find(window, SW_TYPE_TABLE_BAR, 0), "%s", *action);
        else if (g_str_has_prefix(*action, "stability."))
            gui_do(gui_named(window, "stability"), "%s", *action);
        else if (strchr(*action, '#') != NULL)
            choose_row(window, *action);
        else if (typed[1] != NULL) /* "span 35" types a value */
            gui_type(window, typed[0], typed[1]);
        else
            gui_do(g_str_has_prefix(*action, "slides.") ? focus : GTK_WIDGET(window), "%s",
                   *action);
        gui_settle(window);
    }
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, words[0]);
    gui_pump(100);
    gui_screenshot(window, path);
}

static cairo_surface_t *film_frame(SwWindow *window)
{
    g_autoptr(GdkTexture) texture = gui_capture(window);
    const int width = gdk_texture_get_width(texture);
    const int height = gdk_texture_get_height(texture);
    cairo_surface_t *full = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    gdk_texture_download(texture, cairo_image_surface_get_data(full),
                         cairo_image_surface_get_stride(full));
    cairo_surface_mark_dirty(full);
    cairo_surface_t *frame = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)(FILM_SCALE * width), (int)(FILM_SCALE * height));
    cairo_t *cr = cairo_create(frame);
    cairo_scale(cr, FILM_SCALE, FILM_SCALE);
    cairo_set_source_surface(cr, full, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BEST);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(full);
    return frame;
}

/* The half-open angle goes to and fro while the modes swing twice. */
static void film(const char *folder)
{
    g_autoptr(GuiWindow) window = open_window();
    const double cycle =
        sw_figure_get_duration(sw_figure_view_get_figure(gui_named(window, "mode-a")));
    cairo_surface_t *frames[FILM_FRAMES];
    cairo_surface_t *samples[FILM_SAMPLES];
    for (int i = 0; i < FILM_FRAMES; i++) {
        const double share = (double)i / FILM_FRAMES;
        gui_slide(window, "half_angle", 45 + 14 * sin(2 * G_PI * share));
        sw_playback_seek(sw_playback_of(GTK_WIDGET(window)), 2 * cycle * share);
        frames[i] = samples[i * FILM_SAMPLES / FILM_FRAMES] = film_frame(window);
    }
    g_autoptr(SwGif) gif = sw_gif_new(samples, FILM_SAMPLES);
    for (int i = 0; i < FILM_FRAMES; i++) {
        sw_gif_add(gif, frames[i], FILM_CENTISECONDS);
        cairo_surface_destroy(frames[i]);
    }
    g_autoptr(GBytes) bytes = sw_gif_finish(gif, NULL);
    g_autofree char *path = g_build_filename(folder, "shellwave.gif", NULL);
    g_assert_true(bytes != NULL && sw_file_write_bytes(path, bytes, NULL));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_assert_cmpint(argc, >=, 2);
    if (argc == 2)
        film(argv[1]);
    SwWindow *window = open_window();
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
