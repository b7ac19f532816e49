#include "app/lattice/combination-table.h"

#include "app/controls/row-list.h"
#include "study/results.h"

#include <glib/gi18n-lib.h>

#define NAME_CHARACTERS 32

/* Among sw_check_results. */
static const char *const keys[] = {"max_utilisation", "elastic_buckling_factor",
                                   "estimated_collapse_factor", "deflection_m"};

#define COLUMNS (1 + (int)G_N_ELEMENTS(keys))

static SwResultPlace place_of(int column, int combination)
{
    int index = 0;
    while (!g_str_equal(sw_check_results.results[index].key, keys[column - 1]))
        index++;
    return sw_result_at(&sw_check_results, index, sw_check_item(combination));
}

void sw_combination_table_set_up(SwTableView *table)
{
    SwColumn columns[COLUMNS] = {
        {.title = _("Combination"),
         .help = _("Choose a row to see its members and supports. G is the dead load, S snow, W "
                   "wind, and K or E the earthquake"),
         .text = TRUE}};
    for (int column = 1; column < COLUMNS; column++) {
        const SwResult *result = place_of(column, 0).result;
        columns[column] = (SwColumn){.title = _(result->short_label),
                                     .help = result->help != NULL ? _(result->help) : NULL,
                                     .decimals = result->decimals};
    }
    sw_table_view_set_columns(table, columns, COLUMNS);
}

static void add_study(SwRowList *rows, const SwLatticeStudy *study, gboolean pinned)
{
    for (int i = SW_ALL_COMBINATIONS; i < study->checks->combination_count; i++) {
        const SwExtremes *extremes = sw_checks_extremes(study->checks, i);
        const gboolean failed = extremes->failed_count > 0 || extremes->stability.usage > 1;
        g_autofree char *name =
            sw_shorten_name(sw_combination_name(study->checks, i), NAME_CHARACTERS);
        g_autofree char *label = pinned ? g_strdup_printf(_("Pinned: %s"), name)
                                        : g_strconcat(failed ? "⚠ " : "", name, NULL);
        double numbers[COLUMNS] = {NAN};
        for (int column = 1; column < COLUMNS; column++)
            numbers[column] = sw_result_shown(place_of(column, i), study);
        sw_row_list_add(rows, numbers, (const char *const[COLUMNS]){label}, failed);
    }
}

static const SwLatticeChecks *pinned_checks(const SwLatticeSubject *subject)
{
    return subject->baseline != NULL ? subject->baseline->checks : NULL;
}

void sw_combination_table_show(SwTableView *table, const SwLatticeSubject *subject)
{
    g_auto(SwRowList) rows = sw_row_list_new(COLUMNS);
    add_study(&rows, subject->study, FALSE);
    if (pinned_checks(subject) != NULL)
        add_study(&rows, subject->baseline, TRUE);
    sw_row_list_show(&rows, table);
    if (sw_table_view_get_selected(table) != subject->combination_number)
        sw_table_view_select(table, subject->combination_number);
}

const char *sw_combination_table_name(const SwLatticeSubject *subject, int row)
{
    const SwLatticeChecks *checks = subject->study->checks;
    if (row > checks->combination_count && pinned_checks(subject) != NULL) {
        row -= checks->combination_count + 1;
        checks = pinned_checks(subject);
    }
    return row > 0 ? sw_combination_name(checks, row - 1) : NULL;
}
