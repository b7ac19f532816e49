#include "model/model-private.h"

#include "base/error.h"
#include "structure/strips.h"

#include <glib/gi18n-lib.h>

/* The elastic checks have no shapes of their own. */
static SwLoadShapes choose_shapes(const SwLatticeDesign *design)
{
    const SwRules rules = sw_lattice_design_rules(design);
    const gboolean european = rules == SW_RULES_ELASTIC
                                  ? design->excitation.spectrum.code == SW_SPECTRUM_EUROCODE8
                                  : rules == SW_RULES_EUROCODE;
    return european ? SW_SHAPES_EUROCODE : SW_SHAPES_JAPAN;
}

gboolean sw_model_add_weather(SwLatticeModel *model, const GArray *walls, GError **error)
{
    const SwLatticeDesign *design = &model->design;
    SwStructure *structure = model->structure;
    const double snow = sw_lattice_design_snow(design);
    if (snow == 0 && design->weather.wind == 0)
        return TRUE;
    if (isinf(sw_faces_box(structure, SW_WALL_SLOPE).low.z))
        return sw_fail(error, SW_ERROR_INPUT,
                       _("The model has no roof faces to carry snow or wind. Set both to 0"));
    if (snow > 0) {
        const SwNodeVector *uniform =
            sw_snow_add_cases(structure, choose_shapes(design), snow, sw_form_of(design)->one_way);
        const gboolean heavy = sw_lattice_design_rules(design) == SW_RULES_JAPAN_HEAVY_SNOW;
        for (int n = 0; heavy && n < structure->frame->node_count; n++)
            structure->frame->nodes[n].mass -=
                SW_HEAVY_SNOW_IN_MASS * uniform[n].linear.z / SW_GRAVITY;
    }
    if (design->weather.wind > 0)
        model->wind = sw_wind_add_cases(structure, choose_shapes(design), &design->weather, walls);
    return TRUE;
}
