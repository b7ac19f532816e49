#include "study/checks/member.h"

#define CURVE_A 0.21
#define CURVE_C 0.49
#define JAPAN_YOUNG_MODULUS 205e9 /* that the formula for Λ stands for */
#define MOST_AMPLIFIER 100.0      /* of a frame that has buckled, so that its ratios stay finite */

/* A softer metal buckles sooner than the formula has it. */
static void add_japanese_column(SwMemberStrength *strength, double young_modulus)
{
    const double yield = strength->group->yield_stress;
    strength->limit =
        1500 / sqrt(yield / 1.5e6) * sqrt(fmin(young_modulus / JAPAN_YOUNG_MODULUS, 1));
    const double square = pow(strength->slenderness / strength->limit, 2);
    const double long_term =
        square <= 1 ? (1 - 0.4 * square) / (1.5 + 2 * square / 3) : 18.0 / 65 / square;
    strength->column = SW_JAPAN_SHORT_OVER_LONG * long_term * yield;
}

double sw_buckling_curve_phi(double curve, double relative_slenderness)
{
    return (1 + curve * (relative_slenderness - 0.2) + pow(relative_slenderness, 2)) / 2;
}

static void add_european_column(SwMemberStrength *strength, double young_modulus)
{
    const double yield = strength->group->yield_stress;
    strength->limit = G_PI * sqrt(young_modulus / yield);
    const double relative = strength->slenderness / strength->limit;
    const double phi = sw_buckling_curve_phi(strength->curve, relative);
    strength->column = yield * fmin(1, 1 / (phi + sqrt(phi * phi - relative * relative)));
}

/* Classes 1 and 2 reach the plastic moment. Class 4 fails for its wall. */
static void classify_tube(SwMemberStrength *strength)
{
    const SwGroup *tube = strength->group;
    const double outer = tube->outer_diameter;
    const double inner = outer - 2 * tube->thickness;
    const double ratio = outer / tube->thickness * tube->yield_stress / 235e6;
    strength->section_class = 1 + (ratio > 50) + (ratio > 70) + (ratio > 90);
    if (strength->section_class <= 2)
        strength->shape = 16 * outer * (pow(outer, 3) - pow(inner, 3)) /
                          (3 * G_PI * (pow(outer, 4) - pow(inner, 4)));
}

SwMemberStrength sw_member_strength(const SwLatticeModel *model, int member)
{
    const int index = model->frame->members[member].section;
    const SwSection *section = &model->frame->sections[index];
    const SwGroup *group = &model->structure->groups[index];
    SwMemberStrength strength = {.rules = sw_lattice_design_rules(&model->design),
                                 .group = group,
                                 .known = group->yield_stress > 0 && group->modulus_y > 0 &&
                                          group->modulus_z > 0 && !sw_group_is_builders_work(group),
                                 .area = section->area,
                                 .curve = CURVE_C,
                                 .section_class = 3,
                                 .shape = 1};
    if (!strength.known)
        return strength;
    strength.radius = sqrt(fmin(section->inertia_y, section->inertia_z) / section->area);
    strength.length =
        sw_frame_member_length(model->frame, member) * (group->role == SW_ROLE_SWAY_COLUMN ? 2 : 1);
    strength.slenderness = strength.length / strength.radius;
    if (strength.rules == SW_RULES_EUROCODE && group->thickness > 0) {
        classify_tube(&strength);
        if (model->design.checking.tube_finish == SW_TUBES_HOT_FINISHED)
            strength.curve = CURVE_A;
    }
    if (sw_rules_are_japanese(strength.rules))
        add_japanese_column(&strength, section->young_modulus);
    else
        add_european_column(&strength, section->young_modulus);
    return strength;
}

/* Of magnitudes, at the worse end. Only a tube's two moments add as a vector. */
static double bending_stress(const SwGroup *group, const SwMemberForces *forces)
{
    if (group->outer_diameter > 0)
        return sw_member_moment(forces) / group->modulus_y;
    const double *f = forces->at;
    return fmax(f[SW_MOMENT_Y_START] / group->modulus_y + f[SW_MOMENT_Z_START] / group->modulus_z,
                f[SW_MOMENT_Y_END] / group->modulus_y + f[SW_MOMENT_Z_END] / group->modulus_z);
}

static double amplifier(double buckling_factor)
{
    if (buckling_factor >= SW_FIRST_ORDER_FACTOR)
        return 1;
    return 1 / fmax(1 - 1 / buckling_factor, 1 / MOST_AMPLIFIER);
}

/* EN 1993-1-1, table B.1, with C_m = 1: no credit is taken for a moment that varies. */
static double interaction(const SwMemberStrength *strength, double axial_ratio)
{
    const double relative = strength->slenderness / strength->limit;
    const double slope =
        strength->section_class <= 2 ? fmin(relative - 0.2, 0.8) : 0.6 * fmin(relative, 1);
    return 1 + slope * fmin(axial_ratio, 1);
}

SwMemberCheck sw_member_check(const SwMemberStrength *strength, const SwMemberDemand *demand,
                              SwMemberSteps *steps)
{
    SwMemberForces sum;
    for (int k = 0; k < SW_FORCE_COUNT; k++)
        sum.at[k] = fabs(demand->forces->at[k]) +
                    (demand->peaks != NULL ? demand->peak_factor * demand->peaks->at[k] : 0);
    const double axial = demand->forces->at[SW_AXIAL];
    const double swing = sum.at[SW_AXIAL] - fabs(axial);
    SwMemberCheck check = {.compression = MAX(swing - axial, 0),
                           .tension = MAX(swing + axial, 0),
                           .shear = sqrt(pow(sum.at[SW_SHEAR_Y], 2) + pow(sum.at[SW_SHEAR_Z], 2)),
                           .moment = sw_member_moment(&sum),
                           .stress = NAN,
                           .buckling = NAN,
                           .utilisation = NAN};
    if (steps != NULL)
        steps->sum = sum;
    if (!strength->known)
        return check;

    const gboolean eurocode = strength->rules == SW_RULES_EUROCODE;
    const double share = demand->long_term && sw_rules_are_japanese(strength->rules)
                             ? 1 / SW_JAPAN_SHORT_OVER_LONG
                             : 1;
    SwMemberSteps found = {.sum = sum,
                           .allowed = share * strength->group->yield_stress,
                           .column = share * strength->column,
                           .amplifier = eurocode ? amplifier(demand->buckling_factor) : 1};
    found.bending = found.amplifier * bending_stress(strength->group, &sum) / strength->shape;
    const double axial_ratio = check.compression / (strength->area * found.column);
    found.k = eurocode ? interaction(strength, axial_ratio) : 1;
    check.stress = (sum.at[SW_AXIAL] / strength->area + found.bending) / found.allowed;
    check.buckling =
        check.compression > 0 ? axial_ratio + found.k * found.bending / found.allowed : 0;
    check.utilisation = MAX(check.stress, check.buckling);
    if (steps != NULL)
        *steps = found;
    return check;
}
