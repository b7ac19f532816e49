/* The results of "collapse", as JSON and as text. */
#pragma once

#include "study/study.h"

typedef struct {
    const SwLatticeModel *model;
    const SwCollapseCase *item;
    const SwCollapseRuns *runs;
    const SwSensitivity *sensitivity; /* or NULL */
} SwCollapseOutput;

void sw_collapse_print_json(const SwCollapseOutput *output);
void sw_collapse_print_text(const SwCollapseOutput *output);
/* For a study that holds SW_STUDY_CONFIRMED. */
void sw_collapse_print_checks_json(const SwLatticeStudy *study);
void sw_collapse_print_checks_text(const SwLatticeStudy *study);
