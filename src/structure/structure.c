#include "structure/structure.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define LISTED_CASES 20

const char *const sw_group_role_names[] = {
    [SW_ROLE_MEMBER] = "member",     [SW_ROLE_TIE] = "tie",   [SW_ROLE_SWAY_COLUMN] = "sway-column",
    [SW_ROLE_CONCRETE] = "concrete", [SW_ROLE_WALL] = "wall", [SW_ROLE_COUNT] = NULL};

static void clear_face(gpointer data)
{
    g_free(((SwFace *)data)->nodes);
}

static void clear_case(gpointer data)
{
    SwLoadCase *load_case = data;
    g_free(load_case->name);
    g_free(load_case->loads);
    g_free(load_case->note);
}

SwStructure *sw_structure_new(const char *name, SwFrame *frame)
{
    SwStructure *structure = g_atomic_rc_box_new(SwStructure);
    *structure = (SwStructure){.name = g_strdup(name),
                               .frame = frame,
                               .groups = g_new0(SwGroup, frame->section_count),
                               .faces = g_array_new(FALSE, FALSE, sizeof(SwFace)),
                               .cases = g_array_new(FALSE, FALSE, sizeof(SwLoadCase)),
                               .self_weight = TRUE};
    g_array_set_clear_func(structure->faces, clear_face);
    g_array_set_clear_func(structure->cases, clear_case);
    return structure;
}

SwStructure *sw_structure_copy(const SwStructure *structure)
{
    const SwFrame *frame = structure->frame;
    SwStructure *copy = sw_structure_new(structure->name, sw_frame_copy(frame));
    copy->self_weight = structure->self_weight;
    copy->lumped_loads = structure->lumped_loads;
    copy->notes = g_strdupv(structure->notes);
    copy->node_labels = g_strdupv(structure->node_labels);
    copy->member_labels = g_strdupv(structure->member_labels);
    copy->edge_count = structure->edge_count;
    copy->gable_count = structure->gable_count;
    copy->edges = structure->edges;
    copy->node_edges = g_memdup2(structure->node_edges, sizeof(int) * frame->node_count);
    for (int g = 0; g < frame->section_count; g++) {
        copy->groups[g] = structure->groups[g];
        copy->groups[g].name = g_strdup(structure->groups[g].name);
    }
    for (guint f = 0; f < structure->faces->len; f++) {
        const SwFace *face = &g_array_index(structure->faces, SwFace, f);
        sw_structure_add_face(copy, face->nodes, face->count);
    }
    for (guint c = 0; c < structure->cases->len; c++) {
        const SwLoadCase *source = &g_array_index(structure->cases, SwLoadCase, c);
        memcpy(sw_structure_add_case(copy, source->name, source->kind), source->loads,
               sizeof(SwNodeVector) * frame->node_count);
    }
    return copy;
}

SwStructure *sw_structure_ref(SwStructure *structure)
{
    return structure != NULL ? g_atomic_rc_box_acquire(structure) : NULL;
}

static void clear(gpointer data)
{
    SwStructure *structure = data;
    for (int g = 0; g < structure->frame->section_count; g++)
        g_free(structure->groups[g].name);
    g_free(structure->groups);
    g_strfreev(structure->notes);
    g_strfreev(structure->node_labels);
    g_strfreev(structure->member_labels);
    g_free(structure->node_edges);
    g_array_unref(structure->faces);
    g_array_unref(structure->cases);
    sw_frame_free(structure->frame);
    g_free(structure->name);
}

void sw_structure_unref(SwStructure *structure)
{
    if (structure != NULL)
        g_atomic_rc_box_release_full(structure, clear);
}

void sw_structure_add_face(SwStructure *structure, const int *nodes, int count)
{
    const SwFace face = {.count = count, .nodes = g_memdup2(nodes, sizeof *nodes * count)};
    g_array_append_val(structure->faces, face);
}

SwNodeVector *sw_structure_add_case(SwStructure *structure, const char *name, SwLoadKind kind)
{
    const SwLoadCase added = {.name = g_strdup(name),
                              .kind = kind,
                              .loads = g_new0(SwNodeVector, structure->frame->node_count)};
    g_array_append_val(structure->cases, added);
    return added.loads;
}

SwNodeVector *sw_structure_add_noted_case(SwStructure *structure, const char *name, SwLoadKind kind,
                                          char *note)
{
    g_autoptr(GString) unique = g_string_new(name);
    while (sw_structure_has_case(structure, unique->str))
        g_string_append_c(unique, '\'');
    SwNodeVector *loads = sw_structure_add_case(structure, unique->str, kind);
    g_array_index(structure->cases, SwLoadCase, structure->cases->len - 1).note = note;
    return loads;
}

SwNodeVector *sw_structure_get_dead_loads(SwStructure *structure)
{
    const SwLoadCase *dead = sw_structure_find_dead_case(structure);
    if (dead != NULL)
        return dead->loads;
    const gboolean taken = sw_structure_has_case(structure, "dead");
    return sw_structure_add_noted_case(structure, taken ? "self-weight" : "dead", SW_LOAD_DEAD,
                                       NULL);
}

void sw_structure_add_weight(SwStructure *structure, int node, double weight)
{
    structure->frame->nodes[node].mass += weight / SW_GRAVITY;
    sw_structure_get_dead_loads(structure)[node].linear.z -= weight;
}

SwLoadCase *sw_structure_find_dead_case(const SwStructure *structure)
{
    for (guint c = 0; c < structure->cases->len; c++)
        if (g_array_index(structure->cases, SwLoadCase, c).kind == SW_LOAD_DEAD)
            return &g_array_index(structure->cases, SwLoadCase, c);
    return NULL;
}

gboolean sw_structure_has_case(const SwStructure *structure, const char *name)
{
    return sw_structure_find_case(structure, name, NULL) >= 0;
}

gboolean sw_structure_has_kind(const SwStructure *structure, SwLoadKind kind)
{
    for (guint c = 0; c < structure->cases->len; c++)
        if (g_array_index(structure->cases, SwLoadCase, c).kind == kind)
            return TRUE;
    return FALSE;
}

int sw_structure_find_case(const SwStructure *structure, const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint c = 0; c < structure->cases->len; c++) {
        const char *other = g_array_index(structure->cases, SwLoadCase, c).name;
        if (g_str_equal(other, name))
            return (int)c;
        if (c < LISTED_CASES)
            g_string_append_printf(names, "%s“%s”", c > 0 ? ", " : "", other);
    }
    sw_fail(error, SW_ERROR_INPUT, _("There is no load case “%s”. The roof has: %s%s"), name,
            names->len > 0 ? names->str : _("none"),
            structure->cases->len > LISTED_CASES ? ", …" : "");
    return -1;
}

int sw_structure_find_group(const SwStructure *structure, const char *name)
{
    for (int g = 0; g < structure->frame->section_count; g++)
        if (g_strcmp0(structure->groups[g].name, name) == 0)
            return g;
    return -1;
}

gboolean sw_load_case_is_pattern(const SwLoadCase *load_case)
{
    return load_case->kind == SW_LOAD_OTHER &&
           g_regex_match_simple("^envelope (damage_limit|safety_limit|design) [XYZ][0-9]+'*$",
                                load_case->name, 0, 0);
}

char *sw_structure_name_item(GStrv labels, int index)
{
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    if (labels == NULL || g_str_equal(labels[index], number))
        return g_steal_pointer(&number);
    return g_strdup_printf("%s (%s)", number, labels[index]);
}

int sw_structure_edge_of(const SwStructure *structure, int node)
{
    const int edge = structure->edge_count > 0 ? structure->node_edges[node] : -1;
    return edge >= 0 ? edge : structure->edge_count;
}

gboolean sw_structure_is_on_gable(const SwStructure *structure, int node)
{
    const int edge = sw_structure_edge_of(structure, node);
    return edge < structure->edge_count && edge >= structure->edge_count - structure->gable_count;
}

SwChoice sw_structure_name_edge(const SwStructure *structure, int edge)
{
    if (edge < structure->edge_count)
        return structure->edges[edge];
    return (SwChoice){.name = "all", .label = N_("Whole roof")};
}

gboolean sw_structure_is_sized(const SwStructure *structure)
{
    for (int g = 0; g < structure->frame->section_count; g++)
        if (structure->frame->sections[g].area == 0)
            return FALSE;
    return TRUE;
}

void sw_structure_set_tube(SwStructure *structure, int group, double outer_diameter,
                           double thickness)
{
    const double inner = outer_diameter - 2 * thickness;
    const double inertia = G_PI * (pow(outer_diameter, 4) - pow(inner, 4)) / 64;
    SwSection *section = &structure->frame->sections[group];
    *section = (SwSection){.young_modulus = section->young_modulus,
                           .shear_modulus = section->shear_modulus,
                           .area = G_PI * (outer_diameter - thickness) * thickness,
                           .inertia_y = inertia,
                           .inertia_z = inertia,
                           .torsion_constant = 2 * inertia};
    SwGroup *tube = &structure->groups[group];
    tube->outer_diameter = outer_diameter;
    tube->thickness = thickness;
    tube->modulus_y = tube->modulus_z = 2 * inertia / outer_diameter;
}

double sw_structure_member_mass(const SwStructure *structure, int member)
{
    const SwFrame *frame = structure->frame;
    const int group = frame->members[member].section;
    return structure->groups[group].density * frame->sections[group].area *
           sw_frame_member_length(frame, member);
}

SwVec3 sw_face_normal(const SwFrame *frame, const SwFace *face)
{
    const SwVec3 origin = frame->nodes[face->nodes[0]].position;
    SwVec3 twice = sw_vec3(0, 0, 0);
    for (int i = 1; i + 1 < face->count; i++) {
        const SwVec3 side = sw_vec3_sub(frame->nodes[face->nodes[i]].position, origin);
        const SwVec3 next = sw_vec3_sub(frame->nodes[face->nodes[i + 1]].position, origin);
        twice = sw_vec3_add(twice, sw_vec3_cross(side, next));
    }
    return twice;
}

SwVec3 sw_face_middle(const SwFrame *frame, const SwFace *face)
{
    SwVec3 sum = sw_vec3(0, 0, 0);
    for (int i = 0; i < face->count; i++)
        sum = sw_vec3_add(sum, frame->nodes[face->nodes[i]].position);
    return sw_vec3_scale(sum, 1.0 / face->count);
}

double *sw_structure_node_areas(const SwStructure *structure)
{
    double *areas = g_new0(double, structure->frame->node_count);
    for (guint f = 0; f < structure->faces->len; f++) {
        const SwFace *face = &g_array_index(structure->faces, SwFace, f);
        const double share =
            sw_vec3_length(sw_face_normal(structure->frame, face)) / 2 / face->count;
        for (int i = 0; i < face->count; i++)
            areas[face->nodes[i]] += share;
    }
    return areas;
}
