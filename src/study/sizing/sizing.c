#include "study/sizing/sizing.h"

#include "study/sizing/obstacle.h"
#include "study/sizing/search.h"

#define MOST_ROUNDS 5
#define SPARE_CAUTION 1.01

/* The search goes by the quick estimate of stability. If collapse analysis then fails its tubes, it
 * starts again, and distrusts the estimate by as much as that was wrong. */
static SwLatticeStudy *find_confirmed(SwSpace *space, int threads, const SwTask *task,
                                      GError **error)
{
    g_autoptr(SwLatticeStudy) study = NULL;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        SwPicks picks;
        if (!sw_space_search(space, threads, &picks, task, error)) {
            if (study == NULL || !sw_task_continue(task, NULL))
                return NULL;
            g_clear_error(error);
            break;
        }
        const SwLatticeDesign design = sw_space_design(space, &picks);
        const SwStudyRequest request = {.design = &design,
                                        .parts = SW_STUDY_CONFIRMED | SW_STUDY_COLLAPSE_IF_QUICK,
                                        .only_verdict = TRUE,
                                        .threads = threads};
        g_clear_pointer(&study, sw_lattice_study_unref);
        study = sw_lattice_study_new(&request, task, error);
        if (study == NULL)
            return NULL;
        const SwVerdict *verdict = &study->checks->verdict;
        if (verdict->usage <= 1)
            return g_steal_pointer(&study);
        space->caution =
            SPARE_CAUTION * fmin(verdict->usage, 2) / study->checks->overall->stability.usage;
    }
    sw_obstacle_of_collapse(space, study->analysis->model, study->checks->verdict.cause, error);
    return NULL;
}

SwSizing *sw_sizing_new(const SwSizingRequest *request, const SwTask *task, GError **error)
{
    g_autoptr(SwSpace) space = sw_space_new(request->design, request->catalogue, task, error);
    SwLatticeStudy *study =
        space != NULL ? find_confirmed(space, request->threads, task, error) : NULL;
    if (study == NULL)
        return NULL;
    SwSizing *sizing = g_new(SwSizing, 1);
    *sizing = (SwSizing){.study = study,
                         .catalogue = sw_catalogue_ref(request->catalogue),
                         .schedule = sw_schedule_new(study->analysis->model->structure),
                         .count = space->count,
                         .is_cautious = space->caution > 1};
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
