/* The built-in forms against closed forms, and an imported model taken as it stands. */
#include "support.h"

#include "base/random.h"
#include "study/study.h"

static SwLatticeModel *model_of(const SwLatticeDesign *design)
{
    g_autoptr(GError) error = NULL;
    SwLatticeModel *model = sw_lattice_model_new(design, NULL, &error);
    g_assert_no_error(error);
    return model;
}

static double surface(const SwStructure *structure)
{
    g_autofree double *areas = sw_structure_node_areas(structure);
    double sum = 0;
    for (int n = 0; n < structure->frame->node_count; n++)
        sum += areas[n];
    return sum;
}

static int count_joining(const SwFrame *frame, int a, int b)
{
    int count = 0;
    for (const SwMember *member = frame->members; member < frame->members + frame->member_count;
         member++)
        count += MIN(member->node[0], member->node[1]) == MIN(a, b) &&
                 MAX(member->node[0], member->node[1]) == MAX(a, b);
    return count;
}

/* A disc whose faces all look up, with exactly one member on each of their sides. */
static void assert_whole_surface(const SwStructure *structure)
{
    const SwFrame *frame = structure->frame;
    g_assert_cmpint(frame->node_count - frame->member_count + (int)structure->faces->len, ==, 1);
    for (guint f = 0; f < structure->faces->len; f++) {
        const int *corner = g_array_index(structure->faces, SwFace, f).nodes;
        const SwVec3 origin = frame->nodes[corner[0]].position;
        const SwVec3 normal = sw_vec3_cross(sw_vec3_sub(frame->nodes[corner[1]].position, origin),
                                            sw_vec3_sub(frame->nodes[corner[2]].position, origin));
        g_assert_cmpfloat(normal.z, >, 0);
        for (int i = 0; i < 3; i++)
            g_assert_cmpint(count_joining(frame, corner[i], corner[(i + 1) % 3]), ==, 1);
    }
}

static void test_any_form_is_whole(void)
{
    for (int i = 0; i < 40; i++) {
        g_autoptr(GRand) random = sw_random_new(12, i);
        g_auto(SwLatticeDesign) design;
        sw_lattice_design_init(&design);
        design.form = i % 3 == 0 ? SW_FORM_VAULT : SW_FORM_DOME;
        design.pattern = (SwDomePattern)(i % 2);
        design.span = g_rand_double_range(random, 15, 60);
        design.rise = design.span * g_rand_double_range(random, 0.1, 0.3);
        design.length = g_rand_double_range(random, 20, 70);
        design.nx = g_rand_int_range(random, 4, 12);
        design.ny = g_rand_int_range(random, 4, 10);
        design.rings = g_rand_int_range(random, 2, 6);
        design.sectors = g_rand_int_range(random, 7, 14);
        design.joint_fixity = g_rand_double_range(random, 0.3, 1);
        design.steel_weight = SW_STEEL_WEIGHT_ADDED;
        g_autoptr(SwLatticeModel) model = model_of(&design);
        assert_whole_surface(model->structure);
        assert_close(model->geometry.rise, design.rise, 1e-12);
        g_assert_cmpfloat(model->ultimate_factor, >, design.safety_factor * (1 - 1e-6));
        assert_close(model->dead->base_force.z,
                     surface(model->structure) * design.finishes + model->steel_mass * SW_GRAVITY,
                     1e-8);
    }
}

static void test_surfaces(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.span = 32;
    design.rise = 5;
    design.length = 44;
    design.ny = design.rings = 40;
    const double radius = (16 * 16 + 5 * 5) / (2 * 5.0);
    g_autoptr(SwStructure) vault = sw_form_build(&design, NULL);
    assert_close(surface(vault), 44 * 2 * radius * asin(16 / radius), 1e-4);
    assert_close(vault->frame->nodes[vault->frame->node_count - 1].position.x, 44, 1e-12);
    design.form = SW_FORM_DOME;
    for (design.pattern = SW_DOME_KIEWITT; design.pattern <= SW_DOME_SCHWEDLER; design.pattern++) {
        g_autoptr(SwStructure) dome = sw_form_build(&design, NULL);
        assert_close(surface(dome), 2 * G_PI * radius * 5, 1e-3);
    }
    design.pattern = SW_DOME_KIEWITT;
    design.rise = 16.5;
    g_autoptr(GError) error = NULL;
    g_assert_null(sw_form_build(&design, &error));
    g_assert_nonnull(strstr(error->message, "16 m"));
}

static void test_group_tube(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.steel_weight = SW_STEEL_WEIGHT_ADDED;
    g_autoptr(SwLatticeModel) plain = model_of(&design);
    g_assert_true(sw_lattice_design_set_tube(&design, "edges", 0.4, 0.01, NULL));
    g_autoptr(SwLatticeModel) edged = model_of(&design);
    g_assert_cmpfloat(edged->thickness, ==, plain->thickness);
    const double arch = plain->geometry.aspect_ratio * plain->geometry.length;
    const double added = G_PI * (0.39 * 0.01 - plain->diameter * plain->thickness);
    assert_close(edged->steel_mass - plain->steel_mass,
                 SW_STEEL_DENSITY * added * 2 * (arch + plain->geometry.length), 1e-9);
    g_assert_false(sw_lattice_design_set_tube(&design, "edges", 0.1, 0.05, NULL));
}

static void test_import_stands_as_it_is(void)
{
    g_auto(SwLatticeDesign) dome;
    sw_lattice_design_init(&dome);
    dome.form = SW_FORM_DOME;
    dome.joint_fixity = 0.6;
    g_autoptr(SwLatticeModel) built = model_of(&dome);
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    sw_lattice_design_import(&design, built->structure);
    g_autoptr(SwLatticeModel) imported = model_of(&design);
    assert_close(sw_frame_total_mass(imported->frame), sw_frame_total_mass(built->frame), 1e-12);
    assert_close(imported->buckling_factor, built->buckling_factor, 1e-6);

    const SwParameter *form = sw_parameters_find(&sw_lattice_parameters, "form");
    g_assert_true(sw_parameter_parse(form, &design, "dome", NULL));
    g_assert_cmpfloat(design.finishes, ==, dome.finishes);
}

static SwLatticeStudy *study_of(SwStructure *structure)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    sw_lattice_design_import(&design, structure);
    g_autoptr(GError) error = NULL;
    const SwStudyRequest request = {
        .design = &design, .parts = SW_STUDY_CHECKS | SW_STUDY_ENVELOPE | SW_STUDY_EVERY_DIRECTION};
    SwLatticeStudy *study = sw_lattice_study_new(&request, NULL, &error);
    g_assert_no_error(error);
    return study;
}

static SwStructure *stout_vault(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.safety_factor = 8;
    design.steel_weight = SW_STEEL_WEIGHT_ADDED;
    g_autoptr(SwLatticeModel) model = model_of(&design);
    return sw_structure_copy(model->structure);
}

static void test_direction_that_cannot_move(void)
{
    g_autoptr(SwStructure) structure = stout_vault();
    for (int n = 0; n < structure->frame->node_count; n++)
        structure->frame->nodes[n].restraint |= 1U << SW_Y;
    g_autoptr(SwLatticeStudy) study = study_of(structure);
    g_assert_null(study->responses[SW_Y]);
    g_assert_nonnull(study->envelopes[SW_X]);
    g_assert_nonnull(study->envelopes[SW_Z]);
    g_assert_cmpfloat(study->checks->overall->utilisation, >, 0);
}

static void assert_incomplete(SwStructure *structure, const char *cause)
{
    g_autoptr(SwLatticeStudy) study = study_of(structure);
    g_assert_false(study->checks->verdict.passes);
    g_assert_true(study->checks->verdict.kind == SW_CAUSE_GAP);
    g_assert_nonnull(strstr(study->checks->verdict.cause, cause));
}

static void test_gaps_never_pass(void)
{
    g_autoptr(SwStructure) plain = stout_vault();
    g_autoptr(SwLatticeStudy) passing = study_of(plain);
    g_assert_true(passing->checks->verdict.passes);

    g_autoptr(SwStructure) lumped = sw_structure_copy(plain);
    lumped->lumped_loads = TRUE;
    assert_incomplete(lumped, "along members");

    g_autoptr(SwStructure) live = sw_structure_copy(plain);
    sw_structure_add_case(live, "crowd", SW_LOAD_OTHER)[40].linear.z = -1e3;
    assert_incomplete(live, "crowd");

    g_autoptr(SwStructure) light = sw_structure_copy(plain);
    for (int n = 0; n < light->frame->node_count; n++)
        light->frame->nodes[n].mass = 0;
    assert_incomplete(light, "mass that is shaken");
}

static void test_heavier_tube_always_weighs(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    g_autoptr(SwLatticeModel) built = model_of(&design);
    g_assert_false(built->structure->self_weight);
    sw_lattice_design_import(&design, built->structure);
    g_assert_true(sw_lattice_design_set_tube(&design, "chords", 0.4, 0.02, NULL));
    g_autoptr(SwLatticeModel) heavy = model_of(&design);
    assert_close(sw_frame_total_mass(heavy->frame) - sw_frame_total_mass(built->frame),
                 heavy->steel_mass - built->steel_mass, 1e-9);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/forms/any-is-whole", test_any_form_is_whole);
    g_test_add_func("/forms/surfaces", test_surfaces);
    g_test_add_func("/forms/group-tube", test_group_tube);
    g_test_add_func("/forms/import-stands-as-it-is", test_import_stands_as_it_is);
    g_test_add_func("/forms/direction-that-cannot-move", test_direction_that_cannot_move);
    g_test_add_func("/forms/gaps-never-pass", test_gaps_never_pass);
    g_test_add_func("/forms/heavier-tube-always-weighs", test_heavier_tube_always_weighs);
    return g_test_run();
}
