/* The lightest tubes of a catalogue with which a roof passes every check. See docs/sizing.md. */
#pragma once

#include "structure/catalogue.h"
#include "study/schedule.h"
#include "study/study.h"

typedef struct {
    const SwLatticeDesign *design;
    SwCatalogue *catalogue;
    int threads; /* 0: one per processor */
} SwSizingRequest;

typedef struct {
    /* With its checks, confirmed by collapse analysis if that is quick. Its verdict passes, or
     * names a gap that no tube can close. */
    SwLatticeStudy *study;
    SwCatalogue *catalogue;
    SwSchedule *schedule;
    gboolean is_cautious; /* collapse analysis failed lighter tubes that the estimate passes */
    int count;
    int groups[SW_MAX_GROUP_TUBES]; /* of the structure: those that were sized */
    double mass;                    /* kg, of those */
} SwSizing;

/* Sizes every tube of known strength, and every group that has no section. No one group can then
 * take a lighter tube. If no tubes pass, the error says what stops them. */
SwSizing *sw_sizing_new(const SwSizingRequest *request, const SwTask *task, GError **error);
void sw_sizing_free(SwSizing *sizing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwSizing, sw_sizing_free)

static inline const SwLatticeDesign *sw_sizing_design(const SwSizing *sizing)
{
    return &sizing->study->analysis->model->design;
}
