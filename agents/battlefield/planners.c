/* Battlefield: `greedy` and `blocker` are the planner's two styles. */
#include "agents/agents.h"
#include "agents/battlefield/plan.h"
#include "engine/table.h"

#include <stdlib.h>

static void *open_plan(const eh_agent_setup *setup, eh_error *error)
{
    bf_plan *plan = calloc(1, sizeof *plan);

    (void)setup;
    if (!plan)
        eh_error_set(error, EH_FAILED, "out of memory");
    return plan;
}

static void forget(void *memory)
{
    *(bf_plan *)memory = (bf_plan){0};
}

/* An action that is not listed gives a position past the end, which the engine reports. */
static int choose(bf_plan *plan, const eh_decision *decision, bf_style style)
{
    eh_action action = bf_planners_action(decision->context, eh_decision_state(decision), style,
                                          plan, decision->word);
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
