#include "design-support.h"

#include "form/presets.h"

static SwLatticeStudy *study_preset(const SwPreset *preset)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init_preset(&design, preset);
    return study_design(&design, SW_STUDY_CHECKS | SW_STUDY_STOREY);
}

static void test_each_passes(void)
{
    for (int i = 0; i < SW_PRESET_COUNT; i++) {
        g_autoptr(SwLatticeStudy) study = study_preset(&sw_presets[i]);
        g_assert_true(study->checks->verdict.passes);
        g_assert_cmpfloat(study->checks->verdict.usage, >, 0.85);
        g_assert_true(isnan(study->analysis->model->diameter)); /* every group has its own tube */
    }
}

static void test_bearings_isolate(void)
{
    g_autoptr(SwLatticeStudy) study = study_preset(sw_preset_find("isolated"));
    g_assert_cmpfloat(study->storey->amplification, <, 0.3);
    g_assert_null(sw_preset_find("tent"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/presets/each-passes", test_each_passes);
    g_test_add_func("/presets/bearings-isolate", test_bearings_isolate);
    return g_test_run();
}
