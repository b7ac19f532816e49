#pragma once

#include "figure/pages.h"
#include "study/study.h"

void sw_report_summary(SwPages *pages, const SwLatticeStudy *study);
void sw_report_inputs(SwPages *pages, const SwLatticeDesign *design);
void sw_report_derived_values(SwPages *pages, const SwLatticeStudy *study);
void sw_report_groups(SwPages *pages, const SwStructure *structure);
void sw_report_cases(SwPages *pages, const SwLatticeStudy *study);
void sw_report_modes(SwPages *pages, const SwLatticeAnalysis *analysis);
void sw_report_loads(SwPages *pages, const SwLatticeStudy *study);
void sw_report_reactions(SwPages *pages, const SwStructure *structure, const SwExtremes *level);
void sw_report_worst_members(SwPages *pages, const SwFrame *frame, const SwExtremes *level);
