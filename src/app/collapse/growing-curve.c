#include "app/collapse/growing-curve.h"

#include "app/collapse/collapse-job.h"
#include "app/jobs/runner.h"

#include <pthread.h>

#define INTERVAL (90 * G_TIME_SPAN_MILLISECOND)
/* Steps of other loads, after which the one that is followed counts as finished. */
#define SILENCE 12

struct SwGrowingCurve {
    SwCollapseSubject subject; /* but for its path and load */
    const SwCollapseCase *item;
    guint serial;
    const SwTask *task;

    pthread_mutex_t lock;   /* for the rest */
    SwCollapsePath **paths; /* per load, without the steps' arrays; NULL before its first step */
    int followed;           /* −1: none */
    int silence;
    gint64 last_post;
};

SwGrowingCurve *sw_growing_curve_new(const SwLatticeModel *model, const SwCollapseCase *item,
                                     double required, guint serial, const SwTask *task)
{
    SwGrowingCurve *self = g_new(SwGrowingCurve, 1);
    SwCollapsePath **paths = g_new0(SwCollapsePath *, item->loads->len);
    *self = (SwGrowingCurve){.subject = {.model = model,
                                         .seismic = item->seismic,
                                         .required = required,
                                         .others = paths,
                                         .other_count = (int)item->loads->len,
                                         .growing = TRUE},
                             .item = item,
                             .serial = serial,
                             .task = task,
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .paths = paths,
                             .followed = -1};
    return self;
}

void sw_growing_curve_free(SwGrowingCurve *self)
{
    for (int i = 0; i < self->subject.other_count; i++)
        sw_collapse_path_free(self->paths[i]);
    g_free((gpointer)self->paths);
    pthread_mutex_destroy(&self->lock);
    g_free(self);
}

static SwCollapsePath *copy_curve(const SwCollapsePath *path)
{
    SwCollapsePath *copy = sw_collapse_path_new(path);
    for (int i = 0; i < (int)path->steps->len; i++) {
        SwCollapseStep step = *sw_collapse_path_get_step(path, i);
        step.displacements = NULL;
        step.yielded = NULL;
        g_array_append_val(copy->steps, step);
    }
    return copy;
}

/* One of several loads that has collapsed is left, since its factor may not be the case's. */
static gboolean follow(SwGrowingCurve *self, int load, const SwCollapsePath *path)
{
    if (path->collapse_step >= 0 && self->subject.other_count > 1) {
        if (self->followed == load)
            self->followed = -1;
        return FALSE;
    }
    if (self->followed >= 0 && self->followed != load && ++self->silence < SILENCE)
        return FALSE;
    self->followed = load;
    self->silence = 0;
    return TRUE;
}

static void take_step(SwGrowingCurve *self, int load, const SwCollapsePath *path)
{
    /* The first sign of the imperfection stands for both, until the worse goes past its peak. */
    const SwCollapsePath *known = self->paths[load];
    if (known != NULL && known->imperfection != path->imperfection && path->collapse_step < 0)
        return;
    g_clear_pointer(&self->paths[load], sw_collapse_path_free);
    const gint64 now = g_get_monotonic_time();
    if (follow(self, load, path) && now - self->last_post >= INTERVAL) {
        SwCollapseSubject subject = self->subject;
        subject.path = path;
        subject.load = g_array_index(self->item->loads, SwCollapseLoad, load).name;
        sw_job_post(self->task, sw_collapse_update_new(self->serial, &subject));
        self->last_post = now;
    }
    self->paths[load] = copy_curve(path);
}

void sw_growing_curve_watch(int load, const SwCollapsePath *path, gpointer user_data)
{
    SwGrowingCurve *self = user_data;
    pthread_mutex_lock(&self->lock);
    take_step(self, load, path);
    pthread_mutex_unlock(&self->lock);
}
