/* Designs and studies from options, as on the command line. */
#pragma once

#include "support.h"

#include "study/study.h"

#define GYMNASIUM                                                                                  \
    "span=32 length=44 rise=5 nx=8 ny=6 finishes=600 tube_diameter=0.3556 tube_thickness=0.012 "

/* options are NAME=VALUE, split by spaces. */
static inline void set_options(SwLatticeDesign *design, const char *options)
{
    g_auto(GStrv) words = g_strsplit_set(options, " =", -1);
    g_autoptr(GError) error = NULL;
    for (char **word = words; *word != NULL && **word != '\0'; word += 2)
        if (!sw_lattice_design_set(design, word[0], word[1], &error))
            g_error("%s", error->message);
}

static inline SwLatticeStudy *study_design(const SwLatticeDesign *design, SwStudyParts parts)
{
    g_autoptr(GError) error = NULL;
    SwLatticeStudy *study =
        sw_lattice_study_new(&(SwStudyRequest){.design = design, .parts = parts}, NULL, &error);
    g_assert_no_error(error);
    return study;
}

static inline SwLatticeStudy *study_options(const char *options, SwStudyParts parts)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    set_options(&design, options);
    return study_design(&design, parts);
}
