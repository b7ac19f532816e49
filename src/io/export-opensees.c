/* Fills opensees-template.py with the model, its loads and the results to expect. */
#include "io/export-writers.h"
#include "io/json.h"

#define TEMPLATE "/org/shellwave/io/opensees-template.py"
#define MARKER "# MODEL\n"

enum {
    CHECKED_PERIODS = 10
};

/* A JSON string is a Python string too, so a user's text cannot become code. */
static void write_text(GString *script, const char *name, const char *text)
{
    g_autofree char *literal = sw_json_quote(text);
    g_string_append_printf(script, "%s = %s\n", name, literal);
}

static void write_row(GString *script, const char *indent, const double *values, int count)
{
    g_string_append_printf(script, "%s(", indent);
    sw_export_numbers(script, values, count, ", ", "),\n");
}

static void write_summary(GString *script, const SwLatticeModel *model, const char *load_name,
                          const SwStaticLoad *load, const SwModes *lowest)
{
    const SwExcitation *excitation = &model->design.excitation;
    g_autofree char *spectrum = sw_spectrum_describe(excitation);
    write_text(script, "SPECTRUM", spectrum);
    g_string_append_printf(script, "DIRECTION = \"%c\"\nDAMPING = ", "XYZ"[excitation->direction]);
    sw_export_numbers(script, &excitation->damping, 1, "", "\n");
    write_text(script, "LOAD", load_name);
    g_string_append(script, "# The load's results over CQC's, lowest and highest of those that are "
                            "significant.\nRATIOS = (");
    sw_export_numbers(script, (double[]){load->min_ratio, load->max_ratio}, 2, ", ", ")\n");

    const SwSection *tube = &model->frame->sections[0];
    const double section[] = {tube->area, tube->young_modulus, tube->shear_modulus,
                              tube->torsion_constant, tube->inertia};
    g_string_append(script, "\n# A, E, G, J, I\nSECTION = (");
    sw_export_numbers(script, section, G_N_ELEMENTS(section), ", ", ")\n\nPERIODS = [\n");
    for (int i = 0; i < lowest->count; i++) {
        g_string_append(script, "    ");
        sw_export_numbers(script, &(double){sw_modes_period(lowest, i)}, 1, "", ",\n");
    }
    g_string_append(script, "]\n");
}

static void write_frame(GString *script, const SwLatticeAnalysis *analysis,
                        const SwStaticLoad *load)
{
    const SwFrame *frame = analysis->model->frame;
    g_string_append(script, "\n# node, x, y, z, mass, pinned\nNODES = [\n");
    for (int i = 0; i < frame->node_count; i++) {
        const SwNode *node = &frame->nodes[i];
        const SwVec3 at = node->position;
        const double row[] = {i + 1, at.x, at.y, at.z, node->mass, node->restraint == SW_PINNED};
        write_row(script, "    ", row, G_N_ELEMENTS(row));
    }
    g_string_append(script, "]\n\n# member, start node, end node; then Shellwave's axial force and "
                            "moment\n# under the dead load, under the worst pattern, and by CQC\n"
                            "MEMBERS = [\n");
    for (int i = 0; i < frame->member_count; i++) {
        const SwMemberForces *dead = &analysis->model->dead->forces[i];
        const SwMemberForces *cqc = &analysis->response->cqc->forces[i];
        const double row[] = {i + 1,
                              frame->members[i].node[0] + 1,
                              frame->members[i].node[1] + 1,
                              dead->at[SW_AXIAL],
                              sw_member_moment(dead),
                              load->peaks->forces[i].at[SW_AXIAL],
                              load->moments[i],
                              cqc->at[SW_AXIAL],
                              sw_member_moment(cqc)};
        write_row(script, "    ", row, G_N_ELEMENTS(row));
    }
    g_string_append(script, "]\n");
}

static void write_forces(GString *script, const char *indent, const SwNodeVector *loads, int nodes)
{
    for (int i = 0; i < nodes; i++) {
        const SwVec3 force = loads[i].linear;
        if (sw_vec3_length(force) > 0)
            write_row(script, indent, (double[]){i + 1, force.x, force.y, force.z}, 4);
    }
}

static void write_loads(GString *script, const SwLatticeModel *model, const SwStaticLoad *load)
{
    g_string_append(script, "\n# node, fx, fy, fz\nDEAD_LOAD = [\n");
    write_forces(script, "    ", model->dead_loads, model->frame->node_count);
    g_string_append(script, "]\n\nPATTERNS = [\n");
    for (int i = 0; i < load->pattern_count; i++) {
        g_string_append(script, "    [\n");
        write_forces(script, "        ", load->patterns[i].loads, model->frame->node_count);
        g_string_append(script, "    ],\n");
    }
    g_string_append(script, "]\n");
}

static gboolean write_script(const SwLatticeAnalysis *analysis, const char *load_name,
                             const SwStaticLoad *load, GString *script, const SwTask *task,
                             GError **error)
{
    const SwLatticeModel *model = analysis->model;
    g_autoptr(SwModes) lowest = sw_modes_lowest(model->solver, CHECKED_PERIODS, task, error);
    g_autoptr(GBytes) bytes = lowest != NULL ? g_resources_lookup_data(TEMPLATE, 0, error) : NULL;
    if (bytes == NULL)
        return FALSE;
    const char *template = g_bytes_get_data(bytes, NULL);
    const char *marker = strstr(template, MARKER);
    g_string_append_len(script, template, marker - template);
    write_summary(script, model, load_name, load, lowest);
    write_frame(script, analysis, load);
    write_loads(script, model, load);
    g_string_append(script, marker + strlen(MARKER));
    return TRUE;
}

gboolean sw_export_envelope_opensees(const SwLatticeAnalysis *analysis, GString *text,
                                     const SwTask *task, GError **error)
{
    g_autoptr(SwStaticLoad) load =
        sw_envelope_load_new(analysis->model->solver, analysis->response, task, error);
    return load != NULL && write_script(analysis, "envelope", load, text, task, error);
}

gboolean sw_export_two_mode_opensees(const SwLatticeAnalysis *analysis, GString *text,
                                     const SwTask *task, GError **error)
{
    return write_script(analysis, "two-mode", analysis->two_mode, text, task, error);
}
