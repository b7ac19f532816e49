/* Supports, ties and the storey. */
#include "design-support.h"

#include "base/error.h"
#include "base/random.h"
#include "io/frame-file.h"

static void test_rollers_and_ties(void)
{
    g_autoptr(SwLatticeStudy) study =
        study_options(GYMNASIUM "supports=rollers gables=free ties=across", SW_STUDY_CHECKS);
    const SwLatticeModel *model = study->analysis->model;
    SwVec3 edges[SW_MAX_EDGES + 1];
    sw_total_reactions(model->structure, model->dead, edges);
    g_assert_cmpint(model->structure->edge_count, ==, 2);
    g_assert_cmpfloat(edges[1].y, ==, 0);
    assert_close(edges[0].z, edges[2].z / 2, 1e-9);

    /* The ties take nearly the thrust wL²/8f of a two-hinged arch. */
    g_assert_cmpint(model->frame->member_count - model->roof_member_count, ==, 9);
    double thrust = 0;
    for (int m = model->roof_member_count; m < model->frame->member_count; m++)
        thrust += model->dead->forces[m].at[SW_AXIAL];
    assert_close(thrust, edges[2].z * 32 / (8 * 5), 0.15);

    g_autoptr(SwLatticeStudy) staggered =
        study_options(GYMNASIUM "ny=7 ties=across", SW_STUDY_ANALYSIS);
    const SwLatticeModel *zigzag = staggered->analysis->model;
    g_assert_cmpint(zigzag->frame->member_count - zigzag->roof_member_count, ==, 18);
}

static void test_bearings(void)
{
    g_autoptr(SwLatticeStudy) study =
        study_options("form=dome supports=bearings bearing_stiffness=1e5", SW_STUDY_STOREY);
    const double mass = sw_lattice_study_get(study, "total_mass_kg");
    const double period = 2 * G_PI * sqrt(mass / (36 * 1e5));
    assert_close(study->storey->period, period, 1e-4);
    assert_close(study->analysis->dominant[SW_MODE_A].peak.period, period, 0.01);
    assert_close(study->storey->mass_ratio, 1, 1e-12);
}

/* On rigid columns of no weight, a bearing takes what it would take on the ground. */
static void test_bearings_on_columns(void)
{
#define ISOLATED                                                                                   \
    "form=dome rings=3 supports=bearings snow=900 wind=800 spectrum=eurocode8 "                    \
    "behaviour_factor=1.5 "
    g_autoptr(SwLatticeStudy) ground = study_options(ISOLATED, SW_STUDY_CHECKS);
    g_autoptr(SwLatticeStudy) raised = study_options(
        ISOLATED "column_height=0.01 column_size=3 eaves_beam=0.03 wall_weight=0", SW_STUDY_CHECKS);
#undef ISOLATED
    for (int c = 0; c < ground->checks->combination_count; c++) {
        const SwExtremes *below = ground->checks->extremes[c];
        const SwBearingChecks *above = &raised->checks->extremes[c]->bearings;
        assert_close(above->compression, fmax(below->supports.any.highest.linear.z, 0), 0.03);
        assert_close(above->movement, below->bearings.movement, 0.01);
        if (sw_combination_at(ground->checks->combinations, c)->level == SW_NO_LEVEL)
            assert_close(above->shear, 2e6 * above->movement, 1e-9);
    }
}

/* Cantilevers with shear, and walls of a stated stiffness along X. */
static void test_storey_by_hand(void)
{
#define STOREY                                                                                     \
    GYMNASIUM "gables=free column_height=6 column_size=0.8 column_width=0.5 eaves_beam=0.03 "
    g_autoptr(SwLatticeStudy) study = study_options(STOREY "wall_weight=2000", SW_STUDY_STOREY);
    const SwLatticeModel *model = study->analysis->model;
    const double columns = 18 * 2400 * 0.4 * 6;
    const double walls = 2000 / SW_GRAVITY * 2 * 44 * 6;
    const double roof = model->surface_mass + model->steel_mass;
    const double swaying = roof + (columns + walls) / 2 + 2400 * 0.03 * 0.03 * 88;
    assert_close(study->analysis->response->free_mass, swaying, 1e-12);
    assert_close(model->dead->base_force.z, sw_frame_total_mass(model->frame) * SW_GRAVITY, 1e-9);
    assert_close(study->storey->mass_ratio, swaying / roof, 1e-12);
    const double across = 18 / (216 / (3 * 23e9 * 0.5 * 0.512 / 12) + 6 / (9.6e9 * 0.4 / 1.2));
    assert_close(study->storey->period, 2 * G_PI * sqrt(swaying / across), 5e-3);

    g_autoptr(SwLatticeStudy) along =
        study_options(STOREY "wall_weight=2000 wall_stiffness=2e6 direction=x", SW_STUDY_STOREY);
    const double bare = 18 / (216 / (3 * 23e9 * 0.8 * 0.125 / 12) + 6 / (9.6e9 * 0.4 / 1.2));
    assert_close(along->storey->period, 2 * G_PI * sqrt(swaying / (bare + 2e6 * 88)), 0.02);
#undef STOREY
}

/* A dead load that includes the roof's steel does not include the columns. */
static void test_columns_always_weigh(void)
{
    g_autoptr(SwLatticeStudy) paper = study_options("nx=8 ny=6", SW_STUDY_ANALYSIS);
    g_autoptr(SwLatticeStudy) raised = study_options(
        "nx=8 ny=6 column_height=5 column_material=steel wall_weight=0", SW_STUDY_ANALYSIS);
    g_assert_cmpfloat(raised->analysis->model->thickness, ==, paper->analysis->model->thickness);
    assert_close(sw_lattice_study_get(raised, "total_mass_kg") -
                     sw_lattice_study_get(paper, "total_mass_kg"),
                 raised->analysis->model->steel_mass - paper->analysis->model->steel_mass, 1e-10);
}

static void test_resonance(void)
{
    const char *const sizes[] = {"3", "0.6", "0.2"};
    SwStorey storeys[3];
    for (int i = 0; i < 3; i++) {
        g_autofree char *options = g_strconcat(
            GYMNASIUM "column_height=7 wall_stiffness=0 eaves_beam=0.4 column_size=", sizes[i],
            NULL);
        g_autoptr(SwLatticeStudy) study = study_options(options, SW_STUDY_STOREY);
        storeys[i] = *study->storey;
    }
    g_assert_cmpfloat(storeys[0].period, <, 0.5 * storeys[0].roof_period);
    g_assert_cmpfloat(storeys[1].amplification, >, storeys[0].amplification);
    g_assert_cmpfloat(storeys[1].amplification, >, storeys[2].amplification);
}

static void draw_building(SwLatticeDesign *design, int index)
{
    static const char *const drawn[] = {"bearing_stiffness", "column_size", "wall_weight",
                                        "wall_stiffness",    "snow",        "wind"};
    g_autoptr(GRand) random = sw_random_new(13, index);
    sw_lattice_design_init(design);
    design->form = g_rand_int_range(random, 0, 2);
    design->pattern = g_rand_int_range(random, 0, 2);
    design->rings = g_rand_int_range(random, 2, 5);
    design->nx = g_rand_int_range(random, 2, 7);
    design->ny = g_rand_int_range(random, 3, 7);
    design->half_angle = g_rand_double_range(random, 20, 90);
    design->building.supports = g_rand_int_range(random, 0, 3);
    design->building.gables = g_rand_int_range(random, 0, 2);
    design->building.ties = g_rand_int_range(random, 0, 2);
    design->building.column_material = g_rand_int_range(random, 0, 2);
    design->building.column_height = index % 3 == 0 ? 0 : g_rand_double_range(random, 0.1, 12);
    design->checking.rules = g_rand_int_range(random, 0, 5);
    for (gsize i = 0; i < G_N_ELEMENTS(drawn); i++) {
        const SwParameter *parameter = sw_parameters_find(&sw_lattice_parameters, drawn[i]);
        sw_parameter_set(
            parameter, design,
            g_rand_double_range(random, parameter->slider.low, parameter->slider.high));
    }
}

/* Every building balances its loads, and its frame file gives the same checks. */
static void test_any_building(void)
{
    for (int i = 0; i < 30; i++) {
        g_auto(SwLatticeDesign) design;
        draw_building(&design, i);
        g_autoptr(SwLatticeStudy) study = study_design(&design, SW_STUDY_CHECKS | SW_STUDY_STOREY);
        const SwLatticeModel *model = study->analysis->model;
        for (int c = 0; c < study->checks->case_count; c++) {
            const SwNodeVector *loads = sw_lattice_acting_loads(
                model, &g_array_index(model->structure->cases, SwLoadCase, c));
            SwVec3 sum = study->checks->cases[c]->base_force;
            for (int n = 0; n < model->frame->node_count; n++)
                sum = sw_vec3_add(sum, loads[n].linear);
            g_assert_cmpfloat(sw_vec3_length(sum), <, 1e-7 * model->dead->base_force.z);
        }

        g_autoptr(GString) text = g_string_new(NULL);
        sw_frame_file_append(text, model->structure);
        g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
        g_autoptr(GError) error = NULL;
        g_autoptr(SwStructure) read = sw_frame_file_parse(bytes, "exported", &error);
        g_assert_no_error(error);
        g_auto(SwLatticeDesign) imported;
        sw_lattice_design_init(&imported);
        sw_lattice_design_import(&imported, read);
        imported.checking.rules = sw_lattice_design_rules(&design);
        g_autoptr(SwLatticeStudy) again = study_design(&imported, SW_STUDY_CHECKS);
        assert_close(again->checks->overall->utilisation, study->checks->overall->utilisation,
                     1e-4);
        g_assert_cmpint(again->checks->unchecked_count, ==, 0);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/building/rollers-and-ties", test_rollers_and_ties);
    g_test_add_func("/building/bearings", test_bearings);
    g_test_add_func("/building/bearings-on-columns", test_bearings_on_columns);
    g_test_add_func("/building/storey-by-hand", test_storey_by_hand);
    g_test_add_func("/building/columns-always-weigh", test_columns_always_weigh);
    g_test_add_func("/building/resonance", test_resonance);
    g_test_add_func("/building/any", test_any_building);
    return g_test_run();
}
