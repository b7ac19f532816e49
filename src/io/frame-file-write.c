/* One line for each section, node, member, link, face and load. A value that the reader would
 * arrive at anyway is left out. */
#include "io/frame-file.h"

#include "io/frame-json.h"

static void begin_line(SwJson *json)
{
    sw_json_begin_object(json, NULL);
    sw_json_one_line(json);
}

static void add_unless(SwJson *json, const char *key, double value, double implied)
{
    if (value != implied)
        sw_json_number(json, key, value);
}

/* Drops the noise of a conversion, so that 30° stays 30, and a file that is read and written again
 * is the same. */
static double rounded(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.15g", value), NULL);
}

static gboolean any(const double *values, int count)
{
    for (int i = 0; i < count; i++)
        if (values[i] != 0)
            return TRUE;
    return FALSE;
}

static void add_nodes(SwJson *json, const char *key, const int *nodes, int count)
{
    sw_json_begin_array(json, key);
    sw_json_one_line(json);
    for (int i = 0; i < count; i++)
        sw_json_integer(json, NULL, nodes[i] + 1);
    sw_json_end(json);
}

static SwSection annulus_of(const SwGroup *group)
{
    g_autoptr(SwStructure) sample = sw_structure_new(NULL, sw_frame_new(0, 0, 1, 0));
    sw_structure_set_tube(sample, 0, group->outer_diameter, group->thickness);
    return sample->frame->sections[0];
}

static void add_size(SwJson *json, const SwSection *section, const SwGroup *group)
{
    SwSection implied = {.area = NAN, .inertia_y = NAN, .inertia_z = NAN, .torsion_constant = NAN};
    double modulus_y = 0;
    double modulus_z = 0;
    if (group->outer_diameter > 0 && group->thickness > 0) {
        sw_json_begin_object(json, "tube");
        sw_json_number(json, "outer_diameter_m", group->outer_diameter);
        sw_json_number(json, "thickness_m", group->thickness);
        sw_json_end(json);
        implied = annulus_of(group);
        modulus_y = 2 * section->inertia_y / group->outer_diameter;
        modulus_z = 2 * section->inertia_z / group->outer_diameter;
    }
    add_unless(json, "area_m2", section->area, implied.area);
    add_unless(json, "iy_m4", section->inertia_y, implied.inertia_y);
    add_unless(json, "iz_m4", section->inertia_z, implied.inertia_z);
    add_unless(json, "j_m4", section->torsion_constant, implied.torsion_constant);
    if (section->shear_area_y > 0 || section->shear_area_z > 0) {
        sw_json_number(json, "shear_area_y_m2", section->shear_area_y);
        sw_json_number(json, "shear_area_z_m2", section->shear_area_z);
    }
    add_unless(json, "section_modulus_y_m3", group->modulus_y, modulus_y);
    add_unless(json, "section_modulus_z_m3", group->modulus_z, modulus_z);
}

static void add_section(SwJson *json, const SwSection *section, const SwGroup *group)
{
    begin_line(json);
    sw_json_string(json, "name", group->name);
    add_unless(json, "young_modulus_Pa", section->young_modulus, 0);
    add_unless(json, "shear_modulus_Pa", section->shear_modulus, 0);
    sw_json_number(json, "density_kg_m3", group->density);
    add_unless(json, "yield_stress_Pa", group->yield_stress, 0);
    if (group->role != SW_ROLE_MEMBER)
        sw_json_string(json, "role", sw_group_role_names[group->role]);
    if (section->area > 0)
        add_size(json, section, group);
    sw_json_end(json);
}

static void add_label(SwJson *json, char *const *labels, int index)
{
    if (labels != NULL)
        sw_json_string(json, "label", labels[index]);
}

static void add_node(SwJson *json, const SwStructure *structure, int index)
{
    const SwNode *node = &structure->frame->nodes[index];
    begin_line(json);
    add_label(json, structure->node_labels, index);
    sw_json_numbers(json, "at_m", node->position.at, 3);
    if (node->restraint != SW_FREE) {
        sw_json_begin_array(json, "held");
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            if (sw_node_is_held(node, k))
                sw_json_string(json, NULL, sw_freedom_names[k]);
        sw_json_end(json);
    }
    if (any(node->springs, SW_NODE_FREEDOMS))
        sw_json_numbers(json, "springs", node->springs, SW_NODE_FREEDOMS);
    add_unless(json, "mass_kg", node->mass, 0);
    sw_json_end(json);
}

/* That of a rigid end is infinite, and so becomes null. */
static double stiffness_of(double flexibility)
{
    return flexibility > 0 ? rounded(1 / flexibility) : INFINITY;
}

static void add_ends(SwJson *json, const SwVec3 flexibility[2])
{
    if (!any(flexibility[0].at, 3) && !any(flexibility[1].at, 3))
        return;
    SwVec3 ends[2];
    gboolean plain = TRUE;
    for (int end = 0; end < 2; end++) {
        for (int axis = 0; axis < 3; axis++)
            ends[end].at[axis] = stiffness_of(flexibility[end].at[axis]);
        plain = plain && isinf(ends[end].x) && ends[end].y == ends[end].z;
    }
    if (plain) {
        sw_json_numbers(json, "end_springs_Nm_rad", (double[]){ends[0].y, ends[1].y}, 2);
        return;
    }
    sw_json_begin_array(json, "end_springs_xyz_Nm_rad");
    for (int end = 0; end < 2; end++)
        sw_json_numbers(json, NULL, ends[end].at, 3);
    sw_json_end(json);
}

static void add_member(SwJson *json, const SwStructure *structure, int index)
{
    const SwMember *member = &structure->frame->members[index];
    begin_line(json);
    add_label(json, structure->member_labels, index);
    add_nodes(json, "nodes", member->node, 2);
    sw_json_string(json, "section", structure->groups[member->section].name);
    if (member->roll != 0)
        sw_json_number(json, "roll_deg", rounded(member->roll / (G_PI / 180)));
    add_ends(json, member->end_flexibility);
    sw_json_end(json);
}

static void add_links(SwJson *json, const SwFrame *frame)
{
    sw_json_begin_array(json, "links");
    for (int i = 0; i < frame->link_count; i++) {
        begin_line(json);
        add_nodes(json, "nodes", frame->links[i].node, 2);
        sw_json_numbers(json, "stiffness", frame->links[i].stiffness, SW_NODE_FREEDOMS);
        sw_json_end(json);
    }
    sw_json_end(json);
}

static void add_case(SwJson *json, const SwLoadCase *load_case, int node_count)
{
    sw_json_begin_object(json, NULL);
    sw_json_string(json, "name", load_case->name);
    sw_json_string(json, "kind", sw_load_kind_names[load_case->kind]);
    sw_json_begin_array(json, "nodal");
    for (int n = 0; n < node_count; n++) {
        const SwNodeVector *load = &load_case->loads[n];
        if (!any(load->at, SW_NODE_FREEDOMS))
            continue;
        sw_json_begin_array(json, NULL);
        sw_json_one_line(json);
        sw_json_integer(json, NULL, n + 1);
        const int count = any(load->angular.at, 3) ? SW_NODE_FREEDOMS : 3;
        for (int k = 0; k < count; k++)
            sw_json_number(json, NULL, load->at[k]);
        sw_json_end(json);
    }
    sw_json_end(json);
    sw_json_end(json);
}

static void add_structure(SwJson *json, const SwStructure *structure)
{
    const SwFrame *frame = structure->frame;
    sw_json_string(json, "format", SW_FRAME_FORMAT);
    sw_json_integer(json, "version", SW_FRAME_VERSION);
    sw_json_boolean(json, "self_weight", structure->self_weight);
    if (structure->lumped_loads)
        sw_json_boolean(json, "lumped_loads", TRUE);
    if (structure->notes != NULL) {
        sw_json_begin_array(json, "notes");
        for (GStrv note = structure->notes; *note != NULL; note++)
            sw_json_string(json, NULL, *note);
        sw_json_end(json);
    }
    sw_json_begin_array(json, "sections");
    for (int i = 0; i < frame->section_count; i++)
        add_section(json, &frame->sections[i], &structure->groups[i]);
    sw_json_end(json);
    sw_json_begin_array(json, "nodes");
    for (int i = 0; i < frame->node_count; i++)
        add_node(json, structure, i);
    sw_json_end(json);
    sw_json_begin_array(json, "members");
    for (int i = 0; i < frame->member_count; i++)
        add_member(json, structure, i);
    sw_json_end(json);
    add_links(json, frame);
    sw_json_begin_array(json, "faces");
    for (guint i = 0; i < structure->faces->len; i++) {
        const SwFace *face = &g_array_index(structure->faces, SwFace, i);
        add_nodes(json, NULL, face->nodes, face->count);
    }
    sw_json_end(json);
    sw_json_begin_array(json, "load_cases");
    for (guint i = 0; i < structure->cases->len; i++)
        add_case(json, &g_array_index(structure->cases, SwLoadCase, i), frame->node_count);
    sw_json_end(json);
}

void sw_frame_json_write_stored(SwJson *json, const char *key, const SwStructure *structure)
{
    sw_json_begin_object(json, key);
    sw_json_string(json, "name", structure->name != NULL ? structure->name : "");
    add_structure(json, structure);
    sw_json_end(json);
}

void sw_frame_file_append(GString *text, const SwStructure *structure)
{
    g_autoptr(SwJson) json = sw_json_begin();
    add_structure(json, structure);
    g_string_append(text, sw_json_finish(json)->str);
}
