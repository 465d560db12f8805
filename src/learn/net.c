#include "learn/net.h"

#include "core/bits.h"
#include "core/maths.h"
#include "core/pool.h"

#include <math.h>

#ifdef EH_FOR_AVX2
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

/* A dot product is summed in this many parts, whatever the width of a vector. */
enum { VECTORS = EH_UNITS / LANES, PARTS = 8 };

typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias, aligned(4)));

/* A row that the compiler can keep in registers. */
typedef struct {
    lanes at[VECTORS];
} wide;

#define EACH_VECTOR(k) _Pragma("GCC unroll 32") for (int(k) = 0; (k) < VECTORS; (k)++)

EH_INLINE wide load(const float *units)
{
    wide row;

    EACH_VECTOR (k)
        row.at[k] = ((const lanes *)units)[k];
    return row;
}

EH_INLINE void store(float *units, const wide *row)
{
    EACH_VECTOR (k)
        ((lanes *)units)[k] = row->at[k];
}

EH_INLINE void gather(wide *sum, const eh_row *row, float times)
{
    EACH_VECTOR (k)
        sum->at[k] += ((const lanes *)row->unit)[k] * times;
}

EH_INLINE void scatter(eh_layer *gradient, int row, const wide *slope, float times)
{
    lanes *units = (lanes *)gradient->rows[row].unit;

    gradient->scales[row] = 1;
    EACH_VECTOR (k)
        units[k] += slope->at[k] * times;
}

EH_INLINE float dot(const wide *a, const eh_row *b)
{
    lanes sums[PARTS / LANES] = {{0}};
    float parts[PARTS];

    EACH_VECTOR (k)
        sums[k % (PARTS / LANES)] += a->at[k] * ((const lanes *)b->unit)[k];
    memcpy(parts, sums, sizeof parts);
    return ((parts[0] + parts[4]) + (parts[2] + parts[6])) +
           ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

static void make_room(eh_pass *pass, eh_choice choice)
{
    int needed = EH_MAX(choice.actions, choice.rows);

    if (needed <= pass->room)
        return;
    pass->room = 2 * needed;
    pass->logits = eh_reallocate(pass->logits, 3 * (size_t)pass->room * sizeof(float));
    pass->chances = pass->logits + pass->room;
    pass->dots = pass->chances + pass->room;
}

static void soften(eh_pass *pass, int count)
{
    float *restrict logits = pass->logits;
    float *restrict chances = pass->chances;
    float top = logits[0];
    float total = 0;

    for (int i = 1; i < count; i++)
        top = EH_MAX(logits[i], top);
    for (int i = 0; i < count; i++)
        total += chances[i] = eh_exp(logits[i] -= top);
    for (int i = 0; i < count; i++)
        chances[i] /= total;
    pass->total = total;
}

static void forward(const eh_model *model, eh_choice choice, int players, eh_pass *pass)
{
    const eh_layer *inputs = &model->layers[EH_INPUTS];
    const eh_layer *actions = &model->layers[EH_ACTIONS];
    const eh_input *rows = choice.at + choice.inputs;
    const eh_input *terms = rows + choice.rows;
    const eh_input *ends = terms + choice.terms;

    make_room(pass, choice);

    wide hidden = load(model->bias.unit);

    for (const eh_input *input = choice.at; input < rows; input++)
        gather(&hidden, &inputs->rows[input->row], input->value * inputs->scales[input->row]);
    store(pass->hidden, &hidden);
    for (int unit = 0; unit < EH_UNITS; unit++)
        pass->hidden[unit] = pass->hidden[unit] > 0 ? pass->hidden[unit] : 0;
    pass->hidden[0] = 1; /* the bias of all that reads this layer */
    hidden = load(pass->hidden);
    for (int i = 0; i < choice.rows; i++)
        pass->dots[i] = dot(&hidden, &actions->rows[rows[i].row]) * actions->scales[rows[i].row];
    for (int seat = 0; seat < players; seat++)
        pass->values[seat] = dot(&hidden, &model->layers[EH_HEADS].rows[EH_VALUE_ROWS + seat]);
    for (int seat = 0; seat < players; seat++)
        pass->values[seat] = eh_logistic(pass->values[seat]);
    for (int action = 0, term = 0; action < choice.actions; action++) {
        float logit = 0;

        for (; term < ends[action].row; term++)
            logit += pass->dots[terms[term].row] * terms[term].value;
        pass->logits[action] = logit;
    }
    soften(pass, choice.actions);
}

static void backward(const eh_model *model, eh_choice choice, int players, eh_pass *pass,
                     const float *by_logit, const float *by_value, eh_model *gradient)
{
    const eh_layer *actions = &model->layers[EH_ACTIONS];
    const eh_input *rows = choice.at + choice.inputs;
    const eh_input *terms = rows + choice.rows;
    const eh_input *ends = terms + choice.terms;
    float *slopes = memset(pass->dots, 0, (size_t)choice.rows * sizeof(float));
    float by_unit[EH_UNITS];

    for (int action = 0, term = 0; action < choice.actions; action++)
        for (; term < ends[action].row; term++)
            slopes[terms[term].row] += by_logit[action] * terms[term].value;

    wide row = load(pass->hidden);

    for (int i = 0; i < choice.rows; i++)
        scatter(&gradient->layers[EH_ACTIONS], rows[i].row, &row,
                slopes[i] *= actions->scales[rows[i].row]);
    for (int seat = 0; seat < players; seat++)
        scatter(&gradient->layers[EH_HEADS], EH_VALUE_ROWS + seat, &row, by_value[seat]);
    row = (wide){0};
    for (int i = 0; i < choice.rows; i++)
        gather(&row, &actions->rows[rows[i].row], slopes[i]);
    for (int seat = 0; seat < players; seat++)
        gather(&row, &model->layers[EH_HEADS].rows[EH_VALUE_ROWS + seat], by_value[seat]);
    store(by_unit, &row);
    for (int unit = 0; unit < EH_UNITS; unit++)
        by_unit[unit] = pass->hidden[unit] > 0 ? by_unit[unit] : 0;
    by_unit[0] = 0;
    row = load(by_unit);
    scatter(&gradient->layers[EH_HEADS], EH_BIAS_ROW, &row, 1);
    for (const eh_input *input = choice.at; input < rows; input++)
        scatter(&gradient->layers[EH_INPUTS], input->row, &row,
                input->value * model->layers[EH_INPUTS].scales[input->row]);
}

static float centre_of(const eh_layer *inputs, int row)
{
    return inputs->usual[row].mean * inputs->scales[row];
}

static void fold(eh_model *model)
{
    const eh_layer *inputs = &model->layers[EH_INPUTS];
    wide bias = load(model->layers[EH_HEADS].rows[EH_BIAS_ROW].unit);

    for (int row = 0; row < inputs->names.count; row++)
        gather(&bias, &inputs->rows[row], -centre_of(inputs, row));
    store(model->bias.unit, &bias);
}

static void step_row(float *restrict weights, float *restrict slopes, float *restrict means,
                     float *restrict squares, eh_adam adam)
{
    for (int unit = 0; unit < EH_UNITS; unit++) {
        /* The trace keeps an idle weight's moments from becoming subnormal, which is slow. */
        float slope = slopes[unit] * adam.share + 1e-12F;

        means[unit] += 0.1F * (slope - means[unit]);
        squares[unit] += 0.001F * (slope * slope - squares[unit]);
        weights[unit] += adam.rate * means[unit] / (sqrtf(squares[unit]) + 1e-6F);
        slopes[unit] = 0;
    }
}

static void step(eh_model *model, eh_model *gradient, eh_model *means, eh_model *squares,
                 eh_adam adam)
{
    wide by_bias = load(gradient->layers[EH_HEADS].rows[EH_BIAS_ROW].unit);

    for (int i = 0; i < EH_LAYERS; i++) {
        eh_layer *slopes = &gradient->layers[i];

        for (int row = 0; row < slopes->names.count; row++) {
            if (slopes->scales[row] == 0)
                continue;
            if (i == EH_INPUTS)
                scatter(slopes, row, &by_bias, -centre_of(&model->layers[i], row));
            step_row(model->layers[i].rows[row].unit, slopes->rows[row].unit,
                     means->layers[i].rows[row].unit, squares->layers[i].rows[row].unit, adam);
            slopes->scales[row] = 0;
        }
    }
    fold(model);
}

static void blend(eh_model *to, const eh_model *from, float part)
{
    for (int i = 0; i < EH_LAYERS; i++) {
        for (int row = 0; row < from->layers[i].names.count; row++) {
            float *restrict own = to->layers[i].rows[row].unit;
            const float *restrict other = from->layers[i].rows[row].unit;
            eh_usual *usual = &to->layers[i].usual[row];
            eh_usual now = from->layers[i].usual[row];

            for (int unit = 0; unit < EH_UNITS; unit++)
                own[unit] += part * (other[unit] - own[unit]);
            /* A row that is new has no means yet. */
            *usual = usual->size == 0
                         ? now
                         : (eh_usual){usual->mean + part * (now.mean - usual->mean),
                                      usual->square + part * (now.square - usual->square),
                                      usual->size + part * (now.size - usual->size)};
        }
    }
}

const eh_net *const EH_THIS(eh_net) = &(const eh_net){forward, backward, step, blend, fold};
