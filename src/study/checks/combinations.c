#include "study/checks/combinations.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define LONG_TERM_COLLAPSE 1.5

/* Each set of rules ends with its earthquake. */
static const char *const japan[] = {"G (long-term)", "G + S", "G + W", "G + K", NULL};
static const char *const heavy_snow[] = {
    "G (long-term)", "G + 0.7S (long-term)", "G + S", "G + W", "G + 0.35S + W",
    "G + K",         "G + 0.35S + K",        NULL};
static const char *const eurocode[] = {
    "1.35G", "1.35G + 1.5S", "1.35G + 1.5S + 0.9W", "1.35G + 0.75S + 1.5W", "G + 1.5W", "G + E",
    NULL};
static const char *const elastic[] = {"G + S", "G + W", "G + E", NULL};
static const char *const service[] = {"G", "G + S", "G + W", NULL};

static const char *const *const formulas_of[] = {[SW_RULES_JAPAN] = japan,
                                                 [SW_RULES_JAPAN_HEAVY_SNOW] = heavy_snow,
                                                 [SW_RULES_EUROCODE] = eurocode,
                                                 [SW_RULES_ELASTIC] = elastic};

typedef struct {
    SwCombinations *list;
    const SwStructure *structure;
    const SwLevels *levels;
    GArray *cases[SW_ACTION_EARTHQUAKE]; /* of int: those that each letter stands for */
} Builder;

static void builder_clear(Builder *builder)
{
    sw_combinations_free(builder->list);
    for (int action = 0; action < SW_ACTION_EARTHQUAKE; action++)
        g_array_unref(builder->cases[action]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Builder, builder_clear)

static void clear_combination(gpointer data)
{
    g_free(((SwCombination *)data)->name);
}

static void clear_arrangement(gpointer data)
{
    g_free(((SwArrangement *)data)->name);
}

static const SwLoadCase *case_at(const SwStructure *structure, int index)
{
    return &g_array_index(structure->cases, SwLoadCase, index);
}

static Builder builder_new(const SwStructure *structure, const SwLevels *levels)
{
    static const SwLoadKind kinds[] = {[SW_ACTION_DEAD] = SW_LOAD_DEAD,
                                       [SW_ACTION_SNOW] = SW_LOAD_SNOW,
                                       [SW_ACTION_WIND] = SW_LOAD_WIND};
    Builder builder = {.list = g_new(SwCombinations, 1), .structure = structure, .levels = levels};
    builder.list->items = g_array_new(FALSE, FALSE, sizeof(SwCombination));
    builder.list->arrangements = g_array_new(FALSE, FALSE, sizeof(SwArrangement));
    g_array_set_clear_func(builder.list->items, clear_combination);
    g_array_set_clear_func(builder.list->arrangements, clear_arrangement);
    for (int action = 0; action < SW_ACTION_EARTHQUAKE; action++) {
        builder.cases[action] = g_array_new(FALSE, FALSE, sizeof(int));
        for (int c = 0; c < (int)structure->cases->len; c++)
            if (case_at(structure, c)->kind == kinds[action])
                g_array_append_val(builder.cases[action], c);
    }
    return builder;
}

static gboolean add_named_terms(SwArrangement *arrangement, const SwStructure *structure,
                                const SwFormula *formula, GError **error)
{
    for (int i = 0; i < formula->named_count; i++) {
        const int load = sw_structure_find_case(structure, formula->named[i].name, error);
        if (load < 0) {
            g_autofree char *text = sw_formula_format(formula);
            g_prefix_error(error, _("Combination “%s”: "), text);
            return FALSE;
        }
        arrangement->terms[arrangement->term_count++] =
            (SwTerm){.load = load, .factor = formula->named[i].factor};
    }
    return TRUE;
}

static int count_choices(const Builder *builder, const SwFormula *formula, SwAction action)
{
    return formula->factors[action] != 0 ? MAX((int)builder->cases[action]->len, 1) : 1;
}

/* picks holds a choice among each action's cases. */
static void add_arrangement(const Builder *builder, const SwFormula *formula,
                            SwArrangement arrangement, const int picks[SW_ACTION_EARTHQUAKE])
{
    GString *name = g_string_new(sw_combination_at(builder->list, arrangement.combination)->name);
    const char *separator = " [";
    for (int action = 0; action < SW_ACTION_EARTHQUAKE; action++) {
        const GArray *cases = builder->cases[action];
        if (formula->factors[action] == 0 || cases->len == 0)
            continue;
        const int load = g_array_index(cases, int, picks[action]);
        arrangement.terms[arrangement.term_count++] =
            (SwTerm){.load = load, .factor = formula->factors[action]};
        if (cases->len > 1) {
            g_string_append_printf(name, "%s%s", separator,
                                   case_at(builder->structure, load)->name);
            separator = ", ";
        }
    }
    if (*separator == ',')
        g_string_append_c(name, ']');
    arrangement.name = g_string_free(name, FALSE);
    g_array_append_val(builder->list->arrangements, arrangement);
}

static char *name_combination(const Builder *builder, SwFormula formula, int level)
{
    const gboolean long_term = formula.long_term;
    formula.long_term = FALSE;
    g_autofree char *sum = sw_formula_format(&formula);
    if (level != SW_NO_LEVEL && builder->levels->items[level].is_limit) {
        g_autofree char *limit = g_utf8_strdown(builder->levels->items[level].name, -1);
        return g_strdup_printf("%s (%s)", sum, limit);
    }
    return long_term ? g_strdup_printf(_("%s (long-term)"), sum) : g_steal_pointer(&sum);
}

static gboolean add_combination(const Builder *builder, const SwFormula *formula, int level,
                                GError **error)
{
    SwCombinations *list = builder->list;
    g_autofree char *name = name_combination(builder, *formula, level);
    for (int i = 0; i < (int)list->items->len; i++)
        if (g_str_equal(sw_combination_at(list, i)->name, name))
            return TRUE;
    const int snows = count_choices(builder, formula, SW_ACTION_SNOW);
    const int winds = count_choices(builder, formula, SW_ACTION_WIND);
    if (list->arrangements->len + (double)snows * winds > SW_MAX_ARRANGEMENTS)
        return sw_fail(error, SW_ERROR_LIMIT,
                       _("The combinations pair the snow and wind cases in over %d ways"),
                       SW_MAX_ARRANGEMENTS);
    SwArrangement named = {.combination = (int)list->items->len};
    if (!add_named_terms(&named, builder->structure, formula, error))
        return FALSE;
    const SwCombination combination = {.name = g_steal_pointer(&name),
                                       .long_term = formula->long_term && level == SW_NO_LEVEL,
                                       .level = level,
                                       .seismic_factor = formula->factors[SW_ACTION_EARTHQUAKE],
                                       .first = (int)list->arrangements->len,
                                       .count = snows * winds,
                                       .wind_count = winds};
    g_array_append_val(list->items, combination);
    for (int i = 0; i < combination.count; i++)
        add_arrangement(builder, formula, named, (const int[]){0, i / winds, i % winds});
    return TRUE;
}

/* Returns whether any was dropped, and the dead load is all that is left. */
static gboolean drop_absent_actions(const Builder *builder, SwFormula *formula)
{
    gboolean dropped = FALSE;
    gboolean left = formula->named_count > 0 || formula->factors[SW_ACTION_EARTHQUAKE] != 0;
    for (int action = SW_ACTION_SNOW; action <= SW_ACTION_WIND; action++) {
        if (formula->factors[action] != 0 && builder->cases[action]->len == 0) {
            formula->factors[action] = 0;
            dropped = TRUE;
        }
        left |= formula->factors[action] != 0;
    }
    return dropped && !left;
}

static gboolean add_formula(const Builder *builder, const char *text, gboolean own, GError **error)
{
    SwFormula formula;
    if (!sw_formula_parse(&formula, text, error))
        return FALSE;
    /* The rules have a combination for the dead load alone, but a user's factor may be higher. */
    if (drop_absent_actions(builder, &formula) && (!own || formula.factors[SW_ACTION_DEAD] == 0))
        return TRUE;
    if (formula.factors[SW_ACTION_EARTHQUAKE] == 0)
        return add_combination(builder, &formula, SW_NO_LEVEL, error);
    for (int level = 0; level < builder->levels->count; level++)
        if (!add_combination(builder, &formula, level, error))
            return FALSE;
    return TRUE;
}

static gboolean add_formulas(const Builder *builder, const char *const *texts, GError **error)
{
    for (; *texts != NULL; texts++)
        if (!add_formula(builder, *texts, FALSE, error))
            return FALSE;
    return TRUE;
}

SwCombinations *sw_combinations_new(const SwLatticeModel *model, const SwLevels *levels,
                                    GError **error)
{
    const SwChecking *checking = &model->design.checking;
    g_auto(Builder) builder = builder_new(model->structure, levels);
    if (!add_formulas(&builder, formulas_of[sw_lattice_design_rules(&model->design)], error))
        return NULL;
    for (int i = 0; i < checking->combination_count; i++)
        if (!add_formula(&builder, checking->combinations[i], TRUE, error))
            return NULL;
    return g_steal_pointer(&builder.list);
}

SwCombinations *sw_combinations_in_service(const SwLatticeModel *model, GError **error)
{
    const SwLevels none = {0};
    g_auto(Builder) builder = builder_new(model->structure, &none);
    return add_formulas(&builder, service, error) ? g_steal_pointer(&builder.list) : NULL;
}

SwCombinations *sw_combinations_of_formula(const SwLatticeModel *model, const SwLevels *levels,
                                           const char *formula, GError **error)
{
    g_auto(Builder) builder = builder_new(model->structure, levels);
    return add_formula(&builder, formula, TRUE, error) ? g_steal_pointer(&builder.list) : NULL;
}

gboolean sw_formula_lacks_loads(const SwFormula *formula, const SwStructure *structure)
{
    return (formula->factors[SW_ACTION_SNOW] != 0 &&
            !sw_structure_has_kind(structure, SW_LOAD_SNOW)) ||
           (formula->factors[SW_ACTION_WIND] != 0 &&
            !sw_structure_has_kind(structure, SW_LOAD_WIND));
}

const char *sw_combinations_name_earthquake(const SwLatticeModel *model)
{
    const char *const *formula = formulas_of[sw_lattice_design_rules(&model->design)];
    while (formula[1] != NULL)
        formula++;
    return *formula;
}

double sw_required_collapse_factor(const SwCombination *combination, const SwLatticeDesign *design)
{
    return combination->long_term && sw_rules_are_japanese(sw_lattice_design_rules(design))
               ? LONG_TERM_COLLAPSE
               : 1;
}

void sw_combinations_free(SwCombinations *list)
{
    if (list == NULL)
        return;
    g_array_unref(list->items);
    g_array_unref(list->arrangements);
    g_free(list);
}

SwNodeVector *sw_arrangement_loads(const SwArrangement *arrangement, const SwLatticeModel *model)
{
    SwNodeVector *sum = g_new0(SwNodeVector, model->frame->node_count);
    for (int t = 0; t < arrangement->term_count; t++) {
        const SwNodeVector *loads =
            sw_lattice_acting_loads(model, case_at(model->structure, arrangement->terms[t].load));
        for (int n = 0; n < model->frame->node_count; n++)
            for (int k = 0; k < SW_NODE_FREEDOMS; k++)
                sum[n].at[k] += arrangement->terms[t].factor * loads[n].at[k];
    }
    return sum;
}
