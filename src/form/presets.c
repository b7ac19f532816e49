#include "form/presets.h"

#include <glib/gi18n-lib.h>

static const SwPresetOption gymnasium[] = {
    {.name = "span", .value = "32"},         {.name = "length", .value = "44"},
    {.name = "rise", .value = "5"},          {.name = "nx", .value = "12"},
    {.name = "ny", .value = "10"},           {.name = "finishes", .value = "600"},
    {.name = "column_height", .value = "7"}, {.name = "snow_depth", .value = "1.5"},
    {.name = "wind", .value = "1000"},       {.name = NULL},
};

static const SwPresetOption dome[] = {
    {.name = "form", .value = "dome"},    {.name = "span", .value = "50"},
    {.name = "rise", .value = "10"},      {.name = "rings", .value = "7"},
    {.name = "finishes", .value = "600"}, {.name = "snow_depth", .value = "0.3"},
    {.name = "wind", .value = "1000"},    {.name = NULL},
};

static const SwPresetOption isolated[] = {
    {.name = "form", .value = "dome"},
    {.name = "span", .value = "40"},
    {.name = "rise", .value = "8"},
    {.name = "rings", .value = "6"},
    {.name = "finishes", .value = "600"},
    {.name = "column_height", .value = "6"},
    {.name = "supports", .value = "bearings"},
    {.name = "bearing_stiffness", .value = "60000"},
    {.name = "snow_depth", .value = "0.3"},
    {.name = "wind", .value = "1000"},
    {.name = NULL},
};

const SwPreset sw_presets[SW_PRESET_COUNT] = {
    {.name = "gymnasium",
     .label = N_("School _Gymnasium in Snow Country"),
     .options = gymnasium,
     .tubes = {{.group = "chords", .diameter = 0.2163, .thickness = 0.0058},
               {.group = "diagonals", .diameter = 0.4064, .thickness = 0.0079},
               {.group = "edges", .diameter = 0.2163, .thickness = 0.0045}}},
    {.name = "dome",
     .label = N_("D_ome"),
     .options = dome,
     .tubes = {{.group = "ribs", .diameter = 0.1398, .thickness = 0.0036},
               {.group = "rings", .diameter = 0.1398, .thickness = 0.0036},
               {.group = "diagonals", .diameter = 0.1398, .thickness = 0.0036}}},
    {.name = "isolated",
     .label = N_("Roof on _Isolating Bearings"),
     .options = isolated,
     .tubes = {{.group = "ribs", .diameter = 0.1143, .thickness = 0.0035},
               {.group = "rings", .diameter = 0.1907, .thickness = 0.0045},
               {.group = "diagonals", .diameter = 0.1143, .thickness = 0.0035}}},
};

const SwPreset *sw_preset_find(const char *name)
{
    for (int i = 0; i < SW_PRESET_COUNT; i++)
        if (g_str_equal(name, sw_presets[i].name))
            return &sw_presets[i];
    return NULL;
}

void sw_lattice_design_init_preset(SwLatticeDesign *design, const SwPreset *preset)
{
    gboolean valid = TRUE;
    sw_lattice_design_init(design);
    for (const SwPresetOption *option = preset->options; option->name != NULL; option++)
        valid &= sw_lattice_design_set(design, option->name, option->value, NULL);
    for (const SwGroupTube *tube = preset->tubes; tube < preset->tubes + SW_PRESET_GROUPS; tube++)
        valid &=
            sw_lattice_design_set_tube(design, tube->group, tube->diameter, tube->thickness, NULL);
    g_assert(valid);
}
