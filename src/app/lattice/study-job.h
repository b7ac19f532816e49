/* The work behind the lattice pages: a study, its figures and a page's table. No widget is touched.
 */
#pragma once

#include "app/lattice/lattice-page.h"

typedef struct {
    SwLatticeDesign design;
    SwPredictor *predictor;      /* NULL: the shipped one */
    SwLatticeStudy *earlier;     /* may be NULL; whatever of it still holds is used again */
    gboolean earlier_is_current; /* it was made with this predictor */
    SwLatticeStudy *confirmed;   /* may be NULL; used for the checks, if it is of this design */
    SwLatticeStudy *baseline;
    int mode; /* below 0: mode A */
    /* By name, which outlasts a change of the design; interned. NULL: all, and the first. */
    const char *combination;
    const char *load_case;
    gboolean wanted[SW_LATTICE_FIGURE_COUNT];
    SwTabulate tabulate; /* may be NULL */
} SwStudyJob;

typedef struct {
    SwLatticeSubject subject;                   /* holds a reference to its study */
    SwLatticeStudy *baseline;                   /* the subject's */
    SwPredictor *predictor;                     /* the job's */
    SwFigure *figures[SW_LATTICE_FIGURE_COUNT]; /* NULL where not wanted */
    SwTabulate tabulate;                        /* which made the table */
    GArray *table;
} SwStudyResult;

/* Copies the design, and adds references to the rest, each of which may be NULL. */
SwStudyJob *sw_study_job_new(const SwLatticeDesign *design, SwPredictor *predictor,
                             SwLatticeStudy *earlier, SwLatticeStudy *baseline);
void sw_study_job_free(gpointer job);
/* The studies, with the parts given, and no figures. */
SwStudyResult *sw_study_job_study(const SwStudyJob *job, SwStudyParts parts, const SwTask *task,
                                  GError **error);
/* For an SwJobType: from an SwStudyJob to an SwStudyResult. */
gpointer sw_study_job_run(gconstpointer input, const SwTask *task, GError **error);

void sw_study_result_free(SwStudyResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwStudyResult, sw_study_result_free)
