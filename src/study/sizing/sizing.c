#include "study/sizing/sizing.h"

#include "study/sizing/search.h"

SwSizing *sw_sizing_new(const SwSizingRequest *request, const SwTask *task, GError **error)
{
    g_autoptr(SwSpace) space = sw_space_new(request->design, request->catalogue, task, error);
    SwPicks picks;
    if (space == NULL || !sw_space_search(space, request->threads, &picks, task, error))
        return NULL;
    const SwLatticeDesign design = sw_space_design(space, &picks);
    const SwStudyRequest final = {
        .design = &design, .parts = SW_STUDY_CHECKS, .threads = request->threads};
    SwLatticeStudy *study = sw_lattice_study_new(&final, task, error);
    if (study == NULL)
        return NULL;
    SwSizing *sizing = g_new(SwSizing, 1);
    *sizing = (SwSizing){.study = study,
                         .catalogue = sw_catalogue_ref(request->catalogue),
                         .schedule = sw_schedule_new(study->analysis->model->structure),
                         .count = space->count};
    for (int g = 0; g < space->count; g++) {
        sizing->groups[g] = space->groups[g].index;
        sizing->mass += sizing->schedule->rows[space->groups[g].index].mass;
    }
    return sizing;
}

void sw_sizing_free(SwSizing *sizing)
{
    if (sizing == NULL)
        return;
    sw_lattice_study_unref(sizing->study);
    sw_catalogue_unref(sizing->catalogue);
    sw_schedule_free(sizing->schedule);
    g_free(sizing);
}
