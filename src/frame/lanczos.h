/* The largest eigenvalues of a symmetric operator, by Lanczos with full reorthogonalisation. */
#pragma once

#include <shellwave/matrix.h>
#include <shellwave/task.h>

typedef struct {
    int size;
    void (*apply)(const double *vector, double *product, gpointer user_data);
    gpointer user_data;
} SwOperator;

typedef struct SwLanczos SwLanczos;

/* start may be NULL, for a seeded random vector. */
SwLanczos *sw_lanczos_new(const SwOperator *linear, const double *start);
void sw_lanczos_free(SwLanczos *lanczos);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwLanczos, sw_lanczos_free)

int sw_lanczos_get_steps(const SwLanczos *lanczos);
/* Goes on until there are this many steps, or as many as the operator's size. */
gboolean sw_lanczos_extend(SwLanczos *lanczos, int steps, const SwTask *task, GError **error);

typedef struct {
    int count;
    double *values;     /* descending */
    double *residuals;  /* ‖A v − θ v‖ */
    SwMatrix *in_basis; /* count × steps */
} SwRitz;

/* The count largest Ritz pairs, or all if there are fewer. */
SwRitz *sw_lanczos_ritz(const SwLanczos *lanczos, int count, GError **error);
void sw_ritz_free(SwRitz *ritz);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwRitz, sw_ritz_free)
/* count × size, of unit length. */
SwMatrix *sw_lanczos_vectors(const SwLanczos *lanczos, const SwRitz *ritz);

/* Goes on until the largest pair has a residual within tolerance × its value, and returns it. */
SwRitz *sw_lanczos_largest(SwLanczos *lanczos, double tolerance, const SwTask *task,
                           GError **error);
