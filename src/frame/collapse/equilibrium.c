#include "frame/collapse/equilibrium.h"

#include "frame/algebra/band.h"
#include "frame/collapse/indefinite.h"

#include <cblas.h>

#define SPAN_VALUES ((int)(sizeof(SwSpanState) / sizeof(double)))
/* Times the linear solver's springs on rotations that nothing resists, which makes them 10⁻⁶ of the
 * node's stiffness. They are in the tangent alone, and carry no load. */
#define STEADYING 1e4
#define TURN_LEVER 0.1 /* of a span's length: what a node's rotation counts for in the metric */

static const SwSpanState *span_in(const SwEquilibrium *self, const double *vector, int span)
{
    return (const SwSpanState *)(vector + self->equation_count) + span;
}

static SwSpanState *span_to_fill(const SwEquilibrium *self, double *vector, int span)
{
    return (SwSpanState *)(vector + self->equation_count) + span;
}

/* The axes follow the chord. Made afresh, those of a column would swing round as it leans. */
static void shift_beam(SwBeam *beam, SwVec3 shift)
{
    const SwVec3 chord = sw_vec3_add(sw_vec3_scale(beam->axes[0], beam->length), shift);
    beam->length = sw_vec3_length(chord);
    beam->axes[0] = sw_vec3_unit(chord);
    beam->axes[2] = sw_vec3_unit(sw_vec3_cross(beam->axes[0], beam->axes[1]));
    beam->axes[1] = sw_vec3_cross(beam->axes[2], beam->axes[0]);
}

static void init_spans(SwEquilibrium *self, const SwBuckledShape *shape, double depth)
{
    const SwCollapseMesh *mesh = self->mesh;
    for (int m = 0; m < mesh->frame->member_count; m++) {
        const SwMember *member = &mesh->frame->members[m];
        SwBeam beam = sw_beam_of_member(mesh->frame, m);
        if (depth != 0) {
            const SwVec3 shift =
                sw_vec3_sub(shape->shifts[member->node[1]], shape->shifts[member->node[0]]);
            shift_beam(&beam, sw_vec3_scale(shift, depth));
        }
        sw_span_init(&self->spans[m], mesh->frame, m, &beam, &mesh->stations,
                     &mesh->fibres[member->section]);
        for (int plane = 0; plane < 2 && depth != 0; plane++)
            cblas_daxpy(SW_STATIONS, depth, shape->bows[m].at[plane], 1,
                        self->spans[m].rest.at[plane], 1);
    }
}

SwEquilibrium *sw_equilibrium_new(const SwCollapseMesh *mesh, const SwBuckledShape *shape,
                                  double depth)
{
    const SwSystem *system = mesh->system;
    const int equations = system->freedoms->count;
    const int nodes = mesh->frame->node_count;
    const int spans = mesh->frame->member_count;
    const int size = equations + SPAN_VALUES * spans + 1;
    SwEquilibrium *self = g_new(SwEquilibrium, 1);
    *self = (SwEquilibrium){
        .mesh = mesh,
        .equation_count = equations,
        .size = size,
        .spans = g_new0(SwSpan, spans),
        .held = g_new0(double, equations),
        .raised = g_new0(double, equations),
        .unknowns = g_new0(double, size),
        .rotations = g_new(SwRotation, nodes),
        .settled = g_new(double, size),
        .settled_rotations = g_new(SwRotation, nodes),
        .chords = g_new(SwChord, spans),
        .tangents = g_new(SwSpanTangent, spans),
        .unbalanced = g_new(double, equations),
        .stiffness = sw_stiffness_copy(system->stiffness),
        .factor = {.layout = system->layout, .pivots = g_new(double, equations), .scale = 1},
        .field = g_new(SwNodeVector, nodes)};
    init_spans(self, shape, depth);
    for (int n = 0; n < nodes; n++)
        self->rotations[n] =
            (SwRotation){.axes = {sw_vec3(1, 0, 0), sw_vec3(0, 1, 0), sw_vec3(0, 0, 1)}};
    if (system->steadying != NULL) {
        self->steadying = g_new0(double, equations);
        cblas_daxpy(equations, STEADYING, system->steadying, 1, self->steadying, 1);
    }
    sw_equilibrium_settle(self);
    return self;
}

void sw_equilibrium_free(SwEquilibrium *equilibrium)
{
    if (equilibrium == NULL)
        return;
    g_free(equilibrium->spans);
    g_free(equilibrium->held);
    g_free(equilibrium->raised);
    g_free(equilibrium->unknowns);
    g_free(equilibrium->rotations);
    g_free(equilibrium->settled);
    g_free(equilibrium->settled_rotations);
    g_free(equilibrium->chords);
    g_free(equilibrium->tangents);
    g_free(equilibrium->unbalanced);
    sw_stiffness_free(equilibrium->stiffness);
    g_free(equilibrium->factor.pivots);
    g_free(equilibrium->steadying);
    g_free(equilibrium->field);
    g_free(equilibrium);
}

void sw_equilibrium_begin_load(SwEquilibrium *equilibrium, const SwNodeVector *loads)
{
    cblas_daxpy(equilibrium->equation_count, sw_equilibrium_get_factor(equilibrium),
                equilibrium->raised, 1, equilibrium->held, 1);
    sw_freedoms_gather(equilibrium->mesh->system->freedoms, loads, equilibrium->raised);
    equilibrium->unknowns[equilibrium->size - 1] = equilibrium->settled[equilibrium->size - 1] = 0;
}

const SwNodeVector *sw_equilibrium_spread(SwEquilibrium *equilibrium, const double *vector)
{
    memset(equilibrium->field, 0, sizeof(SwNodeVector) * equilibrium->mesh->frame->node_count);
    sw_freedoms_scatter(equilibrium->mesh->system->freedoms, vector, equilibrium->field);
    return equilibrium->field;
}

void sw_equilibrium_move(SwEquilibrium *equilibrium, double scale, const double *change)
{
    cblas_daxpy(equilibrium->size, scale, change, 1, equilibrium->unknowns, 1);
    const SwNodeVector *field = sw_equilibrium_spread(equilibrium, change);
    for (int n = 0; n < equilibrium->mesh->frame->node_count; n++)
        sw_rotation_turn(&equilibrium->rotations[n], sw_vec3_scale(field[n].angular, scale));
}

void sw_equilibrium_settle(SwEquilibrium *equilibrium)
{
    const SwFrame *frame = equilibrium->mesh->frame;
    memcpy(equilibrium->settled, equilibrium->unknowns, sizeof(double) * equilibrium->size);
    memcpy(equilibrium->settled_rotations, equilibrium->rotations,
           sizeof(SwRotation) * frame->node_count);
    for (int m = 0; m < frame->member_count; m++)
        sw_span_commit(&equilibrium->spans[m], span_in(equilibrium, equilibrium->unknowns, m));
}

void sw_equilibrium_revert(SwEquilibrium *equilibrium)
{
    memcpy(equilibrium->unknowns, equilibrium->settled, sizeof(double) * equilibrium->size);
    memcpy(equilibrium->rotations, equilibrium->settled_rotations,
           sizeof(SwRotation) * equilibrium->mesh->frame->node_count);
}

static void resist(SwEquilibrium *self, int node, const SwNodeVector *load)
{
    const int *equations = self->mesh->system->freedoms->nodes[node].equation;
    for (int k = 0; k < SW_NODE_FREEDOMS; k++)
        if (equations[k] >= 0)
            self->unbalanced[equations[k]] -= load->at[k];
}

static void add_span(SwEquilibrium *self, int index)
{
    const int *ends = self->mesh->frame->members[index].node;
    const SwSpan *span = &self->spans[index];
    SwChord *chord = &self->chords[index];
    SwSpanTangent *tangent = &self->tangents[index];
    sw_chord_init(chord, &span->beam, span->resists,
                  sw_vec3_sub(self->field[ends[1]].linear, self->field[ends[0]].linear),
                  &self->rotations[ends[0]], &self->rotations[ends[1]]);
    tangent->stiffening = self->stiffening;
    sw_span_linearise(span, span_in(self, self->unknowns, index), chord->deformation, tangent);

    double forces[SW_DEFORMATIONS];
    for (int d = 0; d < SW_DEFORMATIONS; d++)
        forces[d] = tangent->response.forces[d] + tangent->correction[d];
    SwNodeVector loads[2];
    sw_chord_end_loads(chord, forces, loads);
    SwMemberMatrix matrix;
    sw_chord_stiffness(chord, &tangent->response, &matrix);
    SwElement element = {.matrix = &matrix, .copies = 1};
    for (int end = 0; end < 2; end++) {
        const SwNodeFreedoms *node = &self->mesh->system->freedoms->nodes[ends[end]];
        memcpy(&element.equations[SW_NODE_FREEDOMS * end], node->equation, sizeof node->equation);
        memcpy(&element.signs[SW_NODE_FREEDOMS * end], node->sign, sizeof node->sign);
        resist(self, ends[end], &loads[end]);
    }
    sw_band_add_element(self->stiffness, &element);
}

static void add_springs(SwEquilibrium *self)
{
    const GArray *springs = self->mesh->solver->symmetry->springs;
    for (guint i = 0; i < springs->len; i++) {
        const SwLink *spring = &g_array_index(springs, SwLink, i);
        const gboolean grounded = spring->node[0] == spring->node[1];
        for (int end = 0; end < (grounded ? 1 : 2); end++) {
            SwNodeVector load = self->field[spring->node[end]];
            for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
                const double other = grounded ? 0 : self->field[spring->node[1 - end]].at[k];
                load.at[k] = spring->stiffness[k] * (load.at[k] - other);
            }
            resist(self, spring->node[end], &load);
        }
    }
    sw_stiffness_add_springs(self->stiffness);
}

void sw_equilibrium_linearise(SwEquilibrium *equilibrium)
{
    SwStiffness *stiffness = equilibrium->stiffness;
    memset(stiffness->values, 0, sizeof(double) * stiffness->layout->value_count);
    const double factor = sw_equilibrium_get_factor(equilibrium);
    for (int e = 0; e < equilibrium->equation_count; e++)
        equilibrium->unbalanced[e] = equilibrium->held[e] + factor * equilibrium->raised[e];
    sw_equilibrium_spread(equilibrium, equilibrium->unknowns);
    for (int m = 0; m < equilibrium->mesh->frame->member_count; m++)
        add_span(equilibrium, m);
    add_springs(equilibrium);
    if (equilibrium->steadying != NULL)
        sw_stiffness_add_diagonal(stiffness, equilibrium->steadying);
}

int sw_equilibrium_factor(SwEquilibrium *equilibrium)
{
    int count = sw_indefinite_factor(equilibrium->stiffness, &equilibrium->factor);
    for (int m = 0; m < equilibrium->mesh->frame->member_count; m++)
        count += equilibrium->tangents[m].unstable_count;
    return count;
}

/* share: of the spans' own corrections. */
static void solve(SwEquilibrium *self, const double *load, double share, double *change)
{
    const SwFrame *frame = self->mesh->frame;
    memcpy(change, load, sizeof(double) * self->equation_count);
    sw_indefinite_solve(&self->factor, change);
    const SwNodeVector *field = sw_equilibrium_spread(self, change);
    for (int m = 0; m < frame->member_count; m++) {
        const int *ends = frame->members[m].node;
        double deformation[SW_DEFORMATIONS];
        sw_chord_deform(&self->chords[m], (SwNodeVector[]){field[ends[0]], field[ends[1]]},
                        deformation);
        sw_span_recover(&self->spans[m], &self->tangents[m], deformation, share,
                        span_to_fill(self, change, m));
    }
}

void sw_equilibrium_correct(SwEquilibrium *equilibrium, double *change)
{
    solve(equilibrium, equilibrium->unbalanced, 1, change);
    change[equilibrium->size - 1] = 0;
}

void sw_equilibrium_respond(SwEquilibrium *equilibrium, double *change)
{
    solve(equilibrium, equilibrium->raised, 0, change);
    change[equilibrium->size - 1] = 1;
}

double *sw_equilibrium_new_metric(const SwEquilibrium *equilibrium)
{
    const SwCollapseMesh *mesh = equilibrium->mesh;
    double *metric = g_new0(double, equilibrium->size);
    double lever = 0;
    for (int m = 0; m < mesh->frame->member_count; m++) {
        const double length = equilibrium->spans[m].beam.length;
        lever += TURN_LEVER * length / mesh->frame->member_count;
        SwSpanState *span = span_to_fill(equilibrium, metric, m);
        for (int i = 0; i < SW_STATIONS; i++) {
            span->stretch[i] = length * length * mesh->stations.weight[i];
            span->bow.at[0][i] = span->bow.at[1][i] =
                pow(length / G_PI, 2) * mesh->stations.bowing[i];
        }
    }
    for (int n = 0; n < mesh->frame->node_count; n++) {
        const int *equations = mesh->system->freedoms->nodes[n].equation;
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            if (equations[k] >= 0)
                metric[equations[k]] = k < 3 ? 1 : lever * lever;
    }
    return metric;
}

double sw_equilibrium_usage(const SwEquilibrium *equilibrium, const double *vector, guint8 *yielded)
{
    double most = 0;
    for (int m = 0; m < equilibrium->mesh->frame->member_count; m++) {
        const double usage = sw_span_usage(&equilibrium->spans[m], span_in(equilibrium, vector, m));
        if (yielded != NULL && usage > 1)
            yielded[equilibrium->mesh->owners[m]] = TRUE;
        most = fmax(most, usage);
    }
    return most;
}
