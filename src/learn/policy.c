#include "learn/policy.h"

#include "core/bits.h"
#include "core/maths.h"
#include "core/pool.h"

#include <stdlib.h>

/* A model that need not mix still varies between actions that it rates all but the same, so that a
 * game without chance is not one game over and over. */
static const float sharpness = 8;

/* One that mixes takes this part of the best action's chance off every action's, which ends the
 * blunders that only served to explore. */
static const float trimmed = 0.05F;

eh_policy *eh_policy_new(void)
{
    eh_policy *policy = eh_allocate(1, sizeof *policy);

    policy->net = EH_BEST(eh_net);
    return policy;
}

void eh_policy_free(void *policy)
{
    eh_policy *own = policy;

    eh_features_free(&own->features);
    free(own->pass.logits);
    free(own->list);
    free(own);
}

/* Going by rows gives the inputs one order, whatever the game's was. */
static int list_inputs(eh_policy *policy, const eh_vocabulary *names)
{
    const eh_feature_value *feature = policy->features.at;
    const eh_feature_value *end = feature + eh_features_end(&policy->features, -1);
    eh_input *next = policy->list;
    const eh_vocabulary table = *names; /* a copy, which the compiler can keep in registers */

    for (; feature < end; feature++) {
        int row = eh_vocabulary_find(&table, feature->name);

        if (row >= 0) {
            policy->sums[row] += (double)feature->value;
            policy->present[(unsigned)row / 64] |= eh_bit(row & 63);
        }
    }
    for (int word = 0; word * 64 < names->count; word++) {
        for (uint64_t rest = policy->present[word]; rest; rest &= rest - 1) {
            int row = 64 * word + eh_first_bit(rest);

            *next++ = (eh_input){row, (float)policy->sums[row]};
            policy->sums[row] = 0;
        }
        policy->present[word] = 0;
    }
    return (int)(next - policy->list);
}

static void list_actions(eh_policy *policy, const eh_vocabulary *names)
{
    const eh_features *features = &policy->features;
    eh_choice *choice = &policy->choice;
    int first = eh_features_end(features, -1);
    eh_input *rows = policy->list + choice->inputs;
    eh_input *terms = rows + features->count - first;
    eh_input *ends = terms + features->count - first;
    const eh_vocabulary table = *names;
    int row_count = 0;
    int term_count = 0;

    for (int action = 0, entry = first; action < features->actions; action++) {
        for (int end = eh_features_end(features, action); entry < end; entry++) {
            int row = eh_vocabulary_find(&table, features->at[entry].name);

            if (row < 0)
                continue;
            if (!policy->places[row]) {
                rows[row_count++] = (eh_input){row, 0};
                policy->places[row] = (int16_t)row_count;
            }
            terms[term_count++] = (eh_input){policy->places[row] - 1, features->at[entry].value};
        }
        ends[action] = (eh_input){term_count, 0};
    }
    for (int i = 0; i < row_count; i++)
        policy->places[rows[i].row] = 0;
    memmove(rows + row_count, terms, (size_t)term_count * sizeof *terms);
    memmove(rows + row_count + term_count, ends, (size_t)features->actions * sizeof *ends);
    choice->rows = row_count;
    choice->terms = term_count;
    choice->actions = features->actions;
}

bool eh_policy_run(eh_policy *policy, const eh_model *model, const eh_game *game,
                   eh_context *context, const void *state, const eh_action *actions, int count)
{
    eh_features *features = &policy->features;

    features->wanted = features->spelling ? NULL : &model->layers[EH_INPUTS].names;
    if (!eh_observe(game, context, state, actions, count, features))
        return false;
    if (policy->room < 3 * features->count) {
        policy->room = 6 * features->count;
        policy->list = eh_reallocate(policy->list, (size_t)policy->room * sizeof *policy->list);
    }
    policy->choice.at = policy->list;
    policy->choice.inputs = list_inputs(policy, &model->layers[EH_INPUTS].names);
    list_actions(policy, &model->layers[EH_ACTIONS].names);
    policy->net->forward(model, policy->choice, context->players, &policy->pass);
    return true;
}

static int draw(const float *weights, int count, uint32_t word)
{
    float total = 0;
    int last = 0;

    for (int i = 0; i < count; i++)
        total += weights[i];

    float left = total * (float)(word >> 8) * 0x1p-24F;

    for (int i = 0; i < count && left >= 0; i++) {
        last = weights[i] > 0 ? i : last;
        left -= weights[i];
    }
    return last;
}

int eh_policy_draw(const eh_policy *policy, uint32_t word)
{
    return draw(policy->pass.chances, policy->choice.actions, word);
}

int eh_policy_pick(eh_policy *policy, const eh_model *model, uint32_t word)
{
    eh_pass *pass = &policy->pass;

    for (int i = 0; i < policy->choice.actions; i++) {
        float weight =
            (model->mixes ? pass->chances[i] * pass->total : eh_exp(sharpness * pass->logits[i])) -
            trimmed;

        pass->dots[i] = weight > 0 ? weight : 0;
    }
    return draw(pass->dots, policy->choice.actions, word);
}
