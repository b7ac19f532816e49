/* Combinations and earthquakes raised to collapse, and the verdict that rests on them. */
#include "design-support.h"

#define SMALL "span=16 nx=3 ny=4 finishes=600 tube_diameter=0.1652 tube_thickness=0.005 "

static SwLatticeModel *model_of(const char *options)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(&design, options);
    return sw_lattice_model_new(&design, NULL, NULL);
}

static void test_names(void)
{
    g_autoptr(SwLatticeModel) model = model_of(SMALL "snow=3000 direction_rule=single");
    const struct {
        const char *given;
        const char *name;
        guint loads;
    } cases[] = {
        {NULL, "dead", 1},
        {"snow half +Y", "snow half +Y", 1},
        {"G + S", "G + S", 2},
        {"G + S [snow]", "G + S [snow]", 1},
        {"1,2g+1.6s", "1.2G + 1.6S", 2},
        {"Earthquake", "G + 0.35S + K (damage limit)", 2 + 4},
        {"G + K (safety limit)", "G + K (safety limit)", 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SwCollapseCase) item =
            sw_collapse_case_new(model, cases[i].given, SW_PATTERNS_TWO_MODE, NULL, NULL);
        g_assert_cmpstr(item->name, ==, cases[i].name);
        g_assert_cmpuint(item->loads->len, ==, cases[i].loads);
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(sw_collapse_case_new(model, "G + W", SW_PATTERNS_ENVELOPE, NULL, &error));
    g_assert_nonnull(strstr(error->message, "“snow half +Y”, “G (long-term)”"));
}

static SwCollapseRuns *follow(const SwLatticeModel *model, const char *name)
{
    g_autoptr(SwCollapseCase) item =
        sw_collapse_case_new(model, name, SW_PATTERNS_ENVELOPE, NULL, NULL);
    return sw_collapse_runs_new(
        &(SwCollapseRunsRequest){.model = model, .item = item, .follow = SW_FOLLOW_NO_FURTHER},
        NULL, NULL);
}

static double collapse_factor(const SwCollapseRuns *runs)
{
    return runs->paths[runs->worst]->collapse_factor;
}

/* Gravity is held, so the safety limit's multiples are a fifth of the damage limit's. */
static void test_earthquake(void)
{
    g_autoptr(SwLatticeModel) model = model_of(SMALL);
    g_autoptr(SwCollapseRuns) damage = follow(model, "G + K (damage limit)");
    g_autoptr(SwCollapseRuns) safety = follow(model, "G + K (safety limit)");
    assert_close(collapse_factor(damage), 5 * collapse_factor(safety), 0.01);
    assert_close(damage->yield_factor, 5 * safety->yield_factor, 0.01);
    g_assert_cmpfloat(safety->yield_factor, <, collapse_factor(safety));
    g_assert_cmpfloat(sw_collapse_path_get_step(safety->paths[0], 0)->displacements[10].z, <, 0);
}

static void test_sensitivity(void)
{
    g_autoptr(SwLatticeModel) model = model_of("nx=4 ny=4 imperfection=0.3 slenderness=70");
    g_autoptr(SwCollapseCase) item =
        sw_collapse_case_new(model, NULL, SW_PATTERNS_ENVELOPE, NULL, NULL);
    g_autoptr(SwCollapseRuns) runs = follow(model, NULL);
    SwSensitivity found;
    g_assert_true(sw_collapse_sensitivity(&(SwCollapseRunsRequest){.model = model, .item = item}, 0,
                                          &found, NULL, NULL));
    g_assert_cmpfloat(found.imperfections[4], ==, 0.3);
    g_assert_cmpfloat(found.factors[4], ==, collapse_factor(runs));
    g_assert_cmpfloat(found.factors[SW_SENSITIVITY_POINTS - 1], <, found.factors[1]);
}

/* Runs that stop at the lowest collapse so far give what full runs give, on any number of threads.
 */
static void test_bounds_change_nothing(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(&design, SMALL "snow=1500 direction_rule=single imperfection=0");
    for (int threads = 1; threads <= 3; threads += 2) {
        g_autoptr(SwLatticeStudy) study = sw_lattice_study_new(
            &(SwStudyRequest){.design = &design, .parts = SW_STUDY_CONFIRMED, .threads = threads},
            NULL, NULL);
        g_assert_cmpint(study->collapse->count, ==, 3);
        const SwCollapseCheck *seismic = &study->collapse->items[2];
        g_autoptr(SwCollapseRuns) full = follow(study->analysis->model, "G + K (safety limit)");
        g_assert_cmpfloat(seismic->path->collapse_factor, ==, collapse_factor(full));
        g_assert_cmpfloat(seismic->yield_factor, ==, full->yield_factor);
        for (int c = 0; c < study->collapse->count; c++)
            g_assert_cmpfloat(study->collapse->items[c].estimate, <,
                              study->collapse->items[c].path->collapse_factor);
    }
}

static void test_verdict(void)
{
    /* The estimate is 0.85 × 1.7, where 1.5 is needed. */
#define LIGHT                                                                                      \
    "nx=4 ny=4 slenderness=80 spectrum=gb50011 gb_alpha_max=0.01 rules=japan deflection_limit=0 "  \
    "dead_load=9000 "
    g_autoptr(SwLatticeStudy) estimated = study_options(LIGHT "safety_factor=1.7", SW_STUDY_CHECKS);
    g_autoptr(SwLatticeStudy) confirmed =
        study_options(LIGHT "safety_factor=1.7", SW_STUDY_CONFIRMED);
#undef LIGHT
    g_assert_cmpfloat(estimated->checks->overall->stability.usage, >, 1);
    g_assert_false(estimated->checks->verdict.confirmed);
    g_assert_true(confirmed->checks->verdict.confirmed);
    assert_close(confirmed->checks->verdict.usage,
                 fmax(confirmed->checks->overall->utilisation,
                      1.5 / confirmed->collapse->items[0].path->collapse_factor),
                 1e-12);
}

/* The estimate passes this shallow dome, whose soft joints snap through under uniform snow. */
static void test_soft_joints(void)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(
        &design,
        "form=dome rise=2 rings=4 finishes=400 snow=800 spectrum=eurocode8 direction_rule=single "
        "joint_fixity=0.1 tube_diameter=0.1683 tube_thickness=0.005");
    g_autoptr(SwLatticeStudy) quick = study_design(&design, SW_STUDY_CHECKS);
    g_assert_cmpfloat(quick->checks->verdict.usage, <, 1);
    g_assert_cmpint(quick->checks->verdict.kind, ==, SW_CAUSE_GAP);
    g_autoptr(SwLatticeStudy) settled = sw_lattice_study_run(&design, NULL, NULL);
    g_assert_cmpint(settled->checks->verdict.kind, ==, SW_CAUSE_STABILITY);
    g_assert_false(settled->checks->verdict.passes);
}

/* Drifted snow uses this dome's members most, and uniform snow makes it collapse first. */
static void test_every_snow_is_followed(void)
{
    g_autoptr(SwLatticeStudy) study =
        study_options("form=dome rise=3 rings=4 joint_fixity=0 finishes=500 snow=1000 "
                      "spectrum=eurocode8 eurocode_ag=0.05 "
                      "direction_rule=single tube_diameter=0.1397 tube_thickness=0.005",
                      SW_STUDY_CONFIRMED);
    g_assert_false(study->checks->verdict.passes);
    g_assert_nonnull(strstr(study->checks->verdict.cause, "1.35G + 1.5S [snow]: collapse"));
}

/* A run that stops short is no collapse, and no pass. */
static void test_unconverged_run(void)
{
    g_autoptr(SwLatticeStudy) study =
        study_options(SMALL "direction_rule=single checked_limits=damage", SW_STUDY_CONFIRMED);
    const SwVerdict *verdict = &study->checks->verdict;
    g_assert_true(verdict->passes);
    SwCollapsePath *path = study->collapse->items[study->collapse->worst].path;
    path->stable_factor = path->collapse_factor = 0.9;
    sw_collapse_checks_apply(study->collapse, study->checks, study->analysis->model);
    g_assert_cmpint(verdict->kind, ==, SW_CAUSE_STABILITY);
    g_assert_false(verdict->passes);

    path->outcome = SW_COLLAPSE_NOT_CONVERGED;
    path->collapse_factor = NAN;
    sw_collapse_checks_apply(study->collapse, study->checks, study->analysis->model);
    g_assert_cmpint(verdict->kind, ==, SW_CAUSE_GAP);
    g_assert_false(verdict->passes);
    g_assert_nonnull(strstr(verdict->cause, "0.9, which is not a collapse load"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/collapse/names", test_names);
    g_test_add_func("/collapse/earthquake", test_earthquake);
    g_test_add_func("/collapse/sensitivity", test_sensitivity);
    g_test_add_func("/collapse/bounds-change-nothing", test_bounds_change_nothing);
    g_test_add_func("/collapse/verdict", test_verdict);
    g_test_add_func("/collapse/soft-joints", test_soft_joints);
    g_test_add_func("/collapse/every-snow", test_every_snow_is_followed);
    g_test_add_func("/collapse/unconverged-run", test_unconverged_run);
    return g_test_run();
}
