/* The tubes that can be bought. Shared, and never changed once it is filled. */
#pragma once

#include "structure/steel.h"

#include <shellwave/checking.h>

typedef enum {
    SW_STANDARD_JIS,
    SW_STANDARD_EN10210,
    SW_STANDARD_COUNT,
} SwStandard;

extern const char *const sw_standard_names[SW_STANDARD_COUNT]; /* on the command line */
const char *sw_standard_title(SwStandard standard);
SwStandard sw_standard_of_rules(SwRules rules);

typedef struct {
    SwTube tube;
    char *name; /* the user's text, or NULL */
} SwCatalogueEntry;

typedef struct {
    char *title;
    SwTubeFinish finish;
    GArray *entries; /* of SwCatalogueEntry, from the lightest up */
} SwCatalogue;

SwCatalogue *sw_catalogue_new(const char *title); /* of cold-formed tubes, and none yet */
SwCatalogue *sw_catalogue_new_standard(SwStandard standard);
/* A tube that is there already keeps its first name. */
void sw_catalogue_add(SwCatalogue *catalogue, SwTube tube, const char *name);
const char *sw_catalogue_find_name(const SwCatalogue *catalogue, SwTube tube); /* or NULL */
SwCatalogue *sw_catalogue_ref(SwCatalogue *catalogue);
void sw_catalogue_unref(SwCatalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwCatalogue, sw_catalogue_unref)

static inline int sw_catalogue_count(const SwCatalogue *catalogue)
{
    return (int)catalogue->entries->len;
}

static inline SwTube sw_catalogue_tube(const SwCatalogue *catalogue, int index)
{
    return g_array_index(catalogue->entries, SwCatalogueEntry, index).tube;
}

static inline double sw_tube_area(SwTube tube)
{
    return G_PI * (tube.diameter - tube.thickness) * tube.thickness;
}

/* Of gyration. */
static inline double sw_tube_radius(SwTube tube)
{
    return hypot(tube.diameter, tube.diameter - 2 * tube.thickness) / 4;
}

static inline SwTube sw_group_tube(const SwGroup *group)
{
    return (SwTube){.diameter = group->outer_diameter, .thickness = group->thickness};
}

char *sw_tube_describe(SwTube tube); /* in mm, as "114.3 × 4.5" */
