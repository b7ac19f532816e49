/* Modes A and B as the RGB images that the network learns. */
#include "figure/lattice/builders.h"

#include "figure/encode.h"

#define LARGEST_GAIN 1000

/* A stands above B, and rows run upwards. */
typedef struct {
    SwModeImage b, a;
} Stack;

static SwPixels pixels_of(const Stack *stack)
{
    return (SwPixels){SW_MODE_IMAGE_SIDE, 2 * SW_MODE_IMAGE_SIDE, (const float *)stack};
}

static Stack *exact_stack(const SwLatticeAnalysis *analysis)
{
    g_autofree SwModeImage *images = g_new(SwModeImage, SW_DOMINANT_COUNT);
    sw_mode_images_paint_exact(images, analysis);
    Stack *stack = g_new(Stack, 1);
    stack->a = images[SW_MODE_A];
    stack->b = images[SW_MODE_B];
    return stack;
}

gboolean sw_mode_images_write_png(const SwLatticeAnalysis *analysis, const char *path,
                                  GError **error)
{
    g_autofree Stack *stack = exact_stack(analysis);
    const SwPixels pixels = pixels_of(stack);
    return sw_pixels_write_png(&pixels, path, error);
}

static SwFigure *stack_figure(const char *name, const Stack *stack)
{
    const SwPixels pixels = pixels_of(stack);
    return sw_picture_new(&(SwCaption){.title = name}, &pixels);
}

/* Leaves the difference around mid-grey. A good prediction's would not show at its true size, so
 * it is enlarged by the power of ten that is returned. */
static int subtract(Stack *stack, const Stack *exact)
{
    float *values = (float *)stack;
    const gsize count = sizeof *stack / sizeof *values;
    float largest = 0;
    for (gsize i = 0; i < count; i++) {
        values[i] -= ((const float *)exact)[i];
        largest = MAX(largest, fabsf(values[i]));
    }
    int gain = 1;
    while (gain < LARGEST_GAIN && 10 * gain * largest <= 0.5)
        gain *= 10;
    for (gsize i = 0; i < count; i++)
        values[i] = 0.5F + (float)gain * values[i];
    return gain;
}

SwFigure *sw_images_figure(const SwLatticeSubject *subject)
{
    const SwLatticeStudy *study = subject->study;
    SwGridSpec spec = {
        .caption = {_("Mode images"), _("Plan, A above B. Red, green and blue are X, Y and Z."),
                    _("Modes A and B as colour images of the plan.")},
        .columns = 3,
    };
    g_autofree Stack *exact = exact_stack(study->analysis);
    SwFigure *parts[3] = {stack_figure(_("Exact"), exact)};
    if (study->prediction == NULL) {
        const char *reason = study->no_prediction_reason;
        g_autofree char *markup = g_markup_escape_text(reason != NULL ? reason : "", -1);
        parts[1] = sw_message_new(&(SwCaption){.title = _("No prediction")}, markup);
        spec.columns = 2;
        spec.weights = (const double[]){1, 2};
        return sw_grid_new(&spec, parts, 2);
    }
    g_autofree Stack *stack = g_new(Stack, 1);
    stack->a = study->prediction->modes[SW_MODE_A].raw_image;
    stack->b = study->prediction->modes[SW_MODE_B].raw_image;
    parts[1] = stack_figure(_("Raw prediction"), stack);
    g_autofree char *name = g_strdup_printf(_("Difference × %d"), subtract(stack, exact));
    parts[2] = stack_figure(name, stack);
    return sw_grid_new(&spec, parts, 3);
}
