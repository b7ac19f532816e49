/* One straight beam of round section. */
#pragma once

#include <shellwave/frame.h>

/* In global axes, on the six freedoms of the first end and then those of the second. */
typedef struct {
    double at[SW_MEMBER_FREEDOMS][SW_MEMBER_FREEDOMS];
} SwMemberMatrix;

typedef struct {
    SwVec3 axes[3]; /* local x, y, z */
    double length;
    double axial; /* EA / L */
    double twist; /* GJ / L */
    double near;  /* end moment per unit rotation of the same end: 4EI / L without shear */
    double far;   /* and of the other end: 2EI / L */
} SwBeam;

SwBeam sw_beam_between(SwVec3 start, SwVec3 end, const SwSection *section);
SwBeam sw_beam_of_member(const SwFrame *frame, int member);

void sw_beam_stiffness(const SwBeam *beam, SwMemberMatrix *matrix);
/* The stiffness that a compression (N) takes away: consistent, flexural terms only. */
void sw_beam_geometric_stiffness(const SwBeam *beam, double compression, SwMemberMatrix *matrix);

/* What the nodes exert on the beam's two ends, in global axes. */
void sw_beam_end_loads(const SwBeam *beam, const SwMemberForces *forces, SwNodeVector loads[2]);

/* Inline, so that a loop over many modes can be vectorised. */
static inline SwMemberForces sw_beam_forces(const SwBeam *beam, const SwNodeVector *start,
                                            const SwNodeVector *end)
{
    const SwVec3 *axes = beam->axes;
    const double per_length = 1 / beam->length;
    const SwVec3 shift = sw_vec3_sub(end->linear, start->linear);
    /* The ends' rotations from the chord. */
    const double chord_y = -sw_vec3_dot(axes[2], shift) * per_length;
    const double chord_z = sw_vec3_dot(axes[1], shift) * per_length;
    const double start_y = sw_vec3_dot(axes[1], start->angular) - chord_y;
    const double start_z = sw_vec3_dot(axes[2], start->angular) - chord_z;
    const double end_y = sw_vec3_dot(axes[1], end->angular) - chord_y;
    const double end_z = sw_vec3_dot(axes[2], end->angular) - chord_z;
    const double sway = (beam->near + beam->far) * per_length;
    return (SwMemberForces){{
        [SW_AXIAL] = beam->axial * sw_vec3_dot(axes[0], shift),
        [SW_SHEAR_Y] = -sway * (start_z + end_z),
        [SW_SHEAR_Z] = sway * (start_y + end_y),
        [SW_TORSION] =
            beam->twist * sw_vec3_dot(axes[0], sw_vec3_sub(end->angular, start->angular)),
        [SW_MOMENT_Y_START] = -(beam->near * start_y + beam->far * end_y),
        [SW_MOMENT_Z_START] = -(beam->near * start_z + beam->far * end_z),
        [SW_MOMENT_Y_END] = beam->far * start_y + beam->near * end_y,
        [SW_MOMENT_Z_END] = beam->far * start_z + beam->near * end_z,
    }};
}
