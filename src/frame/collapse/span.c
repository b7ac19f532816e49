/* With each station's stretch eliminated, a Newton step reads
 *
 *     H δa + Cᵀ δq = −r,    C δa − D δq + δv = −s,
 *
 * for changes δv of the deformations. So the flexibility is f = C H⁻¹ Cᵀ + D. H is diagonal until a
 * station yields. By Sylvester's law, the span with its nodes held has as many unstable modes as H
 * has negative pivots more than f. */
#include "frame/collapse/span.h"

#include "base/simd.h"

#define FORCES SW_SPAN_FORCES
#define MODES SW_SPAN_MODES
#define INLINE static inline __attribute__((always_inline))

typedef struct {
    double diagonal[MODES];                 /* of H, without the stations that have yielded */
    double coupling[MODES][FORCES + 1];     /* Cᵀ, and r */
    double flexibility[FORCES][FORCES + 1]; /* D and −s; later f and the same for δa eliminated */
} Equations;

void sw_span_init(SwSpan *span, const SwFrame *frame, int member, const SwBeam *beam,
                  const SwStations *stations, const SwFibres *fibres)
{
    const SwMember *item = &frame->members[member];
    const SwSection *section = &frame->sections[item->section];
    const double modulus = section->young_modulus;
    *span = (SwSpan){.stations = stations,
                     .fibres = fibres,
                     .beam = *beam,
                     .resists = {[SW_STRETCH] = TRUE, [SW_TWIST] = beam->twist > 0},
                     .rigidity = {modulus * section->area, modulus * section->inertia_y,
                                  modulus * section->inertia_z}};
    const double shear_areas[] = {section->shear_area_z, section->shear_area_y};
    for (int plane = 0; plane < 2; plane++) {
        if (shear_areas[plane] > 0)
            span->shear_compliance[plane] = 1 / (section->shear_modulus * shear_areas[plane]);
        for (int end = 0; end < 2; end++) {
            const double flexibility = item->end_flexibility[end].at[1 + plane];
            span->end_flexibility[2 * plane + end] = flexibility;
            span->resists[SW_TURN + 2 * plane + end] =
                isfinite(flexibility) && span->rigidity[1 + plane] > 0;
        }
    }
}

INLINE SwSectionVector strain_at(const SwSpan *span, const SwSpanState *state, int station)
{
    const double *shape = span->stations->curvature[station];
    double turns[2] = {0};
    for (int m = 0; m < SW_STATIONS; m++) {
        turns[0] += shape[m] * state->bow.at[0][m];
        turns[1] += shape[m] * state->bow.at[1][m];
    }
    const double per_length = 1 / span->beam.length;
    return (SwSectionVector){
        .at = {state->stretch[station], turns[0] * per_length, turns[1] * per_length}};
}

INLINE gboolean is_flowing(const SwSpan *span, int station, SwSectionVector strain)
{
    return span->has_flowed[station] ||
           sw_fibres_usage(span->fibres, strain, span->fibres->reach) > 1;
}

INLINE void pose_plane(const SwSpan *span, const SwSpanState *state, const double *deformation,
                       int plane, Equations *equations)
{
    const SwStations *stations = span->stations;
    const double length = span->beam.length;
    const double bending = span->rigidity[1 + plane] / length;
    const double compliance = span->shear_compliance[plane];
    const double axial = state->forces[SW_STRETCH];
    const double gain = 1 / (1 + axial * compliance); /* N* / N */
    const int first = SW_TURN + 2 * plane;
    const double *moments = &state->forces[first];
    double bowing = 0;
    double rest_bowing = 0;
    double slopes[2] = {0};
    for (int m = 0; m < SW_STATIONS; m++) {
        const int row = SW_STATIONS * plane + m;
        const double own = state->bow.at[plane][m];
        const double rest = span->rest.at[plane][m];
        const double give = bending > 0 ? length * stations->bowing[m] : 0;
        double *coupling = equations->coupling[row];
        equations->diagonal[row] = bending > 0 ? bending + axial * gain * give : 1;
        coupling[SW_STRETCH] = gain * gain * give * (own + rest);
        coupling[FORCES] = bending * own + axial * gain * give * (own + rest);
        for (int end = 0; end < 2; end++) {
            coupling[first + end] = span->resists[first + end] ? -stations->end_slope[end][m] : 0;
            coupling[FORCES] += coupling[first + end] * moments[end];
            slopes[end] += stations->end_slope[end][m] * own;
        }
        bowing += give * (own + rest) * (own + rest) / 2;
        rest_bowing += give * rest * rest / 2;
    }
    equations->flexibility[SW_STRETCH][SW_STRETCH] += 2 * compliance * gain * gain * gain * bowing;
    equations->flexibility[SW_STRETCH][FORCES] -= gain * gain * bowing - rest_bowing;
    const double shear = compliance / length;
    for (int end = 0; end < 2; end++) {
        double *row = equations->flexibility[first + end];
        if (!span->resists[first + end]) {
            row[first + end] = 1;
            continue;
        }
        const double spring = span->end_flexibility[2 * plane + end];
        row[first + end] = spring + shear;
        row[first + 1 - end] = span->resists[first + 1 - end] ? shear : 0;
        row[FORCES] = slopes[end] + spring * moments[end] + shear * (moments[0] + moments[1]) -
                      deformation[first + end];
    }
}

/* Adds to H and to the equations what a yielded station differs by from an elastic one. */
INLINE void add_flow(const SwSpan *span, int station, SwSectionVector strain, double axial,
                     SwSpanTangent *tangent, Equations *equations, double dense[MODES][MODES])
{
    SwSectionResponse section;
    sw_fibres_respond(span->fibres, strain, span->plastic[station], tangent->stiffening, &section);
    const double compliance = 1 / section.stiffness[0][0];
    const double lack = (axial - section.forces.at[0]) * compliance;
    tangent->stations[station].compliance = compliance;
    tangent->stations[station].lack = lack;
    const double weight = span->stations->weight[station];
    const double *shape = span->stations->curvature[station];
    for (int p = 0; p < 2; p++) {
        const double *stiffness = section.stiffness[1 + p];
        const double offset = tangent->stations[station].offset[p] = stiffness[0] * compliance;
        const double moment = section.forces.at[1 + p] + stiffness[0] * lack -
                              span->rigidity[1 + p] * strain.at[1 + p];
        double row[MODES];
        for (int q = 0; q < 2; q++) {
            const double change = stiffness[1 + q] - offset * section.stiffness[0][1 + q] -
                                  (p == q ? span->rigidity[1 + p] : 0);
            for (int m = 0; m < SW_STATIONS; m++)
                row[SW_STATIONS * q + m] = weight * change / span->beam.length * shape[m];
        }
        for (int m = 0; m < SW_STATIONS; m++) {
            const int i = SW_STATIONS * p + m;
            equations->coupling[i][SW_STRETCH] += weight * offset * shape[m];
            equations->coupling[i][FORCES] += weight * moment * shape[m];
#pragma omp simd
            for (int j = 0; j < MODES; j++)
                dense[i][j] += shape[m] * row[j];
        }
    }
}

/* Gauss and Jordan's elimination, with no exchanges: sides, of size × (FORCES + 1) values, becomes
 * the solution. Gives the number of negative pivots. */
INLINE int solve_dense(int size, double *matrix, double (*sides)[FORCES + 1])
{
    int negative = 0;
    for (int k = 0; k < size; k++) {
        const double per_pivot = 1 / matrix[k * size + k];
        negative += per_pivot < 0;
        double row[MODES];
        double side[FORCES + 1];
        for (int j = 0; j < size; j++)
            row[j] = matrix[k * size + j] * per_pivot;
        for (int j = 0; j <= FORCES; j++)
            side[j] = sides[k][j] * per_pivot;
        for (int i = 0; i < size; i++) {
            const double multiplier = matrix[i * size + k];
#pragma omp simd
            for (int j = 0; j < size; j++)
                matrix[i * size + j] -= multiplier * row[j];
#pragma omp simd
            for (int j = 0; j <= FORCES; j++)
                sides[i][j] -= multiplier * side[j];
        }
        memcpy(&matrix[k * size], row, sizeof(double) * size);
        memcpy(sides[k], side, sizeof side);
    }
    return negative;
}

/* Takes in the stations, and sets tangent->bow = −H⁻¹ [Cᵀ r]. */
INLINE void eliminate_bow(const SwSpan *span, const SwSpanState *state, Equations *equations,
                          SwSpanTangent *tangent)
{
    const double axial = state->forces[SW_STRETCH];
    const double compliance = 1 / span->rigidity[0];
    double dense[MODES][MODES];
    tangent->is_elastic = TRUE;
    for (int i = 0; i < SW_STATIONS; i++) {
        tangent->stations[i].compliance = compliance;
        tangent->stations[i].lack = axial * compliance - state->stretch[i];
        tangent->stations[i].offset[0] = tangent->stations[i].offset[1] = 0;
        const SwSectionVector strain = strain_at(span, state, i);
        if (is_flowing(span, i, strain)) {
            if (tangent->is_elastic)
                memset(dense, 0, sizeof dense);
            tangent->is_elastic = FALSE;
            add_flow(span, i, strain, axial, tangent, equations, dense);
        }
        const double share = span->stations->weight[i] * span->beam.length;
        double *row = equations->flexibility[SW_STRETCH];
        row[SW_STRETCH] += share * tangent->stations[i].compliance;
        row[FORCES] += share * (state->stretch[i] + tangent->stations[i].lack);
    }
    tangent->unstable_count = 0;
    for (int i = 0; i < MODES; i++) {
        const double scale = tangent->is_elastic ? -1 / equations->diagonal[i] : -1;
        for (int j = 0; j <= FORCES; j++)
            tangent->bow[i][j] = scale * equations->coupling[i][j];
        if (tangent->is_elastic)
            tangent->unstable_count += equations->diagonal[i] < 0;
        else
            dense[i][i] += equations->diagonal[i];
    }
    if (!tangent->is_elastic)
        tangent->unstable_count = solve_dense(MODES, (double *)dense, tangent->bow);
}

SW_WIDE_LOOP void sw_span_linearise(const SwSpan *span, const SwSpanState *state,
                                    const double deformation[SW_DEFORMATIONS],
                                    SwSpanTangent *tangent)
{
    Equations equations = {.flexibility = {[SW_STRETCH] = {[FORCES] = -deformation[SW_STRETCH]}}};
    for (int plane = 0; plane < 2; plane++)
        pose_plane(span, state, deformation, plane, &equations);
    eliminate_bow(span, state, &equations, tangent);

    double flexibility[FORCES * FORCES];
    double inverse[FORCES][FORCES + 1] = {0};
    for (int i = 0; i < FORCES; i++) {
        double *row = equations.flexibility[i];
        for (int m = 0; m < MODES; m++)
#pragma omp simd
            for (int j = 0; j <= FORCES; j++)
                row[j] -= equations.coupling[m][i] * tangent->bow[m][j];
        memcpy(&flexibility[i * FORCES], row, sizeof(double) * FORCES);
        inverse[i][i] = span->resists[i];
        inverse[i][FORCES] = -row[FORCES];
    }
    tangent->unstable_count -= solve_dense(FORCES, flexibility, inverse);

    SwChordResponse *response = &tangent->response;
    *response = (SwChordResponse){.forces[SW_TWIST] = span->beam.twist * deformation[SW_TWIST],
                                  .stiffness[SW_TWIST][SW_TWIST] = span->beam.twist};
    tangent->correction[SW_TWIST] = 0;
    for (int i = 0; i < FORCES; i++) {
        response->forces[i] = state->forces[i];
        memcpy(response->stiffness[i], inverse[i], sizeof(double) * FORCES);
        tangent->correction[i] = inverse[i][FORCES];
    }
}

SW_WIDE_LOOP void sw_span_recover(const SwSpan *span, const SwSpanTangent *tangent,
                                  const double deformation[SW_DEFORMATIONS], double share,
                                  SwSpanState *change)
{
    double forces[FORCES];
    for (int i = 0; i < FORCES; i++) {
        forces[i] = share * tangent->correction[i];
        for (int j = 0; j < FORCES; j++)
            forces[i] += tangent->response.stiffness[i][j] * deformation[j];
    }
    memcpy(change->forces, forces, sizeof forces);
    for (int plane = 0; plane < 2; plane++) {
        for (int m = 0; m < SW_STATIONS; m++) {
            const double *row = tangent->bow[SW_STATIONS * plane + m];
            double sum = share * row[FORCES];
            for (int j = 0; j < FORCES; j++)
                sum += row[j] * forces[j];
            change->bow.at[plane][m] = sum;
        }
    }
    for (int i = 0; i < SW_STATIONS; i++) {
        change->stretch[i] = share * tangent->stations[i].lack +
                             tangent->stations[i].compliance * forces[SW_STRETCH];
        if (tangent->is_elastic)
            continue;
        const SwSectionVector strain = strain_at(span, change, i);
        const double *offset = tangent->stations[i].offset;
        change->stretch[i] -= offset[0] * strain.at[1] + offset[1] * strain.at[2];
    }
}

double sw_span_usage(const SwSpan *span, const SwSpanState *state)
{
    const SwFibres *fibres = span->fibres;
    double most = 0;
    for (int i = 0; i < SW_STATIONS && isfinite(fibres->yield_strain); i++) {
        const double usage =
            sw_fibres_usage(fibres, strain_at(span, state, i), fibres->outer_radius);
        most = MAX(most, usage);
    }
    return most;
}

void sw_span_commit(SwSpan *span, const SwSpanState *state)
{
    for (int i = 0; i < SW_STATIONS && isfinite(span->fibres->yield_strain); i++) {
        const SwSectionVector strain = strain_at(span, state, i);
        span->has_flowed[i] = is_flowing(span, i, strain);
        if (span->has_flowed[i])
            sw_fibres_commit(span->fibres, strain, span->plastic[i]);
    }
}
