/* Measures the real window. Each line of output is a name, seconds and a note, between tabs. */
#include "lattice-support.h"

#include "app/view/playback.h"
#include "form/presets.h"
#include "model/model.h"

#include <sys/resource.h>

#define MOVES 300
#define MOVE_MS 16

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static double cpu_seconds(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* The main loop's longest stretch between two polls, by the clock and in its own CPU time. */
static struct {
    double began, began_cpu, longest, longest_cpu;
} stall;

static int timed_poll(GPollFD *descriptors, guint count, int timeout)
{
    stall.longest = fmax(stall.longest, now() - stall.began);
    stall.longest_cpu =
        fmax(stall.longest_cpu, cpu_seconds(CLOCK_THREAD_CPUTIME_ID) - stall.began_cpu);
    const int ready = g_poll(descriptors, count, timeout);
    stall.began = now();
    stall.began_cpu = cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    return ready;
}

static void set_shell(SwWindow *window, double span, int nx, int ny)
{
    SwLatticeDesign design = *gui_design(window);
    design.span = span;
    design.nx = nx;
    design.ny = ny;
    sw_editor_set_lattice(sw_window_get_editor(window), &design);
    gui_settle(window);
}

static void set_playing(SwWindow *window, gboolean playing)
{
    g_object_set(sw_playback_of(GTK_WIDGET(window)), "playing", playing, NULL);
}

/* A move is answered by the first painted frame that shows it or a later move. The value only
 * grows, and the length in the sidebar, which changes with the figures, tells which is shown. */
typedef struct {
    SwWindow *window;
    const char *parameter;
    double start;
    int moved;
    int answered;
    double lengths[MOVES];
    double delays[MOVES]; /* the time of the move, until it is answered */
} Drag;

static gboolean move_on(gpointer data)
{
    Drag *drag = data;
    drag->delays[drag->moved] = now();
    gui_slide(drag->window, drag->parameter, drag->start + 0.1 * (1 + drag->moved % (MOVES / 2)));
    drag->lengths[drag->moved++] = sw_lattice_geometry(gui_design(drag->window)).length;
    return drag->moved % (MOVES / 2) != 0;
}

static void on_painted(Drag *drag)
{
    const double shown = g_ascii_strtod(sw_facts_get_text(gui_derived(drag->window), 0), NULL);
    for (; drag->answered < drag->moved && drag->lengths[drag->answered] < shown + 0.051;
         drag->answered++)
        drag->delays[drag->answered] = now() - drag->delays[drag->answered];
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure_drag_from(SwWindow *window, const SwLatticeDesign *design,
                              const char *parameter, const char *name)
{
    Drag drag = {
        .window = window,
        .parameter = parameter,
        .start = sw_parameter_get(sw_parameters_find(&sw_lattice_parameters, parameter), design)};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_painted), &drag);
    const double cpu = cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    for (int sweep = 1; sweep <= 2; sweep++) {
        sw_editor_set_lattice(sw_window_get_editor(window), design);
        gui_settle(window);
        g_timeout_add(MOVE_MS, move_on, &drag);
        gui_wait_until(drag.answered == sweep * MOVES / 2);
    }
    g_signal_handlers_disconnect_by_data(clock, &drag);
    qsort(drag.delays, MOVES, sizeof(double), compare_doubles);
    g_print("%s\t%g\t95th percentile; median %.0f ms; %.1f ms of CPU a move\n", name,
            drag.delays[MOVES * 95 / 100], 1e3 * drag.delays[MOVES / 2],
            1e3 * (cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / MOVES);
}

static void measure_drag(SwWindow *window, const char *name)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.span = 20;
    design.nx = 24;
    design.ny = 12;
    measure_drag_from(window, &design, "span", name);
}

/* In processor time over all threads, which other programs do not add to. */
static void measure_single_moves(SwWindow *window, const char *name)
{
    const int count = 30;
    gui_settle(window);
    const double cpu = cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    for (int i = 0; i < count; i++) {
        gui_slide(window, "length", 42 + 0.1 * i);
        gui_settle(window);
    }
    g_print("%s\t%g\t\n", name, (cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / count);
}

static void measure_gymnasium(void)
{
    g_autoptr(GuiWindow) window = gui_open("members");
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init_preset(&design, sw_preset_find("gymnasium"));
    design.length = 36;
    measure_drag_from(window, &design, "length", "slider to picture, gymnasium, Members");
    measure_single_moves(window, "CPU of one move, gymnasium, Members");
    g_signal_emit_by_name(gui_named(window, "members"), "row-selected", 4);
    measure_drag_from(window, &design, "length", "slider to picture, gymnasium, a worked check");
    measure_single_moves(window, "CPU of one move, gymnasium, a worked check");
    gui_do(window, "win.page::loads/cases");
    measure_drag_from(window, &design, "length", "slider to picture, gymnasium, Load Cases");
}

static gboolean orbit(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    SwCamera camera = sw_figure_view_get_view(SW_FIGURE_VIEW(view)).camera;
    sw_camera_orbit(&camera, 2, 0);
    sw_figure_view_set_camera(SW_FIGURE_VIEW(view), camera);
    return G_SOURCE_CONTINUE;
}

static void measure_frames(SwWindow *window, const char *name)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gui_settle(window);
    const gint64 first = gdk_frame_clock_get_frame_counter(clock);
    const double start = now();
    const double cpu = cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    gui_pump(2500);
    const double frames = (double)(gdk_frame_clock_get_frame_counter(clock) - first);
    g_print("%s\t%g\t%.1f frames a second; %.1f ms of CPU each\n", name, (now() - start) / frames,
            frames / (now() - start), 1e3 * (cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / frames);
}

static void measure_stalls(SwWindow *window)
{
    const char *folder = g_getenv("SHELLWAVE_TEST_HOME");
    g_autofree char *report = g_strdup_printf("win.export-report('%s/report.pdf')", folder);
    g_autofree char *save = g_strdup_printf("win.save-path('%s/roof.shellwave')", folder);
    const char *const actions[] = {"win.page::modes",
                                   "win.page::modes/gallery",
                                   "win.page::modes/correlation",
                                   "win.page::loads",
                                   "win.page::members",
                                   "win.page::earthquake",
                                   "win.page::predictor",
                                   "win.page::structure",
                                   "win.page::models",
                                   "win.page::explain",
                                   "win.page::overview",
                                   "win.pin",
                                   "win.paper-model(1)",
                                   "win.undo",
                                   "win.range-plot::span",
                                   "win.present",
                                   "win.stop-presenting",
                                   "app.style::dark",
                                   report,
                                   save};
    g_main_context_set_poll_func(NULL, timed_poll);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        gui_pump(1);
        stall.longest = stall.longest_cpu = 0;
        gui_do(window, "%s", actions[i]);
        gui_settle(window);
        gui_pump(50);
        g_print("stall: %.*s\t%g\t%.0f ms of CPU\n", (int)strcspn(actions[i], "("), actions[i],
                stall.longest, 1e3 * stall.longest_cpu);
    }
}

static void print_memory(const char *name)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print("%s\t\t%ld MB at most\n", name, usage.ru_maxrss / 1024);
}

/* The child: starts as the program does, and says when its first figures have been painted. */
static int launch(void)
{
    g_application_activate(g_application_get_default());
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    gui_wait_until(gui_lookup(window, "moments") != NULL);
    gui_settle(SW_WINDOW(window));
    g_printerr("%.6f\n", now());
    return 0;
}

static void measure_launch(void)
{
    double best = INFINITY;
    for (int i = 0; i < 3; i++) {
        g_autofree char *painted = NULL;
        const double start = now();
        g_autoptr(GSubprocess) child =
            g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                             NULL, "/proc/self/exe", "launch", NULL);
        g_assert_true(g_subprocess_communicate_utf8(child, NULL, NULL, NULL, &painted, NULL));
        g_assert_true(g_subprocess_get_successful(child));
        best = fmin(best, g_ascii_strtod(painted, NULL) - start);
    }
    g_print("launch to the first full picture\t%g\t\n", best);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    if (argc > 1)
        return launch();
    measure_launch();
    measure_gymnasium();

    SwWindow *window = gui_open("overview");
    measure_drag(window, "slider to picture, 24 × 12, paused");
    gui_do(window, "win.page::loads");
    measure_drag(window, "slider to picture, 24 × 12, Loads");
    gui_do(window, "win.page::members");
    measure_drag(window, "slider to picture, 24 × 12, Members");
    gui_do(window, "win.page::overview");
    set_playing(window, TRUE);
    measure_drag(window, "slider to picture, 24 × 12, animating");
    measure_frames(window, "frame of the first page, 24 × 12");
    set_playing(window, FALSE);
    gui_pump(1500);
    const double cpu = cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    gui_pump(2000);
    g_print("CPU in 2 s at rest\t%g\t\n", cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu);
    print_memory("memory, first page");
    measure_stalls(window);
    print_memory("memory, every page and a report");
    gui_close(window);

    window = gui_open("overview");
    set_shell(window, 80, 76, 38);
    GtkWidget *view = gui_named(window, "mode-a");
    const guint tick = gtk_widget_add_tick_callback(view, orbit, NULL, NULL);
    measure_frames(window, "frame while orbiting, 76 × 38");
    gtk_widget_remove_tick_callback(view, tick);
    set_playing(window, TRUE);
    measure_frames(window, "frame of the first page, 76 × 38");
    gui_close(window);
    return 0;
}
