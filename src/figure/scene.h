/* Frames in 3D. Everything is copied, and zero is a sound default for every field. */
#pragma once

#include "base/error.h"
#include "figure/colour.h"
#include "figure/figure.h"
#include "structure/structure.h"

typedef struct SwScene SwScene;

typedef struct {
    SwCaption caption;
    SwColourScale colours;       /* for layers with values */
    gboolean show_magnification; /* displacements are in m: say how much they are enlarged */
    gboolean bare;               /* no axis triad or support marks, for small multiples */
    gboolean picks_nodes;        /* in the place of members, and its supports stand out */
    SwPlace fault;               /* of the main layer: marked in red */
} SwSceneSpec;

typedef enum {
    SW_LAYER_MAIN,    /* has support marks, and answers to picking and highlighting */
    SW_LAYER_OVERLAY, /* the main layer's frame again: dots, with members where it differs */
    SW_LAYER_GHOST,   /* faint, behind it */
} SwLayerRole;

/* Displacements over time. The scene takes the source. */
typedef struct {
    /* Fills one vector per node. May be called on any thread. */
    void (*displace)(gconstpointer source, double time, SwNodeVector *field);
    gpointer source;
    GDestroyNotify free_source;
    double duration;   /* s */
    double still_time; /* s: the moment that a still picture shows */
    gboolean untimed;  /* the time is only playback's, and is not shown */
} SwMotion;

typedef struct {
    SwLayerRole role;
    const char *name; /* in the legend and the CSV; NULL: not in the legend */
    const SwFrame *frame;
    const GArray *faces;       /* of SwFace, for the main layer's panels; may be NULL */
    const SwGroup *groups;     /* per section, whose roles tell columns and walls; may be NULL */
    SwInk ink;                 /* a ghost has its own */
    const double *values;      /* per member: coloured by the scene's colour scale */
    int coloured_count;        /* the members after so many are grey, as is a NAN; 0: all */
    const SwNodeVector *shape; /* per node: displacements, which swing to and fro */
    gboolean still;            /* the shape does not swing */
    SwMotion motion;           /* in place of a shape */
    /* The displacement that is drawn at a set share of the scene's size. 0: the shape's largest. */
    double peak;
    int pieces; /* so many of the frame's members in a row draw one curved member; 0 means 1 */
} SwSceneLayer;

/* Forces at the nodes of the main layer, blue upwards and orange downwards. */
typedef struct {
    const SwNodeVector *loads; /* per node, N */
    double peak;               /* N: the force of a full-length arrow; 0: the largest */
    int count;                 /* the nodes after so many have no arrow; 0: all have */
    gboolean outside;          /* a load that presses on the building ends at its node */
} SwSceneArrows;

SwScene *sw_scene_new(const SwSceneSpec *spec);
/* A scene needs one main layer. Layers are centred on each other in plan. */
void sw_scene_add(SwScene *scene, const SwSceneLayer *layer);
void sw_scene_set_arrows(SwScene *scene, const SwSceneArrows *arrows); /* after the main layer */
SwFigure *sw_scene_finish(SwScene *scene);                             /* takes the scene */
