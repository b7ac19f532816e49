/* A design with some tubes, analysed and checked as far as is needed. */
#pragma once

#include "study/checks/checks.h"
#include "study/sizing/space.h"

/* Usages that must not pass 1. After these comes one for the members of each sized group. */
enum {
    SW_USAGE_STABILITY,
    SW_USAGE_DEFLECTION,
    SW_USAGE_OTHER_MEMBERS,
    SW_USAGE_STEEL_SHARE,
    SW_USAGE_FIRST_GROUP,
    SW_MAX_USAGES = SW_USAGE_FIRST_GROUP + SW_MAX_GROUP_TUBES,
};

typedef struct {
    SwLatticeModel *model;
    SwResponse *responses[3];
    SwLatticeChecks *checks;
    gboolean passes;
} SwTrial;

/* With all checks. The design is one of the space's, but its tubes may be any. */
SwTrial *sw_trial_new(const SwSpace *space, const SwLatticeDesign *design, int threads,
                      const SwTask *task, GError **error);
void sw_trial_free(SwTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwTrial, sw_trial_free)

/* The logarithms of its usages, flaws aside. */
void sw_trial_measure(const SwTrial *trial, const SwSpace *space, double usages[SW_MAX_USAGES]);

/* Whether a full trial would pass. It checks the static loads, then stability if that is suspect,
 * then ground motion along one axis after another, and stops at the first failure. */
gboolean sw_trial_passes(const SwSpace *space, const SwLatticeDesign *design,
                         gboolean suspects_stability, const SwTask *task);
