/* Own tubes, checks and the envelope load. */
#include "support.h"

#include "base/error.h"
#include "study/study.h"

static SwLatticeStudy *study_of(const SwLatticeDesign *design, SwStudyParts parts)
{
    g_autoptr(GError) error = NULL;
    SwLatticeStudy *study =
        sw_lattice_study_new(&(SwStudyRequest){.design = design, .parts = parts}, NULL, &error);
    g_assert_no_error(error);
    return study;
}

static void test_own_tube(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init_paper_model(&design, 3);
    g_autoptr(SwLatticeModel) sized = sw_lattice_model_new(&design, NULL, NULL);
    g_assert_cmpfloat(sized->knockdown, ==, 0.63);

    design.tube_diameter = sized->diameter + sized->thickness;
    design.slenderness = 99;
    design.steel_weight = SW_STEEL_WEIGHT_INCLUDED;
    g_autoptr(SwLatticeModel) within = sw_lattice_model_new(&design, NULL, NULL);
    assert_close(within->thickness, sized->thickness, 1e-6);

    design.tube_thickness = sized->thickness;
    design.safety_factor = 1;
    g_autoptr(SwLatticeModel) given = sw_lattice_model_new(&design, NULL, NULL);
    assert_close(given->ultimate_factor, 5.8, 1e-8);

    design.imperfection = 1;
    g_autoptr(SwLatticeModel) imperfect = sw_lattice_model_new(&design, NULL, NULL);
    g_assert_cmpfloat(imperfect->knockdown, ==, 0.41);
    g_assert_cmpfloat(imperfect->ultimate_factor, <, 5.5);
}

static void test_steel_weighs(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    g_autoptr(SwLatticeModel) paper = sw_lattice_model_new(&design, NULL, NULL);
    const double finishes = sw_frame_total_mass(paper->frame);
    design.tube_diameter = 0.2163;
    const double walls[] = {0, 0.005, 0.01};
    for (gsize i = 0; i < G_N_ELEMENTS(walls); i++) {
        design.tube_thickness = walls[i];
        g_autoptr(SwLatticeModel) model = sw_lattice_model_new(&design, NULL, NULL);
        assert_close(sw_frame_total_mass(model->frame), finishes + model->steel_mass, 1e-12);
        assert_close(model->dead->base_force.z, (finishes + model->steel_mass) * SW_GRAVITY, 1e-8);
        if (walls[i] == 0)
            assert_close(model->ultimate_factor, design.safety_factor, 1e-6);
    }

    const SwParameter *dead_load = sw_parameters_find(&sw_lattice_parameters, "dead_load");
    g_assert_true(sw_parameter_parse(dead_load, &design, "1000", NULL));
    g_autoptr(SwLatticeModel) stated = sw_lattice_model_new(&design, NULL, NULL);
    assert_close(sw_frame_total_mass(stated->frame), finishes, 1e-12);

    const SwParameter *parameter = sw_parameters_find(&sw_lattice_parameters, "finishes");
    g_assert_true(sw_parameter_parse(parameter, &design, "0", NULL));
    g_autoptr(SwLatticeModel) bare = sw_lattice_model_new(&design, NULL, NULL);
    assert_close(sw_frame_total_mass(bare->frame), bare->steel_mass, 1e-12);
    design.tube_thickness = 0;
    g_autoptr(SwLatticeModel) unloaded = sw_lattice_model_new(&design, NULL, NULL);
    assert_close(unloaded->thickness, design.tube_diameter / 30, 1e-12);
}

static void assert_verdict(const SwLatticeDesign *design, gboolean passes, const char *cause)
{
    g_autoptr(SwLatticeStudy) study = study_of(design, SW_STUDY_CHECKS);
    g_assert_cmpint(study->checks->verdict.passes, ==, passes);
    if (strstr(study->checks->verdict.cause, cause) == NULL)
        g_error("“%s” governs, not “%s”", study->checks->verdict.cause, cause);
}

static void test_verdict(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.checking.rules = SW_RULES_ELASTIC;
    assert_verdict(&design, TRUE, "(safety limit): buckling of member");

    /* This roof would pass along Y alone. */
    SwLatticeDesign roof = design;
    roof.span = 36;
    roof.half_angle = 40;
    roof.nx = 12;
    roof.tube_diameter = 0.2163;
    roof.tube_thickness = 0.0045;
    roof.steel_weight = SW_STEEL_WEIGHT_INCLUDED;
    assert_verdict(&roof, FALSE, "(safety limit): buckling of member");
    roof.direction_rule = SW_DIRECTIONS_SINGLE;
    assert_verdict(&roof, TRUE, "safety limit");

    design.excitation.spectrum.code = SW_SPECTRUM_GB50011;
    design.steel_weight = SW_STEEL_WEIGHT_INCLUDED;
    design.tube_diameter = 0.5;
    design.tube_thickness = 0.004;
    assert_verdict(&design, FALSE, "local buckling");
    design.tube_thickness = 0.012;
    assert_verdict(&design, FALSE, "outweighs");
}

static void test_filled_tube(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.slenderness = 200;
    const double outer_diameters[] = {0, 0.05};
    for (int i = 0; i < 2; i++) {
        design.tube_diameter = outer_diameters[i];
        g_autoptr(GError) error = NULL;
        g_assert_null(sw_lattice_model_new(&design, NULL, &error));
        g_assert_nonnull(strstr(error->message, "fill the tube"));
    }
}

static void test_envelope_in_range(void)
{
    for (int number = 1; number <= SW_LATTICE_PAPER_MODELS; number++) {
        g_auto(SwLatticeDesign) design;
        sw_lattice_design_init_paper_model(&design, number);
        g_autoptr(SwLatticeStudy) study = study_of(&design, SW_STUDY_ENVELOPE);
        g_assert_cmpfloat(study->envelope->min_ratio, >=, 1);
        g_assert_cmpfloat(study->envelope->minor_min_ratio, >=, 1);
        g_assert_cmpfloat(study->envelope->overshoot, <=, 0.2);
        g_assert_cmpint(study->envelope->pattern_count, <=, 4);
    }
}

static void test_member_check_by_hand(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.tube_diameter = 0.2163;
    design.tube_thickness = 0.0058;
    design.direction_rule = SW_DIRECTIONS_SINGLE;
    design.checking.rules = SW_RULES_ELASTIC;
    g_autoptr(SwLatticeStudy) study = study_of(&design, SW_STUDY_CHECKS);
    const SwLatticeModel *model = study->analysis->model;
    const SwExtremes *level = study->checks->levels[SW_JAPAN_SAFETY_LIMIT].extremes;
    const int member = level->worst_member;
    const SwMemberCheck *check = &level->members[member];
    assert_close(check->compression,
                 5 * study->analysis->response->design->forces[member].at[SW_AXIAL] -
                     model->dead->forces[member].at[SW_AXIAL],
                 1e-12);

    /* From section tables: 38.36 cm² and 196.6 cm³. At this length the relative slenderness is
     * 0.556, where Eurocode 3's curve c reads 0.811. */
    assert_close(sw_frame_member_length(model->frame, member), 3.84, 0.002);
    const double bending = check->moment / (196.6e-6 * 235e6);
    assert_close(check->stress, check->compression / (38.36e-4 * 235e6) + bending, 2e-3);
    assert_close(check->buckling, check->compression / (0.811 * 38.36e-4 * 235e6) + bending, 3e-3);
    const double weaker = study->checks->levels[0].extremes->stability.buckling_factor;
    g_assert_cmpfloat(level->stability.buckling_factor, <, weaker);
    g_assert_cmpfloat(weaker, <, 0.63 * model->buckling_factor);
}

static void test_direction_rules(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init_paper_model(&design, 5);
    enum {
        MEMBER = 100
    };
    double alone[3];
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        design.excitation.direction = axis;
        g_autoptr(SwLatticeStudy) study = study_of(&design, SW_STUDY_ANALYSIS);
        alone[axis] = study->analysis->response->design->forces[MEMBER].at[SW_AXIAL];
    }
    double leading = 0;
    for (int i = 0; i < 3; i++)
        leading = fmax(leading, alone[i] + 0.3 * (alone[(i + 1) % 3] + alone[(i + 2) % 3]));
    const double expected[] = {alone[SW_Z], hypot(alone[0], hypot(alone[1], alone[2])), leading};
    for (int rule = 0; rule < 3; rule++) {
        design.direction_rule = rule;
        g_autoptr(SwLatticeStudy) study = study_of(&design, SW_STUDY_CHECKS);
        assert_close(study->checks->levels[0].seismic->forces[MEMBER].at[SW_AXIAL], expected[rule],
                     1e-9);
    }
}

static void test_cancel(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_null(sw_lattice_analyse(&design, &(SwTask){.cancellable = cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/model/own-tube", test_own_tube);
    g_test_add_func("/model/steel-weighs", test_steel_weighs);
    g_test_add_func("/checks/verdict", test_verdict);
    g_test_add_func("/model/filled-tube", test_filled_tube);
    g_test_add_func("/envelope/paper-models", test_envelope_in_range);
    g_test_add_func("/checks/by-hand", test_member_check_by_hand);
    g_test_add_func("/checks/direction-rules", test_direction_rules);
    g_test_add_func("/analysis/cancels", test_cancel);
    return g_test_run();
}
