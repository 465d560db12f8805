/* `learner`: one pass of its model for each choice. */
#include "core/hash.h"
#include "engine/table.h"
#include "learn/policy.h"
#include "learn/training.h"

#include <stdlib.h>

enum { PASS_STEPS = 100 };

static const eh_setting options[EH_LEARNER_OPTIONS] = {EH_LEARNER_SETTINGS};

typedef struct {
    const eh_learner *learner;
    eh_policy *policy;
    int work;
} mind;

int eh_pass_work(const eh_shape *shape)
{
    return EH_MAX(1, PASS_STEPS / EH_MAX(1, shape->step_cost));
}

const eh_model *eh_model_for(const eh_learner *learner, const eh_decision *decision)
{
    int run = eh_run_of(decision->table->cell, decision->table->index);
    const eh_model *model =
        learner->trainings.at[run % learner->trainings.count]->models[learner->milestone];

    if (!model)
        eh_error_set(decision->context->error, EH_FAILED, "the learner has not been trained");
    return model;
}

static void *open_mind(const eh_agent_setup *setup, eh_error *error)
{
    mind *self = eh_allocate(1, sizeof *self);

    (void)error;
    *self = (mind){setup->shared, eh_policy_new(), eh_pass_work(setup->shape)};
    return self;
}

static void close_mind(void *memory)
{
    eh_policy_free(((mind *)memory)->policy);
    free(memory);
}

static int choose(void *memory, const eh_decision *decision)
{
    const mind *self = memory;
    const eh_model *model = eh_model_for(self->learner, decision);

    decision->context->work += self->work;
    if (self->learner->borrows)
        self->policy->features.seat_shift =
            (int)(eh_hash(decision->table->index, 1) % (uint64_t)decision->context->players);
    if (!model || !eh_policy_run(self->policy, model, decision->game, decision->context,
                                 eh_decision_state(decision), decision->actions, decision->count))
        return 0;
    return eh_policy_pick(self->policy, model, decision->word);
}

const eh_agent eh_learner_agent = {
    .name = "learner",
    .summary = "Teaches itself the game by playing it, on first use, and then chooses at a glance.",
    .options = options,
    .option_count = EH_LEARNER_OPTIONS,
    .open = open_mind,
    .close = close_mind,
    .choose = choose,
};
