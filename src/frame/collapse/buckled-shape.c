/* (K − G_held − λ G_raised) φ = 0. Any shape with φᵀKφ = 1 bounds λ from above, by
 * (1 − φᵀG_held φ) / φᵀG_raised φ. The lowest mode of the load at that λ gives a better bound, and
 * repeating this is Newton's method on a convex function. */
#include "frame/collapse/buckled-shape.h"

#include "frame/buckling.h"
#include "frame/strut.h"

#define MODE_TOLERANCE 1e-4
#define FACTOR_TOLERANCE 1e-3 /* on the last change; the error is about its square */
#define MOST_PASSES 20
#define ROUNDING 1e-8 /* of the largest force in any member */
#define SAMPLES 16    /* along a span, to find its farthest point */

typedef struct {
    const SwCollapseMesh *mesh;
    const SwFrameState *held;
    const SwFrameState *raised;
    SwStrut *struts;
    SwBuckling *mode; /* NULL if nothing is compressed */
} Search;

static void search_clear(Search *search)
{
    g_free(search->struts);
    sw_buckling_free(search->mode);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static void push(int index, const double *coordinates, double *forces, gconstpointer user_data)
{
    sw_strut_geometric((const SwStrut *)user_data + index, coordinates, forces);
}

static gboolean buckle(Search *search, double held, double raised, const SwTask *task,
                       GError **error)
{
    const SwCollapseMesh *mesh = search->mesh;
    double most = 0;
    double rounding = 0;
    for (int m = 0; m < mesh->frame->member_count; m++) {
        SwMemberForces forces;
        for (int k = SW_AXIAL; k <= SW_SHEAR_Z; k++) {
            forces.at[k] =
                held * search->held->forces[m].at[k] + raised * search->raised->forces[m].at[k];
            rounding = fmax(rounding, ROUNDING * fabs(forces.at[k]));
        }
        sw_strut_init(&search->struts[m], mesh->frame, m, -forces.at[SW_AXIAL]);
        most = fmax(most, -forces.at[SW_AXIAL]);
    }
    g_clear_pointer(&search->mode, sw_buckling_free);
    if (most <= rounding)
        return TRUE;
    const SwBucklingProblem problem = {.symmetry = mesh->solver->symmetry,
                                       .systems = {mesh->system},
                                       .inner_count = SW_STRUT_COORDINATES,
                                       .geometric = push,
                                       .user_data = search->struts,
                                       .tolerance = MODE_TOLERANCE,
                                       .threads = 1,
                                       .wants_mode = TRUE};
    search->mode = sw_buckling_new(&problem, task, error);
    return search->mode != NULL;
}

static double own_factor(const Search *search)
{
    return search->mode != NULL ? search->mode->factor : INFINITY;
}

static double bound(const Search *search)
{
    double held = 0;
    double raised = 0;
    for (int m = 0; m < search->mesh->frame->member_count; m++) {
        const double *coordinates = sw_matrix_row(search->mode->coordinates, m);
        double forces[SW_MEMBER_FREEDOMS + SW_STRUT_COORDINATES];
        SwStrut unit = search->struts[m];
        unit.compression = 1;
        sw_strut_geometric(&unit, coordinates, forces);
        double work = 0;
        for (gsize k = 0; k < G_N_ELEMENTS(forces); k++)
            work += forces[k] * coordinates[k];
        held -= work * search->held->forces[m].at[SW_AXIAL];
        raised -= work * search->raised->forces[m].at[SW_AXIAL];
    }
    return (1 - held) / raised;
}

static gboolean find_factor(Search *search, double *factor, const SwTask *task, GError **error)
{
    *factor = 0;
    if (!buckle(search, 1, 0, task, error))
        return FALSE;
    if (own_factor(search) <= 1)
        return TRUE;
    if (!buckle(search, 0, 1, task, error))
        return FALSE;
    *factor = own_factor(search);
    if (isinf(*factor))
        return buckle(search, 1, 0, task, error);
    if (sw_frame_state_max_axial(search->held) == 0)
        return TRUE;
    *factor = bound(search);
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        const double last = *factor;
        if (!buckle(search, 1, last, task, error))
            return FALSE;
        if (isinf(own_factor(search)))
            break;
        *factor = bound(search);
        if (last - *factor < FACTOR_TOLERANCE * last)
            break;
    }
    return TRUE;
}

/* From the strut's slopes s = Ψ φ + R a, whose terms are those of the stations. */
static SwBow bow_of(const SwStations *stations, const SwStrut *strut, const double *coordinates)
{
    SwNodeVector ends[2];
    memcpy(ends, coordinates, sizeof ends);
    const SwVec3 shift = sw_vec3_sub(ends[1].linear, ends[0].linear);
    const double chord[] = {-sw_vec3_dot(strut->axes[1], shift) / strut->length,
                            sw_vec3_dot(strut->axes[0], shift) / strut->length};
    SwBow bow = {0};
    for (int p = 0; p < 2; p++) {
        const SwStrutPlane *plane = &strut->planes[p];
        const double *inner = coordinates + SW_MEMBER_FREEDOMS + SW_STRUT_TERMS * p;
        for (int i = 0; i < SW_STRUT_TERMS; i++) {
            double slope = 0;
            for (int end = 0; end < 2 && i < 2; end++)
                slope += plane->follow[i][end] *
                         (sw_vec3_dot(strut->axes[p], ends[end].angular) - chord[p]);
            for (int back = 0; back < 3 && back <= i; back++)
                slope += plane->root[i][back] * inner[i - back];
            for (int m = 0; m < SW_STATIONS; m++)
                bow.at[p][m] +=
                    stations->slope[i][m] / stations->bowing[m] * slope / sqrt(strut->length);
        }
    }
    return bow;
}

/* Of the shape's points on a span, the one that moves farthest, if it beats that so far. */
static void find_farthest(const Search *search, const SwBuckledShape *shape, int span,
                          SwVec3 *farthest)
{
    const SwStations *stations = &search->mesh->stations;
    const SwStrut *strut = &search->struts[span];
    const int *ends = search->mesh->frame->members[span].node;
    for (int i = 0; i <= SAMPLES; i++) {
        const double place = (double)i / SAMPLES;
        const double y = sw_stations_deflection(stations, shape->bows[span].at[1], place);
        const double z = -sw_stations_deflection(stations, shape->bows[span].at[0], place);
        SwVec3 point;
        for (int k = 0; k < 3; k++)
            point.at[k] = (1 - place) * shape->shifts[ends[0]].at[k] +
                          place * shape->shifts[ends[1]].at[k] +
                          strut->length * (y * strut->axes[0].at[k] + z * strut->axes[1].at[k]);
        if (sw_vec3_dot(point, point) > sw_vec3_dot(*farthest, *farthest))
            *farthest = point;
    }
}

gboolean sw_buckled_shape_init(SwBuckledShape *shape, const SwCollapseMesh *mesh,
                               const SwFrameState *held, const SwFrameState *raised,
                               const SwTask *task, GError **error)
{
    const SwFrame *frame = mesh->frame;
    *shape = (SwBuckledShape){0};
    g_auto(Search) search = {.mesh = mesh,
                             .held = held,
                             .raised = raised,
                             .struts = g_new(SwStrut, frame->member_count)};
    if (!find_factor(&search, &shape->factor, task, error))
        return FALSE;
    if (search.mode == NULL || isinf(search.mode->factor))
        return TRUE;

    shape->shifts = g_new0(SwVec3, frame->node_count);
    shape->bows = g_new0(SwBow, frame->member_count);
    for (int n = 0; n < frame->node_count; n++)
        shape->shifts[n] = search.mode->shape[n].linear;
    SwVec3 farthest = sw_vec3(0, 0, 0);
    for (int m = 0; m < frame->member_count; m++) {
        shape->bows[m] =
            bow_of(&mesh->stations, &search.struts[m], sw_matrix_row(search.mode->coordinates, m));
        find_farthest(&search, shape, m, &farthest);
    }
    /* Downwards, which is mostly the worse sign. */
    const double scale = copysign(1 / sw_vec3_length(farthest), -farthest.z);
    for (int n = 0; n < frame->node_count; n++)
        shape->shifts[n] = sw_vec3_scale(shape->shifts[n], scale);
    for (int m = 0; m < frame->member_count; m++)
        for (int k = 0; k < SW_SPAN_MODES; k++)
            shape->bows[m].at[k / SW_STATIONS][k % SW_STATIONS] *= scale;
    return TRUE;
}

void sw_buckled_shape_clear(SwBuckledShape *shape)
{
    g_clear_pointer(&shape->shifts, g_free);
    g_clear_pointer(&shape->bows, g_free);
}
