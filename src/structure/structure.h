/* A frame with its groups, faces and load cases: what a form builds, and what a frame file holds.
 * Shared, and never changed once it is filled. */
#pragma once

#include "base/parameter.h"
#include "frame/frame.h"

#define SW_STEEL_DENSITY 7850.0 /* kg/m³ */
#define SW_MAX_EDGES 4

/* What a group's members are, where that changes how they are checked. */
typedef enum {
    SW_ROLE_MEMBER,
    SW_ROLE_TIE,         /* on hangers, which carry its weight between its ends */
    SW_ROLE_SWAY_COLUMN, /* buckles over twice its length */
    SW_ROLE_CONCRETE,    /* these two are not checked */
    SW_ROLE_WALL,        /* struts that stand for a wall or its braces */
    SW_ROLE_COUNT,
} SwGroupRole;

/* The members of one section. A value that is not known is 0. */
typedef struct {
    char *name;            /* the user's text, unique in the structure */
    double outer_diameter; /* m, of a tube */
    double thickness;
    double density;      /* kg/m³ */
    double yield_stress; /* Pa */
    double modulus_y;    /* m³: elastic section moduli, which go with the section's inertias */
    double modulus_z;
    SwGroupRole role;
} SwGroup;

extern const char *const sw_group_role_names[SW_ROLE_COUNT + 1]; /* in files; ends with NULL */

/* Whether its design is another's work, so that leaving it out is no gap in the checks. */
static inline gboolean sw_group_is_builders_work(const SwGroup *group)
{
    return group->role == SW_ROLE_CONCRETE || group->role == SW_ROLE_WALL;
}

/* A polygon of the surface that carries loads and is drawn. */
typedef struct {
    int count;
    int *nodes;
} SwFace;

typedef enum {
    SW_LOAD_DEAD,
    SW_LOAD_SNOW,
    SW_LOAD_WIND,
    SW_LOAD_OTHER,
} SwLoadKind;

typedef struct {
    char *name; /* the user's text, unique in the structure */
    SwLoadKind kind;
    SwNodeVector *loads; /* per node */
    char *note;          /* translated: how the program made it; or NULL */
} SwLoadCase;

typedef struct SwStructure {
    char *name;      /* such as its file's */
    SwFrame *frame;  /* whose masses leave out the members' own */
    SwGroup *groups; /* per section. One with no area, as from a drawing, takes the design's tube */
    GArray *faces;   /* of SwFace */
    GArray *cases;   /* of SwLoadCase; at most one is dead */
    /* Half of each member's mass goes to each of its nodes, and its weight into the dead case. */
    gboolean self_weight;
    /* Loads that act between nodes were moved to them, so members lack the bending they cause. */
    gboolean lumped_loads;
    GStrv notes; /* sentences on what its import assumed or left out; or NULL */
    /* What another program calls each node and member, to be given back to it; or NULL. */
    GStrv node_labels;
    GStrv member_labels;
    /* Sets of supports whose reactions are also totalled. Only a built-in form has any. */
    int edge_count;
    int gable_count; /* the last of them */
    const SwChoice *edges;
    int *node_edges; /* per node: its edge, or −1 */
} SwStructure;

/* Takes the frame. It starts with empty groups, no faces, no cases and its self-weight on. */
SwStructure *sw_structure_new(const char *name, SwFrame *frame);
SwStructure *sw_structure_copy(const SwStructure *structure); /* to be changed */
SwStructure *sw_structure_ref(SwStructure *structure);        /* these two accept NULL */
void sw_structure_unref(SwStructure *structure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwStructure, sw_structure_unref)

void sw_structure_add_face(SwStructure *structure, const int *nodes, int count);
/* Returns its loads, all zero. */
SwNodeVector *sw_structure_add_case(SwStructure *structure, const char *name, SwLoadKind kind);
/* The same for a case that the program makes: a name that is taken gets a prime. Takes the note. */
SwNodeVector *sw_structure_add_noted_case(SwStructure *structure, const char *name, SwLoadKind kind,
                                          char *note);
/* These return the new item's number. A group's name that is taken gets a prime. */
int sw_structure_add_node(SwStructure *structure, SwNode node);
int sw_structure_add_member(SwStructure *structure, SwMember member);
int sw_structure_add_group(SwStructure *structure, const char *name, SwGroupRole role);
/* Adds a dead case if there is none. */
SwNodeVector *sw_structure_get_dead_loads(SwStructure *structure);
/* In N: to the dead case, and as mass. */
void sw_structure_add_weight(SwStructure *structure, int node, double weight);
SwLoadCase *sw_structure_find_dead_case(const SwStructure *structure); /* or NULL */
gboolean sw_structure_has_case(const SwStructure *structure, const char *name);
gboolean sw_structure_has_kind(const SwStructure *structure, SwLoadKind kind);
/* Its number; or −1, with an error that lists the cases. */
int sw_structure_find_case(const SwStructure *structure, const char *name, GError **error);
int sw_structure_find_group(const SwStructure *structure, const char *name); /* or −1 */

/* Whether it is one of the envelope patterns that an export adds. */
gboolean sw_load_case_is_pattern(const SwLoadCase *load_case);
/* An item's number from 1, and its label if that differs: 12 (C7). labels may be NULL. */
char *sw_structure_name_item(GStrv labels, int index);

/* A node's edge; edge_count, which stands for the whole roof, if it is on none. */
int sw_structure_edge_of(const SwStructure *structure, int node);
gboolean sw_structure_is_on_gable(const SwStructure *structure, int node);
SwChoice sw_structure_name_edge(const SwStructure *structure, int edge);
gboolean sw_structure_is_sized(const SwStructure *structure); /* every group has a section */

/* Makes a group's section the exact annulus, and keeps its material. */
void sw_structure_set_tube(SwStructure *structure, int group, double outer_diameter,
                           double thickness);
double sw_structure_member_mass(const SwStructure *structure, int member);
/* Twice the vector area, whose length is the area itself for a flat polygon. */
SwVec3 sw_face_normal(const SwFrame *frame, const SwFace *face);
SwVec3 sw_face_middle(const SwFrame *frame, const SwFace *face); /* the mean of its corners */
/* Per node, m²: an equal share of each face that it is a corner of. */
double *sw_structure_node_areas(const SwStructure *structure);
