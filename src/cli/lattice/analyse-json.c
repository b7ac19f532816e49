#include "cli/lattice/analyse.h"

#include "cli/output.h"

static const char *const mode_keys[SW_DOMINANT_COUNT] = {"mode_a", "mode_b"};

static void add_field(SwJson *json, const char *name, const SwNodeVector *field, int nodes)
{
    sw_json_begin_array(json, name);
    for (int n = 0; n < nodes; n++)
        sw_json_numbers(json, NULL, field[n].at, 3);
    sw_json_end(json);
}

static void add_results(SwJson *json, const SwResultSet *set, const SwLatticeStudy *study, int item)
{
    for (int i = 0; i < set->count; i++) {
        const SwResult *result = &set->results[i];
        const double value = sw_result_get(sw_result_at(set, i, item), study);
        if (result->kind == SW_VALUE_REAL || isnan(value))
            sw_json_number(json, result->key, value);
        else if (result->kind == SW_VALUE_INTEGER)
            sw_json_integer(json, result->key, (gint64)value);
        else
            sw_json_boolean(json, result->key, value != 0);
    }
}

void sw_json_peaks(SwJson *json, const char *name, const SwLatticeStudy *study, int item)
{
    sw_json_begin_object(json, name);
    add_results(json, &sw_peak_results, study, item);
    sw_json_end(json);
}

static void add_cases(SwJson *json, const SwLatticeStudy *study, gboolean shapes)
{
    sw_json_begin_array(json, "load_cases");
    for (int i = 0; i < study->case_count; i++) {
        const SwFrameState *state = study->cases[i].state;
        sw_json_begin_object(json, NULL);
        sw_json_string(json, "name", study->cases[i].load->name);
        add_results(json, &sw_case_results, study, i);
        sw_json_numbers(json, "total_reaction_N", state->base_force.at, 3);
        if (shapes)
            add_field(json, "displacements_m", state->displacements, state->node_count);
        sw_json_end(json);
    }
    sw_json_end(json);
}

static void add_modes(SwJson *json, const SwLatticeStudy *study, gboolean shapes)
{
    const SwLatticeAnalysis *analysis = study->analysis;
    sw_json_begin_array(json, "periods_s");
    for (int m = 0; m < study->lowest->count; m++)
        sw_json_number(json, NULL, sw_modes_period(study->lowest, m));
    sw_json_end(json);
    for (int d = 0; d < SW_DOMINANT_COUNT; d++) {
        sw_json_begin_object(json, mode_keys[d]);
        add_results(json, &sw_mode_results, study, d);
        if (shapes)
            add_field(json, "shape", analysis->dominant[d].shape,
                      analysis->model->frame->node_count);
        sw_json_end(json);
    }
    sw_json_boolean(json, "two_modes_suffice", analysis->two_modes_suffice);
}

static void add_peaks(SwJson *json, const SwLatticeStudy *study)
{
    sw_json_peaks(json, "cqc", study, SW_PEAKS_CQC);
    sw_json_peaks(json, "design_peaks", study, SW_PEAKS_DESIGN);
    sw_json_peaks(json, "srss", study, SW_PEAKS_SRSS);
    sw_json_peaks(json, "absolute_sum", study, SW_PEAKS_ABSOLUTE_SUM);
    sw_json_begin_object(json, "directions");
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        if (study->responses[axis] == NULL)
            continue;
        sw_json_begin_object(json, (const char[]){"xyz"[axis], '\0'});
        sw_json_peaks(json, "cqc", study, sw_peaks_along(SW_PEAKS_CQC, axis));
        sw_json_peaks(json, "design_peaks", study, sw_peaks_along(SW_PEAKS_DESIGN, axis));
        sw_json_end(json);
    }
    sw_json_end(json);
}

static void add_load(SwJson *json, const SwLatticeStudy *study, SwPeaksItem item, gboolean shapes)
{
    const SwStaticLoad *load =
        item == SW_PEAKS_ENVELOPE ? study->envelope : study->analysis->two_mode;
    if (load == NULL)
        return;
    sw_json_begin_object(json, item == SW_PEAKS_ENVELOPE ? "envelope" : "two_mode");
    add_results(json, &sw_peak_results, study, (int)item);
    add_results(json, &sw_ratio_results, study, (int)item);
    if (shapes) {
        sw_json_begin_array(json, "loads_N");
        for (int p = 0; p < load->pattern_count; p++)
            add_field(json, NULL, load->patterns[p].loads, load->peaks->node_count);
        sw_json_end(json);
    }
    sw_json_end(json);
}

static void add_prediction(SwJson *json, const SwLatticeStudy *study, gboolean shapes)
{
    const SwLatticePrediction *prediction = study->prediction;
    if (prediction == NULL) {
        sw_json_string(json, "ml", NULL);
        sw_json_string(json, "ml_off_reason", study->no_prediction_reason);
        return;
    }
    sw_json_begin_object(json, "ml");
    for (int d = 0; d < SW_DOMINANT_COUNT; d++) {
        const SwPredictedMode *mode = &prediction->modes[d];
        sw_json_begin_object(json, mode_keys[d]);
        sw_json_number(json, "period_s", mode->refined.period);
        sw_json_number(json, "raw_period_s", mode->raw.period);
        sw_json_number(json, "error", mode->error);
        sw_json_number(json, "refined_residual", mode->residual);
        if (shapes)
            add_field(json, "shape", mode->raw.shape, study->analysis->model->frame->node_count);
        sw_json_end(json);
    }
    sw_json_number(json, "raw_max_moment_Nm", prediction->raw_two_mode->max_moment);
    sw_json_number(json, "refined_max_moment_Nm", prediction->refined_two_mode->max_moment);
    sw_json_end(json);
}

static void add_reaction(SwJson *json, const SwReaction *reaction)
{
    sw_json_numbers(json, "highest_reaction_N", reaction->highest.at, 3);
    sw_json_numbers(json, "lowest_reaction_N", reaction->lowest.at, 3);
}

static void add_extremes(SwJson *json, const SwLatticeStudy *study, const SwExtremes *extremes,
                         int item)
{
    const SwStructure *structure = study->analysis->model->structure;
    const SwSupportChecks *supports = &extremes->supports;
    const SwVec3 largest = sw_reaction_largest(&supports->any);
    add_results(json, &sw_check_results, study, item);
    if (sw_bearing_results.has(study, item))
        add_results(json, &sw_bearing_results, study, item);
    sw_json_string(
        json, "governing",
        sw_arrangement_name(study->checks, extremes->members[extremes->worst_member].arrangement));
    sw_json_numbers(json, "max_reaction_N", largest.at, 3);
    add_reaction(json, &supports->any);
    sw_json_begin_object(json, "edges");
    for (int edge = 0; edge <= structure->edge_count; edge++) {
        sw_json_begin_object(json, sw_structure_name_edge(structure, edge).name);
        add_reaction(json, &supports->totals[edge]);
        sw_json_end(json);
    }
    sw_json_end(json);
}

static void add_checks(SwJson *json, const SwLatticeStudy *study)
{
    const SwLatticeModel *model = study->analysis->model;
    const SwLatticeChecks *checks = study->checks;
    const SwChoice *rules = sw_parameters_find(&sw_lattice_parameters, "rules")->choices;
    g_autofree char *omissions = sw_lattice_checks_describe_omissions(model);
    sw_json_begin_object(json, "checks");
    add_results(json, &sw_verdict_results, study, 0);
    sw_json_string(json, "rules", rules[sw_lattice_design_rules(&model->design)].name);
    sw_json_boolean(json, "stability_confirmed", checks->verdict.confirmed);
    sw_json_string(json, "governing", checks->verdict.governing);
    sw_json_string(json, "governing_check", checks->verdict.cause);
    sw_json_string(json, "scope", sw_lattice_checks_describe(&model->design));
    sw_json_string(json, "not_modelled", omissions);
    sw_json_begin_object(json, "all");
    add_extremes(json, study, checks->overall, sw_check_item(SW_ALL_COMBINATIONS));
    sw_json_end(json);
    sw_json_begin_array(json, "combinations");
    for (int i = 0; i < checks->combination_count; i++) {
        sw_json_begin_object(json, NULL);
        sw_json_string(json, "name", sw_combination_name(checks, i));
        add_extremes(json, study, checks->extremes[i], sw_check_item(i));
        sw_json_end(json);
    }
    sw_json_end(json);
    sw_json_begin_array(json, "levels");
    for (int i = 0; i < checks->level_count; i++) {
        const SwCheckLevel *level = &checks->levels[i];
        sw_json_begin_object(json, NULL);
        sw_json_string(json, "name", level->earthquake.name);
        sw_json_string(json, "level", level->earthquake.key);
        add_results(json, &sw_level_results, study, i);
        add_extremes(json, study, level->extremes, i);
        sw_json_end(json);
    }
    sw_json_end(json);
    sw_json_end(json);
}

static void add_group_checks(SwJson *json, const SwGroupChecks *group)
{
    sw_json_number(json, "max_utilisation", group->utilisation);
    sw_json_number(json, "max_compression_N", group->compression);
    sw_json_number(json, "max_tension_N", group->tension);
    sw_json_number(json, "max_shear_N", group->shear);
    sw_json_number(json, "max_moment_Nm", group->moment);
}

static void add_groups(SwJson *json, const SwStructure *structure, const SwLatticeChecks *checks)
{
    sw_json_begin_array(json, "groups");
    for (int g = 0; g < structure->frame->section_count; g++) {
        const SwGroup *group = &structure->groups[g];
        sw_json_begin_object(json, NULL);
        sw_json_string(json, "name", group->name);
        sw_json_number(json, "outer_diameter_m",
                       group->thickness > 0 ? group->outer_diameter : NAN);
        sw_json_number(json, "thickness_m", group->thickness > 0 ? group->thickness : NAN);
        sw_json_number(json, "area_m2", structure->frame->sections[g].area);
        if (checks != NULL)
            add_group_checks(json, &checks->overall->groups[g]);
        sw_json_end(json);
    }
    sw_json_end(json);
}

static void add_members(SwJson *json, const SwFrame *frame, const SwResponse *response,
                        const SwLatticeChecks *checks)
{
    const SwFrameState *cqc = response->cqc;
    const SwFrameState *design = response->design;
    sw_json_begin_array(json, "member_forces");
    for (int m = 0; m < frame->member_count; m++) {
        sw_json_begin_object(json, NULL);
        sw_json_integer(json, "node_1", frame->members[m].node[0] + 1);
        sw_json_integer(json, "node_2", frame->members[m].node[1] + 1);
        sw_json_number(json, "cqc_axial_N", cqc->forces[m].at[SW_AXIAL]);
        sw_json_number(json, "cqc_moment_Nm", sw_member_moment(&cqc->forces[m]));
        sw_json_number(json, "design_axial_N", design->forces[m].at[SW_AXIAL]);
        sw_json_number(json, "design_moment_Nm", sw_member_moment(&design->forces[m]));
        if (checks != NULL) {
            const SwMemberCheck *check = &checks->overall->members[m];
            sw_json_number(json, "utilisation", check->utilisation);
            sw_json_string(json, "governing", sw_arrangement_name(checks, check->arrangement));
        }
        sw_json_end(json);
    }
    sw_json_end(json);
}

void sw_analyse_print_json(const SwLatticeStudy *study, SwAnalyseDetail detail)
{
    const SwLatticeAnalysis *analysis = study->analysis;
    const SwFrame *frame = analysis->model->frame;
    g_autoptr(SwJson) json = sw_json_begin();
    sw_json_parameters(json, "design", &sw_lattice_parameters, &analysis->model->design);
    add_results(json, &sw_shape_results, study, 0);
    add_results(json, &sw_steel_results, study, 0);
    add_results(json, &sw_stability_results, study, 0);
    add_groups(json, analysis->model->structure, study->checks);
    add_cases(json, study, detail.shapes);
    add_modes(json, study, detail.shapes);
    if (study->storey != NULL) {
        sw_json_begin_object(json, "storey");
        add_results(json, &sw_storey_results, study, 0);
        sw_json_end(json);
    }
    add_peaks(json, study);
    add_load(json, study, SW_PEAKS_TWO_MODE, detail.shapes);
    add_load(json, study, SW_PEAKS_ENVELOPE, detail.shapes);
    add_prediction(json, study, detail.shapes);
    if (study->checks != NULL)
        add_checks(json, study);
    sw_json_begin_array(json, "warnings");
    for (guint i = 0; i < study->warnings->len; i++)
        sw_json_string(json, NULL, study->warnings->pdata[i]);
    sw_json_end(json);
    if (detail.shapes) {
        sw_json_begin_array(json, "coordinates_m");
        for (int n = 0; n < frame->node_count; n++)
            sw_json_numbers(json, NULL, frame->nodes[n].position.at, 3);
        sw_json_end(json);
        sw_json_begin_array(json, "node_masses_kg");
        for (int n = 0; n < frame->node_count; n++)
            sw_json_number(json, NULL, frame->nodes[n].mass);
        sw_json_end(json);
    }
    if (detail.members)
        add_members(json, frame, analysis->response, study->checks);
    sw_json_print(json);
}
