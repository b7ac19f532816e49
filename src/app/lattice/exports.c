#include "app/lattice/exports.h"

#include "app/controls/file-question.h"
#include "app/jobs/notices.h"
#include "figure/report/report.h"
#include "io/export.h"

#include <glib/gi18n-lib.h>

#define ACTION_PREFIX "export-"

typedef struct Export Export;

typedef struct {
    const char *name;
    const char *label;     /* untranslated */
    const char *extension; /* NULL: a folder */
    SwStudyParts parts;
    gboolean (*write)(const Export *export, const char *path, const SwTask *task, GError **error);
} Kind;

/* Always of the design on the sliders, which is analysed anew if what is shown is older. */
struct Export {
    Kind kind;
    SwStudyJob *job;
    char *title; /* NULL for a design with no file */
    SwStudyResult *result;
};

static gboolean write_data(const Export *export, const char *path, const SwTask *task,
                           GError **error)
{
    return sw_lattice_export(sw_export_kind_find(export->kind.name), export->result->subject.study,
                             path, task, error);
}

static gboolean write_report(const Export *export, const char *path, const SwTask *task,
                             GError **error)
{
    return sw_lattice_report_write(export->result->subject.study, export->title, path, task, error);
}

static gboolean write_figures(const Export *export, const char *path, const SwTask *task,
                              GError **error)
{
    const SwExport options = sw_export_default();
    return sw_lattice_figures_export_all(&export->result->subject, path, "png", &options, task,
                                         error);
}

static gboolean write_mode_image(const Export *export, const char *path, const SwTask *task,
                                 GError **error)
{
    return sw_mode_images_write_png(export->result->subject.study->analysis, path, error);
}

static const Kind picture_kinds[] = {
    {"report", N_("Report (PDF)"), "pdf", SW_REPORT_PARTS, write_report},
    {"figures", N_("All figures"), NULL, SW_STUDY_EVERYTHING, write_figures},
    {"mode-image", N_("Raw mode image (PNG)"), "png", SW_STUDY_ANALYSIS, write_mode_image},
};

static Kind find_kind(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(picture_kinds); i++)
        if (strcmp(name, picture_kinds[i].name) == 0)
            return picture_kinds[i];
    const SwExportKind *data = sw_export_kind_find(name);
    if (data == NULL)
        return (Kind){0};
    return (Kind){data->name, data->label, data->extension, data->parts, write_data};
}

static void export_free(gpointer data)
{
    Export *export = data;
    sw_study_job_free(export->job);
    g_clear_pointer(&export->result, sw_study_result_free);
    g_free(export->title);
    g_free(export);
}

static gboolean work(gpointer data, const char *path, const SwTask *task, GError **error)
{
    Export *export = data;
    export->result = sw_study_job_study(export->job, export->kind.parts, task, error);
    return export->result != NULL && export->kind.write(export, path, task, error);
}

static void export_to(GSimpleAction *action, GVariant *path, gpointer workspace)
{
    SwEditor *editor = sw_workspace_get_editor(workspace);
    Export *export = g_new0(Export, 1);
    export->kind = find_kind(g_action_get_name(G_ACTION(action)) + strlen(ACTION_PREFIX));
    export->job = sw_lattice_workspace_new_job(workspace);
    export->title = sw_editor_get_path(editor) != NULL ? sw_editor_dup_name(editor) : NULL;
    sw_chore_start(workspace, &(SwChore){_("Exporting…"), _("Could Not Export"),
                                         g_variant_get_string(path, NULL), work, .data = export,
                                         export_free, .is_folder = export->kind.extension == NULL});
}

static void ask_file(GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
    const Kind kind = find_kind(g_variant_get_string(parameter, NULL));
    if (kind.name == NULL)
        return;
    g_autofree char *design = sw_editor_dup_name(sw_workspace_get_editor(workspace));
    g_autofree char *target = g_strconcat("win." ACTION_PREFIX, kind.name, NULL);
    g_autofree char *name = kind.extension != NULL
                                ? g_strdup_printf("%s-%s.%s", design, kind.name, kind.extension)
                                : NULL;
    sw_ask_file(workspace, &(SwFileQuestion){_(kind.label),
                                             name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                          : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                             target, .name = name});
}

static void offer(SwLatticeWorkspace *workspace, GActionMap *window, GMenu *menu, const char *name)
{
    g_autofree char *direct = g_strconcat(ACTION_PREFIX, name, NULL);
    g_autofree char *asking = g_strconcat("win.export::", name, NULL);
    g_autofree char *label = g_strconcat(_(find_kind(name).label), "…", NULL);
    g_action_map_add_action_entries(
        window, &(GActionEntry){direct, export_to, .parameter_type = "s"}, 1, workspace);
    g_menu_append(menu, label, asking);
}

void sw_exports_set_up(SwLatticeWorkspace *workspace, GActionMap *window)
{
    static const GActionEntry entry = {"export", ask_file, .parameter_type = "s"};
    g_action_map_add_action_entries(window, &entry, 1, workspace);
    g_autoptr(GMenu) data = g_menu_new();
    g_autoptr(GMenu) pictures = g_menu_new();
    g_autoptr(GMenu) models = g_menu_new();
    for (const SwExportKind *kind = sw_export_kinds; kind->name != NULL; kind++)
        offer(workspace, window, g_str_equal(kind->extension, "csv") ? data : models, kind->name);
    g_menu_append_submenu(data, _("Model for Another Program"), G_MENU_MODEL(models));
    for (guint i = 0; i < G_N_ELEMENTS(picture_kinds); i++)
        offer(workspace, window, pictures, picture_kinds[i].name);
    GMenu *menu = sw_workspace_get_exports(SW_WORKSPACE(workspace));
    g_menu_prepend_section(menu, NULL, G_MENU_MODEL(data));
    g_menu_prepend_section(menu, NULL, G_MENU_MODEL(pictures));
}
