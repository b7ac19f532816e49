#include "study/collapse/cases.h"

#include "base/error.h"
#include "model/analysis.h"

#include <glib/gi18n-lib.h>

#define MARK_TOLERANCE 1e-8

static void clear_load(gpointer data)
{
    SwCollapseLoad *load = data;
    g_free(load->name);
    g_free(load->held);
    g_free(load->raised);
}

SwCollapseCase *sw_collapse_case_begin(const char *name, gboolean seismic)
{
    SwCollapseCase *item = g_new(SwCollapseCase, 1);
    *item = (SwCollapseCase){.name = g_strdup(name),
                             .seismic = seismic,
                             .loads = g_array_new(FALSE, FALSE, sizeof(SwCollapseLoad))};
    g_array_set_clear_func(item->loads, clear_load);
    return item;
}

void sw_collapse_case_free(SwCollapseCase *item)
{
    if (item == NULL)
        return;
    g_free(item->name);
    g_array_unref(item->loads);
    g_free(item);
}

/* Sums over the members, which a mirror only renumbers. Loads that differ in any other way all but
 * surely differ in these. They stay NAN for a load that cannot be solved. */
static void mark_load(SwCollapseLoad *load, const SwLatticeModel *model)
{
    g_autoptr(SwFrameState) state = sw_solver_static(model->solver, load->raised, NULL);
    g_autoptr(SwFrameState) held =
        load->held != NULL ? sw_solver_static(model->solver, load->held, NULL) : NULL;
    const gboolean solved = state != NULL && (held != NULL || load->held == NULL);
    for (int i = 0; i < SW_LOAD_MARKS; i++)
        load->marks[i] = solved ? 0 : NAN;
    if (!solved)
        return;
    if (held != NULL)
        sw_frame_state_add(state, 1, held);
    for (int m = 0; m < state->member_count; m++) {
        const double axial = state->forces[m].at[SW_AXIAL];
        const double moment = sw_member_moment(&state->forces[m]);
        load->marks[0] += pow(fmin(axial, 0), 2);
        load->marks[1] += pow(fmax(axial, 0), 2);
        load->marks[2] += moment * moment;
        load->marks[3] += fabs(axial) * moment;
    }
}

static gboolean are_mirror_images(const SwCollapseLoad *a, const SwCollapseLoad *b)
{
    for (int i = 0; i < SW_LOAD_MARKS; i++)
        if (!(fabs(a->marks[i] - b->marks[i]) <= MARK_TOLERANCE * a->marks[i]))
            return FALSE;
    return TRUE;
}

/* Takes what the load holds. */
static void add_load(SwCollapseCase *item, const SwLatticeModel *model, SwCollapseLoad load)
{
    mark_load(&load, model);
    for (guint i = 0; i < item->loads->len; i++) {
        if (are_mirror_images(&load, &g_array_index(item->loads, SwCollapseLoad, i))) {
            clear_load(&load);
            return;
        }
    }
    g_array_append_val(item->loads, load);
}

static void add_patterns(SwCollapseCase *item, const SwLatticeModel *model,
                         const SwArrangement *arrangement, const SwShaking *shaking, SwAxis axis)
{
    const SwStaticLoad *patterns = shaking->loads[axis];
    const int nodes = model->frame->node_count;
    for (int p = 0; patterns != NULL && p < patterns->pattern_count; p++) {
        for (int sense = 1; sense >= -1; sense -= 2) {
            const SwCollapseLoad load = {
                .name = g_strdup_printf(
                    _("%s, with %s%c%d along %c"), arrangement->name, sense > 0 ? "+" : "−",
                    shaking->kind == SW_PATTERNS_ENVELOPE ? 'E' : 'P', p + 1, "XYZ"[axis]),
                .held = sw_arrangement_loads(arrangement, model),
                .raised = g_new(SwNodeVector, nodes)};
            for (int n = 0; n < nodes; n++)
                for (int k = 0; k < SW_NODE_FREEDOMS; k++)
                    load.raised[n].at[k] =
                        sense * shaking->scale * patterns->patterns[p].loads[n].at[k];
            add_load(item, model, load);
        }
    }
}

void sw_collapse_case_add(SwCollapseCase *item, const SwLatticeModel *model,
                          const SwArrangement *arrangement, const SwShaking *shaking)
{
    if (shaking == NULL) {
        add_load(item, model,
                 (SwCollapseLoad){.name = g_strdup(arrangement->name),
                                  .raised = sw_arrangement_loads(arrangement, model)});
        return;
    }
    /* X seldom governs, and a low collapse that is found early cuts the other runs short. */
    static const SwAxis axes[] = {SW_Y, SW_Z, SW_X};
    for (gsize i = 0; i < G_N_ELEMENTS(axes); i++)
        add_patterns(item, model, arrangement, shaking, axes[i]);
}

GStrv sw_collapse_list_cases(const SwLatticeModel *model, GError **error)
{
    const SwLevels levels = sw_lattice_design_levels(&model->design);
    g_autoptr(SwCombinations) list = sw_combinations_new(model, &levels, error);
    if (list == NULL)
        return NULL;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint c = 0; c < model->structure->cases->len; c++)
        g_strv_builder_add(names, g_array_index(model->structure->cases, SwLoadCase, c).name);
    for (int c = 0; c < (int)list->items->len; c++)
        g_strv_builder_add(names, sw_combination_at(list, c)->name);
    return g_strv_builder_end(names);
}

/* Some arrangements of one combination. */
typedef struct {
    SwCombinations *list;
    const char *name;
    int first;
    int count;
} Choice;

static void choice_clear(Choice *choice)
{
    sw_combinations_free(choice->list);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choice, choice_clear)

static void choose_combination(Choice *choice, int index)
{
    const SwCombination *combination = sw_combination_at(choice->list, index);
    choice->name = combination->name;
    choice->first = combination->first;
    choice->count = combination->count;
}

static gboolean choose_by_name(Choice *choice, const char *name)
{
    for (int c = 0; c < (int)choice->list->items->len && choice->count == 0; c++)
        if (g_str_equal(sw_combination_at(choice->list, c)->name, name))
            choose_combination(choice, c);
    for (int a = 0; a < (int)choice->list->arrangements->len && choice->count == 0; a++)
        if (g_str_equal(sw_arrangement_at(choice->list, a)->name, name))
            *choice = (Choice){.list = choice->list, .name = name, .first = a, .count = 1};
    return choice->count > 0;
}

static gboolean refuse_name(const SwLatticeModel *model, const char *name, GError **error)
{
    g_auto(GStrv) names = sw_collapse_list_cases(model, error);
    if (names == NULL)
        return FALSE;
    g_autofree char *listed = g_strjoinv("”, “", names);
    return sw_fail(
        error, SW_ERROR_INPUT,
        _("“%s” is no load case, and no combination of this roof’s loads. Give a formula, "
          "or one of these: “%s”"),
        name, listed);
}

static gboolean choose(Choice *choice, const SwLatticeModel *model, const SwLevels *levels,
                       const char *name, GError **error)
{
    choice->list = sw_combinations_new(model, levels, error);
    if (choice->list == NULL || choose_by_name(choice, name))
        return choice->list != NULL;
    const char *text = g_ascii_strcasecmp(name, SW_EARTHQUAKE_CASE) == 0
                           ? sw_combinations_name_earthquake(model)
                           : name;
    SwFormula formula;
    if (!sw_formula_parse(&formula, text, NULL))
        return refuse_name(model, name, error);
    sw_combinations_free(choice->list);
    choice->list = sw_combinations_of_formula(model, levels, text, error);
    if (choice->list == NULL)
        return FALSE;
    if (choice->list->items->len == 0 ||
        (text == name && sw_formula_lacks_loads(&formula, model->structure)))
        return refuse_name(model, name, error);
    choose_combination(choice, choice->list->items->len > 1 ? levels->own : 0);
    return TRUE;
}

typedef struct {
    SwStaticLoad *along[3];
} Patterns;

static void patterns_clear(Patterns *patterns)
{
    for (int axis = 0; axis < 3; axis++)
        sw_static_load_free(patterns->along[axis]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Patterns, patterns_clear)

static gboolean find_patterns(Patterns *found, const SwLatticeModel *model, SwSeismicPatterns kind,
                              const SwTask *task, GError **error)
{
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        if (axis != model->design.excitation.direction &&
            (!sw_lattice_design_checks_along(&model->design, axis) ||
             sw_frame_free_mass(model->frame, axis) == 0))
            continue;
        const SwExcitation excitation = sw_lattice_design_excitation(&model->design, axis);
        g_autoptr(SwResponse) response = sw_response_new(model->solver, &excitation, task, error);
        if (response == NULL)
            return FALSE;
        found->along[axis] = kind == SW_PATTERNS_TWO_MODE
                                 ? sw_lattice_two_mode_load_new(model, response, error)
                                 : sw_envelope_load_new(model->solver, response, task, error);
        if (found->along[axis] == NULL)
            return FALSE;
    }
    return TRUE;
}

static SwCollapseCase *combination_case_new(const SwLatticeModel *model, const char *name,
                                            SwSeismicPatterns patterns, const SwTask *task,
                                            GError **error)
{
    const SwLevels levels = sw_lattice_design_levels(&model->design);
    g_auto(Choice) choice = {0};
    if (!choose(&choice, model, &levels, name, error))
        return NULL;
    const SwArrangement *arrangements = sw_arrangement_at(choice.list, choice.first);
    const SwCombination *combination = sw_combination_at(choice.list, arrangements->combination);
    const gboolean seismic = combination->level != SW_NO_LEVEL;
    g_auto(Patterns) found = {0};
    if (seismic && !find_patterns(&found, model, patterns, task, error))
        return NULL;
    const SwShaking shaking = {.loads = (const SwStaticLoad *const *)found.along,
                               .kind = patterns,
                               .scale = seismic ? combination->seismic_factor *
                                                      levels.items[combination->level].scale
                                                : 0};
    SwCollapseCase *item = sw_collapse_case_begin(choice.name, seismic);
    for (int i = 0; i < choice.count; i++)
        sw_collapse_case_add(item, model, &arrangements[i], seismic ? &shaking : NULL);
    return item;
}

SwCollapseCase *sw_collapse_case_new(const SwLatticeModel *model, const char *name,
                                     SwSeismicPatterns patterns, const SwTask *task, GError **error)
{
    const SwStructure *structure = model->structure;
    const SwLoadCase *dead = sw_structure_find_dead_case(structure);
    if (name == NULL)
        name = dead != NULL ? dead->name : "dead";
    const int index = sw_structure_find_case(structure, name, NULL);
    if (index < 0)
        return combination_case_new(model, name, patterns, task, error);
    SwCollapseCase *item = sw_collapse_case_begin(name, FALSE);
    const SwArrangement alone = {
        .name = item->name, .term_count = 1, .terms = {{.load = index, .factor = 1}}};
    sw_collapse_case_add(item, model, &alone, NULL);
    return item;
}
