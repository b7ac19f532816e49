#include "io/export-writers.h"

#include <glib/gi18n-lib.h>
#include <shellwave/csv.h>
#include <shellwave/error.h>
#include <shellwave/file.h>

const SwExportKind sw_export_kinds[] = {
    {"loads", N_("Envelope load on the nodes (CSV)"), "csv", sw_export_envelope_loads},
    {"two-mode-loads", N_("Two-mode load on the nodes (CSV)"), "csv", sw_export_two_mode_loads},
    {"members", N_("Member forces and utilisation (CSV)"), "csv", sw_export_members},
    {"reactions", N_("Support reactions (CSV)"), "csv", sw_export_reactions},
    {"modes", N_("Table of modes (CSV)"), "csv", sw_export_modes},
    {"mode-shapes", N_("Mode shapes (CSV)"), "csv", sw_export_mode_shapes},
    {"history", N_("Time history (CSV)"), "csv", sw_export_history},
    {"dxf", N_("Geometry (DXF)"), "dxf", sw_export_dxf},
    {"vtk", N_("Mode shapes for ParaView (VTK)"), "vtk", sw_export_vtk},
    {"opensees", N_("OpenSees script with the envelope load"), "py", sw_export_envelope_opensees},
    {"two-mode-opensees", N_("OpenSees script with the two-mode load"), "py",
     sw_export_two_mode_opensees},
    {NULL, NULL, NULL, NULL},
};

const SwExportKind *sw_export_kind_find(const char *name)
{
    for (const SwExportKind *kind = sw_export_kinds; kind->name != NULL; kind++)
        if (g_ascii_strcasecmp(kind->name, name) == 0)
            return kind;
    return NULL;
}

gboolean sw_export_kind_check_path(const SwExportKind *kind, const char *path, GError **error)
{
    static const char *const formats[] = {"csv", "dxf", "dwg",  "vtk", "vtu",  "vtp",       "py",
                                          "tcl", "xls", "xlsx", "ods", "json", "shellwave", "png",
                                          "jpg", "gif", "svg",  "pdf", NULL};
    g_autofree char *shown = g_filename_display_basename(path);
    g_autofree char *name = g_ascii_strdown(shown, -1);
    const char *dot = strrchr(name, '.');
    if (dot != NULL && g_strv_contains(formats, dot + 1) && !g_str_equal(dot + 1, kind->extension))
        return sw_fail(error, SW_ERROR_INPUT, _("“%s” names another format: this file is a .%s"),
                       shown, kind->extension);
    if (g_str_equal(name, "opensees.py") || g_str_equal(name, "openseespy.py"))
        return sw_fail(error, SW_ERROR_INPUT,
                       _("A script called “%s” would import itself in the place of OpenSees"),
                       shown);
    return TRUE;
}

gboolean sw_lattice_export(const SwExportKind *kind, const SwLatticeAnalysis *analysis,
                           const char *path, const SwTask *task, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    return kind->write(analysis, text, task, error) && sw_task_continue(task, error) &&
           sw_file_write(path, text->str, text->len, error);
}

void sw_export_numbers(GString *text, const double *values, int count, const char *separator,
                       const char *end)
{
    for (int i = 0; i < count; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append(text, g_ascii_formatd(number, sizeof number, "%.15g", values[i] + 0.0));
        g_string_append(text, i + 1 < count ? separator : end);
    }
}

void sw_export_node_cells(GString *csv, const SwFrame *frame, int node)
{
    sw_csv_number(csv, node + 1);
    sw_csv_numbers(csv, frame->nodes[node].position.at, 3);
}

void sw_export_member_cells(GString *csv, const SwFrame *frame, int member)
{
    sw_csv_number(csv, member + 1);
    sw_csv_number(csv, frame->members[member].node[0] + 1);
    sw_csv_number(csv, frame->members[member].node[1] + 1);
}

void sw_export_header_cells(GString *csv, const char *prefix, const char *names)
{
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    for (char **word = words; *word != NULL; word++) {
        g_autofree char *name = g_strconcat(prefix, *word, NULL);
        sw_csv_text(csv, name);
    }
}
