/* Pig's specialists. */
#include "agents/agents.h"
#include "engine/table.h"
#include "games/pig/play.h"

static int choose(void *memory, const eh_decision *decision)
{
    (void)memory;
    return (int)pig_hold_at_20(decision->context->rules, eh_decision_state(decision));
}

const eh_agent EH_THIS(eh_pig_greedy) = {.name = "greedy", .choose = choose};

/* Nothing that a player does changes what a rival can roll or bank, so there is nothing to block.
 */
const eh_agent EH_THIS(eh_pig_blocker) = {.name = "blocker", .choose = choose};
