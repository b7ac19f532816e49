/* A model that the user brought. */
#include "form/form-private.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static SwStructure *build(const SwLatticeDesign *design, GError **error)
{
    if (design->imported != NULL)
        return sw_structure_copy(design->imported);
    sw_fail(error, SW_ERROR_INPUT, _("The design asks for a model, but none has been imported"));
    return NULL;
}

static SwLatticeGeometry measure(const SwLatticeDesign *design, const SwStructure *structure)
{
    const SwBox box = sw_frame_box(structure->frame);
    return (SwLatticeGeometry){.span = box.high.y - box.low.y,
                               .length = box.high.x - box.low.x,
                               .rise = box.high.z - box.low.z,
                               .radius = NAN,
                               .half_angle = NAN,
                               .panel_length = sw_longest_member(structure->frame),
                               .aspect_ratio = NAN};
}

const SwForm sw_imported_form = {.build = build, .measure = measure};
