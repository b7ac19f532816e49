#include "io/export-writers.h"

#include "base/error.h"
#include "base/file.h"
#include "io/csv.h"

#include <glib/gi18n-lib.h>

#define ENVELOPES (SW_STUDY_ENVELOPE | SW_STUDY_EVERY_DIRECTION)

const SwExportKind sw_export_kinds[] = {
    {"loads", N_("Envelope load on the nodes (CSV)"), "csv", ENVELOPES, sw_export_envelope_loads},
    {"two-mode-loads", N_("Two-mode load on the nodes (CSV)"), "csv", SW_STUDY_EVERY_DIRECTION,
     sw_export_two_mode_loads},
    {"nodal-loads", N_("Every load case on the nodes (CSV)"), "csv", ENVELOPES,
     sw_export_nodal_loads},
    {"members", N_("Member forces and utilisation (CSV)"), "csv", SW_STUDY_CHECKS,
     sw_export_members},
    {"reactions", N_("Reactions by combination (CSV)"), "csv", SW_STUDY_CHECKS,
     sw_export_reactions},
    {"foundations", N_("Reactions for the foundations (CSV)"), "csv", SW_STUDY_CHECKS,
     sw_export_foundations},
    {"schedule", N_("Schedule of tubes (CSV)"), "csv", SW_STUDY_CHECKS, sw_export_schedule},
    {"modes", N_("Table of modes (CSV)"), "csv", SW_STUDY_ANALYSIS, sw_export_modes},
    {"mode-shapes", N_("Mode shapes (CSV)"), "csv", SW_STUDY_LOWEST, sw_export_mode_shapes},
    {"history", N_("Time history (CSV)"), "csv", SW_STUDY_HISTORY, sw_export_history},
    {"dxf", N_("Geometry (DXF)"), "dxf", SW_STUDY_ANALYSIS, sw_export_dxf},
    {"vtk", N_("Mode shapes for ParaView (VTK)"), "vtk", SW_STUDY_LOWEST | SW_STUDY_CHECKS,
     sw_export_vtk},
    {"frame", N_("Frame file with every load case (JSON)"), "json", ENVELOPES, sw_export_frame},
    {"s2k", N_("SAP2000 model with every load case"), "s2k", ENVELOPES, sw_export_s2k},
    {"opensees", N_("OpenSees script with the envelope load"), "py", SW_STUDY_LOWEST | ENVELOPES,
     sw_export_envelope_opensees},
    {"two-mode-opensees", N_("OpenSees script with the two-mode load"), "py",
     SW_STUDY_LOWEST | SW_STUDY_EVERY_DIRECTION, sw_export_two_mode_opensees},
    {.name = NULL},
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
                                          "jpg", "gif", "svg",  "pdf", "s2k",  NULL};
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

gboolean sw_lattice_export(const SwExportKind *kind, const SwLatticeStudy *study, const char *path,
                           const SwTask *task, GError **error)
{
    g_assert((study->parts & kind->parts) == kind->parts);
    g_autoptr(GString) text = g_string_new(NULL);
    return kind->write(study, text, task, error) && sw_task_continue(task, error) &&
           sw_file_write(path, text->str, text->len, error);
}

gboolean sw_export_two_mode_as(SwLoadWriter *write, const SwLatticeStudy *study, GString *text,
                               GError **error)
{
    SwStaticLoad *loads[3] = {NULL};
    gboolean solved = TRUE;
    for (int axis = 0; axis < 3 && solved; axis++) {
        if (study->responses[axis] == NULL)
            continue;
        loads[axis] =
            sw_lattice_two_mode_load_new(study->analysis->model, study->responses[axis], error);
        solved = loads[axis] != NULL;
    }
    const gboolean written = solved && write(study, loads, text, error);
    for (int axis = 0; axis < 3; axis++)
        sw_static_load_free(loads[axis]);
    return written;
}

char *sw_export_describe_level(const SwLevel *level, SwAxis axis)
{
    SwExcitation excitation = level->excitation;
    excitation.direction = axis;
    return sw_spectrum_describe(&excitation);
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

void sw_export_axis_cell(GString *csv, SwAxis axis)
{
    sw_csv_text(csv, (const char[]){"xyz"[axis], '\0'});
}

void sw_export_empty_cells(GString *csv, int count)
{
    for (int i = 0; i < count; i++)
        sw_csv_text(csv, NULL);
}

void sw_export_header_cells(GString *csv, const char *prefix, const char *names)
{
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    for (char **word = words; *word != NULL; word++) {
        g_autofree char *name = g_strconcat(prefix, *word, NULL);
        sw_csv_text(csv, name);
    }
}
