#include "learn/model.h"

#include "core/maths.h"
#include "core/pool.h"
#include "learn/net.h"

#include <math.h>
#include <stdlib.h>

/* Part of a feature's size that counts as variance, so that a rare or steady one is not blown up.
 */
static const float least_variance = 0.1F;

static void *aligned(size_t size)
{
    return memset(eh_required(aligned_alloc(_Alignof(eh_row), size)), 0, size);
}

eh_model *eh_model_new(void)
{
    static const char *const heads[EH_HEAD_ROWS] = {"bias",  "my",    "next",  "next2", "next3",
                                                    "next4", "next5", "next6", "next7"};
    eh_model *model = aligned(sizeof *model);

    for (int row = 0; row < EH_HEAD_ROWS; row++)
        eh_layer_add(&model->layers[EH_HEADS], heads[row]);
    model->reward.spread = 1;
    return model;
}

void eh_model_free(eh_model *model)
{
    for (int i = 0; model && i < EH_LAYERS; i++) {
        eh_vocabulary_free(&model->layers[i].names);
        free(model->layers[i].rows);
        free(model->layers[i].usual);
        free(model->layers[i].scales);
    }
    free(model);
}

static void grow(eh_layer *layer)
{
    size_t room = (size_t)layer->room + (size_t)layer->room / 2 + 16;
    eh_row *rows = aligned(room * sizeof *rows);

    if (layer->rows)
        memcpy(rows, layer->rows, (size_t)layer->room * sizeof *rows);
    free(layer->rows);
    layer->rows = rows;
    layer->usual = eh_reallocate(layer->usual, room * sizeof *layer->usual);
    layer->scales = eh_reallocate(layer->scales, room * sizeof *layer->scales);
    layer->room = (int)room;
}

int eh_layer_add(eh_layer *layer, const char *name)
{
    int count = layer->names.count;
    int row = eh_vocabulary_add(&layer->names, name);

    if (row == layer->room)
        grow(layer);
    if (row == count) {
        layer->usual[row] = (eh_usual){0};
        layer->scales[row] = 0;
    }
    return row;
}

void eh_model_match(eh_model *to, const eh_model *from)
{
    for (int i = 0; i < EH_LAYERS; i++)
        for (int row = to->layers[i].names.count; row < from->layers[i].names.count; row++)
            eh_layer_add(&to->layers[i], eh_vocabulary_name(&from->layers[i].names, row));
}

void eh_model_assign(eh_model *to, const eh_model *from)
{
    eh_model same = *from;

    eh_model_match(to, from);
    for (int i = 0; i < EH_LAYERS; i++) {
        const eh_layer *layer = &from->layers[i];
        size_t count = (size_t)layer->names.count;

        same.layers[i] = to->layers[i];
        if (!count)
            continue;
        memcpy(same.layers[i].rows, layer->rows, count * sizeof *layer->rows);
        memcpy(same.layers[i].usual, layer->usual, count * sizeof *layer->usual);
        memcpy(same.layers[i].scales, layer->scales, count * sizeof *layer->scales);
    }
    *to = same;
}

eh_model *eh_model_copy(const eh_model *from)
{
    eh_model *copy = eh_model_new();

    eh_model_assign(copy, from);
    return copy;
}

void eh_model_settle(eh_model *model)
{
    for (int i = EH_INPUTS; i < EH_LAYERS; i++) {
        eh_layer *layer = &model->layers[i];

        for (int row = 0; row < layer->names.count; row++) {
            eh_usual usual = layer->usual[row];
            float variance = i == EH_ACTIONS ? usual.size
                                             : EH_MAX(0, usual.square - usual.mean * usual.mean) +
                                                   least_variance * usual.size;

            layer->scales[row] = variance > 0 ? 1 / sqrtf(variance) : 0;
        }
    }
    EH_BEST(eh_net)->fold(model);
}

static float lead_of(const eh_game *game, int players, const eh_outcome *outcome,
                     const int32_t *scores, int seat)
{
    double sums[2] = {0, 0};
    int counts[2] = {0, 0};
    int winners = 0;

    for (int other = 0; other < players; other++)
        winners += outcome->share[other] == EH_WIN;
    /* Several whole wins mark a team, and so those without one the other side. */
    for (int other = 0; other < players; other++) {
        bool rival = !game->cooperative && other != seat &&
                     (winners < 2 || outcome->share[other] != outcome->share[seat]);

        sums[rival] += scores[other];
        counts[rival]++;
    }
    return (float)((sums[0] / counts[0] - sums[1] / EH_MAX(1, counts[1])) / EH_MAX(1, game->unit));
}

void eh_judge_ending(const eh_game *game, eh_context *context, const void *state, float *shares,
                     float *leads)
{
    int32_t scores[EH_MAX_PLAYERS] = {0};
    eh_outcome outcome = {0};

    if (game->mover(context, state) == EH_OVER)
        game->outcome(context, state, &outcome);
    game->scores(context, state, scores);
    for (int seat = 0; seat < context->players; seat++) {
        shares[seat] = (float)outcome.share[seat] / EH_WIN;
        leads[seat] = lead_of(game, context->players, &outcome, scores, seat);
    }
}

float eh_reward_of(eh_reward reward, float share, float lead)
{
    return share + reward.weight * (eh_logistic((lead - reward.mean) / reward.spread) - share);
}
