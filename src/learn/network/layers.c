#include "learn/network/layers.h"

#include "base/simd.h"

#include <cblas.h>
#include <math.h>

SwStage sw_stage_plan(SwLayer layer, SwTensorShape in, int offset)
{
    SwStage stage = {.layer = layer, .in = in, .out = in, .offset = offset};
    const SwTensorShape size = layer.size;
    if (layer.kind == SW_LAYER_DENSE) {
        stage.out = size;
        stage.bias_count = sw_tensor_size(size);
        stage.weight_count = sw_tensor_size(in) * stage.bias_count;
        stage.products = stage.weight_count;
    } else if (layer.kind == SW_LAYER_TRANSPOSED_CONVOLUTION) {
        stage.out = (SwTensorShape){in.height + size.height - 1 - 2 * layer.crop,
                                    in.width + size.width - 1 - 2 * layer.crop, size.channels};
        stage.bias_count = size.channels;
        stage.weight_count = in.channels * sw_tensor_size(size);
        stage.scratch_count = in.height * in.width * sw_tensor_size(size);
        stage.products = (double)in.height * in.width * stage.weight_count;
    } else if (layer.kind == SW_LAYER_UPSAMPLING) {
        stage.out = (SwTensorShape){2 * in.height, 2 * in.width, in.channels};
    }
    return stage;
}

static inline void add(float *restrict sum, const float *restrict values, int count)
{
    for (int i = 0; i < count; i++)
        sum[i] += values[i];
}

static void fill_with_biases(const SwStage *stage, const SwFlow *flow)
{
    const int count = stage->bias_count;
    const float *biases = flow->parameters + stage->weight_count;
    const gsize size = sw_tensor_size(stage->out);
    for (gsize at = 0; at < size; at += count)
        memcpy(flow->out + at, biases, count * sizeof(float));
    for (int row = 1; row < flow->rows; row++)
        memcpy(flow->out + row * size, flow->out, size * sizeof(float));
}

SW_WIDE_LOOP static void sum_bias_gradient(const SwStage *stage, const SwFlow *flow)
{
    float *biases = flow->parameter_gradient + stage->weight_count;
    memset(biases, 0, stage->bias_count * sizeof(float));
    const gsize size = (gsize)flow->rows * sw_tensor_size(stage->out);
    for (gsize at = 0; at < size; at += stage->bias_count)
        add(biases, flow->out_gradient + at, stage->bias_count);
}

/* The product Y = X W that dense and convolution layers share; W is inputs × outputs. */
typedef struct {
    int rows;
    int inputs;
    int outputs;
    const float *x;
    const float *w;
} Product;

/* kept is the share of y's old contents that stays: 0 or 1. */
static void multiply(Product p, float kept, float *y)
{
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, p.rows, p.outputs, p.inputs, 1, p.x,
                p.inputs, p.w, p.outputs, kept, y, p.outputs);
}

/* dW = Xᵀ dY + kept · dW, and dX = dY Wᵀ. */
static void differentiate(Product p, const float *dy, float kept, float *dw, float *dx)
{
    cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, p.inputs, p.outputs, p.rows, 1, p.x,
                p.inputs, dy, p.outputs, kept, dw, p.outputs);
    if (dx != NULL)
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, p.rows, p.inputs, p.outputs, 1, dy,
                    p.outputs, p.w, p.outputs, 0, dx, p.inputs);
}

static Product dense_product(const SwStage *stage, const SwFlow *flow)
{
    return (Product){flow->rows, sw_tensor_size(stage->in), stage->bias_count, flow->in,
                     flow->parameters};
}

/* Turns each input pixel of one example into a patch of the kernel's size. */
static Product patch_product(const SwStage *stage, const SwFlow *flow, int row)
{
    return (Product){stage->in.height * stage->in.width, stage->in.channels,
                     sw_tensor_size(stage->layer.size),
                     flow->in + (gsize)row * sw_tensor_size(stage->in), flow->parameters};
}

/* The part of one row of a patch that falls inside the output image, as offsets in floats. */
typedef struct {
    int patch;
    int image;
    int count;
} Overlap;

static inline Overlap overlap(const SwStage *stage, int y, int x, int kernel_row)
{
    const SwTensorShape kernel = stage->layer.size, out = stage->out;
    const int top = y + kernel_row - stage->layer.crop, left = x - stage->layer.crop;
    if (top < 0 || top >= out.height)
        return (Overlap){0};
    const int first = MAX(left, 0), end = MIN(left + kernel.width, out.width);
    const int patch_row = (y * stage->in.width + x) * kernel.height + kernel_row;
    return (Overlap){(patch_row * kernel.width + first - left) * out.channels,
                     (top * out.width + first) * out.channels, (end - first) * out.channels};
}

SW_WIDE_LOOP static void convolve(const SwStage *stage, const SwFlow *flow)
{
    for (int row = 0; row < flow->rows; row++) {
        multiply(patch_product(stage, flow, row), 0, flow->scratch);
        float *image = flow->out + (gsize)row * sw_tensor_size(stage->out);
        for (int y = 0; y < stage->in.height; y++) {
            for (int k = 0; k < stage->layer.size.height; k++) {
                for (int x = 0; x < stage->in.width; x++) {
                    const Overlap part = overlap(stage, y, x, k);
                    add(image + part.image, flow->scratch + part.patch, part.count);
                }
            }
        }
    }
}

static void convolve_backward(const SwStage *stage, const SwFlow *flow)
{
    memset(flow->scratch, 0, stage->scratch_count * sizeof(float)); /* cropped parts stay so */
    for (int row = 0; row < flow->rows; row++) {
        const float *image = flow->out_gradient + (gsize)row * sw_tensor_size(stage->out);
        for (int y = 0; y < stage->in.height; y++) {
            for (int k = 0; k < stage->layer.size.height; k++) {
                for (int x = 0; x < stage->in.width; x++) {
                    const Overlap part = overlap(stage, y, x, k);
                    memcpy(flow->scratch + part.patch, image + part.image,
                           part.count * sizeof(float));
                }
            }
        }
        const gsize in = (gsize)row * sw_tensor_size(stage->in);
        differentiate(patch_product(stage, flow, row), flow->scratch, row > 0,
                      flow->parameter_gradient,
                      flow->in_gradient != NULL ? flow->in_gradient + in : NULL);
    }
}

/* The examples' images lie one above the other, so they count as one tall image. */
SW_WIDE_LOOP static void upsample(const SwStage *stage, const SwFlow *flow)
{
    const gsize channels = stage->in.channels, line = stage->out.width * channels;
    const float *in = flow->in;
    for (gsize y = 0; y < (gsize)flow->rows * stage->in.height; y++) {
        float *out = flow->out + 2 * y * line;
        for (gsize x = 0; x < line; x += 2 * channels, in += channels)
            for (gsize c = 0; c < channels; c++)
                out[x + c] = out[x + channels + c] = in[c];
        memcpy(out + line, out, line * sizeof(float));
    }
}

SW_WIDE_LOOP static void upsample_backward(const SwStage *stage, const SwFlow *flow)
{
    const gsize channels = stage->in.channels, line = stage->out.width * channels;
    float *in = flow->in_gradient;
    for (gsize y = 0; y < (gsize)flow->rows * stage->in.height; y++) {
        const float *upper = flow->out_gradient + 2 * y * line, *lower = upper + line;
        for (gsize x = 0; x < line; x += 2 * channels, in += channels)
            for (gsize c = 0; c < channels; c++)
                in[c] =
                    upper[x + c] + upper[x + channels + c] + lower[x + c] + lower[x + channels + c];
    }
}

SW_WIDE_LOOP static void activate(const SwStage *stage, const SwFlow *flow)
{
    const gsize count = (gsize)flow->rows * sw_tensor_size(stage->in);
    const float *restrict in = flow->in;
    float *restrict out = flow->out;
    if (stage->layer.kind == SW_LAYER_RELU) {
        for (gsize i = 0; i < count; i++)
            out[i] = in[i] > 0 ? in[i] : 0;
    } else {
        for (gsize i = 0; i < count; i++)
            out[i] = 0.5F * in[i] * (1 + in[i] / sqrtf(1 + in[i] * in[i]));
    }
}

SW_WIDE_LOOP static void activate_backward(const SwStage *stage, const SwFlow *flow)
{
    const gsize count = (gsize)flow->rows * sw_tensor_size(stage->in);
    const float *restrict in = flow->in, *restrict dy = flow->out_gradient;
    float *restrict dx = flow->in_gradient;
    if (stage->layer.kind == SW_LAYER_RELU) {
        for (gsize i = 0; i < count; i++) {
            const float passed = dy[i]; /* read first, so that the loop has no branch */
            dx[i] = in[i] > 0 ? passed : 0;
        }
    } else {
        for (gsize i = 0; i < count; i++) {
            const float s = in[i] / sqrtf(1 + in[i] * in[i]);
            dx[i] = dy[i] * 0.5F * (1 + s * (2 - s * s));
        }
    }
}

void sw_stage_forward(const SwStage *stage, const SwFlow *flow)
{
    switch (stage->layer.kind) {
    case SW_LAYER_DENSE:
        fill_with_biases(stage, flow);
        multiply(dense_product(stage, flow), 1, flow->out);
        break;
    case SW_LAYER_TRANSPOSED_CONVOLUTION:
        fill_with_biases(stage, flow);
        convolve(stage, flow);
        break;
    case SW_LAYER_UPSAMPLING:
        upsample(stage, flow);
        break;
    case SW_LAYER_RELU:
    case SW_LAYER_SMOOTH_RELU:
        activate(stage, flow);
        break;
    }
}

void sw_stage_backward(const SwStage *stage, const SwFlow *flow)
{
    switch (stage->layer.kind) {
    case SW_LAYER_DENSE:
        sum_bias_gradient(stage, flow);
        differentiate(dense_product(stage, flow), flow->out_gradient, 0, flow->parameter_gradient,
                      flow->in_gradient);
        break;
    case SW_LAYER_TRANSPOSED_CONVOLUTION:
        sum_bias_gradient(stage, flow);
        convolve_backward(stage, flow);
        break;
    case SW_LAYER_UPSAMPLING:
        upsample_backward(stage, flow);
        break;
    case SW_LAYER_RELU:
    case SW_LAYER_SMOOTH_RELU:
        activate_backward(stage, flow);
        break;
    }
}
