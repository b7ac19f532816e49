/* A scene's numbers: under the pointer, and as a table. */
#include "figure/scene-private.h"

#include "io/csv.h"

#include <glib/gi18n-lib.h>

#define REACH 8.0 /* units */

static char *describe(const SwScene *scene, const SwKeptLayer *layer, SwItem item, int piece)
{
    static const char *const components[] = {"<i>F</i><sub>X</sub>", "<i>F</i><sub>Y</sub>",
                                             "<i>F</i><sub>Z</sub>"};
    GString *tooltip = g_string_new(NULL);
    sw_tooltip_add_item(tooltip, item);
    if (scene->spec.picks_nodes && sw_node_is_support(&layer->nodes[item.index]))
        sw_tooltip_add(tooltip, _("Support"));
    for (int axis = 0; scene->arrows.loads != NULL && axis < 3; axis++)
        sw_tooltip_add_value(
            tooltip, components[axis],
            sw_number_fixed(scene->arrows.loads[item.index].at[axis] / 1000, 3).text, "kN");
    if (item.kind == SW_ITEM_MEMBER && layer->spec.values != NULL &&
        !isnan(layer->spec.values[piece]))
        sw_tooltip_add_value(tooltip, scene->spec.colours.label,
                             sw_number(layer->spec.values[piece], 3).text,
                             scene->spec.colours.unit);
    return g_string_free(tooltip, FALSE);
}

/* Picks nodes where they carry arrows or are asked for, and otherwise members. */
void sw_scene_pick(const SwFigure *figure, const SwPainter *painter, SwRect area, SwPoint pointer,
                   SwPick *pick)
{
    const SwScene *scene = (const SwScene *)figure;
    const SwProjection projection = sw_scene_project(scene, painter, area);
    if (!sw_rect_contains(projection.frame, pointer))
        return;
    const SwKeptLayer *layer = sw_scene_layer(scene, scene->main_layer);
    g_autofree SwVec3 *pose = sw_scene_pose(scene, layer, painter->view);
    const gboolean nodes = scene->arrows.loads != NULL || scene->spec.picks_nodes;
    double least = REACH * painter->unit;
    int nearest = -1;
    for (int i = 0; i < (nodes ? layer->node_count : layer->member_count); i++) {
        const SwVec3 from = pose[nodes ? i : layer->members[i].node[0]];
        const SwVec3 to = pose[nodes ? i : layer->members[i].node[1]];
        /* What the roof hides gives way to it. */
        const double handicap =
            !nodes && sw_layer_is_building(layer, i) ? REACH / 2 * painter->unit : 0;
        const double distance =
            handicap + sw_nearest_on_segment(pointer, sw_projection_place(&projection, from),
                                             sw_projection_place(&projection, to))
                           .distance;
        /* Of nodes that hide each other, the one in front. */
        const gboolean is_twin = nodes && nearest >= 0 && fabs(distance - least) < 0.01;
        if (is_twin ? sw_vec3_dot(sw_vec3_sub(from, pose[nearest]), projection.basis.near) > 0
                    : distance < least) {
            least = distance;
            nearest = i;
        }
    }
    if (nearest < 0)
        return;
    pick->item = nodes ? (SwItem){SW_ITEM_NODE, nearest}
                       : (SwItem){SW_ITEM_MEMBER, nearest / layer->spec.pieces};
    pick->text = describe(scene, layer, pick->item, nearest);
}

static void write_members(const SwScene *scene, const SwKeptLayer *layer, GString *csv)
{
    static const char *const ends[] = {"x1 (m)", "y1 (m)", "z1 (m)", "x2 (m)", "y2 (m)", "z2 (m)"};
    sw_csv_text(csv, _("Member"));
    sw_csv_text(csv, _("First node"));
    sw_csv_text(csv, _("Second node"));
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        sw_csv_text(csv, ends[i]);
    sw_csv_label(csv, scene->spec.colours.label, scene->spec.colours.unit);
    sw_csv_end_row(csv);
    for (int i = 0; i < layer->member_count; i++) {
        const int *node = layer->members[i].node;
        const int member = i / layer->spec.pieces;
        sw_csv_numbers(csv, (const double[]){member + 1, node[0] + 1, node[1] + 1}, 3);
        for (int end = 0; end < 2; end++)
            sw_csv_numbers(csv, layer->nodes[node[end]].position.at, 3);
        sw_csv_number(csv, layer->spec.values[i]);
        sw_csv_end_row(csv);
    }
}

/* With its loads, or its displacements in the still picture. */
static void write_nodes(const SwScene *scene, const SwKeptLayer *layer, GString *csv)
{
    const SwNodeVector *field =
        scene->arrows.loads != NULL ? scene->arrows.loads : layer->spec.shape;
    const SwMotion *motion = &layer->spec.motion;
    g_autofree SwNodeVector *moved = g_new0(SwNodeVector, layer->node_count);
    if (motion->displace != NULL)
        motion->displace(motion->source, motion->still_time, moved);
    /* A mode has no size of its own, so its largest displacement is made 1. */
    const gboolean is_mode = scene->arrows.loads == NULL && !scene->spec.show_magnification;
    g_autofree char *name = sw_markup_to_text(layer->spec.name);
    for (int i = 0; i < layer->node_count; i++) {
        const SwVec3 vector = (field != NULL ? field : moved)[i].linear;
        sw_csv_text(csv, name);
        sw_csv_number(csv, i + 1);
        sw_csv_numbers(csv, layer->nodes[i].position.at, 3);
        sw_csv_numbers(csv, sw_vec3_scale(vector, is_mode ? 1 / layer->spec.peak : 1).at, 3);
        sw_csv_end_row(csv);
    }
}

void sw_scene_write_csv(const SwFigure *figure, GString *csv)
{
    static const char *const loads[] = {"Fx (N)", "Fy (N)", "Fz (N)", NULL};
    static const char *const lengths[] = {"ux (m)", "uy (m)", "uz (m)", NULL};
    static const char *const ratios[] = {"ux", "uy", "uz", NULL};
    const SwScene *scene = (const SwScene *)figure;
    const SwKeptLayer *main_layer = sw_scene_layer(scene, scene->main_layer);
    if (main_layer->spec.values != NULL) {
        write_members(scene, main_layer, csv);
        return;
    }
    const char *const start[] = {_("Series"), _("Node"), "x (m)", "y (m)", "z (m)"};
    for (gsize i = 0; i < G_N_ELEMENTS(start); i++)
        sw_csv_text(csv, start[i]);
    sw_csv_header(csv, scene->arrows.loads != NULL      ? loads
                       : scene->spec.show_magnification ? lengths
                                                        : ratios);
    for (guint i = 0; i < scene->layers->len; i++)
        if (scene->arrows.loads == NULL || sw_scene_layer(scene, i) == main_layer)
            write_nodes(scene, sw_scene_layer(scene, i), csv);
}
