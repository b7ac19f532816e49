#include "frame/collapse/chord.h"

#include "base/simd.h"

/* Where the blocks of a member's matrix start. The first node's translation mirrors the second's.
 */
enum {
    FIRST_TURN = 3,
    SHIFT = 6,
    SECOND_TURN = 9
};

static inline SwVec3 add_scaled(SwVec3 sum, double factor, SwVec3 term)
{
    return sw_vec3_add(sum, sw_vec3_scale(term, factor));
}

void sw_rotation_turn(SwRotation *rotation, SwVec3 spin)
{
    const double angle = sw_vec3_length(spin);
    if (angle == 0)
        return;
    const SwVec3 half = sw_vec3_scale(spin, sin(angle / 2) / angle);
    const double cosine = cos(angle / 2);
    for (int k = 0; k < 3; k++) {
        const SwVec3 swing = sw_vec3_cross(half, rotation->axes[k]);
        rotation->axes[k] =
            add_scaled(rotation->axes[k], 2, add_scaled(sw_vec3_cross(half, swing), cosine, swing));
    }
}

static inline SwVec3 rotate(const SwRotation *rotation, SwVec3 vector)
{
    const SwVec3 *axes = rotation->axes;
    return add_scaled(add_scaled(sw_vec3_scale(axes[0], vector.x), vector.y, axes[1]), vector.z,
                      axes[2]);
}

/* The end's axis whose part along the chord is the sine of its turn in a plane. */
static inline SwVec3 tilting_axis(const SwChord *chord, int plane, int end)
{
    return plane == 0 ? chord->across[end][1] : sw_vec3_scale(chord->across[end][0], -1);
}

/* Gives the derivative of the angle by its sine. */
static inline double set_angle(SwChord *chord, int index, double sine)
{
    chord->deformation[index] = asin(sine);
    chord->secants[index] = 1 / sqrt(1 - sine * sine);
    chord->tangents[index] = sine * chord->secants[index];
    return chord->secants[index];
}

void sw_chord_init(SwChord *chord, const SwBeam *beam, const gboolean resists[SW_DEFORMATIONS],
                   SwVec3 shift, const SwRotation *first, const SwRotation *second)
{
    const SwVec3 reach = add_scaled(shift, beam->length, beam->axes[0]);
    *chord = (SwChord){.length = sw_vec3_length(reach),
                       .across = {{rotate(first, beam->axes[1]), rotate(first, beam->axes[2])},
                                  {rotate(second, beam->axes[1]), rotate(second, beam->axes[2])}}};
    const SwVec3 along = chord->along = sw_vec3_scale(reach, 1 / chord->length);
    /* As a difference of squares, which keeps the digits of a small stretch. */
    chord->deformation[SW_STRETCH] =
        sw_vec3_dot(shift, add_scaled(reach, beam->length, beam->axes[0])) /
        (chord->length + beam->length);
    chord->gradient[SW_STRETCH].by[0] = along;
    for (int turn = 0; turn < 4; turn++) {
        if (!resists[SW_TURN + turn])
            continue;
        const SwVec3 axis = tilting_axis(chord, turn / 2, turn % 2);
        const double sine = sw_vec3_dot(along, axis);
        const double secant = set_angle(chord, SW_TURN + turn, sine);
        SwVec3 *by = chord->gradient[SW_TURN + turn].by;
        by[0] = sw_vec3_scale(add_scaled(axis, -sine, along), secant / chord->length);
        by[1 + turn % 2] = sw_vec3_scale(sw_vec3_cross(axis, along), secant);
    }
    if (resists[SW_TWIST]) {
        const SwVec3 *a = chord->across[0];
        const SwVec3 *b = chord->across[1];
        const double secant =
            set_angle(chord, SW_TWIST, (sw_vec3_dot(a[1], b[0]) - sw_vec3_dot(a[0], b[1])) / 2);
        const SwVec3 axis = sw_vec3_sub(sw_vec3_cross(a[1], b[0]), sw_vec3_cross(a[0], b[1]));
        chord->gradient[SW_TWIST].by[1] = sw_vec3_scale(axis, secant / 2);
        chord->gradient[SW_TWIST].by[2] = sw_vec3_scale(axis, -secant / 2);
    }
}

void sw_chord_deform(const SwChord *chord, const SwNodeVector ends[2],
                     double changes[SW_DEFORMATIONS])
{
    const SwVec3 shift = sw_vec3_sub(ends[1].linear, ends[0].linear);
    for (int d = 0; d < SW_DEFORMATIONS; d++) {
        const SwVec3 *by = chord->gradient[d].by;
        changes[d] = sw_vec3_dot(by[0], shift) + sw_vec3_dot(by[1], ends[0].angular) +
                     sw_vec3_dot(by[2], ends[1].angular);
    }
}

void sw_chord_end_loads(const SwChord *chord, const double forces[SW_DEFORMATIONS],
                        SwNodeVector loads[2])
{
    SwChordGradient sum = {0};
    for (int d = 0; d < SW_DEFORMATIONS; d++)
        for (int part = 0; part < 3; part++)
            sum.by[part] = add_scaled(sum.by[part], forces[d], chord->gradient[d].by[part]);
    loads[0] = (SwNodeVector){.linear = sw_vec3_scale(sum.by[0], -1), .angular = sum.by[1]};
    loads[1] = (SwNodeVector){.linear = sum.by[0], .angular = sum.by[2]};
}

/* Adds the second derivatives of t·b, where b turns with one end, and of the chord's length. */
static inline void add_bending(const SwChord *chord, const double *forces, SwMemberMatrix *matrix)
{
    const SwVec3 t = chord->along;
    const double per_length = 1 / chord->length;
    for (int end = 0; end < 2; end++) {
        SwVec3 b = sw_vec3(0, 0, 0);
        for (int plane = 0; plane < 2; plane++) {
            const int d = SW_TURN + 2 * plane + end;
            b = add_scaled(b, forces[d] * chord->secants[d], tilting_axis(chord, plane, end));
        }
        const double dot = sw_vec3_dot(t, b);
        const SwVec3 side = sw_vec3_scale(add_scaled(b, -dot, t), per_length * per_length);
        const SwVec3 lever = sw_vec3_cross(b, t);
        const double taut = (forces[SW_STRETCH] / 2 - dot * per_length) * per_length;
        const double swing[3][3] = {{0, b.z, -b.y}, {-b.z, 0, b.x}, {b.y, -b.x, 0}};
        const int turn = end == 0 ? FIRST_TURN : SECOND_TURN;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                const double same = i == j;
                const double coupling = (swing[i][j] - t.at[i] * lever.at[j]) * per_length;
                matrix->at[SHIFT + i][SHIFT + j] +=
                    taut * (same - t.at[i] * t.at[j]) - t.at[i] * side.at[j] - side.at[i] * t.at[j];
                matrix->at[SHIFT + i][turn + j] += coupling;
                matrix->at[turn + j][SHIFT + i] += coupling;
                matrix->at[turn + i][turn + j] +=
                    (t.at[i] * b.at[j] + b.at[i] * t.at[j]) / 2 - dot * same;
            }
        }
    }
}

/* Adds those of a·b, where a turns with the first end and b with the second. */
static inline void add_twisting(SwVec3 a, SwVec3 b, SwMemberMatrix *matrix)
{
    const double dot = sw_vec3_dot(a, b);
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            const double diagonal = i == j ? dot : 0;
            const double own = (a.at[i] * b.at[j] + b.at[i] * a.at[j]) / 2 - diagonal;
            const double coupling = diagonal - b.at[i] * a.at[j];
            matrix->at[FIRST_TURN + i][FIRST_TURN + j] += own;
            matrix->at[SECOND_TURN + i][SECOND_TURN + j] += own;
            matrix->at[FIRST_TURN + i][SECOND_TURN + j] += coupling;
            matrix->at[SECOND_TURN + j][FIRST_TURN + i] += coupling;
        }
    }
}

SW_WIDE_LOOP void sw_chord_stiffness(const SwChord *chord, const SwChordResponse *response,
                                     SwMemberMatrix *matrix)
{
    const double *forces = response->forces;
    double rows[SW_DEFORMATIONS][SW_MEMBER_FREEDOMS] = {0};
    for (int d = 0; d < SW_DEFORMATIONS; d++) {
        memcpy(&rows[d][SHIFT], &chord->gradient[d].by[0], sizeof(SwVec3));
        memcpy(&rows[d][FIRST_TURN], &chord->gradient[d].by[1], sizeof(SwVec3));
        memcpy(&rows[d][SECOND_TURN], &chord->gradient[d].by[2], sizeof(SwVec3));
    }
    double pushes[SW_DEFORMATIONS][SW_MEMBER_FREEDOMS];
    for (int d = 0; d < SW_DEFORMATIONS; d++) {
#pragma omp simd
        for (int j = 0; j < SW_MEMBER_FREEDOMS; j++) {
            double sum = forces[d] * chord->tangents[d] * rows[d][j]; /* from the arcsine */
            for (int e = 0; e < SW_DEFORMATIONS; e++)
                sum += response->stiffness[d][e] * rows[e][j];
            pushes[d][j] = sum;
        }
    }
    for (int i = FIRST_TURN; i < SW_MEMBER_FREEDOMS; i++) {
#pragma omp simd
        for (int j = 0; j < SW_MEMBER_FREEDOMS; j++) {
            double sum = 0;
            for (int d = 0; d < SW_DEFORMATIONS; d++)
                sum += rows[d][i] * pushes[d][j];
            matrix->at[i][j] = sum;
        }
    }
    add_bending(chord, forces, matrix);
    const double torque = forces[SW_TWIST] * chord->secants[SW_TWIST] / 2;
    add_twisting(sw_vec3_scale(chord->across[0][1], torque), chord->across[1][0], matrix);
    add_twisting(sw_vec3_scale(chord->across[0][0], -torque), chord->across[1][1], matrix);
    for (int i = FIRST_TURN; i < SW_MEMBER_FREEDOMS; i++)
        for (int j = 0; j < 3; j++)
            matrix->at[i][j] = -matrix->at[i][SHIFT + j];
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < SW_MEMBER_FREEDOMS; j++)
            matrix->at[i][j] = -matrix->at[SHIFT + i][j];
}
