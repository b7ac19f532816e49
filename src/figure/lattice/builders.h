/* The functions behind the kinds of figure, and what they share. */
#pragma once

#include "figure/chart.h"
#include "figure/grid.h"
#include "figure/lattice/kinds.h"
#include "figure/number.h"
#include "figure/scene.h"

#include <glib/gi18n-lib.h>

#define KILO 1000.0

SwFigure *sw_dominant_modes_figure(const SwLatticeSubject *subject);
SwFigure *sw_mode_a_figure(const SwLatticeSubject *subject);
SwFigure *sw_mode_b_figure(const SwLatticeSubject *subject);
SwFigure *sw_one_mode_figure(const SwLatticeSubject *subject);
SwFigure *sw_gallery_figure(const SwLatticeSubject *subject);
SwFigure *sw_images_figure(const SwLatticeSubject *subject);
SwFigure *sw_spectrum_figure(const SwLatticeSubject *subject);
SwFigure *sw_record_spectrum_figure(const SwLatticeSubject *subject);
SwFigure *sw_correlation_figure(const SwLatticeSubject *subject);
SwFigure *sw_combinations_figure(const SwLatticeSubject *subject);
SwFigure *sw_build_up_figure(const SwLatticeSubject *subject);
SwFigure *sw_moments_figure(const SwLatticeSubject *subject);
SwFigure *sw_two_mode_forces_figure(const SwLatticeSubject *subject);
SwFigure *sw_envelope_forces_figure(const SwLatticeSubject *subject);
SwFigure *sw_history_peaks_figure(const SwLatticeSubject *subject);
SwFigure *sw_two_mode_loads_figure(const SwLatticeSubject *subject);
SwFigure *sw_envelope_loads_figure(const SwLatticeSubject *subject);
SwFigure *sw_load_case_figure(const SwLatticeSubject *subject);
SwFigure *sw_case_deflection_figure(const SwLatticeSubject *subject);
SwFigure *sw_case_forces_figure(const SwLatticeSubject *subject);
SwFigure *sw_utilisation_figure(const SwLatticeSubject *subject);
SwFigure *sw_shaking_figure(const SwLatticeSubject *subject);
SwFigure *sw_history_figure(const SwLatticeSubject *subject);

static inline const SwFrame *sw_study_frame(const SwLatticeStudy *study)
{
    return study->analysis->model->frame;
}

/* They come first. A column's moments would dwarf theirs, so members are compared without them. */
static inline int sw_study_roof_members(const SwLatticeStudy *study)
{
    return study->analysis->model->roof_member_count;
}

static inline const char *sw_axis_name(SwAxis axis)
{
    return axis == SW_X ? "X" : axis == SW_Y ? "Y" : "Z";
}

/* "A" or "B" for a dominant mode of the response, else NULL. */
const char *sw_dominant_letter(const SwLatticeAnalysis *analysis, int mode);
double *sw_scaled_copy(const double *values, int count, double factor);

typedef enum {
    SW_RESULT_MOMENT,
    SW_RESULT_AXIAL,
    SW_RESULT_COUNT,
} SwMemberResult;

/* Per member, in kN·m or kN. */
double *sw_member_results(const SwFrameState *state, SwMemberResult result);
/* Of the roof's members, in kN·m or kN. */
double sw_roof_largest(const SwLatticeModel *model, const SwFrameState *state,
                       SwMemberResult result);
/* Adds the layer with the study's frame, faces and groups. */
void sw_scene_add_study(SwScene *scene, const SwLatticeStudy *study, SwSceneLayer layer);
/* Outlines the baseline, if there is one. */
void sw_scene_add_baseline(SwScene *scene, const SwLatticeSubject *subject,
                           const SwNodeVector *shape);
