#include "lattice-support.h"

#include "app/controls/widgets.h"
#include "app/lattice/lattice-view.h"
#include "app/lattice/lattice-workspace.h"

const SwLatticeDesign *gui_design(SwWindow *window)
{
    return &sw_editor_get_document(sw_window_get_editor(window))->lattice;
}

SwFacts *gui_derived(SwWindow *window)
{
    return sw_sidebar_get_facts(sw_workspace_get_sidebar(sw_window_get_workspace(window)));
}

gboolean gui_is_stale(SwWindow *window)
{
    return gui_shows_text(window, "Out of date");
}

int gui_assert_current(SwWindow *window)
{
    g_autoptr(SwStudyResult) fresh = NULL;
    g_autoptr(GPtrArray) views = sw_widget_collect(GTK_WIDGET(window), SW_TYPE_LATTICE_VIEW);
    SwStudyJob *job = sw_study_job_new(gui_design(window), NULL, NULL, NULL);
    job->mode = -1;
    gui_settle(window);
    for (guint i = views->len; i > 0; i--)
        if (gtk_widget_get_mapped(views->pdata[i - 1]))
            job->wanted[sw_lattice_view_get_kind(views->pdata[i - 1])] = TRUE;
        else
            g_ptr_array_remove_index(views, i - 1);
    fresh = sw_study_job_run(job, NULL, NULL);
    sw_study_job_free(job);
    g_assert_nonnull(fresh);
    for (guint i = 0; i < views->len; i++) {
        g_autoptr(GBytes) expected =
            sw_figure_to_csv(fresh->figures[sw_lattice_view_get_kind(views->pdata[i])]);
        g_autoptr(GBytes) shown = sw_figure_to_csv(sw_figure_view_get_figure(views->pdata[i]));
        g_assert_true(g_bytes_equal(shown, expected));
    }
    g_assert_false(gui_is_stale(window));
    return (int)views->len;
}

void gui_import_model(SwWindow *window, int groups)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.form = SW_FORM_DOME;
    g_autoptr(SwStructure) dome = sw_form_build(&design, NULL);
    SwFrame *frame = sw_frame_new(dome->frame->node_count, dome->frame->member_count, groups, 0);
    memcpy(frame->nodes, dome->frame->nodes, sizeof(SwNode) * frame->node_count);
    for (int m = 0; m < frame->member_count; m++) {
        frame->members[m] = dome->frame->members[m];
        frame->members[m].section = m % groups;
    }
    g_autoptr(SwStructure) model = sw_structure_new("<b>R&D</b> _hall", frame);
    for (int g = 0; g < groups; g++) {
        /* The area and the mean inertia are those of a tube of 200 × 5 mm. */
        frame->sections[g] = (SwSection){.young_modulus = 205e9,
                                         .shear_modulus = 79e9,
                                         .area = 3.063e-3,
                                         .inertia_y = 2e-5,
                                         .inertia_z = 0.914e-5,
                                         .torsion_constant = 2e-5};
        model->groups[g] =
            (SwGroup){.name = g_strdup_printf("<i>%d & _", g), .density = SW_STEEL_DENSITY};
    }
    sw_lattice_design_import(&design, model);
    sw_editor_set_lattice(sw_window_get_editor(window), &design);
}

void gui_start_long_solve(SwWindow *window)
{
    SwLatticeDesign design = *gui_design(window);
    design.span = 120;
    design.nx = 159;
    design.ny = 79;
    sw_editor_set_lattice(sw_window_get_editor(window), &design);
    gui_wait_until(sw_runners_are_busy());
}

graphene_point_t gui_find_point(SwFigureView *view, SwItemKind kind, SwPick *pick)
{
    const SwSize size = {gtk_widget_get_width(GTK_WIDGET(view)),
                         gtk_widget_get_height(GTK_WIDGET(view))};
    const SwView seen = sw_figure_view_get_view(view);
    const SwStyle style = sw_figure_view_get_style(view);
    for (int x = (int)(0.4 * size.width); x < size.width; x += 5)
        for (int y = (int)size.height - 1; y > 0; y -= 5) {
            *pick = sw_figure_pick(sw_figure_view_get_figure(view), size, &seen, &style, x, y);
            if (kind == SW_ITEM_NONE ? !isnan(pick->x) : pick->item.kind == kind)
                return GRAPHENE_POINT_INIT(x, y);
            sw_pick_clear(pick);
        }
    g_error("The figure has no such point");
}

double gui_cell(SwTableView *table, int position, int column)
{
    g_autofree char *text = sw_table_view_dup_text(table, position, column);
    return g_ascii_strtod(text, NULL);
}
