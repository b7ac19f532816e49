/* Fills opensees-template.py with the model, its loads and the results to expect. */
#include "io/export-writers.h"
#include "io/json-write.h"

#define TEMPLATE "/org/shellwave/io/opensees-template.py"
#define MARKER "# MODEL\n"

enum {
    CHECKED_PERIODS = 10
};

static void write_row(GString *script, const char *indent, const double *values, int count)
{
    g_string_append_printf(script, "%s(", indent);
    sw_export_numbers(script, values, count, ", ", "),\n");
}

/* A JSON string is a Python string too, so a user's text cannot become code. */
static void write_text(GString *script, const char *before, const char *text, const char *after)
{
    g_string_append(script, before);
    sw_json_append_string(script, text);
    g_string_append(script, after);
}

static void write_earthquakes(GString *script, const SwLatticeDesign *design,
                              SwStaticLoad *const loads[3])
{
    g_string_append(script, "DAMPING = ");
    sw_export_numbers(script, &design->excitation.damping, 1, "", "\n");
    g_string_append(script,
                    "\n# level, direction, the factor on that direction's PATTERNS and FORCES, "
                    "spectrum\nEARTHQUAKES = [\n");
    const SwLevels levels = sw_lattice_design_levels(design);
    for (const SwLevel *level = levels.items; level < levels.items + levels.count; level++) {
        for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
            if (loads[axis] == NULL)
                continue;
            g_autofree char *spectrum = sw_export_describe_level(level, axis);
            g_string_append_printf(script, "    (\"%s\", \"%c\", ", level->key, "XYZ"[axis]);
            sw_export_numbers(script, &level->scale, 1, "", ", ");
            write_text(script, "", spectrum, "),\n");
        }
    }
    g_string_append(script, "]\n");
}

static void write_periods(GString *script, const SwModes *lowest)
{
    g_string_append(script, "\nPERIODS = [\n");
    for (int i = 0; i < MIN(lowest->count, CHECKED_PERIODS); i++) {
        g_string_append(script, "    ");
        sw_export_numbers(script, &(double){sw_modes_period(lowest, i)}, 1, "", ",\n");
    }
    g_string_append(script, "]\n");
}

static void write_sections(GString *script, const SwStructure *structure)
{
    g_string_append(script, "\n# section, name, E, G, A, Iy, Iz, J, shear areas along y and z (0: "
                            "no shear deformation)\nSECTIONS = [\n");
    for (int i = 0; i < structure->frame->section_count; i++) {
        const SwSection *section = &structure->frame->sections[i];
        const double row[] = {section->young_modulus, section->shear_modulus,
                              section->area,          section->inertia_y,
                              section->inertia_z,     section->torsion_constant,
                              section->shear_area_y,  section->shear_area_z};
        g_string_append_printf(script, "    (%d, ", i + 1);
        write_text(script, "", structure->groups[i].name, ", ");
        sw_export_numbers(script, row, G_N_ELEMENTS(row), ", ", "),\n");
    }
    g_string_append(script, "]\n");
}

static void write_nodes(GString *script, const SwFrame *frame)
{
    g_string_append(script, "\n# node, x, y, z, mass with the members' own\nNODES = [\n");
    for (int i = 0; i < frame->node_count; i++) {
        const SwVec3 at = frame->nodes[i].position;
        const double row[] = {i + 1, at.x, at.y, at.z, frame->nodes[i].mass};
        write_row(script, "    ", row, G_N_ELEMENTS(row));
    }
    g_string_append(script, "]\n");
}

static void write_supports(GString *script, const SwFrame *frame)
{
    g_string_append(script, "\n# node, stiffness to the ground along and about X, Y and Z (inf: "
                            "held)\nSUPPORTS = [\n");
    for (int i = 0; i < frame->node_count; i++) {
        const SwNode *node = &frame->nodes[i];
        double row[1 + SW_NODE_FREEDOMS] = {i + 1};
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            row[1 + k] = sw_node_is_held(node, k) ? INFINITY : node->springs[k];
        if (sw_node_is_support(node))
            write_row(script, "    ", row, G_N_ELEMENTS(row));
    }
    g_string_append(script, "]\n\n# two nodes, stiffness along and about X, Y and Z\nLINKS = [\n");
    for (int i = 0; i < frame->link_count; i++) {
        const SwLink *link = &frame->links[i];
        g_string_append_printf(script, "    (%d, %d, ", link->node[0] + 1, link->node[1] + 1);
        sw_export_numbers(script, link->stiffness, SW_NODE_FREEDOMS, ", ", "),\n");
    }
    g_string_append(script, "]\n");
}

static void write_members(GString *script, const SwFrame *frame)
{
    g_string_append(script,
                    "\n# member, start node, end node, section, roll in degrees\nMEMBERS = [\n");
    for (int i = 0; i < frame->member_count; i++) {
        const SwMember *member = &frame->members[i];
        const double row[] = {i + 1, member->node[0] + 1, member->node[1] + 1, member->section + 1,
                              member->roll / (G_PI / 180)};
        write_row(script, "    ", row, G_N_ELEMENTS(row));
    }
    g_string_append(script, "]\n\n# member, stiffness about local x, y and z at its start, then at "
                            "its end (inf: rigid; 0: a hinge)\nEND_SPRINGS = [\n");
    for (int i = 0; i < frame->member_count; i++) {
        double row[1 + 2 * 3] = {i + 1};
        gboolean rigid = TRUE;
        for (int k = 0; k < 2 * 3; k++) {
            const double flexibility = frame->members[i].end_flexibility[k / 3].at[k % 3];
            row[1 + k] = flexibility > 0 ? 1 / flexibility : INFINITY;
            rigid = rigid && flexibility == 0;
        }
        if (!rigid)
            write_row(script, "    ", row, G_N_ELEMENTS(row));
    }
    g_string_append(script, "]\n");
}

static void write_forces(GString *script, const char *indent, const SwNodeVector *loads, int nodes)
{
    for (int i = 0; i < nodes; i++) {
        double row[1 + SW_NODE_FREEDOMS] = {i + 1};
        memcpy(row + 1, loads[i].at, sizeof loads[i].at);
        if (sw_vec3_length(loads[i].angular) > 0)
            write_row(script, indent, row, 1 + SW_NODE_FREEDOMS);
        else if (sw_vec3_length(loads[i].linear) > 0)
            write_row(script, indent, row, 1 + 3);
    }
}

static gboolean write_case(GString *script, const SwLatticeModel *model,
                           const SwLoadCase *load_case, GError **error)
{
    const SwNodeVector *loads = sw_lattice_acting_loads(model, load_case);
    g_autoptr(SwFrameState) state = sw_solver_static(model->solver, loads, error);
    if (state == NULL)
        return FALSE;
    write_text(script, "    (\n        ", load_case->name, ",\n        [\n");
    write_forces(script, "            ", loads, model->frame->node_count);
    g_string_append(script, "        ],\n        [\n");
    for (int i = 0; i < state->member_count; i++) {
        const double row[] = {state->forces[i].at[SW_AXIAL], sw_member_moment(&state->forces[i])};
        write_row(script, "            ", row, G_N_ELEMENTS(row));
    }
    g_string_append(script, "        ],\n    ),\n");
    return TRUE;
}

static gboolean write_cases(GString *script, const SwLatticeModel *model, GError **error)
{
    g_string_append(script, "\n# name; loads as node, fx, fy, fz and any mx, my, mz, the dead load "
                            "with the members' weight;\n# per member, Shellwave's axial force and "
                            "moment\nCASES = [\n");
    const GArray *cases = model->structure->cases;
    for (guint c = 0; c < cases->len; c++) {
        const SwLoadCase *load_case = &g_array_index(cases, SwLoadCase, c);
        if (!sw_load_case_is_pattern(load_case) && !write_case(script, model, load_case, error))
            return FALSE;
    }
    g_string_append(script, "]\n");
    return TRUE;
}

static void write_patterns(GString *script, const SwLatticeModel *model,
                           SwStaticLoad *const loads[3])
{
    g_string_append(script, "\n# node, fx, fy, fz\nPATTERNS = {\n");
    for (int axis = 0; axis < 3; axis++) {
        if (loads[axis] == NULL)
            continue;
        g_string_append_printf(script, "    \"%c\": [\n", "XYZ"[axis]);
        for (int i = 0; i < loads[axis]->pattern_count; i++) {
            g_string_append(script, "        [\n");
            write_forces(script, "            ", loads[axis]->patterns[i].loads,
                         model->frame->node_count);
            g_string_append(script, "        ],\n");
        }
        g_string_append(script, "    ],\n");
    }
    g_string_append(script, "}\n");
}

static void write_expected(GString *script, const SwLatticeStudy *study,
                           SwStaticLoad *const loads[3])
{
    g_string_append(script, "\n# Per member, Shellwave's axial force and moment under the worst "
                            "pattern, as design peaks, and by CQC\nFORCES = {\n");
    for (int axis = 0; axis < 3; axis++) {
        if (loads[axis] == NULL)
            continue;
        const SwResponse *response = study->responses[axis];
        g_string_append_printf(script, "    \"%c\": [\n", "XYZ"[axis]);
        for (int i = 0; i < response->cqc->member_count; i++) {
            const double row[] = {loads[axis]->peaks->forces[i].at[SW_AXIAL],
                                  loads[axis]->moments[i],
                                  response->design->forces[i].at[SW_AXIAL],
                                  sw_member_moment(&response->design->forces[i]),
                                  response->cqc->forces[i].at[SW_AXIAL],
                                  sw_member_moment(&response->cqc->forces[i])};
            write_row(script, "        ", row, G_N_ELEMENTS(row));
        }
        g_string_append(script, "    ],\n");
    }
    g_string_append(script, "}\n");
}

static gboolean write_script(const SwLatticeStudy *study, SwStaticLoad *const loads[3],
                             GString *script, GError **error)
{
    const SwLatticeModel *model = study->analysis->model;
    g_autoptr(GBytes) bytes = g_resources_lookup_data(TEMPLATE, 0, NULL); /* is compiled in */
    const char *template = g_bytes_get_data(bytes, NULL);
    const char *marker = strstr(template, MARKER);
    g_string_append_len(script, template, marker - template);
    g_string_append_printf(script, "LOAD = \"%s\"\n",
                           loads == study->envelopes ? "envelope" : "two-mode");
    write_earthquakes(script, &model->design, loads);
    write_periods(script, study->lowest);
    write_sections(script, model->structure);
    write_nodes(script, model->frame);
    write_supports(script, model->frame);
    write_members(script, model->frame);
    if (!write_cases(script, model, error))
        return FALSE;
    write_patterns(script, model, loads);
    write_expected(script, study, loads);
    g_string_append(script, marker + strlen(MARKER));
    return TRUE;
}

gboolean sw_export_envelope_opensees(const SwLatticeStudy *study, GString *text, const SwTask *task,
                                     GError **error)
{
    return write_script(study, study->envelopes, text, error);
}

gboolean sw_export_two_mode_opensees(const SwLatticeStudy *study, GString *text, const SwTask *task,
                                     GError **error)
{
    return sw_export_two_mode_as(write_script, study, text, error);
}
