#include "study/checks/working.h"

#include <glib/gi18n-lib.h>

/* Symbols. */
#define I(letter) "<i>" letter "</i>"
#define SUB(letter, index) I(letter) "<sub>" index "</sub>"
#define RELATIVE SUB("λ", "rel")

#define MM 1e3
#define KN 1e-3
#define MPA 1e-6

typedef struct {
    GArray *lines;
    const SwLatticeChecks *checks;
    const SwLatticeModel *model;
    int member;
    const SwArrangement *arrangement;
    SwMemberStrength strength;
    SwMemberDemand demand;
    SwMemberCheck check;
    SwMemberSteps steps;
} Working;

static void clear_line(gpointer data)
{
    SwWorkingLine *line = data;
    g_free(line->label);
    g_free(line->formula);
    g_free(line->value);
}

#define TEXT g_strdup_printf

/* Takes text, which may be NULL. */
static char *with_true_minus(char *text)
{
    if (text == NULL)
        return NULL;
    GString *mended = g_string_new(text);
    g_free(text);
    g_string_replace(mended, "-", "−", 0);
    return g_string_free(mended, FALSE);
}

/* Takes the formula and the value. */
static void add(const Working *working, const char *label, char *formula, char *value)
{
    const SwWorkingLine line = {.label = g_markup_escape_text(label, -1),
                                .formula = with_true_minus(formula),
                                .value = with_true_minus(value)};
    g_array_append_val(working->lines, line);
}

static void add_limited(const Working *working, const char *label, char *formula, double value,
                        double limit)
{
    const int decimals = limit > 1 ? 1 : 3;
    add(working, label, formula,
        TEXT("%.*f %s %.4g", decimals, value, value > limit ? "&gt;" : "≤", limit));
    g_array_index(working->lines, SwWorkingLine, working->lines->len - 1).failed = value > limit;
}

static char *describe_forces(double factor, const SwMemberForces *forces, int end, const char *sign)
{
    return TEXT("%g × (%s%.1f, %s%.2f, %s%.2f)", factor, sign, KN * forces->at[SW_AXIAL], sign,
                KN * forces->at[SW_MOMENT_Y_START + 2 * end], sign,
                KN * forces->at[SW_MOMENT_Z_START + 2 * end]);
}

static void add_forces(const Working *working)
{
    const SwMemberCheck *check = &working->check;
    const SwMemberForces *sum = &working->steps.sum;
    const int end = hypot(sum->at[SW_MOMENT_Y_END], sum->at[SW_MOMENT_Z_END]) >
                    hypot(sum->at[SW_MOMENT_Y_START], sum->at[SW_MOMENT_Z_START]);
    const int node = working->model->frame->members[working->member].node[end];
    g_autofree char *where = TEXT(_("At node %d"), node + 1);
    add(working, working->arrangement->name, NULL, NULL);
    add(working, where, g_strdup(I("N") " (kN), " SUB("M", "y") ", " SUB("M", "z") " (kN·m)"),
        NULL);
    for (int t = 0; t < working->arrangement->term_count; t++) {
        const SwTerm *term = &working->arrangement->terms[t];
        add(working, g_array_index(working->model->structure->cases, SwLoadCase, term->load).name,
            describe_forces(term->factor,
                            &working->checks->cases[term->load]->forces[working->member], end, ""),
            NULL);
    }
    if (working->demand.peaks != NULL)
        add(working, _("Earthquake"),
            describe_forces(working->demand.peak_factor, working->demand.peaks, end, "±"), NULL);
    if (check->compression > 0)
        add(working, _("Compression"), g_strdup(SUB("N", "c")),
            TEXT("%.1f kN", KN * check->compression));
    if (check->tension > 0)
        add(working, _("Tension"), g_strdup(SUB("N", "t")), TEXT("%.1f kN", KN * check->tension));
    add(working, _("Shear"), g_strdup(I("V")), TEXT("%.1f kN", KN * check->shear));
    add(working, _("Moment"),
        TEXT(I("M") " = √(%.2f² + %.2f²)", KN * sum->at[SW_MOMENT_Y_START + 2 * end],
             KN * sum->at[SW_MOMENT_Z_START + 2 * end]),
        TEXT("%.2f kN·m", KN * check->moment));
}

static void add_section(const Working *working)
{
    const SwMemberStrength *strength = &working->strength;
    const SwGroup *group = strength->group;
    const double modulus = MM * MM * strength->shape * group->modulus_y;
    add(working, _("Section"), NULL, NULL);
    if (group->thickness > 0) {
        const double ratio = group->outer_diameter / group->thickness;
        const int index = working->model->frame->members[working->member].section;
        add_limited(working, _("Wall"),
                    TEXT(I("D") "/" I("t") " = %.1f / %.2f", MM * group->outer_diameter,
                         MM * group->thickness),
                    ratio, ratio / sw_lattice_wall_usage(working->model, index));
    }
    if (strength->rules == SW_RULES_EUROCODE && group->thickness > 0)
        add(working, _("Class"), g_strdup(I("D") "/" I("t") " ≤ (50, 70, 90) × 235/" SUB("f", "y")),
            TEXT("%d", strength->section_class));
    add(working, _("Area"), g_strdup(I("A")), TEXT("%.2f cm²", 1e4 * strength->area));
    add(working, strength->shape > 1 ? _("Plastic modulus") : _("Section modulus"),
        g_strdup(I("W")),
        group->thickness > 0 ? TEXT("%.1f cm³", modulus)
                             : TEXT("%.1f, %.1f cm³", modulus, MM * MM * group->modulus_z));
    char *formula = TEXT(I("λ") " = " SUB("l", "k") "/" I("i") " = %.0f / %.1f",
                         MM * strength->length, MM * strength->radius);
    if (sw_rules_are_japanese(strength->rules) &&
        (group->role != SW_ROLE_TIE || working->check.compression > 0))
        add_limited(working, _("Slenderness"), formula, strength->slenderness,
                    SW_JAPAN_MOST_SLENDERNESS);
    else
        add(working, _("Slenderness"), formula, TEXT("%.1f", strength->slenderness));
}

static void add_japanese_strength(const Working *working)
{
    const SwMemberStrength *strength = &working->strength;
    const double ratio = strength->slenderness / strength->limit;
    const char *times = working->demand.long_term ? "" : "1.5 ";
    add(working, working->demand.long_term ? _("Long-term stresses") : _("Short-term stresses"),
        NULL, NULL);
    add(working, _("Tension, bending"),
        TEXT(I("f") " = " I("F") "%s, " I("F") " = %.0f", working->demand.long_term ? "/1.5" : "",
             MPA * strength->group->yield_stress),
        TEXT("%.1f MPa", MPA * working->steps.allowed));
    add(working, _("Relative slenderness"),
        TEXT(I("r") " = " I("λ") "/" I("Λ") " = %.1f / %.1f", strength->slenderness,
             strength->limit),
        TEXT("%.3f", ratio));
    add(working, _("Compression"),
        ratio <= 1
            ? TEXT(SUB("f", "c") " = %s" I("F") " (1 − 0.4" I("r") "²)/(1.5 + 2" I("r") "²/3)",
                   times)
            : TEXT(SUB("f", "c") " = %s(18/65) " I("F") "/" I("r") "²", times),
        TEXT("%.1f MPa", MPA * working->steps.column));
}

static void add_european_strength(const Working *working)
{
    const SwMemberStrength *strength = &working->strength;
    const double relative = strength->slenderness / strength->limit;
    const double yield = strength->group->yield_stress;
    add(working, _("Strength"), NULL, NULL);
    add(working, _("Yield stress"), g_strdup(I("f")), TEXT("%.1f MPa", MPA * yield));
    add(working, _("Relative slenderness"),
        TEXT(RELATIVE " = " I("λ") "/(π√(" I("E") "/" I("f") ")) = %.1f / %.1f",
             strength->slenderness, strength->limit),
        TEXT("%.3f", relative));
    add(working, _("Buckling curve"),
        TEXT(I("Φ") " = (1 + %.2f (" RELATIVE " − 0.2) + " RELATIVE "²)/2", strength->curve),
        TEXT("%.3f", sw_buckling_curve_phi(strength->curve, relative)));
    add(working, _("Reduction"),
        g_strdup(I("χ") " = 1/(" I("Φ") " + √(" I("Φ") "² − " RELATIVE "²)) ≤ 1"),
        TEXT("%.3f", strength->column / yield));
    add(working, _("Compression"), g_strdup(SUB("f", "c") " = " I("χ f")),
        TEXT("%.1f MPa", MPA * strength->column));
}

static void add_ratios(const Working *working)
{
    const SwMemberCheck *check = &working->check;
    const SwMemberSteps *steps = &working->steps;
    const gboolean eurocode = working->strength.rules == SW_RULES_EUROCODE;
    const double area = working->strength.area;
    add(working, _("Check"), NULL, NULL);
    if (eurocode)
        add(working, _("Amplifier"),
            steps->amplifier > 1
                ? TEXT(I("a") " = 1/(1 − 1/" SUB("α", "cr") "), " SUB("α", "cr") " = %.2f",
                       working->demand.buckling_factor)
                : g_strdup(I("a") ", " SUB("α", "cr") " ≥ 10"),
            TEXT("%.3f", steps->amplifier));
    add(working, _("Bending stress"),
        TEXT(SUB("σ", "b") " = %s%s", eurocode ? I("a") " " : "",
             working->strength.group->thickness > 0 ? I("M") "/" I("W") : "Σ " I("M") "/" I("W")),
        TEXT("%.1f MPa", MPA * steps->bending));
    add_limited(
        working, _("Stress ratio"),
        TEXT("(" I("N") "/" I("A") " + " SUB("σ", "b") ")/" I("f") " = (%.1f + %.1f) / %.1f",
             MPA * steps->sum.at[SW_AXIAL] / area, MPA * steps->bending, MPA * steps->allowed),
        check->stress, 1);
    if (check->compression == 0)
        return;
    const double stress = check->compression / area;
    add(working, _("Axial ratio"),
        TEXT(I("n") " = " SUB("N", "c") "/(" I("A") " " SUB("f", "c") ") = %.1f / %.1f",
             MPA * stress, MPA * steps->column),
        TEXT("%.3f", stress / steps->column));
    if (eurocode)
        add(working, _("Interaction"),
            g_strdup(working->strength.section_class <= 2
                         ? I("k") " = 1 + min(" RELATIVE " − 0.2, 0.8) " I("n")
                         : I("k") " = 1 + 0.6 min(" RELATIVE ", 1) " I("n")),
            TEXT("%.3f", steps->k));
    add_limited(working, _("Buckling ratio"),
                TEXT(I("n") " + %s" SUB("σ", "b") "/" I("f") " = %.3f + %.3f",
                     eurocode ? I("k") " " : "", stress / steps->column,
                     steps->k * steps->bending / steps->allowed),
                check->buckling, 1);
}

GArray *sw_member_working_new(const SwLatticeChecks *checks, const SwLatticeModel *model,
                              int member, int arrangement)
{
    Working working = {.lines = g_array_new(FALSE, FALSE, sizeof(SwWorkingLine)),
                       .checks = checks,
                       .model = model,
                       .member = member,
                       .arrangement = sw_arrangement_at(checks->combinations, arrangement),
                       .strength = sw_member_strength(model, member)};
    g_array_set_clear_func(working.lines, clear_line);
    g_autoptr(SwFrameState) state = sw_arrangement_state(working.arrangement, checks, model->frame);
    working.demand = sw_arrangement_demand(checks, arrangement, member, &state->forces[member]);
    working.check = sw_member_check(&working.strength, &working.demand, &working.steps);
    add_forces(&working);
    if (!working.strength.known) {
        add(&working,
            sw_group_is_builders_work(working.strength.group)
                ? _("Concrete and walls are not checked")
                : _("Its strength is unknown, so it is not checked"),
            NULL, NULL);
        return working.lines;
    }
    add_section(&working);
    if (sw_rules_are_japanese(working.strength.rules))
        add_japanese_strength(&working);
    else
        add_european_strength(&working);
    add_ratios(&working);
    return working.lines;
}
