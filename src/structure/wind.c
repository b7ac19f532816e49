/* Japan: Notification 1454. Europe: the charts of EN 1991-1-4, 7.2.8, read to ±0.05. */
#include "structure/weather.h"

#include "structure/strips.h"

#include <glib/gi18n-lib.h>

#define WINDWARD_WALL 0.8
#define LEEWARD_WALL (-0.4)
#define HIGH_EAVES 0.5 /* over the span: from there on the coefficients stay as they are */
#define RISES 4

static const double rises[RISES] = {0.05, 0.2, 0.3, 0.5}; /* over the span */

typedef struct {
    /* The higher value and the lower, each for a roof on the ground and on high eaves. */
    double windward[2][2][RISES];
    double middle[RISES];
    double leeward;
    double inside[2];
} Table;

static const Table tables[] = {
    [SW_SHAPES_JAPAN] = {.windward = {{{0.1, 0.2, 0.3, 0.6}, {0, 0, 0.2, 0.6}},
                                      {{0, 0, 0, 0}, {-1, -1, -0.4, 0.6}}},
                         .middle = {-0.8, -0.8, -0.8, -0.8},
                         .leeward = -0.5,
                         .inside = {0, -0.2}},
    [SW_SHAPES_EUROCODE] = {.windward = {{{0.1, 1.0 / 3, 4.4 / 9, 0.8}, {0, 0, 0.8 / 3, 0.8}},
                                         {{0.1, 1.0 / 3, 4.4 / 9, 0.8}, {-1.2, -1.2, -0.3, -0.3}}},
                            .middle = {-0.75, -0.9, -1, -1.2},
                            .leeward = -0.4,
                            .inside = {0.2, -0.3}},
};

static double between(double first, double second, double share)
{
    return first + (second - first) * CLAMP(share, 0, 1);
}

static double at_rise(const double values[RISES], double rise)
{
    int i = 1;
    while (i < RISES - 1 && rise > rises[i])
        i++;
    return between(values[i - 1], values[i], (rise - rises[i - 1]) / (rises[i] - rises[i - 1]));
}

SwWindShape sw_wind_shape(SwLoadShapes shapes, double rise, double height)
{
    const Table *table = &tables[shapes];
    SwWindShape shape = {.inside = {table->inside[0], table->inside[1]}};
    for (int i = 0; i < 2; i++) {
        shape.outside[i][SW_WIND_WINDWARD] =
            between(at_rise(table->windward[i][0], rise), at_rise(table->windward[i][1], rise),
                    height / HIGH_EAVES);
        shape.outside[i][SW_WIND_MIDDLE] = at_rise(table->middle, rise);
        shape.outside[i][SW_WIND_LEEWARD] = table->leeward;
    }
    return shape;
}

typedef struct {
    double pressure; /* Pa */
    double sense;    /* 1: it blows towards +Y */
    const double *outside;
    double inside;
    SwBox box;
} Wind;

/* area points outwards. A wall that is oblique to the wind takes its share by the cosine. */
static SwVec3 wall_force(const Wind *wind, SwVec3 area)
{
    const double facing = -wind->sense * area.y / sw_vec3_length(area);
    const double outside = facing > 0 ? WINDWARD_WALL * facing : -LEEWARD_WALL * facing;
    return sw_vec3_scale(area, -wind->pressure * (outside - wind->inside));
}

static SwVec3 face_force(const Wind *wind, const SwFrame *frame, const SwFace *face)
{
    static const SwWindZone zones[SW_STRIPS] = {SW_WIND_WINDWARD, SW_WIND_MIDDLE, SW_WIND_MIDDLE,
                                                SW_WIND_LEEWARD};
    if (sw_face_slope(frame, face) > SW_WALL_SLOPE) {
        const SwVec3 twice = sw_face_normal(frame, face);
        const SwVec3 away = sw_vec3_sub(sw_face_middle(frame, face), sw_box_middle(wind->box));
        return wall_force(wind, sw_vec3_scale(twice, sw_vec3_dot(twice, away) < 0 ? -0.5 : 0.5));
    }
    SwStrip strips[SW_STRIPS];
    sw_face_cut(frame, face, wind->box, SW_Y, strips);
    SwVec3 force = sw_vec3(0, 0, 0);
    for (int s = 0; s < SW_STRIPS; s++) {
        const double net =
            wind->outside[zones[wind->sense > 0 ? s : SW_STRIPS - 1 - s]] - wind->inside;
        force = sw_vec3_add(force, sw_vec3_scale(strips[s].area, -wind->pressure * net));
    }
    return force;
}

static void add_case(SwStructure *structure, const Wind *wind, int number, const GArray *walls)
{
    g_autofree char *name = g_strdup_printf("wind %cY %d", wind->sense > 0 ? '+' : '-', number);
    char *note = g_strdup_printf(
        _("%.3g kN/m² times %+.2f to windward, %+.2f in the middle, %+.2f to leeward and %+.2f "
          "inside"),
        wind->pressure / 1e3, wind->outside[SW_WIND_WINDWARD], wind->outside[SW_WIND_MIDDLE],
        wind->outside[SW_WIND_LEEWARD], wind->inside);
    SwNodeVector *loads = sw_structure_add_noted_case(structure, name, SW_LOAD_WIND, note);
    for (guint f = 0; f < structure->faces->len; f++) {
        const SwFace *face = &g_array_index(structure->faces, SwFace, f);
        sw_share_force(loads, face->nodes, face->count, face_force(wind, structure->frame, face));
    }
    for (guint w = 0; w < walls->len; w++) {
        const SwWall *wall = &g_array_index(walls, SwWall, w);
        sw_share_force(loads, wall->nodes, G_N_ELEMENTS(wall->nodes), wall_force(wind, wall->area));
    }
}

SwWindShape sw_wind_add_cases(SwStructure *structure, SwLoadShapes shapes, const SwWeather *weather,
                              const GArray *walls)
{
    const SwBox box = sw_faces_box(structure, SW_WALL_SLOPE);
    const double span = box.high.y - box.low.y;
    const double eaves = box.low.z - sw_frame_box(structure->frame).low.z;
    SwWindShape shape = sw_wind_shape(shapes, (box.high.z - box.low.z) / span, eaves / span);
    for (int zone = 0; zone < SW_WIND_ZONES; zone++)
        if (!isnan(weather->wind_coefficients[zone]))
            shape.outside[0][zone] = shape.outside[1][zone] = weather->wind_coefficients[zone];
    const gboolean differ =
        fabs(shape.outside[0][SW_WIND_WINDWARD] - shape.outside[1][SW_WIND_WINDWARD]) > 1e-9;
    for (int sense = 1; sense >= -1; sense -= 2) {
        for (int i = 0; i < (differ ? 4 : 2); i++) {
            const Wind wind = {.pressure = weather->wind,
                               .sense = sense,
                               .outside = shape.outside[i / 2],
                               .inside = shape.inside[i % 2],
                               .box = box};
            add_case(structure, &wind, i + 1, walls);
        }
    }
    return shape;
}
