#include "frame/modal/results.h"

#include "base/simd.h"

#include <cblas.h>

void sw_node_rows_clear(SwNodeRows *rows)
{
    g_free(rows->turned);
}

SwNodeRows sw_columns_node_rows(const SwColumns *vectors, int index)
{
    const SwNodeFreedoms *node = &vectors->freedoms->nodes[index];
    const int count = vectors->count;
    SwNodeRows rows = {0};
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        rows.rows[k] = vectors->data + (gsize)MAX(node->equation[k], 0) * vectors->stride;
        rows.signs[k] = node->sign[k];
    }
    if (node->axes == NULL)
        return rows;
    rows.turned = g_new0(double, 3 * count);
    for (int k = 0; k < 3; k++)
        for (int a = 0; a < 3; a++)
            cblas_daxpy(count, rows.signs[3 + a] * node->axes[a].at[k], rows.rows[3 + a], 1,
                        rows.turned + k * count, 1);
    for (int k = 0; k < 3; k++) {
        rows.rows[3 + k] = rows.turned + k * count;
        rows.signs[3 + k] = 1;
    }
    return rows;
}

static inline SwNodeVector in_mode(const SwNodeRows *node, int mode)
{
    const double *signs = node->signs;
    const double *const *rows = node->rows;
    return (SwNodeVector){.linear = sw_vec3(signs[0] * rows[0][mode], signs[1] * rows[1][mode],
                                            signs[2] * rows[2][mode]),
                          .angular = sw_vec3(signs[3] * rows[3][mode], signs[4] * rows[4][mode],
                                             signs[5] * rows[5][mode])};
}

SW_WIDEST_LOOP static void fill_forces(SwBeam beam, SwNodeRows start, SwNodeRows end, int count,
                                       double *restrict forces)
{
#pragma GCC ivdep
    for (int m = 0; m < count; m++) {
        const SwNodeVector first = in_mode(&start, m);
        const SwNodeVector second = in_mode(&end, m);
        const SwMemberForces result = sw_beam_forces(&beam, &first, &second);
        for (int k = 0; k < SW_FORCE_COUNT; k++)
            forces[(gsize)k * count + m] = result.at[k];
    }
}

static void beam_forces(const SwColumns *vectors, int member, const SwBeam *beam, SwMatrix *forces)
{
    const SwFrame *frame = vectors->freedoms->symmetry->frame;
    g_auto(SwNodeRows) start = sw_columns_node_rows(vectors, frame->members[member].node[0]);
    g_auto(SwNodeRows) end = sw_columns_node_rows(vectors, frame->members[member].node[1]);
    fill_forces(*beam, start, end, vectors->count, forces->data);
}

void sw_columns_member_forces(const SwColumns *vectors, int member, SwMatrix *forces)
{
    const SwBeam beam = sw_beam_of_member(vectors->freedoms->symmetry->frame, member);
    beam_forces(vectors, member, &beam, forces);
}

/* Adds what a held node exerts on one of its members. */
static void add_member_end(const SwColumns *vectors, int member, int node, SwMatrix *reactions)
{
    const SwFrame *frame = vectors->freedoms->symmetry->frame;
    const SwBeam beam = sw_beam_of_member(frame, member);
    const gboolean second = frame->members[member].node[1] == node;
    const int moment = second ? SW_MOMENT_Y_END : SW_MOMENT_Y_START;
    const int local[] = {SW_AXIAL, SW_SHEAR_Y, SW_SHEAR_Z, SW_TORSION, moment, moment + 1};
    g_autofree double *values = g_new(double, (gsize)SW_FORCE_COUNT * vectors->count);
    SwMatrix forces = {.rows = SW_FORCE_COUNT, .columns = vectors->count, .data = values};
    beam_forces(vectors, member, &beam, &forces);
    for (int k = 0; k < reactions->rows; k++)
        for (int a = 0; a < 3 && sw_node_is_held(&frame->nodes[node], k); a++)
            cblas_daxpy(vectors->count, (second ? 1 : -1) * beam.axes[a].at[k % 3],
                        sw_matrix_row(&forces, local[k - k % 3 + a]), 1,
                        sw_matrix_row(reactions, k), 1);
}

static void subtract_spring(const SwNodeRows *moved, int freedom, double stiffness,
                            SwMatrix *reactions)
{
    cblas_daxpy(reactions->columns, -stiffness * moved->signs[freedom], moved->rows[freedom], 1,
                sw_matrix_row(reactions, freedom), 1);
}

void sw_columns_node_reactions(const SwColumns *vectors, int node, SwMatrix *reactions)
{
    const SwFrame *frame = vectors->freedoms->symmetry->frame;
    const SwIncidence *members = vectors->freedoms->symmetry->members_at;
    const SwIncidence *links = vectors->freedoms->symmetry->links_at;
    memset(reactions->data, 0, sizeof(double) * reactions->rows * reactions->columns);
    for (int i = members->first[node]; i < members->first[node + 1]; i++)
        add_member_end(vectors, members->items[i].edge, node, reactions);
    for (int i = links->first[node]; i < links->first[node + 1]; i++) {
        g_auto(SwNodeRows) other = sw_columns_node_rows(vectors, links->items[i].other);
        for (int k = 0; k < reactions->rows; k++)
            if (sw_node_is_held(&frame->nodes[node], k))
                subtract_spring(&other, k, frame->links[links->items[i].edge].stiffness[k],
                                reactions);
    }
    g_auto(SwNodeRows) own = sw_columns_node_rows(vectors, node);
    for (int k = 0; k < reactions->rows; k++)
        subtract_spring(&own, k, frame->nodes[node].springs[k], reactions);
}

SwColumns sw_modes_get_columns(const SwModes *modes)
{
    const SwClassModes *group = modes->shapes->groups[0];
    g_assert(modes->shapes->group_count == 1 && group->count == modes->count);
    return (SwColumns){.freedoms = group->freedoms,
                       .data = group->vectors->data,
                       .count = group->count,
                       .stride = group->count};
}

static void apply_signs(const SwModes *modes, SwMatrix *results)
{
    for (int row = 0; row < results->rows && modes->shapes->flipped; row++)
        for (int m = 0; m < modes->count; m++)
            sw_matrix_row(results, row)[m] *= modes->shapes->places[m].sign;
}

void sw_modes_member_forces(const SwModes *modes, int member, SwMatrix *forces)
{
    const SwColumns vectors = sw_modes_get_columns(modes);
    sw_columns_member_forces(&vectors, member, forces);
    apply_signs(modes, forces);
}

void sw_modes_reactions(const SwModes *modes, int node, SwMatrix *reactions)
{
    const SwColumns vectors = sw_modes_get_columns(modes);
    sw_columns_node_reactions(&vectors, node, reactions);
    apply_signs(modes, reactions);
}

void sw_modes_link_stretch(const SwModes *modes, int link, SwMatrix *stretch)
{
    const SwColumns vectors = sw_modes_get_columns(modes);
    memset(stretch->data, 0, sizeof(double) * stretch->rows * stretch->columns);
    for (int end = 0; end < 2; end++) {
        g_auto(SwNodeRows) node =
            sw_columns_node_rows(&vectors, sw_modes_get_frame(modes)->links[link].node[end]);
        for (int k = 0; k < stretch->rows; k++)
            subtract_spring(&node, k, end == 0 ? 1 : -1, stretch);
    }
    apply_signs(modes, stretch);
}
