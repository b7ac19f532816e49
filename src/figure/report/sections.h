/* The report's sections, and what they share. Text is markup unless it is said to be plain. */
#pragma once

#include "figure/lattice/builders.h"
#include "figure/pages.h"
#include "study/results.h"

#define ROW(pages, ...) sw_pages_row(pages, (const char *const[]){__VA_ARGS__})

void sw_report_write_inputs(SwPages *pages, SwLatticeStudy *study);
void sw_report_write_seismic(SwPages *pages, SwLatticeStudy *study);
void sw_report_write_history(SwPages *pages, SwLatticeStudy *study);
void sw_report_list_combinations(SwPages *pages, const SwLatticeStudy *study);
void sw_report_write_checks(SwPages *pages, SwLatticeStudy *study);
void sw_report_write_collapse(SwPages *pages, const SwLatticeStudy *study);
void sw_report_write_reactions(SwPages *pages, const SwLatticeStudy *study);

void sw_report_text(SwPages *pages, const char *text); /* plain */
void sw_report_figure(SwPages *pages, const SwLatticeSubject *subject, SwLatticeFigure kind,
                      double aspect);
char *sw_report_cell(SwResultPlace place, const SwLatticeStudy *study);
/* Empties the cells. */
void sw_report_row(SwPages *pages, GPtrArray *cells);
/* After the leading columns, one for each result that is no detail. sets ends with NULL. */
void sw_report_begin_results(SwPages *pages, const SwPageColumn *leading, int count,
                             const SwResultSet *const *sets);
void sw_report_add_results(GPtrArray *cells, const SwResultSet *const *sets,
                           const SwLatticeStudy *study, int item);
SwNumber sw_report_kilo(double value); /* to as many decimals as its size merits */
