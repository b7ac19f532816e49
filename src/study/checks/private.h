#pragma once

#include "study/checks/checks.h"

/* Fills each level's peaks. */
void sw_checks_add_peaks(SwLatticeChecks *checks, const SwCheckRequest *request);
/* Under a sum of load cases, and factor times a level's earthquake. level may be NULL. */
SwBearingChecks sw_check_bearings(const SwFrame *frame, const SwFrameState *state,
                                  const SwCheckLevel *level, double factor);
gboolean sw_checks_add_deflection(SwLatticeChecks *checks, const SwLatticeModel *model,
                                  GError **error);
/* A member's utilisation with the bending from its own weight, if that is large; else 0. */
double sw_member_sag_usage(const SwLatticeChecks *checks, const SwStructure *structure, int member);
/* What the checks leave out that could fail this model, or NULL. */
char *sw_verdict_describe_gap(const SwLatticeChecks *checks, const SwLatticeModel *model);
/* A free node of the roof at which every member is hinged or nearly so, or −1. */
int sw_find_soft_joint(const SwLatticeModel *model);
/* For checks that lack nothing else. */
SwVerdict sw_verdict_reach(const SwLatticeChecks *checks, const SwLatticeModel *model);
