/* The largest eigenvalue 1/λ of L⁻¹ K_G L⁻ᵀ. A vector holds the equations of the frame's own nodes
 * and then each leading member's inner coordinates, on which L is the identity. So the band is
 * that of the frame with one element to a member.
 *
 * A member that is its own image keeps inner shapes of the other classes. They are coupled to
 * nothing, and are shapes of the whole frame too, so they cannot lower the result. */
#include "frame/rod/buckling.h"

#include "frame/lanczos.h"

#include <cblas.h>
#include <shellwave/parallel.h>

#define TOLERANCE 1e-4 /* on the residual; the eigenvalue's error goes with its square */
#define POINTS (SW_BUCKLING_PARTS + 1)

typedef struct {
    const SwRodFrame *frame;
    const SwRodState *state;
    const SwTask *task;
    SwRodGeometric *members;
    double largest[SW_MAX_CLASSES];
    SwMatrix *coordinates[SW_MAX_CLASSES]; /* of the mode: leading members × (e, a) */
} Problem;

typedef struct {
    const Problem *problem;
    const SwFreedoms *freedoms;
    const SwFactor *factor;
    double *equations;
    SwNodeVector *field;
    SwNodeVector *loads;
} Class;

static void spread_over_nodes(const Class *class, const double *vector)
{
    memcpy(class->equations, vector, sizeof *vector * class->freedoms->count);
    sw_factor_backward(class->factor, class->equations, 1);
    memset(class->field, 0, sizeof(SwNodeVector) * class->freedoms->symmetry->frame->node_count);
    sw_freedoms_scatter(class->freedoms, class->equations, class->field);
}

/* Reads a member's (e, a) once the vector is spread. Gives the root of its number of copies, by
 * which its inner coordinates are scaled in the vector. */
static double read_member(const Class *class, const double *vector, int index, double *coordinates)
{
    const SwSymmetry *symmetry = class->freedoms->symmetry;
    const int member = symmetry->leading_members[index];
    const double weight = sqrt(sw_symmetry_member_copies(symmetry, member));
    for (int end = 0; end < 2; end++)
        memcpy(&coordinates[SW_NODE_FREEDOMS * end],
               &class->field[symmetry->frame->members[member].node[end]], sizeof(SwNodeVector));
    const double *inner = &vector[class->freedoms->count + SW_INNER_FREEDOMS * index];
    for (int k = 0; k < SW_INNER_FREEDOMS; k++)
        coordinates[SW_MEMBER_FREEDOMS + k] = inner[k] * (1 / weight);
    return weight;
}

static void apply(const double *vector, double *product, gpointer user_data)
{
    const Class *class = user_data;
    const SwSymmetry *symmetry = class->freedoms->symmetry;
    spread_over_nodes(class, vector);
    memset(class->loads, 0, sizeof(SwNodeVector) * symmetry->frame->node_count);
    for (int i = 0; i < symmetry->leading_member_count; i++) {
        double coordinates[SW_ROD_COORDINATES];
        double forces[SW_ROD_COORDINATES] = {0};
        const double weight = read_member(class, vector, i, coordinates);
        cblas_dgemv(CblasRowMajor, CblasNoTrans, SW_ROD_COORDINATES, SW_ROD_COORDINATES, weight,
                    class->problem->members[i].geometric[0], SW_ROD_COORDINATES, coordinates, 1, 1,
                    forces, 1);
        const int *ends = symmetry->frame->members[symmetry->leading_members[i]].node;
        for (int end = 0; end < 2; end++)
            for (int k = 0; k < SW_NODE_FREEDOMS; k++)
                class->loads[ends[end]].at[k] += weight * forces[SW_NODE_FREEDOMS * end + k];
        memcpy(&product[class->freedoms->count + SW_INNER_FREEDOMS * i],
               &forces[SW_MEMBER_FREEDOMS], sizeof(double[SW_INNER_FREEDOMS]));
    }
    sw_freedoms_gather(class->freedoms, class->loads, product);
    sw_factor_forward(class->factor, product, 1);
}

static gboolean iterate(Problem *problem, int number, const SwFreedoms *freedoms,
                        const SwFactor *factor, GError **error)
{
    const SwSymmetry *symmetry = freedoms->symmetry;
    const int members = symmetry->leading_member_count;
    g_autofree double *equations = g_new(double, freedoms->count + 1);
    g_autofree SwNodeVector *field = g_new(SwNodeVector, symmetry->frame->node_count);
    g_autofree SwNodeVector *loads = g_new(SwNodeVector, symmetry->frame->node_count);
    Class class = {problem, freedoms, factor, equations, field, loads};
    const SwOperator linear = {freedoms->count + SW_INNER_FREEDOMS * members, apply, &class};
    g_autoptr(SwLanczos) lanczos = sw_lanczos_new(&linear, NULL);
    g_autoptr(SwRitz) ritz = sw_lanczos_largest(lanczos, TOLERANCE, problem->task, error);
    if (ritz == NULL)
        return FALSE;

    problem->largest[number] = ritz->values[0];
    problem->coordinates[number] = sw_matrix_new(members, SW_ROD_COORDINATES);
    g_autoptr(SwMatrix) vector = sw_lanczos_vectors(lanczos, ritz);
    spread_over_nodes(&class, vector->data);
    for (int i = 0; i < members; i++)
        read_member(&class, vector->data, i, sw_matrix_row(problem->coordinates[number], i));
    return TRUE;
}

static gboolean solve_class(int number, int worker, gpointer user_data, GError **error)
{
    Problem *problem = user_data;
    const SwRodState *state = problem->state;
    if (number == 0)
        return iterate(problem, number, state->freedoms, state->factor, error);
    g_autoptr(SwFreedoms) freedoms = sw_freedoms_new(problem->frame->symmetry, number, SW_FREE);
    g_autoptr(SwBand) stiffness = sw_band_assemble(freedoms, state->stiffnesses);
    g_autoptr(SwFactor) factor = sw_factor_new(stiffness, problem->task, error);
    g_clear_pointer(&stiffness, sw_band_free);
    return factor != NULL && iterate(problem, number, freedoms, factor, error);
}

static gboolean prepare_member(int index, int worker, gpointer user_data, GError **error)
{
    const Problem *problem = user_data;
    const SwRod rod = sw_rod_frame_member(problem->frame, index);
    sw_rod_geometric(&rod, &problem->state->cuts[index * POINTS], &problem->members[index]);
    return TRUE;
}

static SwRodBuckling *lowest_mode(const Problem *problem)
{
    const SwSymmetry *symmetry = problem->frame->symmetry;
    int best = 0;
    for (int c = 1; c < symmetry->count; c++)
        best = problem->largest[c] > problem->largest[best] ? c : best;
    SwRodBuckling *buckling = g_new(SwRodBuckling, 1);
    *buckling = (SwRodBuckling){problem->largest[best] > 0 ? 1 / problem->largest[best] : INFINITY,
                                best, g_new(SwVec3, symmetry->leading_member_count * POINTS)};
    for (int i = 0; i < symmetry->leading_member_count; i++) {
        const SwRod rod = sw_rod_frame_member(problem->frame, i);
        sw_rod_translations(&rod, sw_matrix_row(problem->coordinates[best], i),
                            &buckling->shape[i * POINTS]);
    }
    return buckling;
}

SwRodBuckling *sw_rod_frame_buckle(const SwRodFrame *frame, const SwRodState *state, int threads,
                                   const SwTask *task, GError **error)
{
    g_assert(frame->parts == SW_BUCKLING_PARTS);
    const SwSymmetry *symmetry = frame->symmetry;
    g_autofree SwRodGeometric *members = g_new(SwRodGeometric, symmetry->leading_member_count);
    Problem problem = {.frame = frame, .state = state, .task = task, .members = members};
    const SwLoop prepare = {symmetry->leading_member_count, threads, NULL, prepare_member,
                            &problem};
    const SwLoop solve = {symmetry->count, threads, NULL, solve_class, &problem};
    const gboolean solved =
        sw_parallel_for(&prepare, task, error) && sw_parallel_for(&solve, task, error);
    SwRodBuckling *buckling = solved ? lowest_mode(&problem) : NULL;
    for (int c = 0; c < symmetry->count; c++)
        g_clear_pointer(&problem.coordinates[c], sw_matrix_free);
    return buckling;
}

void sw_rod_buckling_free(SwRodBuckling *buckling)
{
    g_free(buckling->shape);
    g_free(buckling);
}
