/* A three-dimensional frame of straight beams. SI units throughout. */
#pragma once

#include "base/vec3.h"

#include <glib.h>

#define SW_NODE_FREEDOMS 6 /* ux, uy, uz, rx, ry, rz in global axes */
#define SW_MEMBER_FREEDOMS 12

/* Bit i holds freedom i at zero. */
typedef enum {
    SW_FREE = 0,
    SW_PINNED = 0x07,
    SW_CLAMPED = 0x3f,
} SwRestraint;

typedef struct {
    SwVec3 position;
    double mass; /* kg, on the three translations */
    SwRestraint restraint;
    double springs[SW_NODE_FREEDOMS]; /* to the ground, in global axes: N/m and N·m/rad */
} SwNode;

static inline gboolean sw_node_is_held(const SwNode *node, int freedom)
{
    return (node->restraint >> freedom) & 1;
}

/* Whether the ground exerts anything on the node, by holding it or through a spring. */
static inline gboolean sw_node_is_support(const SwNode *node)
{
    gboolean sprung = FALSE;
    for (int k = 0; k < SW_NODE_FREEDOMS; k++)
        sprung |= node->springs[k] > 0;
    return node->restraint != SW_FREE || sprung;
}

typedef struct {
    double young_modulus;
    double shear_modulus;
    double area;
    double inertia_y; /* resists bending in the local x-z plane, with shear_area_z */
    double inertia_z;
    double torsion_constant;
    double shear_area_y; /* Timoshenko's; 0 for an Euler-Bernoulli beam */
    double shear_area_z;
} SwSection;

gboolean sw_section_equal(const SwSection *a, const SwSection *b);

#define SW_HINGE INFINITY

typedef struct {
    int node[2];
    int section;
    double roll; /* rad, right-handed about local x */
    /* Per end, about local x, y and z: the turn of the beam against its node, in rad per N·m. 0 is
     * rigid, and SW_HINGE is free. */
    SwVec3 end_flexibility[2];
} SwMember;

/* Hinged against bending at both ends. */
static inline SwMember sw_member_hinged(int first, int second, int section)
{
    const SwVec3 hinge = sw_vec3(0, SW_HINGE, SW_HINGE);
    return (SwMember){
        .node = {first, second}, .section = section, .end_flexibility = {hinge, hinge}};
}

/* A bearing: springs in global axes between two nodes at one place. */
typedef struct {
    int node[2];
    double stiffness[SW_NODE_FREEDOMS];
} SwLink;

/* Two unrestrained nodes at one place that share every motion but the rotation about an axis:
 * a joint of seven freedoms. */
typedef struct {
    int node[2];
    SwVec3 axis; /* unit length */
} SwSwivel;

typedef struct {
    int node_count;
    int member_count;
    int section_count;
    int swivel_count;
    int link_count;
    SwNode *nodes;
    SwMember *members;
    SwSection *sections;
    SwSwivel *swivels;
    SwLink *links;
} SwFrame;

/* Zeros, for the caller to fill. */
SwFrame *sw_frame_new(int nodes, int members, int sections, int swivels);
void sw_frame_add_link(SwFrame *frame, const SwLink *link);
SwFrame *sw_frame_copy(const SwFrame *frame);
void sw_frame_free(SwFrame *frame);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwFrame, sw_frame_free)

/* A displacement or a load at one node. A field is an array of these, one per node. */
typedef union SwNodeVector {
    struct {
        SwVec3 linear;  /* m or N */
        SwVec3 angular; /* rad or N·m */
    };
    double at[SW_NODE_FREEDOMS];
} SwNodeVector;

/* Local x runs from a member's first node to its second; y is level (global Z × x; global Y for
 * a member within 0.001 rad of upright); z = x × y; then both turn by the roll. Each force is what
 * the part towards the second node exerts on the part towards the first, so tension is positive. */
typedef enum {
    SW_AXIAL,
    SW_SHEAR_Y,
    SW_SHEAR_Z,
    SW_TORSION,
    SW_MOMENT_Y_START,
    SW_MOMENT_Z_START,
    SW_MOMENT_Y_END,
    SW_MOMENT_Z_END,
    SW_FORCE_COUNT,
} SwForce;

typedef struct {
    double at[SW_FORCE_COUNT];
} SwMemberForces;

/* √(M_y² + M_z²) at the worse end. */
double sw_member_moment(const SwMemberForces *forces);

double sw_frame_member_length(const SwFrame *frame, int member);
SwBox sw_frame_box(const SwFrame *frame);
double sw_frame_total_mass(const SwFrame *frame);
/* The mass that ground motion along the axis can set moving. */
double sw_frame_free_mass(const SwFrame *frame, SwAxis axis);

/* Results of a frame under one load, or the peaks of a combination of loads. */
typedef struct {
    int node_count;
    int member_count;
    SwNodeVector *displacements; /* per node */
    SwMemberForces *forces;      /* per member */
    SwVec3 *reactions;           /* per node, what the support exerts; 0 where free */
    SwVec3 *reaction_moments;    /* likewise */
    SwVec3 base_force;           /* the sum of the reactions */
} SwFrameState;

SwFrameState *sw_frame_state_new(const SwFrame *frame); /* zeros */
/* The forces and reactions that go with a displacement field. */
SwFrameState *sw_frame_state_from_displacements(const SwFrame *frame,
                                                const SwNodeVector *displacements);
void sw_frame_state_free(SwFrameState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwFrameState, sw_frame_state_free)

void sw_frame_state_add(SwFrameState *sum, double factor, const SwFrameState *state);
/* Raises every value of peaks to the magnitude of the same value in state, if that is larger. */
void sw_frame_state_raise(SwFrameState *peaks, const SwFrameState *state);
double sw_frame_state_max_displacement(const SwFrameState *state);
double sw_frame_state_max_moment(const SwFrameState *state);
double sw_frame_state_max_axial(const SwFrameState *state); /* magnitude */

/* ½ uᵀKu, and its part in the members' bending, shear and twist, of a state in which forces match
 * displacements. */
typedef struct {
    double total;
    double bending;
} SwStrainEnergy;

SwStrainEnergy sw_frame_strain_energy(const SwFrame *frame, const SwFrameState *state);
