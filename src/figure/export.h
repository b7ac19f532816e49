/* Figures as files. All are written atomically, and may be written on any thread. */
#pragma once

#include "figure/figure.h"

#include <shellwave/task.h>

#define SW_EXPORT_MIN_SIDE 100 /* pixels */
#define SW_EXPORT_MAX_SIDE 8000
#define SW_ANIMATION_MAX_FRAMES 3000

typedef struct {
    /* Pixels. Past 800 × 500 type and lines grow with the picture, so that a larger size gives
     * the same figure in finer detail. */
    int width;
    int height;
    SwView view;
    SwStyle style;
} SwExport;

SwExport sw_export_default(void); /* 1600 × 1000, light */

/* The picture that a PNG file would hold, as for the clipboard. */
cairo_surface_t *sw_figure_export_image(const SwFigure *figure, const SwExport *options);

/* Fails as sw_figure_export() would on a size past the limits or an unknown ending, which lets a
 * command refuse before it solves anything. A NULL path checks the size alone. */
gboolean sw_export_check(const SwExport *options, const char *path, GError **error);
gboolean sw_path_has_ending(const char *path, const char *ending); /* in any letter case */
/* Makes the folder, with any above it. */
gboolean sw_export_make_folder(const char *folder, GError **error);

/* By the path's ending: .png, .svg, .pdf, .csv, or .gif for one looping pass of an animation. */
gboolean sw_figure_export(const SwFigure *figure, const char *path, const SwExport *options,
                          const SwTask *task, GError **error);
/* One pass of an animation as frame-0001.png, … in a folder, which is made if need be. */
gboolean sw_figure_export_frames(const SwFigure *figure, const char *folder,
                                 const SwExport *options, const SwTask *task, GError **error);
