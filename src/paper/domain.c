#include "paper/domain.h"

#include "base/error.h"
#include "base/random.h"
#include "paper/prediction.h"

#include <glib/gi18n-lib.h>

#define PANEL_STEP 2 /* Table 1 has even counts only */

/* The modes and their order of energy do not depend on these. */
static const char *const free_parameters[] = {"steel_weight",
                                              "vertical_ratio",
                                              "direction_rule",
                                              "rules",
                                              "checked_limits",
                                              "tube_finish",
                                              "deflection_limit",
                                              "snow",
                                              "snow_depth",
                                              "snow_weight",
                                              "wind",
                                              "wind_windward",
                                              "wind_middle",
                                              "wind_leeward",
                                              "eta1",
                                              "eta2",
                                              "scale",
                                              "seed",
                                              NULL};

static SwRange range_of(const char *name)
{
    return sw_parameters_find(&sw_lattice_parameters, name)->paper;
}

static int count_choices(SwRange panels)
{
    return (int)(panels.high - panels.low) / PANEL_STEP + 1;
}

static double middle(SwRange range)
{
    return (range.low + range.high) / 2;
}

SwShell sw_shell_for_panel_pair(int pair)
{
    const SwRange along = range_of("nx"), across = range_of("ny");
    return (SwShell){.span = middle(range_of("span")),
                     .half_angle = middle(range_of("half_angle")),
                     .slenderness = middle(range_of("slenderness")),
                     .safety_factor = middle(range_of("safety_factor")),
                     .nx = (int)along.low + PANEL_STEP * (pair / count_choices(across)),
                     .ny = (int)across.low + PANEL_STEP * (pair % count_choices(across))};
}

int sw_shell_panel_pair(const SwShell *shell)
{
    const SwRange along = range_of("nx"), across = range_of("ny");
    return (shell->nx - (int)along.low) / PANEL_STEP * count_choices(across) +
           (shell->ny - (int)across.low) / PANEL_STEP;
}

static double draw(GRand *random, const char *name)
{
    const SwRange range = range_of(name);
    return g_rand_double_range(random, range.low, range.high);
}

SwShell sw_shell_draw(guint32 seed, int number)
{
    g_autoptr(GRand) random = sw_random_new(seed, number);
    SwShell shell = sw_shell_for_panel_pair(g_rand_int_range(random, 0, SW_PANEL_PAIRS));
    shell.span = draw(random, "span");
    shell.half_angle = draw(random, "half_angle");
    shell.slenderness = draw(random, "slenderness");
    shell.safety_factor = draw(random, "safety_factor");
    return shell;
}

static float scale(double value, SwRange range)
{
    return (float)((value - middle(range)) / (range.high - middle(range)));
}

void sw_shell_scale_shape(const SwShell *shell, float scaled[2])
{
    scaled[0] = scale(shell->half_angle, range_of("half_angle"));
    scaled[1] = scale(shell->slenderness, range_of("slenderness"));
}

SwShell sw_shell_from_design(const SwLatticeDesign *design)
{
    return (SwShell){design->span,          design->half_angle, design->slenderness,
                     design->safety_factor, design->nx,         design->ny};
}

SwLatticeDesign sw_shell_to_design(const SwShell *shell)
{
    SwLatticeDesign design;
    sw_lattice_design_init(&design);
    design.span = shell->span;
    design.half_angle = shell->half_angle;
    design.slenderness = shell->slenderness;
    design.safety_factor = shell->safety_factor;
    design.nx = shell->nx;
    design.ny = shell->ny;
    return design;
}

gboolean sw_shell_is_in_range(const SwShell *shell)
{
    const SwLatticeDesign design = sw_shell_to_design(shell);
    return sw_predictor_check_design(&design, NULL);
}

static gboolean check_in_table(const SwParameter *parameter, double value, GError **error)
{
    const SwRange range = parameter->paper;
    const gboolean inside = value >= range.low && value <= range.high;
    if (parameter->kind == SW_PARAMETER_INTEGER && !(inside && fmod(value, PANEL_STEP) == 0))
        return sw_fail(error, SW_ERROR_INPUT,
                       _("The network knows “%s” only at even numbers from %g to %g."),
                       _(parameter->label), range.low, range.high);
    return inside || sw_fail(error, SW_ERROR_INPUT, _("The network knows “%s” only from %g to %g."),
                             _(parameter->label), range.low, range.high);
}

gboolean sw_predictor_check_design(const SwLatticeDesign *design, GError **error)
{
    if (design->form != SW_FORM_VAULT || design->group_tube_count > 0)
        return sw_fail(error, SW_ERROR_INPUT,
                       _("The network knows only the paper’s vault, of one tube."));
    for (int i = 0; i < sw_lattice_parameters.count; i++) {
        const SwParameter *parameter = &sw_lattice_parameters.items[i];
        if (!sw_parameter_applies(parameter, design))
            continue;
        const double value = sw_parameter_get(parameter, design);
        if (parameter->paper.high > parameter->paper.low) {
            if (!check_in_table(parameter, value, error))
                return FALSE;
        } else if (!(fabs(value - parameter->initial) <= 1e-9 * parameter->initial) &&
                   !g_strv_contains(free_parameters, parameter->name)) {
            return sw_fail(error, SW_ERROR_INPUT,
                           _("The network knows “%s” only at its default value."),
                           _(parameter->label));
        }
    }
    if (sw_lattice_design_rules(design) == SW_RULES_JAPAN_HEAVY_SNOW &&
        sw_lattice_design_snow(design) > 0)
        return sw_fail(error, SW_ERROR_INPUT, _("The network knows no snow in the roof’s mass."));
    if (sw_lattice_design_adds_steel(design))
        return sw_fail(error, SW_ERROR_INPUT,
                       _("The network knows only a dead load that includes the steel."));
    return TRUE;
}
