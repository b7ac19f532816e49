/* The results that need no earthquake: the shape, the steel, and the load cases. */
#include "study/results-private.h"

static gboolean always(const SwLatticeStudy *study, int item)
{
    return TRUE;
}

// clang-format off
GETTER(length, study->analysis->model->geometry.length)
GETTER(span, study->analysis->model->geometry.span)
GETTER(rise, study->analysis->model->geometry.rise)
GETTER(radius, study->analysis->model->geometry.radius)
GETTER(half_angle, study->analysis->model->geometry.half_angle)
GETTER(panel_length, study->analysis->model->geometry.panel_length)
GETTER(aspect_ratio, study->analysis->model->geometry.aspect_ratio)
GETTER(nodes, study->analysis->model->frame->node_count)
GETTER(members, study->analysis->model->frame->member_count)
GETTER(diameter, study->analysis->model->diameter)
GETTER(thickness, study->analysis->model->thickness)
GETTER(outer_diameter, diameter(study, item) + thickness(study, item))
GETTER(wall_ratio, diameter(study, item) / thickness(study, item))
GETTER(steel_mass, study->analysis->model->steel_mass)
GETTER(total_mass, sw_frame_total_mass(study->analysis->model->frame))
GETTER(free_mass, study->analysis->response->free_mass)
GETTER(buckling, study->analysis->model->buckling_factor)
GETTER(knockdown, study->analysis->model->knockdown)
GETTER(reduced_buckling, knockdown(study, item) * buckling(study, item))
GETTER(ultimate, study->analysis->model->ultimate_factor)
GETTER(case_displacement, sw_frame_state_max_displacement(study->cases[item].state))
GETTER(case_moment, sw_frame_state_max_moment(study->cases[item].state))
GETTER(case_axial, sw_frame_state_max_axial(study->cases[item].state))
GETTER(case_buckling, study->cases[item].buckling_factor)
// clang-format on

static const SwResult shape[] = {
    {.key = "length_m",
     .label = N_("Length"),
     .help = N_("Length along X"),
     .symbol = "<i>L</i><sub>X</sub>",
     .unit = "m",
     .decimals = 1,
     .get = length},
    {.key = "span_m",
     .label = N_("Span"),
     .help = N_("Width along Y"),
     .symbol = "<i>L</i><sub>Y</sub>",
     .unit = "m",
     .decimals = 1,
     .get = span},
    {.key = "rise_m",
     .label = N_("Rise"),
     .help = N_("Height of the crown"),
     .symbol = "<i>f</i>",
     .unit = "m",
     .decimals = 2,
     .get = rise},
    {.key = "radius_m",
     .label = N_("Radius"),
     .symbol = "<i>R</i>",
     .unit = "m",
     .decimals = 2,
     .detail = TRUE,
     .get = radius},
    {.key = "half_angle_deg",
     .label = N_("Half-open angle"),
     .symbol = "<i>φ</i>",
     .unit = "°",
     .decimals = 1,
     .detail = TRUE,
     .get = half_angle},
    {.key = "longest_member_m",
     .label = N_("Longest member"),
     .short_label = N_("Longest"),
     .help = N_("Length of the longest member"),
     .symbol = "<i>l</i><sub>0</sub>",
     .unit = "m",
     .decimals = 3,
     .detail = TRUE,
     .get = panel_length},
    {.key = "aspect_ratio",
     .label = N_("Aspect ratio"),
     .short_label = N_("Aspect <i>α</i>"),
     .help = N_("Length of the arch over the length along the girder"),
     .symbol = "<i>α</i>",
     .decimals = 3,
     .detail = TRUE,
     .get = aspect_ratio},
    {.key = "nodes", .label = N_("Nodes"), .kind = SW_VALUE_INTEGER, .get = nodes},
    {.key = "members", .label = N_("Members"), .kind = SW_VALUE_INTEGER, .get = members},
};

static const SwResult steel[] = {
    {.key = "outer_diameter_m",
     .label = N_("Outer diameter"),
     .symbol = "<i>D</i><sub>o</sub>",
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 1,
     .get = outer_diameter},
    {.key = "diameter_m",
     .label = N_("Mean diameter"),
     .short_label = N_("Mean <i>D</i>"),
     .help = N_("Mean diameter of the tube"),
     .symbol = "<i>D</i>",
     .unit = "mm",
     .display_scale = 1e3,
     .detail = TRUE,
     .get = diameter},
    {.key = "thickness_m",
     .label = N_("Wall"),
     .short_label = N_("Wall <i>t</i>"),
     .help = N_("Wall thickness of the tube"),
     .symbol = "<i>t</i>",
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 2,
     .get = thickness},
    {.key = "wall_ratio",
     .label = N_("Mean diameter over wall"),
     .short_label = N_("<i>D</i>/<i>t</i>"),
     .help = N_("Diameter over wall thickness"),
     .symbol = "<i>D</i>/<i>t</i>",
     .detail = TRUE,
     .get = wall_ratio},
    {.key = "steel_mass_kg",
     .label = N_("Steel"),
     .help = N_("Mass of all members but concrete ones"),
     .unit = "t",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = steel_mass},
    {.key = "total_mass_kg",
     .label = N_("All mass"),
     .help = N_("All that is shaken: the dead load with the steel, and any heavy snow"),
     .unit = "t",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = total_mass},
    {.key = "free_mass_kg",
     .label = N_("Mass off the supports"),
     .unit = "t",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = free_mass},
};

static const SwResult stability[] = {
    {.key = "buckling_factor",
     .label = N_("Linear buckling factor, unreduced"),
     .short_label = N_("Dead-load\nbuckling"),
     .help = N_("Lowest linear buckling factor on the dead load alone, not reduced for "
                "imperfection. The Members page has the factor that is checked."),
     .symbol = "<i>λ</i><sub>lin</sub>",
     .decimals = 2,
     .safe = {1, INFINITY},
     .get = buckling},
    {.key = "knockdown",
     .label = N_("Knockdown for imperfection"),
     .symbol = "<i>α</i><sub>0</sub>",
     .decimals = 2,
     .detail = TRUE,
     .get = knockdown},
    {.key = "reduced_buckling_factor",
     .label = N_("Reduced buckling factor"),
     .short_label = N_("Reduced\nby <i>α</i><sub>0</sub>"),
     .help = N_("The same factor on the dead load alone, reduced for imperfection"),
     .symbol = "<i>α</i><sub>0</sub><i>λ</i><sub>lin</sub>",
     .decimals = 2,
     .safe = {1, INFINITY},
     .detail = TRUE,
     .get = reduced_buckling},
    {.key = "ultimate_factor",
     .label = N_("Ultimate factor"),
     .symbol = "<i>λ</i><sub>u</sub>",
     .decimals = 2,
     .safe = {1 - 1e-6, INFINITY},
     .get = ultimate},
};

static gboolean has_case(const SwLatticeStudy *study, int item)
{
    return item >= 0 && item < study->case_count;
}

static const SwResult cases[] = {
    {.key = "max_displacement_m",
     .label = N_("Largest displacement"),
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 1,
     .get = case_displacement},
    {.key = "max_moment_Nm",
     .label = N_("Largest moment"),
     .unit = "kN·m",
     .display_scale = 1e-3,
     .decimals = 3,
     .get = case_moment},
    {.key = "max_axial_N",
     .label = N_("Largest axial force"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = case_axial},
    {.key = "buckling_factor",
     .label = N_("Linear buckling factor"),
     .decimals = 2,
     .safe = {1, INFINITY},
     .get = case_buckling},
};

const SwResultSet sw_shape_results = RESULT_SET(shape, always);
const SwResultSet sw_steel_results = RESULT_SET(steel, always);
const SwResultSet sw_stability_results = RESULT_SET(stability, always);
const SwResultSet sw_case_results = RESULT_SET(cases, has_case);
