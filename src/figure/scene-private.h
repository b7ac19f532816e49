#pragma once

#include "figure/axis.h"
#include "figure/figure-private.h"

#include "figure/scene.h"

typedef struct {
    SwSceneLayer spec; /* without its frame, in whose place the rest stands */
    int node_count;
    int member_count;
    const SwNode *nodes;
    const SwMember *members;
    SwVec3 centre; /* of its plan, at the height of its lowest node */
    double magnification;
} SwKeptLayer;

typedef struct {
    int node[3];
} SwTriangle;

#define SW_WALL_CORNERS 4

typedef struct {
    int node[SW_WALL_CORNERS]; /* round it, the feet first */
} SwWallPanel;

typedef enum {
    SW_MARK_PIN,
    SW_MARK_ROLLER,
    SW_MARK_BEARING,
    SW_MARK_CLAMP,
    SW_MARK_COUNT,
} SwMarkKind;

/* A support, or what stands between a column's head and the roof. */
typedef struct {
    SwMarkKind kind;
    int node;
    int base; /* the head; for a support, the node again */
} SwMark;

static inline SwGroupRole sw_layer_role(const SwKeptLayer *layer, int member)
{
    if (layer->spec.groups == NULL)
        return SW_ROLE_MEMBER;
    return layer->spec.groups[layer->members[member].section].role;
}

static inline gboolean sw_layer_is_building(const SwKeptLayer *layer, int member)
{
    const SwGroupRole role = sw_layer_role(layer, member);
    return role != SW_ROLE_MEMBER && role != SW_ROLE_TIE;
}

static inline gboolean sw_layer_is_coloured(const SwKeptLayer *layer, int member)
{
    return layer->spec.values != NULL && member < layer->spec.coloured_count &&
           !isnan(layer->spec.values[member]);
}

/* The scene as one preset camera sees it, in m. */
typedef struct {
    SwRange across, up;
} SwOutline;

struct SwScene {
    SwFigure figure;
    SwSceneSpec spec;
    GArray *layers;    /* SwKeptLayer */
    int main_layer;    /* its index */
    GArray *triangles; /* SwTriangle: the panels of the main layer */
    GArray *walls;     /* SwWallPanel, likewise */
    GArray *marks;     /* SwMark, likewise */
    GArray *legend;    /* SwKeyEntry */
    gboolean has_colour_bar;
    gboolean sways;
    SwSceneArrows arrows;
    double arrow_length;  /* m */
    double member_length; /* m: the main layer's mean */
    double height;        /* m */
    SwOutline outlines[SW_CAMERA_SIDE + 1];
};

static inline const SwKeptLayer *sw_scene_layer(const SwScene *scene, guint index)
{
    return &g_array_index(scene->layers, SwKeptLayer, index);
}

/* Unit vectors of a camera. */
typedef struct {
    SwVec3 right, up, near;
} SwBasis;

/* From the middle of the scene, about which the camera turns. */
SwVec3 sw_scene_position(const SwScene *scene, const SwKeptLayer *layer, int node);

/* Where the arrow of a node at that position starts. */
SwVec3 sw_scene_arrow_tail(const SwScene *scene, SwVec3 position, SwVec3 arrow);

typedef struct {
    SwRect frame;
    SwBasis basis;
    SwPoint origin;
    double scale; /* lengths on the page per m */
} SwProjection;

/* Draws the legend, if the painter draws. */
SwProjection sw_scene_project(const SwScene *scene, const SwPainter *painter, SwRect area);
SwPoint sw_projection_place(const SwProjection *projection, SwVec3 position);
/* Where each node is at the view's time. */
SwVec3 *sw_scene_pose(const SwScene *scene, const SwKeptLayer *layer, const SwView *view);

typedef struct {
    const SwScene *scene;
    const SwPainter *painter;
    SwProjection projection;
    double mesh; /* units: how long a member looks, which sets the weight of everything */
} SwCanvas;

/* Units, of a plain member. */
static inline double sw_canvas_line_width(const SwCanvas *canvas)
{
    return CLAMP(0.3 + canvas->mesh / 28, 0.35, 1.8);
}

/* A layer at one moment. Arrays are per node. */
typedef struct {
    SwVec3 *pose;
    SwPoint *places;
    float *nearness; /* from 0 at the back to 1 at the front */
} SwSight;

/* Fills the walls and the marks, and names the marks in the legend. */
void sw_scene_find_building(SwScene *scene, const SwKeptLayer *layer, const SwFrame *frame);
/* Per node: whether it is only on walls that face away. */
gboolean *sw_scene_find_hidden(const SwCanvas *canvas, const SwKeptLayer *layer);
/* The building and its supports: what the roof may hide, and what may hide the roof. */
void sw_scene_draw_behind_roof(const SwCanvas *canvas, const SwKeptLayer *layer,
                               const SwSight *sight);
void sw_scene_draw_before_roof(const SwCanvas *canvas, const SwKeptLayer *layer,
                               const SwSight *sight);

void sw_scene_draw(const SwFigure *figure, const SwPainter *painter, SwRect area);
/* places are per node, and the width is in units. */
void sw_scene_light_group(const SwPainter *painter, const SwKeptLayer *layer, const SwPoint *places,
                          double member_width);
void sw_scene_pick(const SwFigure *figure, const SwPainter *painter, SwRect area, SwPoint pointer,
                   SwPick *pick);
void sw_scene_write_csv(const SwFigure *figure, GString *csv);
