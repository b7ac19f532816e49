/* Prints "name, tab, seconds of processor time" for drawing as the window does it. */
#include "figure/lattice/kinds.h"

#include <shellwave/init.h>
#include <stdio.h>
#include <time.h>

#define FRAMES 60

static const SwLatticeFigure first_page[] = {SW_LATTICE_FIGURE_MODE_A, SW_LATTICE_FIGURE_MODE_B,
                                             SW_LATTICE_FIGURE_IMAGES, SW_LATTICE_FIGURE_MOMENTS};
static const SwSize panel = {486, 310};
static const SwSize whole = {980, 630};

static double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static SwLatticeStudy *new_study(int nx, int ny, double half_angle, SwStudyParts parts)
{
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.nx = nx;
    design.ny = ny;
    design.half_angle = half_angle;
    g_autoptr(GError) error = NULL;
    SwLatticeStudy *study =
        sw_lattice_study_new(&(SwStudyRequest){.design = &design, .parts = parts}, NULL, &error);
    g_assert_no_error(error);
    return study;
}

static void draw(const SwFigure *figure, SwSize size, int frame)
{
    SwView view = sw_view_default();
    view.time = frame / 60.0;
    sw_camera_orbit(&view.camera, frame, 0);
    cairo_surface_destroy(sw_figure_render(figure, size, 1, &view, &(SwStyle){0}));
}

static void time_frames(const char *name, SwLatticeStudy *study, SwLatticeFigure kind)
{
    g_autoptr(SwFigure) figure = sw_lattice_figure_new(kind, &(SwLatticeSubject){.study = study});
    draw(figure, whole, 0);
    const double start = now();
    for (int frame = 0; frame < FRAMES; frame++)
        draw(figure, whole, frame);
    printf("%s\t%g\n", name, (now() - start) / FRAMES);
}

/* Each design brings new numbers to set in type, as during a drag. */
static void time_first_page(void)
{
    double total = 0;
    for (int frame = 0; frame <= FRAMES; frame++) {
        g_autoptr(SwLatticeStudy) study = new_study(24, 12, 31 + 0.23 * frame, SW_STUDY_PREDICTION);
        const double start = now();
        for (gsize i = 0; i < G_N_ELEMENTS(first_page); i++) {
            g_autoptr(SwFigure) figure =
                sw_lattice_figure_new(first_page[i], &(SwLatticeSubject){.study = study});
            draw(figure, panel, frame);
        }
        if (frame == 0)
            printf("first page, with loading of fonts\t%g\n", now() - start);
        else
            total += now() - start;
    }
    printf("first page of a new 24 × 12 design\t%g\n", total / FRAMES);
}

int main(void)
{
    sw_init();
    time_first_page();
    g_autoptr(SwLatticeStudy) usual = new_study(24, 12, 37, SW_STUDY_EVERYTHING);
    time_frames("frame: modes A and B, 24 × 12", usual, SW_LATTICE_FIGURE_MODES);
    time_frames("frame: twelve modes, 24 × 12", usual, SW_LATTICE_FIGURE_GALLERY);
    time_frames("frame: shaking, 24 × 12", usual, SW_LATTICE_FIGURE_SHAKING);
    time_frames("frame: four histories", usual, SW_LATTICE_FIGURE_HISTORY);
    g_autoptr(SwLatticeStudy) large = new_study(76, 38, 37, SW_STUDY_LOWEST);
    time_frames("frame: modes A and B, 76 × 38", large, SW_LATTICE_FIGURE_MODES);
    time_frames("frame: twelve modes, 76 × 38", large, SW_LATTICE_FIGURE_GALLERY);
    time_frames("frame: moments, 76 × 38", large, SW_LATTICE_FIGURE_MOMENTS);
    return 0;
}
