/* The results of the checks: at each level, of each combination, and over all. */
#include "study/results-private.h"

/* NULL if the item holds no earthquake, or more than one. */
static const SwCheckLevel *level_of(const SwLatticeStudy *study, int item)
{
    const SwLatticeChecks *checks = study->checks;
    if (item == SW_STRONGEST_LEVEL)
        return &checks->levels[checks->level_count - 1];
    if (item == SW_OWN_LEVEL)
        return &checks->levels[checks->design_level];
    return item < checks->level_count ? &checks->levels[item] : NULL;
}

/* NULL if there is no such item. */
static const SwExtremes *extremes_of(const SwLatticeStudy *study, int item)
{
    const SwLatticeChecks *checks = study->checks;
    const int combination = item - sw_check_item(0);
    if (combination >= SW_ALL_COMBINATIONS)
        return combination < checks->combination_count ? sw_checks_extremes(checks, combination)
                                                       : NULL;
    return level_of(study, item) != NULL ? level_of(study, item)->extremes : NULL;
}

static gboolean has_item(const SwLatticeStudy *study, int item)
{
    return study->checks != NULL && extremes_of(study, item) != NULL;
}

static gboolean has_bearings(const SwLatticeStudy *study, int item)
{
    return has_item(study, item) && study->checks->overall->bearings.movement > 0;
}

static gboolean has_level(const SwLatticeStudy *study, int item)
{
    return study->checks != NULL && level_of(study, item) != NULL;
}

/* A bearing on the ground has its forces among the reactions. */
static double of_links(const SwLatticeStudy *study, double force)
{
    return study->analysis->model->frame->link_count > 0 ? force : NAN;
}

// clang-format off
GETTER(utilisation, extremes_of(study, item)->utilisation)
GETTER(worst_member, extremes_of(study, item)->worst_member + 1)
GETTER(failed, extremes_of(study, item)->failed_count)
GETTER(buckling, extremes_of(study, item)->stability.buckling_factor)
GETTER(collapse, extremes_of(study, item)->stability.collapse_factor)
GETTER(stability, extremes_of(study, item)->stability.usage)
GETTER(deflection, extremes_of(study, item)->deflection)
GETTER(reaction_x, sw_reaction_largest(&extremes_of(study, item)->supports.any).x)
GETTER(reaction_y, sw_reaction_largest(&extremes_of(study, item)->supports.any).y)
GETTER(reaction_z, extremes_of(study, item)->supports.any.highest.linear.z)
GETTER(uplift, extremes_of(study, item)->supports.uplift)
GETTER(lifted, extremes_of(study, item)->supports.uplift_count)
GETTER(bearing_shear, of_links(study, extremes_of(study, item)->bearings.shear))
GETTER(bearing_compression, of_links(study, extremes_of(study, item)->bearings.compression))
GETTER(bearing_uplift, of_links(study, extremes_of(study, item)->bearings.uplift))
GETTER(bearing_movement, extremes_of(study, item)->bearings.movement)
GETTER(moment, sw_frame_state_max_moment(level_of(study, item)->seismic))
GETTER(shear_x, level_of(study, item)->seismic->base_force.x)
GETTER(shear_y, level_of(study, item)->seismic->base_force.y)
GETTER(passes, study->checks->verdict.passes)
GETTER(highest_utilisation, study->checks->overall->utilisation)
GETTER(unchecked, study->checks->unchecked_count)
GETTER(dead_deflection, study->checks->dead_deflection)
GETTER(service_deflection, study->checks->deflection.value)
GETTER(deflection_limit, study->checks->deflection.limit)
// clang-format on

static const SwResult extremes[] = {
    {.key = "max_utilisation",
     .label = N_("Largest utilisation"),
     .short_label = N_("Highest\nutilisation"),
     .decimals = 2,
     .safe = {0, 1},
     .get = utilisation},
    {.key = "worst_member",
     .label = N_("Most used member"),
     .kind = SW_VALUE_INTEGER,
     .get = worst_member},
    {.key = "failed_members",
     .label = N_("Members above 1"),
     .short_label = N_("Members\nabove 1"),
     .safe = {-1, 0},
     .kind = SW_VALUE_INTEGER,
     .get = failed},
    {.key = "elastic_buckling_factor",
     .label = N_("Overall buckling factor, reduced"),
     .short_label = N_("Reduced\nbuckling"),
     .help = N_("Overall and elastic, reduced for imperfection"),
     .decimals = 2,
     .safe = {1, INFINITY},
     .get = buckling},
    {.key = "estimated_collapse_factor",
     .label = N_("Estimated collapse factor"),
     .short_label = N_("Collapse\nestimate"),
     .help = N_("A quick estimate, from the buckling factor, the squash load and the members’ "
                "checks. The Collapse page has the true factor"),
     .decimals = 2,
     .get = collapse},
    {.key = "stability_utilisation",
     .label = N_("Utilisation of the whole roof’s stability"),
     .help = N_("The factor that the rules require, over the one that the roof has"),
     .decimals = 2,
     .detail = TRUE,
     .safe = {-1, 1},
     .get = stability},
    {.key = "deflection_m",
     .label = N_("Deflection"),
     .short_label = N_("Deflection\n(mm)"),
     .help = N_("The largest displacement of any node"),
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 1,
     .get = deflection},
    {.key = "reaction_x_N",
     .label = N_("Largest reaction along X"),
     .short_label = N_("Reaction\nX (kN)"),
     .help = N_("The largest at any support"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = reaction_x},
    {.key = "reaction_y_N",
     .label = N_("Largest reaction along Y"),
     .short_label = N_("Reaction\nY (kN)"),
     .help = N_("The largest at any support"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = reaction_y},
    {.key = "reaction_z_N",
     .label = N_("Largest reaction along Z"),
     .short_label = N_("Reaction\nZ (kN)"),
     .help = N_("The largest at any support"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = reaction_z},
    {.key = "uplift_N",
     .label = N_("Largest uplift"),
     .short_label = N_("Uplift\n(kN)"),
     .help = N_("The largest at any support"),
     .safe = {-1, 0},
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = uplift},
    {.key = "uplift_supports",
     .label = N_("Supports with uplift"),
     .kind = SW_VALUE_INTEGER,
     .detail = TRUE,
     .get = lifted},
};

static const SwResult bearings[] = {
    {.key = "bearing_shear_N",
     .label = N_("Largest shear"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = bearing_shear},
    {.key = "bearing_compression_N",
     .label = N_("Largest compression"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = bearing_compression},
    {.key = "bearing_uplift_N",
     .label = N_("Largest uplift"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .get = bearing_uplift},
    {.key = "bearing_movement_m",
     .label = N_("Largest level movement"),
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 1,
     .get = bearing_movement},
};

static const SwResult level[] = {
    {.key = "seismic_max_moment_Nm",
     .label = N_("Largest seismic moment"),
     .unit = "kN·m",
     .display_scale = 1e-3,
     .decimals = 2,
     .detail = TRUE,
     .get = moment},
    {.key = "base_shear_x_N",
     .label = N_("Base shear along X"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .detail = TRUE,
     .get = shear_x},
    {.key = "base_shear_y_N",
     .label = N_("Base shear along Y"),
     .unit = "kN",
     .display_scale = 1e-3,
     .decimals = 1,
     .detail = TRUE,
     .get = shear_y},
};

static const SwResult verdict[] = {
    {.key = "passes", .label = N_("Passes"), .kind = SW_VALUE_FLAG, .get = passes},
    {.key = "max_utilisation",
     .label = N_("Largest utilisation"),
     .decimals = 2,
     .safe = {0, 1},
     .get = highest_utilisation},
    {.key = "unchecked_members",
     .label = N_("Members not checked"),
     .kind = SW_VALUE_INTEGER,
     .get = unchecked},
    {.key = "dead_deflection_m",
     .label = N_("Deflection under the dead load"),
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 1,
     .get = dead_deflection},
    {.key = "service_deflection_m",
     .label = N_("Deflection in service"),
     .help = N_("The most that a node rises or falls under G, G + S or G + W"),
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 1,
     .get = service_deflection},
    {.key = "deflection_limit_m",
     .label = N_("Deflection limit"),
     .unit = "mm",
     .display_scale = 1e3,
     .decimals = 1,
     .get = deflection_limit},
};

const SwResultSet sw_check_results = RESULT_SET(extremes, has_item);
const SwResultSet sw_bearing_results = RESULT_SET(bearings, has_bearings);
const SwResultSet sw_level_results = RESULT_SET(level, has_level);
const SwResultSet sw_verdict_results = RESULT_SET(verdict, has_level);
