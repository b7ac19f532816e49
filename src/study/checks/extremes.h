/* The worst of every result over some arrangements: one combination's, a level's, or all. */
#pragma once

#include "study/checks/member.h"

/* What a support, or a set of them, exerts on the structure. Up is positive, so a negative Z is
 * uplift. A set has no moments. */
typedef struct {
    SwNodeVector highest;
    SwNodeVector lowest;
    int highest_by[SW_NODE_FREEDOMS]; /* the arrangement of each */
    int lowest_by[SW_NODE_FREEDOMS];
    double force; /* N: the largest resultant */
    int force_by; /* the arrangement that governs */
} SwReaction;

/* By component: the larger magnitude of the highest and the lowest force. */
SwVec3 sw_reaction_largest(const SwReaction *reaction);

typedef struct {
    int count;
    int *nodes; /* of the supports, rising */
    SwReaction *reactions;
    /* Per edge, then for the whole: extremes of the sums, which are less than sums of extremes. */
    SwReaction totals[SW_MAX_EDGES + 1];
    SwReaction any;   /* the extremes of any one support */
    double uplift;    /* the most of any one support, or 0 */
    int uplift_node;  /* where Z is lowest */
    int uplift_count; /* supports that are pulled up */
} SwSupportChecks;

/* The links, such as those between a roof and its columns. Each is the largest of any, or 0. */
typedef struct {
    double shear;       /* N: the level resultant */
    double compression; /* N: that holds its second node up */
    double uplift;      /* N: that holds it down */
    double movement;    /* m, level; also of the supports that slide or give */
} SwBearingChecks;

/* The largest of any member of a group, each under its own arrangement. */
typedef struct {
    double compression;
    double tension;
    double shear;
    double moment;
    double utilisation; /* NAN if it is not checked */
    int worst_member;   /* −1 if it has no members */
} SwGroupChecks;

/* Of the whole frame, with every member at its largest compression at once. */
typedef struct {
    double buckling_factor; /* α0 × linear */
    double collapse_factor; /* estimated from that, the squash load and the members' checks */
    double usage;           /* the factor that the rules require, over the first two's estimate */
    int arrangement;        /* of that usage: the first of those that differ only in their wind */
} SwStability;

typedef struct {
    int member_count;
    int group_count;
    /* Per member, under the arrangement that uses it most, or else that stresses it most. */
    SwMemberCheck *members;
    SwGroupChecks *groups;
    int worst_member;
    double utilisation; /* of that member */
    int failed_count;   /* members with a utilisation above 1 */
    SwStability stability;
    double deflection; /* m: the largest displacement */
    SwSupportChecks supports;
    SwBearingChecks bearings;
} SwExtremes;

SwExtremes *sw_extremes_new(const SwFrame *frame); /* of nothing yet */
void sw_extremes_free(SwExtremes *extremes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwExtremes, sw_extremes_free)

void sw_extremes_add_member(SwExtremes *extremes, const SwFrame *frame, int member,
                            const SwMemberCheck *check);
/* The reaction is steady ± swing. */
void sw_reaction_add(SwReaction *reaction, const SwNodeVector *steady, const SwNodeVector *swing,
                     int arrangement);
void sw_bearings_raise(SwBearingChecks *bearings, const SwBearingChecks *other);
void sw_extremes_merge(SwExtremes *extremes, const SwExtremes *other, const SwFrame *frame);
/* Fills the counts and the worst members and supports, once all is added. */
void sw_extremes_finish(SwExtremes *extremes, const SwFrame *frame);
