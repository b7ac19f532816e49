#include "io-support.h"

#include "io/export.h"
#include "io/table.h"

static SwLatticeStudy *analyse(SwSeries *spectrum)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init_paper_model(&design, 5);
    design.eta[1] = 0; /* the two-mode load is then mode A alone */
    design.excitation.spectrum.table = sw_series_ref(spectrum);
    design.excitation.spectrum.code = spectrum != NULL ? SW_SPECTRUM_TABLE : SW_SPECTRUM_JAPAN;
    const SwStudyParts parts =
        SW_STUDY_LOWEST | SW_STUDY_ENVELOPE | SW_STUDY_EVERY_DIRECTION | SW_STUDY_CHECKS;
    return sw_lattice_study_new(&(SwStudyRequest){.design = &design, .parts = parts}, NULL, NULL);
}

static char *export_text(const SwLatticeStudy *study, const char *kind)
{
    GString *text = g_string_new(NULL);
    g_assert_true(sw_export_kind_find(kind)->write(study, text, NULL, NULL));
    return g_string_free(text, FALSE);
}

/* The rows that match a regular expression. */
static SwTable *export_rows(const SwLatticeStudy *study, const char *kind, const char *wanted)
{
    g_autofree char *text = export_text(study, kind);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++)
        if (line == lines || g_regex_match_simple(wanted, *line, 0, 0))
            g_string_append_printf(kept, "%s\n", *line);
    g_autoptr(GBytes) bytes = bytes_of(kept->str);
    SwTable *table = sw_table_parse(bytes, NULL);
    g_assert_nonnull(table);
    return table;
}

static double cell(const SwTable *table, int row, const char *name)
{
    const int column = sw_columns_find(&table->columns, name, NULL);
    g_assert_cmpint(column, >=, 0);
    return sw_matrix_row(table->values, row)[column];
}

static double sum(const SwTable *table, const char *name)
{
    double total = 0;
    for (int row = 0; row < table->values->rows; row++)
        total += isnan(cell(table, row, name)) ? 0 : cell(table, row, name);
    return total;
}

static void test_forces_add_up(void)
{
    g_autoptr(SwLatticeStudy) study = analyse(NULL);
    const SwLatticeAnalysis *analysis = study->analysis;
    g_autoptr(SwTable) table = export_rows(study, "two-mode-loads", ",y,.*,damage_limit,");
    const SwModalPeak *mode = &analysis->dominant[SW_MODE_A].peak;
    assert_close(sum(table, "p1_fy_N"),
                 mode->mass_ratio * analysis->response->free_mass * mode->acceleration, 1e-9);
}

/* The loads as they are read back give the members' forces that stand in the same file, and cover
 * the peaks of that level and direction, worked out afresh. */
static void check_loads(const SwLatticeStudy *study, const SwLevel *level, SwAxis axis)
{
    const SwLatticeModel *model = study->analysis->model;
    g_autofree char *label = g_strdup_printf(",%c,\"Japan.*,%s,", "xyz"[axis], level -> key);
    g_autoptr(SwTable) table = export_rows(study, "loads", label);
    const int nodes = model->frame->node_count;
    g_assert_cmpint(table->values->rows, ==, nodes + model->frame->member_count);

    const int first = sw_columns_find(&table->columns, "p1_fx_N", NULL);
    const int patterns = (sw_columns_find(&table->columns, "member", NULL) - first) / 3;
    g_autofree SwNodeVector *loads = g_new0(SwNodeVector, (gsize)patterns * nodes);
    for (int i = 0; i < patterns * nodes; i++)
        memcpy(loads[i].at, sw_matrix_row(table->values, i % nodes) + first + 3 * (i / nodes),
               sizeof(SwVec3));
    SwExcitation excitation = level->excitation;
    excitation.direction = axis;
    g_autoptr(SwResponse) response = sw_response_new(model->solver, &excitation, NULL, NULL);
    g_autoptr(SwStaticLoad) load =
        sw_static_load_new(model->solver, response->design, axis, loads, patterns, NULL);
    assert_close(fmin(load->min_ratio, load->minor_min_ratio), 1, 1e-7);
    g_assert_cmpfloat(load->overshoot, <=, 0.2);
    for (int i = 0; i < model->frame->member_count; i++) {
        g_assert_cmpfloat_with_epsilon(cell(table, nodes + i, "static_moment_Nm"), load->moments[i],
                                       1e-6);
        assert_close(cell(table, nodes + i, "cqc_moment_Nm"),
                     sw_member_moment(&response->cqc->forces[i]), 1e-9);
        assert_close(cell(table, nodes + i, "design_moment_Nm"),
                     sw_member_moment(&response->design->forces[i]), 1e-9);
    }
}

static void test_envelope(void)
{
    g_autoptr(SwLatticeStudy) study = analyse(NULL);
    const SwLevels levels = sw_lattice_design_levels(&study->analysis->model->design);
    g_assert_cmpint(levels.count, ==, 2);
    for (int i = 0; i < levels.count; i++)
        for (SwAxis axis = SW_X; axis <= SW_Z; axis++)
            check_loads(study, &levels.items[i], axis);
}

static void test_reactions(void)
{
    g_autoptr(SwLatticeStudy) study = analyse(NULL);
    const double weight = study->analysis->model->dead->base_force.z;
    g_autoptr(SwTable) damage =
        export_rows(study, "reactions", ",support,.*,damage_limit,30-percent,");
    g_autoptr(SwTable) safety =
        export_rows(study, "reactions", ",support,.*,safety_limit,30-percent,");
    assert_close(sum(safety, "dead_rz_N"), weight, 1e-9);
    assert_close(sum(safety, "design_ry_N"), 5 * sum(damage, "design_ry_N"), 1e-9);
    double lowest = INFINITY;
    for (int row = 0; row < safety->values->rows; row++) {
        const double dead = cell(safety, row, "dead_rz_N");
        const double peak = cell(safety, row, "design_rz_N");
        g_assert_cmpfloat_with_epsilon(cell(safety, row, "max_rz_N"), dead + peak, 1e-6);
        g_assert_cmpfloat_with_epsilon(cell(safety, row, "min_rz_N"), dead - peak, 1e-6);
        lowest = fmin(lowest, cell(safety, row, "min_rz_N"));
    }
    assert_close(-lowest, study->checks->levels[SW_JAPAN_SAFETY_LIMIT].extremes->supports.uplift,
                 1e-9);
    g_assert_cmpfloat(lowest, <, 0);

    g_autoptr(SwTable) edges =
        export_rows(study, "reactions", ",total,(eaves|gable).*,safety_limit,");
    g_autoptr(SwTable) whole = export_rows(study, "reactions", ",total,all,safety_limit,");
    g_assert_cmpint(edges->values->rows, ==, SW_MAX_EDGES);
    assert_close(sum(edges, "dead_rz_N"), weight, 1e-9);
    assert_close(cell(whole, 0, "design_ry_N"), 5 * study->responses[SW_Y]->design->base_force.y,
                 1e-6);
}

static void test_result_tables(void)
{
    g_autoptr(SwLatticeStudy) study = analyse(NULL);
    const SwLatticeAnalysis *analysis = study->analysis;
    const SwFrame *frame = analysis->model->frame;
    for (int i = 0; i < study->checks->level_count; i++) {
        const SwCheckLevel *level = &study->checks->levels[i];
        g_autoptr(SwTable) members = export_rows(study, "members", level->earthquake.key);
        g_autofree char *column = g_strconcat("utilisation_", level->earthquake.key, NULL);
        g_assert_cmpint(members->values->rows, ==, frame->member_count);
        assert_close(cell(members, 40, "cqc_axial_N"), level->cqc->forces[40].at[SW_AXIAL], 1e-9);
        assert_close(cell(members, 40, "design_axial_N"), level->seismic->forces[40].at[SW_AXIAL],
                     1e-9);
        g_assert_cmpfloat(sum(members, "utilisation"), ==, sum(members, column));
    }

    g_autoptr(SwTable) modes = export_rows(study, "modes", ",y,damage_limit,");
    assert_close(cell(modes, modes->values->rows - 1, "cumulative_mass_ratio"), 1, 1e-9);
    assert_close(sum(modes, "energy_ratio"), 1, 1e-9);

    g_autoptr(SwTable) shapes = export_rows(study, "mode-shapes", "");
    g_assert_cmpint(shapes->values->rows, ==, 14 * frame->node_count);
    assert_close(cell(shapes, 0, "period_s"), analysis->dominant[SW_MODE_A].peak.period, 1e-12);
}

static int occurrences(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return (int)g_strv_length(pieces) - 1;
}

static void test_geometry(void)
{
    g_autoptr(SwLatticeStudy) study = analyse(NULL);
    const SwLatticeAnalysis *analysis = study->analysis;
    const SwFrame *frame = analysis->model->frame;
    g_autofree char *dxf = export_text(study, "dxf");
    g_assert_cmpint(occurrences(dxf, "\nLINE\n"), ==, frame->member_count);
    g_assert_cmpint(occurrences(dxf, "\nPOINT\n"), ==, 2 * (8 + 8));
    g_assert_true(g_str_has_suffix(dxf, "0\nEOF\n"));

    g_autofree char *vtk = export_text(study, "vtk");
    g_autofree char *vectors = g_strdup_printf(" 3 %d double\n", frame->node_count);
    g_assert_cmpint(occurrences(vtk, vectors), ==, 14);
}

static void test_script_keeps_text_as_text(void)
{
    g_autoptr(SwSeries) table = sw_series_new("\"\"\"\nimport os # 屋根\\", 2);
    table->seconds[1] = 5;
    table->acceleration[0] = table->acceleration[1] = 2;
    g_autoptr(SwLatticeStudy) study = analyse(table);
    g_autofree char *script = export_text(study, "opensees");
    g_assert_nonnull(strstr(script, "(\"design\", \"Y\", 1, \"Own table “\\\"\\\"\\\"\\nimport os "
                                    "# 屋根\\\\”, peak 0.2039 g\"),\n"));
    g_assert_nonnull(strstr(script, "\nLOAD = \"envelope\"\n"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/export/forces-add-up", test_forces_add_up);
    g_test_add_func("/export/envelope", test_envelope);
    g_test_add_func("/export/reactions", test_reactions);
    g_test_add_func("/export/result-tables", test_result_tables);
    g_test_add_func("/export/geometry", test_geometry);
    g_test_add_func("/export/script-keeps-text-as-text", test_script_keeps_text_as_text);
    return g_test_run();
}
