/* The collapse of a design under any nodal loads, beside the quick estimates of it. */
#pragma once

#include "frame/collapse/collapse.h"
#include "model/model.h"

typedef enum {
    SW_TUBES_YIELD,
    SW_STAY_ELASTIC,
} SwYielding;

/* For many loads on one model, also on many threads at once. It borrows nothing. */
SwCollapseMesh *sw_lattice_collapse_mesh_new(const SwLatticeModel *model, SwYielding yielding,
                                             const SwTask *task, GError **error);
/* Eq. (5), in m: 2√3 times the radius of gyration about local y. It is that of the roof's median
 * member, so that edge beams do not count. */
double sw_lattice_equivalent_thickness(const SwLatticeModel *model);
/* With the design's imperfection. Both loads are borrowed, and held may be NULL. */
SwCollapseRequest sw_lattice_collapse_request(const SwLatticeModel *model, const SwNodeVector *held,
                                              const SwNodeVector *raised);
/* The modified Dunkerley rule on the path's own linear factors, with the design's knockdown. */
double sw_lattice_dunkerley_factor(const SwLatticeModel *model, const SwCollapsePath *path);

/* Mirror images differ by the steps that they took, so a path counts as weaker only by this ratio.
 */
#define SW_COLLAPSE_TIE 1.002
gboolean sw_collapse_path_is_weaker(const SwCollapsePath *path, const SwCollapsePath *other);

const char *sw_collapse_outcome_key(SwCollapseOutcome outcome); /* in files */
/* A translated phrase. Where there is no collapse factor, it says how far the analysis got. */
char *sw_collapse_describe_outcome(const SwCollapsePath *path);
