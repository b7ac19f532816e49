/* Sizing, against brute force with the whole study. */
#include "support.h"

#include "base/random.h"
#include "form/form.h"
#include "study/sizing/lines.h"

#define VAULT "span=12 length=15 rise=2.5 nx=4 ny=4 finishes=600 "

static void describe(SwLatticeDesign *design, const char *options)
{
    sw_lattice_design_init(design);
    g_auto(GStrv) words = g_strsplit_set(options, " =", -1);
    for (GStrv word = words; word[0] != NULL && word[1] != NULL; word += 2) {
        g_autoptr(GError) error = NULL;
        sw_lattice_design_set(design, word[0], word[1], &error);
        g_assert_no_error(error);
    }
}

static SwCatalogue *usual_catalogue(const SwLatticeDesign *design)
{
    return sw_catalogue_new_standard(sw_standard_of_rules(sw_lattice_design_rules(design)));
}

static SwSizing *size(const SwLatticeDesign *design, SwCatalogue *catalogue, int threads)
{
    g_autoptr(GError) error = NULL;
    const SwSizingRequest request = {.design = design, .catalogue = catalogue, .threads = threads};
    SwSizing *sizing = sw_sizing_new(&request, NULL, &error);
    g_assert_no_error(error);
    return sizing;
}

static gboolean passes(const SwLatticeDesign *design)
{
    const SwStudyRequest request = {.design = design, .parts = SW_STUDY_CHECKS, .threads = 1};
    g_autoptr(SwLatticeStudy) study = sw_lattice_study_new(&request, NULL, NULL);
    return study != NULL && study->checks->verdict.passes;
}

static void assert_no_lighter_tube(const char *options, int groups)
{
    g_test_message("%s", options);
    g_auto(SwLatticeDesign) design;
    describe(&design, options);
    g_autoptr(SwCatalogue) catalogue = usual_catalogue(&design);
    g_autoptr(SwSizing) sizing = size(&design, catalogue, 0);
    const SwLatticeDesign *sized = sw_sizing_design(sizing);
    g_assert_cmpint(sizing->count, ==, groups);
    g_assert_cmpint(sized->group_tube_count, ==, groups);
    g_assert_cmpint(sized->checking.tube_finish, ==, catalogue->finish);
    g_assert_true(passes(sized));
    for (int g = 0; g < groups; g++) {
        const SwGroupTube *own = &sized->group_tubes[g];
        for (int t = 0;; t++) {
            const SwTube tube = sw_catalogue_tube(catalogue, t);
            if (tube.diameter == own->diameter && tube.thickness == own->thickness)
                break;
            SwLatticeDesign lighter = *sized;
            sw_lattice_design_set_tube(&lighter, own->group, tube.diameter, tube.thickness, NULL);
            g_assert_false(passes(&lighter));
        }
    }
}

static void test_no_lighter_tube(void)
{
    assert_no_lighter_tube(VAULT "snow-depth=1.5 wind=900 column-height=5", 3);
    assert_no_lighter_tube(VAULT "supports=rollers ties=across", 4);
    assert_no_lighter_tube(VAULT "column-height=4 column-material=steel", 5);
    assert_no_lighter_tube(VAULT "gables=free rules=elastic deflection-limit=2000", 3);
    assert_no_lighter_tube("form=dome span=16 rise=3 rings=3 spectrum=eurocode8 "
                           "behaviour-factor=1.5 snow=1000",
                           3);
}

static void test_random_roofs(void)
{
    const char *const rules[] = {"japan", "eurocode", "elastic"};
    g_autoptr(GRand) random = sw_random_new(13, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        const int span = g_rand_int_range(random, 8, 18);
        const int angle = g_rand_int_range(random, 20, 50);
        const int snow = g_rand_int_range(random, 0, 2000);
        g_autofree char *options = g_strdup_printf(
            "nx=4 ny=4 span=%d half-angle=%d snow=%d rules=%s", span, angle, snow, rules[i]);
        assert_no_lighter_tube(options, 3);
    }
}

static void test_lightest_of_all(void)
{
    g_auto(SwLatticeDesign) design;
    describe(&design, VAULT "supports=rollers");
    g_autoptr(SwCatalogue) jis = sw_catalogue_new_standard(SW_STANDARD_JIS);
    g_autoptr(SwCatalogue) few = sw_catalogue_new("few");
    const int count = 8;
    for (int t = 0; t < count; t++)
        sw_catalogue_add(few, sw_catalogue_tube(jis, 7 + 3 * t), NULL);
    g_autoptr(SwSizing) sizing = size(&design, few, 0);
    int tried = 0;
    for (int number = 0; number < count * count * count; number++) {
        SwLatticeDesign other = *sw_sizing_design(sizing);
        double mass = 0;
        for (int g = 0, rest = number; g < 3; g++, rest /= count) {
            const SwTube tube = sw_catalogue_tube(few, rest % count);
            other.group_tubes[g].diameter = tube.diameter;
            other.group_tubes[g].thickness = tube.thickness;
            mass += SW_STEEL_DENSITY * sw_tube_area(tube) * sizing->schedule->rows[g].length;
        }
        if (mass < (1 - 1e-9) * sizing->mass) {
            g_assert_false(passes(&other));
            tried++;
        }
    }
    g_assert_cmpint(tried, >, 50);
}

static void test_always_the_same(void)
{
    g_auto(SwLatticeDesign) design;
    describe(&design, VAULT "snow=800 column-height=4 column-material=steel");
    g_autoptr(SwCatalogue) catalogue = usual_catalogue(&design);
    g_autoptr(SwSizing) first = size(&design, catalogue, 1);
    sw_lattice_design_set_tube(&design, "columns", 0.021, 0.001, NULL);
    sw_lattice_design_set_tube(&design, "ribs", 0.3, 0.01, NULL);
    sw_lattice_design_set_tube(&design, "chords", 2, 0.1, NULL);
    design.checking.tube_finish = SW_TUBES_HOT_FINISHED;
    g_autoptr(SwSizing) second = size(&design, catalogue, 5);
    g_assert_true(sw_lattice_design_equal(sw_sizing_design(first), sw_sizing_design(second)));
}

static void assert_stopped(const SwLatticeDesign *design, SwTube only, const char *pattern)
{
    g_autoptr(SwCatalogue) catalogue = sw_catalogue_new("one");
    sw_catalogue_add(catalogue, only, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(SwSizing) sizing =
        sw_sizing_new(&(SwSizingRequest){.design = design, .catalogue = catalogue}, NULL, &error);
    g_assert_null(sizing);
    if (!g_pattern_match_simple(pattern, error->message))
        g_error("“%s” is not like “%s”", error->message, pattern);
}

static const SwTube stout = {.diameter = 0.15, .thickness = 0.005};

static void test_obstacles(void)
{
    g_auto(SwLatticeDesign) design;
    describe(&design, VAULT);
    assert_stopped(&design, (SwTube){.diameter = 0.3, .thickness = 0.002}, "*“chords”*too thin*");
    assert_stopped(&design, (SwTube){.diameter = 0.03, .thickness = 0.002},
                   "*“chords”*slenderness*");
    assert_stopped(&design, (SwTube){.diameter = 0.06, .thickness = 0.002},
                   "*G*member * utilisation of *“diagonals”, of 60 × 2 mm*");
    design.building.gables = SW_GABLES_FREE;
    design.checking.deflection_limit = 5000;
    design.weather.snow = 1000;
    assert_stopped(&design, stout, "*G + S*a deflection of*limit of 2.4 mm*");
}

/* The small vault as an imported model, all of tubes. */
static SwStructure *import_vault(SwLatticeDesign *design)
{
    describe(design, VAULT);
    SwStructure *model = sw_form_build(design, NULL);
    for (int g = 0; g < 3; g++) {
        sw_structure_set_steel(model, g, sw_lattice_design_steel(design));
        sw_structure_set_tube(model, g, stout.diameter, stout.thickness);
    }
    sw_lattice_design_import(design, model);
    design->finishes = 600;
    return model;
}

static void test_what_is_left(void)
{
    g_auto(SwLatticeDesign) design;
    g_autoptr(SwStructure) model = import_vault(&design);
    g_autoptr(SwCatalogue) catalogue = usual_catalogue(&design);
    model->groups[0].yield_stress = 0;
    model->groups[2].outer_diameter = model->groups[2].thickness = 0;
    g_autoptr(SwSizing) sizing = size(&design, catalogue, 0);
    g_assert_cmpint(sizing->count, ==, 1);
    g_assert_cmpint(sw_sizing_design(sizing)->group_tube_count, ==, 1);
    g_assert_cmpstr(sw_sizing_design(sizing)->group_tubes[0].group, ==, "diagonals");
    g_assert_cmpint(sizing->study->checks->verdict.kind, ==, SW_CAUSE_GAP);
    g_autofree char *text = sw_sizing_describe(sizing);
    g_assert_true(g_pattern_match_simple("*no yield stress*left as they are*", text));

    sw_lattice_design_set_tube(&design, "edges", 0.3, 0.01, NULL);
    g_autoptr(SwSizing) more = size(&design, catalogue, 0);
    g_assert_cmpint(more->count, ==, 2);

    design.group_tube_count = 0;
    model->groups[2].modulus_y = 1e-9;
    assert_stopped(&design, stout, "*“edges”, which is not a tube*");
    model->groups[1].yield_stress = 0;
    assert_stopped(&design, stout, "There is nothing to size*");
}

/* Deals each group's members out to new groups, which have no section. */
static void split_groups(SwStructure *model, int parts)
{
    const int count = model->frame->section_count;
    for (int g = 0; g < count * parts; g++) {
        g_autofree char *name = g_strdup_printf("part %d", count + g);
        sw_structure_add_group(model, name, SW_ROLE_MEMBER);
    }
    g_autofree int *dealt = g_new0(int, count);
    for (int m = 0; m < model->frame->member_count; m++) {
        int *group = &model->frame->members[m].section;
        const int part = dealt[*group]++ % parts;
        *group = count + *group * parts + part;
    }
}

static void test_many_groups(void)
{
    g_auto(SwLatticeDesign) design;
    g_autoptr(SwStructure) model = import_vault(&design);
    g_autoptr(SwCatalogue) catalogue = usual_catalogue(&design);
    g_autoptr(SwSizing) few = size(&design, catalogue, 0);
    split_groups(model, 7);
    g_autoptr(SwSizing) many = size(&design, catalogue, 0);
    g_assert_cmpint(many->count, ==, 21);
    g_assert_true(passes(sw_sizing_design(many)));
    g_assert_cmpfloat(many->mass, <, few->mass);

    split_groups(model, 3);
    assert_stopped(&design, stout, "At most 64 groups can be sized*");
}

static void cancel_at_stage(const char *stage, double fraction, gpointer cancellable)
{
    if (g_str_equal(stage, g_object_get_data(cancellable, "stage")))
        g_cancellable_cancel(cancellable);
}

static void test_cancel(void)
{
    const char *const stages[] = {"Choosing tubes", "Trading one group against another",
                                  "Trying every lighter tube"};
    g_auto(SwLatticeDesign) design;
    describe(&design, VAULT "column-height=5");
    g_autoptr(SwCatalogue) catalogue = usual_catalogue(&design);
    for (gsize i = 0; i < G_N_ELEMENTS(stages); i++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        g_object_set_data(G_OBJECT(cancellable), "stage", (gpointer)stages[i]);
        const SwTask task = {
            .cancellable = cancellable, .progress = cancel_at_stage, .user_data = cancellable};
        g_autoptr(GError) error = NULL;
        g_autoptr(SwSizing) sizing = sw_sizing_new(
            &(SwSizingRequest){.design = &design, .catalogue = catalogue}, &task, &error);
        g_assert_null(sizing);
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sizing/no-lighter-tube", test_no_lighter_tube);
    g_test_add_func("/sizing/random-roofs", test_random_roofs);
    g_test_add_func("/sizing/lightest-of-all", test_lightest_of_all);
    g_test_add_func("/sizing/always-the-same", test_always_the_same);
    g_test_add_func("/sizing/obstacles", test_obstacles);
    g_test_add_func("/sizing/what-is-left", test_what_is_left);
    g_test_add_func("/sizing/many-groups", test_many_groups);
    g_test_add_func("/sizing/cancel", test_cancel);
    return g_test_run();
}
