/* Ambulance Dogs: makes the choices of the general `learner`. The game's features are few and
 * numbered, so their rows in a model are found once, and not by name at each choice. */
#include "agents/agents.h"
#include "core/bits.h"
#include "core/hash.h"
#include "core/pool.h"
#include "engine/table.h"
#include "games/dogs/features.h"
#include "learn/policy.h"
#include "learn/training.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NAMES = DOGS_STEMS * DOGS_WORDS,
    MOST_TERMS = DOGS_SQUARES * (3 + DOGS_MAX_PLAYERS * (DOGS_WORD_EXITS + 1)),
};

/* A row is negative if the model lacks it. */
typedef struct row_table {
    const eh_model *model;
    int16_t inputs[DOGS_STEMS][DOGS_WORDS], actions[DOGS_STEMS][DOGS_WORDS];
    int turn, seats[DOGS_MAX_PLAYERS]; /* the inputs that eh_observe adds */
} row_table;

typedef struct {
    const eh_learner *learner;
    eh_policy *policy;
    int work;
    row_table *tables; /* by run */

    /* By row, and all 0 between choices but for the values: */
    float values[EH_MOST_ROWS];
    uint64_t present[EH_MOST_ROWS / 64 + 1];
    int16_t places[EH_MOST_ROWS]; /* in `rows`, from 1 */

    eh_input rows[MOST_NAMES], terms[MOST_TERMS], ends[1 + DOGS_SQUARES];
    eh_input list[2 * MOST_NAMES + MOST_TERMS + DOGS_SQUARES];
} mind;

typedef struct observer {
    mind *self;
    const row_table *table;
    eh_choice choice;
} observer;

EH_INLINE void add_input(mind *self, int row, float value)
{
    if (row >= 0) {
        self->values[row] = value;
        self->present[row / 64] |= (uint64_t)(value != 0) << row % 64;
    }
}

/* A term of 0 changes no logit, and leaving it out would take a branch that is hard to predict. */
EH_INLINE void add_term(mind *self, eh_choice *choice, int row, float value)
{
    if (row < 0)
        return;
    if (!self->places[row]) {
        self->rows[choice->rows++].row = row;
        self->places[row] = (int16_t)choice->rows;
    }
    self->terms[choice->terms++] = (eh_input){self->places[row] - 1, value};
}

EH_INLINE void see(observer *to, bool of_action, int stem, int word, float value)
{
    if (of_action)
        add_term(to->self, &to->choice, to->table->actions[stem][word], value);
    else
        add_input(to->self, to->table->inputs[stem][word], value);
}

EH_INLINE void see_action(observer *to, int stem, int word)
{
    to->self->ends[to->choice.actions++].row = to->choice.terms;
    see(to, true, stem, word, 1);
}

#include "games/dogs/observe.h"

static void find_rows(const eh_model *model, int players, row_table *table)
{
    const eh_vocabulary *inputs = &model->layers[EH_INPUTS].names;
    const eh_vocabulary *actions = &model->layers[EH_ACTIONS].names;
    eh_features namer = {.players = players};
    eh_feature stems[DOGS_STEMS] = {0};

    table->model = model;
    dogs_name_stems(&namer, players, 0, stems);
    for (int stem = 0; stem < DOGS_STEMS; stem++) {
        for (int word = 0; word < DOGS_WORDS; word++) {
            eh_feature name = eh_feature_word(&namer, stems[stem], dogs_word_text(word));

            table->inputs[stem][word] = (int16_t)eh_vocabulary_find(inputs, name);
            table->actions[stem][word] = (int16_t)eh_vocabulary_find(actions, name);
        }
    }
    table->turn = eh_vocabulary_find(inputs, eh_key_of("turn"));
    for (int seat = 0; seat < players; seat++)
        table->seats[seat] =
            eh_vocabulary_find(inputs, eh_feature_number(&namer, eh_key_of("seat"), seat + 1));
}

/* Puts the lists one after another, and leaves the mind clear. */
EH_INLINE eh_choice join_lists(mind *self, const eh_model *model, eh_choice choice)
{
    eh_input *next = self->list;

    for (int word = 0; word * 64 < model->layers[EH_INPUTS].names.count; word++) {
        EH_EACH_BIT (bit, self->present[word])
            *next++ = (eh_input){64 * word + bit, self->values[64 * word + bit]};
        self->present[word] = 0;
    }
    choice.at = self->list;
    choice.inputs = (int)(next - self->list);
    for (int i = 0; i < choice.rows; i++)
        self->places[(*next++ = self->rows[i]).row] = 0;
    self->ends[choice.actions].row = choice.terms;
    memcpy(next, self->terms, (size_t)choice.terms * sizeof *next);
    memcpy(next + choice.terms, self->ends + 1, (size_t)choice.actions * sizeof *next);
    return choice;
}

static int choose(void *memory, const eh_decision *decision)
{
    mind *self = memory;
    const dogs_rules *rules = decision->context->rules;
    const dogs_state *state = eh_decision_state(decision);
    const eh_model *model = eh_model_for(self->learner, decision);
    uint64_t index = decision->table->index;
    row_table *table =
        &self->tables[eh_run_of(decision->table->cell, index) % self->learner->trainings.count];
    observer to = {.self = self, .table = table};
    int seat = state->mover;

    decision->context->work += self->work;
    if (!model)
        return 0;
    if (table->model != model)
        find_rows(model, rules->players, table);
    if (self->learner->borrows)
        seat = (seat + (int)(eh_hash(index, 1) % (uint64_t)rules->players)) % rules->players;
    add_input(self, table->turn, (float)state->turns);
    add_input(self, table->seats[seat], 1);
    /* With a constant count, the race stays in registers. */
    if (rules->players == 2)
        observe(&to, rules, 2, state, decision->actions, decision->count);
    else
        observe(&to, rules, rules->players, state, decision->actions, decision->count);
    self->policy->choice = join_lists(self, model, to.choice);
    /* No seat's value is needed. */
    self->policy->net->forward(model, self->policy->choice, 0, &self->policy->pass);
    return eh_policy_pick(self->policy, model, decision->word);
}

static void *open_mind(const eh_agent_setup *setup, eh_error *error)
{
    mind *self = eh_allocate(1, sizeof *self);

    (void)error;
    self->learner = setup->shared;
    self->policy = eh_policy_new();
    self->work = eh_pass_work(setup->shape);
    self->tables = eh_allocate((size_t)self->learner->trainings.count, sizeof *self->tables);
    return self;
}

static void close_mind(void *memory)
{
    mind *self = memory;

    eh_policy_free(self->policy);
    free(self->tables);
    free(self);
}

const eh_agent EH_THIS(eh_dogs_learner) = {
    .name = "learner", .open = open_mind, .close = close_mind, .choose = choose};
