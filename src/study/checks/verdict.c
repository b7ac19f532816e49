/* Whether the roof passes, and what governs. */
#include "study/checks/private.h"

#include <glib/gi18n-lib.h>

#define SLACK_TIE 1e-6 /* of its strength: a compression that is rounding */

/* To two decimals, but never so that a value past its limit reads as the limit. */
static double shown_above(double value, double limit)
{
    return value > limit ? fmax(value, limit + 0.01) : value;
}

static double shown_below(double value, double limit)
{
    return value < limit ? fmin(value, limit - 0.01) : value;
}

static void blame_member(SwVerdict *verdict, const SwLatticeChecks *checks,
                         const SwStructure *structure)
{
    const SwExtremes *overall = checks->overall;
    const SwMemberCheck *check = &overall->members[overall->worst_member];
    g_autofree char *member =
        sw_structure_name_item(structure->member_labels, overall->worst_member);
    verdict->kind = SW_CAUSE_MEMBER;
    verdict->governing = g_strdup(sw_arrangement_name(checks, check->arrangement));
    verdict->cause = g_strdup_printf(
        check->buckling > check->stress ? _("%s: buckling of member %s, at a utilisation of %.2f")
                                        : _("%s: stress in member %s, at a utilisation of %.2f"),
        verdict->governing, member, shown_above(overall->utilisation, 1));
}

static void blame_stability(SwVerdict *verdict, const SwLatticeChecks *checks,
                            const SwLatticeDesign *design)
{
    const int first = checks->overall->stability.arrangement;
    const SwArrangement *arrangement = sw_arrangement_at(checks->combinations, first);
    const SwCombination *combination =
        sw_combination_at(checks->combinations, arrangement->combination);
    const SwStability *stability = &checks->extremes[arrangement->combination]->stability;
    verdict->kind = SW_CAUSE_STABILITY;
    /* All winds share one factor, so none is named. */
    verdict->governing =
        g_strdup(combination->wind_count > 1 ? combination->name : arrangement->name);
    const double required = sw_required_collapse_factor(combination, design);
    verdict->cause = g_strdup_printf(
        _("%s: collapse, at an estimated factor of %.2f where %.2g is needed"), verdict->governing,
        shown_below(stability->collapse_factor, required), required);
}

static void blame_deflection(SwVerdict *verdict, const SwDeflection *deflection)
{
    verdict->kind = SW_CAUSE_DEFLECTION;
    verdict->governing = g_strdup(deflection->arrangement);
    verdict->cause =
        g_strdup_printf(_("%s: a deflection of %.1f mm, against a limit of %.1f mm"),
                        verdict->governing, 1e3 * deflection->value, 1e3 * deflection->limit);
}

/* Over Japan's limit, which a tie need meet only if it is ever compressed. */
static double slenderness_usage(const SwLatticeChecks *checks, const SwLatticeModel *model,
                                int member)
{
    if (!sw_rules_are_japanese(sw_lattice_design_rules(&model->design)))
        return 0;
    const SwMemberStrength strength = sw_member_strength(model, member);
    const double compression =
        checks->overall->groups[model->frame->members[member].section].compression;
    if (!strength.known || (strength.group->role == SW_ROLE_TIE &&
                            compression < SLACK_TIE * strength.area * strength.group->yield_stress))
        return 0;
    return strength.slenderness / SW_JAPAN_MOST_SLENDERNESS;
}

double sw_group_flaw_usage(const SwLatticeChecks *checks, const SwLatticeModel *model, int group)
{
    double usage = sw_lattice_wall_usage(model, group);
    for (int m = 0; m < model->frame->member_count; m++)
        if (model->frame->members[m].section == group)
            usage = fmax(usage, fmax(slenderness_usage(checks, model, m),
                                     sw_member_sag_usage(checks, model->structure, m)));
    return usage;
}

/* What makes the members' checks too hopeful, or NULL. */
static char *describe_flaw(const SwLatticeChecks *checks, const SwLatticeModel *model)
{
    if (sw_lattice_steel_share(model) > 1)
        return g_strdup(_("the steel outweighs the dead load that should include it"));
    const int thinnest = sw_lattice_thinnest_group(model);
    if (thinnest >= 0) {
        const SwGroup *group = &model->structure->groups[thinnest];
        const double ratio = group->outer_diameter / group->thickness;
        return g_strdup_printf(
            _("local buckling of the wall, with D/t = %.0f against a limit of %.0f"), ceil(ratio),
            floor(ratio / sw_lattice_wall_usage(model, thinnest)));
    }
    for (int m = 0; m < model->frame->member_count; m++) {
        const double usage = slenderness_usage(checks, model, m);
        if (usage <= 1)
            continue;
        g_autofree char *member = sw_structure_name_item(model->structure->member_labels, m);
        return g_strdup_printf(_("member %s has a slenderness of %.0f, against a limit of %.0f"),
                               member, ceil(usage * SW_JAPAN_MOST_SLENDERNESS),
                               SW_JAPAN_MOST_SLENDERNESS);
    }
    if (model->ultimate_factor < 1 - 1e-6)
        return g_strdup_printf(_("collapse under the dead load, at a factor of %.2f"),
                               shown_below(model->ultimate_factor, 1));
    return NULL;
}

/* found is NULL while the stability is estimated. */
static SwVerdict reach(const SwLatticeChecks *checks, const SwLatticeModel *model,
                       const SwTrueStability *found)
{
    const gboolean unsettled = found != NULL && found->is_bound && found->usage > 1;
    const double members = checks->overall->utilisation;
    const double stability =
        found != NULL ? (unsettled ? 0 : found->usage) : checks->overall->stability.usage;
    const double deflection = checks->deflection.value / checks->deflection.limit;
    SwVerdict verdict = {.usage = fmax(members, fmax(stability, deflection)),
                         .confirmed = found != NULL};
    /* Where a frame buckles, its amplified moments mean nothing. */
    const gboolean buckles = stability > 1 &&
                             checks->overall->stability.buckling_factor < model->knockdown &&
                             sw_lattice_design_rules(&model->design) == SW_RULES_EUROCODE;
    if (members == verdict.usage && !buckles) {
        blame_member(&verdict, checks, model->structure);
    } else if (stability != verdict.usage && !buckles) {
        blame_deflection(&verdict, &checks->deflection);
    } else if (found == NULL) {
        blame_stability(&verdict, checks, &model->design);
    } else {
        verdict.kind = SW_CAUSE_STABILITY;
        verdict.governing = g_strdup(found->governing);
        verdict.cause = g_strdup(found->cause);
    }
    if (!(verdict.usage <= 1))
        return verdict;

    char *flaw = describe_flaw(checks, model);
    char *other = flaw != NULL ? flaw : sw_verdict_describe_gap(checks, model);
    if (other == NULL && unsettled)
        other = g_strdup(found->cause);
    if (other == NULL && found == NULL && sw_find_soft_joint(model) >= 0) {
        verdict.awaits_collapse = TRUE;
        other = g_strdup(_("joints this soft can snap through far below the estimate, so its "
                           "stability needs collapse analysis"));
    }
    verdict.passes = other == NULL;
    if (other != NULL) {
        verdict.kind = flaw != NULL ? SW_CAUSE_FLAW : SW_CAUSE_GAP;
        g_free(verdict.cause);
        verdict.cause = other;
    }
    return verdict;
}

SwVerdict sw_verdict_reach(const SwLatticeChecks *checks, const SwLatticeModel *model)
{
    return reach(checks, model, NULL);
}

void sw_verdict_confirm(SwLatticeChecks *checks, const SwLatticeModel *model,
                        const SwTrueStability *stability)
{
    g_free(checks->verdict.governing);
    g_free(checks->verdict.cause);
    checks->verdict = reach(checks, model, stability);
}

char *sw_verdict_describe(const SwVerdict *verdict)
{
    if (verdict->kind == SW_CAUSE_GAP)
        return g_strdup_printf(_("No check fails, but the roof is not fully checked: %s."),
                               verdict->cause);
    if (verdict->passes && !verdict->confirmed)
        return g_strdup_printf(_("The roof passes, with stability estimated. Governing — %s."),
                               verdict->cause);
    return g_strdup_printf(verdict->passes ? _("The roof passes. Governing — %s.")
                                           : _("The roof fails. Governing — %s."),
                           verdict->cause);
}
