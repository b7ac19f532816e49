#include "study/sizing/space.h"

#include "base/error.h"
#include "study/checks/checks.h"
#include "study/schedule.h"
#include "study/sizing/obstacle.h"

#include <glib/gi18n-lib.h>

#define INERTIA_PER_AREA 2.5 /* in logarithms, along a catalogue */

static const SwTube any_tube = {.diameter = 0.2, .thickness = 0.006};

/* A tube of unknown strength is in no check, and would dwindle to nothing. */
static gboolean can_be_sized(const SwGroup *group)
{
    return group->thickness > 0 && group->yield_stress > 0 && !sw_group_is_builders_work(group);
}

static gboolean refuse_groups(GError **error)
{
    return sw_fail(error, SW_ERROR_LIMIT,
                   _("At most %d groups can be sized. Let more members share a section"),
                   SW_MAX_GROUP_TUBES);
}

/* Forgets the design's tubes, but for those that stand in for an imported section which would not
 * be sized. A group with no section gets any tube, which spares the search for the design's own. */
static gboolean start_afresh(SwLatticeDesign *design, const SwLatticeDesign *given, GError **error)
{
    g_autoptr(SwStructure) roof = sw_form_build(given, error);
    if (roof == NULL)
        return FALSE;
    design->group_tube_count = 0;
    for (int g = 0; g < roof->frame->section_count; g++) {
        const SwGroup *group = &roof->groups[g];
        const SwGroupTube *own = sw_lattice_design_find_tube(given, group->name);
        const gboolean is_free = roof->frame->sections[g].area == 0;
        if (!is_free && (own == NULL || can_be_sized(group)))
            continue;
        const SwTube tube =
            is_free ? any_tube : (SwTube){.diameter = own->diameter, .thickness = own->thickness};
        if (!sw_lattice_design_set_tube(design, group->name, tube.diameter, tube.thickness, NULL))
            return refuse_groups(error);
    }
    return TRUE;
}

void sw_model_suppose_tube(SwLatticeModel *model, int group, SwTube tube)
{
    sw_structure_set_tube(model->structure, group, tube.diameter, tube.thickness);
    model->frame->sections[group] = model->structure->frame->sections[group];
}

/* A flaw that the unloaded roof has, it has under any load. */
static gboolean list_options(const SwSpace *space, SwSizedGroup *sized, SwLatticeModel *model,
                             double length, GError **error)
{
    g_autoptr(SwExtremes) unloaded = sw_extremes_new(model->frame);
    const SwLatticeChecks checks = {.overall = unloaded};
    const double density = model->structure->groups[sized->index].density;
    sized->options = g_new(SwOption, sw_catalogue_count(space->catalogue));
    for (int t = 0; t < sw_catalogue_count(space->catalogue); t++) {
        const SwTube tube = sw_catalogue_tube(space->catalogue, t);
        sw_model_suppose_tube(model, sized->index, tube);
        if (sw_group_flaw_usage(&checks, model, sized->index) > SW_FLAWLESS)
            continue;
        const SwSection *section = &model->frame->sections[sized->index];
        sized->options[sized->count++] =
            (SwOption){.tube = tube,
                       .mass = (density > 0 ? density : SW_STEEL_DENSITY) * section->area * length,
                       .log_area = log(section->area),
                       .log_inertia = log(section->inertia_y)};
    }
    return sized->count > 0 || sw_obstacle_of_shape(space, sized, model, error);
}

static gboolean list_groups(SwSpace *space, SwLatticeModel *model, const SwTask *task,
                            GError **error)
{
    g_autoptr(SwSchedule) schedule = sw_schedule_new(model->structure);
    space->design.group_tube_count = 0;
    for (int g = 0; g < schedule->group_count; g++) {
        const SwGroup *group = &model->structure->groups[g];
        if (!can_be_sized(group) || schedule->rows[g].count == 0)
            continue;
        if (!sw_lattice_design_set_tube(&space->design, group->name, any_tube.diameter,
                                        any_tube.thickness, NULL))
            return refuse_groups(error);
        SwSizedGroup *sized = &space->groups[space->count++];
        *sized =
            (SwSizedGroup){.index = g, .longest = schedule->rows[g].longest, .role = group->role};
        if (!sw_task_continue(task, error) ||
            !list_options(space, sized, model, schedule->rows[g].length, error))
            return FALSE;
    }
    for (int i = 0; i < model->design.group_tube_count; i++) {
        const SwGroupTube *kept = &model->design.group_tubes[i];
        if (!sw_lattice_design_set_tube(&space->design, kept->group, kept->diameter,
                                        kept->thickness, NULL))
            return refuse_groups(error);
    }
    return space->count > 0 ||
           sw_fail(error, SW_ERROR_INPUT,
                   _("There is nothing to size: no group is a tube with a yield stress, and none "
                     "lacks a section"));
}

SwSpace *sw_space_new(const SwLatticeDesign *design, const SwCatalogue *catalogue,
                      const SwTask *task, GError **error)
{
    g_autoptr(SwSpace) space = g_new0(SwSpace, 1);
    space->catalogue = catalogue;
    space->caution = 1;
    sw_lattice_design_init_copy(&space->design, design);
    space->design.checking.tube_finish = catalogue->finish;
    if (!start_afresh(&space->design, design, error))
        return NULL;
    g_autoptr(SwLatticeModel) model = sw_lattice_model_new_static(&space->design, task, error);
    return model != NULL && list_groups(space, model, task, error) ? g_steal_pointer(&space) : NULL;
}

void sw_space_free(SwSpace *space)
{
    if (space == NULL)
        return;
    sw_lattice_design_clear(&space->design);
    for (int g = 0; g < space->count; g++)
        g_free(space->groups[g].options);
    g_free(space);
}

SwLatticeDesign sw_space_design(const SwSpace *space, const SwPicks *picks)
{
    SwLatticeDesign design = space->design;
    for (int g = 0; g < space->count; g++) {
        const SwTube tube = sw_space_option(space, picks, g)->tube;
        design.group_tubes[g].diameter = tube.diameter;
        design.group_tubes[g].thickness = tube.thickness;
    }
    return design;
}

double sw_space_mass(const SwSpace *space, const SwPicks *picks)
{
    double mass = 0;
    for (int g = 0; g < space->count; g++)
        mass += sw_space_option(space, picks, g)->mass;
    return mass;
}

double sw_size(double log_area, double log_inertia)
{
    return (log_area + log_inertia / INERTIA_PER_AREA) / 2;
}

double sw_option_distance(const SwOption *a, const SwOption *b)
{
    return fmax(fabs(a->log_area - b->log_area),
                fabs(a->log_inertia - b->log_inertia) / INERTIA_PER_AREA);
}

double sw_picks_distance(const SwSpace *space, const SwPicks *a, const SwPicks *b)
{
    double distance = 0;
    for (int g = 0; g < space->count; g++)
        distance = fmax(distance, sw_option_distance(sw_space_option(space, a, g),
                                                     sw_space_option(space, b, g)));
    return distance;
}

double sw_picks_mean_distance(const SwSpace *space, const SwPicks *a, const SwPicks *b)
{
    double sum = 0;
    for (int g = 0; g < space->count; g++) {
        const SwOption *first = sw_space_option(space, a, g);
        const SwOption *second = sw_space_option(space, b, g);
        sum += (first->mass + second->mass) * sw_option_distance(first, second);
    }
    return sum / (sw_space_mass(space, a) + sw_space_mass(space, b));
}

static guint hash_picks(gconstpointer key)
{
    const SwPicks *picks = key;
    guint hash = 0;
    for (int g = 0; g < SW_MAX_GROUP_TUBES; g++)
        hash = 131 * hash + (guint)picks->at[g];
    return hash;
}

static gboolean picks_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(SwPicks)) == 0;
}

GHashTable *sw_picks_set_new(void)
{
    return g_hash_table_new_full(hash_picks, picks_equal, g_free, NULL);
}

void sw_picks_set_add(GHashTable *set, const SwPicks *picks)
{
    g_hash_table_add(set, g_memdup2(picks, sizeof *picks));
}
