/* Snow and wind sum to their closed forms. */
#include "design-support.h"

#include "structure/strips.h"

#define SPAN 32.0
#define LENGTH 44.0
#define RISE 5.0
#define FINE "span=32 length=44 rise=5 nx=6 ny=61 tube_diameter=0.4 tube_thickness=0.012 "

static SwVec3 total(const SwLatticeStudy *study, const char *name)
{
    const SwStructure *structure = study->analysis->model->structure;
    const int index = sw_structure_find_case(structure, name, NULL);
    g_assert_cmpint(index, >=, 0);
    SwVec3 sum = sw_vec3(0, 0, 0);
    for (int n = 0; n < structure->frame->node_count; n++)
        sum = sw_vec3_add(sum, g_array_index(structure->cases, SwLoadCase, index).loads[n].linear);
    return sum;
}

/* The mean of √cos 1.5β over the plan of the true arc, by the midpoint rule. */
static double mean_japanese_shape(double half_angle)
{
    enum {
        STEPS = 100000
    };
    double sum = 0;
    for (int i = 0; i < STEPS; i++)
        sum += sqrt(fmax(cos(1.5 * asin(sin(half_angle) * (i + 0.5) / STEPS)), 0));
    return sum / STEPS;
}

static void test_japanese_snow(void)
{
    g_autoptr(SwLatticeStudy) study = study_options(FINE "snow_depth=1.5", SW_STUDY_ANALYSIS);
    const double weight = 4500 * SPAN * LENGTH * mean_japanese_shape(2 * atan(2 * RISE / SPAN));
    assert_close(total(study, "snow").z, -weight, 1e-4);
    assert_close(total(study, "snow half -Y").z, total(study, "snow").z / 2, 1e-12);
    assert_close(total(study, "snow half +Y").z, total(study, "snow").z / 2, 1e-12);

    /* 35 % of heavy snow is shaken, and none of lighter snow. */
    g_autoptr(SwLatticeStudy) light = study_options(FINE "snow_depth=0.5", SW_STUDY_ANALYSIS);
    assert_close(total(light, "snow").z, -weight * 1000 / 4500, 1e-4);
    assert_close(sw_lattice_study_get(study, "total_mass_kg") -
                     sw_lattice_study_get(light, "total_mass_kg"),
                 0.35 * weight / SW_GRAVITY, 1e-4);

    g_autoptr(SwLatticeStudy) steep = study_options(FINE "snow=1000 rise=16", SW_STUDY_ANALYSIS);
    assert_close(total(steep, "snow").z, -1000 * SPAN * LENGTH * mean_japanese_shape(G_PI / 2),
                 3e-3);
}

/* Exact on a coarse mesh, whose faces straddle the crown and the quarter points. */
static void test_european_snow(void)
{
    g_autoptr(SwLatticeStudy) study =
        study_options(GYMNASIUM "snow=1200 rules=eurocode", SW_STUDY_ANALYSIS);
    const double drift = 0.2 + 10 * RISE / SPAN;
    assert_close(total(study, "snow").z, -0.8 * 1200 * SPAN * LENGTH, 1e-12);
    assert_close(total(study, "snow drifted +Y").z, -1.5 * drift / 4 * 1200 * SPAN * LENGTH, 1e-12);

    const SwStructure *structure = study->analysis->model->structure;
    const SwNodeVector *loads =
        g_array_index(structure->cases, SwLoadCase,
                      sw_structure_find_case(structure, "snow drifted +Y", NULL))
            .loads;
    assert_close(loads[sw_lattice_row_start(8, 5) + 3].linear.z,
                 2 * loads[sw_lattice_row_start(8, 1) + 3].linear.z, 1e-12);

    g_autoptr(SwLatticeStudy) dome = study_options(
        "form=dome rings=12 half_angle=40 snow=1000 spectrum=eurocode8", SW_STUDY_ANALYSIS);
    assert_close(total(dome, "snow").z, -800 * G_PI * 15 * 15, 2e-3);
    assert_close(total(dome, "snow drifted -X").z, total(dome, "snow drifted +Y").z, 1e-3);
}

static void test_wind_tables(void)
{
    const SwWindShape japan = sw_wind_shape(SW_SHAPES_JAPAN, 0.25, 0.25);
    assert_close(japan.outside[0][SW_WIND_WINDWARD], (0.25 + 0.1) / 2, 1e-12);
    assert_close(japan.outside[1][SW_WIND_WINDWARD], -0.7 / 2, 1e-12);
    const SwWindShape ground = sw_wind_shape(SW_SHAPES_EUROCODE, 0.275, 0);
    assert_close(ground.outside[1][SW_WIND_WINDWARD], 0.45, 1e-12);
    assert_close(ground.outside[0][SW_WIND_MIDDLE], -0.975, 1e-12);
    const SwWindShape high = sw_wind_shape(SW_SHAPES_EUROCODE, 0.25, 2);
    assert_close(high.outside[0][SW_WIND_WINDWARD], 0.8 / 6, 1e-12);
    assert_close(high.outside[1][SW_WIND_WINDWARD], -0.75, 1e-12);
}

/* A zone's lift is its pressure on its plan, and its drag that on its elevation. */
static void test_wind_totals(void)
{
    g_autoptr(SwLatticeStudy) study = study_options(
        FINE "wind=1000 column_height=7 wind_windward=0.3 wind_leeward=0", SW_STUDY_ANALYSIS);
    const double radius = (RISE * RISE + SPAN * SPAN / 4) / (2 * RISE);
    const double quarter = sqrt(radius * radius - SPAN * SPAN / 16) - (radius - RISE);
    const double mean = 0.3 / 4 - 0.8 / 2;
    assert_close(total(study, "wind +Y 1").z, -1000 * mean * SPAN * LENGTH, 1e-12);
    assert_close(total(study, "wind +Y 2").z, -1000 * (mean + 0.2) * SPAN * LENGTH, 1e-12);
    assert_close(total(study, "wind +Y 1").y, 1000 * LENGTH * (0.3 * quarter + 1.2 * 7), 1e-4);
    /* The pressure inside a closed building pushes it nowhere. */
    assert_close(total(study, "wind -Y 2").y, -total(study, "wind +Y 1").y, 1e-10);
    g_assert_cmpfloat_with_epsilon(total(study, "wind +Y 2").x, 0, 1e-6);
    g_assert_false(sw_structure_has_case(study->analysis->model->structure, "wind +Y 3"));
}

/* An L, drawn clockwise. */
static void test_cut_of_any_face(void)
{
    const double corners[][2] = {{0, 0}, {0, 4}, {1, 4}, {1, 1}, {3, 1}, {3, 0}};
    int nodes[] = {2, 3, 4, 5, 0, 1};
    g_autoptr(SwFrame) frame = sw_frame_new(G_N_ELEMENTS(corners), 0, 0, 0);
    for (int n = 0; n < frame->node_count; n++)
        frame->nodes[n].position = sw_vec3(corners[n][0], corners[n][1], 0);
    SwStrip strips[SW_STRIPS];
    sw_face_cut(frame, &(SwFace){.count = 6, .nodes = nodes}, sw_frame_box(frame), SW_Y, strips);
    for (int s = 0; s < SW_STRIPS; s++) {
        assert_close(strips[s].area.z, s == 0 ? 3 : 1, 1e-12);
        assert_close(strips[s].place, (s + 0.5) / 4, 1e-12);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/snow/japan", test_japanese_snow);
    g_test_add_func("/snow/eurocode", test_european_snow);
    g_test_add_func("/wind/tables", test_wind_tables);
    g_test_add_func("/wind/totals", test_wind_totals);
    g_test_add_func("/strips/any-face", test_cut_of_any_face);
    return g_test_run();
}
