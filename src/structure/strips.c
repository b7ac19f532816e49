#include "structure/strips.h"

#define MOST_CORNERS 5 /* of a triangle between two parallel planes */

typedef struct {
    int count;
    SwVec3 corners[MOST_CORNERS];
} Polygon;

double sw_face_slope(const SwFrame *frame, const SwFace *face)
{
    const SwVec3 normal = sw_face_normal(frame, face);
    return atan2(hypot(normal.x, normal.y), fabs(normal.z));
}

SwBox sw_faces_box(const SwStructure *structure, double steepest)
{
    SwBox box = sw_box_empty();
    for (guint f = 0; f < structure->faces->len; f++) {
        const SwFace *face = &g_array_index(structure->faces, SwFace, f);
        if (sw_face_slope(structure->frame, face) > steepest)
            continue;
        for (int i = 0; i < face->count; i++)
            sw_box_include(&box, structure->frame->nodes[face->nodes[i]].position);
    }
    return box;
}

/* The part where sense × (coordinate − limit) ≥ 0. */
static Polygon clip(const Polygon *polygon, SwAxis axis, double limit, double sense)
{
    Polygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        const SwVec3 from = polygon->corners[i];
        const SwVec3 to = polygon->corners[(i + 1) % polygon->count];
        const double start = sense * (from.at[axis] - limit);
        const double end = sense * (to.at[axis] - limit);
        if (start >= 0 && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = from;
        if (start * end < 0 && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] =
                sw_vec3_add(from, sw_vec3_scale(sw_vec3_sub(to, from), start / (start - end)));
    }
    return kept;
}

/* Adds to the area, and to its first moment in plan, which stands in the place until the end. */
static void add_polygon(SwStrip *strip, const Polygon *polygon, SwAxis axis)
{
    const SwVec3 *corners = polygon->corners;
    for (int i = 1; i + 1 < polygon->count; i++) {
        const SwVec3 area = sw_vec3_scale(sw_vec3_cross(sw_vec3_sub(corners[i], corners[0]),
                                                        sw_vec3_sub(corners[i + 1], corners[0])),
                                          0.5);
        strip->area = sw_vec3_add(strip->area, area);
        strip->place +=
            area.z * (corners[0].at[axis] + corners[i].at[axis] + corners[i + 1].at[axis]) / 3;
    }
}

void sw_face_cut(const SwFrame *frame, const SwFace *face, SwBox box, SwAxis axis,
                 SwStrip strips[SW_STRIPS])
{
    const double low = box.low.at[axis];
    const double span = box.high.at[axis] - low;
    const double upwards = sw_face_normal(frame, face).z < 0 ? -1 : 1;
    for (int s = 0; s < SW_STRIPS; s++) {
        SwStrip strip = {0};
        for (int i = 1; i + 1 < face->count; i++) {
            const Polygon triangle = {.count = 3,
                                      .corners = {frame->nodes[face->nodes[0]].position,
                                                  frame->nodes[face->nodes[i]].position,
                                                  frame->nodes[face->nodes[i + 1]].position}};
            const Polygon above = clip(&triangle, axis, low + span * s / SW_STRIPS, 1);
            const Polygon within = clip(&above, axis, low + span * (s + 1) / SW_STRIPS, -1);
            add_polygon(&strip, &within, axis);
        }
        const double place = strip.area.z != 0 ? (strip.place / strip.area.z - low) / span : 0;
        strips[s] =
            (SwStrip){.area = sw_vec3_scale(strip.area, upwards), .place = CLAMP(place, 0, 1)};
    }
}

void sw_share_force(SwNodeVector *loads, const int *nodes, int count, SwVec3 force)
{
    const SwVec3 share = sw_vec3_scale(force, 1.0 / count);
    for (int i = 0; i < count; i++)
        loads[nodes[i]].linear = sw_vec3_add(loads[nodes[i]].linear, share);
}
