#include "figure/scene-private.h"

#include "figure/key.h"

#define SWING_SECONDS 2.0
#define SWING_STEPS 24
/* Of the square root of the area that the scene covers. */
#define DISPLACEMENT_SHARE 0.06
#define ARROW_SHARE 0.14
#define OUTSIDE_ARROWS 0.65

static void clear_scene(SwFigure *figure)
{
    SwScene *scene = (SwScene *)figure;
    for (guint i = 0; i < scene->layers->len; i++) {
        const SwMotion *motion = &sw_scene_layer(scene, i)->spec.motion;
        if (motion->free_source != NULL)
            motion->free_source(motion->source);
    }
    g_array_unref(scene->layers);
    g_array_unref(scene->triangles);
    g_array_unref(scene->walls);
    g_array_unref(scene->marks);
    g_array_unref(scene->legend);
}

static const SwFigureType scene_type = {sw_scene_draw, sw_scene_pick, sw_scene_write_csv,
                                        clear_scene};

SwScene *sw_scene_new(const SwSceneSpec *spec)
{
    SwFigure *figure = sw_figure_new(&scene_type, sizeof(SwScene), &spec->caption);
    SwScene *scene = (SwScene *)figure;
    figure->is_3d = TRUE;
    scene->spec = *spec;
    scene->spec.caption = figure->caption;
    sw_figure_keep_colour_scale(figure, &scene->spec.colours);
    scene->layers = g_array_new(FALSE, FALSE, sizeof(SwKeptLayer));
    scene->triangles = g_array_new(FALSE, FALSE, sizeof(SwTriangle));
    scene->walls = g_array_new(FALSE, FALSE, sizeof(SwWallPanel));
    scene->marks = g_array_new(FALSE, FALSE, sizeof(SwMark));
    scene->legend = g_array_new(FALSE, FALSE, sizeof(SwKeyEntry));
    return scene;
}

static void find_bounds(const SwKeptLayer *layer, SwRange bounds[3])
{
    for (int axis = 0; axis < 3; axis++) {
        bounds[axis] = SW_EMPTY_RANGE;
        for (int i = 0; i < layer->node_count; i++)
            sw_range_include(&bounds[axis], layer->nodes[i].position.at[axis]);
    }
}

/* 1 for a field of zeros, so that it can divide. */
static double largest_vector(const SwNodeVector *field, int count)
{
    double largest = 0;
    for (int i = 0; field != NULL && i < count; i++)
        largest = fmax(largest, sw_vec3_length(field[i].linear));
    return largest > 0 ? largest : 1;
}

static void animate(SwFigure *figure, const SwSceneLayer *layer)
{
    if (layer->motion.displace != NULL) {
        figure->duration = layer->motion.duration;
        figure->still_time = layer->motion.still_time;
        figure->step = 0.02;
    } else if (layer->shape != NULL && !layer->still) {
        figure->duration = SWING_SECONDS;
        figure->step = SWING_SECONDS / SWING_STEPS;
    }
}

/* Each face as a fan. */
static void add_triangles(GArray *triangles, const GArray *faces)
{
    for (guint f = 0; faces != NULL && f < faces->len; f++) {
        const SwFace *face = &g_array_index(faces, SwFace, f);
        for (int i = 1; i + 1 < face->count; i++)
            g_array_append_vals(
                triangles, &(SwTriangle){{face->nodes[0], face->nodes[i], face->nodes[i + 1]}}, 1);
    }
}

static const SwGroup *keep_roles(SwFigure *figure, const SwSceneLayer *layer)
{
    if (layer->groups == NULL)
        return NULL;
    const int count = layer->frame->section_count;
    g_autofree SwGroup *roles = g_new(SwGroup, count);
    for (int g = 0; g < count; g++)
        roles[g] = (SwGroup){.role = layer->groups[g].role};
    return sw_figure_keep(figure, roles, count, sizeof(SwGroup));
}

void sw_scene_add(SwScene *scene, const SwSceneLayer *layer)
{
    SwFigure *figure = &scene->figure;
    const SwFrame *frame = layer->frame;
    SwKeptLayer copy = {
        .spec = *layer,
        .node_count = frame->node_count,
        .member_count = frame->member_count,
        .nodes = sw_figure_keep(figure, frame->nodes, frame->node_count, sizeof(SwNode)),
        .members = sw_figure_keep(figure, frame->members, frame->member_count, sizeof(SwMember)),
    };
    copy.spec.frame = NULL;
    copy.spec.faces = NULL;
    copy.spec.groups = keep_roles(figure, layer);
    if (layer->coloured_count == 0)
        copy.spec.coloured_count = frame->member_count;
    copy.spec.pieces = MAX(layer->pieces, 1);
    copy.spec.name = sw_figure_keep_text(figure, layer->name);
    copy.spec.ink = layer->role == SW_LAYER_GHOST ? SW_INK_GHOST : layer->ink;
    copy.spec.values = sw_figure_keep(figure, layer->values, frame->member_count, sizeof(double));
    copy.spec.shape = sw_figure_keep(figure, layer->shape, frame->node_count, sizeof(SwNodeVector));
    if (!(layer->peak > 0))
        copy.spec.peak = largest_vector(layer->shape, frame->node_count);
    SwRange bounds[3];
    find_bounds(&copy, bounds);
    copy.centre = sw_vec3((bounds[SW_X].low + bounds[SW_X].high) / 2,
                          (bounds[SW_Y].low + bounds[SW_Y].high) / 2, bounds[SW_Z].low);
    if (layer->role == SW_LAYER_MAIN) {
        scene->main_layer = (int)scene->layers->len;
        add_triangles(scene->triangles, layer->faces);
    }
    g_array_append_val(scene->layers, copy);
    animate(figure, layer);

    const SwKeyEntry entry = {copy.spec.name, copy.spec.ink,
                              .line_width = layer->role == SW_LAYER_OVERLAY ? 1 : 2,
                              .has_marker = layer->role == SW_LAYER_OVERLAY};
    if (entry.name != NULL)
        g_array_append_val(scene->legend, entry);
    if (layer->role == SW_LAYER_MAIN)
        sw_scene_find_building(scene, &copy, frame);
}

void sw_scene_set_arrows(SwScene *scene, const SwSceneArrows *arrows)
{
    const int count = sw_scene_layer(scene, scene->main_layer)->node_count;
    scene->arrows = *arrows;
    scene->arrows.count = arrows->count > 0 ? arrows->count : count;
    scene->arrows.loads =
        sw_figure_keep(&scene->figure, arrows->loads, count, sizeof(SwNodeVector));
    scene->arrows.peak =
        arrows->peak > 0 ? arrows->peak : largest_vector(arrows->loads, scene->arrows.count);
}

static SwBasis basis_of(const SwCamera *camera)
{
    const SwVec3 right = sw_vec3(cos(camera->azimuth), sin(camera->azimuth), 0);
    const double level = cos(camera->elevation);
    const SwVec3 near = sw_vec3(right.y * level, -right.x * level, sin(camera->elevation));
    return (SwBasis){right, sw_vec3_cross(near, right), near};
}

SwVec3 sw_scene_position(const SwScene *scene, const SwKeptLayer *layer, int node)
{
    SwVec3 position = sw_vec3_sub(layer->nodes[node].position, layer->centre);
    position.z -= scene->height / 2;
    return position;
}

SwVec3 sw_scene_arrow_tail(const SwScene *scene, SwVec3 position, SwVec3 arrow)
{
    const SwVec3 from_below = sw_vec3_add(position, sw_vec3(0, 0, scene->height));
    if (scene->arrows.outside && sw_vec3_dot(arrow, from_below) < 0)
        return sw_vec3_sub(position, arrow);
    return position;
}

static void include_point(SwOutline *outline, const SwBasis *basis, SwVec3 point)
{
    sw_range_include(&outline->across, sw_vec3_dot(point, basis->right));
    sw_range_include(&outline->up, sw_vec3_dot(point, basis->up));
}

/* Free nodes get room to move by reach, whatever the shape: a change of mode moves nothing. */
static SwOutline find_outline(const SwScene *scene, SwCameraPreset preset, double reach)
{
    const SwCamera camera = sw_camera_preset(preset);
    const SwBasis basis = basis_of(&camera);
    SwOutline outline = {SW_EMPTY_RANGE, SW_EMPTY_RANGE};
    for (guint index = 0; index < scene->layers->len; index++) {
        const SwKeptLayer *layer = sw_scene_layer(scene, index);
        for (int i = 0; i < layer->node_count; i++) {
            const SwVec3 position = sw_scene_position(scene, layer, i);
            const double room = (layer->nodes[i].restraint & SW_PINNED) != SW_PINNED ? reach : 0;
            include_point(&outline, &basis, sw_vec3_add(position, sw_vec3(0, 0, room)));
            include_point(&outline, &basis, sw_vec3_sub(position, sw_vec3(0, 0, room / 2)));
            /* On columns or bearings, the edge sways too. */
            for (int side = -1; side <= 1 && scene->sways; side += 2)
                include_point(&outline, &basis,
                              sw_vec3_add(position, sw_vec3_scale(basis.right, side * room)));
        }
    }
    const SwKeptLayer *main_layer = sw_scene_layer(scene, scene->main_layer);
    for (int i = 0; scene->arrows.outside && i < scene->arrows.count; i++) {
        const SwVec3 arrow =
            sw_vec3_scale(scene->arrows.loads[i].linear, scene->arrow_length / scene->arrows.peak);
        const SwVec3 tail =
            sw_scene_arrow_tail(scene, sw_scene_position(scene, main_layer, i), arrow);
        include_point(&outline, &basis, tail);
        include_point(&outline, &basis, sw_vec3_add(tail, arrow));
    }
    return outline;
}

/* Of the roof's members. */
static double mean_length(const SwKeptLayer *layer)
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < layer->member_count; i++) {
        if (sw_layer_role(layer, i) != SW_ROLE_MEMBER)
            continue;
        const int *ends = layer->members[i].node;
        sum += sw_vec3_length(
            sw_vec3_sub(layer->nodes[ends[0]].position, layer->nodes[ends[1]].position));
        count++;
    }
    return sum / MAX(count, 1) * layer->spec.pieces;
}

static gboolean can_sway(const SwScene *scene, const SwKeptLayer *layer)
{
    for (int i = 0; i < layer->member_count; i++)
        if (sw_layer_is_building(layer, i))
            return TRUE;
    for (guint i = 0; i < scene->marks->len; i++) {
        const SwMarkKind kind = g_array_index(scene->marks, SwMark, i).kind;
        if (kind == SW_MARK_ROLLER || kind == SW_MARK_BEARING)
            return TRUE;
    }
    return FALSE;
}

SwFigure *sw_scene_finish(SwScene *scene)
{
    const SwKeptLayer *main_layer = sw_scene_layer(scene, scene->main_layer);
    SwRange bounds[3];
    find_bounds(main_layer, bounds);
    scene->height = bounds[SW_Z].high - bounds[SW_Z].low;
    const double x = bounds[SW_X].high - bounds[SW_X].low;
    const double y = bounds[SW_Y].high - bounds[SW_Y].low;
    const double size = fmax(sqrt(x * y), 0.3 * fmax(fmax(x, y), scene->height));
    scene->arrow_length = ARROW_SHARE * size;
    if (scene->arrows.outside) /* they stand side by side, all of a length */
        scene->arrow_length *= OUTSIDE_ARROWS;
    scene->member_length = mean_length(main_layer);
    scene->sways = can_sway(scene, main_layer);

    SwRange values = SW_EMPTY_RANGE;
    double reach =
        scene->arrows.loads != NULL && !scene->arrows.outside ? 0.8 * scene->arrow_length : 0;
    for (guint index = 0; index < scene->layers->len; index++) {
        SwKeptLayer *layer = &g_array_index(scene->layers, SwKeptLayer, index);
        layer->magnification = DISPLACEMENT_SHARE * size / layer->spec.peak;
        if (layer->spec.shape != NULL || layer->spec.motion.displace != NULL)
            reach = fmax(reach, DISPLACEMENT_SHARE * size);
        for (int i = 0; layer->spec.values != NULL && i < layer->spec.coloured_count; i++)
            sw_range_include(&values, layer->spec.values[i]);
        scene->has_colour_bar |= layer->spec.values != NULL;
    }
    sw_colour_scale_fit(&scene->spec.colours, values);
    for (gsize preset = 0; preset < G_N_ELEMENTS(scene->outlines); preset++)
        scene->outlines[preset] = find_outline(scene, (SwCameraPreset)preset, reach);
    return &scene->figure;
}

SwProjection sw_scene_project(const SwScene *scene, const SwPainter *painter, SwRect area)
{
    sw_legend_place(painter, scene->legend, &area);
    if (scene->has_colour_bar)
        area.width -= sw_colour_bar_width(painter, &scene->spec.colours, 0.8 * area.height);
    area.width = fmax(area.width, 1);
    area.height = fmax(area.height, 1);

    const SwCamera *camera = &painter->view->camera;
    const SwOutline *outline = &scene->outlines[camera->fitted];
    /* Seen square on, the scene would run into the axis triad in the corner. */
    const double marks = scene->spec.picks_nodes ? 18 : 7;
    const double border = (scene->spec.bare ? 3 : marks) * painter->unit;
    const double corner =
        scene->spec.bare || camera->fitted == SW_CAMERA_OBLIQUE ? 0 : 30 * painter->unit;
    const double fit = fmin(
        (area.width - 2 * border - corner) / fmax(outline->across.high - outline->across.low, 1e-9),
        (area.height - 2 * border) / fmax(outline->up.high - outline->up.low, 1e-9));
    const double scale = camera->zoom * fmax(fit, 1e-9);
    return (SwProjection){
        .frame = area,
        .basis = basis_of(camera),
        .origin = {area.x + corner / 2 + area.width * (0.5 + camera->pan_x) -
                       scale * (outline->across.low + outline->across.high) / 2,
                   area.y + area.height * (0.5 + camera->pan_y) +
                       scale * (outline->up.low + outline->up.high) / 2},
        .scale = scale,
    };
}

SwPoint sw_projection_place(const SwProjection *projection, SwVec3 position)
{
    return (SwPoint){
        projection->origin.x + projection->scale * sw_vec3_dot(position, projection->basis.right),
        projection->origin.y - projection->scale * sw_vec3_dot(position, projection->basis.up),
    };
}

SwVec3 *sw_scene_pose(const SwScene *scene, const SwKeptLayer *layer, const SwView *view)
{
    const double time = sw_figure_time(&scene->figure, view);
    const SwMotion *motion = &layer->spec.motion;
    const SwNodeVector *field = layer->spec.shape;
    double factor = layer->magnification * view->amplitude;
    g_autofree SwNodeVector *moved = NULL;
    if (motion->displace != NULL) {
        field = moved = g_new0(SwNodeVector, layer->node_count);
        motion->displace(motion->source, time, moved);
    } else if (!layer->spec.still) {
        factor *= cos(2 * G_PI * time / SWING_SECONDS);
    }
    SwVec3 *pose = g_new(SwVec3, layer->node_count);
    for (int i = 0; i < layer->node_count; i++) {
        pose[i] = sw_scene_position(scene, layer, i);
        if (field != NULL)
            pose[i] = sw_vec3_add(pose[i], sw_vec3_scale(field[i].linear, factor));
    }
    return pose;
}
