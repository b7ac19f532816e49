/* What must hold for any shell, on seeded designs from the whole permitted range. */
#include "support.h"

#include "base/error.h"
#include "base/random.h"
#include "frame/state.h"
#include "model/analysis.h"

enum {
    DESIGNS = 60
};

/* Any value that the limits allow; panel counts stay small so that the test is quick. */
static void draw_design(SwLatticeDesign *design, int index)
{
    g_autoptr(GRand) random = sw_random_new(7, index);
    sw_lattice_design_init(design);
    for (int i = 0; i < sw_lattice_parameters.count; i++) {
        const SwParameter *parameter = &sw_lattice_parameters.items[i];
        const SwRange range = index % 2 == 0 ? parameter->limits : parameter->slider;
        if (parameter->kind == SW_PARAMETER_REAL && (!parameter->automatic || index % 5 == 0))
            sw_parameter_set(parameter, design,
                             range.low + (range.high - range.low) * pow(g_rand_double(random), 2));
    }
    design->joint_fixity = 1;
    design->building.column_height = design->weather.snow = design->weather.snow_depth = 0;
    design->rise = design->length = 0;
    design->nx = g_rand_int_range(random, 2, 13);
    design->ny = g_rand_int_range(random, 3, 10);
    design->excitation.direction = g_rand_int_range(random, 0, 3);
    design->excitation.spectrum.code = g_rand_int_range(random, 0, SW_SPECTRUM_GB50011);
}

typedef struct {
    void (*check)(const SwLatticeAnalysis *analysis);
} Property;

static void for_all_designs(gconstpointer data)
{
    const Property *property = data;
    int solved = 0;
    for (int i = 0; i < DESIGNS; i++) {
        g_auto(SwLatticeDesign) design;
        draw_design(&design, i);
        g_autoptr(GError) error = NULL;
        g_autoptr(SwLatticeAnalysis) analysis = sw_lattice_analyse(&design, NULL, &error);
        if (analysis != NULL)
            property->check(analysis);
        else
            g_assert_error(error, SW_ERROR, SW_ERROR_INPUT);
        solved += analysis != NULL;
    }
    g_assert_cmpint(solved, >, DESIGNS * 2 / 3);
}

static double mass_product(const SwFrame *frame, const SwNodeVector *a, const SwNodeVector *b)
{
    double sum = 0;
    for (int n = 0; n < frame->node_count; n++)
        sum += frame->nodes[n].mass * sw_vec3_dot(a[n].linear, b[n].linear);
    return sum;
}

/* K u = ω² M u member by member, rotations included, with none of the solver's matrices. */
static void check_residual(const SwFrame *frame, const SwNodeVector *shape, double omega)
{
    g_autofree SwMemberForces *forces = g_new(SwMemberForces, frame->member_count);
    g_autofree SwNodeVector *loads = g_new0(SwNodeVector, frame->node_count);
    sw_frame_resist(frame, shape, forces, loads);
    const double scale = omega * omega * sqrt(sw_frame_total_mass(frame));
    for (int n = 0; n < frame->node_count; n++) {
        for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
            const double inertia =
                k < 3 ? omega * omega * frame->nodes[n].mass * shape[n].at[k] : 0;
            if (!sw_node_is_held(&frame->nodes[n], k))
                g_assert_cmpfloat_with_epsilon(loads[n].at[k], inertia, 1e-7 * scale);
        }
    }
}

static void check_modes(const SwLatticeAnalysis *analysis)
{
    const SwFrame *frame = analysis->model->frame;
    const SwResponse *response = analysis->response;
    g_autofree SwNodeVector *shape = g_new(SwNodeVector, frame->node_count);
    double mass = 0;
    double energy = 0;
    for (int m = 0; m < response->modes->count; m++) {
        sw_modes_shape(response->modes, m, shape);
        check_residual(frame, shape, response->modes->omega[m]);
        assert_close(mass_product(frame, shape, shape), 1, 1e-7);
        for (int d = 0; d < SW_DOMINANT_COUNT; d++)
            g_assert_cmpfloat_with_epsilon(mass_product(frame, shape, analysis->dominant[d].shape),
                                           m == analysis->dominant[d].index, 1e-7);
        g_assert_cmpfloat(response->peaks[m].participation, >=, 0);
        mass += response->peaks[m].mass_ratio;
        energy += response->peaks[m].energy_ratio;
    }
    assert_close(mass, 1, 1e-10);
    assert_close(energy, 1, 1e-10);
}

static void check_equilibrium(const SwLatticeAnalysis *analysis)
{
    const SwLatticeModel *model = analysis->model;
    assert_close(model->dead->base_force.z, sw_frame_total_mass(model->frame) * SW_GRAVITY, 1e-8);
    const double strip = model->geometry.length * model->geometry.panel_length * sqrt(3) / 2;
    assert_close(sw_frame_total_mass(model->frame) * SW_GRAVITY,
                 sw_lattice_design_adds_steel(&model->design)
                     ? model->design.ny * strip * model->design.finishes +
                           model->steel_mass * SW_GRAVITY
                     : model->design.ny * strip * model->design.dead_load,
                 1e-10);

    /* P1 adds up to the two modes' effective mass × S_A, and the supports hold it. */
    const SwAxis axis = analysis->response->direction;
    const SwLoadPattern *pattern = &analysis->two_mode->patterns[0];
    double expected = 0;
    double total = 0;
    for (int d = 0; d < SW_DOMINANT_COUNT; d++)
        expected += model->design.eta[d] * analysis->dominant[d].peak.mass_ratio *
                    analysis->response->free_mass * analysis->dominant[d].peak.acceleration;
    for (int n = 0; n < model->frame->node_count; n++)
        total += pattern->loads[n].at[axis];
    assert_close(total, expected, 1e-7);
    assert_close(pattern->state->base_force.at[axis], -expected, 1e-7);
}

static void assert_same_peaks(const SwFrameState *a, const SwFrameState *b)
{
    const double force = 1e-5 * (sw_frame_state_max_axial(b) + sw_frame_state_max_moment(b));
    for (int m = 0; m < a->member_count; m++)
        for (int k = 0; k < SW_FORCE_COUNT; k++)
            g_assert_cmpfloat_with_epsilon(a->forces[m].at[k], b->forces[m].at[k], force);
    for (int n = 0; n < a->node_count; n++)
        for (int k = 0; k < 3; k++)
            g_assert_cmpfloat_with_epsilon(a->reactions[n].at[k], b->reactions[n].at[k], force);
}

static void check_unreduced(const SwLatticeAnalysis *analysis)
{
    const SwLatticeModel *model = analysis->model;
    g_assert_cmpint(sw_solver_get_class_count(model->solver), ==,
                    model->design.ny % 2 == 0 ? 4 : 2);
    g_autoptr(SwSolver) whole = sw_solver_new(model->frame, SW_IGNORE_SYMMETRY, NULL, NULL);
    g_autoptr(SwResponse) response = sw_response_new(whole, &model->design.excitation, NULL, NULL);
    if (response == NULL) /* a mode of another class lies beyond the spectrum's end */
        return;
    assert_same_peaks(analysis->response->cqc, response->cqc);
    double factor = 0;
    g_assert_true(
        sw_solver_buckling(whole, model->dead, SW_BUCKLING_ONE_ELEMENT, &factor, NULL, NULL, NULL));
    assert_close(model->buckling_factor, factor, 1e-8);
    g_autoptr(SwModes) lowest = sw_modes_lowest(model->solver, 12, NULL, NULL);
    for (int m = 0; m < lowest->count; m++)
        assert_close(lowest->omega[m], response->modes->omega[m], 1e-8);
}

/* The three rules from their definitions, on one state per mode. */
static void check_combinations(const SwLatticeAnalysis *analysis)
{
    const SwResponse *response = analysis->response;
    const int count = response->modes->count;
    const int member = analysis->model->frame->member_count * 2 / 3;
    g_autofree double *amplitudes = g_new0(double, count);
    g_autofree double *values = g_new0(double, count);
    for (int m = 0; m < count; m++) {
        amplitudes[m] = response->amplitudes[m];
        g_autoptr(SwFrameState) state = sw_modes_state(response->modes, amplitudes);
        values[m] = state->forces[member].at[SW_MOMENT_Y_END];
        amplitudes[m] = 0;
    }
    double sums[3] = {0};
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            const double r = response->modes->omega[i] / response->modes->omega[j];
            const double h = response->damping;
            sums[SW_COMBINE_CQC] += values[i] * values[j] * 8 * h * h * (1 + r) * pow(r, 1.5) /
                                    (pow(1 - r * r, 2) + 4 * h * h * r * pow(1 + r, 2));
            sums[SW_COMBINE_SRSS] += i == j ? values[i] * values[j] : 0;
            sums[SW_COMBINE_ABSOLUTE] += fabs(values[i] * values[j]);
        }
    }
    for (SwModeCombination rule = SW_COMBINE_CQC; rule <= SW_COMBINE_ABSOLUTE; rule++) {
        g_autoptr(SwFrameState) peaks = sw_response_combine(response, rule);
        g_assert_cmpfloat_with_epsilon(peaks->forces[member].at[SW_MOMENT_Y_END], sqrt(sums[rule]),
                                       1e-7 * sw_frame_state_max_moment(peaks));
    }
}

/* From ρ′ itself, on one static solution per mode and one for the mass on the supports. */
static void check_design_peaks(const SwLatticeAnalysis *analysis)
{
    const SwResponse *response = analysis->response;
    const int count = response->modes->count;
    const int support = 1;
    g_autofree double *amplitudes = g_new0(double, count);
    g_autofree double *values = g_new0(double, count + 1);
    g_autofree double *shares = g_new0(double, count + 1);
    for (int m = 0; m < count; m++) {
        amplitudes[m] = response->amplitudes[m];
        g_autoptr(SwFrameState) state = sw_modes_state(response->modes, amplitudes);
        values[m] = state->reactions[support].at[response->direction];
        shares[m] = response->peaks[m].rigid_share;
        amplitudes[m] = 0;
    }
    values[count] = -analysis->model->frame->nodes[support].mass *
                    sw_spectrum_acceleration(&analysis->model->design.excitation, 0);
    shares[count] = 1;
    double square = 0;
    for (int i = 0; i <= count; i++) {
        for (int j = 0; j <= count; j++) {
            const double rho = MAX(i, j) < count ? sw_matrix_row(response->correlation, i)[j] : 0;
            const double periodic = sqrt((1 - pow(shares[i], 2)) * (1 - pow(shares[j], 2)));
            square += values[i] * values[j] * (shares[i] * shares[j] + periodic * rho);
        }
    }
    assert_close(response->design->reactions[support].at[response->direction],
                 fmax(sqrt(square), response->cqc->reactions[support].at[response->direction]),
                 1e-6);
}

static void assert_covered(double given, double peak, double largest)
{
    if (peak <= SW_NEGLIGIBLE_SHARE * largest)
        return;
    g_assert_cmpfloat(given, >=, peak);
    g_assert_cmpfloat(given, <=, peak + 0.2 * fmax(peak, 0.3 * largest));
}

static void check_envelope(const SwLatticeAnalysis *analysis)
{
    const SwFrameState *peaks = analysis->response->design;
    g_autoptr(SwStaticLoad) load =
        sw_envelope_load_new(analysis->model->solver, analysis->response, NULL, NULL);
    assert_close(fmin(load->min_ratio, load->minor_min_ratio), 1, 1e-6);
    for (int m = 0; m < peaks->member_count; m++) {
        assert_covered(load->moments[m], sw_member_moment(&peaks->forces[m]),
                       sw_frame_state_max_moment(peaks));
        assert_covered(load->peaks->forces[m].at[SW_AXIAL], peaks->forces[m].at[SW_AXIAL],
                       sw_frame_state_max_axial(peaks));
    }
    double reaction = 0;
    for (int i = 0; i < 3 * peaks->node_count; i++)
        reaction = fmax(reaction, peaks->reactions[i / 3].at[i % 3]);
    for (int i = 0; i < 3 * peaks->node_count; i++)
        assert_covered(load->peaks->reactions[i / 3].at[i % 3], peaks->reactions[i / 3].at[i % 3],
                       reaction);
    const SwAxis axis = analysis->response->direction;
    assert_covered(load->peaks->base_force.at[axis], peaks->base_force.at[axis],
                   peaks->base_force.at[axis]);
}

static void check_mode_scale(const SwLatticeAnalysis *analysis)
{
    const SwLatticeModel *model = analysis->model;
    const int nodes = model->frame->node_count;
    g_autofree SwNodeVector *scaled = g_new0(SwNodeVector, nodes);
    for (int n = 0; n < nodes; n++)
        scaled[n].linear = sw_vec3_scale(analysis->dominant[SW_MODE_B].shape[n].linear, -3.7);
    const SwLoadMode modes[] = {
        {analysis->dominant[SW_MODE_A].shape, analysis->dominant[SW_MODE_A].peak.acceleration,
         model->design.eta[0]},
        {scaled, analysis->dominant[SW_MODE_B].peak.acceleration, model->design.eta[1]}};
    g_autoptr(SwStaticLoad) load =
        sw_two_mode_load_new(model->solver, analysis->response, modes, NULL);
    assert_same_peaks(load->patterns[0].state, analysis->two_mode->patterns[0].state);

    /* Eq. (13) gives the rotations back. */
    g_assert_true(sw_solver_relax_rotations(model->solver, scaled, 1, NULL));
    for (int n = 0; n < nodes; n++)
        for (int k = 0; k < SW_NODE_FREEDOMS; k++)
            scaled[n].at[k] /= -3.7;
    check_residual(model->frame, scaled, 2 * G_PI / analysis->dominant[SW_MODE_B].peak.period);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/properties/modes", &(Property){check_modes}, for_all_designs);
    g_test_add_data_func("/properties/equilibrium", &(Property){check_equilibrium},
                         for_all_designs);
    g_test_add_data_func("/properties/unreduced", &(Property){check_unreduced}, for_all_designs);
    g_test_add_data_func("/properties/combinations", &(Property){check_combinations},
                         for_all_designs);
    g_test_add_data_func("/properties/design-peaks", &(Property){check_design_peaks},
                         for_all_designs);
    g_test_add_data_func("/properties/envelope", &(Property){check_envelope}, for_all_designs);
    g_test_add_data_func("/properties/mode-scale", &(Property){check_mode_scale}, for_all_designs);
    return g_test_run();
}
