/* Every figure of a lattice shell. The command line, the window and the report draw on one list. */
#pragma once

#include "figure/export.h"
#include "study/study.h"

typedef enum {
    SW_LATTICE_FIGURE_MODES,
    SW_LATTICE_FIGURE_MODE_A,
    SW_LATTICE_FIGURE_MODE_B,
    SW_LATTICE_FIGURE_IMAGES,
    SW_LATTICE_FIGURE_MOMENTS,
    SW_LATTICE_FIGURE_SPECTRUM,
    SW_LATTICE_FIGURE_MODE,
    SW_LATTICE_FIGURE_GALLERY,
    SW_LATTICE_FIGURE_BUILD_UP,
    SW_LATTICE_FIGURE_CORRELATION,
    SW_LATTICE_FIGURE_COMBINATIONS,
    SW_LATTICE_FIGURE_TWO_MODE_LOADS,
    SW_LATTICE_FIGURE_ENVELOPE_LOADS,
    SW_LATTICE_FIGURE_TWO_MODE_FORCES,
    SW_LATTICE_FIGURE_ENVELOPE_FORCES,
    SW_LATTICE_FIGURE_LOAD_CASE,
    SW_LATTICE_FIGURE_CASE_DEFLECTION,
    SW_LATTICE_FIGURE_CASE_FORCES,
    SW_LATTICE_FIGURE_UTILISATION,
    SW_LATTICE_FIGURE_SHAKING,
    SW_LATTICE_FIGURE_HISTORY,
    SW_LATTICE_FIGURE_RECORD_SPECTRUM,
    SW_LATTICE_FIGURE_HISTORY_PEAKS,
    SW_LATTICE_FIGURE_COUNT,
} SwLatticeFigure;

/* But for the study, zero is a sound default for every field. */
typedef struct {
    SwLatticeStudy *study;          /* must hold the parts that the figure needs */
    const SwLatticeStudy *baseline; /* may be NULL; ghosted where it holds those parts too */
    int mode; /* among the response's modes, as in SW_ITEM_MODE; held to those that exist */
    int combination_number; /* among the checks', from 1; 0, or one that does not exist: all */
    int load_case;          /* among the structure's, from 0; one that does not exist: the first */
} SwLatticeSubject;

/* As sw_checks_extremes() takes it. */
static inline int sw_lattice_subject_combination(const SwLatticeSubject *subject)
{
    return subject->combination_number - 1;
}

/* The load case that its figures show, or −1 if there is none. */
int sw_lattice_subject_case(const SwLatticeSubject *subject);

typedef struct {
    const char *name;  /* on the command line, and of exported files */
    const char *title; /* untranslated */
    SwStudyParts parts;
    SwFigure *(*build)(const SwLatticeSubject *subject);
} SwLatticeFigureKind;

extern const SwLatticeFigureKind sw_lattice_figure_kinds[SW_LATTICE_FIGURE_COUNT];

#define SW_STUDY_EVERYTHING                                                                        \
    (SW_STUDY_PREDICTION | SW_STUDY_LOWEST | SW_STUDY_ENVELOPE | SW_STUDY_CHECKS | SW_STUDY_HISTORY)

SwFigure *sw_lattice_figure_new(SwLatticeFigure kind, const SwLatticeSubject *subject);

/* The raw 50 × 100 PNG, with mode A above mode B. */
gboolean sw_mode_images_write_png(const SwLatticeAnalysis *analysis, const char *path,
                                  GError **error);

/* Writes NAME.ENDING and NAME.csv for every kind, and mode-image.png, into a folder that is made
 * if need be. ending is "png", "svg" or "pdf". The study must hold SW_STUDY_EVERYTHING. */
gboolean sw_lattice_figures_export_all(const SwLatticeSubject *subject, const char *folder,
                                       const char *ending, const SwExport *options,
                                       const SwTask *task, GError **error);
