/* Linear buckling of a frame of rods with SW_BUCKLING_PARTS parts each, in every symmetry class. */
#pragma once

#include "frame/rod/interior.h"
#include "frame/rod/statics.h"

#include <shellwave/matrix.h>

typedef struct {
    double factor; /* the lowest positive one; INFINITY if nothing buckles */
    int symmetry_class;
    SwMatrix *coordinates; /* of the mode: leading members × (e, a), for sw_rod_translations() */
} SwRodBuckling;

/* state is the frame's static solution. threads: 0 for one per processor. */
SwRodBuckling *sw_rod_frame_buckle(const SwRodFrame *frame, const SwRodState *state, int threads,
                                   const SwTask *task, GError **error);
void sw_rod_buckling_free(SwRodBuckling *buckling);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwRodBuckling, sw_rod_buckling_free)
