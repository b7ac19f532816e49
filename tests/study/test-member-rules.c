/* Each kind of member check against an example worked by hand. The tube is 216.3 × 5.8 unless it is
 * said otherwise: A = 38.36 cm², W = 196.6 cm³, W_pl = 257.1 cm³ and i = 74.45 mm. */
#include "design-support.h"

#include "study/checks/working.h"

#define RADIUS 0.074451

typedef struct {
    const char *options;
    double length;
    double thickness; /* 0: 5.8 mm */
    double axial;     /* kN, tension positive */
    double moment;    /* kN·m */
    gboolean long_term;
    double buckling_factor; /* 0: none */
} Example;

/* A cantilever with a mass on it. */
static SwLatticeStudy *study_post(const Example *example)
{
    SwFrame *frame = sw_frame_new(2, 1, 0, 0);
    frame->nodes[0].restraint = SW_CLAMPED;
    frame->nodes[1] = (SwNode){.position = sw_vec3(0, 0, example->length), .mass = 10};
    frame->members[0] = (SwMember){.node = {0, 1}};
    g_autoptr(SwStructure) post = sw_structure_new("post", frame);
    sw_structure_add_tube_group(
        post, "tube", SW_ROLE_MEMBER, (SwSteel){.young_modulus = 205e9, .yield_stress = 235e6},
        (SwTube){.diameter = 0.2163,
                 .thickness = example->thickness > 0 ? example->thickness : 0.0058});
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    sw_lattice_design_import(&design, post);
    set_options(&design, example->options);
    return study_design(&design, SW_STUDY_CHECKS);
}

static SwMemberCheck check(Example example, SwMemberSteps *steps)
{
    g_autoptr(SwLatticeStudy) study = study_post(&example);
    const SwMemberStrength strength = sw_member_strength(study->analysis->model, 0);
    const SwMemberForces forces = {.at = {[SW_AXIAL] = 1e3 * example.axial,
                                          [SW_MOMENT_Y_END] = 600 * example.moment,
                                          [SW_MOMENT_Z_END] = -800 * example.moment}};
    const SwMemberDemand demand = {
        .forces = &forces,
        .long_term = example.long_term,
        .buckling_factor = example.buckling_factor > 0 ? example.buckling_factor : INFINITY};
    return sw_member_check(&strength, &demand, steps);
}

static void test_japanese_columns(void)
{
    const double table[][2] = {{1, 156.66}, {50, 135.3}, {100, 86.3},
                               {120, 64.9}, {150, 41.5}, {200, 23.4}};
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++) {
        SwMemberSteps steps;
        check(
            (Example){.options = "rules=japan", .length = table[i][0] * RADIUS, .long_term = TRUE},
            &steps);
        assert_close(steps.column, 1e6 * table[i][1], 2e-3);
    }
}

/* λ = 53.7, f_c = 132.3 and f = 156.7 MPa; σ = 52.1 and σ_b = 76.3 MPa. */
static void test_japanese_members(void)
{
    Example example = {
        .options = "rules=japan", .length = 4, .axial = -200, .moment = 15, .long_term = TRUE};
    assert_close(check(example, NULL).utilisation, 52.14 / 132.26 + 76.30 / 156.67, 1e-3);
    example.long_term = FALSE;
    assert_close(check(example, NULL).utilisation, 52.14 / 198.39 + 76.30 / 235, 1e-3);
    example.axial = 200;
    assert_close(check(example, NULL).utilisation, (52.14 + 76.30) / 235, 1e-3);
    g_assert_cmpfloat(check(example, NULL).buckling, ==, 0);
}

static void test_european_columns(void)
{
    /* The relative slenderness, and χ on curves a and c. */
    const double table[][3] = {
        {0.2, 1, 1}, {0.5, 0.9243, 0.8430}, {1, 0.6656, 0.5399}, {2, 0.2229, 0.1962}};
    const char *const options[] = {"rules=eurocode tube_finish=hot", "rules=eurocode"};
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++) {
        for (int curve = 0; curve < 2; curve++) {
            SwMemberSteps steps;
            check((Example){.options = options[curve], .length = table[i][0] * 92.788 * RADIUS},
                  &steps);
            assert_close(steps.column, 235e6 * table[i][1 + curve], 3e-4);
        }
    }
}

static void test_european_members(void)
{
    /* Class 1 at a relative slenderness of 1: n = 300/(0.6656 × 901.4), k = 1 + 0.8n = 1.4 and
     * m = 15/60.41. */
    Example example = {.options = "rules=eurocode tube_finish=hot",
                       .length = 92.788 * RADIUS,
                       .axial = -300,
                       .moment = 15};
    assert_close(check(example, NULL).utilisation, 0.5000 + 1.400 * 0.2483, 1e-3);
    example.buckling_factor = 10;
    assert_close(check(example, NULL).utilisation, 0.5000 + 1.400 * 0.2483, 1e-3);
    example.buckling_factor = 5;
    assert_close(check(example, NULL).utilisation, 0.5000 + 1.400 * 1.25 * 0.2483, 1e-3);
    example.axial = 300;
    assert_close(check(example, NULL).utilisation, 0.3328 + 1.25 * 0.2483, 1e-3);

    /* 216.3 × 2.8 is class 3, with A = 18.78 cm², W = 98.96 cm³ and i = 75.49 mm. At 0.5 on curve
     * c, n = 150/(0.8430 × 441.3) and k = 1 + 0.3n. */
    const Example thin = {.options = "rules=eurocode",
                          .length = 46.394 * 0.07549,
                          .thickness = 0.0028,
                          .axial = -150,
                          .moment = 10};
    assert_close(check(thin, NULL).utilisation, 0.4032 + 1.1210 * 10 / 23.256, 1e-3);
}

static void assert_flaw(Example example, const char *cause)
{
    g_autoptr(SwLatticeStudy) study = study_post(&example);
    const SwVerdict *verdict = &study->checks->verdict;
    g_assert_cmpint(verdict->kind == SW_CAUSE_FLAW, ==, cause != NULL);
    g_assert_cmpint(sw_group_flaw_usage(study->checks, study->analysis->model, 0) > 1, ==,
                    cause != NULL);
    if (cause != NULL)
        g_assert_nonnull(strstr(verdict->cause, cause));
}

static void test_limits(void)
{
    assert_flaw((Example){.options = "rules=japan", .length = 2, .thickness = 0.0022}, NULL);
    assert_flaw((Example){.options = "rules=japan", .length = 2, .thickness = 0.0021},
                "D/t = 103 against a limit of 99");
    assert_flaw((Example){.options = "rules=eurocode", .length = 2, .thickness = 0.0022},
                "D/t = 99 against a limit of 90");
    assert_flaw((Example){.options = "rules=japan checked_limits=damage", .length = 249 * RADIUS},
                NULL);
    assert_flaw((Example){.options = "rules=japan checked_limits=damage", .length = 250.5 * RADIUS},
                "slenderness of 251");
}

/* What is written out is valid markup, and ends in the ratio that was found. */
static void test_working(void)
{
    const char *const rules[] = {"japan-heavy-snow", "eurocode", "elastic"};
    for (gsize r = 0; r < G_N_ELEMENTS(rules); r++) {
        g_autofree char *options =
            g_strconcat(GYMNASIUM "column_height=7 snow=3000 wind=900 rules=", rules[r], NULL);
        g_autoptr(SwLatticeStudy) study = study_options(options, SW_STUDY_CHECKS);
        const SwExtremes *overall = study->checks->overall;
        for (int m = 0; m < overall->member_count; m += 17) {
            const SwMemberCheck *found = &overall->members[m];
            g_autoptr(GArray) lines =
                sw_member_working_new(study->checks, study->analysis->model, m, found->arrangement);
            for (guint i = 0; i < lines->len; i++) {
                const SwWorkingLine *line = &g_array_index(lines, SwWorkingLine, i);
                g_autofree char *markup =
                    g_strconcat("<r>", line->label, line->formula != NULL ? line->formula : "",
                                line->value != NULL ? line->value : "", "</r>", NULL);
                g_autoptr(GMarkupParseContext) parser =
                    g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
                g_assert_true(g_markup_parse_context_parse(parser, markup, -1, NULL));
            }
            const SwWorkingLine *last = &g_array_index(lines, SwWorkingLine, lines->len - 1);
            if (isnan(found->utilisation))
                g_assert_nonnull(strstr(last->label, "not checked"));
            else
                g_assert_cmpfloat_with_epsilon(
                    g_ascii_strtod(last->value, NULL),
                    found->compression > 0 ? found->buckling : found->stress, 5.1e-4);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/rules/japan/columns", test_japanese_columns);
    g_test_add_func("/rules/japan/members", test_japanese_members);
    g_test_add_func("/rules/eurocode/columns", test_european_columns);
    g_test_add_func("/rules/eurocode/members", test_european_members);
    g_test_add_func("/rules/limits", test_limits);
    g_test_add_func("/rules/working", test_working);
    return g_test_run();
}
