#include "study/checks/extremes.h"

/* Of mirror images, which differ by rounding, the first is named. */
static gboolean exceeds(double value, double other)
{
    return value - 1e-9 * fabs(value) > other;
}

SwVec3 sw_reaction_largest(const SwReaction *reaction)
{
    SwVec3 largest;
    for (int k = 0; k < 3; k++)
        largest.at[k] = fmax(reaction->highest.at[k], -reaction->lowest.at[k]);
    return largest;
}

static SwReaction no_reaction(void)
{
    SwReaction reaction = {.force = -1};
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        reaction.highest.at[k] = -INFINITY;
        reaction.lowest.at[k] = INFINITY;
    }
    return reaction;
}

static void init_supports(SwSupportChecks *supports, const SwFrame *frame)
{
    for (int n = 0; n < frame->node_count; n++)
        supports->count += sw_node_is_support(&frame->nodes[n]);
    supports->nodes = g_new(int, supports->count);
    supports->reactions = g_new(SwReaction, supports->count);
    for (int n = 0, i = 0; n < frame->node_count && i < supports->count; n++) {
        if (sw_node_is_support(&frame->nodes[n])) {
            supports->nodes[i] = n;
            supports->reactions[i++] = no_reaction();
        }
    }
    for (int t = 0; t <= SW_MAX_EDGES; t++)
        supports->totals[t] = no_reaction();
}

SwExtremes *sw_extremes_new(const SwFrame *frame)
{
    SwExtremes *extremes = g_new(SwExtremes, 1);
    *extremes =
        (SwExtremes){.member_count = frame->member_count,
                     .group_count = frame->section_count,
                     .members = g_new(SwMemberCheck, frame->member_count),
                     .groups = g_new0(SwGroupChecks, frame->section_count),
                     .stability = {.buckling_factor = INFINITY, .collapse_factor = INFINITY}};
    for (int m = 0; m < frame->member_count; m++)
        extremes->members[m] = (SwMemberCheck){.utilisation = NAN, .arrangement = -1};
    init_supports(&extremes->supports, frame);
    return extremes;
}

void sw_extremes_free(SwExtremes *extremes)
{
    if (extremes == NULL)
        return;
    g_free(extremes->members);
    g_free(extremes->groups);
    g_free(extremes->supports.nodes);
    g_free(extremes->supports.reactions);
    g_free(extremes);
}

/* With no strength to go by, an axial force counts with the lever arm of the section's radius. */
static double severity(const SwMemberCheck *check, const SwSection *section)
{
    if (!isnan(check->utilisation))
        return check->utilisation;
    return check->moment + MAX(check->compression, check->tension) * sqrt(section->area) / 6;
}

static void keep_worse(SwExtremes *extremes, const SwFrame *frame, int member,
                       const SwMemberCheck *check)
{
    const SwSection *section = &frame->sections[frame->members[member].section];
    SwMemberCheck *kept = &extremes->members[member];
    if (kept->arrangement < 0 || exceeds(severity(check, section), severity(kept, section)))
        *kept = *check;
}

static void raise_group(SwGroupChecks *group, const SwGroupChecks *forces)
{
    group->compression = MAX(group->compression, forces->compression);
    group->tension = MAX(group->tension, forces->tension);
    group->shear = MAX(group->shear, forces->shear);
    group->moment = MAX(group->moment, forces->moment);
}

void sw_extremes_add_member(SwExtremes *extremes, const SwFrame *frame, int member,
                            const SwMemberCheck *check)
{
    keep_worse(extremes, frame, member, check);
    raise_group(&extremes->groups[frame->members[member].section],
                &(SwGroupChecks){.compression = check->compression,
                                 .tension = check->tension,
                                 .shear = check->shear,
                                 .moment = check->moment});
}

static void merge_reaction(SwReaction *reaction, const SwReaction *other)
{
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        if (exceeds(other->highest.at[k], reaction->highest.at[k])) {
            reaction->highest.at[k] = other->highest.at[k];
            reaction->highest_by[k] = other->highest_by[k];
        }
        if (exceeds(-other->lowest.at[k], -reaction->lowest.at[k])) {
            reaction->lowest.at[k] = other->lowest.at[k];
            reaction->lowest_by[k] = other->lowest_by[k];
        }
    }
    if (exceeds(other->force, reaction->force)) {
        reaction->force = other->force;
        reaction->force_by = other->force_by;
    }
}

void sw_reaction_add(SwReaction *reaction, const SwNodeVector *steady, const SwNodeVector *swing,
                     int arrangement)
{
    SwReaction added = {.force_by = arrangement};
    for (int k = 0; k < SW_NODE_FREEDOMS; k++) {
        added.highest.at[k] = steady->at[k] + swing->at[k];
        added.lowest.at[k] = steady->at[k] - swing->at[k];
        added.highest_by[k] = added.lowest_by[k] = arrangement;
    }
    added.force = sw_vec3_length(sw_reaction_largest(&added));
    merge_reaction(reaction, &added);
}

static void merge_stability(SwStability *stability, const SwStability *other)
{
    stability->buckling_factor = fmin(stability->buckling_factor, other->buckling_factor);
    stability->collapse_factor = fmin(stability->collapse_factor, other->collapse_factor);
    /* Those of mirror images differ by the eigenvalue solver's tolerance. */
    if (other->usage > (1 + 1e-6) * stability->usage)
        stability->arrangement = other->arrangement;
    stability->usage = fmax(stability->usage, other->usage);
}

void sw_bearings_raise(SwBearingChecks *bearings, const SwBearingChecks *other)
{
    bearings->shear = MAX(bearings->shear, other->shear);
    bearings->compression = MAX(bearings->compression, other->compression);
    bearings->uplift = MAX(bearings->uplift, other->uplift);
    bearings->movement = MAX(bearings->movement, other->movement);
}

void sw_extremes_merge(SwExtremes *extremes, const SwExtremes *other, const SwFrame *frame)
{
    for (int m = 0; m < extremes->member_count; m++)
        keep_worse(extremes, frame, m, &other->members[m]);
    for (int g = 0; g < extremes->group_count; g++)
        raise_group(&extremes->groups[g], &other->groups[g]);
    merge_stability(&extremes->stability, &other->stability);
    sw_bearings_raise(&extremes->bearings, &other->bearings);
    extremes->deflection = fmax(extremes->deflection, other->deflection);
    for (int i = 0; i < extremes->supports.count; i++)
        merge_reaction(&extremes->supports.reactions[i], &other->supports.reactions[i]);
    for (int t = 0; t <= SW_MAX_EDGES; t++)
        merge_reaction(&extremes->supports.totals[t], &other->supports.totals[t]);
}

static void finish_supports(SwSupportChecks *supports)
{
    supports->any = no_reaction();
    for (int i = 0; i < supports->count; i++) {
        const double lowest = supports->reactions[i].lowest.linear.z;
        if (exceeds(-lowest, -supports->any.lowest.linear.z))
            supports->uplift_node = supports->nodes[i];
        supports->uplift_count += lowest < 0;
        supports->uplift = fmax(supports->uplift, -lowest);
        merge_reaction(&supports->any, &supports->reactions[i]);
    }
}

void sw_extremes_finish(SwExtremes *extremes, const SwFrame *frame)
{
    for (int g = 0; g < extremes->group_count; g++) {
        extremes->groups[g].utilisation = NAN;
        extremes->groups[g].worst_member = -1;
    }
    for (int m = 0; m < extremes->member_count; m++) {
        const SwMemberCheck *check = &extremes->members[m];
        const SwSection *section = &frame->sections[frame->members[m].section];
        SwGroupChecks *group = &extremes->groups[frame->members[m].section];
        if (group->worst_member < 0 ||
            exceeds(severity(check, section),
                    severity(&extremes->members[group->worst_member], section))) {
            group->worst_member = m;
            group->utilisation = check->utilisation;
        }
        extremes->failed_count += check->utilisation > 1;
        if (exceeds(check->utilisation, extremes->utilisation)) {
            extremes->worst_member = m;
            extremes->utilisation = check->utilisation;
        }
    }
    finish_supports(&extremes->supports);
}
