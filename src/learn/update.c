#include "learn/update.h"

#include "core/maths.h"

#include <math.h>
#include <stdlib.h>

enum { MINIBATCH = 256 };

static const float lambda = 0.9F; /* how far back along a seat's own choices credit reaches */
static const float clip = 0.3F;
static const float value_weight = 4;
static const float few_wins = 0.1F; /* with this share of them, a team needs no curiosity */
static const float rare = 0.02F;    /* a whim that did badly is not pushed below this chance */

typedef struct {
    eh_experience **at;
    int count;
} steps;

static void follow(float *mean, float value, float rate)
{
    *mean += rate * (value - *mean);
}

/* The scores count only as far as they have been seen to go with winning. Where all games end
 * alike, they are all that there is to go by. */
static eh_reward judge_scores(eh_progress *so_far, const eh_batch *batch, int players, float most)
{
    for (const eh_episode *game = batch->episodes; game < batch->episodes + batch->count; game++) {
        for (int seat = 0; seat < players; seat++) {
            float rate = 1 / (so_far->games = EH_MIN(so_far->games + 1, 1000 * (float)players));

            follow(&so_far->lead, game->leads[seat], rate);
            follow(&so_far->lead_square, game->leads[seat] * game->leads[seat], rate);
            follow(&so_far->share, game->shares[seat], rate);
            follow(&so_far->share_square, game->shares[seat] * game->shares[seat], rate);
            follow(&so_far->lead_share, game->leads[seat] * game->shares[seat], rate);
        }
    }

    float leads = so_far->lead_square - so_far->lead * so_far->lead;
    float shares = so_far->share_square - so_far->share * so_far->share;

    if (leads < 1e-6F)
        return (eh_reward){0, 0, 1};

    float together = so_far->lead_share - so_far->lead * so_far->share;
    float correlation = shares < 0.005F ? 1 : together / sqrtf(leads * shares);

    return (eh_reward){most * EH_MAX(0, EH_MIN(correlation, 1)), so_far->lead, sqrtf(leads)};
}

/* How far the game's last choice is from the usual position, less a constant. */
static float novelty_of(const eh_model *model, const eh_episode *game)
{
    const eh_layer *layer = &model->layers[EH_INPUTS];
    int last = game->count - 1;
    float sum = 0;

    while (last >= 0 && !game->steps[last].choice.actions)
        last--;
    for (int i = 0; last >= 0 && i < game->steps[last].choice.inputs; i++) {
        eh_input input = game->steps[last].choice.at[i];
        float scale = layer->scales[input.row];

        sum += input.value * (input.value - 2 * layer->usual[input.row].mean) * scale * scale;
    }
    return sum;
}

/* A team that never wins by luck has nothing to learn from. So its losses are ranked by how far
 * they got from the usual position, which is where a win must lie. */
static float novelty_bonus(const eh_batch *batch, const float *novelties, int game)
{
    int rank = 0;

    for (int other = 0; other < batch->count; other++)
        rank += novelties[other] < novelties[game];
    return batch->episodes[game].shares[0] > 0 ? 1 : (float)rank / (float)batch->count;
}

/* Lambda-returns along each seat's own choices. Earlier ones are not blamed for a whim. */
static void assign_credit(eh_episode *game, eh_reward reward, float bonus, int players)
{
    float targets[EH_MAX_PLAYERS][EH_MAX_PLAYERS];

    for (int seat = 0; seat < players; seat++)
        for (int other = 0; other < players; other++)
            targets[other][(seat + players - other) % players] =
                eh_reward_of(reward, game->shares[seat], game->leads[seat]) + bonus;
    for (int i = game->count; i--;) {
        eh_experience *step = &game->steps[i];
        float *target = targets[step->seat];

        step->advantage = target[0] - step->values[0];
        for (int after = 0; after < players; after++) {
            float value = step->values[after];

            step->values[after] = target[after];
            target[after] = value + (step->forced ? 0 : lambda) * (target[after] - value);
        }
    }
}

static void assign_credits(const eh_model *model, eh_batch *batch, float curiosity, int players)
{
    float novelties[EH_BATCH_GAMES] = {0};

    for (int game = 0; curiosity > 0 && game < batch->count; game++)
        novelties[game] = novelty_of(model, &batch->episodes[game]);
    for (int game = 0; game < batch->count; game++)
        assign_credit(&batch->episodes[game], model->reward,
                      curiosity * novelty_bonus(batch, novelties, game), players);
}

static steps shuffled_steps(eh_batch *batch, eh_rng *rng)
{
    size_t room = 0;

    for (int game = 0; game < batch->count; game++)
        room += (size_t)batch->episodes[game].count;

    steps all = {eh_allocate(room, sizeof(eh_experience *)), 0};

    for (eh_episode *game = batch->episodes; game < batch->episodes + batch->count; game++) {
        for (int i = 0; i < game->count; i++) {
            if (!game->steps[i].choice.actions)
                continue;

            int other = eh_rng_below(rng, all.count + 1);

            all.at[all.count++] = all.at[other];
            all.at[other] = &game->steps[i];
        }
    }
    return all;
}

static void standardise(steps all)
{
    double sum = 0;
    double squares = 0;

    for (int i = 0; i < all.count; i++) {
        sum += (double)all.at[i]->advantage;
        squares += (double)(all.at[i]->advantage * all.at[i]->advantage);
    }

    double mean = sum / all.count;
    /* The floor keeps games that all end alike from passing rounding off as a lesson. */
    double spread = sqrt(EH_MAX(0, squares / all.count - mean * mean) + 1e-5);

    for (int i = 0; i < all.count; i++)
        all.at[i]->advantage = (float)(((double)all.at[i]->advantage - mean) / spread);
}

static void learn_from(eh_optimiser *optimiser, const eh_experience *step, int players, float bonus,
                       eh_pass *pass)
{
    const eh_net *net = EH_BEST(eh_net);
    float by_value[EH_MAX_PLAYERS];
    float mean_logit = 0;

    net->forward(optimiser->model, step->choice, players, pass);

    float ratio = pass->chances[step->picked] / step->chance;
    bool far = step->advantage > 0 ? ratio > 1 + clip : ratio < 1 - clip;
    float push = far || (step->forced && step->advantage < 0 && step->chance < rare)
                     ? 0
                     : step->advantage * EH_MIN(ratio, 3);
    float *by_logit = pass->logits;

    for (int i = 0; i < step->choice.actions; i++)
        mean_logit += pass->chances[i] * pass->logits[i];
    for (int i = 0; i < step->choice.actions; i++)
        by_logit[i] = push * ((float)(i == step->picked) - pass->chances[i]) -
                      bonus * pass->chances[i] * (pass->logits[i] - mean_logit);
    for (int after = 0; after < players; after++)
        by_value[after] = (step->values[after] - pass->values[after]) *
                          (after ? 1 / (float)(players - 1) : value_weight);
    net->backward(optimiser->model, step->choice, players, pass, by_logit, by_value,
                  optimiser->gradient);
}

static void descend(eh_optimiser *optimiser, steps all, int players, eh_tempo tempo)
{
    eh_progress *so_far = &optimiser->progress;
    int parts = (all.count + MINIBATCH - 1) / MINIBATCH;
    /* Each choice of a long game decides little, and would drown in a full bonus. */
    float bonus = tempo.entropy / sqrtf(EH_MAX(1, so_far->seat_choices));
    eh_pass pass = {0};

    for (int part = 0, next = 0; part < parts; part++) {
        int first = next;

        for (; next < (int64_t)all.count * (part + 1) / parts; next++) {
            if (next + 2 < all.count) {
                eh_choice soon = all.at[next + 1]->choice;

                __builtin_prefetch(all.at[next + 2]);
                for (int i = 0; i < eh_choice_size(soon); i += 8)
                    __builtin_prefetch(soon.at + i);
            }
            learn_from(optimiser, all.at[next], players, bonus, &pass);
        }
        so_far->decays[0] = so_far->decays[0] > 1e-9F ? so_far->decays[0] * 0.9F : 0;
        so_far->decays[1] = so_far->decays[1] > 1e-9F ? so_far->decays[1] * 0.999F : 0;
        EH_BEST(eh_net)->step(
            optimiser->model, optimiser->gradient, optimiser->means, optimiser->squares,
            (eh_adam){tempo.rate * sqrtf(1 - so_far->decays[1]) / (1 - so_far->decays[0]),
                      1 / (float)(next - first)});
    }
    free(pass.logits);
}

typedef struct {
    float sum, squares, count;
} sums;

typedef struct {
    float low, high;
    int count;
} range;

static void add_ranges(eh_choice choice, range *ranges, sums *totals)
{
    const eh_input *rows = choice.at + choice.inputs;
    const eh_input *terms = rows + choice.rows;

    for (int i = 0; i < choice.rows; i++)
        ranges[i] = (range){1e9F, -1e9F, 0};
    for (const eh_input *term = terms; term < terms + choice.terms; term++) {
        range *own = &ranges[term->row];

        *own =
            (range){EH_MIN(own->low, term->value), EH_MAX(own->high, term->value), own->count + 1};
    }
    for (int i = 0; i < choice.rows; i++) {
        bool in_all = ranges[i].count == choice.actions;
        float width = in_all ? ranges[i].high - ranges[i].low
                             : EH_MAX(ranges[i].high, 0) - EH_MIN(ranges[i].low, 0);

        totals[rows[i].row].squares += width * width;
        totals[rows[i].row].count += (float)(width > 0);
    }
}

/* A quarter of a large batch tells the running means enough. */
static void follow_features(eh_model *model, const eh_batch *batch, steps all, float rate)
{
    int count = EH_MAX(all.count / 4, EH_MIN(all.count, 4 * MINIBATCH));
    sums *totals[EH_LAYERS] = {NULL, eh_allocate((size_t)batch->rows[EH_INPUTS], sizeof(sums)),
                               eh_allocate((size_t)batch->rows[EH_ACTIONS], sizeof(sums))};
    range *ranges = eh_allocate((size_t)batch->rows[EH_ACTIONS], sizeof *ranges);

    for (int i = 0; i < count; i++) {
        eh_choice choice = all.at[i]->choice;

        for (const eh_input *input = choice.at; input < choice.at + choice.inputs; input++) {
            sums *own = &totals[EH_INPUTS][input->row];

            *own = (sums){own->sum + input->value, own->squares + input->value * input->value,
                          own->count + 1};
        }
        add_ranges(choice, ranges, totals[EH_ACTIONS]);
    }
    for (int i = EH_INPUTS; i < EH_LAYERS; i++) {
        for (int row = 0; row < batch->rows[i]; row++) {
            eh_usual *usual = &model->layers[i].usual[row];
            sums own = totals[i][row];

            if (own.count > 0)
                follow(&usual->size, own.squares / own.count, rate);
            /* As in Adam, a trace keeps the means of a feature that is gone from dwindling. */
            if (i == EH_INPUTS) {
                follow(&usual->mean, own.sum / (float)count + 1e-12F, rate);
                follow(&usual->square, own.squares / (float)count + 1e-12F, rate);
            }
        }
        free(totals[i]);
    }
    free(ranges);
}

/* Actions that were on offer, and not picked. */
static void list_whims(eh_progress *so_far, steps all)
{
    for (int i = 0; i < EH_WHIMS; i++) {
        const eh_experience *step = all.at[eh_rng_below(&so_far->rng, all.count)];
        int other = eh_rng_below(&so_far->rng, step->choice.actions - 1);

        so_far->whims[i] = eh_action_row(step->choice, other + (other >= step->picked));
    }
}

static void follow_lengths(eh_progress *so_far, const eh_batch *batch)
{
    float rate = so_far->updates ? 0.05F : 1;
    float steps_taken = 0;
    float seats = 0;
    float choices = 0;
    float inputs = 0;

    for (const eh_episode *game = batch->episodes; game < batch->episodes + batch->count; game++) {
        steps_taken += (float)game->count;
        seats += (float)game->learners;
        choices += (float)game->choices;
        inputs += (float)game->wanted;
    }
    follow(&so_far->seat_choices, steps_taken / seats, rate);
    follow(&so_far->choices, choices / (float)batch->count, rate);
    follow(&so_far->inputs, inputs / (float)batch->count, 4 * rate < 1 ? 4 * rate : 1);
}

void eh_update(eh_optimiser *optimiser, eh_batch *batch, int players, eh_tempo tempo)
{
    eh_progress *so_far = &optimiser->progress;
    eh_model *model = optimiser->model;
    steps all = shuffled_steps(batch, &so_far->rng);

    follow_lengths(so_far, batch);
    model->reward = judge_scores(so_far, batch, players, tempo.shaping);
    assign_credits(model, batch, tempo.curiosity * EH_MAX(0, 1 - so_far->share / few_wins),
                   players);
    if (all.count) {
        standardise(all);
        descend(optimiser, all, players, tempo);
        follow_features(model, batch, all, EH_MAX(0.02F, 1 / (float)(so_far->updates + 8)));
        list_whims(so_far, all);
    }
    eh_model_settle(model);
    model->games += (uint64_t)batch->count;
    so_far->updates++;
    free((void *)all.at);
}
