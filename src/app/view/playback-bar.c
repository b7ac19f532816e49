#include "app/view/playback-bar.h"

#include "app/view/playback.h"

#include <math.h>

/* Both sliders hold the binary logarithm of their factor. */
#define LOWEST_POWER (-3.0)
#define HIGHEST_POWER 2.0
#define POWER_STEP 0.5

struct _SwPlaybackBar {
    GtkBox parent_instance;
    GtkWidget *transport;
    GtkButton *play;
    GtkScale *speed;
    GtkScale *amplitude;
};

G_DEFINE_FINAL_TYPE(SwPlaybackBar, sw_playback_bar, GTK_TYPE_BOX)

static gboolean to_power(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_double(to, log2(g_value_get_double(from)));
    return TRUE;
}

static gboolean to_factor(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_double(to, exp2(round(g_value_get_double(from) / POWER_STEP) * POWER_STEP));
    return TRUE;
}

static gboolean to_icon(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_static_string(to, g_value_get_boolean(from) ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
    return TRUE;
}

static gboolean to_text(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_take_string(to, g_strdup_printf("%.2g×", g_value_get_double(from)));
    return TRUE;
}

/* The label after each slider shows its factor. */
static void bind_factor(SwPlayback *playback, const char *property, GtkScale *scale)
{
    gtk_range_set_range(GTK_RANGE(scale), LOWEST_POWER, HIGHEST_POWER);
    gtk_range_set_increments(GTK_RANGE(scale), POWER_STEP, 2 * POWER_STEP);
    g_object_bind_property_full(playback, property, gtk_range_get_adjustment(GTK_RANGE(scale)),
                                "value", G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, to_power,
                                to_factor, NULL, NULL);
    g_object_bind_property_full(playback, property, gtk_widget_get_next_sibling(GTK_WIDGET(scale)),
                                "label", G_BINDING_SYNC_CREATE, to_text, NULL, NULL, NULL);
}

static void sw_playback_bar_root(GtkWidget *widget)
{
    SwPlaybackBar *self = SW_PLAYBACK_BAR(widget);
    SwPlayback *playback = sw_playback_of(widget);
    GTK_WIDGET_CLASS(sw_playback_bar_parent_class)->root(widget);
    bind_factor(playback, "speed", self->speed);
    bind_factor(playback, "amplitude", self->amplitude);
    g_object_bind_property(playback, "animated", self->transport, "sensitive",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property_full(playback, "playing", self->play, "icon-name", G_BINDING_SYNC_CREATE,
                                to_icon, NULL, NULL, NULL);
}

static void step(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    sw_playback_step(playback, g_variant_get_int32(parameter));
}

static void change_factor(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
    const gboolean is_speed = strcmp(g_action_get_name(G_ACTION(action)), "faster") == 0;
    const char *property = is_speed ? "speed" : "amplitude";
    double factor = 1;
    g_object_get(playback, property, &factor, NULL);
    const double power = log2(factor) + POWER_STEP * g_variant_get_int32(parameter);
    g_object_set(playback, property, exp2(CLAMP(power, LOWEST_POWER, HIGHEST_POWER)), NULL);
}

void sw_playback_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {
        {"step", step, .parameter_type = "i"},
        {"faster", change_factor, .parameter_type = "i"},
        {"larger", change_factor, .parameter_type = "i"},
    };
    SwPlayback *playback = sw_playback_of(GTK_WIDGET(window));
    g_autoptr(GPropertyAction) play = g_property_action_new("play", playback, "playing");
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(play));
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), playback);
}

static void sw_playback_bar_class_init(SwPlaybackBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->root = sw_playback_bar_root;
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "playback-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwPlaybackBar, transport);
    gtk_widget_class_bind_template_child(widget_class, SwPlaybackBar, play);
    gtk_widget_class_bind_template_child(widget_class, SwPlaybackBar, speed);
    gtk_widget_class_bind_template_child(widget_class, SwPlaybackBar, amplitude);
}

static void sw_playback_bar_init(SwPlaybackBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
