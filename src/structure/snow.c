/* Japan: the Building Standard Law's Enforcement Order, art. 86. Europe: EN 1991-1-3, 5.3.5. */
#include "structure/weather.h"

#include "structure/strips.h"

#include <glib/gi18n-lib.h>

#define STEEPEST (G_PI / 3 + 1e-9) /* that holds snow */

typedef struct {
    SwLoadShapes shapes;
    double ground; /* Pa */
    SwAxis axis;
    double side; /* −1 or 1: the half with more snow; 0: neither */
    SwBox box;
    double drift; /* μ₃ */
} Snow;

static double shape_factor(const Snow *snow, double slope, double place)
{
    const gboolean heavier = snow->side * (place - 0.5) >= 0;
    if (snow->shapes == SW_SHAPES_JAPAN)
        return heavier ? sqrt(fmax(cos(1.5 * slope), 0)) : 0;
    if (snow->side == 0)
        return 0.8;
    const double triangle = 1 - fabs(4 * fabs(place - 0.5) - 1);
    return snow->drift * triangle * (heavier ? 1 : 0.5);
}

static const SwNodeVector *add_case(SwStructure *structure, const Snow *snow, const char *name,
                                    char *note)
{
    SwNodeVector *loads = sw_structure_add_noted_case(structure, name, SW_LOAD_SNOW, note);
    for (guint f = 0; f < structure->faces->len; f++) {
        const SwFace *face = &g_array_index(structure->faces, SwFace, f);
        const double slope = sw_face_slope(structure->frame, face);
        if (slope > STEEPEST)
            continue;
        SwStrip strips[SW_STRIPS];
        sw_face_cut(structure->frame, face, snow->box, snow->axis, strips);
        double weight = 0;
        for (int s = 0; s < SW_STRIPS; s++)
            weight += snow->ground * shape_factor(snow, slope, strips[s].place) * strips[s].area.z;
        sw_share_force(loads, face->nodes, face->count, sw_vec3(0, 0, -weight));
    }
    return loads;
}

static void add_uneven_case(SwStructure *structure, const Snow *snow)
{
    const gboolean drifts = snow->shapes == SW_SHAPES_EUROCODE;
    const char side[] = {snow->side < 0 ? '-' : '+', "XY"[snow->axis], '\0'};
    g_autofree char *name = g_strdup_printf("snow %s %s", drifts ? "drifted" : "half", side);
    add_case(structure, snow, name,
             drifts ? g_strdup_printf(_("%.3g kN/m² times μ₃ = %.2f at the quarter point towards "
                                        "%s, and half of that opposite"),
                                      snow->ground / 1e3, snow->drift, side)
                    : g_strdup_printf(_("%.3g kN/m² times √cos 1.5β, on the half towards %s"),
                                      snow->ground / 1e3, side));
}

const SwNodeVector *sw_snow_add_cases(SwStructure *structure, SwLoadShapes shapes, double ground,
                                      gboolean one_way)
{
    Snow snow = {
        .shapes = shapes, .ground = ground, .axis = SW_Y, .box = sw_faces_box(structure, STEEPEST)};
    const SwNodeVector *uniform =
        add_case(structure, &snow, "snow",
                 g_strdup_printf(shapes == SW_SHAPES_JAPAN
                                     ? _("%.3g kN/m² of plan, times √cos 1.5β on a slope β")
                                     : _("%.3g kN/m² of plan, times 0.8 on slopes up to 60°"),
                                 ground / 1e3));
    const SwBox roof = sw_faces_box(structure, SW_WALL_SLOPE);
    const SwVec3 size = sw_vec3_sub(roof.high, roof.low);
    for (int turn = 0; turn < (one_way ? 1 : 2); turn++) {
        snow.axis = turn == 0 ? SW_Y : SW_X;
        snow.drift = fmin(2, 0.2 + 10 * size.z / size.at[snow.axis]);
        for (int side = -1; side <= 1; side += 2) {
            snow.side = side;
            add_uneven_case(structure, &snow);
        }
    }
    return uniform;
}
