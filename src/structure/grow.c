/* Adds nodes, members and groups to a structure that has some already. */
#include "structure/structure.h"

/* No other program is likely to have given the name. */
static void add_label(GStrv *labels, int index)
{
    if (*labels == NULL)
        return;
    *labels = g_renew(char *, *labels, index + 2);
    (*labels)[index] = g_strdup_printf("SW%d", index + 1);
    (*labels)[index + 1] = NULL;
}

int sw_structure_add_node(SwStructure *structure, SwNode node)
{
    SwFrame *frame = structure->frame;
    const int index = frame->node_count++;
    frame->nodes = g_renew(SwNode, frame->nodes, frame->node_count);
    frame->nodes[index] = node;
    add_label(&structure->node_labels, index);
    if (structure->node_edges != NULL) {
        structure->node_edges = g_renew(int, structure->node_edges, frame->node_count);
        structure->node_edges[index] = -1;
    }
    for (guint c = 0; c < structure->cases->len; c++) {
        SwLoadCase *load_case = &g_array_index(structure->cases, SwLoadCase, c);
        load_case->loads = g_renew(SwNodeVector, load_case->loads, frame->node_count);
        load_case->loads[index] = (SwNodeVector){0};
    }
    return index;
}

int sw_structure_add_member(SwStructure *structure, SwMember member)
{
    SwFrame *frame = structure->frame;
    const int index = frame->member_count++;
    frame->members = g_renew(SwMember, frame->members, frame->member_count);
    frame->members[index] = member;
    add_label(&structure->member_labels, index);
    return index;
}

int sw_structure_add_group(SwStructure *structure, const char *name, SwGroupRole role)
{
    GString *unique = g_string_new(name);
    while (sw_structure_find_group(structure, unique->str) >= 0)
        g_string_append_c(unique, '\'');
    SwFrame *frame = structure->frame;
    const int index = frame->section_count++;
    frame->sections = g_renew(SwSection, frame->sections, frame->section_count);
    frame->sections[index] = (SwSection){0};
    structure->groups = g_renew(SwGroup, structure->groups, frame->section_count);
    structure->groups[index] = (SwGroup){.name = g_string_free(unique, FALSE), .role = role};
    return index;
}
