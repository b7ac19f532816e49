#include "app/sizing/sizer.h"

#include "app/controls/file-question.h"
#include "app/jobs/notices.h"
#include "app/sizing/schedule-dialog.h"
#include "app/sizing/sizing-button.h"
#include "io/catalogue-file.h"
#include "io/question.h"

#include <glib/gi18n-lib.h>

#define OWN "own"

struct _SwSizer {
    GObject parent_instance;
    GtkWidget *workspace; /* which owns it */
    SwEditor *editor;
    SwRunner *runner;
    GSimpleAction *start;
    GSimpleAction *choice;
    GMenu *menu;
    GMenu *listed; /* its section of catalogues */
    SwStandard standard;
    SwCatalogue *own; /* or NULL */
    gboolean uses_own;
    gboolean is_chosen; /* until then, the catalogue follows the rules */
    gboolean is_running;
};

G_DEFINE_FINAL_TYPE(SwSizer, sw_sizer, G_TYPE_OBJECT)

typedef struct {
    SwLatticeDesign design;
    SwCatalogue *catalogue;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    sw_lattice_design_clear(&job->design);
    sw_catalogue_unref(job->catalogue);
    g_free(job);
}

static const SwLatticeDesign *design_of(SwSizer *self)
{
    return &sw_editor_get_document(self->editor)->lattice;
}

static gpointer work(gconstpointer input, const SwTask *task, GError **error)
{
    const Job *job = input;
    const SwSizingRequest request = {.design = &job->design, .catalogue = job->catalogue};
    return sw_sizing_new(&request, task, error);
}

static void set_running(SwSizer *self, gboolean is_running)
{
    self->is_running = is_running;
    g_simple_action_set_enabled(self->start, !is_running);
}

static void done(gpointer owner, gconstpointer input, gpointer result, const GError *error)
{
    SwSizer *self = owner;
    const Job *job = input;
    g_autoptr(SwSizing) sizing = result;
    set_running(self, FALSE);
    if (sizing == NULL) {
        sw_notify_error(self->workspace, _("Could Not Size the Tubes"), error);
    } else if (sw_lattice_design_equal(&job->design, design_of(self))) {
        sw_editor_set_lattice(self->editor, sw_sizing_design(sizing));
        sw_schedule_dialog_open(self->workspace, sizing);
    }
}

static const SwJobType job_type = {.work = work,
                                   .done = done,
                                   .free_input = job_free,
                                   .free_result = (GDestroyNotify)sw_sizing_free};

/* On the page that shows the progress, and then the checks. */
static void start(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SwSizer *self = data;
    gtk_widget_activate_action(self->workspace, "win.page", "s", "members");
    Job *job = g_new(Job, 1);
    sw_lattice_design_init_copy(&job->design, design_of(self));
    job->catalogue =
        self->uses_own ? sw_catalogue_ref(self->own) : sw_catalogue_new_standard(self->standard);
    set_running(self, TRUE);
    sw_runner_submit(self->runner, job);
}

static void show_choice(SwSizer *self)
{
    g_simple_action_set_state(
        self->choice,
        g_variant_new_string(self->uses_own ? OWN : sw_standard_names[self->standard]));
    g_signal_emit_by_name(self, "changed");
}

static void on_design_changed(SwSizer *self)
{
    if (self->is_running) {
        self->is_running = FALSE;
        sw_runner_cancel(self->runner);
        sw_notify(self->workspace, _("Sizing was stopped, because the design changed"));
    }
    const SwStandard standard = sw_standard_of_rules(sw_lattice_design_rules(design_of(self)));
    if (!self->is_chosen && standard != self->standard) {
        self->standard = standard;
        show_choice(self);
    }
}

static void choose(GSimpleAction *action, GVariant *state, gpointer data)
{
    SwSizer *self = data;
    const char *name = g_variant_get_string(state, NULL);
    self->is_chosen = TRUE;
    self->uses_own = self->own != NULL && g_str_equal(name, OWN);
    for (SwStandard standard = 0; standard < SW_STANDARD_COUNT; standard++)
        if (g_str_equal(name, sw_standard_names[standard]))
            self->standard = standard;
    show_choice(self);
}

static void list_catalogue(SwSizer *self, const char *title, const char *name)
{
    g_autoptr(GString) label = g_string_new(title);
    g_string_replace(label, "_", "__", 0); /* one would be a mnemonic */
    g_autofree char *action = g_strconcat("win.catalogue::", name, NULL);
    g_menu_append(self->listed, label->str, action);
}

typedef struct {
    char *path;
    SwCatalogue *catalogue;
} Reading;

static void reading_free(gpointer data)
{
    Reading *reading = data;
    g_free(reading->path);
    g_clear_pointer(&reading->catalogue, sw_catalogue_unref);
    g_free(reading);
}

static gboolean read_table(gpointer data, const char *unused, const SwTask *task, GError **error)
{
    Reading *reading = data;
    g_autoptr(GError) refusal = NULL;
    reading->catalogue = sw_catalogue_read(reading->path, NULL, &refusal);
    if (g_error_matches(refusal, SW_QUESTION, SW_QUESTION_ENCODING))
        return sw_ask(error, SW_QUESTION_ENCODING, _("%s. Save the table as “CSV UTF-8”"),
                      refusal->message);
    if (refusal != NULL)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return reading->catalogue != NULL;
}

static void adopt_table(GtkWidget *workspace, gpointer data, const GError *error)
{
    Reading *reading = data;
    if (error != NULL)
        return;
    SwSizer *self = sw_sizer_of(SW_WORKSPACE(workspace));
    if (self->own != NULL) {
        g_menu_remove(self->listed, SW_STANDARD_COUNT);
        sw_catalogue_unref(self->own);
    }
    self->own = g_steal_pointer(&reading->catalogue);
    list_catalogue(self, self->own->title, OWN);
    g_action_change_state(G_ACTION(self->choice), g_variant_new_string(OWN));
    sw_notify(workspace, _("Tubes read from “%s”: %d"), self->own->title,
              sw_catalogue_count(self->own));
}

static void read_catalogue(GSimpleAction *action, GVariant *path, gpointer data)
{
    Reading *reading = g_new0(Reading, 1);
    reading->path = g_variant_dup_string(path, NULL);
    sw_chore_start(SW_SIZER(data)->workspace,
                   &(SwChore){.activity = _("Reading the catalogue…"),
                              .failure = _("Could Not Read the Catalogue"),
                              .work = read_table,
                              .finish = adopt_table,
                              .data = reading,
                              .free_data = reading_free});
}

static void ask_catalogue(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    sw_ask_file(SW_SIZER(data)->workspace,
                &(SwFileQuestion){.title = _("Table of Outer Diameters and Walls"),
                                  .kind = GTK_FILE_CHOOSER_ACTION_OPEN,
                                  .action = "win.read-catalogue",
                                  .filter = _("Tables"),
                                  .suffixes = "csv tsv txt"});
}

SwSizer *sw_sizer_of(SwWorkspace *workspace)
{
    return sw_workspace_get_shared(workspace, SW_TYPE_SIZER);
}

void sw_sizer_set_up(SwWorkspace *workspace, GActionMap *window)
{
    static const GActionEntry entries[] = {
        {.name = "size-tubes", .activate = start},
        {.name = "catalogue", .parameter_type = "s", .state = "'jis'", .change_state = choose},
        {.name = "ask-catalogue", .activate = ask_catalogue},
        {.name = "read-catalogue", .activate = read_catalogue, .parameter_type = "s"},
    };
    g_type_ensure(SW_TYPE_SIZING_BUTTON);
    SwSizer *self = sw_sizer_of(workspace);
    self->workspace = GTK_WIDGET(workspace);
    self->editor = sw_workspace_get_editor(workspace);
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), self);
    self->start = G_SIMPLE_ACTION(g_object_ref(g_action_map_lookup_action(window, "size-tubes")));
    self->choice = G_SIMPLE_ACTION(g_object_ref(g_action_map_lookup_action(window, "catalogue")));
    sw_editor_follow(self->editor, SW_DESIGN_LATTICE, G_CALLBACK(on_design_changed), self);
    on_design_changed(self);
}

SwRunner *sw_sizer_get_runner(SwSizer *self)
{
    return self->runner;
}

const char *sw_sizer_get_title(SwSizer *self)
{
    return self->uses_own ? self->own->title : sw_standard_title(self->standard);
}

GMenuModel *sw_sizer_get_menu(SwSizer *self)
{
    return G_MENU_MODEL(self->menu);
}

static void sw_sizer_finalize(GObject *object)
{
    SwSizer *self = SW_SIZER(object);
    g_clear_object(&self->start);
    g_clear_object(&self->choice);
    g_object_unref(self->menu);
    g_object_unref(self->listed);
    g_clear_pointer(&self->own, sw_catalogue_unref);
    G_OBJECT_CLASS(sw_sizer_parent_class)->finalize(object);
}

static void sw_sizer_class_init(SwSizerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sw_sizer_finalize;
    g_signal_new("changed", SW_TYPE_SIZER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_sizer_init(SwSizer *self)
{
    self->runner = sw_runner_new(&job_type, self);
    self->listed = g_menu_new();
    for (SwStandard standard = 0; standard < SW_STANDARD_COUNT; standard++)
        list_catalogue(self, sw_standard_title(standard), sw_standard_names[standard]);
    self->menu = g_menu_new();
    g_menu_append_section(self->menu, NULL, G_MENU_MODEL(self->listed));
    g_menu_append(self->menu, _("Your Own _Table…"), "win.ask-catalogue");
}
