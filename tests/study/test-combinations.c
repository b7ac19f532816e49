/* Formulas, the combinations of each set of rules, and their sums against a direct solution. */
#include "design-support.h"

#include "base/error.h"

#define WEATHER GYMNASIUM "snow=1500 wind=900 "

static void test_formulas(void)
{
    const char *const read[][2] = {
        {"1.2G+1.6S", "1.2G + 1.6S"},
        {" 0,5 w + 1,20*d ", "1.2D + 0.5W"},
        {"Ｇ＋０．３５Ｓ＋Ｋ", "G + 0.35S + K"},
        {"-.5W - e + g", "G − 0.5W + E"},
        {"G + 0.7S (Long Term)", "G + 0.7S (long-term)"},
        {"G - 2 “a + b” + \"2\" pipe\"", "G − 2\"a + b\" + \"2\" pipe\""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(read); i++) {
        for (int pass = 0; pass < 2; pass++) {
            SwFormula formula;
            g_autoptr(GError) error = NULL;
            sw_formula_parse(&formula, read[i][pass], &error);
            g_assert_no_error(error);
            g_autofree char *text = sw_formula_format(&formula);
            g_assert_cmpstr(text, ==, read[i][1]);
        }
    }
    const char *const refused[][2] = {
        {"", "no load"},
        {"0G", "no load"},
        {"G S", "“S” is not"},
        {"G + snow", "“+ snow” is not"},
        {"G + D", "“G” twice"},
        {"101G", "at most 100"},
        {"1.2(G + S)", "not understood"},
        {"G +", "“+” is not"},
        {"1e3G", "not understood"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        SwFormula formula;
        g_autoptr(GError) error = NULL;
        g_assert_false(sw_formula_parse(&formula, refused[i][0], &error));
        g_assert_nonnull(strstr(error->message, refused[i][1]));
    }
}

static void assert_names(const char *options, const char *expected)
{
    g_autoptr(SwLatticeStudy) study = study_options(options, SW_STUDY_CHECKS);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int c = 0; c < study->checks->combination_count; c++)
        g_string_append_printf(names, "%s%s", c > 0 ? "; " : "",
                               sw_combination_name(study->checks, c));
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_rules(void)
{
    assert_names(WEATHER,
                 "G (long-term); G + S; G + W; G + K (damage limit); G + K (safety limit)");
    assert_names(WEATHER "snow=2000 checked_limits=damage",
                 "G (long-term); G + 0.7S (long-term); G + S; G + W; G + 0.35S + W; "
                 "G + K (damage limit); G + 0.35S + K (damage limit)");
    assert_names(WEATHER "spectrum=eurocode8",
                 "1.35G; 1.35G + 1.5S; 1.35G + 1.5S + 0.9W; 1.35G + 0.75S + 1.5W; G + 1.5W; G + E");
    assert_names(WEATHER "spectrum=eurocode8 snow=0",
                 "1.35G; 1.35G + 0.9W; 1.35G + 1.5W; G + 1.5W; G + E");
    assert_names(WEATHER "spectrum=asce7", "G + S; G + W; G + E");
    assert_names(GYMNASIUM "spectrum=gb50011", "G + E");
}

/* Each arrangement is solved for its own summed load, with its own buckling factor. */
static void test_against_direct_solutions(void)
{
    g_autoptr(SwLatticeStudy) study = study_options(
        WEATHER "spectrum=eurocode8 eurocode_ag=0.005 column_height=7 snow=3000", SW_STUDY_CHECKS);
    const SwLatticeModel *model = study->analysis->model;
    const SwLatticeChecks *checks = study->checks;
    const int support = checks->overall->supports.nodes[3];
    double utilisation = 0;
    double lowest = INFINITY;
    for (int a = 0; a < (int)checks->combinations->arrangements->len; a++) {
        const SwArrangement *arrangement = sw_arrangement_at(checks->combinations, a);
        if (sw_combination_at(checks->combinations, arrangement->combination)->level != SW_NO_LEVEL)
            continue;
        g_autofree SwNodeVector *loads = sw_arrangement_loads(arrangement, model);
        g_autoptr(SwFrameState) state = sw_solver_static(model->solver, loads, NULL);
        SwMemberDemand demand = {0};
        g_assert_true(sw_solver_buckling(model->solver, state, SW_BUCKLING_BETWEEN_NODES,
                                         &demand.buckling_factor, NULL, NULL, NULL));
        g_assert_cmpfloat(checks->buckling_factors[a], <=, 1.0001 * demand.buckling_factor);
        for (int m = 0; m < model->roof_member_count; m++) {
            const SwMemberStrength strength = sw_member_strength(model, m);
            demand.forces = &state->forces[m];
            utilisation = fmax(utilisation, sw_member_check(&strength, &demand, NULL).utilisation);
        }
        lowest = fmin(lowest, state->reaction_moments[support].x);
    }
    g_assert_cmpfloat(checks->overall->utilisation, >=, (1 - 1e-4) * utilisation);
    assert_close(checks->overall->utilisation, utilisation, 0.02);
    assert_close(checks->overall->supports.reactions[3].lowest.angular.x, lowest, 1e-8);
    assert_close(sw_extreme_reaction(checks, 3, 3, FALSE).values.angular.x, lowest, 1e-8);
}

static void test_own_combinations(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(&design, WEATHER "spectrum=gb50011");
    const char *const formulas[] = {"3G + 3\"snow half -Y\"", "2 G", "2G", "G + S"};
    for (gsize i = 0; i < G_N_ELEMENTS(formulas); i++)
        g_assert_true(sw_lattice_design_add_combination(&design, formulas[i], NULL));
    g_autoptr(SwLatticeStudy) study = study_design(&design, SW_STUDY_CHECKS);
    const SwLatticeChecks *checks = study->checks;
    g_assert_cmpint(checks->combination_count, ==, 5);
    g_assert_cmpstr(checks->verdict.governing, ==, formulas[0]);
    assert_close(checks->extremes[3]->deflection, 3 * checks->extremes[0]->deflection, 1e-9);
    assert_close(checks->extremes[4]->deflection, 2 * checks->dead_deflection, 1e-12);

    design.weather.snow = 0;
    g_autoptr(GError) error = NULL;
    g_assert_null(sw_lattice_study_run(&design, NULL, &error));
    g_assert_nonnull(
        strstr(error->message, "no load case “snow half -Y”. The roof has: “dead”, “wind +Y 1”"));
}

static void test_stability_and_deflection(void)
{
    g_autoptr(SwLatticeStudy) paper = study_options(
        "safety_factor=1.4 spectrum=gb50011 gb_alpha_max=0.01 rules=japan", SW_STUDY_CHECKS);
    assert_close(paper->checks->extremes[0]->stability.usage, 1.5 / (0.85 * 1.4), 0.01);

    g_autoptr(SwLatticeStudy) limited =
        study_options(WEATHER "deflection_limit=5000", SW_STUDY_CHECKS | SW_STUDY_CASES);
    const SwDeflection *deflection = &limited->checks->deflection;
    g_assert_cmpint(limited->checks->verdict.kind, ==, SW_CAUSE_DEFLECTION);
    g_assert_false(limited->checks->verdict.passes);
    assert_close(deflection->limit, 0.0064, 1e-12);
    g_assert_cmpstr(deflection->arrangement, ==, "G + S [snow half -Y]");
    assert_close(deflection->value,
                 -limited->cases[0].state->displacements[deflection->node].linear.z -
                     limited->cases[2].state->displacements[deflection->node].linear.z,
                 1e-9);
}

/* On the plateau the forces fall by q, and the displacements do not. */
static void test_behaviour_factor(void)
{
#define ISOLATED                                                                                   \
    "form=dome supports=bearings bearing_stiffness=6e5 spectrum=eurocode8 damping=0.05 "           \
    "direction_rule=single "
    g_autoptr(SwLatticeStudy) elastic = study_options(ISOLATED, SW_STUDY_CHECKS);
    g_autoptr(SwLatticeStudy) reduced =
        study_options(ISOLATED "behaviour_factor=2", SW_STUDY_CHECKS);
#undef ISOLATED
    const SwFrameState *before = elastic->checks->levels[0].seismic;
    const SwFrameState *after = reduced->checks->levels[0].seismic;
    assert_close(after->base_force.y, before->base_force.y / 2, 2e-3);
    assert_close(after->displacements[0].linear.y, before->displacements[0].linear.y, 2e-3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/combinations/formulas", test_formulas);
    g_test_add_func("/combinations/rules", test_rules);
    g_test_add_func("/combinations/direct-solutions", test_against_direct_solutions);
    g_test_add_func("/combinations/own", test_own_combinations);
    g_test_add_func("/combinations/stability-and-deflection", test_stability_and_deflection);
    g_test_add_func("/combinations/behaviour-factor", test_behaviour_factor);
    return g_test_run();
}
