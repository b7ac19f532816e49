#include "app/lattice/support-table.h"

#include <glib/gi18n-lib.h>

#define COLUMNS 7

void sw_support_table_set_up(SwTableView *table)
{
    const char *help =
        _("What the support exerts under dead load plus earthquake. A negative Z is uplift.");
    const SwColumn columns[COLUMNS] = {
        {_("Edge or\nnode"), _("An edge’s row is the total of its supports"), .span = 4},
        {_("X min\n(kN)"), help, .decimals = 0},
        {_("X max\n(kN)"), help, .decimals = 0},
        {_("Y min\n(kN)"), help, .decimals = 0},
        {_("Y max\n(kN)"), help, .decimals = 0},
        {_("Z min\n(kN)"), help, .decimals = 1},
        {_("Z max\n(kN)"), help, .decimals = 1},
    };
    sw_table_view_set_columns(table, columns, COLUMNS);
}

typedef struct {
    GArray *numbers;
    GPtrArray *texts;
    GArray *lifted;
} Rows;

/* A name stands in the place of the number, by which the rows still sort. */
static void add_row(Rows *rows, double number, const char *name, const SwReaction *reaction)
{
    const SwVec3 low = sw_vec3_scale(reaction->lowest.linear, 1e-3);
    const SwVec3 high = sw_vec3_scale(reaction->highest.linear, 1e-3);
    const double numbers[COLUMNS] = {number, low.x, high.x, low.y, high.y, low.z, high.z};
    const gboolean lifted = low.z < 0;
    g_array_append_vals(rows->numbers, numbers, COLUMNS);
    g_array_append_val(rows->lifted, lifted);
    for (int i = 0; i < COLUMNS; i++)
        g_ptr_array_add(rows->texts, i == 0 ? g_strdup(name) : NULL);
}

void sw_support_table_show(SwTableView *table, const SwLatticeModel *model,
                           const SwSupportChecks *supports)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) lifted = g_array_new(FALSE, FALSE, sizeof(gboolean));
    Rows rows = {.numbers = numbers, .texts = texts, .lifted = lifted};
    for (int edge = 0; edge <= model->structure->edge_count; edge++)
        add_row(&rows, edge - SW_MAX_EDGES, _(sw_structure_name_edge(model->structure, edge).label),
                &supports->totals[edge]);
    for (int i = 0; i < supports->count; i++)
        add_row(&rows, supports->nodes[i] + 1, NULL, &supports->reactions[i]);
    sw_table_view_set_rows(table, &(SwRows){.count = (int)lifted->len,
                                            .numbers = (const double *)numbers->data,
                                            .texts = (const char *const *)texts->pdata,
                                            .failed = (const gboolean *)lifted->data});
}
