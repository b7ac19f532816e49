/* A PDF report for a checker: inputs, assumptions, results, checks and warnings. */
#pragma once

#include "study/study.h"

#define SW_REPORT_PARTS                                                                            \
    (SW_STUDY_CONFIRMED | SW_STUDY_COLLAPSE_IF_QUICK | SW_STUDY_CASES | SW_STUDY_HISTORY |         \
     SW_STUDY_STOREY)

/* The study must hold SW_REPORT_PARTS. name, which may be NULL, is the user's own text. */
gboolean sw_lattice_report_write(SwLatticeStudy *study, const char *name, const char *path,
                                 const SwTask *task, GError **error);
