#include "figure/model.h"

#include "figure/scene.h"

SwFigure *sw_model_figure_new(const SwStructure *structure, const SwCaption *caption,
                              const GError *fault)
{
    SwScene *scene = sw_scene_new(&(SwSceneSpec){
        .caption = *caption, .picks_nodes = TRUE, .fault = sw_error_get_place(fault)});
    sw_scene_add(scene, &(SwSceneLayer){.frame = structure->frame,
                                        .faces = structure->faces,
                                        .groups = structure->groups});
    return sw_scene_finish(scene);
}
