#include "learn/network/layers.h"

#include <math.h>

/* Starting the outputs near zero spares training the work of undoing random ones. */
#define LAST_LAYER_SCALE 0.1

static const SwStage *stage_at(const SwNetwork *network, guint index)
{
    return &g_array_index(network->stages, SwStage, index);
}

SwNetwork *sw_network_new(int inputs)
{
    SwNetwork *network = g_new0(SwNetwork, 1);
    network->inputs = inputs;
    network->stages = g_array_new(FALSE, FALSE, sizeof(SwStage));
    network->out = (SwTensorShape){1, 1, inputs};
    return network;
}

void sw_network_add(SwNetwork *network, SwLayer layer)
{
    const SwStage stage = sw_stage_plan(layer, network->out, network->parameter_count);
    g_return_if_fail(network->stages->len > 0 || stage.weight_count > 0);
    g_array_append_val(network->stages, stage);
    network->out = stage.out;
    network->parameter_count += stage.weight_count + stage.bias_count;
}

void sw_network_free(SwNetwork *network)
{
    g_array_unref(network->stages);
    g_free(network);
}

int sw_network_count_inputs(const SwNetwork *network)
{
    return network->inputs;
}

int sw_network_count_outputs(const SwNetwork *network)
{
    return sw_tensor_size(network->out);
}

int sw_network_count_parameters(const SwNetwork *network)
{
    return network->parameter_count;
}

double sw_network_count_training_operations(const SwNetwork *network)
{
    /* One product forward and two back, but the inputs need no gradient. */
    double operations = 0;
    for (guint i = 0; i < network->stages->len; i++)
        operations += 2 * (i == 0 ? 2 : 3) * stage_at(network, i)->products;
    return operations;
}

void sw_network_initialise(const SwNetwork *network, float *parameters, GRand *random)
{
    memset(parameters, 0, network->parameter_count * sizeof(float));
    for (guint i = 0; i < network->stages->len; i++) {
        const SwStage *stage = stage_at(network, i);
        if (stage->weight_count == 0)
            continue;
        /* A uniform spread of ±√(6 / fan-in) has He's variance. */
        const double bound = sqrt(6.0 * stage->bias_count / stage->weight_count) *
                             (i + 1 == network->stages->len ? LAST_LAYER_SCALE : 1);
        for (int k = 0; k < stage->weight_count; k++)
            parameters[stage->offset + k] = (float)(bound * (g_rand_int(random) * 0x1p-31 - 1));
    }
}

struct SwPass {
    const SwNetwork *network;
    int rows;
    float **values;      /* the inputs, then each stage's outputs */
    float *gradients[2]; /* by the outputs of a stage and by its inputs, in turn */
    float *scratch;
};

SwPass *sw_pass_new(const SwNetwork *network, int capacity)
{
    SwPass *pass = g_new0(SwPass, 1);
    pass->network = network;
    pass->values = g_new0(float *, network->stages->len + 1);
    pass->values[0] = g_new(float, (gsize)capacity * network->inputs);
    gsize widest = 0, scratch = 0;
    for (guint i = 0; i < network->stages->len; i++) {
        const SwStage *stage = stage_at(network, i);
        const gsize size = (gsize)capacity * sw_tensor_size(stage->out);
        pass->values[i + 1] = g_new(float, size);
        widest = MAX(widest, size);
        scratch = MAX(scratch, (gsize)stage->scratch_count);
    }
    pass->gradients[0] = g_new(float, widest);
    pass->gradients[1] = g_new(float, widest);
    pass->scratch = g_new(float, scratch);
    return pass;
}

void sw_pass_free(SwPass *pass)
{
    for (guint i = 0; i <= pass->network->stages->len; i++)
        g_free(pass->values[i]);
    g_free(pass->values);
    g_free(pass->gradients[0]);
    g_free(pass->gradients[1]);
    g_free(pass->scratch);
    g_free(pass);
}

float *sw_pass_get_inputs(SwPass *pass, int row)
{
    return pass->values[0] + (gsize)row * pass->network->inputs;
}

float *sw_pass_get_output_gradient(SwPass *pass, int row)
{
    return pass->gradients[0] + (gsize)row * sw_network_count_outputs(pass->network);
}

static SwFlow flow_through(const SwPass *pass, const float *parameters, guint index)
{
    return (SwFlow){.rows = pass->rows,
                    .parameters = parameters + stage_at(pass->network, index)->offset,
                    .in = pass->values[index],
                    .out = pass->values[index + 1],
                    .scratch = pass->scratch};
}

const float *sw_pass_forward(SwPass *pass, const float *parameters, int rows)
{
    pass->rows = rows;
    const guint count = pass->network->stages->len;
    for (guint i = 0; i < count; i++) {
        const SwFlow flow = flow_through(pass, parameters, i);
        sw_stage_forward(stage_at(pass->network, i), &flow);
    }
    return pass->values[count];
}

void sw_pass_backward(SwPass *pass, const float *parameters, float *gradient)
{
    int turn = 0;
    for (guint i = pass->network->stages->len; i-- > 0; turn = 1 - turn) {
        const SwStage *stage = stage_at(pass->network, i);
        SwFlow flow = flow_through(pass, parameters, i);
        flow.out_gradient = pass->gradients[turn];
        flow.in_gradient = i > 0 ? pass->gradients[1 - turn] : NULL;
        flow.parameter_gradient = gradient + stage->offset;
        sw_stage_backward(stage, &flow);
    }
}
