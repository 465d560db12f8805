/* Ambulance Dogs: takes the square with the most expected points in this turn. */
#include "agents/agents.h"
#include "agents/best.h"
#include "agents/dogs/gain.h"
#include "engine/table.h"

static int choose(void *memory, const eh_decision *decision)
{
    const dogs_rules *rules = decision->context->rules;
    const dogs_state *state = eh_decision_state(decision);
    double gains[DOGS_SQUARES];
    dogs_odds odds;

    (void)memory;
    if (state->choosing && (state->hollow || !rules->chain))
        return eh_scale(decision->word, decision->count);
    decision->context->work += 3;
    dogs_count_cards(decision->context, state, &odds);
    dogs_gains(rules, state, &odds, decision->actions, decision->count, gains);
    return eh_best_of(gains, decision->count, decision->word);
}

const eh_agent EH_THIS(eh_dogs_greedy) = {.name = "greedy", .choose = choose};
