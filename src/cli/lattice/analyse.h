/* The two forms in which "analyse" prints a study. */
#pragma once

#include <shellwave/lattice-study.h>

typedef struct {
    gboolean shapes;
    gboolean members;
} SwAnalyseDetail;

void sw_analyse_print_json(const SwLatticeStudy *study, SwAnalyseDetail detail);
void sw_analyse_print_text(const SwLatticeStudy *study);
