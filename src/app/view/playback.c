#include "app/view/playback.h"

#include <math.h>

#define LONGEST_TICK 0.25 /* s: after the window was hidden, time goes on from where it was */

struct _SwPlayback {
    GObject parent_instance;
    GtkWidget *window; /* holds this */
    GHashTable *steps; /* view → double */
    guint tick;
    gint64 last_frame; /* µs; 0 before the first */
    gboolean playing;
    double speed;
    double amplitude;
    double time;
    SwItem highlight;
};

G_DEFINE_FINAL_TYPE(SwPlayback, sw_playback, G_TYPE_OBJECT)

enum {
    PROP_PLAYING = 1,
    PROP_SPEED,
    PROP_AMPLITUDE,
    PROP_ANIMATED,
};

static guint moved_signal;
static guint highlighted_signal;

SwPlayback *sw_playback_of(GtkWidget *widget)
{
    GObject *window = G_OBJECT(gtk_widget_get_root(widget));
    SwPlayback *self = g_object_get_data(window, "playback");
    if (self == NULL) {
        self = g_object_new(SW_TYPE_PLAYBACK, NULL);
        self->window = GTK_WIDGET(window);
        g_object_set_data_full(window, "playback", self, g_object_unref);
    }
    return self;
}

void sw_playback_apply(SwPlayback *self, SwView *view)
{
    view->time = self->time;
    view->amplitude = self->amplitude;
    view->highlight = self->highlight;
}

void sw_playback_seek(SwPlayback *self, double time)
{
    self->time = time;
    g_signal_emit(self, moved_signal, 0);
}

void sw_playback_rewind(SwPlayback *self)
{
    sw_playback_seek(self, self->playing ? 0 : NAN);
}

static void advance(SwPlayback *self, double seconds)
{
    sw_playback_seek(self, fmax(0, (isnan(self->time) ? 0 : self->time) + seconds));
}

void sw_playback_step(SwPlayback *self, int steps)
{
    double longest = 0;
    GHashTableIter iter;
    gpointer step = NULL;
    g_hash_table_iter_init(&iter, self->steps);
    while (g_hash_table_iter_next(&iter, NULL, &step))
        longest = fmax(longest, *(const double *)step);
    g_object_set(self, "playing", FALSE, NULL);
    advance(self, steps * longest);
}

void sw_playback_highlight(SwPlayback *self, SwItem item)
{
    if (item.kind == self->highlight.kind && item.index == self->highlight.index)
        return;
    self->highlight = item;
    g_signal_emit(self, highlighted_signal, 0);
}

static gboolean on_tick(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
    SwPlayback *self = data;
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double elapsed = (double)(now - self->last_frame) / G_USEC_PER_SEC;
    if (self->last_frame != 0)
        advance(self, fmin(elapsed, LONGEST_TICK) * self->speed);
    self->last_frame = now;
    return G_SOURCE_CONTINUE;
}

static void update_ticking(SwPlayback *self)
{
    const gboolean wanted = self->playing && g_hash_table_size(self->steps) > 0;
    if (wanted && self->tick == 0) {
        self->last_frame = 0;
        self->tick = gtk_widget_add_tick_callback(self->window, on_tick, self, NULL);
    } else if (!wanted && self->tick != 0) {
        gtk_widget_remove_tick_callback(self->window, self->tick);
        self->tick = 0;
    }
}

void sw_playback_enrol(SwPlayback *self, GtkWidget *view, double step)
{
    const gboolean was_animated = g_hash_table_size(self->steps) > 0;
    if (step > 0)
        g_hash_table_insert(self->steps, view, g_memdup2(&step, sizeof step));
    else
        g_hash_table_remove(self->steps, view);
    update_ticking(self);
    if (was_animated != (g_hash_table_size(self->steps) > 0))
        g_object_notify(G_OBJECT(self), "animated");
}

static void sw_playback_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    SwPlayback *self = SW_PLAYBACK(object);
    if (id == PROP_PLAYING)
        g_value_set_boolean(value, self->playing);
    else if (id == PROP_ANIMATED)
        g_value_set_boolean(value, g_hash_table_size(self->steps) > 0);
    else
        g_value_set_double(value, id == PROP_SPEED ? self->speed : self->amplitude);
}

static void sw_playback_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    SwPlayback *self = SW_PLAYBACK(object);
    if (id == PROP_PLAYING) {
        self->playing = g_value_get_boolean(value);
        update_ticking(self);
    } else if (id == PROP_SPEED) {
        self->speed = g_value_get_double(value);
    } else {
        self->amplitude = g_value_get_double(value);
        g_signal_emit(self, moved_signal, 0);
    }
}

static void sw_playback_finalize(GObject *object)
{
    g_hash_table_unref(SW_PLAYBACK(object)->steps);
    G_OBJECT_CLASS(sw_playback_parent_class)->finalize(object);
}

static void sw_playback_class_init(SwPlaybackClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = sw_playback_get_property;
    object_class->set_property = sw_playback_set_property;
    object_class->finalize = sw_playback_finalize;
    g_object_class_install_property(
        object_class, PROP_PLAYING,
        g_param_spec_boolean("playing", NULL, NULL, FALSE, G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_SPEED,
        g_param_spec_double("speed", NULL, NULL, 0.01, 100, 1, G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_AMPLITUDE,
        g_param_spec_double("amplitude", NULL, NULL, 0, 100, 1, G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_ANIMATED,
        g_param_spec_boolean("animated", NULL, NULL, FALSE, G_PARAM_READABLE));
    moved_signal = g_signal_new("moved", SW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    highlighted_signal = g_signal_new("highlighted", SW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_playback_init(SwPlayback *self)
{
    self->steps = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->speed = 1;
    self->amplitude = 1;
    self->time = NAN;
}
