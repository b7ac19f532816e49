/* An analysis with whichever further results a page, figure or command needs. Shared and never
 * changed. */
#pragma once

#include "paper/prediction.h"
#include "study/checks/checks.h"
#include "study/collapse/confirm.h"
#include "study/history.h"
#include "study/storey.h"

#include <shellwave/lattice-study.h>

#define SW_STUDY_LOWEST_MODES 12
#define SW_STUDY_MOST_CONFIRMED 2000 /* members, for SW_STUDY_COLLAPSE_IF_QUICK */

typedef enum {
    SW_STUDY_ANALYSIS = 0,
    SW_STUDY_PREDICTION = 1 << 0,
    SW_STUDY_LOWEST = 1 << 1,
    SW_STUDY_ENVELOPE = 1 << 2,
    SW_STUDY_CHECKS = 1 << 3,
    SW_STUDY_HISTORY = 1 << 4,
    SW_STUDY_EVERY_DIRECTION = 1 << 5, /* responses, and any envelope load, along all three axes */
    SW_STUDY_CASES = 1 << 6,
    SW_STUDY_OTHER_RULES = 1 << 7, /* SRSS and the absolute sum */
    SW_STUDY_STOREY = 1 << 8,
    /* With the checks, and every direction's envelope load. Their verdict then rests on it. */
    SW_STUDY_COLLAPSE = 1 << 9,
    /* With that: a roof that is too large, or that the analysis refuses, keeps its estimate and
     * gets a warning. */
    SW_STUDY_COLLAPSE_IF_QUICK = 1 << 10,
} SwStudyParts;

/* What "analyse" gives. */
#define SW_STUDY_SUMMARY                                                                           \
    (SW_STUDY_PREDICTION | SW_STUDY_LOWEST | SW_STUDY_ENVELOPE | SW_STUDY_CHECKS |                 \
     SW_STUDY_CASES | SW_STUDY_OTHER_RULES | SW_STUDY_STOREY)

#define SW_STUDY_CONFIRMED                                                                         \
    (SW_STUDY_CHECKS | SW_STUDY_ENVELOPE | SW_STUDY_EVERY_DIRECTION | SW_STUDY_COLLAPSE)

/* One of the structure's load cases on its own. */
typedef struct {
    const SwLoadCase *load;
    SwFrameState *state;
    double buckling_factor; /* linear; INFINITY if nothing buckles */
} SwCaseResult;

/* A part that was not asked for is NULL. */
typedef struct SwLatticeStudy {
    SwLatticeAnalysis *analysis;
    SwStudyParts parts;
    SwLatticePrediction *prediction; /* also NULL where the predictor does not apply */
    char *no_prediction_reason;      /* then a translated sentence */
    SwModes *lowest;                 /* the longest modes of all classes */
    /* Per axis. That of the design's direction is the analysis's; the checks may add the others. */
    SwResponse *responses[3];
    SwStaticLoad *envelopes[3];
    const SwStaticLoad *envelope; /* the one along the design's direction */
    SwFrameState *srss;           /* along the design's direction */
    SwFrameState *absolute_sum;
    int case_count;
    SwCaseResult *cases;
    SwLatticeChecks *checks;
    SwCollapseChecks *collapse;
    char *no_collapse_reason; /* a translated sentence, if it was asked for and is NULL */
    SwStorey *storey;         /* also NULL if there are no columns and no bearings */
    SwHistory *history;
    GPtrArray *warnings; /* translated sentences, on the analysis and on every part */
} SwLatticeStudy;

typedef struct {
    const SwLatticeDesign *design;
    SwStudyParts parts;
    const SwPredictor *predictor; /* NULL: the shipped one */
    SwLatticeAnalysis *earlier;   /* may be NULL; used again if it is of the same design */
    /* Runs collapse analysis, if that is quick, where the checks would pass but for the want of it.
     */
    gboolean settles;
    gboolean only_verdict; /* of the collapse checks; see SwCollapseChecksRequest */
    int threads;           /* that may work on the parts at once; 0: one per processor */
} SwStudyRequest;

SwLatticeStudy *sw_lattice_study_new(const SwStudyRequest *request, const SwTask *task,
                                     GError **error);
