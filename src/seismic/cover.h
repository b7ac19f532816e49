/* Covers results with a few vectors: the geometry behind the envelope load.
 *
 * A result is one row a, or the two pairs of rows of a moment at a member's two ends. A pattern z
 * gives it the ratio |a·z|, or the length of the larger pair. */
#pragma once

#include <shellwave/matrix.h>
#include <shellwave/task.h>

#define SW_MOMENT_ROWS 4

typedef struct {
    const SwMatrix *rows; /* the moments' rows, then the single ones */
    int moment_count;
    int most_patterns;
    double spread; /* enough: highest ratio over lowest, each result taking its best pattern */
} SwCoverProblem;

/* patterns × columns of rows: the fewest found that reach the spread, else the best of the most. */
SwMatrix *sw_cover(const SwCoverProblem *problem, const SwTask *task, GError **error);
