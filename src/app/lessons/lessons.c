#include "app/lessons/lessons.h"

#include <glib/gi18n-lib.h>

#define LESSONS "/org/shellwave/Shellwave/lessons/"

const SwLesson sw_lessons[SW_LESSON_COUNT] = {
    {"1-modes", N_("What a Mode Is"), "modes/gallery"},
    {"2-vertical", N_("Why Horizontal Shaking Moves a Roof Vertically"), "earthquake/history"},
    {"3-close-modes", N_("Why SRSS Fails for Close Modes"), "modes/combinations"},
    {"4-two-modes", N_("Where Two Modes Are Enough"), "loads/two-mode"},
    {"5-network", N_("Where a Network Goes Wrong"), "overview"},
};

gboolean sw_lesson_read_design(const SwLesson *lesson, SwDocument *document, GError **error)
{
    g_autofree char *path = g_strconcat(LESSONS, lesson->name, SW_DOCUMENT_EXTENSION, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    return bytes != NULL && sw_document_parse(document, bytes, error);
}

static GStrv read_paragraphs(const SwLesson *lesson)
{
    /* Translators: the folder of docs/lessons that holds the lessons in this language. */
    const char *folder = C_("language of the lessons", "en");
    g_autofree char *path = g_strconcat(LESSONS, folder, "/", lesson->name, ".md", NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return g_strsplit(g_bytes_get_data(bytes, NULL), "\n\n", -1); /* resources end in a NUL */
}

/* Pango markup for the little Markdown that lessons use; <sub> is the same in both. */
static char *to_markup(const char *paragraph)
{
    static const char *const rules[][2] = {
        {"\\s*\\n\\s*", " "},
        {"(\\d) (%|s\\b|mm|kN)", "\\1\u00a0\\2"}, /* a unit stays on its number's line */
        {"\\*\\*(.+?)\\*\\*", "<b>\\1</b>"},
        {"\\*(.+?)\\*", "<i>\\1</i>"},
    };
    char *text = g_strdup(paragraph);
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(GRegex) regex =
            g_regex_new(rules[i][0], G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
        g_autofree char *before = text;
        text = g_regex_replace(regex, before, -1, 0, rules[i][1], G_REGEX_MATCH_DEFAULT, NULL);
    }
    return text;
}

#define SW_TYPE_LESSON_PANE (sw_lesson_pane_get_type())
G_DECLARE_FINAL_TYPE(SwLessonPane, sw_lesson_pane, SW, LESSON_PANE, GtkBox)

struct _SwLessonPane {
    GtkBox parent_instance;
    GtkLabel *title;
    GtkBox *paragraphs;
};

G_DEFINE_FINAL_TYPE(SwLessonPane, sw_lesson_pane, GTK_TYPE_BOX)

GtkWidget *sw_lesson_pane_new(const SwLesson *lesson)
{
    SwLessonPane *self = g_object_new(SW_TYPE_LESSON_PANE, NULL);
    gtk_label_set_text(self->title, _(lesson->title));
    g_auto(GStrv) paragraphs = read_paragraphs(lesson);
    for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++) {
        /* The pane has a title of its own, and the window shows the figures live. */
        if (g_str_has_prefix(*paragraph, "# ") || g_str_has_prefix(*paragraph, "!["))
            continue;
        g_autofree char *markup = to_markup(*paragraph);
        gtk_box_append(self->paragraphs,
                       g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap",
                                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                                    "xalign", 0.0, NULL));
    }
    return GTK_WIDGET(self);
}

static void sw_lesson_pane_class_init(SwLessonPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SW_UI "lesson-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, SwLessonPane, title);
    gtk_widget_class_bind_template_child(widget_class, SwLessonPane, paragraphs);
}

static void sw_lesson_pane_init(SwLessonPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
