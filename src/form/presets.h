/* Whole designs to start from, in JIS tubes. Each passes its checks. */
#pragma once

#include "form/design.h"

#define SW_PRESET_COUNT 3
#define SW_PRESET_GROUPS 3

typedef struct {
    const char *name; /* of a design option; NULL ends a list */
    const char *value;
} SwPresetOption;

typedef struct {
    const char *name;
    const char *label; /* untranslated, with a mnemonic */
    const SwPresetOption *options;
    SwGroupTube tubes[SW_PRESET_GROUPS];
} SwPreset;

extern const SwPreset sw_presets[SW_PRESET_COUNT];

const SwPreset *sw_preset_find(const char *name); /* or NULL */
void sw_lattice_design_init_preset(SwLatticeDesign *design, const SwPreset *preset);
