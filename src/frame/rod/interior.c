#include "frame/rod/interior.h"

#include "frame/rod/small.h"

#include <cblas.h>

#define ENDS SW_MEMBER_FREEDOMS
#define INNER SW_INNER_FREEDOMS
#define ALL SW_ROD_COORDINATES

/* On the freedoms of the two ends, and then those of the inner nodes. */
typedef double RodMatrix[ALL][ALL];

static int first_freedom(int point)
{
    if (point == 0)
        return 0;
    return SW_NODE_FREEDOMS * (point == SW_BUCKLING_PARTS ? 1 : point + 1);
}

static void add_part(RodMatrix whole, int part, const SwMemberMatrix *matrix)
{
    for (int a = 0; a < 2; a++)
        for (int b = 0; b < 2; b++)
            for (int i = 0; i < SW_NODE_FREEDOMS; i++) {
                double *row = &whole[first_freedom(part + a) + i][first_freedom(part + b)];
                for (int j = 0; j < SW_NODE_FREEDOMS; j++)
                    row[j] += matrix->at[SW_NODE_FREEDOMS * a + i][SW_NODE_FREEDOMS * b + j];
            }
}

static SwBeam part_of(const SwRod *rod, int part)
{
    return sw_beam_between(rod->points[part], rod->points[part + 1], rod->section);
}

/* [Ψ, L⁻ᵀ]: the inner nodes' displacements per unit of each coordinate. */
static void find_shapes(const SwRod *rod, double shapes[INNER][ALL])
{
    RodMatrix elastic = {0};
    for (int part = 0; part < SW_BUCKLING_PARTS; part++) {
        const SwBeam beam = part_of(rod, part);
        SwMemberMatrix matrix;
        sw_beam_stiffness(&beam, &matrix);
        add_part(elastic, part, &matrix);
    }
    double inverse[INNER * INNER];
    for (int i = 0; i < INNER; i++)
        memcpy(&inverse[i * INNER], &elastic[ENDS + i][ENDS], sizeof(double[INNER]));
    sw_small_invert_factor(inverse, INNER);

    double half[INNER * ENDS];
    cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, INNER, ENDS, INNER, 1, inverse, INNER,
                elastic[ENDS], ALL, 0, half, ENDS);
    cblas_dgemm(CblasRowMajor, CblasTrans, CblasNoTrans, INNER, ENDS, INNER, -1, inverse, INNER,
                half, ENDS, 0, shapes[0], ALL);
    for (int i = 0; i < INNER; i++)
        for (int j = 0; j < INNER; j++)
            shapes[i][ENDS + j] = inverse[j * INNER + i];
}

void sw_rod_geometric(const SwRod *rod, const SwNodeVector *cuts, SwRodGeometric *result)
{
    RodMatrix nodal = {0};
    for (int part = 0; part < SW_BUCKLING_PARTS; part++) {
        const SwBeam beam = part_of(rod, part);
        const SwVec3 twice_mean = sw_vec3_add(cuts[part].linear, cuts[part + 1].linear);
        SwMemberMatrix matrix;
        sw_beam_geometric_stiffness(&beam, -sw_vec3_dot(twice_mean, beam.axes[0]) / 2, &matrix);
        add_part(nodal, part, &matrix);
    }
    double shapes[INNER][ALL];
    find_shapes(rod, shapes);

    /* Tᵀ K_G T, where T is [I, 0] on the ends and the shapes on the inner nodes. */
    RodMatrix half = {0};
    for (int i = 0; i < ALL; i++)
        memcpy(half[i], nodal[i], sizeof(double[ENDS]));
    cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, ALL, ALL, INNER, 1, &nodal[0][ENDS], ALL,
                shapes[0], ALL, 1, half[0], ALL);
    *result = (SwRodGeometric){0};
    memcpy(result->geometric, half, sizeof(double[ENDS][ALL]));
    cblas_dgemm(CblasRowMajor, CblasTrans, CblasNoTrans, ALL, ALL, INNER, 1, shapes[0], ALL,
                half[ENDS], ALL, 1, result->geometric[0], ALL);
}

void sw_rod_translations(const SwRod *rod, const double *coordinates, SwVec3 *translations)
{
    double shapes[INNER][ALL];
    find_shapes(rod, shapes);
    double nodal[ALL];
    memcpy(nodal, coordinates, sizeof(double[ENDS]));
    for (int i = 0; i < INNER; i++)
        nodal[ENDS + i] = cblas_ddot(ALL, shapes[i], 1, coordinates, 1);
    for (int point = 0; point <= SW_BUCKLING_PARTS; point++)
        memcpy(translations[point].at, &nodal[first_freedom(point)], sizeof(SwVec3));
}
