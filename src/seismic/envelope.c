/* With ρ = L Lᵀ, modal weights L z with ‖z‖ = 1 give a result of modal peaks r the value (Lᵀr)·z,
 * which never passes its CQC value ‖Lᵀr‖. So the task is to cover the directions of the
 * significant results with a few vectors z, and then to scale them up. */
#include "frame/state.h"
#include "seismic/cover.h"
#include "seismic/significance.h"

#include <cblas.h>
#include <glib/gi18n-lib.h>
#include <lapacke.h>
#include <shellwave/error.h>

/* The search keeps the directions that hold all but this much of every row's squared length. */
#define LOST_LENGTH 0.004
#define MOST_DIRECTIONS 64
/* Keeps the lowest ratio from rounding to just below 1. */
#define MARGIN 1e-9

/* Appends rows of modal values per unit amplitude, as modal peaks over the CQC value. */
static void append_rows(GArray *rows, const SwResponse *response, const double *values, int count,
                        double cqc)
{
    const int modes = response->modes->count;
    const guint first = rows->len;
    g_array_append_vals(rows, values, count * modes);
    double *added = &g_array_index(rows, double, first);
    for (int row = 0; row < count; row++)
        for (int m = 0; m < modes; m++)
            added[row * modes + m] *= response->amplitudes[m] / cqc;
}

static void append_member_rows(GArray *moments, GArray *singles, const SwResponse *response,
                               SwLargestResults largest)
{
    const SwFrameState *cqc = response->cqc;
    g_autoptr(SwMatrix) forces = sw_matrix_new(SW_FORCE_COUNT, response->modes->count);
    for (int m = 0; m < cqc->member_count; m++) {
        if (sw_modes_leading_member(response->modes, m) != m)
            continue;
        const double moment = sw_member_moment(&cqc->forces[m]);
        const double axial = cqc->forces[m].at[SW_AXIAL];
        sw_modes_member_forces(response->modes, m, forces);
        if (moment > SW_SIGNIFICANT_SHARE * largest.moment)
            append_rows(moments, response, sw_matrix_row(forces, SW_MOMENT_Y_START), SW_MOMENT_ROWS,
                        moment);
        if (axial > SW_SIGNIFICANT_SHARE * largest.axial)
            append_rows(singles, response, sw_matrix_row(forces, SW_AXIAL), 1, axial);
    }
}

static void append_support_rows(GArray *singles, const SwResponse *response,
                                SwLargestResults largest)
{
    const SwFrameState *cqc = response->cqc;
    const SwModes *modes = response->modes;
    g_autoptr(SwMatrix) values = sw_matrix_new(3, modes->count);
    for (int n = 0; n < cqc->node_count; n++) {
        for (int k = 0; k < 3 && sw_modes_leading_node(modes, n) == n; k++) {
            if (cqc->reactions[n].at[k] > SW_SIGNIFICANT_SHARE * largest.reaction) {
                sw_modes_reactions(modes, n, values);
                append_rows(singles, response, sw_matrix_row(values, k), 1,
                            cqc->reactions[n].at[k]);
            }
        }
    }
    for (int m = 0; m < modes->count; m++)
        values->data[m] = response->peaks[m].participation * pow(modes->omega[m], 2);
    append_rows(singles, response, values->data, 1, cqc->base_force.at[response->direction]);
}

static SwMatrix *significant_rows(const SwResponse *response, int *moment_count)
{
    const int modes = response->modes->count;
    const SwLargestResults largest = sw_largest_results(response->cqc);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) singles = g_array_new(FALSE, FALSE, sizeof(double));
    append_member_rows(all, singles, response, largest);
    append_support_rows(singles, response, largest);
    *moment_count = (int)all->len / (SW_MOMENT_ROWS * modes);
    g_array_append_vals(all, singles->data, singles->len);

    SwMatrix *rows = g_new(SwMatrix, 1);
    *rows = (SwMatrix){(int)all->len / modes, modes, (double *)all->data};
    g_array_free(all, FALSE);
    return rows;
}

/* L in the lower triangle. Modes of nearly equal period leave ρ singular but for the small shift.
 */
static SwMatrix *correlation_root(const SwResponse *response, GError **error)
{
    g_autoptr(SwMatrix) root = sw_matrix_copy(response->correlation);
    for (int m = 0; m < root->rows; m++)
        sw_matrix_row(root, m)[m] += 1e-10;
    if (LAPACKE_dpotrf(LAPACK_COL_MAJOR, 'U', root->rows, root->data, root->rows) == 0)
        return g_steal_pointer(&root);
    sw_fail(error, SW_ERROR_NUMERIC, _("The modes’ correlation matrix is not positive definite"));
    return NULL;
}

/* The rows' principal directions, most important first: directions × modes. */
static SwMatrix *principal_directions(const SwMatrix *rows, GError **error)
{
    const int size = rows->columns;
    g_autoptr(SwMatrix) directions = sw_matrix_new(size, size);
    cblas_dsyrk(CblasRowMajor, CblasUpper, CblasTrans, size, rows->rows, -1, rows->data, size, 0,
                directions->data, size);
    g_autofree double *values = g_new(double, size);
    if (!sw_matrix_eigen(directions, values, error))
        return NULL;

    directions->rows = MIN(size, MOST_DIRECTIONS);
    g_autoptr(SwMatrix) parts = sw_matrix_product(rows, SW_AS_IS, directions, SW_TRANSPOSED);
    int needed = 1;
    for (int r = 0; r < rows->rows; r++) {
        double lost = cblas_ddot(size, sw_matrix_row(rows, r), 1, sw_matrix_row(rows, r), 1);
        int kept = 0;
        for (; kept < parts->columns && lost > LOST_LENGTH; kept++)
            lost -= pow(sw_matrix_row(parts, r)[kept], 2);
        needed = MAX(needed, kept);
    }
    directions->rows = needed;
    return g_steal_pointer(&directions);
}

/* patterns × modes. */
static SwMatrix *find_weights(const SwResponse *response, const SwTask *task, GError **error)
{
    const int modes = response->modes->count;
    g_autoptr(SwMatrix) root = correlation_root(response, error);
    if (root == NULL)
        return NULL;
    SwCoverProblem problem = {.most_patterns = SW_ENVELOPE_MAX_PATTERNS,
                              .spread = SW_ENVELOPE_TARGET_RATIO * (1 - 1e-6)};
    g_autoptr(SwMatrix) rows = significant_rows(response, &problem.moment_count);
    if (!sw_task_continue(task, error))
        return NULL;
    cblas_dtrmm(CblasRowMajor, CblasRight, CblasLower, CblasNoTrans, CblasNonUnit, rows->rows,
                modes, 1, root->data, modes, rows->data, modes);
    g_autoptr(SwMatrix) directions = principal_directions(rows, error);
    if (directions == NULL)
        return NULL;

    g_autoptr(SwMatrix) reduced = sw_matrix_product(rows, SW_AS_IS, directions, SW_TRANSPOSED);
    problem.rows = reduced;
    g_autoptr(SwMatrix) patterns = sw_cover(&problem, task, error);
    if (patterns == NULL)
        return NULL;
    SwMatrix *weights = sw_matrix_product(patterns, SW_AS_IS, directions, SW_AS_IS);
    cblas_dtrmm(CblasRowMajor, CblasRight, CblasLower, CblasTrans, CblasNonUnit, weights->rows,
                modes, 1, root->data, modes, weights->data, modes);
    return weights;
}

/* Σ w S_A β M u, taken as K times the displacement so that it also holds for Ritz vectors.
 * Its sign makes it push along the ground motion. */
static void write_pattern(const SwResponse *response, const double *weights, SwNodeVector *loads)
{
    const SwModes *modes = response->modes;
    const SwFrame *frame = sw_modes_get_frame(modes);
    g_autofree double *amplitudes = g_new0(double, modes->count);
    double push = 0;
    for (int m = 0; m < modes->count; m++) {
        amplitudes[m] = weights[m] * response->amplitudes[m];
        push += weights[m] * response->peaks[m].mass_ratio * response->peaks[m].acceleration;
    }
    g_autofree SwNodeVector *field = g_new(SwNodeVector, frame->node_count);
    g_autofree SwMemberForces *forces = g_new(SwMemberForces, frame->member_count);
    sw_modes_superpose(modes, amplitudes, field);
    sw_frame_resist(frame, field, forces, loads);
    for (int n = 0; n < frame->node_count; n++) {
        for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
            const gboolean inertia = k < 3 && !sw_node_is_held(&frame->nodes[n], k);
            loads[n].at[k] = inertia ? copysign(1, push) * loads[n].at[k] : 0;
        }
    }
}

SwStaticLoad *sw_envelope_load_new(const SwSolver *solver, const SwResponse *response,
                                   const SwTask *task, GError **error)
{
    g_autoptr(SwMatrix) weights = find_weights(response, task, error);
    if (weights == NULL)
        return NULL;
    const int nodes = sw_solver_get_frame(solver)->node_count;
    g_autofree SwNodeVector *loads = g_new0(SwNodeVector, weights->rows * nodes);
    for (int p = 0; p < weights->rows; p++)
        write_pattern(response, sw_matrix_row(weights, p), loads + p * nodes);

    /* The scale comes from a static solution of the loads, as the user's own program would see
     * them. */
    g_autoptr(SwStaticLoad) unscaled =
        sw_static_load_new(solver, response, loads, weights->rows, error);
    if (unscaled == NULL)
        return NULL;
    for (int n = 0; n < weights->rows * nodes; n++)
        loads[n].linear = sw_vec3_scale(loads[n].linear, (1 + MARGIN) / unscaled->min_ratio);
    return sw_static_load_new(solver, response, loads, weights->rows, error);
}
