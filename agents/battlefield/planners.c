/* Battlefield: `greedy` and `blocker` are the planner's two styles. */
#include "agents/agents.h"
#include "agents/battlefield/plan.h"
#include "engine/table.h"

typedef struct {
    bf_plan plan; /* first, since the kernel plans with it too */
    bf_state *room;
} planner;

static void *open_plan(const eh_agent_setup *setup, eh_error *error)
{
    planner *self = eh_allocate(1, sizeof *self + setup->shape->state_size);

    (void)error;
    self->room = (bf_state *)(self + 1);
    return self;
}

static void forget(void *memory)
{
    *(bf_plan *)memory = (bf_plan){0};
}

/* An action that is not listed gives a position past the end, for the engine to deal with. */
static int choose(planner *self, const eh_decision *decision, bf_style style)
{
    eh_action action = bf_planners_action(decision->context, bf_state_to_plan(decision, self->room),
                                          style, &self->plan, decision->word);
    int position = 0;

    while (position < decision->count && decision->actions[position] != action)
        position++;
    return position;
}

static int choose_greedily(void *memory, const eh_decision *decision)
{
    return choose(memory, decision, BF_GREEDY);
}

static int choose_warily(void *memory, const eh_decision *decision)
{
    return choose(memory, decision, BF_BLOCKER);
}

const eh_agent EH_THIS(eh_battlefield_greedy) = {
    .name = "greedy", .open = open_plan, .forget = forget, .choose = choose_greedily};
const eh_agent EH_THIS(eh_battlefield_blocker) = {
    .name = "blocker", .open = open_plan, .forget = forget, .choose = choose_warily};
